package toolbar

import (
	"hanoi/internal/i18n"
)

// The names of things in the window.
const (
	GameText      i18n.Phrase = "Tower of Hanoi"
	gameShortText i18n.Phrase = "Hanoi"
	BackLabel     i18n.Phrase = "Back"
)

// The labels of buttons that stand in for another's, or are too short for a menu.
const (
	intoText i18n.Phrase = "Into" // “Step into” of a debugger, as short as can be.
	overText i18n.Phrase = "Over" // “Step over”, as short as can be.
	outText  i18n.Phrase = "Out"  // “Step out”, as short as can be.
)
