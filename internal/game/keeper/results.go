package keeper

import (
	"hanoi/internal/game"
	"hanoi/internal/game/store"
	"hanoi/internal/puzzle"
)

// Result is the user's best for the puzzle on the board.
type Result struct {
	Best uint64 // 0 for none
	New  bool   // the win on the board set it
}

// Result returns the user's best for the puzzle on the board.
func (k *Keeper) Result() Result { return k.result }

// Records returns the fewest moves of each kind of unaided win.
func (k *Keeper) Records() map[store.Contest]uint64 {
	if k.store == nil {
		return nil
	}
	return k.store.Best()
}

// contest returns the kind of result that a game can set. Only a whole tower counts.
func contest(p game.Puzzle) (kind store.Contest, counts bool) {
	from := p.Start.PegOf(1)
	oneWay := !p.Rules.Allows(puzzle.A, puzzle.C)
	kind = store.Contest{Rules: p.Rules, Disks: p.Start.Disks(), Near: oneWay && p.Rules.Allows(from, p.GoalPeg())}
	return kind, puzzle.IsTower(p.Start) && from != p.GoalPeg() && !p.HasScatteredGoal()
}

// enter takes an unaided win into the records, as they are now.
func (k *Keeper) enter(g *game.Game) {
	kind, counts := contest(g.Puzzle())
	if !g.Solved() || !counts || !g.Unaided() {
		return
	}
	k.Refresh(g)
	moves := g.Moves().Uint64()
	if k.result.Best != 0 && moves >= k.result.Best {
		return
	}
	k.result = Result{Best: moves, New: true}
	if k.store != nil {
		k.store.SaveBest(kind, moves)
	}
}
