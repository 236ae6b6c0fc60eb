// Package wholetree draws every call of a run, for a slide or for paper. The tree
// grows to the right, since calls are wide, and so time runs down the page.
package wholetree

import (
	"image/color"

	"hanoi/internal/gui/ui"
	"hanoi/internal/procedure"
)

// Tree places calls on a grid: a column for each depth, and a row for each call
// that makes no other.
type Tree struct {
	Columns, Rows int
	nodes         []node
}

type node struct {
	column  int
	row     float64
	callees []int
}

// Of returns the tree of all a run's calls, given in the order in which they are made.
func Of(calls []procedure.Call) Tree {
	t := Tree{nodes: make([]node, len(calls))}
	var stack []int
	for i, call := range calls {
		stack = append(stack[:call.Depth], i)
		if call.Depth > 0 {
			caller := &t.nodes[stack[call.Depth-1]]
			caller.callees = append(caller.callees, i)
		}
		t.nodes[i].column = call.Depth
		t.Columns = max(t.Columns, call.Depth+1)
		if i+1 == len(calls) || calls[i+1].Depth <= call.Depth {
			t.nodes[i].row = float64(t.Rows)
			t.Rows++
		}
	}
	for i := len(calls) - 1; i >= 0; i-- {
		if n := &t.nodes[i]; len(n.callees) > 0 {
			n.row = (t.nodes[n.callees[0]].row + t.nodes[n.callees[len(n.callees)-1]].row) / 2
		}
	}
	return t
}

// Boxes spreads the calls over an area, each in a box of one size.
func (t Tree) Boxes(area ui.Rect, w, h float64) []ui.Rect {
	across := (area.W - w) / float64(max(t.Columns-1, 1))
	down := area.H / float64(t.Rows)
	boxes := make([]ui.Rect, len(t.nodes))
	for i, n := range t.nodes {
		boxes[i] = ui.At(area.X+across*float64(n.column), area.Y+down*(n.row+0.5)-h/2, w, h)
	}
	return boxes
}

// Join draws the lines from each call's box to those of the calls that it makes.
func (t Tree) Join(c *ui.Drawing, boxes []ui.Rect, thickness float64, ink color.NRGBA) {
	line := func(left, top, right, bottom float64) {
		c.Box(ui.At(left, top, right-left, bottom-top).Inset(-thickness/2, -thickness/2), 0, ink)
	}
	for i, n := range t.nodes {
		if len(n.callees) == 0 {
			continue
		}
		first := boxes[n.callees[0]]
		last := boxes[n.callees[len(n.callees)-1]]
		fork := (boxes[i].Right() + first.X) / 2
		y := boxes[i].Centre().Y
		line(boxes[i].Right(), y, fork, y)
		line(fork, first.Centre().Y, fork, last.Centre().Y)
		for _, callee := range n.callees {
			line(fork, boxes[callee].Centre().Y, first.X, boxes[callee].Centre().Y)
		}
	}
}
