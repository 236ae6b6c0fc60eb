package ui

import (
	"image/color"
	"math"
)

// Theme is the colours of everything but the disks.
type Theme struct {
	Page, Card, Raised, Strong color.NRGBA // grounds, each standing out from the last
	Ink, Muted                 color.NRGBA
	Accent, OnAccent           color.NRGBA
	Lit, LitInk                color.NRGBA // behind and of the line just run
	Warn                       color.NRGBA
}

// DarkTheme is light on dark.
func DarkTheme() Theme {
	return Theme{
		Page: RGB(0x12141c), Card: RGB(0x1c202b), Raised: RGB(0x2a3040), Strong: RGB(0x4c566e),
		Ink: RGB(0xeef1f8), Muted: RGB(0xa9b1c4),
		Accent: RGB(0x4cc38a), OnAccent: RGB(0x0c2118),
		Lit: RGB(0x3b3520), LitInk: RGB(0xffd166),
		Warn: RGB(0xff9a8f),
	}
}

// LightTheme is dark on light.
func LightTheme() Theme {
	return Theme{
		Page: RGB(0xf0f2f7), Card: RGB(0xffffff), Raised: RGB(0xe2e7f1), Strong: RGB(0xa9b2c5),
		Ink: RGB(0x1b2030), Muted: RGB(0x4f5973),
		Accent: RGB(0x147048), OnAccent: RGB(0xffffff),
		Lit: RGB(0xffefc2), LitInk: RGB(0x6e4700),
		Warn: RGB(0xb3261e),
	}
}

// Marker returns the colour of a chosen value, in either theme.
func Marker() color.NRGBA { return RGB(0xffd166) }

// RGB returns the colour 0xRRGGBB.
func RGB(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

// Blend returns the opaque colour that lies a part of the way from a to b.
func Blend(a, b color.NRGBA, part float64) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + (float64(b)-float64(a))*part)) }
	return color.NRGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 255}
}

// Faded returns a colour that lets its ground show through.
func Faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(255 * opacity)
	return c
}

// InkOn returns black or white. The better of the two has a contrast of at least
// 4.5:1 with any colour.
func InkOn(ground color.NRGBA) color.NRGBA {
	linear := func(c uint8) float64 { // a cubic that is within 0.002 of sRGB's curve
		x := float64(c) / 255
		return x * (0.0125 + x*(0.6822+x*0.3053))
	}
	if 0.2126*linear(ground.R)+0.7152*linear(ground.G)+0.0722*linear(ground.B) > 0.179 {
		return RGB(0x000000)
	}
	return RGB(0xffffff)
}
