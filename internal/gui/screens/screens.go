// Package screens says what a screen is, and holds what all screens build on.
//
// A screen is one arrangement of the window, and one is on show at a time. Each is a package
// below this one: watching, editing, learning, challenge, setting and refused. It has a Player
// that runs its game, the views that it draws, a layout, and a table of Commands, which is the
// only place that names its keys. It reaches the rest of the program through the parts of a Stage.
//
// No screen imports another. What several of them need is a part that each one holds:
// package cards draws the board, the listing and the map, and package freeplay
// has the toolbar and the menu of the two screens on which everything is allowed.
package screens

import (
	"time"

	"hanoi/internal/game/play"
	"hanoi/internal/gui/views"
)

// Screen is what the stage shows.
type Screen interface {
	// Player returns the player whose game the screen shows. The stage lets its time pass.
	Player() *Player
	// Enter is called when the screen comes on show, and Leave before the next one does.
	Enter()
	Leave()
	// Hear takes an event of the player, before the player's snapshot shows it.
	Hear(play.Event)
	// Update follows whatever time or the user has changed. It calls Display.Redraw if the picture is then out of date.
	Update()
	// Commands returns what the keys do just now.
	Commands() Commands
	// Draw draws the screen. It may be called any number of times, so it must change nothing but what views remember of their places.
	Draw(views.Frame) Layout
	// Title returns the title of the window.
	Title() string
}

// Animated is a screen on which something moves beside the disks.
type Animated interface {
	Advance(elapsed time.Duration)
	Busy() bool
}

// Name names a screen to go to.
type Name uint8

// The screens that another can go to.
const (
	Watching Name = iota
	Editing
	Lessons
	Predicting
	Challenge
	SettingChallenge
	Same // the screen on show is left and entered again
)
