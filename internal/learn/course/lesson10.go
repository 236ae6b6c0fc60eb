package course

import (
	"hanoi/internal/learn/plan"
	"hanoi/internal/puzzle"
)

func oneWayRound() Lesson {
	return Lesson{"One way round", []step{
		solve{
			rules: puzzle.Cyclic,
			job:   plan.Near.Job(2),
			ask:   say("Bring both disks to the flag."),
			how:   say("New rule: a disk may only follow the arrows."),
		},
		solve{
			rules: puzzle.Cyclic,
			job:   plan.Far.Job(2),
			ask:   say("Bring both disks to the flag."),
			how:   say("Now the flag is two pegs on."),
		},
		build{
			task:  plan.Near,
			title: "Your plan for one peg on",
			given: withoutPegs(plan.Near.Solution(), plan.Carry),
			ask:   say("Finish the plan for a flag that is one peg on."),
			done:  say("Its carries go two pegs on, so they need a second plan."),
			own:   true,
		},
		build{
			task:  plan.Far,
			title: "Your plan for two pegs on",
			given: plan.Far.Solution()[:3],
			ask:   say("Finish the plan for a flag that is two pegs on."),
			how:   say("Add a block, then fill its gaps."),
			done:  say("Your two plans use each other."),
			own:   true,
		},
	}}
}
