// Package judge gives a procedure's verdict for each tower, and finds its mistake. It also has the one Verdict type.
//
// A tower is judged by running the procedure on the machine, which remembers finished calls, so even 64 disks take no time
// (judge.go). To find a mistake, Diagnose tries many small repairs (changes.go, reshape.go), and blames a line only if it is
// the one line whose repair makes every tower optimal. Running the faulty and the repaired procedure side by side then shows
// where they first differ (parting.go). Explain also knows some common bugs by their shape.
package judge

import (
	"math/big"
	"slices"

	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// Result is the verdict for one start.
type Result struct {
	procedure.Outcome
	Rules   puzzle.Rules
	Goal    puzzle.Peg
	Verdict Verdict
	// Fewest and Exact are Rules.Distance of the start, given once it is solved.
	Fewest uint64
	Exact  bool
	// OfFunction says that only a source file's function was judged, and not the program around it.
	OfFunction bool
}

// BadMove returns the number of the illegal move, or nil if there is none.
func (r Result) BadMove() *big.Int {
	if r.Fault == nil || r.Fault.Cause != procedure.IllegalMove {
		return nil
	}
	return new(big.Int).Add(r.Moves, big.NewInt(1))
}

// One judges a program from one position.
func One(program *procedure.Program, rules puzzle.Rules, start puzzle.Position, goal puzzle.Peg) Result {
	run := stackmachine.Outcomes(program, rules, procedure.MostDepth)
	result := resultOf(run(start, goal), rules, goal)
	result.OfFunction = program.Source != nil
	return result
}

// Towers judges every tower that the rules allow: element 0 is for 1 disk.
func Towers(program *procedure.Program, rules puzzle.Rules, from, goal puzzle.Peg) []Result {
	return towers(program, rules, from, goal, false)
}

// TowersUntilOneFails is as much of Towers as Telling needs.
func TowersUntilOneFails(program *procedure.Program, rules puzzle.Rules, from, goal puzzle.Peg) []Result {
	return towers(program, rules, from, goal, true)
}

func towers(program *procedure.Program, rules puzzle.Rules, from, goal puzzle.Peg, untilOneFails bool) []Result {
	results := make([]Result, rules.MostDisks())
	run := stackmachine.Outcomes(program, rules, procedure.MostDepth)
	for i := range results {
		results[i] = resultOf(run(puzzle.Tower(i+1, from), goal), rules, goal)
		results[i].OfFunction = program.Source != nil
		if untilOneFails && results[i].Verdict.Fails() {
			return results[:i+1]
		}
	}
	return results
}

// SmallTowers is quick: it returns the first of four small towers that fails on a
// shallow stack, or else the last. It serves to tell readings of a program apart.
func SmallTowers(program *procedure.Program, rules puzzle.Rules, from, goal puzzle.Peg) (r Result) {
	const tallest, depth = 4, 32
	run := stackmachine.Outcomes(program, rules, depth)
	for disks := 1; disks <= tallest && !r.Verdict.Fails(); disks++ {
		r = resultOf(run(puzzle.Tower(disks, from), goal), rules, goal)
	}
	return r
}

// Telling returns the result that says most about Towers: the smallest that fails;
// if none does, the smallest with extra moves; else the largest that was judged.
func Telling(towers []Result) Result {
	if i := slices.IndexFunc(towers, func(r Result) bool { return r.Verdict.Fails() }); i >= 0 {
		return towers[i]
	}
	if i := slices.IndexFunc(towers, func(r Result) bool { return r.Verdict == Solved }); i >= 0 {
		return towers[i]
	}
	return towers[max(Judged(towers)-1, 0)]
}

// Judged returns the number of Towers that were judged before the budget ran out.
func Judged(towers []Result) int {
	if i := slices.IndexFunc(towers, func(r Result) bool { return r.Verdict == Unjudged }); i >= 0 {
		return i
	}
	return len(towers)
}

func resultOf(o procedure.Outcome, rules puzzle.Rules, goal puzzle.Peg) Result {
	r := Result{Outcome: o, Rules: rules, Goal: goal, Verdict: Solved}
	switch {
	case o.Fault == nil && puzzle.Misplaced(o.End, goal) > 0:
		r.Verdict = Unsolved
	case o.Fault == nil:
		r.Fewest, r.Exact = rules.Distance(o.Start, goal)
		if r.Exact && o.Moves.IsUint64() && o.Moves.Uint64() == r.Fewest {
			r.Verdict = Optimal
		}
	case o.Fault.Cause == procedure.OutOfWork:
		r.Verdict = Unjudged
	case o.Fault.Endless():
		r.Verdict = Endless
	default:
		r.Verdict = Illegal
	}
	return r
}
