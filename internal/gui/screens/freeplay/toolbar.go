package freeplay

import (
	"math/big"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/story"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/list"
	"hanoi/internal/gui/views/toolbar"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// The labels that Solve has at times.
const (
	pauseLabel    i18n.Phrase = "Pause"
	playListLabel i18n.Phrase = "Play" // Plays back a list of moves.
	RunLabel      i18n.Phrase = "Run"  // Runs the pupil’s procedure.
)

// Toolbar returns the buttons that are always in view, and those that step through a procedure if that is on show.
func (c *Controls) Toolbar(showsProcedure bool) toolbar.Buttons {
	stage := c.Stage
	p := c.Player
	l := stage.Language()
	b := toolbar.Buttons{
		Fewer:    c.fewerDisks().Button(stage),
		More:     c.MoreDisks().Button(stage),
		Disks:    c.typeDisks().Chooser(stage, puzzle.SayDisks(l, p.Now.Start.Disks()), puzzle.SayDisks(l, puzzle.MaxDisks)),
		Rules:    screens.ChooseRules(stage, p).Chooser(stage, story.RulesName(l, p.Now.Rules), story.RulesName(l, puzzle.Adjacent)),
		Speed:    c.chooseSpeed().Chooser(stage, i18n.Speed(l, p.Now.Speed), i18n.Speed(l, 1e5), i18n.Speed(l, 1e17)),
		Learn:    c.learn().Button(stage),
		Restart:  screens.Restart(p).Button(stage),
		Hint:     screens.Hint(p).Button(stage),
		Menu:     screens.Menu(c.showMenu).Button(stage),
		Undo:     screens.Undo(p).Button(stage),
		Solve:    c.solveButton(),
		Forward:  screens.Forward(p).Button(stage),
		TimeLeft: c.timeLeft(),
	}
	b.Disks.Opens = false
	if showsProcedure {
		b.Back = c.stepBack().Button(stage)
		b.Into = c.stepInto().Button(stage)
		b.Over = c.stepOver().Button(stage)
		b.Out = c.stepOut().Button(stage)
	}
	return b
}

func (c *Controls) solveButton() ui.Button {
	now := &c.Player.Now
	l := c.Stage.Language()
	b := c.solve().Button(c.Stage)
	b.Primary = true
	b.Others = []string{b.Label, pauseLabel.In(l)}
	switch {
	case now.Running:
		b.Label = pauseLabel.In(l)
		b.Icon = scene.Pause
	case now.List != nil && now.Moves.Cmp(now.End) < 0:
		b.Label = playListLabel.In(l)
	case now.Run != nil && !now.Run.Ours:
		b.Label = RunLabel.In(l)
	}
	return b
}

// timeLeft says how long the machine needs. While it rests, only more than a minute is worth saying.
func (c *Controls) timeLeft() string {
	now := &c.Player.Now
	moves, _ := new(big.Int).Sub(now.End, now.Moves).Float64()
	seconds := moves / now.Speed
	if moves <= 0 || !now.Running && seconds <= 60 {
		return ""
	}
	return i18n.TimeLeft(c.Stage.Language(), seconds)
}

// PanelButton returns the button that shows and hides the panel on a phone.
func (c *Controls) PanelButton() ui.Button {
	b := c.panel().Button(c.Stage)
	b.Label = views.ProcedureLabel.In(c.Stage.Language())
	if c.Player.Now.List != nil {
		b.Label = list.Heading.In(c.Stage.Language())
	}
	b.Icon = scene.Code
	b.Chosen = c.ShowsPanel()
	return b
}
