package stage

import (
	"hanoi/internal/gui/screens/cards"
	"hanoi/internal/gui/screens/editing"
	"hanoi/internal/gui/screens/freeplay"
	"hanoi/internal/gui/story"
	"hanoi/internal/i18n"
)

// Labels that the test of the web page clicks on.
const (
	RunCodeText    = freeplay.RunLabel
	StartEmptyText = editing.StartEmptyLabel
	UndoEditText   = cards.UndoEditLabel
)

// SayNoWholeProgram is story.SayNoWholeProgram.
func SayNoWholeProgram(l i18n.Language, err error) string { return story.SayNoWholeProgram(l, err) }
