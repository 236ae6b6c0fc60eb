package ui

import (
	"image/color"

	"hanoi/internal/gui/scene"
)

// Stroke draws a straight line of any slope.
func (d *Drawing) Stroke(from, to Point, width float64, colour color.NRGBA) {
	d.add(scene.NewStroke(from.X*d.Scale, from.Y*d.Scale, to.X*d.Scale, to.Y*d.Scale, max(width*d.Scale, 1), colour))
}

// Dot fills a circle.
func (d *Drawing) Dot(centre Point, diameter float64, colour color.NRGBA) {
	pixels := d.steady(Around(centre, diameter, diameter))
	d.add(scene.Item{Shape: scene.Box, Rect: pixels, Radius: pixels.Dx() / 2, Colour: colour})
}
