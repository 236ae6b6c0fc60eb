package play

import (
	"math/big"

	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

// Event is something that happened, for whoever saves, sounds or words it.
type Event interface{ event() }

type (
	// Began says that another game is on the board.
	Began struct {
		List *List // that it was made from, or nil
	}
	// Branched says that the history has lost moves by hand that are worth keeping.
	Branched struct{}
	// Edited says that the user changed the game: by a move, an undo, a redo or a hint.
	Edited struct{}
	// Rewrote says that the game has started again, with the user's procedure or ours.
	Rewrote struct {
		Own bool // the user has changed it
	}
	// Rested says that the machine or a seek has left the cursor somewhere.
	Rested struct{}
	// Played says that the user moved a disk, or carried a block that stands for many moves.
	Played struct {
		Move  puzzle.Move // of the largest
		Moves *big.Int
	}
	// NoTower says that a disk cannot bring those above it, since a smaller one is elsewhere.
	NoTower struct{ Disk int }
	// Tried says that a move is on show, and not made.
	Tried struct{ Move puzzle.Move }
	// Landed says that a flight has ended.
	Landed struct {
		Disk int
		Wins bool
	}
	// Refused says that a move by hand is illegal.
	Refused struct{ *puzzle.Refusal }
	// Missed says that a disk was let go far from the pegs.
	Missed struct{ Held }
	// Hinted gives the best move, and why.
	Hinted struct {
		Move puzzle.Move
		// The largest disk that is not home must next make this move, with the smaller ones out of its way.
		Aim puzzle.Move
		// Frees is the disk, smaller than that, for which the move makes way, or 0.
		Frees int
	}
	// FoundWaste gives the first move that brought the goal no nearer.
	FoundWaste struct {
		Number       *big.Int
		Wasted, Best puzzle.Move // Best has no disk if the puzzle was already solved
	}
	// NoWaste says that there is no such move.
	NoWaste struct{}
	// RanCall says that a call was run to its end in one step.
	RanCall struct {
		Call  procedure.Call
		Moves *big.Int // that it had left
	}
	// ReachedOwnEnd says that the cursor stopped where the user's own moves end.
	ReachedOwnEnd struct{}
	// NoSuchMove says that the move sought is past the last.
	NoSuchMove struct{ Number *big.Int }
)

func (Began) event()         {}
func (Branched) event()      {}
func (Edited) event()        {}
func (Rewrote) event()       {}
func (NoTower) event()       {}
func (Tried) event()         {}
func (Rested) event()        {}
func (Played) event()        {}
func (Landed) event()        {}
func (Refused) event()       {}
func (Missed) event()        {}
func (Hinted) event()        {}
func (FoundWaste) event()    {}
func (NoWaste) event()       {}
func (RanCall) event()       {}
func (ReachedOwnEnd) event() {}
func (NoSuchMove) event()    {}
