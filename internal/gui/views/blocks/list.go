package blocks

import (
	"slices"

	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/learn/editor"
	"hanoi/internal/procedure"
)

// List is a procedure's blocks, to be read. It scrolls by whole rows.
type List struct {
	sheet    sheet
	scroll   ui.Scroll
	marks    views.Marks // when it was last drawn
	fitted   int         // how many rows failed to fit then
	revealed int         // a row that must come into view, from 1

	first, overflow int      // the first row in view, and the furthest that it can be
	placed          []placed // the rows in view
}

// placed is a row, where it is drawn.
type placed struct {
	index      int
	row, block ui.Rect
	pieces     []piece
}

const (
	readOnlyRow = 30
	lastTab     = 5 // the room under the last row
)

// Height returns what a program's blocks take in a width.
func (l *List) Height(f views.Frame, program *procedure.Program, width float64) (h float64) {
	l.sheet.measure(f, program, width, readOnlyRow)
	for i := range l.sheet.rows {
		h += l.sheet.height(i)
	}
	return h + 6
}

// Draw draws a program that is listed as blocks, and returns where its lines are.
func (l *List) Draw(f views.Frame, area ui.Rect, program *procedure.Program, m views.Marks) (lines []views.LinePlace) {
	l.sheet.measure(f, program, area.W, readOnlyRow)
	f.DescribeListing(area, program)
	l.follow(m, l.firstAbove(len(l.sheet.rows)-1, area.H))
	l.arrange(area, 0)
	l.paint(l.placed, m, func(int) bool { return false })
	for _, p := range l.placed {
		if line := l.sheet.rows[p.index].Line(); line > 0 {
			lines = append(lines, views.LinePlace{Line: line, Rect: ui.At(p.row.X, p.row.Y, p.row.W, p.block.H)})
		}
	}
	return lines
}

// firstAbove returns the first row in a view of some height when a given one is the last.
func (l *List) firstAbove(last int, height float64) int {
	first := last
	for room := height - lastTab - l.sheet.height(last); first > 0 && l.sheet.height(first-1) <= room; first-- {
		room -= l.sheet.height(first - 1)
	}
	return first
}

// follow asks for a line that has just been marked or lit to come into view.
func (l *List) follow(m views.Marks, overflow int) {
	refitted := overflow != l.fitted
	line := 0
	switch {
	case l.revealed > 0:
	case m.Fault > 0 && (m.Fault != l.marks.Fault || refitted):
		line = m.Fault
	case m.Lit != l.marks.Lit || refitted:
		line = m.Lit
	}
	if line > 0 {
		l.revealed = 1 + slices.IndexFunc(l.sheet.rows, func(r editor.Row) bool { return r.Line() == line })
	}
	l.marks, l.fitted = m, overflow
}

// arrange scrolls, and places the rows in view. It can scroll far enough to leave some spare room under the last.
func (l *List) arrange(area ui.Rect, spare float64) {
	s := l.sheet
	if row := min(l.revealed, len(s.rows)) - 1; row >= 0 {
		l.scroll.Reveal(row, row, row-l.firstAbove(row, area.H)+1)
	}
	l.revealed = 0
	l.overflow = l.firstAbove(len(s.rows)-1, area.H-spare)
	l.first = l.scroll.First(l.overflow)
	area.H -= lastTab
	s.Widgets.ScrollArea(area, views.ProcedureLabel.In(s.language), &l.scroll, 36)

	l.placed = l.placed[:0]
	for i := l.first; i < len(s.rows) && s.height(i) <= area.H+0.01; i++ {
		row := area.CutTop(s.height(i), 0)
		block, all := s.place(i, ui.Point{X: row.X + s.indent(i), Y: row.Y})
		l.placed = append(l.placed, placed{i, row, block, all})
	}
}

// paint leaves a shadow in place of the rows that are lifted.
func (l *List) paint(rows []placed, m views.Marks, lifted func(row int) bool) {
	s := l.sheet
	for _, p := range rows {
		if !lifted(p.index) {
			s.drawGutter(p.index, ui.At(p.row.X, p.row.Y, p.row.W, p.block.H), m)
		}
	}
	for _, p := range slices.Backward(rows) { // so that each tab lies over the block below it
		outermost := max(s.rows[p.index].Depth-int((p.block.X-p.row.X-gutter+0.01)/arm), 0) // that has room for its upright
		if !lifted(p.index) {
			s.draw(p.index, p.block, p.pieces, outermost)
			continue
		}
		top := p.index
		for lifted(top - 1) {
			top--
		}
		s.drawUprights(p.index, p.block, outermost, s.rows[top].Depth)
		s.Box(p.block, 6, ui.Faded(s.Strong, 0.3))
	}
}
