package freeplay

import (
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/story"
	"hanoi/internal/gui/views/toolbar"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// Toolbar returns the buttons that are always in view, and those that step through a procedure if that is on show.
func (c *Controls) Toolbar(showsProcedure bool) toolbar.Buttons {
	stage := c.stage
	p := c.player
	l := stage.Language()
	b := toolbar.Buttons{
		Fewer:    c.Puzzles.fewerDisks().Button(stage),
		More:     c.Puzzles.MoreDisks().Button(stage),
		Disks:    c.Puzzles.typeDisks().Chooser(stage, puzzle.SayDisks(l, p.Now.Start.Disks()), puzzle.SayDisks(l, puzzle.MaxDisks)),
		Rules:    c.Puzzles.chooseRules().Chooser(stage, story.RulesName(l, p.Now.Rules), story.RulesName(l, puzzle.Adjacent)),
		Speed:    c.Playback.chooseSpeed().Chooser(stage, i18n.Speed(l, p.Now.Speed), i18n.Speed(l, 1e5), i18n.Speed(l, 1e17)),
		Learn:    learn(stage).Button(stage),
		Restart:  screens.Restart(p).Button(stage),
		Hint:     screens.Hint(p).Button(stage),
		Menu:     screens.Menu(c.menu.show).Button(stage),
		Undo:     screens.Undo(p).Button(stage),
		Solve:    c.Playback.solveButton(),
		Forward:  screens.Forward(p).Button(stage),
		TimeLeft: c.Playback.timeLeft(),
	}
	b.Disks.Opens = false
	if showsProcedure {
		b.Back = stepBack(p).Button(stage)
		b.Into = stepInto(p).Button(stage)
		b.Over = stepOver(p).Button(stage)
		b.Out = stepOut(p).Button(stage)
	}
	return b
}
