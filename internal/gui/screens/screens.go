// Package screens says what a screen is, and holds what all screens build on.
//
// A screen is one arrangement of the window, and one is on show at a time. Each is a package
// below this one: watching, editing, learning, challenge, setting and refused. It has a Player
// that runs its game, the views that it draws, a layout, and a table of Commands, which is the
// only place that names its keys. It reaches the rest of the program through the Stage interface.
//
// No screen imports another. What several of them need is a part that each one holds:
// package cards draws the board, the listing and the map, and package freeplay
// has the toolbar and the menu of the two screens on which everything is allowed.
package screens

import (
	"time"

	"hanoi/internal/game/intake"
	"hanoi/internal/game/keeper"
	"hanoi/internal/game/link"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/caption"
	"hanoi/internal/i18n"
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
	// Update follows whatever time or the user has changed. It calls Redraw if the picture is then out of date.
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

// Stage is all that a screen sees of the program around it.
type Stage interface {
	Environment
	Display
	Transfers
}

// Environment is what the user has, has chosen and has saved.
type Environment interface {
	Window() Window
	Language() i18n.Language
	Settings() store.Settings
	// ChangeSettings changes them now and for later runs.
	ChangeSettings(change func(*store.Settings))
	Keeper() *keeper.Keeper
	// Common returns the commands that work alike on any screen that lists them in its table.
	Common() Common
}

// Display is what the window shows beside a screen's own picture.
type Display interface {
	Show(Name)
	Open(ui.Dialog)
	// Tell shows a notice. Warn also stops the machine, so that the notice can be read.
	Tell(text string)
	Warn(text string)
	// Notice returns the one on show, which a screen with a caption draws itself.
	Notice() caption.Notice
	// SetAddress sets the address of the web page.
	SetAddress(link.Link)
	// Redraw says that the last picture is out of date.
	Redraw()
	// CancelPointer ends a press or a drag, with no click and no drop.
	CancelPointer()
}

// Transfers is work that may take long, and so is done beside the window.
type Transfers interface {
	// Background runs work on another goroutine, and then what it returns on the window's.
	Background(work func() (finish func()))
	// CopyLink and CopyText put something on the clipboard, and show a notice of how that went.
	CopyLink(link.Link)
	CopyText(text string, copied i18n.Phrase)
	// Receive puts on the board what read makes of a file or a text.
	Receive(read func(intake.Reader) (intake.Arrival, error))
}

// Window is the state of the window and its devices.
type Window struct {
	Rect  ui.Rect       // in the layout's units
	Clock time.Duration // since it opened

	Page, Mac  bool // it is a web page; the keyboard is Apple's
	Keyboard   bool // there is one
	Dragging   bool // the pointer is dragging something
	Bare       bool // it is a picture for a slide, with no controls and no prompts
	Fullscreen bool
	Light      bool // the light theme is in use
	Still      bool // motion is reduced
}
