package sprite

import (
	"math"
	"time"
)

// glide is a way in three parts: straight up to clearY, across in half an
// ellipse, and straight down. The ellipse leaves and arrives upright, so the way
// has no corner and the disk goes sideways only above the pegs.
type glide struct {
	from, to    Point
	clearY      float64
	bulge       float64 // how far the arc rises above clearY
	total, left time.Duration
}

func (g glide) at() Point {
	if g.left <= 0 {
		return g.to
	}
	t := 1 - float64(g.left)/float64(g.total)
	t = t * t * (3 - 2*t) // ease in and out
	if g.from.X == g.to.X {
		return Point{g.to.X, mix(g.from.Y, g.to.Y, t)}
	}
	arcStart := min(g.from.Y, g.clearY) // a dragged disk may already be higher
	rise := g.from.Y - arcStart
	drop := g.to.Y - g.clearY
	arc := 1.25 * math.Hypot(g.to.X-g.from.X, g.clearY-arcStart)
	switch travelled := t * (rise + arc + drop); {
	case travelled < rise:
		return Point{g.from.X, g.from.Y - travelled}
	case travelled < rise+arc:
		// Sweeping the ends faster keeps the speed nearly even along a flat ellipse.
		part := (travelled - rise) / arc
		sin, cos := math.Sincos(math.Pi * (part + 0.09*math.Sin(2*math.Pi*part)))
		across := (1 - cos) / 2
		return Point{mix(g.from.X, g.to.X, across), mix(arcStart, g.clearY, across) - g.bulge*sin}
	default:
		return Point{g.to.X, g.clearY + travelled - rise - arc}
	}
}

func mix(from, to, part float64) float64 { return from + (to-from)*part }
