package paper

import (
	"slices"
	"strconv"

	"hanoi/internal/check/judge"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views/wholetree"
	"hanoi/internal/learn/worksheet"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

const (
	codeLine   = 14.5
	mendHeight = 185 // all of the exercise but its listing
)

// columnsOf returns the numbers of a listing's lines. The last procedure stands
// beside the others, and a long one that is alone is cut in half.
func columnsOf(program *procedure.Program) [][]int {
	const longestColumn = 9
	lines := make([]int, len(program.Lines))
	for i := range lines {
		lines[i] = i + 1
	}
	if n := len(program.Procedures); n > 1 {
		return [][]int{lines[:program.Procedures[n-2].Last], lines[program.Procedures[n-1].First-1:]}
	} else if len(lines) > longestColumn {
		return slices.Collect(slices.Chunk(lines, (len(lines)+1)/2))
	}
	return [][]int{lines}
}

func listingHeight(program *procedure.Program) float64 {
	columns := columnsOf(program)
	return codeLine*float64(max(len(columns[0]), len(columns[len(columns)-1]))) + 12
}

// listing numbers the lines, and in the key points at one.
func (p *page) listing(program *procedure.Program, marked int) {
	r := p.free.CutTop(listingHeight(program), 10)
	p.Box(r, 6, p.Strong)
	p.Box(r.Inset(hairline, hairline), 6-hairline, p.Page)
	r = r.Inset(4, 6)
	columns := columnsOf(program)
	w := r.W / float64(len(columns))
	for _, lines := range columns {
		column := r.CutLeft(w-4, 4)
		for _, line := range lines {
			row := column.CutTop(codeLine, 0)
			if p.key && line == marked {
				p.frame(row, 3, true)
			}
			p.Line(row.CutLeft(18, 8), strconv.Itoa(line), ui.Style{Size: 12, Ink: p.Muted, Align: ui.FlushRight})
			p.Line(row, program.Lines[line-1], ui.Style{Face: scene.Mono, Size: 12, Ink: p.Ink})
		}
	}
}

// call writes one that is given, or that is an answer.
func (p *page) call(r ui.Rect, call procedure.Call, given bool) {
	if given {
		p.Line(r, call.String(), ui.Style{Size: 14, Ink: p.Ink, Align: ui.Centred})
	} else {
		p.answer(r, call.String(), ui.Centred)
	}
}

// stacks gives every table the rows of the tallest stack, so that none shows its depth.
func (p *page) stacks(t worksheet.Trace, rowHeight float64) {
	const gap = 12
	heading := ui.Style{Face: scene.Medium, Size: 13, Ink: p.Ink, Align: ui.Centred}
	lineColumn := max(p.Width(lineLabel.In(p.language), heading)+8, 40)
	w := (p.free.W+gap)/float64(len(t.Moments)) - gap
	for _, m := range t.Moments {
		table := p.free.CutLeft(w, gap)
		cells := func(height float64, callShaded, lineShaded bool) (call, line ui.Rect) {
			call = table.CutTop(height, 0)
			line = call.CutRight(lineColumn, 0)
			p.frame(call, 0, callShaded)
			p.frame(line, 0, lineShaded)
			return call, line
		}
		call, line := cells(0.8*rowHeight, true, true)
		p.Line(call, sayStackAt(p.language, m.Number), heading)
		p.Line(line, lineLabel.In(p.language), heading)
		for depth := range t.Height {
			call, line = cells(rowHeight, false, false)
			if depth < len(m.Stack) {
				p.call(call, m.Stack[depth], depth == 0)
				p.answer(line, strconv.Itoa(m.Stack[depth].Line), ui.Centred)
			}
		}
		under := table.CutTop(rowHeight, 0)
		under = under.CutBottom(18, 0)
		if p.key {
			p.answer(under, sayStackMove(p.language, m.Move), ui.FlushLeft)
		} else {
			p.Line(under, blankStackMove.In(p.language), p.plain())
		}
	}
}

func (p *page) tree(calls []procedure.Call, mostHeight float64) {
	const gap = 24
	t := wholetree.Of(calls)
	area := p.free.CutTop(min(mostHeight-sectionGap, 52*float64(t.Rows)), sectionGap)
	boxes := t.Boxes(area, min((area.W+gap)/float64(t.Columns)-gap, 200), min(area.H/float64(t.Rows)-4, 36))
	t.Join(p.Drawing, boxes, hairline, p.Ink)
	for i, call := range calls {
		p.frame(boxes[i], 6, i < worksheet.GivenCalls)
		p.call(boxes[i], call, i < worksheet.GivenCalls)
	}
}

// mend ends the page, and rules what is left of it for an explanation.
func (p *page) mend(m worksheet.Mend) {
	const row = 32
	from := m.Failure.Start.PegOf(1)
	goal := m.Failure.Goal
	spares := slices.DeleteFunc(p.order.Rules.Pegs(), func(peg puzzle.Peg) bool { return peg == from || peg == goal })
	p.task(sayMendTask(p.language, m.Faulty.Procedures[0].Name, from, goal, spares))
	p.listing(m.Faulty, m.Line)

	repair := p.free.CutTop(row-6, 0)
	p.numberBlank(&repair, wrongLineLabel, m.Line)
	p.blank(repair, rightLineLabel.In(p.language), m.Right)
	smallest := p.free.CutTop(row, 0)
	p.numberBlank(&smallest, fewestDisksLabel, m.Failure.Start.Disks())
	if p.key {
		p.free.CutTop(12, 0)
		p.Paragraph(p.free, judge.SayVerdict(p.language, m.Failure), ui.Style{Face: scene.Bold, Size: 14, Ink: p.Ink})
		return
	}
	p.blank(p.free.CutTop(row, 0), whatGoesWrongLabel.In(p.language), "")
	for p.free.H >= row {
		p.underline(p.free.CutTop(row, 0))
	}
}
