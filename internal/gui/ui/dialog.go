package ui

import "hanoi/internal/gui/scene"

// Dialog lies in front of everything, and has the pointer and the keyboard to itself.
type Dialog interface {
	// Draw draws it. Calling done closes it.
	Draw(c *Canvas, done func())
	// Key takes a key, and reports false for one that is not its own.
	Key(key Key, done func()) bool
}

// block puts a place in front of all the controls so far. A press beside it calls done.
func (c *Canvas) block(name string, card Rect, done func()) {
	c.Dialog, c.Stops = name, nil
	c.Controls = append(c.Controls[:0:0],
		Control{Role: Backdrop, Rect: c.Window(), Press: func(Point) { done() }},
		Control{Role: Backdrop, Rect: card})
}

// cover blocks them with a card.
func (c *Canvas) cover(name string, card Rect, dim bool, done func()) {
	c.block(name, card, done)
	if dim {
		c.Box(c.Window(), 0, Faded(RGB(0x05060a), 0.62))
	} else {
		c.Box(Rect{card.X - 2, card.Y + 1, card.W + 4, card.H + 4}, CardRadius+3, Faded(RGB(0), 0.16))
	}
	c.Box(card.Inset(-1, -1), CardRadius+1, c.Strong)
	c.Box(card, CardRadius, c.Card)
}

// titleRow draws a dialog's title, and the button that closes it.
func (c *Canvas) titleRow(row Rect, title, closeLabel string, done func()) {
	c.Button(row.CutRight(FingerSize, 8), Button{Label: closeLabel, Icon: scene.Cross, IconOnly: true, Do: done})
	c.Line(row.Inset(10, 0), title, Style{Face: scene.Bold, Size: 21, Ink: c.Ink})
}

// Toast shows a message in front of everything, at the foot of the window.
func (c *Canvas) Toast(text string) {
	room, st := c.Window().Inset(8, 8), Style{Size: 15, Ink: c.Card}
	w := min(c.Width(text, st)+30, room.W, 640)
	r := Around(room.Centre(), w, min(c.Height(text, st, w-28)+20, room.H))
	r.Y = room.Bottom() - r.H
	c.Box(r, 9, c.Ink)
	c.Paragraph(r.Inset(14, 9.9), text, st)
}
