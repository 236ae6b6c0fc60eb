package freeplay

import (
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views/menus"
)

// help opens the rules, with the signs of the toolbar and the screen's keys.
func help(stage *screens.Stage, screen screens.Screen, playback Playback) screens.Command {
	p := screen.Player()
	return screens.Help(stage, screen, func(showKeys func()) *ui.Menu {
		signs := screens.Buttons(stage,
			playback.solve(), screens.Undo(p), screens.Forward(p), screens.Restart(p), screens.Hint(p),
			stepBack(p), stepInto(p), stepOver(p), stepOut(p))
		return menus.Help(stage.Language(), &p.Now, signs, showKeys)
	})
}
