package film

import (
	"image/png"
	"io"

	"hanoi/internal/gui/scene"
)

// WritePNG writes one scene in true colour.
func WritePNG(w io.Writer, s scene.Scene) error {
	picture, _ := NewPainter().Paint(s)
	return png.Encode(w, picture)
}
