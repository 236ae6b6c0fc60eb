package stage

import (
	"image"
	"time"

	"hanoi/internal/sound"
	"hanoi/sprite"
)

// Input is all that happened since the last Update. It is a value, so a test or
// a film can play the part of a user.
type Input struct {
	Elapsed time.Duration
	Size    image.Point // in pixels
	Density float64     // pixels to a logical pixel; 0 counts as 1

	Keys    []Key        // in the order typed
	Pointer sprite.Point // the mouse or the first finger, in pixels
	Edges   []Edge       // what its button did, in order
	Touch   bool         // the pointer is a finger, so it cannot hover
	Wheel   float64      // notches up

	Unfocused   bool
	Fullscreen  bool
	SystemLight bool // the desktop prefers a light theme
}

// Edge is a change of the pointer's button.
type Edge uint8

// The edges.
const (
	Press Edge = iota
	Release
)

// Key is a typed character, or the name of a key as the help screen shows it.
type Key string

// The keys that type no character, and the space bar.
const (
	Space      Key = "Space"
	Left       Key = "←"
	Right      Key = "→"
	Up         Key = "↑"
	Down       Key = "↓"
	Home       Key = "Home"
	End        Key = "End"
	PageUp     Key = "PageUp"
	PageDown   Key = "PageDown"
	Tab        Key = "Tab"
	Enter      Key = "Enter"
	Backspace  Key = "Backspace"
	Escape     Key = "Esc"
	F1         Key = "F1"
	F11        Key = "F11"
	CtrlZ      Key = "Ctrl+Z"
	CtrlY      Key = "Ctrl+Y"
	CtrlShiftZ Key = "Ctrl+Shift+Z"
	CtrlQ      Key = "Ctrl+Q"
)

// Output is what the stage asks of its window after an Update.
type Output struct {
	Title            string
	Busy             bool // something moves, so the next frame must not wait for input
	Clickable        bool // a press here would do something
	Notes            []sound.Note
	ToggleFullscreen bool
	Quit             bool
}
