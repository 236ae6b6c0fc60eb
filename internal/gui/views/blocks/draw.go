// Package blocks shows any procedure as blocks, and lets them be edited. The lessons have simpler ones, in package lesson.
//
// A sheet measures the rows of a program for a width. A List scrolls and paints a sheet. An Editor
// adds the palette, the selection and the dragging, and turns each gesture into an editor.Edit.
package blocks

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/editor"
	"hanoi/internal/procedure"
	"hanoi/internal/procedure/listing"
)

const (
	gutter   = 24 // for the line numbers
	arm      = 14 // the width of a test's upright
	mouth    = 24 // the height of an empty arm
	endBar   = 14
	slotText = 15
)

func headerColour() color.NRGBA { return ui.RGB(0x7b3fc4) }

func colourOf(r editor.Row) color.NRGBA {
	if r.Part == editor.Header {
		return headerColour()
	}
	return views.BlockColour(r.Statement.Verb)
}

func wordStyle() ui.Style { return ui.Style{Face: scene.Medium, Size: 15, Ink: ui.RGB(0xffffff)} }

// piece is a word of a block, or one of its slots.
type piece struct {
	text, label string
	slot        int
	isSlot      bool
	rect        ui.Rect
}

func pieces(language i18n.Language, program *procedure.Program, r editor.Row) (all []piece) {
	word := func(text string) { all = append(all, piece{text: text}) }
	slot := func(i int, label string) {
		all = append(all, piece{text: editor.Value(r.Statement, i), label: label, slot: i, isSlot: true})
	}
	switch s := r.Statement; {
	case r.Part == editor.Header:
		word(procedure.Header(r.Procedure))
	case r.Part == editor.Else:
		word(elseBlockWord.In(language))
	case r.Part == editor.End:
	case s.Verb == procedure.Moves:
		word(moveBlockWord.In(language))
		for _, i := range editor.Slots(program, r) {
			slot(i, moveSlotLabels(language)[i])
		}
	case s.Verb == procedure.Tests:
		word(ifBlockWord.In(language))
		slot(0, "")
	case s.Verb == procedure.Calls:
		word(s.Name)
		if len(program.Procedures) > 1 {
			all = nil
			slot(editor.Callee, calleeSlotLabel.In(language))
		}
		for i, param := range program.Find(s.Name).Params {
			slot(i, param)
		}
	case s.Verb == procedure.Sets:
		word(s.Name + " = " + listing.Expr(s.Args[0]))
	default:
		word(returnBlockWord.In(language))
	}
	return all
}

// sheet is the rows of one program, measured for a width.
type sheet struct {
	*ui.Canvas
	measured
	rows   []editor.Row
	shapes []shape
}

// measured is all that a sheet's shapes depend on.
type measured struct {
	program             *procedure.Program
	language            i18n.Language
	width, least, scale float64 // least is the height of a row with a slot that can be tapped
}

// shape is a row's block and its pieces, with the block's corner at 0, 0.
type shape struct {
	block  ui.Rect
	pieces []piece
}

func (s *sheet) measure(f views.Frame, program *procedure.Program, width, least float64) {
	m := measured{program, f.Language, width, least, f.Scale}
	s.Canvas = f.Canvas
	if m == s.measured {
		return
	}
	s.measured = m
	s.rows = editor.Rows(program)
	s.shapes = nil
	for i := range s.rows {
		s.shapes = append(s.shapes, s.shape(i))
	}
}

func (s sheet) indent(i int) float64 { return s.indentAt(s.rows[i].Depth) }

func (s sheet) indentAt(depth int) float64 {
	return gutter + arm*min(float64(depth), math.Floor(s.width/3/arm))
}

// shape sets a row's pieces side by side, and goes on below where there is no more room.
func (s sheet) shape(i int) shape {
	const margin, gap = 10, 4
	r := s.rows[i]
	room := s.width - s.indent(i) - 4 - 2*margin
	all := pieces(s.language, s.program, r)
	next := ui.At(0, 0, 0, s.least)
	switch {
	case r.Part == editor.End:
		next.H = endBar
	case r.Part == editor.Else:
		next.H = 26
	case slices.ContainsFunc(all, func(p piece) bool { return p.label != "" }):
		next.H = 45
	}
	block := ui.At(0, 0, min(116, room), next.H)
	for j, p := range all {
		next.W = s.Width(p.text, wordStyle()) + 5
		if p.isSlot {
			next.W = max(s.Width(p.text, ui.Style{Face: scene.Mono, Size: slotText})+14, s.Width(p.label, ui.Style{})+4, 48)
		}
		next.W = min(next.W, room)
		if next.Right() > room {
			next.X = 0
			next.Y = next.Bottom()
		}
		all[j].rect = ui.At(margin+next.X, next.Y, next.W, next.H)
		block.W = max(block.W, next.Right()+2*margin)
		block.H = next.Bottom()
		next.X += next.W + gap
	}
	return shape{block, all}
}

