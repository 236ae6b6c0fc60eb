package puzzle

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strings"
)

// Count is a number of moves or disks. A game with wasted moves can outgrow a
// uint64, so its counts are big.
type Count interface{ int | uint64 | *big.Int }

// Commas writes a count exactly, with its thousands set apart: 1,023.
func Commas[N Count](n N) string {
	digits := fmt.Sprint(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Plural writes a count with its noun: 1 move, 1,023 moves.
func Plural[N Count](n N, noun string) string {
	digits := Commas(n)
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
