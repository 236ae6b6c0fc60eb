package movelist

import (
	"cmp"

	"hanoi/internal/check/movelist/dialect"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// trail finds the first wasted move of a list whose disks and goal are settled only
// at its end. It holds one stretch of moves at a time, and keeps a stretch only if
// the list first wastes a move in it for some number of disks and some goal.
type trail struct {
	rules         puzzle.Rules
	start         puzzle.Position
	scatteredGoal puzzle.Position // takes the place of every task's goal, unless it is zero
	current       *stretch
	wasted        map[task]*stretch // nil until a move is wasted

	strayedFrom puzzle.Position // before the move that firstWasted has found, or zero
}

type task struct {
	disks int
	goal  puzzle.Peg
}

// stretch is some legal moves in a row.
type stretch struct {
	start  puzzle.Position
	before int // the moves made before it
	steps  []step
	text   []byte // of their lines
}

type step struct {
	from, to puzzle.Peg
	textEnd  int32
	line     int
}

func newTrail(rules puzzle.Rules, start, scatteredGoal puzzle.Position, anySize bool) trail {
	t := trail{
		rules:         rules,
		start:         start,
		scatteredGoal: scatteredGoal,
		current:       &stretch{start: start},
		wasted:        map[task]*stretch{},
	}
	for disks := start.Disks(); disks > 0 && (anySize || disks == start.Disks()) && rules != puzzle.FourPegs; disks-- {
		for _, goal := range rules.Pegs() {
			t.wasted[task{disks, goal}] = nil
		}
	}
	return t
}

// add notes a legal move, and reports whether that fills the stretch.
func (t *trail) add(it *dialect.Item) (full bool) {
	const mostSteps, mostText = 1 << 15, 1 << 19
	s := t.current
	s.text = append(s.text, it.Text...)
	s.steps = append(s.steps, step{it.From, it.To, int32(len(s.text)), it.Line})
	return len(s.steps) == mostSteps || len(s.text) > mostText
}

// begin starts a stretch at the position in which the last one ends.
func (t *trail) begin(at puzzle.Position) {
	s := t.current
	made := s.before + len(s.steps)
	t.current = &stretch{start: at, before: made, steps: make([]step, 0, len(s.steps)), text: make([]byte, 0, len(s.text))}
	for task, kept := range t.wasted {
		if kept == nil && t.wastes(task, at, made) {
			t.wasted[task] = s
		}
	}
}

// wastes reports whether a position could have been reached, and the task then done, in fewer moves.
func (t *trail) wastes(task task, at puzzle.Position, made int) bool {
	goal := cmp.Or(t.scatteredGoal, puzzle.Tower(task.disks, task.goal))
	whole, _ := t.rules.DistanceTo(puzzle.Smallest(t.start, task.disks), goal)
	left, _ := t.rules.DistanceTo(puzzle.Smallest(at, task.disks), goal)
	return left > whole || whole-left < uint64(made)
}

// firstWasted returns the first wasted move, counted from 1. It returns 0 if
// there is none, or on four pegs, where that cannot be known.
func (t *trail) firstWasted(task task, end puzzle.Position) (move int, line Line) {
	s, followed := t.wasted[task]
	if !followed || !t.wastes(task, end, t.current.before+len(t.current.steps)) {
		return 0, Line{}
	}
	s = cmp.Or(s, t.current)
	at := s.start
	textStart := int32(0)
	for i, step := range s.steps {
		after, _ := t.rules.Apply(at, puzzle.Move{From: step.from, To: step.to})
		move = s.before + i + 1
		if t.wastes(task, after, move) {
			t.strayedFrom = at
			return move, Line{Number: step.line, Text: i18n.Excerpt(string(s.text[textStart:step.textEnd]))}
		}
		at = after
		textStart = step.textEnd
	}
	return 0, Line{}
}
