package freeplay

import (
	"hanoi/internal/gui/screens"
)

// Choices is what the user has chosen in the menu that is not remembered between runs.
type Choices struct {
	CarryTowers bool // a dragged disk brings those above it

	// A phone's panel has a setting of its own, and leaves the one for larger windows alone.
	PhonePanelChosen, PhonePanelShown bool
}

func carryTowers(stage *screens.Stage, choices *Choices) screens.Command {
	return screens.Command{Label: "Drag whole towers", Tip: "A dragged disk brings those above it", Run: func() {
		choices.CarryTowers = !choices.CarryTowers
		if choices.CarryTowers {
			stage.Notices.Tell(stage.Language().Say("Take hold of any disk, and those above it come along. That counts as the machine’s help."))
		}
	}}
}
