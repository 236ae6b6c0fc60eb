package triangle

import (
	"math"
	"math/big"

	"hanoi/internal/puzzle"
)

// Place is a point of the picture, from its top left corner.
type Place struct{ X, Y float64 }

// rowHeight is the height of a triangle whose sides are 1.
const rowHeight = 0.8660254037844386

// longestMove is how long the deepest zoom draws one move.
const longestMove = 72

// Camera is a view of the map. Cameras can be compared with ==.
type Camera struct {
	disks  int
	size   Place
	widest float64 // the scale at which the whole map fits
	scale  float64 // the length of one move
	// A dot in view, and where it is. Every other place is measured from there.
	anchor   Point
	anchorAt Place
}

// Fit returns a camera that shows a whole map in a picture of some size, with a margin all round.
func Fit(disks int, size, margin Place) Camera {
	side := max(min(size.X-2*margin.X, (size.Y-2*margin.Y)/rowHeight), 1)
	scale := side / float64(puzzle.TowerMoves(disks))
	top := Place{size.X / 2, (size.Y - side*rowHeight) / 2}
	return Camera{disks: disks, size: size, widest: scale, scale: scale, anchor: Whole(disks).Corner(puzzle.A), anchorAt: top}
}

// Disks returns the number of disks of its map.
func (c Camera) Disks() int { return c.disks }

// Scale returns the length of one move.
func (c Camera) Scale() float64 { return c.scale }

// IsWhole reports whether the camera is zoomed all the way out.
func (c Camera) IsWhole() bool { return c.scale <= c.widest*1.001 }

// IsDeepest reports whether it is zoomed all the way in.
func (c Camera) IsDeepest() bool { return c.scale >= longestMove }

// DisksWithin returns the number of disks whose triangle is at most so wide.
func (c Camera) DisksWithin(width float64) int {
	return max(0, min(int(math.Floor(math.Log2(width/c.scale+1))), c.disks))
}

// Zoomed returns the camera with everything some times larger, about a place.
func (c Camera) Zoomed(factor float64, about Place) Camera {
	c = c.anchoredNear(about)
	scale := max(min(c.scale*factor, longestMove), c.widest)
	factor = scale / c.scale
	c.scale = scale
	c.anchorAt = Place{about.X + (c.anchorAt.X-about.X)*factor, about.Y + (c.anchorAt.Y-about.Y)*factor}
	return c.keptInView()
}

// ZoomedOn is Zoomed about a dot, which stays exactly where it is.
func (c Camera) ZoomedOn(factor float64, p Point) Camera {
	if _, isInView := c.Find(p); !isInView {
		c = c.Centred(p)
	}
	c.anchorAt = c.place(p)
	c.anchor = p
	c.scale = max(min(c.scale*factor, longestMove), c.widest)
	return c
}

// Panned returns the camera with everything shifted.
func (c Camera) Panned(by Place) Camera {
	c.anchorAt = Place{c.anchorAt.X + by.X, c.anchorAt.Y + by.Y}
	return c.anchoredNear(c.middle()).keptInView()
}

// Centred returns the camera with a dot in the middle.
func (c Camera) Centred(p Point) Camera {
	c.anchor = p
	c.anchorAt = c.middle()
	return c
}

// Like returns the camera zoomed as another is, on the same middle, as after a resize.
func (c Camera) Like(other Camera) Camera {
	if other.IsWhole() || other.disks != c.disks || other.scale <= c.widest {
		return c
	}
	c.scale = other.scale
	return c.Centred(other.anchoredNear(other.middle()).anchor)
}

func (c Camera) middle() Place { return Place{c.size.X / 2, c.size.Y / 2} }

func (c Camera) anchoredNear(at Place) Camera {
	nearest := PointOf(c.Nearest(at))
	c.anchorAt = c.place(nearest)
	c.anchor = nearest
	return c
}

// keptInView holds the anchor in the picture, so that nobody gets lost in one of the map's holes.
func (c Camera) keptInView() Camera {
	c.anchorAt.X = max(0.1*c.size.X, min(c.anchorAt.X, 0.9*c.size.X))
	c.anchorAt.Y = max(0.1*c.size.Y, min(c.anchorAt.Y, 0.9*c.size.Y))
	return c
}

// offset is a dot's coordinates less the anchor's, as lengths in the picture. The three add up to 0.
type offset [3]float64

func (c Camera) offsetOf(p Point) (o offset) {
	for corner := range p {
		if p[corner] >= c.anchor[corner] {
			o[corner] = float64(p[corner]-c.anchor[corner]) * c.scale
		} else {
			o[corner] = -float64(c.anchor[corner]-p[corner]) * c.scale
		}
	}
	return o
}

func (c Camera) placeOf(o offset) Place {
	return Place{c.anchorAt.X + (o[puzzle.C]-o[puzzle.B])/2, c.anchorAt.Y - o[puzzle.A]*rowHeight}
}

func (c Camera) offsetAt(at Place) offset {
	down := (at.Y - c.anchorAt.Y) / rowHeight
	right := at.X - c.anchorAt.X
	return offset{-down, down/2 - right, down/2 + right}
}

func (c Camera) place(p Point) Place { return c.placeOf(c.offsetOf(p)) }

// Find returns where a dot is, and whether that is in the picture.
func (c Camera) Find(p Point) (Place, bool) {
	at := c.place(p)
	return at, at.X >= 0 && at.X <= c.size.X && at.Y >= 0 && at.Y <= c.size.Y
}

// Nearest returns the position whose dot is nearest to a place.
func (c Camera) Nearest(at Place) puzzle.Position {
	const fraction = 4 // bits, of a move's length
	var target [3]*big.Int
	for corner, length := range c.offsetAt(at) {
		target[corner], _ = big.NewFloat(length / c.scale * (1 << fraction)).Int(nil)
		target[corner].Add(target[corner], new(big.Int).Lsh(new(big.Int).SetUint64(c.anchor[corner]), fraction))
	}

	// Of a triangle's three parts, the nearest is the one towards whose corner the place lies furthest.
	t := Whole(c.disks)
	for t.Disks > 0 {
		best := puzzle.A
		for _, peg := range []puzzle.Peg{puzzle.B, puzzle.C} {
			if target[t.corners[peg]].Cmp(target[t.corners[best]]) > 0 {
				best = peg
			}
		}
		towards := target[t.corners[best]]
		towards.Sub(towards, new(big.Int).Lsh(big.NewInt(1), uint(t.Disks-1+fraction)))
		t = t.Part(best)
	}
	return t.larger
}

// Sees reports whether any of a triangle may be in the picture.
func (c Camera) Sees(t Triangle) bool {
	far := t.base
	for corner := range far {
		far[corner] += puzzle.TowerMoves(t.Disks)
	}
	least := c.offsetOf(t.base)
	most := c.offsetOf(far)
	topLeft := c.offsetAt(Place{})
	topRight := c.offsetAt(Place{c.size.X, 0})
	bottomLeft := c.offsetAt(Place{0, c.size.Y})
	bottomRight := c.offsetAt(c.size)
	return least[0] <= topLeft[0] && most[0] >= bottomLeft[0] &&
		least[1] <= bottomLeft[1] && most[1] >= topRight[1] &&
		least[2] <= bottomRight[2] && most[2] >= topLeft[2]
}
