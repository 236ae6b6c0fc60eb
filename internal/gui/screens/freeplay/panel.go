package freeplay

import (
	"hanoi/internal/game/store"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/screens/cards"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/list"
)

// Panel shows and hides the panel beside the board, and the map that can take its place.
type Panel struct {
	stage   *screens.Stage
	player  *screens.Player
	choices *Choices
	hasRoom bool // for the panel or the map; the editor has none, so there the commands only set what the first screen will show
}

// Shown reports whether the panel is wanted. On a phone it waits to be asked
// for, unless it holds the user's own procedure.
func (p Panel) Shown() bool {
	switch {
	case p.player.ShowsMap:
		return false
	case !p.onPhone():
		return p.stage.Preferences.Settings().Panel
	case p.choices.PhonePanelChosen:
		return p.choices.PhonePanelShown
	}
	return p.stage.Preferences.Settings().Panel && p.player.Now.Program != nil
}

func (p Panel) onPhone() bool {
	w := p.stage.Window()
	return !w.Bare && screens.IsPhone(w.Rect)
}

// command shows and hides it. Tab does so too, until a control has the focus.
func (p Panel) command() screens.Command {
	keys := []ui.Key{ui.Tab, "V"}
	if p.stage.Window().Page || !p.hasRoom {
		keys = []ui.Key{"V"} // Tab only moves the focus
	}
	return screens.Command{Label: "Procedure and stack", Tip: "Show or hide the panel", Keys: keys, BeforeFocus: p.hasRoom, Run: p.toggle}
}

func (p Panel) toggle() {
	shown := !p.Shown()
	p.player.ShowsMap = false
	if p.onPhone() {
		p.choices.PhonePanelChosen = true
		p.choices.PhonePanelShown = shown
	} else {
		p.stage.Preferences.Change(func(stored *store.Settings) { stored.Panel = shown })
	}
}

// Button returns the one that shows and hides the panel on a phone.
func (p Panel) Button() ui.Button {
	b := p.command().Button(p.stage)
	b.Label = views.ProcedureLabel.In(p.stage.Language())
	if p.player.Now.List != nil {
		b.Label = list.Heading.In(p.stage.Language())
	}
	b.Icon = scene.Code
	b.Chosen = p.Shown()
	return b
}

// mapRow returns the row of the menu that shows or hides the map.
func (p Panel) mapRow() ui.Button {
	row := cards.Map{Stage: p.stage, Player: p.player}.MenuRow()
	if !p.hasRoom {
		row.Chosen = false
		row.Keys = ""
		row.Do = func() {
			p.player.ShowsMap = true
			p.stage.Show(screens.Watching)
		}
	}
	return row
}
