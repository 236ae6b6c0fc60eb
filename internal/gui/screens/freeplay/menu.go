package freeplay

import (
	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/screens/cards"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/toolbar"
	"hanoi/internal/i18n"
)

// OriginalLabel is on the row that puts our own procedure back.
const OriginalLabel i18n.Phrase = "Back to the original"

func (c *Controls) showMenu() {
	common := c.Stage.Common()
	learn := c.learn().Button(c.Stage)
	learn.Icon = scene.Hand
	speed := c.chooseSpeed().Submenu(c.Stage)
	speed.Icon = scene.Play
	rows := append(c.Corrections(),
		learn,
		c.help().Button(c.Stage),
		c.mapRow(),
		c.savedGames().Button(c.Stage),
		c.submenu("Another puzzle", scene.Flag, c.puzzleRows),
		c.submenu("Moves and steps", scene.StepOver, c.moveRows),
		c.submenu(views.ProcedureLabel, scene.Pencil, c.procedureRows),
		speed,
		c.submenu("View and sound", scene.Theme, c.viewRows),
		common.Language.Submenu(c.Stage),
		c.setChallenge().Button(c.Stage),
		screens.CopyLink(c.copyLink).Button(c.Stage),
		common.Paste.Button(c.Stage))
	if !c.Stage.Window().Page {
		rows = append(rows, common.Quit.Button(c.Stage))
	}
	screens.OpenMenu(c.Stage, rows)
}

// mapRow shows or hides the map, which the editor has no room for.
func (c *Controls) mapRow() ui.Button {
	row := cards.Map{Stage: c.Stage, Player: c.Player}.MenuRow()
	if !c.HasPanel {
		row.Chosen = false
		row.Keys = ""
		row.Do = func() {
			c.Player.ShowsMap = true
			c.Stage.Show(screens.Watching)
		}
	}
	return row
}

// submenu returns a row that opens more rows, under one that leads back.
func (c *Controls) submenu(label i18n.Phrase, icon scene.Shape, rows func() []ui.Button) ui.Button {
	l := c.Stage.Language()
	return ui.Button{Label: label.In(l), Icon: icon, Opens: true, Do: func() {
		back := ui.Button{Label: toolbar.BackLabel.In(l), Icon: scene.Previous, Do: c.showMenu}
		screens.OpenMenu(c.Stage, append([]ui.Button{back}, rows()...))
	}}
}

func (c *Controls) puzzleRows() []ui.Button {
	rows := screens.Buttons(c.Stage, screens.Shuffle(c.Player), c.typeDisks(), c.MoreDisks(), c.fewerDisks(), c.resume())
	return append(rows, screens.ChooseRules(c.Stage, c.Player).Submenu(c.Stage))
}

func (c *Controls) moveRows() []ui.Button {
	rows := screens.Buttons(c.Stage,
		screens.Restart(c.Player), c.finish(), c.GoTo(), screens.Hint(c.Player), c.FirstWaste(),
		c.stepInto(), c.stepOver(), c.stepOut(), c.stepBack())
	return append(rows, c.ticked(c.carryTowers(), c.Choices.CarryTowers))
}

func (c *Controls) procedureRows() []ui.Button {
	original := ui.Button{
		Label:    OriginalLabel.In(c.Stage.Language()),
		Disabled: c.Player.Now.Program == nil,
		Do:       func() { c.Player.Send(play.Rewrite{Start: c.Player.Now.Start}) },
	}
	return []ui.Button{
		c.Edit().Button(c.Stage),
		c.chooseCode().Submenu(c.Stage),
		c.predict().Button(c.Stage),
		original,
		c.savedProcedures().Submenu(c.Stage),
	}
}

func (c *Controls) viewRows() []ui.Button {
	common := c.Stage.Common()
	window := c.Stage.Window()
	return []ui.Button{
		c.ticked(c.panel(), c.ShowsPanel()),
		c.ticked(common.Theme, !window.Light),
		c.ticked(common.Sound, c.Stage.Preferences.Settings().Sound),
		c.ticked(common.Motion, window.Still),
		c.ticked(common.Fullscreen, window.Fullscreen),
	}
}

// ticked returns the row of a command that switches something on and off.
func (c *Controls) ticked(command screens.Command, on bool) ui.Button {
	b := command.Button(c.Stage)
	b.Chosen = on
	return b
}
