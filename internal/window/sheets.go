package window

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// sheetSize exceeds the largest baked picture, a disk's costume, in any window up to 16,000 pixels wide.
const sheetSize = 1024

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
	if s.next.X+size.X > sheetSize {
		s.next, s.rowHeight = image.Pt(0, s.next.Y+s.rowHeight), 0
	}
	if s.next.Y+size.Y > sheetSize {
		s.current, s.next, s.rowHeight = s.current+1, image.Point{}, 0
	}
	if s.current == len(s.all) {
		s.all = append(s.all, ebiten.NewImageWithOptions(image.Rect(0, 0, sheetSize, sheetSize), &ebiten.NewImageOptions{Unmanaged: true}))
	}
	c := cutting{s.all[s.current], s.next}
	c.sheet.SubImage(picture.Rect.Add(c.corner)).(*ebiten.Image).WritePixels(picture.Pix)
	s.next.X, s.rowHeight = s.next.X+size.X, max(s.rowHeight, size.Y)
	return c
}

func (s *sheets) reset() { *s = sheets{all: s.all} }
