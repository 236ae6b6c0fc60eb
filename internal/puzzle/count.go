package puzzle

import (
	"errors"
	"math/big"
	"regexp"
	"strings"

	"hanoi/internal/i18n"
)

// Plural writes a count with its noun: 1 move, 1,023 moves.
func Plural[N i18n.Count](n N, noun string) string {
	digits := i18n.Commas(n)
	if digits == "1" {
		return "1 " + noun
	}
	return digits + " " + noun + "s"
}

// ParseCount reads a count as people type it: 1000, 1,000 or 1_000. A comma
// must set off thousands, so that a decimal comma is not misread.
func ParseCount(text string) (*big.Int, error) {
	text = strings.TrimSpace(text)
	if !regexp.MustCompile(`^(\d+(_\d+)*|[1-9]\d{0,2}(,\d{3})+)$`).MatchString(text) {
		return nil, errors.New("it must be a whole number from 0 up, such as 20 or 1,000")
	}
	n, _ := new(big.Int).SetString(strings.NewReplacer(",", "", "_", "").Replace(text), 10)
	return n, nil
}
