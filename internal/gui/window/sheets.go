package window

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// leastSheet is the side of a sheet, unless a picture needs more. One holds a whole frame at the default size.
const leastSheet = 512

// sheets packs pictures in rows on a few textures, which are used again after a
// reset. The engine's own atlas keeps memory for each image that it has freed.
type sheets struct {
	all       []*ebiten.Image
	current   int
	next      image.Point
	rowHeight int
}

// cutting is where a picture lies on a sheet.
type cutting struct {
	sheet  *ebiten.Image
	corner image.Point
}

func (s *sheets) upload(picture *image.RGBA) cutting {
	size := picture.Rect.Size()
	for {
		if s.current == len(s.all) {
			side := max(leastSheet, 2*size.X, 2*size.Y)
			s.all = append(s.all, ebiten.NewImageWithOptions(image.Rect(0, 0, side, side), &ebiten.NewImageOptions{Unmanaged: true}))
		}
		room := s.all[s.current].Bounds()
		if s.next.X+size.X > room.Dx() {
			s.next = image.Pt(0, s.next.Y+s.rowHeight)
			s.rowHeight = 0
		}
		if picture.Rect.Add(s.next).In(room) {
			break
		}
		*s = sheets{all: s.all, current: s.current + 1}
	}
	c := cutting{s.all[s.current], s.next}
	c.sheet.SubImage(picture.Rect.Add(c.corner)).(*ebiten.Image).WritePixels(picture.Pix)
	s.next.X += size.X
	s.rowHeight = max(s.rowHeight, size.Y)
	return c
}

func (s *sheets) reset() { *s = sheets{all: s.all} }
