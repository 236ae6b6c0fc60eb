package board

import (
	"math"

	"hanoi/internal/gui/ui"
	"hanoi/internal/puzzle"
	"hanoi/sprite"
)

// shape is where the parts of the board are.
type shape struct {
	area         ui.Rect
	disks        int
	space        sprite.Board // where the sprites have put the pegs
	thickness    float64      // that they have taken
	plank, roles ui.Rect
}

const plankHeight, rolesHeight = 22, 24

// newShape lays out the plank and the labels, and leaves the rest of an area to the sprites.
func newShape(o Options, pegs, disks int, scale float64) shape {
	area := o.Area
	s := shape{area: area, disks: disks}
	free := area.Inset(8, 0)
	// In a tall board the pegs stand nearer the middle.
	raised := max(free.H-0.9*free.W, 0) * 0.45 * min(1, 8/float64(disks))
	free.CutBottom(8+raised, 0)
	switch {
	case o.Named:
		free.H += 6 // a name has a margin of its own
		s.roles = free.CutBottom(ui.FingerSize, 0)
	case o.Roles:
		s.roles = free.CutBottom(rolesHeight, 4)
	}
	s.plank = free.CutBottom(plankHeight, 0)

	floor := math.Round(s.plank.Y*scale) / scale
	room := sprite.Room{
		Left:   free.X,
		Right:  free.X + max(free.W, float64(pegs)),
		Top:    floor - free.H,
		Floor:  floor,
		Pegs:   pegs,
		Towers: o.Carry,
		Touch:  area.H > 1.1*area.W, // an upright phone
		Scale:  scale,
	}
	s.space = sprite.Fit(room, disks)
	_, s.thickness = s.sprite(1, puzzle.A, 0).Size()
	return s
}

// sprite returns a disk that stands on a peg, with some under it.
func (s *shape) sprite(disk int, peg puzzle.Peg, level int) *sprite.Disk {
	d := sprite.New(disk, s.disks, s.space, peg)
	d.GoTo(peg, level)
	return d
}

// rectOf returns where a sprite is drawn.
func rectOf(d *sprite.Disk) ui.Rect {
	width, height := d.Size()
	return ui.Around(ui.Point(d.Centre()), width, height)
}

// column returns the part of the board that belongs to a peg.
func (s *shape) column(peg puzzle.Peg) ui.Rect {
	width := s.space.ColumnWidth()
	return ui.At(s.space.PegX(peg)-width/2, s.area.Y, width, s.area.H)
}

// pegAt returns the nearest peg, and whether the point is near enough to mean it.
func (s *shape) pegAt(p ui.Point) (puzzle.Peg, bool) {
	const beside, below = 20, 110
	near := p.X > s.area.X-beside && p.X < s.area.Right()+beside && p.Y > 0 && p.Y < s.area.Bottom()+below
	return s.space.PegAt(sprite.Point(p)), near
}
