package freeplay

import (
	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views/stack"
)

// This file has the commands that go through a procedure line by line.

func stepInto(p *screens.Player) screens.Command {
	return p.Sends(play.StepInto, screens.Command{
		Label: "Step into", Tip: "Step into: run one line", Icon: scene.StepInto, Keys: []ui.Key{"I", ui.PageDown},
	})
}

func stepOver(p *screens.Player) screens.Command {
	return p.Sends(play.StepOver, screens.Command{
		Label: "Step over", Tip: "Step over: run a whole call", Icon: scene.StepOver, Keys: []ui.Key{"O"},
	})
}

func stepOut(p *screens.Player) screens.Command {
	return p.Sends(play.StepOut, screens.Command{
		Label: "Step out", Tip: "Step out: finish this call", Icon: scene.StepOut, Keys: []ui.Key{"U"},
	})
}

func stepBack(p *screens.Player) screens.Command {
	return p.Sends(play.StepBack, screens.Command{
		Label: "Step back", Tip: "Step back: undo one line", Icon: scene.StepBack, Keys: []ui.Key{ui.PageUp},
	})
}

// Scroll scrolls a screen's stack, and calls other, unless nil, with the number of rows too.
func Scroll(view *stack.View, other func(rows float64)) screens.Command {
	return screens.Command{Tip: "Scroll the stack or the list", Keys: []ui.Key{ui.Up, ui.Down}, RunKey: func(key ui.Key) bool {
		rows := float64(screens.Direction(key))
		view.Scroll(rows)
		if other != nil {
			other(rows)
		}
		return true
	}}
}
