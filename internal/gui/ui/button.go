package ui

import (
	"math"
	"slices"

	"hanoi/internal/gui/scene"
)

// Button is something to ask for: on a toolbar, on a card, or as a row of a menu.
type Button struct {
	Label    string
	Icon     scene.Shape // scene.Box for none
	Tip      string      // says what it does
	Keys     string      // that do the same, or another aside
	Do       func()
	Disabled bool

	IconOnly bool     // the label is for the tooltip and for a screen reader
	Primary  bool     // the one to press next
	Chosen   bool     // among the rows of a menu, or switched on
	Opens    bool     // it leads to a menu
	Once     bool     // as for a Control
	Others   []string // labels that it may have later, and keeps room for
}

const iconSize = 20

func labelStyle() Style { return Style{Face: scene.Medium, Size: 15, Align: Centred} }

// ButtonWidth returns the width that a button needs, whichever of its labels it has.
func (c *Canvas) ButtonWidth(b Button) float64 {
	if b.IconOnly {
		return FingerSize
	}
	widest := c.Width(b.Label, labelStyle())
	for _, label := range b.Others {
		widest = max(widest, c.Width(label, labelStyle()))
	}
	return max(math.Ceil(widest)+b.iconsWidth()+24, FingerSize)
}

func (b Button) iconsWidth() (w float64) {
	if b.Icon != scene.Box {
		w += iconSize + 6
	}
	if b.Opens {
		w += iconSize
	}
	return w
}

func (b Button) control(role Role, r Rect) Control {
	control := Control{Role: role, Label: b.Label, Rect: r, Once: b.Once}
	if !b.Disabled {
		control.Click = func(Point) { b.Do() }
	}
	return control
}

// Button draws a button, and makes it work.
func (c *Canvas) Button(r Rect, b Button) {
	control := b.control(PushButton, r)
	control.Tip, control.Keys = b.Tip, b.Keys
	c.Add(control)
	c.LastStop().Opens, c.LastStop().Chosen = b.Opens, b.Chosen

	face, ground, st := r, c.Raised, labelStyle()
	st.Ink = c.Ink
	if b.Primary {
		ground, st.Ink = c.Accent, c.OnAccent
	} else if b.Chosen {
		ground, st.Ink = c.Lit, c.LitInk
	}
	switch {
	case b.Disabled && b.IconOnly:
		ground, st.Ink = Blend(c.Raised, c.Page, 0.6), Blend(c.Muted, c.Page, 0.55)
	case b.Disabled:
		ground, st.Ink = Blend(c.Raised, c.Page, 0.6), Blend(c.Muted, c.Page, 0.12)
	case c.Pressed(r):
		ground, face = Blend(ground, c.Ink, 0.2), r.Inset(1, 1)
	case c.Hovered(r):
		ground = Blend(ground, c.Ink, 0.11)
	}
	c.Box(face, 9, ground)
	if b.Chosen { // marked by a bar as well as a colour
		c.Box(Rect{face.X + 12, face.Bottom() - 3, face.W - 24, 3}, 1.5, st.Ink)
	}
	if b.IconOnly {
		c.Icon(b.Icon, r.Centre(), iconSize, st.Ink)
		return
	}
	free := r.Inset(max((r.W-b.iconsWidth()-c.Width(b.Label, st))/2-1, 4), 0)
	if b.Icon != scene.Box {
		c.Icon(b.Icon, free.CutLeft(iconSize, 6).Centre(), iconSize, st.Ink)
	}
	if b.Opens {
		c.Icon(scene.Down, free.CutRight(iconSize-6, 6).Centre(), 14, st.Ink)
	}
	c.Line(free, b.Label, st)
}

// Tooltip explains the control under a mouse that has waited for it.
func (c *Canvas) Tooltip() {
	over := c.Pointer.over
	if over.Tip == "" || c.Pointer.dwell < tooltipDelay {
		return
	}
	plain, bold := Style{Size: 14, Ink: c.Card}, Style{Face: scene.Bold, Size: 14, Ink: c.Card, Align: FlushRight}
	room, keysWidth := c.Window().Inset(4, 4), math.Ceil(c.Width(over.Keys, bold))+14
	if c.Width(over.Tip, plain)+keysWidth+26 > room.W || over.Keys == "" {
		over.Keys, keysWidth = "", 0
	}
	tip := Around(over.Rect.Centre(), min(c.Width(over.Tip, plain)+keysWidth+26, room.W), 30)
	if tip.Y = over.Rect.Y - tip.H - 6; over.Rect.Y < room.H/2 {
		tip.Y = over.Rect.Bottom() + 6
	}
	tip = tip.Within(room)
	c.Box(tip, 8, c.Ink)
	tip = tip.Inset(12, 0)
	c.Line(tip.CutRight(keysWidth, 0), over.Keys, bold)
	c.Line(tip, over.Tip, plain)
}

// ToolHeading is the height that ToolCard keeps for itself, margins included.
func (c *Canvas) ToolHeading() float64 { return c.Target(32) + 16 }

// ToolCard is TitledCard with buttons beside the heading.
func (c *Canvas) ToolCard(r Rect, heading string, tools []Button) Rect {
	if len(tools) == 0 {
		return c.TitledCard(r, heading, "")
	}
	c.Box(r, CardRadius, c.Card)
	free := r.Inset(8, 6)
	row := free.CutTop(c.Target(32), 4)
	for _, b := range slices.Backward(tools) {
		if w := c.ButtonWidth(b); w <= row.W {
			c.Button(row.CutRight(w, 4), b)
		}
	}
	row.CutLeft(8, 0)
	c.FirstThatFits(row, Style{Face: scene.Medium, Size: 14, Ink: c.Muted}, heading)
	return free
}
