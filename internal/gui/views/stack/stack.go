// Package stack shows the call stack: a row for each frame, outermost first.
package stack

import (
	"slices"
	"strconv"

	"hanoi/internal/check/judge"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure"
)

// The headings of the card, and of its last column.
const (
	heading          i18n.Phrase = "Call stack"
	lineHeading      i18n.Phrase = "at line" // Heads the stack’s column of line numbers.
	shortLineHeading i18n.Phrase = "line"    // The same, in a narrow window.
)

// View is the call stack.
type View struct {
	scroll ui.Scroll
	made   string // with depth, tells when the stack has changed
	depth  int
}

// row is a frame, or a note that stands for hidden frames.
type row struct{ depth, hidden int }

const smallestRow = 22

// Scroll moves a deep stack some rows down.
func (v *View) Scroll(rows float64) { v.scroll.By(rows) }

// Draw draws the stack, and returns the call under the pointer, if any.
func (v *View) Draw(f views.Frame, card ui.Rect) (pointed *procedure.Call) {
	run := f.Now.Run
	aside := ""
	if run.Depth > 0 && !f.Now.Hurried {
		aside = depthLabel(f.Language, run.Depth)
	}
	free := f.TitledCard(card, heading.In(f.Language), aside)
	f.Access.Describe(card, heading.In(f.Language), func() (lines []string) {
		for _, call := range run.Stack {
			lines = append(lines, spokenRow(f.Language, call.String(), call.Line))
		}
		return lines
	})
	top, inCall := run.Top()
	if !inCall {
		drawEmpty(f, free)
		return nil
	}
	t := newTable(f, run.Listing, top.Procedure, free.W)
	t.draw(f, free.CutTop(18, 0), "", t.headings, t.headingStyle)

	capacity := max(int(free.H/smallestRow), 1)
	pitch := min(free.H/float64(min(max(f.Now.Start.Disks(), run.Depth), capacity)), 37)
	rows := v.rows(f, capacity)
	f.Widgets.ScrollArea(free, heading.In(f.Language), &v.scroll, pitch)
	for _, row := range rows {
		place := free.CutTop(pitch, 0)
		r := place.Inset(0, min(pitch/18, 2))
		quiet := ui.Style{Size: 13, Ink: f.Muted, Align: ui.Centred}
		switch {
		case row.depth == len(run.Stack):
			f.Line(r, f.Language.Say("… deeper calls: too fast to see"), quiet)
		case row.hidden > 0:
			f.Line(r, judge.SayMoreCalls(f.Language, row.hidden), quiet)
		default:
			call := &run.Stack[row.depth]
			f.Widgets.Add(ui.Control{Role: ui.Surface, Rect: place})
			t.drawCall(f, r, call, row.depth == len(run.Stack)-1)
			if f.Widgets.Hovered(place) || f.Widgets.Pressed(place) {
				f.Outline(r, 7, f.Ink)
				pointed = call
			}
		}
	}
	return pointed
}

// drawEmpty says why there are no calls. A slide does not ask for a key to be pressed.
func drawEmpty(f views.Frame, free ui.Rect) {
	waiting := f.Now.Run.Waiting
	if waiting && f.Bare {
		return
	}
	note := f.Language.Say("Empty: no call is left to finish.")
	if waiting && !f.Now.Solved {
		note = f.Language.Say("Press Solve, or step, and the calls appear here.")
	}
	f.Paragraph(free.Inset(8, 2), note, ui.Style{Size: 15, Ink: f.Muted})
}

// rows keeps the outermost and the innermost frame in view. The frames between
// them scroll, and a note stands for those hidden above or below.
func (v *View) rows(f views.Frame, capacity int) (rows []row) {
	run := f.Now.Run
	for depth := range run.Stack {
		rows = append(rows, row{depth: depth})
	}
	if f.Now.Hurried && run.Stack[len(rows)-1].Disks > 1 && capacity > 1 {
		rows = append(rows, row{depth: len(rows)})
	}
	over := len(rows) - capacity
	if made := run.Made.String(); made != v.made || run.Depth != v.depth || v.scroll.Refitted(over) {
		v.made = made
		v.depth = run.Depth
		v.scroll.To(over)
		if run.Fault != nil && run.Fault.Cause == procedure.TooDeep && capacity >= 5 {
			v.scroll.To(0) // where it should have stopped
		}
	}
	above := v.scroll.First(over)
	if over > 0 && capacity < 5 { // no room for both ends
		return rows[above : above+capacity]
	}
	fold := func(from, count int) {
		if count > 1 {
			rows[from].hidden = count
			rows = slices.Delete(rows, from+1, from+count)
		}
	}
	if over > 0 {
		fold(len(rows)-2-(over-above), over-above+1)
		fold(1, above+1)
	}
	return rows
}

