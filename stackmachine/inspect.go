package stackmachine

import (
	"fmt"
	"iter"
)

// Frame describes one call: its arguments, its line, and its place in the solution.
type Frame struct {
	// Gather is true for a call of gather, and false for one of hanoi.
	Gather bool
	// N is the call's largest disk: it works on disks 1 to N.
	N int
	// From, To and Via are all the same when gather finds disk N in place.
	From, To, Via Peg
	// Line is the line that the call last ran or waits in, from 1. It resumes after it.
	Line int
	// The call makes Moves moves, after the solution's first Before.
	Before, Moves uint64
}

// String returns the call as it would be written, such as hanoi(2, B, C, A).
func (f Frame) String() string {
	if f.Gather {
		return fmt.Sprintf("gather(%d, %v)", f.N, f.To)
	}
	return fmt.Sprintf("hanoi(%d, %v, %v, %v)", f.N, f.From, f.To, f.Via)
}

// Listing returns the lines of the procedure that f runs: Line 1 is element 0.
func (f Frame) Listing() []string {
	if f.Gather {
		return []string{
			"gather(n, to):",
			"  if from=to: return gather(n-1, to)",
			"  if n>1: gather(n-1, via)",
			"  move disk n: from → to",
			"  if n>1: hanoi(n-1, via, to, from)",
		}
	}
	return []string{
		"hanoi(n, from, to, via):",
		"  if n>1: hanoi(n-1, from, via, to)",
		"  move disk n: from → to",
		"  if n>1: hanoi(n-1, via, to, from)",
	}
}

// span is a call with its place in the solution.
type span struct {
	frame
	before, moves uint64
}

func (s span) describe() Frame {
	number := int(s.at) + 1
	if s.gathers && s.at != entered && s.from != s.to {
		number++ // past gather's line for a disk in place
	}
	return Frame{
		Gather: s.gathers, N: int(s.n), From: s.from, To: s.to, Via: s.via,
		Line: number, Before: s.before, Moves: s.moves,
	}
}

// inner returns the call that s makes at a line.
func (m *Machine) inner(s span, at line) span {
	s.at = at
	cleared := s.moves - s.movesAfterClearing()
	if at == clearing {
		return span{m.callee(&s.frame), s.before, cleared}
	}
	return span{m.callee(&s.frame), s.before + cleared + 1, s.moves - cleared - 1}
}

// Stack returns a copy of the call stack, outermost frame first.
func (m *Machine) Stack() []Frame {
	frames := make([]Frame, len(m.stack))
	s := span{moves: m.total}
	for i, f := range m.stack {
		if i > 0 {
			s = m.inner(s, s.at)
		}
		s.frame = f
		frames[i] = s.describe()
	}
	return frames
}

// Calls yields every call of the whole run whose N is at least minN, in the
// order in which they are made. It does not step the machine.
func (m *Machine) Calls(minN int) iter.Seq[Frame] {
	return func(yield func(Frame) bool) {
		for waiting := []span{{m.root, 0, m.total}}; len(waiting) > 0; {
			s := waiting[len(waiting)-1]
			waiting = waiting[:len(waiting)-1]
			if int(s.n) < max(minN, 1) {
				continue
			}
			if !yield(s.describe()) {
				return
			}
			if s.lastLine() == covering {
				waiting = append(waiting, m.inner(s, covering))
			}
			if s.n > 1 {
				waiting = append(waiting, m.inner(s, clearing))
			}
		}
	}
}
