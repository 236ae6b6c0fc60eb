package intake

import (
	"math/big"
	"regexp"
	"strings"

	"hanoi/internal/i18n"

	"golang.org/x/text/width"
)

// Number reads a whole number as people write it: 1000000, 1,000,000, 1 000 000,
// 1'000'000, 1.000.000, 1_000_000, 1e6, 2.5e3, 10^6 or 2^20-1. It refuses 1.000,
// which is 1 to some and a thousand to others, unless the language writes a thousand so.
func Number(language i18n.Language, text string) (*big.Int, bool) {
	text = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u2009", " ", "’", "'", "−", "-", "**", "^").Replace(width.Narrow.String(text))
	text = strings.ToLower(strings.TrimSpace(text))
	matches := func(pattern string) []string {
		return regexp.MustCompile("^(?:" + pattern + ")$").FindStringSubmatch(text)
	}
	digits := func(text string) *big.Int {
		n, _ := new(big.Int).SetString("0"+regexp.MustCompile(`\D`).ReplaceAllString(text, ""), 10)
		return n
	}
	if len(text) > 600 {
		return nil, false
	}
	if matches(`\d+(_\d+)*|\d{1,3}((,\d{3})+|( \d{3})+|('\d{3})+|(\.\d{3}){2,})`) != nil || text == i18n.Number(language, digits(text)) {
		return digits(text), true
	}
	if matches(`\d+(\.\d+)?e\+?\d{1,2}`) != nil {
		exact, _ := new(big.Rat).SetString(text)
		return exact.Num(), exact.IsInt()
	}
	if parts := matches(`(\d{1,3}) ?\^ ?(\d{1,2})(?: ?- ?(\d+))?`); parts != nil {
		n := new(big.Int).Exp(digits(parts[1]), digits(parts[2]), nil)
		return n, n.Sub(n, digits(parts[3])).Sign() >= 0
	}
	return nil, false
}
