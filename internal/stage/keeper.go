package stage

import (
	"maps"
	"math/big"

	"hanoi/internal/game"
	"hanoi/internal/puzzle"
	"hanoi/internal/store"
)

// keeper decides what is worth saving, and when.
type keeper struct {
	store *store.Store
	offer *game.Game // the saved game, while another is on the board
	best  map[int]uint64

	hinted bool // the next move by hand has had help
	edited bool // there was a hand move, an undo or a redo in this Update

	// As of the last save of the game on the board.
	handMoves int
	cursor    *big.Int
}

func newKeeper(c Config) keeper {
	k := keeper{store: c.Store, best: map[int]uint64{}}
	maps.Copy(k.best, c.Best)
	k.leave(c.Offer)
	return k
}

// leave offers a game that is being replaced, so that a stray key loses nothing.
func (k *keeper) leave(g *game.Game) {
	if g != nil && g.HandMoves() > 0 && !g.Solved() {
		k.offer = g
	}
	k.hinted, k.handMoves = false, 0
}

// keep saves a game that has moves by hand. The machine's moves in it are saved
// too, once it stops, but never at the cost of a hand move that they replaced.
func (s *Stage) keep() {
	k, g := &s.keeper, s.game
	watchedOn := k.handMoves > 0 && !s.pace.running && g.Moves().Cmp(k.cursor) > 0 && g.HandMoves() == k.handMoves
	if (k.edited || watchedOn) && g.HandMoves() > 0 {
		k.offer, k.handMoves, k.cursor = nil, g.HandMoves(), g.Moves()
		if k.store != nil {
			k.store.SaveGame(g.Record())
		}
	}
	k.edited = false
	if k.store != nil && !s.moment.warning {
		if problem := k.store.Problem(); problem != "" {
			s.Warn(problem)
		}
	}
}

func (s *Stage) resume() {
	saved := s.keeper.offer
	s.keeper.offer = nil
	s.begin(saved)
	s.coached, s.moment.notice = true, "This is your saved game, with its whole history."
}

// choose changes a setting, now and for later runs.
func (s *Stage) choose(change func(*store.Settings)) {
	change(&s.settings)
	if s.keeper.store != nil {
		s.keeper.store.SaveSettings(change)
	}
}

// recordWin reports whether a win is the best yet for its number of disks. Only
// a whole tower, carried without help, counts.
func (s *Stage) recordWin() bool {
	k, g := &s.keeper, s.game
	if !g.Unaided() || !puzzle.IsTower(g.Start()) || g.Minimum() == 0 {
		return false
	}
	disks, moves := g.Start().Disks(), g.Moves().Uint64()
	if best, known := k.best[disks]; known && best <= moves {
		return false
	}
	if k.best[disks] = moves; k.store != nil {
		k.store.SaveBest(disks, moves)
	}
	return true
}
