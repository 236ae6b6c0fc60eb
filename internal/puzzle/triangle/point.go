// Package triangle is the geometry of the map, on which every position of three pegs is a dot and every move a line.
//
// The largest disk is on one of three pegs, so the map is three smaller maps, each of the other disks, joined at their
// corners by that disk's moves. That is Sierpiński's triangle. A position's dot has whole coordinates (point.go), and a
// Camera shows some of them (camera.go). Coordinates are subtracted as whole numbers before they become floats, so the
// picture is exact at any depth. mesh.go lists the lines in view, down to those too small to see. Nothing here draws.
package triangle

import "hanoi/internal/puzzle"

// Point is a dot. For each corner of the map, A at the top, B on the left and C on the right,
// it says how many moves' lengths the dot lies from the opposite side.
type Point [3]uint64

// corners says towards which corner of a triangle each peg lies.
type corners [3]puzzle.Peg

func outermost() corners { return corners{puzzle.A, puzzle.B, puzzle.C} }

// within returns the corners of the smaller triangle in which the largest disk is on a peg. The other two
// change places: before that disk can leave for one of them, the smaller ones must all be on the other.
func (c corners) within(peg puzzle.Peg) corners {
	next := (peg + 1) % 3
	last := (peg + 2) % 3
	c[next], c[last] = c[last], c[next]
	return c
}

// Triangle is the part of the map in which only the smallest disks move.
type Triangle struct {
	Disks   int // how many of them
	base    Point
	corners corners
	larger  puzzle.Position // the other disks are where this has them
}

// Whole returns the map of so many disks.
func Whole(disks int) Triangle {
	return Triangle{Disks: disks, corners: outermost(), larger: puzzle.Tower(disks, puzzle.A)}
}

// Part returns the third of a triangle in which its largest disk is on a peg.
func (t Triangle) Part(peg puzzle.Peg) Triangle {
	t.base[t.corners[peg]] += 1 << (t.Disks - 1)
	t.corners = t.corners.within(peg)
	t.larger = puzzle.Restack(t.larger, t.Disks, peg)
	t.Disks--
	return t
}

// Corner returns the dot at which all of a triangle's own disks are on a peg.
func (t Triangle) Corner(peg puzzle.Peg) Point {
	t.base[t.corners[peg]] += puzzle.TowerMoves(t.Disks)
	return t.base
}

// Around returns the triangle in which a position stays while only so many of the smallest disks move.
func Around(p puzzle.Position, disks int) Triangle {
	// This is Part, taken for each larger disk. A way asks for thousands of dots, so it is written out.
	var base Point
	towardsA, towardsB, towardsC := puzzle.A, puzzle.B, puzzle.C
	for disk := p.Disks(); disk > disks; disk-- {
		side := uint64(1) << (disk - 1)
		switch p.PegOf(disk) {
		case puzzle.A:
			base[towardsA] += side
			towardsB, towardsC = towardsC, towardsB
		case puzzle.B:
			base[towardsB] += side
			towardsA, towardsC = towardsC, towardsA
		default:
			base[towardsC] += side
			towardsA, towardsB = towardsB, towardsA
		}
	}
	return Triangle{Disks: min(disks, p.Disks()), base: base, corners: corners{towardsA, towardsB, towardsC}, larger: p}
}

// PointOf returns a position's dot.
func PointOf(p puzzle.Position) Point { return Around(p, 0).base }

// StraightMoves returns the number of moves' lengths between two dots, if they lie on a line that is parallel to a side.
func StraightMoves(p, q Point) (moves uint64, isStraight bool) {
	for corner := range p {
		moves = max(moves, max(p[corner], q[corner])-min(p[corner], q[corner]))
		isStraight = isStraight || p[corner] == q[corner]
	}
	return moves, isStraight
}
