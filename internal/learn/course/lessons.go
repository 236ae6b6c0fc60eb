package course

import (
	"hanoi/internal/game"
	"hanoi/internal/puzzle"
)

// Lesson is one idea, in a few steps.
type Lesson struct {
	Title string // a key
	steps []step
}

// Steps returns how many it has.
func (l Lesson) Steps() int { return len(l.steps) }

// Lessons returns the course.
func Lessons() []Lesson {
	const a, b, c = puzzle.A, puzzle.B, puzzle.C
	under := func(rules puzzle.Rules, p game.Puzzle) game.Puzzle {
		p.Rules = rules
		return p
	}
	smallOnB := game.Puzzle{Start: puzzle.Restack(puzzle.Tower(2, a), 1, b), Goal: c}
	return []Lesson{
		{"one-disk", []step{solve{tower(1, a, c), "one-disk-ask", "how-to-move", "one-disk-done"}}},
		{"the-rule", []step{
			beRefused{smallOnB},
			solve{tower(2, a, c), "two-ask", "top-only", "solved-in"},
			solve{tower(3, a, c), "three-ask", "top-only", "solved-in"},
		}},
		{"free-the-largest", []step{free{disks: 3}, free{disks: 5, varied: true}, free{disks: 8, varied: true}}},
		{"three-big-moves", []step{
			carry{tower(4, a, c), false}, carry{tower(7, b, a), true}, carry{tower(20, c, b), false},
		}},
		{"the-procedure", []step{
			fillCall{text: blankCalls, call: 0, ask: "fill-first"},
			fillCall{text: blankSecondCall, call: 1, ask: "fill-second"},
			write{text: neverStops, ask: "run-it", done: "why-stop", onlyPredict: true},
			write{text: blankStop, ask: "make-it-stop", done: "base-case", blanks: []slot{{1, 0}}, hints: []string{"stop-hint-1", "stop-hint-2"}},
		}},
		{"be-the-machine", []step{
			beTheMachine{Puzzle: tower(2, a, c), intro: "base-in-tests"},
			beTheMachine{Puzzle: tower(3, b, a), onlyReturns: true},
		}},
		{"count", []step{count{4}, count{5}, countAll{}}},
		{"mend-and-write", []step{
			write{text: swappedCall, ask: "mend", done: "mended", hints: []string{"mend-hint", "swap-hint"}},
			write{text: neverSmaller, ask: "mend", done: "mended", hints: []string{"mend-hint", "smaller-hint"}},
			write{text: moveTooEarly, ask: "mend", done: "mended", hints: []string{"mend-hint", "order-hint"}},
			write{
				text: empty, ask: "write-it", done: "written", own: true, inPython: true,
				hints: []string{"write-hint-1", "write-hint-2", "write-hint-3"},
			},
		}},
		{"adjacent", []step{
			solve{under(puzzle.Adjacent, tower(1, a, c)), "adjacent-ask", "one-disk-ask", "solved-in"},
			solve{under(puzzle.Adjacent, tower(2, a, c)), "watch-largest", "two-ask", "solved-in"},
			write{
				rules: puzzle.Adjacent, text: empty, ask: "write-adjacent", done: "written", own: true,
				hints: []string{"adjacent-hint-1", "adjacent-hint-2", "adjacent-hint-3"},
			},
		}},
		{"cyclic", []step{
			solve{under(puzzle.Cyclic, tower(2, a, b)), "cyclic-near", "", "solved-in"},
			solve{under(puzzle.Cyclic, tower(2, a, c)), "cyclic-far", "two-ask", "solved-in"},
			write{
				rules: puzzle.Cyclic, text: far + emptyNear, ask: "write-near", done: "mended", own: true,
				hints: []string{"near-hint-1", "near-hint-2"},
			},
			write{
				rules: puzzle.Cyclic, text: emptyFar + near, ask: "write-far", done: "written", own: true,
				hints: []string{"far-hint-1", "far-hint-2"},
			},
		}},
	}
}

// Predicting returns one lesson that asks before each step of any puzzle's procedure.
func Predicting(p game.Puzzle) []Lesson {
	return []Lesson{{"predict", []step{beTheMachine{Puzzle: p}}}}
}

const (
	empty = `
hanoi(n, from, to, via):
  pass`
	blankCalls = `
hanoi(n, from, to, via):
  hanoi(n, from, to, via)
  move disk n: from → to
  hanoi(n, from, to, via)`
	blankSecondCall = `
hanoi(n, from, to, via):
  hanoi(n-1, from, via, to)
  move disk n: from → to
  hanoi(n, from, to, via)`
	neverStops = `
hanoi(n, from, to, via):
  hanoi(n-1, from, via, to)
  move disk n: from → to
  hanoi(n-1, via, to, from)`
	blankStop = `
hanoi(n, from, to, via):
  if n>2: return
  hanoi(n-1, from, via, to)
  move disk n: from → to
  hanoi(n-1, via, to, from)`
	swappedCall = `
hanoi(n, from, to, via):
  if n>1: hanoi(n-1, from, via, to)
  move disk n: from → to
  if n>1: hanoi(n-1, via, from, to)`
	neverSmaller = `
hanoi(n, from, to, via):
  if n=0: return
  hanoi(n, from, via, to)
  move disk n: from → to
  hanoi(n-1, via, to, from)`
	moveTooEarly = `
hanoi(n, from, to, via):
  move disk n: from → to
  if n>1: hanoi(n-1, from, via, to)
  if n>1: hanoi(n-1, via, to, from)`
	far = `
far(n, from, to, via):
  if n=0: return
  far(n-1, from, to, via)
  move disk n: from → via
  near(n-1, to, from, via)
  move disk n: via → to
  far(n-1, from, to, via)`
	near = `
near(n, from, to, via):
  if n=0: return
  far(n-1, from, via, to)
  move disk n: from → to
  far(n-1, via, to, from)`
	emptyFar = `
far(n, from, to, via):
  if n=0: return`
	emptyNear = `
near(n, from, to, via):
  if n=0: return`
)
