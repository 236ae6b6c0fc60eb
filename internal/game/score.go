package game

import (
	"math/big"

	"hanoi/internal/puzzle"
)

// Solved reports whether every disk is on the goal.
func (g *Game) Solved() bool { return g.Left() == 0 }

// Left returns the fewest moves still needed.
func (g *Game) Left() uint64 { return g.machine.Total() - g.machine.Moves() }

// Minimum returns the fewest moves needed from the start.
func (g *Game) Minimum() uint64 { return g.start.Distance(g.goal) }

// Wasted returns how far over the minimum the game will end at best. The sums
// may wrap, but the difference is exact: a move wastes two at most, and only
// moves that are held in memory waste any.
func (g *Game) Wasted() uint64 {
	low := new(big.Int).And(g.cursor, new(big.Int).SetUint64(^uint64(0))).Uint64()
	return low + g.Left() - g.Minimum()
}

// MadeBy reports whether a player made any of the moves before the cursor.
func (g *Game) MadeBy(player Player) bool {
	for _, leg := range g.history {
		if leg.By == player && leg.before.Cmp(g.cursor) < 0 {
			return true
		}
	}
	return false
}

// LastBy reports whether a player made the move just before the cursor.
func (g *Game) LastBy(player Player) bool {
	return g.cursor.Sign() > 0 && g.history[g.legOf(g.cursor)].By == player
}

// Unaided reports whether every move so far was made by hand, without a hint.
func (g *Game) Unaided() bool {
	return !g.MadeBy(Hinted) && !g.MadeBy(Listed) && !g.MadeBy(Machine)
}

// HandMoves counts the moves by hand in the whole history.
func (g *Game) HandMoves() int { return g.count(Hand) + g.count(Hinted) }

// ListedMoves counts the moves of a replayed list in the whole history.
func (g *Game) ListedMoves() int { return g.count(Listed) }

func (g *Game) count(player Player) (moves int) {
	for _, leg := range g.history {
		if leg.By == player {
			moves += len(leg.Moves)
		}
	}
	return moves
}

// FirstWaste finds the first move of the history that brought the goal no
// nearer, and the number of moves before it.
func (g *Game) FirstWaste() (wasted puzzle.Move, before *big.Int, found bool) {
	for _, leg := range g.history {
		p, left := leg.from, leg.from.Distance(g.goal)
		for i, move := range leg.Moves {
			move.Disk = p.Top(move.From)
			p, _ = puzzle.Apply(p, move)
			if p.Distance(g.goal) >= left {
				return move, plus(leg.before, uint64(i)), true
			}
			left--
		}
	}
	return puzzle.Move{}, nil, false
}
