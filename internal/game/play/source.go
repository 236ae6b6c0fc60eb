package play

import (
	"math/big"

	"hanoi/internal/game"
	"hanoi/stackmachine"
)

// source is where moves come from when they are not made by hand: the machine, or a list.
type source interface {
	movesOn() bool // it has a move left, or a fault to reach
	stepsOn() bool // it has a line left
	inCall() bool
	linesBeforeMove() int
	last() *big.Int // the furthest that seek goes

	step()               // one line
	next()               // on to the next move
	skip(moves *big.Int) // so many of its own moves, whatever could be redone
	seek(move *big.Int)  // a move of the game
	scrub(move *big.Int) // one of its own
}

type machine struct{ game *game.Game }

func (m machine) movesOn() bool {
	run := m.game.Plan()
	return run.BigMoves().Cmp(run.BigTotal()) < 0 || m.stepsOn() && !run.Wins
}

func (m machine) stepsOn() bool  { return m.game.Plan().GoesOn() }
func (m machine) inCall() bool   { return m.stepsOn() }
func (m machine) last() *big.Int { return m.game.Last() }

// linesBeforeMove looks ahead, so that the calls and returns can share their time evenly.
func (m machine) linesBeforeMove() (lines int) {
	const furthest = 130 // up 64 calls and down again
	run := m.game.Plan()
	taken := 0
	for ; lines < furthest; lines++ {
		did := run.Step()
		if did != stackmachine.Nothing {
			taken++
		}
		if did != stackmachine.Called && did != stackmachine.Returned {
			break
		}
	}
	for range taken {
		run.Back()
	}
	return lines
}

func (m machine) step()              { m.game.Run(func(r *stackmachine.Machine) { r.Step() }) }
func (m machine) next()              { m.game.Run(func(r *stackmachine.Machine) { r.Next() }) }
func (m machine) seek(move *big.Int) { m.game.Seek(move) }

func (m machine) skip(moves *big.Int) { m.scrub(new(big.Int).Add(m.game.Plan().BigMoves(), moves)) }
func (m machine) scrub(move *big.Int) { m.game.SeekPlan(move) }

type listed struct{ board *board }

func (l listed) movesOn() bool        { return l.board.game.Moves().Cmp(l.last()) < 0 }
func (l listed) stepsOn() bool        { return l.movesOn() }
func (l listed) inCall() bool         { return false }
func (l listed) linesBeforeMove() int { return 0 }
func (l listed) last() *big.Int       { return big.NewInt(int64(len(l.board.list.Moves))) }
func (l listed) step()                { l.next() }
func (l listed) next()                { l.skip(big.NewInt(1)) }
func (l listed) skip(moves *big.Int)  { l.seek(new(big.Int).Add(l.board.game.Moves(), moves)) }
func (l listed) scrub(move *big.Int)  { l.seek(move) }

func (l listed) seek(move *big.Int) {
	b := l.board
	if len(b.list.Moves) > b.game.ListedMoves() { // other moves took the place of the rest, and were undone
		b.game = b.list.gameAt(b.game.Moves())
		b.game.ListWith(b.lister)
	}
	if move.Cmp(l.last()) > 0 {
		move = l.last()
	}
	b.game.Seek(move)
}
