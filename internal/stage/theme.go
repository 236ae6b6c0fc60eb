package stage

import (
	"image/color"
	"math"
)

type theme struct {
	page, card, raised, peg color.NRGBA
	ink, muted              color.NRGBA
	accent, onAccent        color.NRGBA
	lit, litInk             color.NRGBA // behind and of the line just run
	warn                    color.NRGBA
}

func darkTheme() theme {
	return theme{
		page: rgb(0x12141c), card: rgb(0x1c202b), raised: rgb(0x2a3040), peg: rgb(0x4c566e),
		ink: rgb(0xeef1f8), muted: rgb(0xa9b1c4),
		accent: rgb(0x4cc38a), onAccent: rgb(0x0c2118),
		lit: rgb(0x3b3520), litInk: rgb(0xffd166),
		warn: rgb(0xff9a8f),
	}
}

func lightTheme() theme {
	return theme{
		page: rgb(0xf0f2f7), card: rgb(0xffffff), raised: rgb(0xe2e7f1), peg: rgb(0xa9b2c5),
		ink: rgb(0x1b2030), muted: rgb(0x4f5973),
		accent: rgb(0x147048), onAccent: rgb(0xffffff),
		lit: rgb(0xffefc2), litInk: rgb(0x6e4700),
		warn: rgb(0xb3261e),
	}
}

func (s *Stage) isLight() bool {
	return s.settings.Theme == "light" || s.settings.Theme == "auto" && s.in.SystemLight
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

// blend returns the opaque colour that lies a part of the way from a to b.
func blend(a, b color.NRGBA, part float64) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + (float64(b)-float64(a))*part)) }
	return color.NRGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 255}
}

func faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(255 * opacity)
	return c
}

// inkOn returns black or white. The better of the two has a contrast of at least
// 4.58:1 with any colour.
func inkOn(ground color.NRGBA) color.NRGBA {
	linear := func(c uint8) float64 { return math.Pow((float64(c)/255+0.055)/1.055, 2.4) }
	if 0.2126*linear(ground.R)+0.7152*linear(ground.G)+0.0722*linear(ground.B) > 0.179 {
		return rgb(0x000000)
	}
	return rgb(0xffffff)
}
