// Package boards finds the moves in an output that shows only the board after each of them.
//
// A shape cuts a line into piles (shapes.go). A layout puts piles together, and calls them a board
// only if they hold every disk once (layout.go). Learn tries the layouts on the output's beginning,
// and takes the one in which most boards follow from the last by one move (learn.go).
package boards

import (
	"slices"

	"hanoi/internal/puzzle"
)

// Board is each peg's disks, from the bottom. The smallest disk is 1. A pile may be out of order.
type Board struct {
	Piles               [][]int
	FirstLine, LastLine int
}

// Step is what has happened when a board is shown.
type Step struct {
	Board
	Move   puzzle.Move
	Begins bool // the move is the first of a run
	Jumps  bool // no one move leads to this board, so Move is not set

	follows bool // the board before the move was shown too
}

// Reader turns the lines of an output into steps.
type Reader struct {
	gatherer *gatherer
	start    puzzle.Position // the zero value stands for a tower
	first    [][]int         // the output's first board
	last     [][]int
	begins   bool // the next move is the first of a run
	boards   int  // so far
}

// NewReader reads an output from its beginning. Unless a start is given, a run must start from a tower.
func (l *Layout) NewReader(start puzzle.Position) *Reader {
	return &Reader{gatherer: &gatherer{Layout: l}, start: start}
}

// Line takes the next line, and returns a step for each board that it completes and that shows a change.
func (r *Reader) Line(number int, text string) []Step {
	return r.take(number, r.gatherer.shape.cut(text, r.gatherer.pegs))
}

func (r *Reader) take(line int, piles []pile) (steps []Step) {
	for _, board := range r.gatherer.add(line, piles) {
		if step, changed := r.stepTo(board); changed {
			steps = append(steps, step)
		}
		r.last = board.Piles
		r.boards++
	}
	return steps
}

func (r *Reader) stepTo(board Board) (step Step, changed bool) {
	if r.first == nil {
		r.first = board.Piles
		return r.beginWith(board)
	}
	if equal(r.last, board.Piles) {
		return Step{}, false
	}
	if move, ok := moveBetween(r.last, board.Piles); ok {
		step = Step{Board: board, Move: move, Begins: r.begins, follows: true}
		r.begins = false
		return step, true
	}
	beginsAnotherRun := equal(r.first, board.Piles) || isTower(r.last) && isTower(board.Piles)
	if beginsAnotherRun {
		return r.beginWith(board)
	}
	return Step{Board: board, Jumps: true}, true
}

// beginWith takes a run's first board. Many programs show none until they have made a move.
func (r *Reader) beginWith(board Board) (step Step, changed bool) {
	start := r.start
	if start.Disks() == 0 {
		disks := len(r.gatherer.sizes)
		start = puzzle.Tower(disks, pegOf(board.Piles, disks))
	}
	before := make([][]int, len(board.Piles))
	for peg := range before {
		before[peg] = puzzle.Pile(start, puzzle.Peg(peg))
	}
	r.begins = equal(before, board.Piles)
	if r.begins {
		return Step{}, false
	}
	move, ok := moveBetween(before, board.Piles)
	return Step{Board: board, Move: move, Begins: ok, Jumps: !ok}, true
}

// moveBetween finds the one disk that has gone to the top of another peg, legally or not.
func moveBetween(before, after [][]int) (move puzzle.Move, ok bool) {
	for to, pile := range after {
		if len(pile) != len(before[to])+1 {
			continue
		}
		disk := pile[len(pile)-1]
		if !slices.Contains(slices.Concat(before...), disk) { // a start that was given may have fewer disks than the boards
			return puzzle.Move{}, false
		}
		move = puzzle.Move{Disk: disk, From: pegOf(before, disk), To: puzzle.Peg(to)}
		made := slices.Clone(before)
		made[move.From] = slices.DeleteFunc(slices.Clone(made[move.From]), func(other int) bool { return other == disk })
		made[to] = append(slices.Clone(made[to]), disk)
		return move, equal(made, after)
	}
	return puzzle.Move{}, false
}

func pegOf(piles [][]int, disk int) puzzle.Peg {
	return puzzle.Peg(slices.IndexFunc(piles, func(pile []int) bool { return slices.Contains(pile, disk) }))
}

func isTower(piles [][]int) bool {
	return len(piles[pegOf(piles, 1)]) == len(slices.Concat(piles...))
}

func equal(a, b [][]int) bool { return slices.EqualFunc(a, b, slices.Equal) }
