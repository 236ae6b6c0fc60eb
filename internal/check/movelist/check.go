package movelist

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"hanoi/internal/check/judge"
	"hanoi/internal/check/movelist/dialect"
	"hanoi/internal/puzzle"
)

const (
	// mostChecked ends the check of a legal list that never does.
	mostChecked = 1 << 28
	// mostReplayed is the limit on the moves that a Replay holds: those of 20 disks.
	mostReplayed = 1 << 20
	// mostOthers is the limit on the other lines that it holds.
	mostOthers = 10_000
	// mostRuns is the limit on the runs in one output.
	mostRuns = 1000
)

// Options make a reading strict. What is left at its zero value is inferred.
type Options struct {
	Rules    puzzle.Rules
	Disks    int
	From, To string // by the list's own names, or by letter
	Position puzzle.Position
	Pattern  string   // such as "ring {disk}: {from} to {to}"
	Ignore   []string // the wordings of lines that are not moves

	// ScatteredGoal is a goal that To cannot name, since it is no tower; see SetGoal. It
	// needs the classic rules. The start is then a tower on A, unless another is given.
	ScatteredGoal puzzle.Position
}

// StatesStartOrGoal reports whether any part of either is given, and so not to be read from the list.
func (o Options) StatesStartOrGoal() bool {
	startGiven := o.Disks > 0 || o.Position.Disks() > 0 || o.From != ""
	goalGiven := o.To != "" // which SetGoal sets for a scattered goal too
	return startGiven || goalGiven
}

// HasScatteredGoal reports whether one is given.
func (o Options) HasScatteredGoal() bool { return o.ScatteredGoal.Disks() > 0 }

// SetGoal makes a position the goal.
func (o *Options) SetGoal(goal puzzle.Position) {
	o.To = goal.PegOf(goal.Disks()).String()
	o.ScatteredGoal = puzzle.Position{}
	if !puzzle.IsTower(goal) {
		o.ScatteredGoal = goal
	}
}

// Replay is a judged list, held whole so that it can be watched.
type Replay struct {
	Report
	Moves  []puzzle.Move // the legal moves, up to the first illegal one, with Disk filled in
	Lines  []Line        // one for each of Moves, then the illegal move's and a few that follow it
	Others []Line        // the first 10,000 lines that are not moves, in order
}

// Misfit is a way in which a list and its Options do not go together.
type Misfit uint8

// The misfits.
const (
	NoSuchPeg      Misfit = iota // From or To names none of the list's pegs
	StartIsGoal                  // they name the same
	StartElsewhere               // Position is not a tower on From
	PegsUnordered                // the rules need to know which peg is which, and the names do not tell
	TooManyDisks                 // for the rules
	TooManyMoves
	TooManyRuns
	HeadingLeftOpen // they neither state nor rule out the puzzle in its heading
	BadHeading      // its goal is not one for its start and its rules
)

// MisfitError is the error of a list that was read but cannot be judged as asked.
type MisfitError struct {
	Misfit Misfit
	Name   string   // the peg in question
	Pegs   []string // the list's names
	Limit  int
	Stated *Stated
}

func (e *MisfitError) Error() string {
	return fmt.Sprintf("the list cannot be judged: misfit %d", e.Misfit)
}

// RefusedLine returns the number of the line that an error of Check or Load is about, or 0.
func RefusedLine(err error) int {
	if refusal, ok := errors.AsType[*dialect.Refusal](err); ok {
		return refusal.Line.Number
	}
	return 0
}

// Check judges the list that r holds, in bounded memory, so it keeps no moves or
// lines. Besides r's own errors, it returns a *dialect.Refusal or a *MisfitError.
func Check(r io.Reader, o Options) (*Replay, error) {
	replay, err := judgeOutput(r, &checker{options: o, mostMoves: mostChecked})
	if causeOf(err) == dialect.Empty && alreadySolved(o) {
		return &Replay{Report: Report{
			Verdict: judge.Optimal, Rules: o.Rules, Start: o.Position, End: o.Position, Goal: o.Position,
			Names: [4]string{"A", "B", "C", "D"},
		}}, nil
	}
	return replay, err
}

func alreadySolved(o Options) bool {
	if o.HasScatteredGoal() {
		return o.Position == o.ScatteredGoal
	}
	goal, err := o.Rules.ParsePeg(o.To)
	if o.To == "" {
		goal = o.Rules.DefaultGoal(puzzle.A)
		err = nil
	}
	return err == nil && o.Position.Disks() > 0 && puzzle.Misplaced(o.Position, goal) == 0
}

// Load judges a list as Check does, and keeps the moves and lines of the run that gives the verdict.
func Load(r io.Reader, o Options) (*Replay, error) {
	return judgeOutput(r, &checker{options: o, keepsMoves: true, mostMoves: mostReplayed})
}

func judgeOutput(r io.Reader, c *checker) (*Replay, error) {
	text := &recorder{source: dialect.PlainText(r)}
	stated, err := takeHeading(text)
	switch {
	case err != nil:
		return nil, err
	case stated == nil:
	case stated.governs(c.options):
		c.options = stated.fillIn(c.options)
	case stated.isLeftOpen(c.options):
		return nil, &MisfitError{Misfit: HeadingLeftOpen, Stated: stated}
	default:
		stated = nil
	}
	if o := &c.options; o.HasScatteredGoal() && o.Position.Disks() == 0 {
		from, _ := o.Rules.ParsePeg(cmp.Or(o.From, "A"))
		o.Position = puzzle.Tower(o.ScatteredGoal.Disks(), from)
	}
	if most := c.options.Rules.MostDisks(); c.options.Disks > most {
		return nil, &MisfitError{Misfit: TooManyDisks, Limit: most}
	}
	runs, err := c.runsIn(part{recorder: text})
	if err != nil {
		return nil, withEncoding(err, text.kept)
	}
	worst := worstOf(runs, c.options.Disks)
	if err := c.doubt(worst, runs, text); err != nil {
		return nil, err
	}
	for _, run := range runs {
		worst.Runs = append(worst.Runs, Run{Disks: cmp.Or(run.size(), run.Start.Disks()), Verdict: run.Verdict, Line: run.firstLine})
	}
	worst.Stated = stated
	return &worst.Replay, nil
}

// worstOf returns the run that gives the verdict: the first of the worst, or the tallest if all are as good.
// If one has the number of disks asked for, those known to have another number do not count.
func worstOf(runs []*judgedRun, disks int) *judgedRun {
	if disks > 0 && slices.ContainsFunc(runs, func(r *judgedRun) bool { return r.size() == disks }) {
		runs = slices.DeleteFunc(slices.Clone(runs), func(r *judgedRun) bool { return r.size() != disks && r.size() != 0 })
	}
	badness := []judge.Verdict{judge.Optimal, judge.Solved, judge.Unsolved, judge.Illegal}
	return slices.MaxFunc(runs, func(a, b *judgedRun) int {
		if a.Verdict == b.Verdict && a.Verdict.Passes() {
			return cmp.Compare(a.Start.Disks(), b.Start.Disks())
		}
		return cmp.Compare(slices.Index(badness, a.Verdict), slices.Index(badness, b.Verdict))
	})
}

// causeOf returns the cause of a refusal, and NoMoves for any other error.
func causeOf(err error) dialect.Cause {
	if refusal, ok := errors.AsType[*dialect.Refusal](err); ok {
		return refusal.Cause
	}
	return dialect.NoMoves
}
