package puzzle

import "math"

// Distance returns the fewest moves that bring every disk to the goal, on three
// pegs under the classic rule.
func (p Position) Distance(goal Peg) uint64 { return GatherMoves(p, p.Disks(), goal) }

// GatherMoves returns the fewest classic moves that bring disks 1 to n to one peg.
func GatherMoves(p Position, n int, to Peg) uint64 {
	var moves uint64
	for disk := n; disk > 0; disk-- {
		if from := p.PegOf(disk); from != to {
			// This disk moves once, and the tower of smaller ones follows it.
			moves += 1 + TowerMoves(disk-1)
			to = Third(from, to)
		}
	}
	return moves
}

// Distance returns the moves that our procedure takes to bring every disk to the
// goal, and whether no way is shorter. On three pegs none is. On four that is
// proved only where the disks that have yet to move are one tower. The position
// has at most MostDisks disks.
func (r Rules) Distance(p Position, goal Peg) (moves uint64, exact bool) {
	switch r {
	case Classic:
		return p.Distance(goal), true
	case FourPegs:
		n := Misplaced(p, goal)
		if n == 0 || p == Restack(p, n, p.PegOf(n)) {
			return fourPegTowers(n)[n], true
		}
		return PlanFourPegs(p, n, goal).Moves, false
	}
	// For the disks so far: the moves that carry their tower from peg to peg, and
	// that gather them on a peg from where they are.
	var tower [3][3]uint64
	var gather [3]uint64
	for disk := 1; disk <= p.Disks(); disk++ {
		bring := func(smaller [3]uint64, from, to Peg) uint64 {
			switch via := Third(from, to); {
			case from == to:
				return smaller[to]
			case r.Allows(from, to):
				return smaller[via] + 1 + tower[via][to]
			}
			return smaller[to] + 1 + tower[to][from] + 1 + tower[from][to] // by the third peg
		}
		nextTower, nextGather := tower, gather
		for to := range C + 1 {
			nextGather[to] = bring(gather, p.PegOf(disk), to)
			for from := range C + 1 {
				nextTower[from][to] = bring(tower[from], from, to)
			}
		}
		tower, gather = nextTower, nextGather
	}
	return gather[goal], true
}

// fourPegTowers returns the fewest moves for each tower of up to n disks: the
// largest √(2n) go by three pegs, while the others wait on the fourth.
func fourPegTowers(n int) (moves [MaxDisks + 1]uint64) {
	for disks := 1; disks <= n; disks++ {
		large := int(math.Sqrt(float64(2 * disks)))
		moves[disks] = 2*moves[disks-large] + TowerMoves(large)
	}
	return moves
}

// Plan is a way to gather disks on four pegs: gather the Aside smallest on Park,
// gather the rest using the other three pegs, and carry the small tower onto them.
type Plan struct {
	Aside int
	Park  Peg
	Moves uint64
}

// PlanFourPegs returns the shortest Plan that brings disks 1 to n to one peg. For
// a tower it is Frame and Stewart's. What is left of a plan after a move is again
// a plan, so whoever asks afresh after each move still comes nearer every time.
func PlanFourPegs(p Position, n int, to Peg) Plan {
	var best [MaxDisks + 1][4]Plan // by number of disks and peg
	tower := fourPegTowers(n)
	for disks := 1; disks <= n; disks++ {
		for goal := range D + 1 {
			plan := &best[disks][goal]
			*plan = best[disks-1][goal]
			if p.PegOf(disks) == goal {
				continue
			}
			plan.Moves = math.MaxUint64
			for park := range D + 1 {
				next := goal
				rest := uint64(0) // as in GatherMoves, for the disks not set aside
				for disk := disks; disk > 0 && park != goal && p.PegOf(disk) != park && rest < plan.Moves; disk-- {
					rest *= 2
					if p.PegOf(disk) != next {
						rest++
						next = A + B + C + D - park - next - p.PegOf(disk)
					}
					if moves := best[disk-1][park].Moves + rest + tower[disk-1]; moves < plan.Moves {
						*plan = Plan{Aside: disk - 1, Park: park, Moves: moves}
					}
				}
			}
		}
	}
	return best[n][to]
}
