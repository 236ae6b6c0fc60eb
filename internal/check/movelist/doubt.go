package movelist

import (
	"bytes"
	"errors"
	"math"
	"math/bits"
	"slices"
	"unicode/utf8"

	"hanoi/internal/check/judge"
	"hanoi/internal/check/movelist/dialect"
	"hanoi/internal/puzzle"
)

// fewestToPass is the number of disks below which a solution may be all that a crash let a program print.
const fewestToPass = 3

// doubt returns a refusal if the verdict of a run, which is the worst of them, cannot be trusted.
func (c *checker) doubt(worst *judgedRun, runs []*judgedRun, text *recorder) error {
	lines, isWhole := text.whole()
	if worst.Verdict.Passes() {
		return c.doubtPass(worst, runs, lines)
	}
	worst.Overflow = worst.firstOf(dialect.Overflow)
	// The first line is spared, since it may begin with a prompt.
	if err := misencoded(lines, min(worst.firstLine, worst.lastLine-1), worst.lastLine); err != nil {
		return err
	}
	if left, _ := worst.Rules.DistanceTo(worst.End, worst.Goal); worst.FromBoards && !worst.Illegal && left == 1 {
		return &dialect.Refusal{Cause: dialect.NoLastBoard}
	}
	if worst.Mistake != NoMistakeKnown || worst.FromBoards || !puzzle.IsTower(worst.Goal) { // the rest look for a tower's solution
		return nil
	}
	isTooLow := !worst.Illegal && worst.largest < c.options.Disks // however it is cut into runs
	if second := c.secondSolution(worst.firstMoves); second > 0 && !isTooLow {
		return &dialect.Refusal{Cause: dialect.UnclearRun, Move: second}
	}
	if !isWhole || len(lines.text) > longestReadPlainly || c.options.Pattern != "" {
		return nil
	}
	after, before := 0, math.MaxInt
	if i := slices.Index(runs, worst); worst.hasSolutionLength() { // it is a run of its own, so the others say nothing of it
		if i > 0 {
			after = runs[i-1].lastLine
		}
		if i < len(runs)-1 {
			before = runs[i+1].firstLine
		}
	}
	if line := c.otherSolution(lines.between(after, before), worst); line > 0 {
		return &dialect.Refusal{Cause: dialect.OtherMoves, Line: lines.quoted(after + line)}
	}
	return nil
}

func (c *checker) doubtPass(worst *judgedRun, runs []*judgedRun, lines lineIndex) error {
	overflow := worst.firstOf(dialect.Overflow)
	crash := worst.firstOf(dialect.Crash)
	tallest := 0
	for _, run := range runs {
		tallest = max(tallest, run.size())
	}
	last := runs[len(runs)-1]
	switch {
	case worst.DisksInferred && overflow.Number > 0:
		return &dialect.Refusal{Cause: dialect.Overflowed, Line: overflow}
	case worst.DisksInferred && last.size() < fewestToPass && crash.Number > last.lastLine:
		return &dialect.Refusal{Cause: dialect.Crashed, Line: crash}
	case worst.DisksInferred && tallest < fewestToPass:
		return &dialect.Refusal{Cause: dialect.TooShort, Disks: tallest}
	case worst.DisksInferred && worst.Verdict == judge.Solved && worst.size() < fewestToPass: // it may be a taller run that has lost a move
		return &dialect.Refusal{Cause: dialect.TooShort, Disks: worst.size()}
	case worst.DisksInferred && c.mayHaveLostADisk(runs):
		return &dialect.Refusal{Cause: dialect.LostDisk, Disks: worst.size()}
	case len(runs) > 1 && last.moves == 1 && last != worst && runs[len(runs)-2].size() >= fewestToPass: // it may be a move too many
		return &dialect.Refusal{Cause: dialect.UnclearRun, Move: runs[len(runs)-2].moves + 1}
	}
	worst.Overflow = overflow
	return nil
}

