package mapview

import (
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/puzzle"
	"hanoi/internal/puzzle/triangle"
)

// drawPreview rings a dot, and draws its position on a card. Buttons stand under the position, or beside it if the map is low.
func (v *View) drawPreview(f views.Frame, position puzzle.Position, offers []ui.Button) {
	const boardWidth, boardHeight, margin, gap = 126, 76, 8, 4
	dot, isInView := v.camera.Find(triangle.PointOf(position))
	if !isInView {
		return
	}
	ring := v.dotSize() + 14
	f.Outline(ui.Around(v.point(dot), ring, ring).Within(f.Window()), ring/2, f.Ink)

	buttonWidth := 0.0
	buttonHeight := f.Target(34)
	for _, offer := range offers {
		buttonWidth = max(buttonWidth, f.Widgets.ButtonWidth(offer))
	}
	buttonsHeight := float64(len(offers)) * (buttonHeight + gap)
	width := max(boardWidth, buttonWidth)
	height := boardHeight + buttonsHeight
	isLow := height+2*margin > v.area.H
	if isLow {
		width = min(boardWidth+buttonWidth, v.area.W-2*margin)
		height = max(boardHeight, buttonsHeight-gap)
	}
	card := v.beside(v.point(dot), width+2*margin, height+2*margin)
	if len(offers) == 0 { // nothing is to be pressed, so it keeps to an empty corner
		card.X, card.Y = v.area.X, v.area.Y
		if card.Inset(-ring, -ring).Has(v.point(dot)) {
			card.X = v.area.Right() - card.W
		}
	}

	f.Box(card, 10, f.Page)
	f.Outline(card, 10, f.Strong)
	if len(offers) > 0 {
		f.Widgets.Add(ui.Control{Role: ui.Passage, Rect: card}) // so that a press beside a button chooses no dot under it
	}
	free := card.Inset(margin, margin)
	if isLow {
		views.DrawPosition(f, free.CutLeft(max(free.W-buttonWidth, 64), gap), position)
	} else {
		views.DrawPosition(f, free.CutTop(boardHeight, gap), position)
	}
	for _, offer := range offers {
		f.Widgets.Button(free.CutTop(buttonHeight, gap), offer)
	}
}

// beside returns a place on the map for a card, clear of a dot if there is room.
func (v *View) beside(dot ui.Point, width, height float64) ui.Rect {
	const clearance = 24
	card := ui.Around(dot, width, height)
	switch {
	case dot.Y-clearance-height >= v.area.Y:
		card.Y = dot.Y - clearance - height
	case dot.Y+clearance+height <= v.area.Bottom():
		card.Y = dot.Y + clearance
	case dot.X > v.area.Centre().X:
		card.X = dot.X - clearance - width
	default:
		card.X = dot.X + clearance
	}
	return card.Within(v.area)
}
