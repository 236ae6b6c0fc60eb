package story

import (
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// RulesName names some rules, on a button.
func RulesName(l i18n.Language, r puzzle.Rules) string {
	names := [...]i18n.Phrase{
		puzzle.Classic:  "Classic rules",
		puzzle.Adjacent: "Adjacent pegs",
		puzzle.Cyclic:   "Cyclic",
		puzzle.FourPegs: "Four pegs",
	}
	return names[r].In(l)
}

// StartLabel gives a scattered start's letters.
func StartLabel(l i18n.Language, start puzzle.Position, begun bool) string {
	if begun {
		return l.Say("Began at {position}", i18n.Values{"position": start.String()})
	}
	return l.Say("Position {position}", i18n.Values{"position": start.String()})
}
