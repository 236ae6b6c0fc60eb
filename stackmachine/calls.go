package stackmachine

import (
	"iter"
	"math/big"
	"slices"

	"hanoi/internal/puzzle"
)

// BigMoves returns the number of moves made so far. A wasteful procedure can make
// more than a uint64 holds.
func (m *Machine) BigMoves() *big.Int {
	if len(m.stack) == 0 {
		return m.BigTotal()
	}
	top := m.visitAt(len(m.stack) - 1)
	return top.after(m.top().steps).moves
}

// BigTotal returns the number of legal moves that the run makes before it ends or stops.
func (m *Machine) BigTotal() *big.Int {
	if m.outermost == nil {
		return new(big.Int)
	}
	return new(big.Int).Set(&m.outermost.moves)
}

// Ending returns the position in which the whole run ends, and the fault at which
// it stops, if any. It does not step the machine.
func (m *Machine) Ending() (Position, *Fault) {
	if m.outermost == nil {
		return m.position, nil
	}
	return m.outermost.end, m.outermost.fault
}

// LastMove returns the latest move made, or the zero Move before the first.
func (m *Machine) LastMove() Move {
	if m.last == Moved {
		return m.move
	}
	earlier := Machine{rules: m.rules, maxDepth: m.maxDepth, position: m.position, outermost: m.outermost}
	earlier.SeekBig(m.BigMoves())
	return earlier.move
}

// CallStack describes the calls in progress, outermost first.
func (m *Machine) CallStack() []Call {
	calls := make([]Call, len(m.stack))
	var v visit
	for depth, f := range m.stack {
		if depth == 0 {
			v = m.visitAt(0)
		} else {
			v = v.inner(m.stack[depth-1].steps - 1)
		}
		calls[depth] = v.describe(f.line)
	}
	return calls
}

// Top describes the innermost call. It is the zero Call if the stack is empty.
func (m *Machine) Top() Call {
	if len(m.stack) == 0 {
		return Call{}
	}
	return m.visitAt(len(m.stack) - 1).describe(m.top().line)
}

// Returned describes the call that has just returned. It is the zero Call if Last
// is not Returned.
func (m *Machine) Returned() Call {
	if m.last != Returned {
		return Call{}
	}
	v := m.visitAt(len(m.stack))
	return v.describe(v.record.line)
}

// CallsBetween yields the calls, at any depth, that make at least fewest moves, of
// which one is among moves from to to, counted from 1. They come in the order in
// which they are made, and the cost is in proportion to their number. If fewest is
// 0, the calls that make no move there come too, and those can be very many.
func (m *Machine) CallsBetween(from, to, fewest *big.Int) iter.Seq[Call] {
	return m.callsThat(func(v visit) bool {
		moves := &v.record.moves
		first := new(big.Int).Add(v.start.moves, big.NewInt(int64(moves.Sign())))
		last := new(big.Int).Add(v.start.moves, moves)
		return moves.Cmp(fewest) >= 0 && first.Cmp(to) <= 0 && last.Cmp(from) >= 0
	})
}

// callsThat yields the calls of the whole run that are wanted, and looks only inside those.
func (m *Machine) callsThat(wanted func(visit) bool) iter.Seq[Call] {
	return func(yield func(Call) bool) {
		if m.outermost == nil {
			return
		}
		waiting := []visit{m.visitAt(0)}
		for len(waiting) > 0 {
			v := waiting[len(waiting)-1]
			waiting = waiting[:len(waiting)-1]
			if !wanted(v) {
				continue
			}
			if !yield(v.describe(v.record.procedure.First)) {
				return
			}
			inner := v.innerCalls()
			slices.Reverse(inner)
			waiting = append(waiting, inner...)
		}
	}
}

// moment is a point in a run.
type moment struct {
	moves    *big.Int // made so far
	position Position
}

func (at moment) clone() moment { return moment{new(big.Int).Set(at.moves), at.position} }

// pass goes on to the moment after a step.
func (at *moment) pass(s step) {
	if s.callee != nil {
		at.moves.Add(at.moves, &s.callee.moves)
		at.position = s.callee.after(at.position)
		return
	}
	at.moves.Add(at.moves, big.NewInt(1))
	at.position = puzzle.After(at.position, s.move)
}

// visit is one call of a run. Its record may serve many others.
type visit struct {
	record *record
	depth  int
	start  moment
}

// visitAt returns the call at a depth of the stack, as recordAt does.
func (m *Machine) visitAt(depth int) visit {
	r := m.outermost
	at := moment{new(big.Int), r.start}
	for _, f := range m.stack[:depth] {
		for _, s := range r.steps[:f.steps-1] {
			at.pass(s)
		}
		r = r.steps[f.steps-1].callee
	}
	return visit{r, depth, at}
}

// after returns the moment at which the call has finished so many steps.
func (v visit) after(steps int) moment {
	at := v.start.clone()
	for _, s := range v.record.steps[:steps] {
		at.pass(s)
	}
	return at
}

// inner returns the call that one of the steps makes.
func (v visit) inner(step int) visit {
	return visit{v.record.steps[step].callee, v.depth + 1, v.after(step)}
}

// innerCalls returns those of all the steps.
func (v visit) innerCalls() []visit {
	var calls []visit
	at := v.start.clone()
	for _, s := range v.record.steps {
		if s.callee != nil {
			calls = append(calls, visit{s.callee, v.depth + 1, at.clone()})
		}
		at.pass(s)
	}
	return calls
}

func (v visit) describe(line int) Call {
	r := v.record
	return Call{
		Procedure: r.procedure.Procedure,
		Args:      slices.Clone(r.args),
		Line:      line,
		Depth:     v.depth,
		Before:    v.start.moves,
		Moves:     new(big.Int).Set(&r.moves),
		Disks:     r.disks,
		Start:     v.start.position,
		End:       r.after(v.start.position),
		Returns:   r.returns,
	}
}
