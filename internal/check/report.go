package check

import (
	"cmp"
	"math/big"

	"hanoi/internal/check/judge"
)

// Report is what is said of one pupil. All of its text is safe to show.
type Report struct {
	Pupil          string // the path of their folder, or of their only file
	File           string // the one that the lines are in
	Verdict        judge.Verdict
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
func brief(verdict judge.Verdict, outcome string) Report {
	return Report{Verdict: verdict, Outcome: outcome, Summary: outcome, Details: outcome}
}
