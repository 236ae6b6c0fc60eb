package game

import (
	"math/big"

	"hanoi/internal/puzzle"
)

// Waste is a move that brought the goal no nearer.
type Waste struct {
	Before *big.Int // the number of moves before it
	Move   puzzle.Move
}

// FirstWaste finds the first in a game's history. The table must cover the puzzle.
func (s Scorer) FirstWaste(g *Game) (Waste, bool) {
	for _, leg := range g.history {
		search := s.firstRunWaste
		if leg.Count == nil {
			search = s.firstListedWaste
		}
		if waste, found := search(g.puzzle, leg); found {
			return waste, true
		}
	}
	return Waste{}, false
}

func (s Scorer) firstListedWaste(of Puzzle, leg placedLeg) (Waste, bool) {
	at := leg.from
	left, _ := s.distance(of, at)
	for i, move := range leg.Moves {
		move.Disk = at.Top(move.From)
		at, _ = of.Rules.Apply(at, move) // the history holds legal moves only
		after, _ := s.distance(of, at)
		if after >= left {
			return Waste{plus(leg.before, i), move}, true
		}
		left = after
	}
	return Waste{}, false
}

// firstRunWaste bisects, since what is wasted is never won back.
func (s Scorer) firstRunWaste(of Puzzle, leg placedLeg) (Waste, bool) {
	run := leg.run(of)
	wastedBy := func(move *big.Int) bool {
		run.SeekBig(move)
		return s.score(of, puzzle.Overlay(leg.from, run.Position()), sum(leg.before, move)).Wasted.Sign() > 0
	}
	if !wastedBy(leg.Count) {
		return Waste{}, false
	}
	clean := new(big.Int)
	wasteful := leg.Count
	for plus(clean, 1).Cmp(wasteful) < 0 {
		middle := new(big.Int).Rsh(sum(clean, wasteful), 1)
		if wastedBy(middle) {
			wasteful = middle
		} else {
			clean = middle
		}
	}
	run.SeekBig(wasteful)
	return Waste{sum(leg.before, clean), run.LastMove()}, true
}
