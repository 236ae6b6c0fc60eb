package movelist

import (
	"cmp"
	"errors"
	"fmt"
	"math/bits"

	"hanoi/internal/movelist/dialect"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// lookahead is how far an illegal list is read: enough to see what a class-sized
// list was meant to do, while an endless one still ends.
const lookahead = 1 << 12

// judge plays a list through the rules. Until the number of disks is known it
// plays on the tallest tower, of which a list touches only the top.
type judge struct {
	list        *dialect.Reader
	options     Options
	start, at   puzzle.Position
	disks       int // as given, or else the largest so far
	goal        puzzle.Peg
	moves       int
	opening     []puzzle.Move // the first moves, as the list gives them
	solutions   [3]solution   // by goal
	towered     int           // the last move that left all disks in one tower
	illegal     *step
	nextRunLine int // where a second run begins, or 0
}

// step is a move as the list gives it.
type step struct {
	puzzle.Move
	number int
	line   Line
}

// solution follows the shortest way to one goal for as long as the list does.
type solution struct {
	machine *stackmachine.Machine // nil once the list has left it
	left    step
}

func (j *judge) inferring() bool { return j.options.Disks == 0 && j.options.Position.Disks() == 0 }

func newJudge(list *dialect.Reader, o Options) (*judge, error) {
	j := &judge{list: list, options: o, start: o.Position, disks: max(o.Disks, o.Position.Disks())}
	first := list.Peek(1)
	if len(first) == 0 {
		return nil, cmp.Or(list.Err(), errors.New("it holds no moves"))
	}
	from, err := first[0].From, error(nil)
	if o.From != "" {
		if from, err = list.Peg(o.From); err != nil {
			return nil, fmt.Errorf("for -from, %w", err)
		}
	}
	switch {
	case j.inferring():
		j.start = puzzle.Tower(puzzle.MaxDisks, from)
	case o.Position.Disks() == 0:
		j.start = puzzle.Tower(o.Disks, from)
	case o.From != "" && j.start != puzzle.Tower(j.disks, from):
		return nil, fmt.Errorf("-position %v is not a tower on %s, as -from says", j.start, list.Names()[from])
	}
	if o.To != "" {
		if j.goal, err = list.Peg(o.To); err != nil {
			return nil, fmt.Errorf("for -to, %w", err)
		}
		if j.goal == from && o.Position.Disks() == 0 {
			// The list begins by taking a disk from the goal, so the tower must stand elsewhere.
			if o.From != "" {
				return nil, fmt.Errorf("-from and -to are both %s", list.Names()[from])
			}
			j.start = puzzle.Restack(j.start, j.start.Disks(), usualOpposite(j.goal))
		}
	}
	j.at = j.start
	for _, goal := range puzzle.Pegs() {
		j.solutions[goal].machine = stackmachine.New(j.start, goal)
	}
	return j, nil
}

// usualOpposite returns the goal that goes with a start, or the start with a goal.
func usualOpposite(peg puzzle.Peg) puzzle.Peg {
	if peg == puzzle.A {
		return puzzle.C
	}
	return puzzle.A
}

// play judges the first run in the list, and hands each legal move to keep.
func (j *judge) play(mostMoves int, keep func(puzzle.Move, *dialect.Move)) error {
	lastLine := 0
	for m := j.list.Next(); m != nil; m = j.list.Next() {
		if j.moves == mostMoves {
			return fmt.Errorf("it has more than the limit of %s", puzzle.Plural(mostMoves, "move"))
		}
		made := puzzle.Move{Disk: j.at.Top(m.From), From: m.From, To: m.To}
		after, err := puzzle.Apply(j.at, m.Move)
		j.follow(m, err == nil)
		if j.moves < lookahead {
			j.opening = append(j.opening, m.Move)
		}
		if err != nil {
			j.illegal = &step{m.Move, j.moves + 1, lineOf(m)}
			return nil
		}
		j.at, j.disks = after, max(j.disks, made.Disk)
		j.moves++
		if keep != nil {
			keep(made, m)
		}
		line := m.Line
		if made.Disk == 1 && after == puzzle.Restack(after, j.disks, made.To) {
			if j.towered = j.moves; j.anotherRunFollows(line, line-lastLine) {
				return nil
			}
		}
		lastLine = line
	}
	return j.list.Err()
}

func lineOf(m *dialect.Move) Line { return Line{Number: m.Line, Text: dialect.Excerpt(m.Text)} }

func (j *judge) follow(m *dialect.Move, legal bool) {
	for goal := range j.solutions {
		if s := &j.solutions[goal]; s.machine != nil {
			if wanted, ok := s.machine.Next(); !ok || !legal || wanted.From != m.From || wanted.To != m.To {
				*s = solution{left: step{m.Move, j.moves + 1, lineOf(m)}}
			}
		}
	}
}

// anotherRunFollows reports whether the moves after a finished tower are set
// apart from it, and make sense only as a fresh start.
func (j *judge) anotherRunFollows(lastLine, usualGap int) bool {
	next := j.list.Peek(3)
	if len(next) > 1 {
		usualGap = next[1].Line - next[0].Line
	}
	if len(next) == 0 || len(next) == 1 && j.moves == 1 || next[0].Line-lastLine <= usualGap {
		return false
	}
	legalFrom := func(at puzzle.Position) bool {
		var err error
		for i := 0; i < len(next) && err == nil; i++ {
			at, err = puzzle.Apply(at, next[i].Move)
		}
		return err == nil
	}
	continues := legalFrom(j.at) && next[0].From != j.at.PegOf(1)
	if continues || !legalFrom(puzzle.Tower(puzzle.MaxDisks, next[0].From)) {
		return false
	}
	j.nextRunLine = next[0].Line
	return true
}

// reached reports whether a line comes before the point where judging stopped.
func (j *judge) reached(line int) bool {
	if j.illegal != nil {
		return line <= j.illegal.line.Number
	}
	return j.nextRunLine == 0 || line < j.nextRunLine
}

// settle fixes what was left open: the number of disks and the goal.
func (j *judge) settle() {
	if j.illegal != nil {
		for _, m := range j.list.Peek(lookahead - len(j.opening)) {
			j.opening = append(j.opening, m.Move)
		}
	}
	if j.inferring() {
		if j.illegal != nil {
			j.disks = max(j.disks, intendedDisks(j.opening))
		}
		j.start, j.at = topOf(j.start, j.disks), topOf(j.at, j.disks)
		if (puzzle.MaxDisks-j.disks)%2 == 1 { // the top of the tallest tower goes to the other peg
			from := j.start.PegOf(1)
			p, q := (from+1)%3, (from+2)%3
			j.solutions[p], j.solutions[q] = j.solutions[q], j.solutions[p]
		}
	}
	if j.options.To == "" {
		j.goal = j.likeliestGoal()
	}
}

// intendedDisks returns the largest disk named, or what the list's length suggests.
// A length of exactly 2^n−1 overrules the names, since they may be the bug.
func intendedDisks(moves []puzzle.Move) int {
	named := 0
	for _, m := range moves {
		if m.Disk <= puzzle.MaxDisks {
			named = max(named, m.Disk)
		}
	}
	suggested := bits.Len(uint(len(moves)+1)) - 1
	if named > 0 && puzzle.TowerMoves(suggested) != uint64(len(moves)) {
		return named
	}
	return max(named, suggested)
}

// topOf returns a position with only its smallest disks.
func topOf(p puzzle.Position, disks int) puzzle.Position {
	top := puzzle.Tower(disks, puzzle.A)
	for disk := disks; disk > 0; disk-- {
		top = puzzle.Restack(top, disk, p.PegOf(disk))
	}
	return top
}

// likeliestGoal returns the peg that the disks are nearest to. A recursion with a
// bug tells better: its middle move comes straight from the outermost call.
func (j *judge) likeliestGoal() puzzle.Peg {
	if j.illegal != nil && len(j.opening) == int(puzzle.TowerMoves(j.disks)) {
		if middle := j.opening[len(j.opening)/2]; j.start == puzzle.Tower(j.disks, middle.From) && middle.To != middle.From {
			return middle.To
		}
	}
	goal, found := puzzle.C, false
	for _, peg := range []puzzle.Peg{puzzle.C, puzzle.A, puzzle.B} {
		if j.start.Distance(peg) > 0 && (!found || j.at.Distance(peg) < j.at.Distance(goal)) {
			goal, found = peg, true
		}
	}
	return goal
}
