package ui

import (
	"math"
	"slices"
)

// ButtonGap is the space between buttons that stand together.
const ButtonGap = 6

// leastWidth is that of a button whose label has shrunk as far as it goes.
func (ws *Widgets) leastWidth(b Button) float64 {
	if b.IconOnly {
		return FingerSize
	}
	return max(math.Ceil(ws.draw.Width(b.Label, Style{Face: labelStyle().Face}))+b.iconsWidth()+12, FingerSize)
}

// Crowded reports whether some buttons cannot stand side by side in a width, however their labels shrink.
func (ws *Widgets) Crowded(buttons []Button, w float64) bool {
	for _, b := range buttons {
		w -= ws.leastWidth(b) + ButtonGap
	}
	return w < -ButtonGap
}

// ButtonRows deals buttons evenly into as few rows of a width as hold them.
func (ws *Widgets) ButtonRows(buttons []Button, w float64) (rows [][]Button) {
	for count := 1; count <= len(buttons); count++ {
		rows = slices.Collect(slices.Chunk(buttons, (len(buttons)+count-1)/count))
		if !slices.ContainsFunc(rows, func(row []Button) bool { return ws.Crowded(row, w) }) {
			break
		}
	}
	return rows
}

// Share divides a row among buttons: equally, unless a label would then shrink while others have room to spare.
func (ws *Widgets) Share(row Rect, buttons []Button) (places []Rect) {
	count := float64(len(buttons))
	room := row.W - (count-1)*ButtonGap
	var least, wanted, widest float64
	for _, b := range buttons {
		least = least + ws.leastWidth(b)
		wanted = wanted + ws.ButtonWidth(b)
		widest = max(widest, ws.ButtonWidth(b))
	}
	for _, b := range buttons {
		w := room / count
		switch {
		case widest <= w+0.01:
		case wanted <= room:
			w = ws.ButtonWidth(b) + (room-wanted)/count
		case least <= room:
			w = ws.leastWidth(b) + (ws.ButtonWidth(b)-ws.leastWidth(b))*(room-least)/(wanted-least)
		}
		places = append(places, row.CutLeft(w, ButtonGap))
	}
	return places
}

// Buttons draws some from the left of a row, each as wide as its label needs or the row allows.
func (ws *Widgets) Buttons(row Rect, buttons []Button) {
	wanted := -float64(ButtonGap)
	for _, b := range buttons {
		wanted += ws.ButtonWidth(b) + ButtonGap
	}
	row.W = min(row.W, wanted)
	for i, r := range ws.Share(row, buttons) {
		ws.Button(r, buttons[i])
	}
}
