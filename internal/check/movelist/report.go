package movelist

import (
	"cmp"
	"math/big"

	"hanoi/internal/check/judge"
	"hanoi/internal/check/movelist/dialect"
	"hanoi/internal/procedure"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// Line is a line of a list, or one item of a bracketed list. Its Text is safe to show.
type Line = dialect.Line

// Report is a verdict and the facts behind it. All of its text is safe to show.
type Report struct {
	Verdict       judge.Verdict
	Rules         puzzle.Rules
	Start, End    puzzle.Position // End comes after the last legal move
	Goal          puzzle.Position
	Stated        *Stated   // the heading that gave the puzzle, if one did
	Names         [4]string // the list's own names for the pegs
	DisksInferred bool
	GoalInferred  bool
	Made          int // the legal moves, up to the first illegal one

	Illegal     bool
	Attempt     puzzle.Move // the illegal move; its Disk is 0 unless the list names one that exists
	AttemptLine Line
	NoSuchDisk  bool // it names a disk that is not in the puzzle

	// Strays is the first move that leaves the shortest solution, counted from 1, or 0.
	// On four pegs, where there are many and they are not all known, it is always 0.
	Strays    int
	StrayLine Line
	Expected  puzzle.Move      // what the shortest solution does instead, unless it has ended
	Calls     []procedure.Call // the calls that make that move, outermost first
	Mistake   Mistake
	Overflow  Line // the program's message of a recursion too deep, if its Number is not 0

	Wordings   []string // the moves' templates, unless a pattern was given
	FromBoards bool     // the output shows only boards, and the moves are those between them
	Noise      []dialect.Noise
	DiskNames  []string // the list's names for the smallest disks, unless they are 1, 2, 3
	Runs       []Run    // every run in the output, in order
	RunLine    int      // where the run that this report is about begins
}

// Run is one of the puzzles that an output solves, or tries to.
type Run struct {
	Disks   int           // as the run itself shows them, whatever the Options say
	Verdict judge.Verdict // as a solution of the puzzle that the Options give
	Line    int           // of its first move
}

// GoalPeg returns the peg on which the largest disk should end.
func (r *Report) GoalPeg() puzzle.Peg { return r.Goal.PegOf(r.Goal.Disks()) }

// Judged counts the legal moves and the illegal one.
func (r *Report) Judged() int {
	if r.Illegal {
		return r.Made + 1
	}
	return r.Made
}

func (j *referee) report() Report {
	r := Report{
		Rules: j.options.Rules, Made: j.moves, DisksInferred: j.inferring(), GoalInferred: j.options.To == "", Illegal: j.illegal != nil,
	}
	if r.Illegal {
		r.Attempt = j.illegal.Move
		r.AttemptLine = j.illegal.Quoted()
	}
	var task task
	task, r.Mistake = j.inferTask()
	r.Start = puzzle.Smallest(j.start, task.disks)
	r.End = puzzle.Smallest(j.at, task.disks)
	r.Goal = cmp.Or(j.options.ScatteredGoal, puzzle.Tower(r.Start.Disks(), task.goal))
	r.NoSuchDisk = r.Attempt.Disk < 0 || r.Attempt.Disk > task.disks
	if r.NoSuchDisk {
		r.Attempt.Disk = 0
	}
	r.Strays, r.StrayLine = j.trail.firstWasted(task, j.at)
	if r.Strays == 0 && r.Illegal && r.Rules != puzzle.FourPegs {
		r.Strays = r.Judged()
		r.StrayLine = r.AttemptLine
	}
	fewest, exact := r.Rules.DistanceTo(r.Start, r.Goal)
	if r.Strays > 0 && uint64(r.Strays) <= fewest {
		run := j.expected(r)
		r.Expected = run.LastMove()
		r.Calls = run.CallStack()
	}
	switch {
	case r.Illegal:
		r.Verdict = judge.Illegal
	case r.End != r.Goal:
		r.Verdict = judge.Unsolved
	case exact && uint64(r.Made) == fewest:
		r.Verdict = judge.Optimal
	default:
		r.Verdict = judge.Solved
	}
	return r
}

// expected returns our machine, just after it has made the move that the list should have made where it strays.
func (j *referee) expected(r Report) *stackmachine.Machine {
	if !puzzle.IsTower(r.Goal) { // there may be two shortest ways, so ours begins where the list left its own
		run := stackmachine.Between(cmp.Or(j.trail.strayedFrom, r.End), r.Goal)
		run.Next()
		return run
	}
	run := stackmachine.Start(notation.Ours(r.Rules, r.Start, r.GoalPeg()), r.Rules, r.Start, r.GoalPeg())
	run.SeekBig(big.NewInt(int64(r.Strays)))
	return run
}
