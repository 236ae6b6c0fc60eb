package blocks

import (
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/procedure"
)

// gapHeight is more than a block's, so that the gap shows around the one that is carried over it.
const gapHeight = 56

// openGap marks where the carried block would land, and returns the rows that
// are still in view once those below have made way.
func (e *Editor) openGap(f views.Frame) []placed {
	target, lands := e.target()
	if !lands {
		return e.list.placed
	}
	s := e.list.sheet
	var rows []placed
	down := 0.0
	for _, p := range e.list.placed {
		p = p.lowered(down)
		if p.row.Bottom() > e.area.Bottom() {
			break
		}
		rows = append(rows, p)
		switch {
		case p.index == e.carried.row && target == p.index-1: // back where it was, which is open already
			drawGap(f, ui.At(p.row.X, p.row.Y, p.row.W, p.block.H), p.block.X)
		case p.index == target && !e.lifted(p.index+1):
			down = min(gapHeight, e.area.Bottom()-p.row.Bottom())
			depth := s.rows[p.index].Depth
			if s.rows[p.index].Opens() {
				depth++
			}
			left := p.row.X + s.indentAt(depth)
			for x := p.row.X + gutter; x < left-1; x += arm {
				f.Box(ui.At(x, p.row.Bottom()-1, arm-1, down+1), 0, views.BlockColour(procedure.Tests))
			}
			drawGap(f, ui.At(p.row.X, p.block.Bottom()+1, p.row.W, down-1), left)
		}
	}
	return rows
}

// drawGap fills a row from an edge on, and points at it from the gutter, which no carried block hides.
func drawGap(f views.Frame, row ui.Rect, left float64) {
	gap := ui.At(left, row.Y, row.Right()-left, max(row.H, 5))
	f.Box(gap, min(8, gap.H/2), ui.Blend(f.Card, f.Accent, 0.18))
	f.Outline(gap, min(8, gap.H/2), f.Accent)
	f.Icon(scene.Play, ui.Point{X: row.X + gutter - 8, Y: gap.Y + min(gap.H/2, 6)}, 14, f.Accent)
}

// lowered returns a row as it is when moved down.
func (p placed) lowered(by float64) placed {
	p.row.Y += by
	p.block.Y += by
	pieces := p.pieces
	p.pieces = nil
	for _, piece := range pieces {
		piece.rect.Y += by
		p.pieces = append(p.pieces, piece)
	}
	return p
}
