package movelist

import (
	"math/bits"
	"slices"

	"hanoi/internal/puzzle"
)

// inferTask fixes what was left open, the number of disks and the goal, from all the evidence.
func (j *referee) inferTask() (task, Mistake) {
	t := task{j.start.Disks(), j.goal}
	if j.options.HasScatteredGoal() {
		return t, NoMistakeKnown
	}
	if j.inferring() {
		t.disks = max(j.intendedDisks(), j.shown)
	}
	if j.options.To == "" {
		t.goal = j.likeliestGoal(t.disks)
	}
	start := puzzle.Smallest(j.start, t.disks)
	at := puzzle.Smallest(j.at, t.disks)
	right := j.illegal == nil && puzzle.Misplaced(at, t.goal) == 0 && uint64(j.moves) == start.Distance(t.goal)
	if right || j.options.Rules != puzzle.Classic || !puzzle.IsTower(start) || len(j.firstMoves) == lookahead {
		return t, NoMistakeKnown
	}
	found := diagnose(j.firstMoves, func(d diagnosis) bool { return j.fits(d, t) })
	if len(found) == 0 || j.mayMatchByChance(found) {
		return t, NoMistakeKnown
	}
	if found[0].from == start.PegOf(1) {
		t = found[0].task
	}
	return t, found[0].mistake
}

// fits reports whether a diagnosis is for a puzzle that the options and the list allow.
func (j *referee) fits(d diagnosis, t task) bool {
	disksFit := (j.inferring() || d.disks == t.disks) && d.disks >= max(j.largest, j.shown)
	goalFits := j.options.To == "" || d.goal == t.goal
	startIsOpen := j.options.From == "" && j.options.Position.Disks() == 0
	startFits := startIsOpen || d.from == j.start.PegOf(1)
	return disksFit && goalFits && startFits
}

// mayMatchByChance reports whether a list is too short to trust its diagnoses: several
// fit it, or it is legal and may just be the solution for fewer disks.
func (j *referee) mayMatchByChance(found []diagnosis) bool {
	if found[0].disks >= 3 {
		return false
	}
	mayBeRight := j.illegal == nil && j.inferring() && len(j.firstMoves) != 2 // no tower takes two moves
	return len(found) > 1 || mayBeRight
}

// intendedDisks returns the largest disk moved or named, or what an illegal list's length
// suggests. A length of exactly 2^n−1 overrules smaller names, since they may be the bug.
func (j *referee) intendedDisks() int {
	if j.illegal == nil {
		return j.largest
	}
	named := 0
	for _, m := range j.firstMoves {
		if m.Disk <= j.options.Rules.MostDisks() {
			named = max(named, m.Disk)
		}
	}
	suggested := bits.Len(uint(len(j.firstMoves)+1)) - 1
	if j.options.Rules != puzzle.Classic { // the length says less, so the disk that was tried counts
		return max(j.largest, named, j.at.Top(j.illegal.From), 1)
	}
	if named > 0 && puzzle.TowerMoves(suggested) != uint64(len(j.firstMoves)) {
		suggested = 1
	}
	return max(j.largest, named, suggested)
}

// likeliestGoal returns the peg to which the largest disk goes, or is meant to.
func (j *referee) likeliestGoal(disks int) puzzle.Peg {
	rules := j.options.Rules
	start := puzzle.Smallest(j.start, disks)
	at := puzzle.Smallest(j.at, disks)
	from := start.PegOf(disks)
	named := slices.IndexFunc(j.firstMoves, func(m puzzle.Move) bool { return m.Disk == disks && m.From == from && m.To != from })
	switch middle := j.firstMoves[len(j.firstMoves)/2]; {
	case j.illegal == nil && puzzle.IsTower(at) && at != start:
		return at.PegOf(1)
	case rules == puzzle.Adjacent || rules == puzzle.Cyclic: // the largest disk may be on its way
	case j.illegal != nil && named >= 0:
		return j.firstMoves[named].To
	case j.illegal != nil && len(j.firstMoves) == int(puzzle.TowerMoves(disks)) && middle.From == from && middle.To != from:
		return middle.To // it comes straight from the outermost call
	case at.PegOf(disks) != from || !puzzle.IsTower(start) && j.largest < disks:
		return at.PegOf(disks)
	}
	return rules.DefaultGoal(from)
}
