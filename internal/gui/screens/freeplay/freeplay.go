// Package freeplay has the commands, the toolbar and the menu of the two screens on which everything is allowed:
// watching and editing. Each of them holds a Controls, and makes its own table from the groups in commands.go.
package freeplay

import (
	"hanoi/internal/game/store"
	"hanoi/internal/gui/screens"
)

// Controls makes a screen's commands and buttons.
type Controls struct {
	Stage    *screens.Stage
	Screen   screens.Screen  // that holds them
	Player   *screens.Player // that screen's
	Choices  *Choices
	HasPanel bool
	SetDisks func(disks int) // what the screen does when the user asks for so many
}

// Choices is what the user has chosen in the menu that is not remembered between runs.
type Choices struct {
	CarryTowers bool // a dragged disk brings those above it

	// A phone's panel has a setting of its own, and leaves the one for larger windows alone.
	PhonePanelChosen, PhonePanelShown bool
}

func (c *Controls) onPhone() bool {
	w := c.Stage.Window()
	return !w.Bare && screens.IsPhone(w.Rect)
}

// ShowsPanel reports whether the panel is wanted. On a phone it waits to be asked
// for, unless it holds the user's own procedure.
func (c *Controls) ShowsPanel() bool {
	switch {
	case c.Player.ShowsMap:
		return false
	case !c.onPhone():
		return c.Stage.Preferences.Settings().Panel
	case c.Choices.PhonePanelChosen:
		return c.Choices.PhonePanelShown
	}
	return c.Stage.Preferences.Settings().Panel && c.Player.Now.Program != nil
}

func (c *Controls) togglePanel() {
	shown := !c.ShowsPanel()
	c.Player.ShowsMap = false
	if c.onPhone() {
		c.Choices.PhonePanelChosen = true
		c.Choices.PhonePanelShown = shown
	} else {
		c.Stage.Preferences.Change(func(stored *store.Settings) { stored.Panel = shown })
	}
}