// table has a column for each parameter of one procedure, and one for the line.
type table struct {
	params       []string  // nil if their names are too long, so that each call is written out instead
	name         float64   // the width for the procedure's; 0 if there is only one
	headings     []string  // of the parameters, and then of the line
	widths       []float64 // of their columns
	headingStyle ui.Style
}

// newTable gives each column what its heading needs, in the largest type that keeps them apart, and an equal share of the rest.
func newTable(f views.Frame, program *procedure.Program, of *procedure.Procedure, width float64) table {
	const gap, narrowest = 10, 34
	t := table{params: of.Params, headingStyle: ui.Style{Face: scene.Mono, Size: 14, Ink: f.Muted, Align: ui.Centred}}
	if len(program.Procedures) > 1 {
		t.name = ui.Clamp(f.Width(of.Name, t.headingStyle)+24, 0.2*width, 0.28*width)
	}
	for ; t.headingStyle.Size >= ui.SmallestText; t.headingStyle.Size-- {
		for _, line := range []i18n.Phrase{lineHeading, shortLineHeading} {
			t.headings = append(slices.Clip(of.Params), line.In(f.Language))
			t.widths = nil
			spare := width - t.name
			for _, text := range t.headings {
				w := max(f.Width(text, t.headingStyle)+gap, narrowest)
				t.widths = append(t.widths, w)
				spare -= w
			}
			if spare >= 0 {
				for i := range t.widths {
					t.widths[i] += spare / float64(len(t.widths))
				}
				return t
			}
		}
	}
	return table{headings: []string{shortLineHeading.In(f.Language)}, widths: []float64{60}, headingStyle: t.headingStyle}
}

// cell returns a column's part of a row. The last stands at the right.
func (t table) cell(r ui.Rect, column int) ui.Rect {
	for _, w := range t.widths[column+1:] {
		r.CutRight(w, 0)
	}
	return r.CutRight(t.widths[column], 0)
}

func (t table) draw(f views.Frame, r ui.Rect, name string, cells []string, st ui.Style) {
	f.Line(ui.At(r.X, r.Y, t.name, r.H).Inset(4, 0), name, ui.Style{Face: scene.Mono, Size: min(st.Size, 14), Ink: st.Ink, Align: ui.Centred})
	for i, text := range cells {
		f.Line(t.cell(r, i), text, st)
	}
}

func (t table) drawCall(f views.Frame, r ui.Rect, call *procedure.Call, innermost bool) {
	ground := f.Raised
	st := ui.Style{Face: scene.Mono, Size: min(r.H*0.72, 18), Ink: f.Ink, Align: ui.Centred}
	if innermost {
		ground = f.Lit
		st.Ink = f.LitInk
	}
	f.Box(r, 7, ground)
	if t.params == nil || !slices.Equal(call.Procedure.Params, t.params) { // it does not belong under these headings
		f.Line(r.CutRight(t.widths[len(t.widths)-1], 0), strconv.Itoa(call.Line), st)
		st.Size = min(st.Size, 15)
		st.Align = ui.FlushLeft
		if !f.Fits(call.String(), st, r.W-16) {
			st.Face = scene.Regular
		}
		f.Line(r.Inset(8, 0), call.String(), st)
		return
	}
	cells := make([]string, len(call.Args), len(call.Args)+1)
	for i, arg := range call.Args {
		cells[i] = arg.String()
	}
	// The first number wears its disk's colour, if there is such a disk.
	if i := slices.IndexFunc(call.Args, func(v procedure.Value) bool { _, isPeg := v.Peg(); return !isPeg }); i >= 0 {
		if disk, _ := strconv.Atoi(cells[i]); disk >= 1 && disk <= f.Now.Start.Disks() {
			colour := f.DiskColour(disk)
			badge := ui.Around(t.cell(r, i).Centre(), min(42, t.widths[i]-4), min(r.H-4, 24))
			f.Pill(badge, cells[i], colour, ui.Style{Face: scene.Bold, Size: min(badge.H*0.78, 15), Ink: ui.InkOn(colour)})
			cells[i] = ""
		}
	}
	t.draw(f, r, call.Procedure.Name, append(cells, strconv.Itoa(call.Line)), st)
}

// spokenRow is a row of the call stack, as it is spoken.
func spokenRow(l i18n.Language, call string, line int) string {
	return l.Say("{call}, at line {line}.", i18n.Values{"call": call, "line": strconv.Itoa(line)})
}

// depthLabel says how many calls are on the stack.
func depthLabel(l i18n.Language, n int) string {
	return l.Say("depth {number}", i18n.Values{"number": strconv.Itoa(n)})
}
