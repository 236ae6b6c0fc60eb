package ui

import "math"

// Point is a place in the layout's units, with Y growing downwards.
type Point struct{ X, Y float64 }

// Distance returns how far apart two points are.
func Distance(p, q Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// Rect is a rectangle in the layout's units.
type Rect struct{ X, Y, W, H float64 }

// At returns the rectangle with a top left corner and a size.
func At(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Around returns the rectangle with a centre and a size.
func Around(centre Point, w, h float64) Rect { return Rect{centre.X - w/2, centre.Y - h/2, w, h} }

// Right returns the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the lower edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre returns the middle.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Has reports whether a point is inside r.
func (r Rect) Has(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Inset returns r less a margin on each side.
func (r Rect) Inset(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Within returns r, moved as little as it takes to lie inside bounds.
func (r Rect) Within(bounds Rect) Rect {
	r.X = Clamp(r.X, bounds.X, bounds.Right()-r.W)
	r.Y = Clamp(r.Y, bounds.Y, bounds.Bottom()-r.H)
	return r
}

// CutLeft takes a strip off r's left side, drops a gap after it, and returns the strip.
func (r *Rect) CutLeft(w, gap float64) Rect {
	strip := Rect{r.X, r.Y, w, r.H}
	r.X = r.X + w + gap
	r.W = r.W - w - gap
	return strip
}

// CutRight is CutLeft for the right side.
func (r *Rect) CutRight(w, gap float64) Rect {
	strip := Rect{r.Right() - w, r.Y, w, r.H}
	r.W -= w + gap
	return strip
}

// CutTop is CutLeft for the top.
func (r *Rect) CutTop(h, gap float64) Rect {
	strip := Rect{r.X, r.Y, r.W, h}
	r.Y = r.Y + h + gap
	r.H = r.H - h - gap
	return strip
}

// CutBottom is CutLeft for the bottom.
func (r *Rect) CutBottom(h, gap float64) Rect {
	strip := Rect{r.X, r.Bottom() - h, r.W, h}
	r.H -= h + gap
	return strip
}

// Clamp returns v, or the bound that it is past. The low one wins.
func Clamp[N int | float64](v, low, high N) N { return max(low, min(v, high)) }
