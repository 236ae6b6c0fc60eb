package course

import (
	"hanoi/internal/learn/plan"
	"hanoi/internal/puzzle"
)

func nextPegOnly() Lesson {
	return Lesson{"Next peg only", []step{
		solve{
			rules: puzzle.Adjacent,
			job:   plan.Adjacent.Job(1),
			ask:   say("Move the disk to the flag."),
			how:   say("New rule: a disk may go only to the next peg."),
		},
		solve{
			rules: puzzle.Adjacent,
			job:   plan.Adjacent.Job(2),
			ask:   say("Bring both disks to the flag."),
			how:   say("Watch how often the large one moves."),
		},
		build{
			task:  plan.Adjacent,
			given: withoutPegs(plan.Adjacent.Solution(), plan.Carry),
			ask:   say("The largest disk moves twice. Where do the others go?"),
			done:  say("It is saved, and it is yours to keep."),
			own:   true,
		},
	}}
}

// withoutPegs empties the slots for pegs in the blocks of one kind.
func withoutPegs(blocks plan.Plan, kind plan.Kind) plan.Plan {
	for _, at := range blocks.Places() {
		if at.Slot != plan.Disks && blocks[at.Block].Kind == kind {
			blocks = blocks.With(at, plan.Empty)
		}
	}
	return blocks
}
