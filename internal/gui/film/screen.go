package film

import (
	"image"
	"image/color"
)

// screen remembers the last picture, so that a frame can hold only what changed.
type screen struct{ shown *image.RGBA }

// streak is a row of changed pixels that share a colour.
type streak struct {
	image.Rectangle
	colour color.RGBA
}

// update returns the frame that turns the last picture into this one, which
// differs only within the areas. It returns nil if nothing changed.
func (s *screen) update(picture *image.RGBA, areas []image.Rectangle) *image.Paletted {
	if s.shown == nil {
		s.shown = image.NewRGBA(picture.Rect)
	}
	var streaks []streak
	for _, area := range areas {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			streaks = s.updateRow(streaks, picture, area.Min.X, area.Max.X, y)
		}
	}
	if len(streaks) == 0 {
		return nil
	}
	var bounds image.Rectangle
	for _, st := range streaks {
		bounds = bounds.Union(st.Rectangle)
	}
	palette, indexOf := choosePalette(streaks)
	frame := image.NewPaletted(bounds, palette)
	for _, st := range streaks {
		row := frame.Pix[frame.PixOffset(st.Min.X, st.Min.Y):][:st.Dx()]
		index := indexOf[st.colour]
		for x := range row {
			row[x] = index
		}
	}
	return frame
}

func (s *screen) updateRow(streaks []streak, picture *image.RGBA, left, right, y int) []streak {
	for x := left; x < right; x++ {
		colour := picture.RGBAAt(x, y)
		if colour == s.shown.RGBAAt(x, y) {
			continue
		}
		start := x
		for x+1 < right && picture.RGBAAt(x+1, y) == colour && s.shown.RGBAAt(x+1, y) != colour {
			x++
		}
		streaks = append(streaks, streak{image.Rect(start, y, x+1, y+1), colour})
	}
	from := picture.PixOffset(left, y)
	to := picture.PixOffset(right, y)
	copy(s.shown.Pix[from:to], picture.Pix[from:to])
	return streaks
}
