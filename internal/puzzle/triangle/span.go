package triangle

import (
	"sort"

	"hanoi/internal/puzzle"
)

// Span returns the part in view of a level line across a triangle, at a height of the picture, if there is any.
func (c Camera) Span(t Triangle, y float64) (left, right float64, isInView bool) {
	least := c.offsetOf(t.base)
	atLeftEdge := c.offsetAt(Place{0, y})
	// Going right, the coordinate of corner B falls and that of C grows, each as fast as X.
	left = max(least[puzzle.C]-atLeftEdge[puzzle.C], 0)
	right = min(atLeftEdge[puzzle.B]-least[puzzle.B], c.size.X)
	return left, right, atLeftEdge[puzzle.A] >= least[puzzle.A] && left < right
}

// Unseen returns the number of disks of the largest triangle around a position that is out of view, or 0.
func (c Camera) Unseen(p puzzle.Position) int {
	smallestSeen := sort.Search(c.disks+1, func(disks int) bool { return c.Sees(Around(p, disks)) })
	return max(smallestSeen-1, 0)
}
