package stage

import "hanoi/sprite"

// rect is a rectangle in the layout's units.
type rect struct{ x, y, w, h float64 }

func around(centre sprite.Point, w, h float64) rect {
	return rect{centre.X - w/2, centre.Y - h/2, w, h}
}

func (r rect) right() float64       { return r.x + r.w }
func (r rect) bottom() float64      { return r.y + r.h }
func (r rect) centre() sprite.Point { return sprite.Point{X: r.x + r.w/2, Y: r.y + r.h/2} }

func (r rect) has(p sprite.Point) bool {
	return p.X >= r.x && p.X < r.right() && p.Y >= r.y && p.Y < r.bottom()
}

func (r rect) inset(dx, dy float64) rect { return rect{r.x + dx, r.y + dy, r.w - 2*dx, r.h - 2*dy} }

// within returns r, moved as little as it takes to lie inside bounds.
func (r rect) within(bounds rect) rect {
	r.x, r.y = clamp(r.x, bounds.x, bounds.right()-r.w), clamp(r.y, bounds.y, bounds.bottom()-r.h)
	return r
}

// The cuts take a strip off one side of r, drop a gap after it, and return the strip.

func (r *rect) cutLeft(w, gap float64) rect {
	strip := rect{r.x, r.y, w, r.h}
	r.x, r.w = r.x+w+gap, r.w-w-gap
	return strip
}

func (r *rect) cutRight(w, gap float64) rect {
	strip := rect{r.right() - w, r.y, w, r.h}
	r.w -= w + gap
	return strip
}

func (r *rect) cutTop(h, gap float64) rect {
	strip := rect{r.x, r.y, r.w, h}
	r.y, r.h = r.y+h+gap, r.h-h-gap
	return strip
}

func (r *rect) cutBottom(h, gap float64) rect {
	strip := rect{r.x, r.bottom() - h, r.w, h}
	r.h -= h + gap
	return strip
}

func clamp[N int | float64](v, low, high N) N { return max(low, min(v, high)) }
