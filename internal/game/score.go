package game

import (
	"math/big"
	"slices"

	"hanoi/internal/puzzle"
)

// Score is how a game stands against the rules, whatever procedure is running.
type Score struct {
	Solved    bool
	Left      uint64 // moves that would reach the goal
	LeftExact bool   // no fewer would
	Minimum   uint64 // from the start
	// Wasted is how far over the minimum the game will end at best, or nil where
	// that is not certain, as with many disks on four pegs.
	Wasted *big.Int
}

// Solved reports whether every disk is where it belongs.
func (g *Game) Solved() bool { return g.position == g.puzzle.Goal }

// Score returns how the game stands, as far as that can be told without a search.
func (g *Game) Score() Score { return Scorer{}.Score(g) }

// Scorer holds games against the shortest way. On four pegs it needs a table to be sure of that.
type Scorer struct{ Table *puzzle.Table }

// Score returns how a game stands.
func (s Scorer) Score(g *Game) Score { return s.score(g.puzzle, g.position, g.cursor) }

// distance returns the moves from a position to a puzzle's goal, and whether no fewer would do.
func (s Scorer) distance(of Puzzle, from puzzle.Position) (moves uint64, exact bool) {
	if of.HasScatteredGoal() {
		return puzzle.Between(from, of.Goal), true
	}
	return s.Table.Distance(of.Rules, from, of.GoalPeg())
}

func (s Scorer) score(of Puzzle, at puzzle.Position, moves *big.Int) Score {
	minimum, minimumExact := s.distance(of, of.Start)
	left, leftExact := s.distance(of, at)
	over := sum(moves, new(big.Int).SetUint64(left))
	over.Sub(over, new(big.Int).SetUint64(minimum))
	onShortestWay := minimumExact && over.Sign() == 0

	score := Score{Solved: left == 0, Left: left, LeftExact: leftExact || onShortestWay, Minimum: minimum}
	if score.LeftExact && minimumExact {
		score.Wasted = over
	}
	return score
}

// Best returns the first move of the shortest known way, or false at the goal. It is our procedure's, if that is as good as any.
func (s Scorer) Best(g *Game) (puzzle.Move, bool) {
	best, found := g.Best()
	rules := g.puzzle.Rules
	if !found || !s.Table.Covers(rules, g.position.Disks()) {
		return best, found
	}
	leftAfter := func(move puzzle.Move) uint64 {
		next, _ := rules.Apply(g.position, move) // an illegal move changes nothing, and so is never the best
		left, _ := s.distance(g.puzzle, next)
		return left
	}
	for _, from := range rules.Pegs() {
		for _, to := range rules.Pegs() {
			move := puzzle.Move{Disk: g.position.Top(from), From: from, To: to}
			if leftAfter(move) < leftAfter(best) {
				best = move
			}
		}
	}
	return best, true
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

// LastByHand reports whether the user did.
func (g *Game) LastByHand() bool { return g.LastBy(Hand) || g.LastBy(Hinted) || g.LastBy(Carried) }

// Unaided reports whether every move so far was made by hand, without a hint.
func (g *Game) Unaided() bool {
	return !g.Hinted && !slices.ContainsFunc([]Player{Hinted, Listed, Machine, Program, Carried}, g.MadeBy)
}

// HandMoves counts the moves by hand in the whole history, and a carried block as one.
func (g *Game) HandMoves() int { return g.count(Hand) + g.count(Hinted) + g.count(Carried) }

// ListedMoves counts the moves of a replayed list in the whole history.
func (g *Game) ListedMoves() int { return g.count(Listed) }

func (g *Game) count(player Player) (moves int) {
	for i := range g.history {
		if leg := &g.history[i]; leg.By == player {
			moves += max(len(leg.Moves), 1)
		}
	}
	return moves
}

// ByHand returns the moves up to the cursor of a game in which no procedure has made any.
func (g *Game) ByHand() (moves []puzzle.Move) {
	p := g.puzzle.Start
	for _, leg := range g.history {
		for _, move := range leg.Moves {
			move.Disk = p.Top(move.From)
			if int64(len(moves)) < g.cursor.Int64() {
				moves = append(moves, move)
			}
			p, _ = g.puzzle.Rules.Apply(p, move)
		}
	}
	return moves
}
