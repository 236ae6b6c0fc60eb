// Package film paints scenes on the CPU, with no display, and writes them as
// pictures and films.
package film

import (
	"image"

	"hanoi/internal/gui/scene"
)

// Painter paints a run of scenes onto one picture.
type Painter struct {
	atlas   *scene.Atlas[*image.RGBA]
	picture *image.RGBA
	shown   scene.Scene
}

// NewPainter returns a painter that has painted nothing yet.
func NewPainter() *Painter {
	return &Painter{atlas: scene.NewAtlas(func(baked *image.RGBA) *image.RGBA { return baked }, func() {})}
}

// Paint returns the scene's picture, which the next call paints over, and the
// areas in which it may differ from the last.
func (p *Painter) Paint(s scene.Scene) (*image.RGBA, []image.Rectangle) {
	if p.picture == nil || s.Size != p.shown.Size {
		p.picture = image.NewRGBA(image.Rectangle{Max: s.Size})
	}
	changed := scene.Changed(p.shown, s)
	for _, area := range changed {
		p.atlas.Paint(s, area, p.stamp)
	}
	p.shown = s
	return p.picture, changed
}

// stamp blends as the GPU does. image/draw cannot tint a coloured source.
func (p *Painter) stamp(s scene.Stamp[*image.RGBA]) {
	r, g, b, a := s.Tint.RGBA()
	tint := [4]uint32{r >> 8, g >> 8, b >> 8, a >> 8}
	stepX := 4 * min(s.Src.Dx()-1, 1)
	stepY := min(s.Src.Dy()-1, 1)
	for y := range s.Dst.Dy() {
		src := s.Image.Pix[s.Image.PixOffset(s.Src.Min.X, s.Src.Min.Y+y*stepY):]
		dst := p.picture.Pix[p.picture.PixOffset(s.Dst.Min.X, s.Dst.Min.Y+y):]
		for x := range s.Dst.Dx() {
			from := src[x*stepX:][:4]
			to := dst[4*x:][:4]
			shows := 255 - (uint32(from[3])*tint[3]+127)/255
			for c := range 4 {
				to[c] = uint8(min((uint32(from[c])*tint[c]+uint32(to[c])*shows+127)/255, 255))
			}
		}
	}
}
