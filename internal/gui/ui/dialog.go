package ui

import "hanoi/internal/gui/scene"

// Dialog lies in front of everything, and has the pointer and the keyboard to itself.
type Dialog interface {
	// Draw draws it. Calling done closes it.
	Draw(c *Canvas, done func())
	// Key takes a key, and reports false for one that is not its own.
	Key(key Key, done func()) bool
}

// block makes a card the only place with controls, by dropping all those so far. A press beside it calls done.
func (ws *Widgets) block(name string, card Rect, done func()) {
	ws.access.Dialog = name
	ws.access.Stops = nil
	ws.Controls = append(ws.Controls[:0:0],
		Control{Role: Backdrop, Rect: ws.draw.Window(), Press: func(Point) { done() }},
		Control{Role: Backdrop, Rect: card})
}

// cover is block, and draws the card too: on a dimmed window, or else with a shadow.
func (ws *Widgets) cover(name string, card Rect, dim bool, done func()) {
	ws.block(name, card, done)
	if dim {
		ws.draw.Box(ws.draw.Window(), 0, Faded(RGB(0x05060a), 0.62))
	} else {
		ws.draw.Box(Rect{card.X - 2, card.Y + 1, card.W + 4, card.H + 4}, CardRadius+3, Faded(RGB(0), 0.16))
	}
	ws.draw.Box(card.Inset(-1, -1), CardRadius+1, ws.draw.Strong)
	ws.draw.Box(card, CardRadius, ws.draw.Card)
}

// titleRow draws a dialog's title, and the button that closes it.
func (ws *Widgets) titleRow(row Rect, title, closeLabel string, done func()) {
	ws.Button(row.CutRight(FingerSize, 8), Button{Label: closeLabel, Icon: scene.Cross, IconOnly: true, Do: done})
	ws.draw.Line(row.Inset(10, 0), title, Style{Face: scene.Bold, Size: 21, Ink: ws.draw.Ink})
}

// Toast shows a message in front of everything, at the foot of the window.
func (d *Drawing) Toast(text string) {
	room := d.Window().Inset(8, 8)
	st := Style{Size: 15, Ink: d.Card}
	w := min(d.Width(text, st)+30, room.W, 640)
	r := Around(room.Centre(), w, min(d.Height(text, st, w-28)+20, room.H))
	r.Y = room.Bottom() - r.H
	d.Box(r, 9, d.Ink)
	d.Paragraph(r.Inset(14, 9.9), text, st)
}
