package stackmachine

import (
	"math/big"

	"hanoi/internal/procedure"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
)

type (
	// Peg is one of A, B and C, or D where the rules have four.
	Peg = puzzle.Peg
	// Move carries disk Disk (1 is the smallest) from peg From to peg To.
	Move = puzzle.Move
	// Position says which peg each disk is on.
	Position = puzzle.Position
	// Rules say which pegs there are. Their method Apply judges a move, and makes it.
	Rules = puzzle.Rules

	// Program is a list of procedures, of which a run calls the first. Lines is its listing.
	Program = procedure.Program
	// Value is a number or a peg.
	Value = procedure.Value
	// Call describes one call of any procedure, with exact counts.
	Call = procedure.Call
	// Fault is why a run stops, and in which Line.
	Fault = procedure.Fault
	// Outcome is how a whole run ends.
	Outcome = procedure.Outcome
)

// The pegs, from the left.
const (
	A = puzzle.A
	B = puzzle.B
	C = puzzle.C
	D = puzzle.D
)

// The rules.
const (
	Classic  = puzzle.Classic
	Adjacent = puzzle.Adjacent // a disk moves only to the next peg
	Cyclic   = puzzle.Cyclic   // a disk moves only A→B, B→C or C→A
	FourPegs = puzzle.FourPegs
)

// ParsePosition reads one peg letter for each of 1 to 64 disks, largest disk
// first: "AAA" is a tower of three on peg A. For four pegs, use FourPegs.ParsePosition.
func ParsePosition(letters string) (Position, error) { return Classic.ParsePosition(letters) }

// Parse reads a program in the notation of docs/manual/procedures.md.
func Parse(text string) (*Program, error) { return notation.Parse([]byte(text)) }

// New returns a machine that brings every disk to the goal by the shortest way,
// under the classic rules. From a tower it runs hanoi. From a scattered position it
// runs gather, which clears the way for each disk in turn, and then calls hanoi.
func New(start Position, goal Peg) *Machine {
	return Start(notation.Ours(Classic, start, goal), Classic, start, goal)
}

// Between is New for a goal that is any position of as many disks.
func Between(start, goal Position) *Machine {
	return Start(notation.OursBetween(start, goal), Classic, start, puzzle.FirstAim(start, goal))
}

// Start returns a machine that runs any program under any rules. The first procedure
// is given the number of disks, the start, the goal and the spare pegs, as far as it
// has parameters; if it has just two, they are the number and the goal.
//
// That call is already on the stack, unless there is nothing to do: every disk is
// on the goal, or the rules have no such peg.
func Start(program *Program, rules Rules, start Position, goal Peg) *Machine {
	m := &Machine{rules: rules, maxDepth: procedure.MostDepth, position: start}
	m.outermost = newMemory(program, rules, m.maxDepth).learn(start, goal)
	m.cutoff = cutoffOf(m.outermost)
	m.restart()
	return m
}

// Outcomes returns a function that tells how a program ends for one puzzle after
// another, with at most depth calls in progress. The puzzles share one memory and
// one budget, so 64 towers cost little more than the tallest. One that overflows
// the stack in the same calls as an earlier one may get that one's Fault.
func Outcomes(program *Program, rules Rules, depth int) func(start Position, goal Peg) Outcome {
	memory := newMemory(program, rules, depth)
	return func(start Position, goal Peg) Outcome {
		spent := memory.machine.cost.work
		r := memory.learn(start, goal)
		if r == nil {
			return Outcome{Start: start, End: start, Moves: new(big.Int)}
		}
		work := memory.machine.cost.work - spent
		return Outcome{Start: start, End: r.end, Moves: new(big.Int).Set(&r.moves), Fault: r.fault, Work: work}
	}
}

// firstArguments returns those of the outermost call. Its start is the peg of the
// largest disk that has to move.
func firstArguments(roles []procedure.Role, rules Rules, start Position, goal Peg) []Value {
	from := start.PegOf(puzzle.Misplaced(start, goal))
	byRole := []Value{procedure.NumberValue(start.Disks()), procedure.PegValue(from), procedure.PegValue(goal)}
	for _, peg := range rules.Pegs() {
		if peg != from && peg != goal {
			byRole = append(byRole, procedure.PegValue(peg))
		}
	}
	args := make([]Value, 0, len(roles))
	for _, role := range roles {
		if int(role) < len(byRole) {
			args = append(args, byRole[role])
		}
	}
	return args
}
