package movelist

import (
	"errors"
	"fmt"
	"io"

	"hanoi/internal/movelist/dialect"
	"hanoi/internal/puzzle"
)

// mostChecked ends the check of a legal list that never does.
const mostChecked = 1 << 28

// Options make a reading strict. What is left at its zero value is inferred.
type Options struct {
	Disks    int
	From, To string // by the list's own names, or A, B and C
	Position puzzle.Position
	Pattern  string // such as "ring {disk}: {from} to {to}"
}

// Line is a line of a list, or one item of a bracketed list. Its Text is safe to show.
type Line = dialect.Line

// Verdict is what a list comes to.
type Verdict string

// The verdicts, from the best.
const (
	Optimal    Verdict = "optimal"
	Solved     Verdict = "solved"
	Unsolved   Verdict = "unsolved"
	Illegal    Verdict = "illegal"
	Unreadable Verdict = "unreadable"
)

// Report is a verdict and its reasons. All of its text is safe to show.
type Report struct {
	Verdict  Verdict
	Disks    int
	Moves    int      // those judged, up to and including an illegal one
	BadMove  int      // the illegal move, counted from 1, or 0
	Line     int      // the line that it is on
	Outcome  string   // the verdict in a sentence or two
	Reading  string   // how the list was read
	Expected string   // where the list leaves the shortest solution, if it does
	Details  []string // paragraphs for a student: all of the above, the board, the lines ignored
}

// Check judges the list that r holds, in constant memory.
func Check(r io.Reader, o Options) Report {
	j, err := judgeList(r, o, mostChecked, nil)
	switch {
	case err == nil:
		return j.report()
	case errors.Is(err, dialect.ErrEmpty) && alreadySolved(o):
		return Report{Verdict: Optimal, Disks: o.Position.Disks(), Outcome: "The disks start at the goal, and no move is made."}
	}
	return Refused(err)
}

// Refused returns the report of a list that cannot be read.
func Refused(cause error) Report {
	outcome := "Can’t read the list: " + dialect.Printable(cause.Error()) + "."
	return Report{Verdict: Unreadable, Outcome: outcome, Details: []string{outcome}}
}

func alreadySolved(o Options) bool {
	goal, err := puzzle.ParsePeg(o.To)
	if o.To == "" {
		goal, err = puzzle.C, nil
	}
	return err == nil && o.Position.Disks() > 0 && o.Position.Distance(goal) == 0
}

func judgeList(r io.Reader, o Options, mostMoves int, keep func(puzzle.Move, *dialect.Move)) (*judge, error) {
	const advice = "%w. Print one move a line, such as “Move disk 1 from A to C”, or give the wording with -pattern"
	list, err := dialect.NewReader(r, o.Pattern, o.Position)
	if err != nil {
		return nil, fmt.Errorf(advice, err)
	}
	j, err := newJudge(list, o)
	if err != nil {
		return nil, err
	}
	if err := j.play(mostMoves, keep); err != nil {
		return nil, err
	}
	j.settle()
	// A fault that may come from a move not having been read is no verdict.
	proven := j.verdict() == Optimal && j.moves > 1 && j.nextRunLine == 0
	if s := list.Ignored.Suspect; s.Number > 0 && !proven && j.reached(s.Number) {
		return nil, fmt.Errorf(advice, fmt.Errorf("line %d, “%s”, resembles a move but is not worded like the rest", s.Number, s.Text))
	}
	return j, nil
}
