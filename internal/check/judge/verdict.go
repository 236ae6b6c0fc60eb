package judge

import "hanoi/internal/i18n"

// Verdict is what a procedure, a list of moves or a pupil's program comes to, as the word that scripts read.
type Verdict string

// The verdicts.
const (
	Optimal    Verdict = "optimal"
	Solved     Verdict = "solved"   // with extra moves, or where the fewest are not known
	Unrun      Verdict = "unrun"    // the function is right, and the program around it has not been run
	Unsolved   Verdict = "unsolved" // it ends, but the disks are not on the goal
	Illegal    Verdict = "illegal"  // an illegal move, or a value that a line cannot use
	Endless    Verdict = "endless"
	Broken     Verdict = "broken"     // it does not compile, crashes, or prints nothing
	Unreadable Verdict = "unreadable" // nothing about it is sure
	Unjudged   Verdict = "unjudged"   // the machine's budget ran out first; a report calls that Unreadable
)

// Verdicts lists those that a report can have, from the best.
func Verdicts() []Verdict {
	return []Verdict{Optimal, Solved, Unrun, Unsolved, Illegal, Endless, Broken, Unreadable}
}

// Passes reports whether the work is known to be right.
func (v Verdict) Passes() bool { return v == Optimal || v == Solved }

// Fails reports whether the work is known to be wrong. Some verdicts neither pass nor fail.
func (v Verdict) Fails() bool { return v == Unsolved || v == Illegal || v == Endless || v == Broken }

// In translates one of Verdicts for a table. In English it is the word that scripts read.
func (v Verdict) In(l i18n.Language) string {
	return map[Verdict]i18n.Phrase{
		Optimal:    "optimal",
		Solved:     "solved",
		Unrun:      "unrun",
		Unsolved:   "unsolved",
		Illegal:    "illegal",
		Endless:    "endless",
		Broken:     "broken",
		Unreadable: "unreadable",
	}[v].In(l)
}
