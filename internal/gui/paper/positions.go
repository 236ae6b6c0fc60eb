package paper

import (
	"fmt"
	"strconv"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/learn/worksheet"
	"hanoi/internal/puzzle"
)

// position draws a board, and beside it a numbered place for each move.
func (p *page) position(r ui.Rect, position worksheet.Position) {
	const across = 6
	r.H -= 12
	if puzzle.IsTower(position.Goal) {
		p.board(r.CutLeft(260, 20), position.Start, position.Goal.PegOf(1))
	} else {
		const noPeg = puzzle.D
		p.board(r.CutLeft(150, 0), position.Start, noPeg)
		p.Line(r.CutLeft(22, 0), "→", ui.Style{Size: 18, Ink: p.Ink, Align: ui.Centred})
		p.board(r.CutLeft(150, 12), position.Goal, noPeg)
	}
	p.Line(r.CutTop(18, 2), saySolveGoal(p.language, position.Goal, len(position.Moves)), ui.Style{Face: scene.Medium, Size: textSize, Ink: p.Ink})
	w := (r.W + 10) / across
	h := r.H / (worksheet.MostMoves / across)
	for i, move := range position.Moves {
		place := ui.At(r.X+w*float64(i%across), r.Y+h*float64(i/across+1)-20, w-10, 20)
		p.Line(place.CutLeft(14, 2), strconv.Itoa(i+1), ui.Style{Size: 12, Ink: p.Muted, Align: ui.FlushRight})
		p.underline(place)
		p.answer(place, fmt.Sprintf("%v→%v", move.From, move.To), ui.Centred)
	}
}

// board numbers the disks, and marks the goal's letter in black.
func (p *page) board(r ui.Rect, start puzzle.Position, goal puzzle.Peg) {
	letters := r.CutBottom(18, 3)
	disks := float64(start.Disks())
	column := r.W / float64(len(p.order.Rules.Pegs()))
	thickness := min(r.H/(disks+0.3), 18)
	for _, peg := range p.order.Rules.Pegs() {
		x := r.X + column*(float64(peg)+0.5)
		height := min(thickness*(disks+0.8), r.H)
		p.Box(ui.At(x-1.5, r.Bottom()-height, 3, height), 1.5, p.Strong)
		for level, disk := range puzzle.Pile(start, peg) {
			w := 20 + (column-26)*float64(disk-1)/(disks-1)
			place := ui.At(x-w/2, r.Bottom()-thickness*float64(level+1), w, thickness)
			p.frame(place, thickness/2.5, true)
			p.Line(place, strconv.Itoa(disk), ui.Style{Size: 12, Ink: p.Ink, Align: ui.Centred})
		}
		ground, ink := p.Page, p.Ink
		if peg == goal {
			ground, ink = ink, ground
		}
		p.Pill(ui.At(x-14, letters.Y+1, 28, letters.H), peg.String(), ground, ui.Style{Face: scene.Bold, Size: 13, Ink: ink})
	}
	p.Box(ui.At(r.X, r.Bottom(), r.W, 2), 1, p.Ink)
}
