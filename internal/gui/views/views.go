// Package views holds what the views share. A view, in a package below this one, is one part of the window, such as the
// board or the stack. It draws on a Frame from the snapshot in it, remembers only its own scrolling and hovering, and
// sends commands to the player. None knows the stage, a screen or another view.
package views

import (
	"image/color"
	"strings"

	"hanoi/internal/game/play"
	"hanoi/internal/gui/ui"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
	"hanoi/sprite"
)

// Frame is what a view draws on and from.
type Frame struct {
	*ui.Canvas
	Language i18n.Language
	Now      *play.Snapshot // stays up to date after a Send
	Send     func(play.Command)
	Bare     bool // a picture for a slide: no controls and no prompts
	Still    bool // motion is reduced
}

// DiskColour returns the colour that a disk's sprite takes.
func (f Frame) DiskColour(disk int) color.NRGBA {
	return sprite.New(disk, f.Now.Start.Disks(), sprite.Board{}, puzzle.A).Colour()
}

// PegNames returns a list's own names for the pegs, or letters where the fonts lack their script.
func (f Frame) PegNames() (names [4]string) {
	for peg := range names {
		names[peg] = puzzle.Peg(peg).String()
		if list := f.Now.List; list != nil && list.Names[peg] != "" && f.Fonts.Has(list.Names[peg]) {
			names[peg] = list.Names[peg]
		}
	}
	return names
}

// Marks are lines of a listing to be told from the rest. Each is 0 for none.
type Marks struct {
	Lit         int // a call's line, as its row of the stack gives it
	First, Last int // the lines of its procedure
	Waiting     int // where the caller of a call just made waits
	Fault       int // the line to change
}

// Marks returns those for a call, which may be nil.
func (f Frame) Marks(call *procedure.Call) (m Marks) {
	if call == nil || f.Now.Hurried {
		return m
	}
	m.Lit = call.Line
	m.First = call.Procedure.First
	m.Last = call.Procedure.Last
	if call.Depth > 0 && call.Line == call.Procedure.First {
		m.Waiting = f.Now.Run.Stack[call.Depth-1].Line
	}
	return m
}

// BlockColour returns that of a kind of block. White on each has a contrast above 4.5:1.
func BlockColour(verb procedure.Verb) color.NRGBA {
	return ui.RGB([...]uint32{
		procedure.Calls: 0xb8336a, procedure.Moves: 0x2563c9, procedure.Returns: 0x0f766e, procedure.Tests: 0xa8540a, procedure.Sets: 0x52607a,
	}[verb])
}

// DescribeListing lets a screen reader read a program line by line.
func (f Frame) DescribeListing(r ui.Rect, program *procedure.Program) {
	f.Access.Describe(r, ProcedureLabel.In(f.Language), func() (lines []string) {
		for i, line := range program.Lines {
			line = strings.TrimSpace(line)
			if line != "" {
				lines = append(lines, SpokenLine(f.Language, i+1, line))
			}
		}
		return lines
	})
}

// LinePlace is where a line of a listing, or a part of one, is drawn.
type LinePlace struct {
	Line int
	Rect ui.Rect
}
