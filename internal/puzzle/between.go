package puzzle

import (
	"math"
	"math/bits"
)

// Between returns the fewest classic moves from one position to another with as many disks.
func Between(from, to Position) uint64 {
	once, twice := waysBetween(from, to)
	return min(once, twice)
}

// MovesTwice reports whether the shortest classic way between two positions takes the largest disk that differs
// by the third peg. That costs a move more, but the smaller disks may then have less far to go: ABB to BAA
// takes 5 moves so, and 7 otherwise.
func MovesTwice(from, to Position) bool {
	once, twice := waysBetween(from, to)
	return twice < once
}

// LargestDifferent returns the largest disk that is on different pegs in two positions, or 0.
func LargestDifferent(p, q Position) int {
	return bits.Len64((p.a ^ q.a) | (p.b ^ q.b) | (p.c ^ q.c) | (p.d ^ q.d))
}

// FirstAim returns the peg on which the largest disk that is not yet in its place belongs.
func FirstAim(from, goal Position) Peg { return goal.PegOf(max(LargestDifferent(from, goal), 1)) }

// DistanceTo is Distance for a goal that is a position. Only under the classic rules may it be scattered.
func (r Rules) DistanceTo(from, goal Position) (moves uint64, exact bool) {
	if IsTower(goal) {
		return r.Distance(from, goal.PegOf(1))
	}
	return Between(from, goal), true
}

// waysBetween returns the lengths of the only two ways that can be the shortest. Moves can be
// undone, so spreading a tower out takes as many as gathering it.
func waysBetween(from, to Position) (once, twice uint64) {
	disk := LargestDifferent(from, to)
	if disk == 0 {
		return 0, math.MaxUint64
	}
	start := from.PegOf(disk)
	end := to.PegOf(disk)
	via := Third(start, end)
	once = GatherMoves(from, disk-1, via) + 1 + GatherMoves(to, disk-1, via)

	aside := GatherMoves(from, disk-1, end) + GatherMoves(to, disk-1, start)
	twice, overflow := bits.Add64(aside, TowerMoves(disk-1)+2, 0)
	if overflow > 0 {
		return once, math.MaxUint64
	}
	return once, twice
}
