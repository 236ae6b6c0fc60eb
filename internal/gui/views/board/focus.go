package board

import (
	"math"
	"slices"
	"time"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/puzzle"
)

// focus is the call that the board illustrates: its pegs wear the names of its
// parameters, and the disks that it leaves alone are hollow.
type focus struct {
	roles   []role
	disks   int                          // the call's, or MaxDisks for none
	outside [puzzle.MaxDisks + 1]float64 // how hollow each disk is now
	placed  bool                         // there is something to ease from
}

// role is the label on one peg.
type role struct {
	name    string
	peg, at float64 // where it belongs and where it is, in pegs from the left
}

func (f *focus) aim(o Options, atOnce bool) {
	before := f.roles
	f.roles = nil
	f.disks = puzzle.MaxDisks
	for _, name := range o.Names {
		f.label(name.Text, float64(name.Peg))
	}
	if call := o.Call; call != nil {
		if call.Returns && !o.Whole { // one that goes wrong may have meant any disk
			f.disks = call.Disks
		}
		for i, arg := range call.Args {
			if peg, isPeg := arg.Peg(); isPeg {
				f.label(call.Procedure.Params[i], float64(peg))
			}
		}
	}
	for i, r := range f.roles {
		if was := slices.IndexFunc(before, func(old role) bool { return old.name == r.name }); was >= 0 {
			f.roles[i].at = before[was].at
		}
	}
	if atOnce || !f.placed {
		f.placed = true
		f.advance(time.Minute)
	}
}

func (f *focus) label(name string, peg float64) {
	if i := slices.IndexFunc(f.roles, func(r role) bool { return r.peg == peg }); i >= 0 {
		f.roles[i].name += ", " + name
	} else {
		f.roles = append(f.roles, role{name, peg, peg})
	}
}

// each visits every value that eases, with its goal.
func (f *focus) each(visit func(value *float64, goal float64)) {
	for i := range f.roles {
		visit(&f.roles[i].at, f.roles[i].peg)
	}
	for disk := 1; disk < len(f.outside) && f.placed; disk++ {
		visit(&f.outside[disk], float64(ui.Clamp(disk-f.disks, 0, 1)))
	}
}

func (f *focus) advance(elapsed time.Duration) {
	remains := math.Exp(-elapsed.Seconds() / 0.06)
	f.each(func(value *float64, goal float64) {
		*value = goal + (*value-goal)*remains
		if math.Abs(*value-goal) < 0.004 {
			*value = goal
		}
	})
}

func (f *focus) easing() (easing bool) {
	f.each(func(value *float64, goal float64) { easing = easing || *value != goal })
	return easing
}

// place narrows a label as it passes another, so that neither is covered.
func (f *focus) place(index int, width float64, s *shape) ui.Rect {
	r := f.roles[index]
	column := s.column(puzzle.A).W
	for i, other := range f.roles {
		if i != index {
			width = min(width, math.Abs(r.at-other.at)*column-4)
		}
	}
	return ui.Around(ui.Point{X: s.space.PegX(puzzle.A) + r.at*column, Y: s.roles.Centre().Y}, width, s.roles.H)
}

func (f *focus) drawRoles(frame views.Frame, s *shape) {
	style := ui.Style{Face: scene.Medium, Size: 16, Ink: frame.LitInk}
	for i, r := range f.roles {
		place := f.place(i, min(max(frame.Width(r.name, style)+24, 60), s.column(puzzle.A).W-4), s)
		if place.W > 0 && r.peg < float64(s.space.Pegs) {
			frame.Pill(place, r.name, frame.Lit, style)
		}
	}
}
