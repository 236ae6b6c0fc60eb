// Package code lists the running procedure as text, with the top frame's line lit.
package code

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/procedure"
)

// View is the listing.
type View struct {
	scroll ui.Scroll
	marks  views.Marks // when it was last drawn

	of    *procedure.Program
	width float64
	scale float64
	style ui.Style
	rows  []row
}

// row is a line, or the part of one that fits.
type row struct {
	line, indent int
	first        bool
	text         string
}

const tightest, roomiest, numberWidth = 18, 28, 26

// hanging indents the rest of a wrapped line by more than a level, so that it is not taken for a line inside it.
const hanging = 4

// Height returns what the card would like at a width, less its heading.
func (v *View) Height(c *ui.Canvas, program *procedure.Program, width float64) float64 {
	v.set(c, program, width)
	return float64(len(v.rows)) * max(roomiest-1.5*float64(max(len(v.rows)-4, 0)), tightest+2)
}

// set breaks the listing into rows, in the largest type that keeps its lines whole.
func (v *View) set(c *ui.Canvas, program *procedure.Program, width float64) {
	if program == v.of && width == v.width && c.Scale == v.scale {
		return
	}
	*v = View{of: program, width: width, scale: c.Scale}
	room := width - 16 - numberWidth - 4
	lines, style := fit(c, program, 3, room)
	if style.Size < 14 {
		lines, style = fit(c, program, 2, room)
	}
	v.style = style
	if width >= 440 { // there is height to spare, so a long line wraps sooner than all shrink
		v.style.Size = max(v.style.Size, 14)
	}
	for _, line := range lines {
		if line.text == "" {
			continue // a blank line would take a row from the stack
		}
		if c.Width(line.padded(), v.style) <= room {
			v.rows = append(v.rows, line)
			continue
		}
		for i, part := range c.Wrap(line.text, v.style, room-float64(line.indent+hanging)*c.Width(" ", v.style)) {
			v.rows = append(v.rows, row{line.line, line.indent + hanging*min(i, 1), i == 0, part})
		}
	}
}

// fit indents the lines by so many spaces a level, and returns the largest type in which the procedures' fit a width.
func fit(c *ui.Canvas, program *procedure.Program, perLevel int, width float64) (lines []row, st ui.Style) {
	st = ui.Style{Face: scene.Mono, Size: 17}
	for i, indent := range indents(program.Lines, perLevel) {
		text := strings.Map(func(r rune) rune { return legible(c, r) }, strings.TrimSpace(program.Lines[i]))
		lines = append(lines, row{i + 1, indent, true, text})
		if slices.ContainsFunc(program.Procedures, func(p *procedure.Procedure) bool { return p.First <= i+1 && i < p.Last }) {
			st = c.Fitted(lines[i].padded(), st, width)
		}
	}
	return lines, st
}

// legible stands in for a letter that the fonts lack, as in a comment in another script.
func legible(c *ui.Canvas, r rune) rune {
	if r > unicode.MaxASCII && !c.Fonts.Has(string(r)) {
		return '·'
	}
	return r
}

func (r row) padded() string { return strings.Repeat(" ", r.indent) + r.text }

// Draw lists a program in the room under its card's heading, and returns where its lines are.
func (v *View) Draw(f views.Frame, card, free ui.Rect, program *procedure.Program, m views.Marks) (lines []views.LinePlace) {
	f.DescribeListing(card, program)
	v.set(f.Canvas, program, card.W)
	shown := ui.Clamp(int(free.H/tightest), 1, max(len(v.rows), 1))
	pitch := min(free.H/float64(shown), roomiest+4)
	line := cmp.Or(m.Fault, m.Lit, m.First)
	moved := m.Fault != v.marks.Fault || line != cmp.Or(v.marks.Fault, v.marks.Lit, v.marks.First)
	v.marks = m
	if moved || v.scroll.Refitted(len(v.rows)-shown) {
		v.reveal(m.First, m.Last, shown)
		v.reveal(line, line, shown)
	}
	first := v.scroll.First(len(v.rows) - shown)
	f.Widgets.ScrollArea(free, views.ProcedureLabel.In(f.Language), &v.scroll, pitch)
	for _, r := range v.rows[first:min(first+shown, len(v.rows))] {
		place := free.CutTop(pitch, 0)
		st := v.style
		lines = append(lines, views.LinePlace{Line: r.line, Rect: place})
		number := ui.Style{Size: min(st.Size, 14), Ink: f.Muted, Align: ui.Centred}
		st.Ink = f.Ink
		st.Size = min(st.Size, math.Floor(pitch*0.8))
		switch {
		case r.line == m.Lit:
			f.LitRow(place, f.Lit, f.LitInk)
			st.Ink = f.LitInk
			number.Ink = f.LitInk
		case r.line == m.Waiting:
			f.Box(place, 7, ui.Blend(f.Card, f.Raised, 0.8))
		}
		if r.line == m.Fault {
			f.Outline(place, 7, f.Warn)
		}
		if gutter := place.CutLeft(numberWidth, 0); r.first {
			f.Line(gutter, strconv.Itoa(r.line), number)
		}
		f.Line(place, r.padded(), st)
	}
	return lines
}

func (v *View) reveal(firstLine, lastLine, shown int) {
	first := len(v.rows)
	last := 0
	for i, r := range v.rows {
		if r.line >= firstLine && r.line <= lastLine {
			first = min(first, i)
			last = i
		}
	}
	if first <= last && last-first < shown {
		v.scroll.Reveal(first, last, shown)
	}
}