// height returns that of a row, with the empty arm or the space under its block.
func (s sheet) height(i int) float64 {
	h, r := s.shapes[i].block.H, s.rows[i]
	if r.Opens() && s.rows[i+1].Depth == r.Depth {
		h += mouth
	}
	if i+1 < len(s.rows) && s.rows[i+1].Part == editor.Header {
		h += 16
	}
	return h + 1
}

// place returns a row's block and pieces, with the block's corner at a point.
func (s sheet) place(i int, corner ui.Point) (ui.Rect, []piece) {
	block := s.shapes[i].block
	all := slices.Clone(s.shapes[i].pieces)
	block.X, block.Y = corner.X, corner.Y
	for j := range all {
		all[j].rect.X = all[j].rect.X + corner.X
		all[j].rect.Y = all[j].rect.Y + corner.Y
	}
	return block, all
}

// pill returns the part of a slot that holds its value.
func (p piece) pill() ui.Rect {
	if p.label == "" {
		return ui.Around(p.rect.Centre(), p.rect.W, 25)
	}
	return ui.At(p.rect.X, p.rect.Bottom()-29, p.rect.W, 25)
}

// draw draws a row, with the uprights of the tests around it from a depth on.
func (s sheet) draw(i int, block ui.Rect, all []piece, from int) {
	r := s.rows[i]
	colour := colourOf(s.rows[i])
	s.drawUprights(i, block, from, r.Depth)
	radius := 6.0
	tab := block.X + 14
	if r.Part == editor.Header {
		radius = 15
		s.Box(ui.At(block.X, block.Bottom()-radius, block.W, radius), 6, colour)
	}
	if r.Part == editor.Else || r.Part == editor.End {
		s.Box(ui.At(block.X, block.Y-1, arm-1, 8), 0, colour)
	}
	if r.Opens() {
		tab += arm
		s.Box(ui.At(block.X, block.Bottom()-8, arm-1, s.height(i)-block.H+8), 0, colour)
	}
	s.Box(block, radius, colour)
	if r.Statement == nil || r.Statement.Verb != procedure.Returns { // nothing fits under a return
		s.Box(ui.At(tab, block.Bottom()-4, 22, 8), 4, colour)
	}
	for _, p := range all {
		if !p.isSlot {
			s.Line(p.rect, p.text, wordStyle())
			continue
		}
		s.Line(ui.At(p.rect.X, p.rect.Y+2, p.rect.W, 13), p.label, ui.Style{Ink: ui.RGB(0xffffff), Align: ui.Centred})
		drawPill(s.Canvas, p.pill(), p.text)
	}
}

// drawUprights draws those of the tests around a row, from one depth to just before another.
func (s sheet) drawUprights(i int, block ui.Rect, from, to int) {
	for depth := from; depth < to; depth++ {
		s.Box(ui.At(block.X-arm*float64(s.rows[i].Depth-depth), block.Y-1, arm-1, s.height(i)+1), 0, views.BlockColour(procedure.Tests))
	}
}

func drawPill(c *ui.Canvas, pill ui.Rect, text string) {
	c.Box(pill, 12.5, ui.RGB(0xffffff))
	c.Line(pill.Inset(3, 0), text, ui.Style{Face: scene.Mono, Size: slotText, Ink: ui.RGB(0x1b2030), Align: ui.Centred})
}

// drawGutter numbers a row, and lights or marks it.
func (s sheet) drawGutter(i int, row ui.Rect, m views.Marks) {
	line := s.rows[i].Line()
	number := ui.Style{Size: 13, Ink: s.Muted, Align: ui.Centred}
	switch {
	case line == 0:
		return
	case line == m.Lit:
		s.LitRow(row, s.Lit, s.LitInk)
		number.Ink = s.LitInk
	case line == m.Waiting:
		s.Box(row, 7, ui.Blend(s.Card, s.Raised, 0.8))
	}
	if line == m.Fault {
		s.Outline(row, 7, s.Warn)
		s.Pill(ui.Around(ui.Point{X: row.Right() - 16, Y: row.Centre().Y}, 20, 20), "!", s.Warn, ui.Style{Face: scene.Bold, Size: 15, Ink: s.Card})
	}
	s.Line(row.CutLeft(gutter, 0), strconv.Itoa(line), number)
}
