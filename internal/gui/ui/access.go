package ui

import (
	"cmp"
	"slices"
)

// Access is a frame as the keyboard and a screen reader know it.
type Access struct {
	Stops  []Stop   // in the order of Tab
	Dialog string   // the name of the one that has the controls and the stops to itself
	News   []string // sentences to be said unasked
}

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
func (a *Access) AddStop(s Stop) {
	s.ID = cmp.Or(s.ID, s.Label)
	for a.stop(s.ID) != nil {
		s.ID += "'"
	}
	a.Stops = append(a.Stops, s)
}

// LastStop returns the stop of the button just drawn, to say more of it.
func (a *Access) LastStop() *Stop { return &a.Stops[len(a.Stops)-1] }

func (a *Access) stop(id string) *Stop {
	if i := slices.IndexFunc(a.Stops, func(s Stop) bool { return s.ID == id }); i >= 0 {
		return &a.Stops[i]
	}
	return nil
}

// Describe puts into words what is drawn in r, for a screen reader to read when asked.
func (a *Access) Describe(r Rect, label string, lines func() []string) {
	a.AddStop(Stop{Role: Passage, Label: label, Rect: r, Lines: lines})
}

// Announce has a screen reader say sentences unasked, if the last frame did not have them.
func (a *Access) Announce(sentences ...string) { a.News = append(a.News, sentences...) }

// Tell announces sentences, and keeps them to be read again.
func (a *Access) Tell(r Rect, label string, sentences ...string) {
	a.Describe(r, label, func() []string { return sentences })
	a.Announce(sentences...)
}
