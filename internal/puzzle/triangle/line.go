package triangle

import "math"

// Line is a straight line in the picture.
type Line struct{ From, To Place }

// Length returns its length.
func (l Line) Length() float64 { return math.Hypot(l.To.X-l.From.X, l.To.Y-l.From.Y) }

// At returns the place that lies a share of the way along it.
func (l Line) At(share float64) Place {
	return Place{l.From.X + (l.To.X-l.From.X)*share, l.From.Y + (l.To.Y-l.From.Y)*share}
}

// EndsAt reports whether it ends at a place, to within rounding.
func (l Line) EndsAt(at Place) bool { return Line{l.To, at}.Length() < 0.001 }

// LeadsInto reports whether another line goes straight on from its end.
func (l Line) LeadsInto(next Line) bool {
	return l.EndsAt(next.From) && Line{l.From, next.To}.Length() > l.Length()+next.Length()-0.001
}

// Join returns the part in view of the line between two dots, if there is any.
func (c Camera) Join(p, q Point) (Line, bool) {
	from := c.offsetOf(p)
	to := c.offsetOf(q)

	// A side of a large triangle may end so far away that floats would lose its place. One
	// coordinate is the same all along it, and so is exact: the line is shortened by another.
	reach := 4 * (c.size.X + c.size.Y)
	for same := range p {
		if p[same] != q[same] {
			continue
		}
		next := (same + 1) % 3
		last := (same + 2) % 3
		for _, end := range []*offset{&from, &to} {
			end[next] = max(-reach, min(end[next], reach))
			end[last] = -end[same] - end[next]
		}
		break
	}
	return c.clipped(Line{c.placeOf(from), c.placeOf(to)})
}

func (c Camera) clipped(l Line) (Line, bool) {
	first, last := 0.0, 1.0
	for _, axis := range [][3]float64{{l.From.X, l.To.X, c.size.X}, {l.From.Y, l.To.Y, c.size.Y}} {
		from := axis[0]
		change := axis[1] - axis[0]
		size := axis[2]
		if change == 0 {
			if from < 0 || from > size {
				return Line{}, false
			}
			continue
		}
		enters := -from / change
		leaves := (size - from) / change
		first = max(first, min(enters, leaves))
		last = min(last, max(enters, leaves))
	}
	clipped := Line{l.At(first), l.At(last)}
	return clipped, first < last && clipped.Length() > 0
}
