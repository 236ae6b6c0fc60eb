package plan

import (
	"fmt"
	"slices"
	"strings"

	"hanoi/internal/procedure"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
)

// Task is what a plan is for.
type Task uint8

// The tasks. The cyclic rule needs two plans, which use each other.
const (
	Classic  Task = iota
	Adjacent      // from one end to the other, by the next peg only
	Near          // one peg on, under the cyclic rule
	Far           // two pegs on
)

// Rules returns those under which the task is done.
func (t Task) Rules() puzzle.Rules {
	return [...]puzzle.Rules{Classic: puzzle.Classic, Adjacent: puzzle.Adjacent, Near: puzzle.Cyclic, Far: puzzle.Cyclic}[t]
}

// Job returns the task for a tower on peg A.
func (t Task) Job(disks int) Job {
	if t == Near {
		return Job{disks, puzzle.A, puzzle.B}
	}
	return Job{disks, puzzle.A, puzzle.C}
}

// Jobs returns the task on each pair of pegs that the same plan serves.
func (t Task) Jobs(disks int) (jobs []Job) {
	rules := t.Rules()
	usual := t.Job(disks)
	for _, from := range rules.Pegs() {
		for _, to := range rules.Pegs() {
			if from != to && rules.Allows(from, to) == rules.Allows(usual.From, usual.To) {
				jobs = append(jobs, Job{disks, from, to})
			}
		}
	}
	return jobs
}

// Solution returns the one plan that does the task in the fewest moves.
func (t Task) Solution() Plan {
	if t == Classic || t == Near {
		return Plan{
			NewBlock(Stop, Number(0)),
			NewBlock(Carry, OneFewer, Start, Spare),
			NewBlock(Move, N, Start, Goal),
			NewBlock(Carry, OneFewer, Spare, Goal),
		}
	}
	return Plan{
		NewBlock(Stop, Number(0)),
		NewBlock(Carry, OneFewer, Start, Goal),
		NewBlock(Move, N, Start, Spare),
		NewBlock(Carry, OneFewer, Goal, Start),
		NewBlock(Move, N, Spare, Goal),
		NewBlock(Carry, OneFewer, Start, Goal),
	}
}

// FirstLine is the line of a Program on which the plan's first block stands. Each block takes one.
const FirstLine = 2

// Program returns a plan's filled blocks in our notation. Under the cyclic rule the other plan is ours.
func (t Task) Program(p Plan) *procedure.Program {
	text := t.write(p)
	switch t {
	case Near:
		text += Far.write(Far.Solution())
	case Far:
		text += Near.write(Near.Solution())
	}
	program, err := notation.Parse([]byte(text))
	if err != nil {
		panic(err) // any word that a slot can be given parses, as the tests show
	}
	return program
}

func (t Task) name() string {
	return [...]string{Classic: "carry", Adjacent: "carry", Near: "carry_one_on", Far: "carry_two_on"}[t]
}

func (t Task) write(p Plan) string {
	var body []string
	for _, b := range p {
		disks := b.Words[Disks]
		from := b.Words[From]
		to := b.Words[To]
		switch {
		case !b.Filled():
		case b.Kind == Stop:
			body = append(body, fmt.Sprintf("if n=%s: return", disks))
		case b.Kind == Move:
			body = append(body, fmt.Sprintf("move disk %s: %s → %s", disks, from, to))
		default:
			others := slices.DeleteFunc(PegNames(), func(name Word) bool { return name == from || name == to })
			body = append(body, fmt.Sprintf("%s(%s, %s, %s, %s)", t.inner(b).name(), disks, from, to, others[0]))
		}
	}
	if body == nil {
		body = []string{"pass"}
	}
	return t.name() + "(n, start, goal, spare):\n  " + strings.Join(body, "\n  ") + "\n"
}

// inner returns the task of a carry block. Under the cyclic rule its pegs decide which plan it uses.
func (t Task) inner(b Block) Task {
	move := t.Job(1).Move(b)
	switch {
	case t.Rules() != puzzle.Cyclic:
		return t
	case puzzle.Cyclic.Allows(move.From, move.To):
		return Near
	}
	return Far
}

// Problem is a way in which a plan can be wrong.
type Problem uint8

// The problems.
const (
	WrongWord  Problem = iota // or an empty slot
	TooEarly                  // the wanted block must come before this one
	Missing                   // the plan lacks the wanted block
	NotNeeded                 // the tower is home before this block
	StopIsLate                // the stop is not the first block
)

// Fault is the first thing to change in a plan.
type Fault struct {
	Problem    Problem
	At         Place // for a missing block, where it belongs
	Wanted     Block
	InSolution int  // the wanted block's index there
	Last       bool // the wanted block ends the plan
}

// HasRightBlocks reports whether a plan has just the solution's blocks, in whatever order.
func (t Task) HasRightBlocks(p Plan) bool {
	left := t.Solution()
	for _, b := range p {
		i := slices.Index(left, b)
		if i < 0 {
			return false
		}
		left = left.Without(i)
	}
	return len(left) == 0
}

// FirstFault compares a plan with the solution: first its carries and moves, and then its stop.
func (t Task) FirstFault(p Plan) (Fault, bool) {
	stop := t.Solution()[0]
	wanted := t.Solution()[1:]
	for i, b := range p {
		if b.Kind == Stop {
			continue
		}
		if len(wanted) == 0 {
			return Fault{Problem: NotNeeded, At: Place{i, Whole}}, true
		}
		inSolution := len(t.Solution()) - len(wanted)
		if b.Kind != wanted[0].Kind || b != wanted[0] && t.HasRightBlocks(p) {
			return Fault{Problem: TooEarly, At: Place{i, Whole}, Wanted: wanted[0], InSolution: inSolution}, true
		}
		for _, slot := range b.Kind.Slots() {
			if b.Words[slot] != wanted[0].Words[slot] {
				return Fault{Problem: WrongWord, At: Place{i, slot}, Wanted: wanted[0], InSolution: inSolution, Last: len(wanted) == 1}, true
			}
		}
		wanted = wanted[1:]
	}
	switch index := p.Index(Stop); {
	case len(wanted) > 0:
		return Fault{Problem: Missing, At: Place{len(p), Whole}, Wanted: wanted[0], InSolution: len(t.Solution()) - len(wanted)}, true
	case index < 0:
		return Fault{Problem: Missing, At: Place{0, Whole}, Wanted: stop}, true
	case index > 0:
		return Fault{Problem: StopIsLate, At: Place{index, Whole}, Wanted: stop}, true
	case p[0] != stop:
		return Fault{Problem: WrongWord, At: Place{0, Disks}, Wanted: stop}, true
	}
	return Fault{}, false
}
