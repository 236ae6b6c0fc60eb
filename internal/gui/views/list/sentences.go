package list

import (
	"fmt"

	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// The names of things in the window.
const (
	Heading       i18n.Phrase = "Move list"
	theListText   i18n.Phrase = "The list"
	howReadText   i18n.Phrase = "How it was read"
	goesWrongText i18n.Phrase = "Where it first goes wrong"
	notJudgedText i18n.Phrase = "not judged"
)

// sayMoveInBrief stands in for a line of a list that cannot be shown.
func sayMoveInBrief(m puzzle.Move) string { return fmt.Sprintf("%v → %v", m.From, m.To) }