// mayHaveLostADisk reports whether a whole tower is carried to one peg, and from there to the third. A taller tower's solution
// does just that if the moves of its largest disks are left out. Where they leave a gap, the halves are taken for two runs.
func (c *checker) mayHaveLostADisk(runs []*judgedRun) bool {
	for i, run := range runs {
		if run.Rules != puzzle.Classic || run.shown > 0 || run.size() < fewestToPass {
			continue
		}
		if c.repeatsTheJourney(run) || i > 0 && run.carriesOnFrom(runs[i-1]) {
			return true
		}
	}
	return false
}

// repeatsTheJourney reports whether a run begins with a shortest solution, and is two, four or eight times as long, and so on.
func (c *checker) repeatsTheJourney(run *judgedRun) bool {
	journey := int(puzzle.TowerMoves(run.size()))
	journeys := run.moves / journey
	if journeys < 2 || run.moves%journey != 0 || bits.OnesCount(uint(journeys)) != 1 {
		return false
	}
	if journey > len(run.firstMoves) { // too long to have been kept, or to be chance
		return true
	}
	first := newProgress(c.options)
	for _, move := range run.firstMoves[:journey] {
		first.add(move)
	}
	return first.isShortest()
}

// carriesOnFrom reports whether a run takes the tower from where an earlier one left it to the third peg.
func (r *judgedRun) carriesOnFrom(earlier *judgedRun) bool {
	startsAtItsGoal := r.Names[r.Start.PegOf(1)] == earlier.Names[earlier.GoalPeg()]
	goesBack := r.Names[r.GoalPeg()] == earlier.Names[earlier.Start.PegOf(1)]
	return r.size() == earlier.size() && startsAtItsGoal && !goesBack
}

// firstOf returns the first line of a class of noise, or the zero Line.
func (r *Report) firstOf(class dialect.Class) Line {
	for _, noise := range r.Noise {
		if noise.Class == class {
			return noise.First
		}
	}
	return Line{}
}

// secondSolution reports whether moves are several whole solutions with nothing between them, and
// returns the number of the move that begins the second, or 0. A lone move after one is just a move too many.
func (c *checker) secondSolution(moves []puzzle.Move) (second int) {
	tallest := 0
	for done := 0; done < len(moves); {
		var longest progress
		for p := newProgress(c.options); done+p.moves < len(moves) && p.isLegal(); {
			p.add(moves[done+p.moves])
			if p.isShortest() {
				longest = p
			}
		}
		if longest.moves == 0 || longest.moves == 1 && done > 0 {
			return 0
		}
		if done > 0 && second == 0 {
			second = done + 1
		}
		tallest = max(tallest, longest.largest)
		done += longest.moves
	}
	if tallest < fewestToPass {
		return 0
	}
	return second
}

// withEncoding blames a text's encoding for a refusal, if it may be the cause.
func withEncoding(err error, text []byte) error {
	refusal, ok := errors.AsType[*dialect.Refusal](err)
	if !ok {
		return err
	}
	switch refusal.Cause {
	case dialect.Binary, dialect.Overflowed, dialect.Crashed, dialect.Placeholder, dialect.LongLine, dialect.LongSilence:
		return err
	}
	lines := indexLines(text)
	lastWhole := len(lines.starts) - 1
	if len(text) >= dialect.LongestPreamble { // it may have been cut within a character
		lastWhole--
	}
	if misencoded := misencoded(lines, 0, lastWhole); misencoded != nil {
		return misencoded
	}
	return err
}

// misencoded returns a refusal of the first line after one, and up to another, that is not UTF-8.
func misencoded(lines lineIndex, after, last int) error {
	text := lines.between(after, min(last, len(lines.starts))+1)
	if utf8.Valid(text) && !bytes.Contains(text, []byte(string(utf8.RuneError))) {
		return nil
	}
	before := text[:bytes.IndexRune(text, utf8.RuneError)]
	return &dialect.Refusal{Cause: dialect.NotUTF8, Line: lines.quoted(after + 1 + bytes.Count(before, []byte{'\n'}))}
}
