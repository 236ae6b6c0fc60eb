package movelist

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

func (j *judge) verdict() Verdict {
	switch {
	case j.illegal != nil:
		return Illegal
	case j.at.Distance(j.goal) > 0:
		return Unsolved
	case uint64(j.moves) > j.start.Distance(j.goal):
		return Solved
	}
	return Optimal
}

func (j *judge) report() Report {
	r := Report{Verdict: j.verdict(), Disks: j.disks, Moves: j.moves, Outcome: j.outcome(), Reading: j.reading()}
	r.Details = []string{r.Outcome}
	board := strings.TrimSuffix(Board(j.at, j.list.Names()), "\n")
	switch r.Verdict {
	case Illegal:
		r.Moves, r.BadMove, r.Line = j.illegal.number, j.illegal.number, j.illegal.line.Number
		r.Details = append(r.Details, quote(j.illegal.line), "The board before that move:\n"+board)
	case Unsolved:
		r.Details = append(r.Details, "The board at the end:\n"+board)
	}
	if stray, ok := j.stray(); ok {
		var calls string
		r.Expected, calls = j.expected(stray)
		r.Details = append(r.Details, fmt.Sprintf("The list first leaves the shortest solution at move %s:\n%s\n%s%s",
			puzzle.Commas(stray.number), quote(stray.line), r.Expected, calls))
	}
	r.Details = append(r.Details, strings.Join(append([]string{r.Reading}, j.notes()...), "\n"))
	return r
}

func quote(l Line) string { return fmt.Sprintf("  line %d: %s", l.Number, l.Text) }

func (j *judge) name(peg puzzle.Peg) string { return j.list.Names()[peg] }

func (j *judge) outcome() string {
	moves := puzzle.Plural(j.moves, "move")
	switch j.verdict() {
	case Illegal:
		return fmt.Sprintf("Move %s, on line %d, is illegal. %s", puzzle.Commas(j.illegal.number), j.illegal.line.Number, j.brokenRule())
	case Unsolved:
		state := "the tower is not finished"
		if puzzle.IsTower(j.at) {
			state = fmt.Sprintf("the tower ended on %s, not on %s", j.name(j.at.PegOf(1)), j.name(j.goal))
		}
		return fmt.Sprintf("Every move is legal, but after %s %s. It still needs %s.", moves, state, puzzle.Plural(j.at.Distance(j.goal), "move"))
	case Solved:
		stray, _ := j.stray()
		return fmt.Sprintf("Solved in %s, with %s. The first wasted one is move %s, on line %d.", moves,
			puzzle.Plural(uint64(j.moves)-j.start.Distance(j.goal), "extra move"), puzzle.Commas(stray.number), stray.line.Number)
	}
	return fmt.Sprintf("Solved %s in %s, the fewest possible.", puzzle.Plural(j.disks, "disk"), moves)
}

// brokenRule words the refusal of the illegal move with the list's own peg names.
func (j *judge) brokenRule() string {
	m := j.illegal.Move
	_, err := puzzle.Apply(j.at, m)
	refusal, _ := errors.AsType[*puzzle.Refusal](err)
	if refusal.Rule == puzzle.WrongDisk && (m.Disk < 1 || m.Disk > j.disks) {
		return fmt.Sprintf("The top disk of %s is disk %d, and the disk named is not in the puzzle.", j.name(m.From), refusal.Top)
	}
	return refusal.Sentence(j.name)
}

// stray returns the first move that leaves the shortest solution.
func (j *judge) stray() (step, bool) {
	s := j.solutions[j.goal].left
	return s, s.number > 0
}

// expected says what the shortest solution does instead of a move, and in which calls.
func (j *judge) expected(stray step) (sentence, calls string) {
	m := stackmachine.New(j.start, j.goal)
	if uint64(stray.number) > m.Total() {
		return fmt.Sprintf("No move was expected: the puzzle was solved after %s.", puzzle.Plural(m.Total(), "move")), ""
	}
	m.Seek(uint64(stray.number))
	stack := m.Stack()
	top := stack[len(stack)-1]
	sentence = fmt.Sprintf("Move %s should take disk %d from %s to %s, in the call %s.",
		puzzle.Commas(stray.number), top.N, j.name(top.From), j.name(top.To), j.call(top))
	calls = "\nThe calls that lead to it, as hanoi(n, from, to, via):"
	const mostCalls = 6
	for i := max(len(stack)-mostCalls, 0); i < len(stack); i++ {
		calls += "\n  " + j.call(stack[i])
		switch {
		case i == 0:
		case stack[i].Before == stack[i-1].Before:
			calls += fmt.Sprintf(", its first call, before disk %d moves", stack[i-1].N)
		default:
			calls += fmt.Sprintf(", its second call, after disk %d has moved", stack[i-1].N)
		}
	}
	return sentence, calls
}

func (j *judge) call(f stackmachine.Frame) string {
	if f.Gather {
		return fmt.Sprintf("gather(%d, %s)", f.N, j.name(f.To))
	}
	return fmt.Sprintf("hanoi(%d, %s, %s, %s)", f.N, j.name(f.From), j.name(f.To), j.name(f.Via))
}

func (j *judge) reading() string {
	inferred := func(is bool) string {
		if is {
			return " (inferred)"
		}
		return ""
	}
	start := "position " + j.start.String()
	if puzzle.IsTower(j.start) {
		start = j.name(j.start.PegOf(1))
	}
	ignored := "no lines"
	if n := j.list.Ignored.Count; n > 0 {
		ignored = puzzle.Plural(n, "line")
	}
	if n := j.list.Ignored.NearCount; n > 0 {
		ignored += fmt.Sprintf(" (%s like a move)", puzzle.Commas(n))
	}
	if j.nextRunLine > 0 {
		ignored += fmt.Sprintf("; another run follows at line %d, and is not judged", j.nextRunLine)
	}
	names := j.list.Names()
	return fmt.Sprintf("Read as %s%s from %s to %s%s, on pegs %s; ignored %s.", puzzle.Plural(j.disks, "disk"), inferred(j.inferring()),
		start, j.name(j.goal), inferred(j.options.To == ""), strings.Join(names[:], ", "), ignored)
}

// notes are the small print of a reading.
func (j *judge) notes() (notes []string) {
	if numbering := j.list.Numbering(); numbering != "" {
		notes = append(notes, numbering)
	}
	if j.illegal != nil && j.towered == j.moves && j.moves > 1 && puzzle.IsTower(j.at) {
		notes = append(notes, "If a second run begins at the illegal move, print a heading before it.")
	}
	ignored := j.list.Ignored
	if ignored.Count > 0 && !slices.Contains(ignored.Near, ignored.First) {
		notes = append(notes, "The first line ignored:", quote(ignored.First))
	}
	if ignored.NearCount > 0 {
		notes = append(notes, "Ignored, though like a move:")
	}
	for _, l := range ignored.Near {
		notes = append(notes, quote(l))
	}
	if more := ignored.NearCount - len(ignored.Near); more > 0 {
		notes = append(notes, fmt.Sprintf("  and %s more", puzzle.Commas(more)))
	}
	return notes
}
