package board

import (
	"math"

	"hanoi/internal/puzzle"
	"hanoi/internal/ui"
	"hanoi/sprite"
)

// shape is where the pegs stand, and how the sprites' space maps onto the board.
//
// A sprite keeps a tall sky for its flight, and is thin in a narrow column. So
// that the disks can fill the board, its heights are stretched up to the top of
// a full pile, and squeezed above that.
type shape struct {
	area        ui.Rect
	pegs, disks int
	scale       float64

	space            sprite.Board // its floor is at 0
	floor, tips      float64
	thickness        float64
	knee             float64 // in the sprites' space
	stretch, squeeze float64
	plank, roles     ui.Rect
}

const plankHeight, rolesHeight = 22, 24

func newShape(area ui.Rect, pegs, disks int, withRoles, forBlocks bool, scale float64) shape {
	s := shape{area: area, pegs: pegs, disks: disks, scale: scale}
	free := area.Inset(8, 0)
	// In a tall board the pegs stand nearer the middle.
	if free.CutBottom(8+max(free.H-0.9*free.W, 0)*0.45*min(1, 8/float64(disks)), 0); withRoles {
		s.roles = free.CutBottom(rolesHeight, 4)
	}
	s.plank = free.CutBottom(plankHeight, 0)
	s.floor = math.Round(s.plank.Y*scale) / scale
	column, n := max(free.W/float64(pegs), 1), float64(disks)
	s.space = sprite.Board{Left: free.X, Right: free.X + 3*column} // a fourth peg stands past its right edge

	forDisks := free.H - 22
	if forBlocks {
		forDisks *= 0.6 // a whole tower must fly
	}
	smallest, _ := sprite.New(1, max(disks, 4), s.space, puzzle.A).Size()
	thickest := min(column/4.4, max(0.72*smallest, column/6.5))
	if area.H > 1.1*area.W { // there is height to spare, and a finger wants it
		thickest = min(column/2.9, max(0.95*smallest, column/4.4))
	}
	s.thickness = max(min(forDisks/(n+1.75), thickest), 0.1)
	if pixels := s.thickness * scale; pixels >= 4 {
		s.thickness = math.Floor(pixels) / scale // whole pixels, or equal disks would look unequal
	}
	// These follow from how a sprite sizes itself, and how high it flies.
	own := min(s.thickness, column/6.5)
	height := own * (1.1*n + 1)
	clear := -height - own/2 - height/30
	apex := clear - height/7

	s.space.Tips, s.knee, s.stretch = -height, -(n-0.5)*own, s.thickness/own
	sky := max(free.H-n*s.thickness, 1)
	s.squeeze = min(sky/(s.knee-apex), s.stretch*max(1, 5/(n+1)))
	s.tips = s.onBoard(sprite.Point{Y: clear}).Y + s.thickness/2 + 3
	return s
}

func (s *shape) onBoard(p sprite.Point) ui.Point {
	return ui.Point{X: p.X, Y: s.floor + max(p.Y, s.knee)*s.stretch + min(p.Y-s.knee, 0)*s.squeeze}
}

func (s *shape) inSpace(p ui.Point) sprite.Point {
	y, knee := p.Y-s.floor, s.knee*s.stretch
	return sprite.Point{X: p.X, Y: max(y, knee)/s.stretch + min(y-knee, 0)/s.squeeze}
}

// sprite returns a disk that stands on a peg, with some under it.
func (s *shape) sprite(disk int, peg puzzle.Peg, level int) *sprite.Disk {
	d := sprite.New(disk, s.disks, s.space, peg)
	d.GoTo(peg, level)
	return d
}

func (s *shape) rect(d *sprite.Disk) ui.Rect {
	w, _ := d.Size()
	return ui.Around(s.onBoard(d.Centre()), w, s.thickness)
}

// column returns the part of the board that belongs to a peg.
func (s *shape) column(peg puzzle.Peg) ui.Rect {
	w := (s.space.Right - s.space.Left) / 3
	return ui.At(s.space.PegX(peg)-w/2, s.area.Y, w, s.area.H)
}

// pegAt returns the nearest peg, and whether the point is near enough to mean it.
func (s *shape) pegAt(p ui.Point) (puzzle.Peg, bool) {
	const beside, below = 20, 110
	peg := ui.Clamp((p.X-s.space.Left)/s.column(puzzle.A).W, 0, float64(s.pegs-1))
	return puzzle.Peg(peg), p.X > s.area.X-beside && p.X < s.area.Right()+beside && p.Y > 0 && p.Y < s.area.Bottom()+below
}
