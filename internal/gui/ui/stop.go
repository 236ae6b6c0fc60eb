package ui

import (
	"cmp"
	"slices"
)

// Stop is a place that the keyboard's focus and a screen reader can reach.
type Stop struct {
	Role        Role
	ID          string // its identity from frame to frame; by default its label
	Label       string
	Aside, Keys string          // what it does, and the keys that do the same
	Lines       func() []string // what it holds, made only if someone listens; for a button, a fuller label
	Rect        Rect            // empty while it is scrolled away

	Do     func() // nil while it is disabled
	Select func() // unless nil, brings its view's own selection here

	Selected      bool // the focus follows a view's selection whenever that moves
	Untabbed      bool // its view has keys of its own to reach it
	Answer        bool // the arrows reach it too, and it lets go of the focus once it is pressed
	Chosen, Opens bool // as for a Button
}

// AddStop puts a stop after the others.
func (c *Canvas) AddStop(s Stop) {
	for s.ID = cmp.Or(s.ID, s.Label); c.stop(s.ID) != nil; {
		s.ID += "'"
	}
	c.Stops = append(c.Stops, s)
}

// LastStop returns the stop of the button just drawn, to say more of it.
func (c *Canvas) LastStop() *Stop { return &c.Stops[len(c.Stops)-1] }

func (c *Canvas) stop(id string) *Stop {
	if i := slices.IndexFunc(c.Stops, func(s Stop) bool { return s.ID == id }); i >= 0 {
		return &c.Stops[i]
	}
	return nil
}

// Describe puts into words what is drawn in r, for a screen reader to read when asked.
func (c *Canvas) Describe(r Rect, label string, lines func() []string) {
	c.AddStop(Stop{Role: Passage, Label: label, Rect: r, Lines: lines})
}

// Announce has a screen reader say sentences unasked, if the last frame did not have them.
func (c *Canvas) Announce(sentences ...string) { c.News = append(c.News, sentences...) }

// Tell announces sentences, and keeps them to be read again.
func (c *Canvas) Tell(r Rect, label string, sentences ...string) {
	c.Describe(r, label, func() []string { return sentences })
	c.Announce(sentences...)
}
