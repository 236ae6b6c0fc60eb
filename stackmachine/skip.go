package stackmachine

import "math/big"

// Everything here is Step, with the calls that need not be seen skipped. So it takes
// time in proportion to the depth of the stack, never to the number of moves.

// skip ends the innermost call at once, with the disks where its record leaves them.
func (m *Machine) skip(r *record) {
	m.position = r.after(m.position)
	m.pop()
}

// recordAt returns the record of the call at a depth of the stack. One past the top,
// that is the call which has just returned.
func (m *Machine) recordAt(depth int) *record {
	r := m.outermost
	for _, f := range m.stack[:depth] {
		r = r.steps[f.steps-1].callee
	}
	return r
}

// Next steps until a disk moves, and returns the move. When none is left it
// returns false, with the stack unwound or stopped at a fault.
func (m *Machine) Next() (Move, bool) {
	const patience = 200 // enough to return from 64 calls and make 64 more
	for range patience {
		switch m.Step() {
		case Moved:
			return m.move, true
		case Nothing, Stopped:
			return Move{}, false
		}
	}
	// Calls that move nothing can be too many to step through.
	made := m.BigMoves()
	if made.Cmp(m.BigTotal()) == 0 {
		m.runToEnd()
		return Move{}, false
	}
	m.SeekBig(made.Add(made, big.NewInt(1)))
	return m.move, true
}

func (m *Machine) runToEnd() {
	for len(m.stack) > 0 && m.fault == nil {
		m.Out()
	}
}

// Over is Step, except that a call runs until it returns or stops.
func (m *Machine) Over() {
	if m.Step() == Called {
		m.Out()
	}
}

// Out runs the innermost call until it has returned, or stops at a fault.
func (m *Machine) Out() {
	if len(m.stack) == 0 {
		return
	}
	r := m.recordAt(len(m.stack) - 1)
	if r.returns {
		m.skip(r)
		return
	}
	for m.fault == nil {
		made := m.top().steps
		if m.Step() != Called {
			continue
		}
		callee := r.steps[made].callee
		if callee.returns {
			m.skip(callee)
		} else {
			r = callee
		}
	}
}

// Seek builds the very stack that stepping has as it makes the given move,
// counted from 1. Move 0 is the start. Any move past Total is the fault, or the
// last move if there is no fault.
func (m *Machine) Seek(move uint64) { m.SeekBig(new(big.Int).SetUint64(move)) }

// SeekBig is Seek for a run of any length.
func (m *Machine) SeekBig(move *big.Int) {
	m.restart()
	r := m.outermost
	if r == nil {
		return
	}
	left := new(big.Int).Set(move)
	if left.Cmp(&r.moves) > 0 {
		if !r.returns {
			m.Out()
			return
		}
		left.Set(&r.moves)
	}
	for left.Sign() > 0 {
		callee := r.steps[m.top().steps].callee
		m.Step()
		switch {
		case callee == nil:
			left.Sub(left, big.NewInt(1))
		case callee.moves.Cmp(left) < 0:
			left.Sub(left, &callee.moves)
			m.skip(callee)
		default:
			r = callee // the move is in this call
		}
	}
}

// Back undoes one step, and says what that step had done: Nothing at the start.
// No history is kept: the call that took the step is run again, one step short.
func (m *Machine) Back() Action {
	undone := m.last
	switch undone {
	case Returned:
		r := m.recordAt(len(m.stack))
		m.rerun(r, len(r.steps))
	case Called:
		m.pop()
		m.rerunTop(m.top().steps - 1)
	case Moved:
		m.rerunTop(m.top().steps - 1)
	case Stopped:
		m.fault = nil
		m.rerunTop(m.top().steps)
	}
	return undone
}

// rerunTop takes the innermost call back to where it had made so many steps.
func (m *Machine) rerunTop(steps int) {
	r := m.recordAt(len(m.stack) - 1)
	m.pop()
	m.rerun(r, steps)
}

// rerun makes a call again, and takes so many of its steps.
func (m *Machine) rerun(r *record, steps int) {
	m.position = r.before(m.position)
	copy(m.push(r.procedure).values, r.args)
	m.last = Called
	if r == m.outermost {
		m.last = Nothing
	}
	for _, s := range r.steps[:steps] {
		if m.Step() == Called {
			m.skip(s.callee)
		}
	}
}

// restart goes back to before the first step.
func (m *Machine) restart() {
	m.clear()
	if m.outermost != nil {
		m.rerun(m.outermost, 0)
	}
}

func (m *Machine) clear() {
	m.stack = m.stack[:0]
	m.fault = nil
}
