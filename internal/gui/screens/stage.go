package screens

import (
	"time"

	"hanoi/internal/game/intake"
	"hanoi/internal/game/keeper"
	"hanoi/internal/game/link"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views/caption"
	"hanoi/internal/i18n"
)

// Stage is all that a screen sees of the program around it. Package stage supplies each part.
type Stage struct {
	Display     Display
	Preferences Preferences
	Notices     Notices
	Clipboard   Clipboard
	Keeper      *keeper.Keeper

	// Show goes to another screen.
	Show func(Name)
	// Common returns the commands that work alike on any screen that lists them in its table.
	Common func() Common
	// Background runs work on another goroutine, and then calls finish on the window's goroutine.
	Background func(work func() (finish func()))
	// Receive puts on the board what read makes of a file or a text.
	Receive func(read func(intake.Reader) (intake.Arrival, error))
}

// Language returns the one that the window speaks.
func (s *Stage) Language() i18n.Language { return s.Preferences.Language() }

// Window returns the state of the window and its devices.
func (s *Stage) Window() Window { return s.Display.Window() }

// Environment is as much of a Stage as it takes to label a button.
type Environment interface {
	Language() i18n.Language
	Window() Window
}

// Display is the window around a screen's own picture.
type Display interface {
	Window() Window
	// Open opens a dialog, in place of any other. Nil only closes that.
	Open(ui.Dialog)
	// SetAddress sets the address of the web page.
	SetAddress(link.Link)
	// Redraw says that the last picture is out of date.
	Redraw()
	// CancelPointer ends a press or a drag, with no click and no drop.
	CancelPointer()
}

// Preferences is what the user has chosen.
type Preferences interface {
	Language() i18n.Language
	Settings() store.Settings
	// Change changes the settings now and for later runs.
	Change(change func(*store.Settings))
}

// Notices shows one message at a time, in place of the sentence above the board.
type Notices interface {
	Tell(text string)
	// Warn also stops the machine, so that the notice can be read.
	Warn(text string)
	// Current returns the one on show, which a screen with a caption draws itself.
	Current() caption.Notice
}

// Clipboard copies something, and shows a notice of how that went.
type Clipboard interface {
	CopyLink(link.Link)
	CopyText(text string, copied i18n.Phrase)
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
