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
func (ws *Widgets) ButtonWidth(b Button) float64 {
	if b.IconOnly {
		return FingerSize
	}
	widest := ws.draw.Width(b.Label, labelStyle())
	for _, label := range b.Others {
		widest = max(widest, ws.draw.Width(label, labelStyle()))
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
func (ws *Widgets) Button(r Rect, b Button) {
	control := b.control(PushButton, r)
	control.Tip = b.Tip
	control.Keys = b.Keys
	ws.Add(control)
	ws.access.LastStop().Opens, ws.access.LastStop().Chosen = b.Opens, b.Chosen

	face := r
	ground := ws.draw.Raised
	st := labelStyle()
	st.Ink = ws.draw.Ink
	if b.Primary {
		ground = ws.draw.Accent
		st.Ink = ws.draw.OnAccent
	} else if b.Chosen {
		ground = ws.draw.Lit
		st.Ink = ws.draw.LitInk
	}
	switch {
	case b.Disabled && b.IconOnly:
		ground = Blend(ws.draw.Raised, ws.draw.Page, 0.6)
		st.Ink = Blend(ws.draw.Muted, ws.draw.Page, 0.55)
	case b.Disabled:
		ground = Blend(ws.draw.Raised, ws.draw.Page, 0.6)
		st.Ink = Blend(ws.draw.Muted, ws.draw.Page, 0.12)
	case ws.Pressed(r):
		ground = Blend(ground, ws.draw.Ink, 0.2)
		face = r.Inset(1, 1)
	case ws.Hovered(r):
		ground = Blend(ground, ws.draw.Ink, 0.11)
	}
	ws.draw.Box(face, 9, ground)
	if b.Chosen { // marked by a bar as well as a colour
		ws.draw.Box(Rect{face.X + 12, face.Bottom() - 3, face.W - 24, 3}, 1.5, st.Ink)
	}
	if b.IconOnly {
		ws.draw.Icon(b.Icon, r.Centre(), iconSize, st.Ink)
		return
	}
	free := r.Inset(max((r.W-b.iconsWidth()-ws.draw.Width(b.Label, st))/2-1, 4), 0)
	if b.Icon != scene.Box {
		ws.draw.Icon(b.Icon, free.CutLeft(iconSize, 6).Centre(), iconSize, st.Ink)
	}
	if b.Opens {
		ws.draw.Icon(scene.Down, free.CutRight(iconSize-6, 6).Centre(), 14, st.Ink)
	}
	ws.draw.Line(free, b.Label, st)
}

// Tooltip explains the control under a mouse that has waited for it.
func (ws *Widgets) Tooltip() {
	over := ws.Pointer.over
	if over.Tip == "" || ws.Pointer.hoverTime < tooltipDelay {
		return
	}
	plain := Style{Size: 14, Ink: ws.draw.Card}
	bold := Style{Face: scene.Bold, Size: 14, Ink: ws.draw.Card, Align: FlushRight}
	room := ws.draw.Window().Inset(4, 4)
	keysWidth := math.Ceil(ws.draw.Width(over.Keys, bold)) + 14
	if ws.draw.Width(over.Tip, plain)+keysWidth+26 > room.W || over.Keys == "" {
		over.Keys = ""
		keysWidth = 0
	}
	tip := Around(over.Rect.Centre(), min(ws.draw.Width(over.Tip, plain)+keysWidth+26, room.W), 30)
	tip.Y = over.Rect.Y - tip.H - 6
	if over.Rect.Y < room.H/2 {
		tip.Y = over.Rect.Bottom() + 6
	}
	tip = tip.Within(room)
	ws.draw.Box(tip, 8, ws.draw.Ink)
	tip = tip.Inset(12, 0)
	ws.draw.Line(tip.CutRight(keysWidth, 0), over.Keys, bold)
	ws.draw.Line(tip, over.Tip, plain)
}

// ToolHeading is the height that ToolCard keeps for itself, margins included.
func (ws *Widgets) ToolHeading() float64 { return ws.draw.Target(32) + 16 }

// ToolCard is TitledCard with buttons beside the heading.
func (ws *Widgets) ToolCard(r Rect, heading string, tools []Button) Rect {
	if len(tools) == 0 {
		return ws.draw.TitledCard(r, heading, "")
	}
	ws.draw.Box(r, CardRadius, ws.draw.Card)
	free := r.Inset(8, 6)
	row := free.CutTop(ws.draw.Target(32), 4)
	for _, b := range slices.Backward(tools) {
		if w := ws.ButtonWidth(b); w <= row.W {
			ws.Button(row.CutRight(w, 4), b)
		}
	}
	row.CutLeft(8, 0)
	ws.draw.FirstThatFits(row, Style{Face: scene.Medium, Size: 14, Ink: ws.draw.Muted}, heading)
	return free
}
