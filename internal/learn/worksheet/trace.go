package worksheet

import (
	"math/big"
	"math/rand/v2"
	"slices"

	"hanoi/internal/procedure"
	"hanoi/internal/procedure/listing"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// GivenCalls is how many of a tree's first calls are printed, as an example.
const GivenCalls = 2

// What a pupil can follow by hand.
const mostTreeCalls, lastMoment = 15, 40

// Trace is the two exercises that follow our procedure by hand.
type Trace struct {
	Listing *procedure.Program
	Moments [3]Moment        // of one run, whose outermost call is printed
	Height  int              // of that run's tallest stack
	Tree    []procedure.Call // all the calls of another run, in order
}

// Moment is the stack as a move is made.
type Moment struct {
	Number int
	Move   puzzle.Move
	Stack  []procedure.Call // outermost call first
}

// dealTrace deals until neither exercise prints a call that the other asks for, and
// the moments are not all moves of one disk.
func dealTrace(o Order, random *rand.Rand) Trace {
	for {
		t := Trace{Tree: dealTree(o, random)}
		program, run := dealRun(o, o.Disks, random)
		if holds(t.Tree, run.Top()) {
			continue
		}
		var fair []Moment
		for move, ok := run.Next(); ok; move, ok = run.Next() {
			stack := run.CallStack()
			t.Height = max(t.Height, len(stack))
			given := slices.ContainsFunc(stack, func(c procedure.Call) bool { return holds(t.Tree[:GivenCalls], c) })
			if number := int(run.BigMoves().Int64()); !given && len(stack) > o.Disks/2 && number <= lastMoment {
				fair = append(fair, Moment{number, move, stack})
			}
		}
		parts := len(t.Moments)
		if len(fair) < parts {
			continue
		}
		for i := range parts {
			t.Moments[i] = pick(random, fair[i*len(fair)/parts:(i+1)*len(fair)/parts])
		}
		if slices.ContainsFunc(t.Moments[1:], func(m Moment) bool { return m.Move.Disk != t.Moments[0].Move.Disk }) {
			t.Listing = program
			return t
		}
	}
}

// dealTree returns the calls for the tallest tower whose tree fits the page.
func dealTree(o Order, random *rand.Rand) []procedure.Call {
	for disks := o.Disks; ; disks-- {
		_, run := dealRun(o, disks, random)
		if calls := slices.Collect(run.CallsBetween(new(big.Int), run.BigTotal(), new(big.Int))); len(calls) <= mostTreeCalls {
			return calls
		}
	}
}

// dealRun chooses pegs for the procedure that carries a tower from A to the last
// peg, so that one listing serves every run.
func dealRun(o Order, disks int, random *rand.Rand) (*procedure.Program, *stackmachine.Machine) {
	usual := notation.Ours(o.Rules, puzzle.Tower(disks, puzzle.A), o.Rules.DefaultGoal(puzzle.A))
	for {
		from := pick(random, o.Rules.Pegs())
		goal := pick(random, o.Rules.Pegs())
		if start := puzzle.Tower(disks, from); from != goal && slices.Equal(notation.Ours(o.Rules, start, goal).Lines, usual.Lines) {
			program := listing.In(o.Language, inLessonWords(usual))
			return program, stackmachine.Start(program, o.Rules, start, goal)
		}
	}
}

func holds(calls []procedure.Call, call procedure.Call) bool {
	return slices.ContainsFunc(calls, func(c procedure.Call) bool { return c.String() == call.String() })
}
