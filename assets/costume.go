// Package assets holds the one costume that every disk wears.
package assets

import (
	"image"
	"image/color"
	"math"
)

// Costume draws the disk costume in a colour, height pixels tall: a rounded bar
// with a shaded underside and a streak of light. Like a vector costume in Scratch
// it is sharp at any size. The picture has an odd width; to make a disk, stretch
// its middle column only, and the ends stay round.
func Costume(height int, colour color.Color) *image.RGBA {
	height = max(height, 1)
	h := float64(height)
	end := int(math.Ceil(0.6 * h))
	costume := image.NewRGBA(image.Rect(0, 0, 2*end+1, height))
	tint := color.NRGBAModel.Convert(colour).(color.NRGBA)
	for y := range height {
		for x := range end + 1 {
			px := float64(x) + 0.5
			py := float64(y) + 0.5
			body := barEnd(px, py, 0, 0, h, 0.44*h)
			shade := 0.8 + 0.2*barEnd(px, py, 0, -0.12*h, 0.88*h, 0.44*h)
			light := 0.5 * barEnd(px, py, 0.4*h, 0.1*h, 0.18*h, 0.04*h)
			channel := func(c uint8) uint8 { return uint8(float64(c)*shade*(1-light) + 255*light) }
			pixel := color.NRGBA{channel(tint.R), channel(tint.G), channel(tint.B), uint8(float64(tint.A) * body)}
			costume.Set(x, y, pixel)
			costume.Set(2*end-x, y, pixel)
		}
	}
	return costume
}

// barEnd returns how much of the pixel at x, y is covered by a bar that has
// rounded corners on the left and no end on the right.
func barEnd(x, y, left, top, bottom, radius float64) float64 {
	dx := max(left+radius-x, 0)
	dy := max(top+radius-y, y-bottom+radius, 0)
	if dx == 0 {
		return max(0, min(y+0.5, bottom)-max(y-0.5, top))
	}
	return max(0, min(radius+0.5-math.Hypot(dx, dy), bottom-top, 1))
}
