package stackmachine

import "hanoi/internal/puzzle"

// line is the line of a procedure that a frame last ran, or waits in. The frame
// resumes at the next. Both procedures have this shape; Frame.Line numbers it.
type line uint8

const (
	entered  line = iota
	clearing      // the first call takes the smaller disks out of the way
	moving        // disk n moves
	covering      // the second call puts the smaller disks on top of it
)

// frame is one call in progress. It has no more than four fields, since only
// then does the compiler keep a struct in registers.
type frame struct {
	n uint8
	pegs
	at      line
	gathers bool
}

type pegs struct{ from, to, via Peg }

// gather returns a new call of gather(n, to). Such calls are all made before the
// first move, so disk n is still where it started.
func (m *Machine) gather(n uint8, to Peg) frame {
	f := frame{n: n, pegs: pegs{m.start.PegOf(int(n)), to, to}, gathers: true}
	if f.from != to {
		f.via = puzzle.Third(f.from, to)
	}
	return f
}

func (m *Machine) clearingCall(f *frame) frame {
	if f.gathers {
		return m.gather(f.n-1, f.via)
	}
	return frame{n: f.n - 1, pegs: pegs{f.from, f.via, f.to}}
}

func (f *frame) coveringCall() frame {
	return frame{n: f.n - 1, pegs: pegs{f.via, f.to, f.from}}
}

func (f *frame) move() Move { return Move{Disk: int(f.n), From: f.from, To: f.to} }

// callee returns the call that f's line makes.
func (m *Machine) callee(f *frame) frame {
	if f.at == clearing {
		return m.clearingCall(f)
	}
	return f.coveringCall()
}

// lastLine returns the line after which f returns.
func (f *frame) lastLine() line {
	switch skips := f.from == f.to; {
	case skips && f.n == 1:
		return entered
	case skips:
		return clearing
	case f.n == 1:
		return moving
	}
	return covering
}

// size returns the number of moves in the whole call.
func (m *Machine) size(f frame) uint64 {
	if f.gathers {
		return puzzle.GatherMoves(m.start, int(f.n), f.to)
	}
	return puzzle.TowerMoves(int(f.n))
}

// movesAfterClearing counts disk n's own move and the tower that follows it.
func (f *frame) movesAfterClearing() uint64 {
	if f.from == f.to {
		return 0
	}
	return 1 + puzzle.TowerMoves(int(f.n)-1)
}
