package stage

import (
	"slices"

	"hanoi/internal/gui/ui"
)

// ZoomsAt reports whether the picture at a pixel has a zoom of its own, which two fingers there should work in place of the browser's.
func (s *Stage) ZoomsAt(pixel ui.Point) bool {
	at := ui.Point{X: pixel.X / s.scale(), Y: pixel.Y / s.scale()}
	return slices.ContainsFunc(s.Controls(), func(c ui.Control) bool { return c.Role == ui.Surface && c.Wheel != nil && c.Rect.Has(at) })
}
