package freeplay

import (
	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/toolbar"
	"hanoi/internal/i18n"
)

// OriginalLabel is on the row that puts our own procedure back.
const OriginalLabel i18n.Phrase = "Back to the original"

// menu arranges a screen's commands into the Menu and its submenus.
type menu struct {
	stage   *screens.Stage
	player  *screens.Player
	choices *Choices

	playback Playback
	puzzles  Puzzles
	panel    Panel
	listing  Listing
	saved    Saved
	help     func() screens.Command
}

func (m *menu) show() {
	common := m.stage.Common()
	lessons := learn(m.stage).Button(m.stage)
	lessons.Icon = scene.Hand
	speed := m.playback.chooseSpeed().Submenu(m.stage)
	speed.Icon = scene.Play
	rows := append(Corrections(m.stage, m.player),
		lessons,
		m.help().Button(m.stage),
		m.panel.mapRow(),
		m.saved.games().Button(m.stage),
		m.submenu("Another puzzle", scene.Flag, m.puzzleRows),
		m.submenu("Moves and steps", scene.StepOver, m.moveRows),
		m.submenu(views.ProcedureLabel, scene.Pencil, m.procedureRows),
		speed,
		m.submenu("View and sound", scene.Theme, m.viewRows),
		common.Language.Submenu(m.stage),
		setChallenge(m.stage).Button(m.stage),
		screens.CopyLink(m.puzzles.copyLink).Button(m.stage),
		common.Paste.Button(m.stage))
	if !m.stage.Window().Page {
		rows = append(rows, common.Quit.Button(m.stage))
	}
	screens.OpenMenu(m.stage, rows)
}

// submenu returns a row that opens more rows, under one that leads back.
func (m *menu) submenu(label i18n.Phrase, icon scene.Shape, rows func() []ui.Button) ui.Button {
	l := m.stage.Language()
	return ui.Button{Label: label.In(l), Icon: icon, Opens: true, Do: func() {
		back := ui.Button{Label: toolbar.BackLabel.In(l), Icon: scene.Previous, Do: m.show}
		screens.OpenMenu(m.stage, append([]ui.Button{back}, rows()...))
	}}
}

func (m *menu) puzzleRows() []ui.Button {
	rows := screens.Buttons(m.stage,
		screens.Shuffle(m.player), m.puzzles.typeDisks(), m.puzzles.MoreDisks(), m.puzzles.fewerDisks(), m.saved.resume())
	return append(rows, m.puzzles.chooseRules().Submenu(m.stage))
}

func (m *menu) moveRows() []ui.Button {
	rows := screens.Buttons(m.stage,
		screens.Restart(m.player), m.playback.finish(), m.playback.GoTo(), screens.Hint(m.player), m.playback.FirstWaste(),
		stepInto(m.player), stepOver(m.player), stepOut(m.player), stepBack(m.player))
	return append(rows, m.ticked(carryTowers(m.stage, m.choices), m.choices.CarryTowers))
}

func (m *menu) procedureRows() []ui.Button {
	original := ui.Button{
		Label:    OriginalLabel.In(m.stage.Language()),
		Disabled: m.player.Now.Program == nil,
		Do:       func() { m.player.Send(play.Rewrite{Start: m.player.Now.Start}) },
	}
	return []ui.Button{
		Edit(m.stage).Button(m.stage),
		m.listing.choose().Submenu(m.stage),
		predict(m.stage).Button(m.stage),
		original,
		m.saved.procedures().Submenu(m.stage),
	}
}

func (m *menu) viewRows() []ui.Button {
	common := m.stage.Common()
	window := m.stage.Window()
	return []ui.Button{
		m.ticked(m.panel.command(), m.panel.Shown()),
		m.ticked(common.Theme, !window.Light),
		m.ticked(common.Sound, m.stage.Preferences.Settings().Sound),
		m.ticked(common.Motion, window.Still),
		m.ticked(common.Fullscreen, window.Fullscreen),
	}
}

// ticked returns the row of a command that switches something on and off.
func (m *menu) ticked(command screens.Command, on bool) ui.Button {
	b := command.Button(m.stage)
	b.Chosen = on
	return b
}
