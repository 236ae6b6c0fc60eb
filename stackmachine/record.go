package stackmachine

import (
	"math/big"

	"hanoi/internal/puzzle"
)

// record is what one call did. Only disks 1 to reach had a part in it, so it holds
// for every equal call that finds those disks on the same pegs. Records share
// their callees, which is how a few hundred of them hold 2^64 moves.
type record struct {
	procedure  *routine
	args       []Value
	start, end Position

	steps   []step
	moves   big.Int // with those of its callees
	disks   int     // the largest disk that it moved
	line    int     // the last that it ran
	returns bool
	fault   *Fault // at which it stopped; with neither of these it is still running

	// These decide where else the record holds.
	reach      int // the largest disk that it moved or asked about
	depth      int // the number of calls that were in progress around it
	height     int // the most calls that it had in progress at once, not counting itself
	moveHeight int // the same, up to its last move

	older *record // the next in the memory with the same key
}

// step is a call, or else a move.
type step struct {
	callee *record
	move   Move
}

func (r *record) addMove(move Move) {
	r.steps = append(r.steps, step{move: move})
	r.moves.Add(&r.moves, big.NewInt(1))
	r.disks = max(r.disks, move.Disk)
	r.reach = max(r.reach, move.Disk)
	r.moveHeight = r.height
}

func (r *record) addCall(callee *record) {
	r.steps = append(r.steps, step{callee: callee})
	r.moves.Add(&r.moves, &callee.moves)
	r.disks = max(r.disks, callee.disks)
	r.reach = max(r.reach, callee.reach)
	if callee.disks > 0 {
		r.moveHeight = max(r.height, callee.moveHeight+1)
	}
	r.height = max(r.height, callee.height+1)
}

// before returns a position with the call's disks put where it found them.
func (r *record) before(p Position) Position {
	return puzzle.Overlay(p, puzzle.Smallest(r.start, r.reach))
}

// after returns a position with the call's disks put where it leaves them.
func (r *record) after(p Position) Position {
	return puzzle.Overlay(p, puzzle.Smallest(r.end, r.reach))
}
