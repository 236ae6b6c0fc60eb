package sprite

import (
	"image/color"
	"math"
)

// colourOf spreads the disks from red to violet. Odd and even disks differ in
// lightness, so neighbours can be told apart without seeing hue.
func colourOf(index, count int) color.NRGBA {
	lightness := 0.72 + 0.1*float64(index%2)
	hue := 25 + 280*float64(index-1)/float64(max(count-1, 2))
	return oklch(lightness, 0.135, hue)
}

// oklch converts from Björn Ottosson's Oklab, in which equal lightness looks equal.
func oklch(lightness, chroma, hueDegrees float64) color.NRGBA {
	sin, cos := math.Sincos(hueDegrees * math.Pi / 180)
	a := chroma * cos
	b := chroma * sin
	cone := func(fromA, fromB float64) float64 { return math.Pow(lightness+fromA*a+fromB*b, 3) }
	l := cone(0.3963378, 0.2158038)
	m := cone(-0.1055613, -0.0638542)
	s := cone(-0.0894842, -1.2914855)
	channel := func(linear float64) uint8 {
		return uint8(math.Round(255 * math.Pow(max(0, min(linear, 1)), 1/2.2)))
	}
	return color.NRGBA{
		R: channel(4.0767417*l - 3.3077116*m + 0.2309699*s),
		G: channel(-1.2684380*l + 2.6097574*m - 0.3413194*s),
		B: channel(-0.0041961*l - 0.7034186*m + 1.7076147*s),
		A: 255,
	}
}
