package keeper

import (
	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/puzzle"
)

// Challenges returns the attempts that are kept, the latest first.
func (k *Keeper) Challenges() []store.Summary {
	if k.store == nil {
		return nil
	}
	return k.store.Challenges()
}

// attempts returns those at one puzzle, the latest first.
func (k *Keeper) attempts(p game.Puzzle) (found []store.Summary) {
	for _, saved := range k.Challenges() {
		if saved.Rules == p.Rules && saved.Start == p.Start && saved.Goal == p.Goal {
			found = append(found, saved)
		}
	}
	return found
}

// IsChallenge reports whether a game has just been loaded from the list of challenges.
func (k *Keeper) IsChallenge(g *game.Game) bool {
	return g == k.loaded.game && k.loaded.slot.Category == store.Challenge && byHandAlone(g)
}

// byHandAlone is true of any challenge, unless its file has been edited.
func byHandAlone(g *game.Game) bool {
	for _, leg := range g.Record().Legs {
		if leg.By != game.Hand {
			return false
		}
	}
	return g.Puzzle().Program == nil
}

// LoadChallenge is Load for the latest attempt at a puzzle.
func (k *Keeper) LoadChallenge(p game.Puzzle) (*game.Game, bool) {
	for _, saved := range k.attempts(p) {
		if g, ok := k.Load(saved.Name); ok && k.IsChallenge(g) {
			return g, true
		}
	}
	return nil, false
}

// WinningMoves returns those of the shortest attempt that solved a puzzle, or nil.
func (k *Keeper) WinningMoves(p game.Puzzle) (best []puzzle.Move) {
	for _, saved := range k.attempts(p) {
		if !saved.Solved {
			continue
		}
		g, _, ok := k.store.Load(saved.Name)
		if !ok || !g.Solved() || !byHandAlone(g) {
			continue
		}
		if moves := g.ByHand(); best == nil || len(moves) < len(best) {
			best = moves
		}
	}
	return best
}

// BeginChallenge saves the game on the board as a challenge from now on.
func (k *Keeper) BeginChallenge(g *game.Game) {
	next := newAttempt(g)
	if k.IsChallenge(g) {
		next = k.loaded
		next.won = g.Solved()
	}
	k.board = next
}

// EndChallenge leaves the attempt as it stands. What is played next, with any help, is a casual game.
func (k *Keeper) EndChallenge(g *game.Game) {
	k.board = unsaved(g)
	k.loaded = place{}
	k.leftList = false
	k.Refresh(g)
}

func newAttempt(g *game.Game) place {
	return place{game: g, slot: &store.Slot{Category: store.Challenge}}
}

func (k *Keeper) inChallenge() bool { return k.board.slot.Category == store.Challenge }

// hearChallenge keeps one attempt until it is won. A move after that begins another, so the win can always be handed in.
func (k *Keeper) hearChallenge(e play.Event, g *game.Game) {
	switch e.(type) {
	case play.Edited, play.Rested:
		k.result.New = false
		if !k.board.won && g.Moves().Sign() > 0 {
			k.save(g)
		}
	case play.Played:
		if k.board.won {
			k.board = newAttempt(g)
			k.save(g)
		}
		k.board.won = g.Solved()
		k.enter(g)
	}
}
