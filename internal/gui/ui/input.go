package ui

import (
	"image"
	"time"
	"unicode/utf8"
)

// Input is all that happened since the last frame. It is a value, so a test or a
// film can play the part of a user.
type Input struct {
	Elapsed time.Duration
	Clock   time.Duration // since the window opened; unlike Elapsed, it runs while nothing moves
	Size    image.Point   // in pixels
	Density float64       // pixels to a logical pixel; 0 counts as 1

	Keys    []Key   // in the order typed
	Pointer Point   // the mouse or the first finger, in pixels
	Edges   []Edge  // what its button did, in order
	Finger  bool    // the pointer is one, so it cannot hover
	Wheel   float64 // notches up

	Reached, Pressed string // the IDs of stops to which a browser or a screen reader did that

	Touchscreen bool // targets must suit a finger, and there may be no keyboard
	Unfocused   bool
	Fullscreen  bool
	SystemLight bool // the desktop prefers a light theme
	SystemStill bool // it asks for reduced motion
}

// Edge is a change of the pointer's button.
type Edge uint8

// The edges.
const (
	Press Edge = iota
	Release
)

// Key is a typed character, or the name of a key as the help shows it.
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
	ShiftTab   Key = "Shift+Tab"
	Enter      Key = "Enter"
	Backspace  Key = "Backspace"
	Delete     Key = "Delete"
	Escape     Key = "Esc"
	F1         Key = "F1"
	F10        Key = "F10"
	F11        Key = "F11"
	CtrlC      Key = "Ctrl+C"
	CtrlV      Key = "Ctrl+V"
	CtrlZ      Key = "Ctrl+Z"
	CtrlY      Key = "Ctrl+Y"
	CtrlShiftZ Key = "Ctrl+Shift+Z"
	CtrlQ      Key = "Ctrl+Q"
)

// Text returns what a key types, if anything.
func (k Key) Text() string {
	switch k {
	case Space:
		return " "
	case Left, Right, Up, Down: // their names are one character too
		return ""
	}
	if utf8.RuneCountInString(string(k)) != 1 {
		return ""
	}
	return string(k)
}
