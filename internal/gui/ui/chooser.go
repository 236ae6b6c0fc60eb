package ui

import "hanoi/internal/gui/scene"

// Chooser is a dialog of a few short values, in a bubble that points at a place.
type Chooser struct {
	Name   string
	From   Rect
	Values []string
	Focus  int // the present value, until a key moves on; −1 for none
	Choose func(index int)
}

// chooserMargin is the space between the values and the edge of the bubble.
const chooserMargin = 8

// Draw draws the bubble.
func (h *Chooser) Draw(c *Canvas, done func()) {
	room := c.Window().Inset(6, 6)
	st := Style{Face: scene.Mono, Size: 16}
	places, bubble := h.layOut(c, st, room.W)
	bubble = Around(h.From.Centre(), bubble.W, bubble.H)
	tip := Point{h.From.Centre().X, h.From.Bottom() + 7}
	bubble.Y = tip.Y
	if bubble.Bottom() > room.Bottom() {
		tip.Y = h.From.Y - 7
		bubble.Y = tip.Y - bubble.H
	}
	bubble = bubble.Within(room)
	c.Widgets.block(h.Name, bubble, done)
	c.Icon(scene.Diamond, Around(tip, 16, 16).Within(c.Window()).Centre(), 16, c.Ink)
	c.Box(bubble, 14, c.Ink)
	for i, r := range places {
		r.X += bubble.X + chooserMargin
		r.Y += bubble.Y + chooserMargin
		choose := func() {
			done()
			h.Choose(i)
		}
		c.Widgets.Add(Control{Role: MenuItem, Label: h.Values[i], Rect: r, Click: func(Point) { choose() }})
		c.Access.AddStop(Stop{Role: MenuItem, Label: h.Values[i], Rect: r, Do: choose, Selected: i == h.Focus, Select: func() { h.Focus = i }})
		ground := c.Card
		st.Ink = c.Ink
		if i == h.Focus {
			ground = Marker()
			st.Ink = RGB(0x1b2030)
		} else if c.Widgets.Hovered(r) || c.Widgets.Pressed(r) {
			ground = c.Raised
		}
		c.Pill(r, h.Values[i], ground, st)
		if i == h.Focus {
			c.Outline(r.Inset(2, 2), r.H/2, st.Ink)
		}
	}
}

// layOut puts the values in rows. It returns their places, from the first one's corner, and the size of the bubble.
func (h *Chooser) layOut(c *Canvas, st Style, widest float64) (places []Rect, bubble Rect) {
	const gap = 6
	rowWidth := widest - 2*chooserMargin
	next := Rect{H: c.Target(34)}
	for _, value := range h.Values {
		next.W = Clamp(c.Width(value, st)+22, 56, rowWidth)
		if next.Right() > rowWidth {
			next.X = 0
			next.Y = next.Bottom() + gap
		}
		places = append(places, next)
		bubble.W = max(bubble.W, next.Right()+2*chooserMargin)
		bubble.H = next.Bottom() + 2*chooserMargin
		next.X += next.W + gap
	}
	return places, bubble
}

// Key moves among the values, chooses one, or closes the bubble.
func (h *Chooser) Key(key Key, done func()) bool {
	switch key {
	case Left, Up:
		h.Focus = (max(h.Focus, 0) + len(h.Values) - 1) % len(h.Values)
	case Right, Down:
		h.Focus = (h.Focus + 1) % len(h.Values)
	case Enter, Space:
		done()
		if h.Focus >= 0 {
			h.Choose(h.Focus)
		}
	case Escape:
		done()
	default:
		return false
	}
	return true
}
