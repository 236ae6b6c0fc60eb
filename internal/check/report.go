package check

import (
	"cmp"
	"math/big"
)

// Verdict is what a pupil's work comes to, as the word that scripts read.
type Verdict string

// The verdicts, from the best.
const (
	Optimal    Verdict = "optimal"
	Solved     Verdict = "solved"
	Unrun      Verdict = "unrun" // the function is right, and the program has not been run
	Unsolved   Verdict = "unsolved"
	Illegal    Verdict = "illegal"
	Endless    Verdict = "endless"
	Broken     Verdict = "broken" // it does not compile, crashes, or prints nothing
	Unreadable Verdict = "unreadable"
)

// Verdicts lists them, from the best.
func Verdicts() []Verdict {
	return []Verdict{Optimal, Solved, Unrun, Unsolved, Illegal, Endless, Broken, Unreadable}
}

// Passes reports whether the work is known to be right.
func (v Verdict) Passes() bool { return v == Optimal || v == Solved }

// Fails reports whether the work is known to be wrong.
func (v Verdict) Fails() bool { return v == Unsolved || v == Illegal || v == Endless || v == Broken }

// Report is what is said of one pupil. All of its text is safe to show.
type Report struct {
	Pupil          string // the path of their folder, or of their only file
	File           string // the one that the lines are in
	Verdict        Verdict
	Disks          int
	Moves, BadMove *big.Int // nil for none
	Line           int      // of an illegal move, in a list or a program
	FaultLine      int      // the line of a program to change, where that is certain
	RefusedLine    int      // for which a program is not read

	Outcome, Expected, Reading string
	Summary                    string // for a row of a table: the mistake first, and no line but Place
	Details                    string // the whole story, in paragraphs
	Group                      string // a heading for all who have the same to mend, where there is a better one than the verdict

	IsProgram bool
	Listing   []string // of File, if it is a program
	// Trouble is what the teacher must mend on this computer before the program can be run.
	Trouble string
}

// Place returns the line to look at, or 0. A program's illegal move is often made by a sound line.
func (r Report) Place() int {
	if r.IsProgram {
		return cmp.Or(r.FaultLine, r.RefusedLine)
	}
	return r.Line
}

// brief returns a report that says one thing.
func brief(verdict Verdict, outcome string) Report {
	return Report{Verdict: verdict, Outcome: outcome, Summary: outcome, Details: outcome}
}
