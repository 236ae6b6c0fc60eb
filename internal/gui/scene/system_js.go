package scene

import (
	"fmt"
	"image"
	"math"
	"slices"
	"syscall/js"

	"golang.org/x/image/math/fixed"
)

// systemFonts has the browser draw, since a page cannot read font files.
type systemFonts struct{ pen js.Value }

func (s *systemFonts) find(r rune) (source, bool) {
	document := js.Global().Get("document")
	if document.IsUndefined() {
		return nil, false
	}
	if s.pen.IsUndefined() {
		s.pen = document.Call("createElement", "canvas").Call("getContext", "2d", map[string]any{"willReadFrequently": true})
	}
	const never = '\U0010FFFE' // no font has it, so it shows how the browser draws a missing glyph
	return s, !slices.Equal(s.draw(r, 16, 0).Pix, s.draw(never, 16, 0).Pix)
}

// setFont also gives the page's language, since Chinese and Japanese write some characters differently.
func (s *systemFonts) setFont(size float64) {
	s.pen.Set("lang", js.Global().Get("document").Get("documentElement").Get("lang"))
	s.pen.Set("font", fmt.Sprintf("%gpx sans-serif", size))
}

func (s *systemFonts) advance(r rune) (ems float64, has bool) {
	s.setFont(100)
	return s.pen.Call("measureText", string(r)).Get("width").Float() / 100, true
}

func (s *systemFonts) draw(r rune, size float64, shift fixed.Int26_6) *image.RGBA {
	ems, _ := s.advance(r)
	picture := image.NewRGBA(image.Rect(-int(size), -int(math.Ceil(size)), int(ems*size)+3, int(size/4)+1))
	area := picture.Rect
	canvas := s.pen.Get("canvas")
	canvas.Set("width", area.Dx()) // which wipes it
	canvas.Set("height", area.Dy())
	s.setFont(size)
	s.pen.Call("fillText", string(r), float64(shift)/64-float64(area.Min.X), -area.Min.Y)
	js.CopyBytesToGo(picture.Pix, s.pen.Call("getImageData", 0, 0, area.Dx(), area.Dy()).Get("data"))
	for pixel := range slices.Chunk(picture.Pix, 4) {
		pixel[0], pixel[1], pixel[2] = pixel[3], pixel[3], pixel[3]
	}
	return picture
}
