package stage

import (
	"math"
	"time"

	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// focus is the call that the board illustrates: its pegs wear the labels from, to
// and via, and the disks outside it are dimmed.
type focus struct {
	stack   []stackmachine.Frame // as far in as the eye can follow
	depth   int                  // of the whole stack
	call    stackmachine.Frame   // N is 0 for none
	pointed bool                 // the call is under the pointer

	roles  [3]float64 // where from, to and via are now, in pegs from the left
	dim    [puzzle.MaxDisks + 1]float64
	placed bool // the two above have values to ease from
	easing bool
}

// calm reports whether the machine runs too fast to show each call and return.
func (s *Stage) calm() bool {
	return s.pace.running && s.pace.rest == 0 && s.pace.speed > fastestTraced
}

func (f *focus) follow(s *Stage, elapsed time.Duration) {
	before := f.call
	f.choose(s)
	// The time passed before the call changed, so it must not move the labels.
	remains := 1.0
	if !f.placed || s.racing() {
		remains = 0
	} else if f.easing || f.call == before {
		remains = math.Exp(-elapsed.Seconds() / 0.06)
	}
	f.easing = false
	ease := func(value *float64, goal float64) {
		if *value = goal + (*value-goal)*remains; math.Abs(*value-goal) < 0.004 {
			*value = goal
		}
		f.easing = f.easing || *value != goal
	}
	for role, peg := range []puzzle.Peg{f.call.From, f.call.To, f.call.Via} {
		if before.N == 0 || f.call.N == 0 {
			f.roles[role] = float64(peg)
		}
		ease(&f.roles[role], float64(peg))
	}
	for disk := 1; disk <= len(s.troupe.disks); disk++ {
		outside := 0.0
		if f.call.N > 0 && disk > f.call.N {
			outside = 1
		}
		ease(&f.dim[disk], outside)
	}
	f.placed = true
}

func (f *focus) choose(s *Stage) {
	f.stack, f.call, f.pointed = s.game.Plan().Stack(), stackmachine.Frame{}, false
	f.depth = len(f.stack)
	// Keep to calls that last a second or more.
	for s.calm() && len(f.stack) > 1 && float64(f.stack[len(f.stack)-1].Moves) < s.pace.speed {
		f.stack = f.stack[:len(f.stack)-1]
	}
	if !s.settings.Panel || s.onList() || s.hand.disk > 0 {
		return
	}
	if f.call, f.pointed = s.pointedCall(); f.pointed {
		return
	}
	byHand := s.game.Plan().Last() == stackmachine.Nothing && s.game.Moves().Sign() > 0
	if len(f.stack) > 0 && !byHand && !s.game.Solved() && !s.moment.hint {
		f.call = f.stack[len(f.stack)-1]
	}
}

// pointedCall returns the call under the pointer.
func (s *Stage) pointedCall() (stackmachine.Frame, bool) {
	p := &s.pointer
	if !p.hovers && p.target != onStack || p.target == onTimeline || s.overlay.kind != noOverlay {
		return stackmachine.Frame{}, false
	}
	if s.layout.stack.has(p.at) {
		for _, row := range s.stackRows() {
			if row.rect.has(p.at) && row.hidden == 0 {
				return s.focus.stack[row.depth], true
			}
		}
	}
	return stackmachine.Frame{}, false
}
