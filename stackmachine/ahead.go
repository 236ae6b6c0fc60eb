package stackmachine

import "iter"

// Ahead yields the legal moves that are still to come. It does not step the machine,
// but reads them from the memory, which is several times quicker than Next.
func (m *Machine) Ahead() iter.Seq[Move] {
	return func(yield func(Move) bool) {
		var waiting [][]step // what is left of each call in progress
		for depth, f := range m.stack {
			waiting = append(waiting, m.recordAt(depth).steps[f.steps:])
		}
		for len(waiting) > 0 {
			steps := waiting[len(waiting)-1]
			waiting = waiting[:len(waiting)-1]
			for len(steps) > 0 {
				s := &steps[0]
				steps = steps[1:]
				switch {
				case s.callee == nil:
					if !yield(s.move) {
						return
					}
				case s.callee.disks == 0: // it moves nothing
				case len(steps) == 0:
					steps = s.callee.steps
				default:
					waiting = append(waiting, steps)
					steps = s.callee.steps
				}
			}
		}
	}
}
