package ui

import "slices"

// Focus is the stop that Enter and Space press. While there is none, they keep their other meanings.
type Focus struct {
	id       string // of its stop
	shown    bool   // keys have been used since the pointer was
	selected string // the stop that a view had selected, when last drawn
	dialog   bool   // one is open
	opener   string // where it was before the dialog
}

// ID returns the ID of the stop that has the focus, or "" if none has.
func (f *Focus) ID() string { return f.id }

// Drop leaves no stop with the focus.
func (f *Focus) Drop() { f.id, f.shown = "", false }

// release sends the focus back to a view's selection, if there is one.
func (f *Focus) release() { f.id, f.selected = "", "" }

// Reach puts the focus on a stop, if it is still there.
func (f *Focus) Reach(a *Access, id string) {
	if s := a.stop(id); s != nil {
		f.id = id
		f.shown = true
		if s.Select != nil {
			s.Select()
		}
	}
}

// Press does what a stop does, if it is still there.
func (f *Focus) Press(a *Access, id string) {
	if s := a.stop(id); s != nil && s.Do != nil {
		f.Reach(a, id)
		if s.Answer {
			f.release()
		}
		s.Do()
	}
}

// Key goes round the controls with Tab, and presses a button. It reports whether it took the key.
func (f *Focus) Key(a *Access, key Key) bool {
	f.shown = true
	s := a.stop(f.id)
	onButton := s != nil && (s.Role == PushButton || s.Role == MenuItem)
	switch {
	case key == Tab || key == ShiftTab:
		return f.step(a, key == ShiftTab, func(s Stop) bool { return s.Role != Passage && !s.Untabbed })
	case (key == Enter || key == Space) && onButton:
		f.Press(a, f.id)
		return true
	case key == Escape && !f.dialog:
		f.release() // and it goes on to mean what it always does
	}
	return false
}

// Arrow goes round the answers, and reports whether it took the key.
func (f *Focus) Arrow(a *Access, key Key) bool {
	back := key == Left || key == Up
	return (back || key == Right || key == Down) && f.step(a, back, func(s Stop) bool { return s.Answer })
}

func (f *Focus) step(a *Access, back bool, suits func(Stop) bool) bool {
	stops := slices.Clone(a.Stops)
	if back {
		slices.Reverse(stops)
	}
	next := slices.IndexFunc(stops, func(s Stop) bool { return s.ID == f.id }) + 1
	for _, s := range slices.Concat(stops[next:], stops[:next]) {
		if suits(s) && (s.Do != nil || s.Select != nil) {
			f.Reach(a, s.ID)
			return true
		}
	}
	return false
}

// Settle puts a finished frame's stops in order, and finds the focus its place among them.
func (f *Focus) Settle(a *Access) {
	a.sortRows()
	switch dialog := a.Dialog != ""; {
	case dialog && !f.dialog:
		f.dialog = true
		f.opener = f.id
		f.id = ""
	case !dialog && f.dialog:
		f.dialog = false
		f.id = f.opener
	}
	selected := ""
	if i := slices.IndexFunc(a.Stops, func(s Stop) bool { return s.Selected }); i >= 0 {
		selected = a.Stops[i].ID
	}
	gone := f.id != "" && a.stop(f.id) == nil
	selectionMoved := selected != f.selected && (selected != "" || f.id == f.selected)
	if gone || selectionMoved {
		f.id = selected
	}
	f.selected = selected
}

// sortRows puts the buttons of each row in order from the left, since some rows are drawn from the right.
func (a *Access) sortRows() {
	s := a.Stops
	belongsEarlier := func(i int) bool {
		return s[i].Role == PushButton && s[i].Rect.Y == s[i-1].Rect.Y && s[i].Rect.X < s[i-1].Rect.X
	}
	for next := range s {
		for i := next; i > 0 && belongsEarlier(i); i-- {
			s[i], s[i-1] = s[i-1], s[i]
		}
	}
}

// Draw rings the stop in two colours, of which one stands out on any ground.
func (f *Focus) Draw(c *Canvas) {
	if s := c.Access.stop(f.id); s != nil && f.shown && !s.Rect.Empty() {
		ring := s.Rect.Inset(-3, -3).Within(c.Window())
		c.Outline(ring, 12, c.Ink)
		c.Outline(ring.Inset(2, 2), 10, c.Card)
	}
}
