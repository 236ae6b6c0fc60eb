package source

// This file runs a reading on the machine, to see whether it can be trusted.

import (
	"slices"

	"hanoi/internal/check/judge"
	"hanoi/internal/puzzle"
)

func (r reading) rules() puzzle.Rules {
	pegs := len(r.Procedures[0].Params) - 1 // the other is the number
	if pegs > usualPegs {
		return puzzle.FourPegs
	}
	return puzzle.Classic
}

// startAndGoal returns those that the outer call gives, or else the usual ones.
func (r reading) startAndGoal() (from, goal puzzle.Peg) {
	if from, goal, ok := r.OwnPegs(r.rules()); ok {
		return from, goal
	}
	return puzzle.A, r.rules().DefaultGoal(puzzle.A)
}

// firstFailure runs the program on small towers. If none fails, the result passes.
func (r reading) firstFailure() judge.Result {
	from, goal := r.startAndGoal()
	return judge.SmallTowers(r.Program, r.rules(), from, goal)
}

func (r reading) solves() bool { return !r.firstFailure().Verdict.Fails() }

func (r reading) runsLike(other reading) bool {
	a := r.firstFailure()
	b := other.firstFailure()
	return a.Verdict == b.Verdict && a.End == b.End && a.Moves.Cmp(b.Moves) == 0
}

// refuseIfDoubtful refuses a program that is not optimal, if that may be due to how a line was read.
func (r reading) refuseIfDoubtful() {
	if r.guessedLine == 0 && r.unclearLine == 0 {
		return
	}
	from, goal := r.startAndGoal()
	result := judge.Telling(judge.TowersUntilOneFails(r.Program, r.rules(), from, goal))
	if result.Verdict == judge.Optimal {
		return
	}
	if r.guessedLine > 0 {
		r.fail(Doubtful, r.guessedLine)
		return
	}
	// These are what a move too many or too few would look like.
	mayBeMisread := []judge.Mistake{judge.Unknown, judge.SeveralLines, judge.MissingMove, judge.ExtraLine, judge.EarlyReturn}
	if slices.Contains(mayBeMisread, judge.Diagnose(r.Program, result).Mistake) {
		r.fail(Doubtful, r.unclearLine)
	}
}
