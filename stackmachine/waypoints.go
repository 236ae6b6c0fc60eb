package stackmachine

import (
	"iter"
	"math/big"
)

// Waypoints yields the positions that the run passes in its first so many moves, in order, with the start but not
// always the end. For a call that passOver accepts, it yields only the position after the call. It does not step the machine.
func (m *Machine) Waypoints(moves *big.Int, passOver func(Call) bool) iter.Seq[Position] {
	return func(yield func(Position) bool) {
		if m.outermost == nil {
			yield(m.position)
			return
		}
		now := moment{new(big.Int), m.outermost.start}
		waiting := [][]step{{{callee: m.outermost}}} // what is left of each call in progress
		for isWanted := yield(now.position); isWanted && len(waiting) > 0 && now.moves.Cmp(moves) < 0; {
			top := len(waiting) - 1
			if len(waiting[top]) == 0 {
				waiting = waiting[:top]
				continue
			}
			next := waiting[top][0]
			waiting[top] = waiting[top][1:]
			if next.callee != nil && !passOver(visit{next.callee, top, now}.describe(0)) {
				waiting = append(waiting, next.callee.steps)
				continue
			}
			now.pass(next)
			isWanted = now.moves.Cmp(moves) <= 0 && yield(now.position)
		}
	}
}
