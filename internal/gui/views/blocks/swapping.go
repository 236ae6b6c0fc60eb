package blocks

import (
	"slices"

	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/learn/editor"
)

// swapping is a peg's name in the hand, on its way to another slot of its block.
type swapping struct {
	held   piece
	others []piece
	at     ui.Point
}

func (s *swapping) target() (piece, bool) {
	if i := slices.IndexFunc(s.others, func(p piece) bool { return p.rect.Inset(-2, -8).Has(s.at) }); i >= 0 {
		return s.others[i], true
	}
	return piece{}, false
}

// makeSwappable has a slot that holds a peg carry that, unless a resting finger has lifted its whole block.
func (e *Editor) makeSwappable(control *ui.Control, d Context, p placed, held piece) {
	swaps := func(other piece) bool {
		return other.isSlot && editor.HoldsPeg(d.Draft.Blocks, d.Draft.Rows[p.index], other.slot)
	}
	if !swaps(held) {
		return
	}
	unchanged := e.unchanged(d)
	others := slices.DeleteFunc(slices.Clone(p.pieces), func(o piece) bool { return o == held || !swaps(o) })
	block := *control
	control.Sideways = true
	control.Drag = func(last, at ui.Point) {
		if e.carried != nil {
			block.Drag(last, at)
		} else if unchanged() {
			e.swapping = &swapping{held, others, at}
		}
	}
	control.Cancel = func() { e.swapping, e.carried = nil, nil }
	control.Release = func(ui.Point, bool) {
		if s := e.swapping; s != nil {
			if other, over := s.target(); over {
				d.Do(editor.Swap{Row: p.index, Slot: held.slot, With: other.slot})
			}
		}
		e.swapping = nil
		e.drop(d)
	}
}

// drawSwapping shows the two names as they would stand, or else the one in the hand.
func (e *Editor) drawSwapping(f views.Frame) {
	s := e.swapping
	other, over := s.target()
	from := s.held.pill()
	to := other.pill()
	if !over {
		to = ui.Around(s.at, from.W, from.H).Within(f.Window().Inset(3, 3))
	}
	drawPill(f.Canvas, from, other.text)
	drawPill(f.Canvas, to, s.held.text)
	f.Outline(to.Inset(-2, -2), 15, ui.Marker())
}
