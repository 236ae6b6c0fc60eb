package blocks

import (
	"math"
	"slices"
	"time"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/learn/editor"
)

// carried is a block in the hand: a row, or a new one.
type carried struct {
	row      int // −1 for a new one
	kind     editor.Kind
	at, grip ui.Point
	moved    bool // it has been dragged, and not only lifted
}

// unchanged returns a test that the same blocks are on show, since a key may edit them, or open others, in mid-drag.
func (e *Editor) unchanged(d Context) func() bool {
	blocks := d.Draft.Blocks
	return func() bool { return blocks == d.Draft.Blocks && blocks == e.blocks }
}

// makeDraggable lets a control carry a block, whose top left corner is given.
func (e *Editor) makeDraggable(control *ui.Control, d Context, block carried, corner ui.Point) {
	unchanged := e.unchanged(d)
	lift := func(at ui.Point) {
		if e.carried == nil && unchanged() {
			block.at = at
			block.grip = ui.Point{X: at.X - corner.X, Y: at.Y - corner.Y}
			e.carried = &block
		}
	}
	if block.row >= 0 { // the palette does not scroll, so a drag there can mean nothing else
		control.Hold = lift
	}
	control.Drag = func(last, at ui.Point) {
		lift(last)
		block.at = at
		block.moved = true
	}
	control.Cancel = func() { e.carried = nil }
	control.Release = func(ui.Point, bool) { e.drop(d) }
}

func (e *Editor) drop(d Context) {
	c := e.carried
	if c == nil || !c.moved {
		e.carried = nil
		return
	}
	target, lands := e.target()
	e.carried = nil
	e.slot = 0
	switch {
	case lands && c.row < 0:
		d.Do(editor.Add{Kind: c.kind, Below: target})
	case lands:
		d.Do(editor.Move{Row: c.row, Below: target})
	case c.row >= 0:
		d.Do(editor.Remove{Row: c.row})
	}
}

// lifted reports whether a row is a part of the carried block.
func (e *Editor) lifted(row int) bool {
	c := e.carried
	return c != nil && c.row >= 0 && row >= c.row && row < c.row+e.list.sheet.rows[c.row].Rows
}

// target returns the row under which the carried block would land: the one whose
// lower edge is nearest the block's top. Away from the rows it would be thrown away.
// It goes by where the rows are without a gap, so that opening one cannot change the answer.
func (e *Editor) target() (row int, lands bool) {
	const beside, above = 24, 60
	c := e.carried
	nearest := math.Inf(1)
	if reach := ui.At(e.area.X-beside, e.area.Y-above, e.area.W+2*beside, e.area.H+above); !reach.Has(c.at) {
		return 0, false
	}
	if !c.moved {
		return c.row - 1, true
	}
	for _, p := range e.list.placed {
		edge := p.block.Bottom()
		if e.list.sheet.rows[p.index].Opens() {
			edge = p.row.Bottom() - (p.row.H-p.block.H)/2 // the middle of an empty arm
		}
		inside := e.lifted(p.index) && e.lifted(p.index+1)
		if distance := math.Abs(edge - (c.at.Y - c.grip.Y/2)); !inside && distance < nearest {
			row, nearest, lands = p.index, distance, true
		}
	}
	if lands && e.lifted(row) {
		row = c.row - 1 // under itself is where it came from
	}
	return row, lands
}

// Advance scrolls while a block is held at the top or the foot of the rows.
func (e *Editor) Advance(elapsed time.Duration) {
	e.list.scroll.By(e.edge() * elapsed.Seconds() * 5)
}

// Busy reports whether the rows are scrolling under a carried block.
func (e *Editor) Busy() bool { return e.edge() != 0 }

func (e *Editor) edge() float64 {
	switch c, l := e.carried, &e.list; {
	case c == nil || !c.moved || !e.area.Inset(0, -20).Has(c.at):
	case c.at.Y < e.area.Y+24 && l.first > 0:
		return -1
	case c.at.Y > e.area.Bottom()-24 && l.first < l.overflow:
		return +1
	}
	return 0
}

// DrawFront draws the carried block, which can leave the card.
func (e *Editor) DrawFront(f views.Frame) {
	if e.swapping != nil {
		e.drawSwapping(f)
	}
	c, s := e.carried, e.list.sheet
	if c == nil {
		return
	}
	const raised = 6 // up and to the right, so that a block is seen to leave its place
	corner := ui.Point{X: c.at.X - c.grip.X + raised, Y: c.at.Y - c.grip.Y - raised}
	room := f.Window().Inset(2, 6)
	if c.row < 0 {
		width := max(f.Width(kindName(f.Language, c.kind), wordStyle())+20, 52)
		drawKind(f, ui.At(corner.X, corner.Y, width, f.Target(34)).Within(room), c.kind)
		return
	}
	var rows []placed
	whole := ui.At(corner.X, corner.Y, 0, 0)
	depth := s.rows[c.row].Depth
	for i := c.row; e.lifted(i) && whole.H+s.height(i) < room.H; i++ {
		indent := s.indent(i) - s.indent(c.row)
		block := s.shapes[i].block
		rows = append(rows, placed{index: i, block: ui.At(indent, whole.H, block.W, block.H)})
		whole.W = max(whole.W, indent+block.W)
		whole.H += s.height(i)
	}
	whole = whole.Within(room)
	for _, p := range slices.Backward(rows) {
		block, all := s.place(p.index, ui.Point{X: whole.X + p.block.X, Y: whole.Y + p.block.Y})
		s.draw(p.index, block, all, depth)
	}
	if _, lands := e.target(); !lands { // letting go would remove it
		badge := ui.At(whole.X-16, whole.Y-16, 24, 24).Within(room)
		f.Box(badge, 12, f.Warn)
		f.Icon(scene.Cross, badge.Centre(), 14, f.Card)
	}
}
