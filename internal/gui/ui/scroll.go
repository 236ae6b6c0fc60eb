package ui

// Scroll is how many rows of a list lie above its view. Rows are shown whole or not at all.
type Scroll struct{ rows, most float64 }

// First returns the first row in view, given how many do not fit.
func (s *Scroll) First(overflow int) int {
	s.most = float64(max(overflow, 0))
	s.By(0)
	return int(s.rows + 0.5)
}

// Refitted reports whether another number of rows fails to fit than at the last First, as after a resize.
func (s *Scroll) Refitted(overflow int) bool { return float64(max(overflow, 0)) != s.most }

// By scrolls down some rows, as far as the list last went.
func (s *Scroll) By(rows float64) { s.rows = Clamp(s.rows+rows, 0, s.most) }

// To puts a row at the top of the view.
func (s *Scroll) To(row int) { s.rows = float64(row) }

// Reveal scrolls as little as it takes to show rows first to last in a view of so many.
func (s *Scroll) Reveal(first, last, shown int) {
	s.rows = min(max(s.rows, float64(last-shown+1)), float64(first))
}

// ScrollArea lets the wheel and a drag scroll the rows in r, and draws a thumb
// beside them. Call it after First, and before adding the rows' controls.
func (ws *Widgets) ScrollArea(r Rect, label string, s *Scroll, pitch float64) {
	if s.most == 0 {
		return
	}
	ws.Add(Control{
		Role: ScrollArea, Label: label, Rect: r,
		Drag:  func(last, at Point) { s.By((last.Y - at.Y) / pitch) },
		Wheel: func(notches float64, _ Point) { s.By(-notches) },
	})
	length := min(max(r.H*r.H/(r.H+s.most*pitch), 16), r.H)
	ws.draw.Box(Rect{r.Right() + 2, r.Y + (r.H-length)*s.rows/s.most, 4, length}, 2, ws.draw.Strong)
}
