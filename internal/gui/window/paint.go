package window

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hanoi/internal/gui/scene"
)

// painter keeps the screen up to date by repainting only what changed.
type painter struct {
	atlas  *scene.Atlas[cutting]
	screen *ebiten.Image
	shown  scene.Scene

	// Stamps wait here to be drawn together, since an upload between two draws stalls the renderer.
	sheet    *ebiten.Image
	vertices []ebiten.Vertex
	indices  []uint32
}

func newPainter() painter {
	var textures sheets
	return painter{atlas: scene.NewAtlas(textures.upload, textures.reset)}
}

func (p *painter) paint(screen *ebiten.Image, s scene.Scene) {
	if screen != p.screen {
		p.screen = screen
		p.shown = scene.Scene{} // a new screen is blank
	}
	// The engine stops presenting frames that draw nothing, and a window that was
	// covered would then stay stale. So one pixel always counts as changed.
	for _, area := range append(scene.Changed(p.shown, s), image.Rect(0, 0, 1, 1)) {
		p.atlas.Paint(s, area, p.stamp)
		p.flush() // the next area may reset the sheets
	}
	p.shown = s
}

// stamp uses triangles, since DrawImage would need a sub-image for each source.
func (p *painter) stamp(s scene.Stamp[cutting]) {
	corner := func(srcX, srcY, dstX, dstY int) ebiten.Vertex {
		return ebiten.Vertex{
			SrcX: float32(srcX), SrcY: float32(srcY), DstX: float32(dstX), DstY: float32(dstY),
			ColorR: float32(s.Tint.R) / 255, ColorG: float32(s.Tint.G) / 255, ColorB: float32(s.Tint.B) / 255, ColorA: float32(s.Tint.A) / 255,
		}
	}
	src := s.Src.Add(s.Image.corner)
	dst := s.Dst
	if s.Image.sheet != p.sheet {
		p.flush()
		p.sheet = s.Image.sheet
	}
	n := uint32(len(p.vertices))
	p.indices = append(p.indices, n, n+1, n+2, n+1, n+2, n+3)
	p.vertices = append(p.vertices,
		corner(src.Min.X, src.Min.Y, dst.Min.X, dst.Min.Y), corner(src.Max.X, src.Min.Y, dst.Max.X, dst.Min.Y),
		corner(src.Min.X, src.Max.Y, dst.Min.X, dst.Max.Y), corner(src.Max.X, src.Max.Y, dst.Max.X, dst.Max.Y))
}

func (p *painter) flush() {
	if len(p.indices) > 0 {
		p.screen.DrawTriangles32(p.vertices, p.indices, p.sheet, nil)
	}
	p.vertices = p.vertices[:0]
	p.indices = p.indices[:0]
}
