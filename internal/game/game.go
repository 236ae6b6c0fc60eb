// Package game owns the state of one game: its puzzle, the history of hand and
// machine moves, and the cursor in that history. It knows no time and no pixels.
package game

import (
	"math/big"
	"slices"
	"sort"

	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// Game is one timeline. The moves before the cursor are made; those after it can
// be redone, until a different move replaces them.
//
// Its counts are big because a wasted move takes 64 disks past a uint64. They
// are never changed in place, so they can be shared.
type Game struct {
	// Hinted says that a hint has been shown in this attempt. Undo does not clear it.
	Hinted bool

	puzzle   Puzzle
	history  []placedLeg
	cursor   *big.Int
	position puzzle.Position
	plan     Plan
	lister   Lister
}

// New returns a game with no moves.
func New(p Puzzle) *Game {
	g := &Game{puzzle: p}
	g.replan(p.Start, new(big.Int))
	return g
}

// Puzzle returns what the game is about.
func (g *Game) Puzzle() Puzzle { return g.puzzle }

// Position returns the position at the cursor.
func (g *Game) Position() puzzle.Position { return g.position }

// Moves returns the cursor: the number of moves made. Callers must not change it.
func (g *Game) Moves() *big.Int { return g.cursor }

// End returns the number of moves in the history, redoable ones included.
func (g *Game) End() *big.Int {
	if len(g.history) == 0 {
		return new(big.Int)
	}
	return g.history[len(g.history)-1].end()
}

// Last returns the furthest that Seek goes: the history, and the machine's way on from its end.
func (g *Game) Last() *big.Int {
	ahead := Game{puzzle: g.puzzle, history: g.history, cursor: g.cursor, position: g.position}
	ahead.Seek(g.End()) // within the history, Seek changes nothing that the copy shares
	return sum(ahead.plan.Offset, ahead.plan.BigTotal())
}

// Finished reports whether the puzzle is solved and stays so. A procedure may bring
// every disk home and then go on, to another move or to a fault.
func (g *Game) Finished() bool {
	if !g.Solved() {
		return false
	}
	return g.plan.Wins && g.plan.BigMoves().Cmp(g.plan.BigTotal()) == 0
}

// Play makes one move for a player other than the machine, or returns why not.
func (g *Game) Play(move puzzle.Move, by Player) error {
	next, err := g.puzzle.Rules.Apply(g.position, move)
	if err != nil {
		return err
	}
	g.cut(g.cursor)
	g.extend(placedLeg{Leg{By: by, Moves: []puzzle.Move{move}}, g.position, g.cursor})
	g.replan(next, plus(g.cursor, 1))
	return nil
}

// CanCarry reports whether disks 1 to n stand in one tower, and so can go anywhere.
func CanCarry(p puzzle.Position, n int) bool {
	return n >= 1 && n <= p.Disks() && puzzle.IsTower(puzzle.Smallest(p, n))
}

// Carry takes such a tower to another peg, by our procedure's moves.
func (g *Game) Carry(n int, to puzzle.Peg) {
	leg := placedLeg{Leg{By: Carried, Tower: n, To: to}, g.position, g.cursor}
	leg.Count = leg.run(g.puzzle).BigTotal()
	g.cut(g.cursor)
	g.extend(leg)
	g.replan(puzzle.Restack(g.position, n, to), leg.end())
}

// extend adds legal moves to the history's end, in its last leg if that is the same player's by hand or list.
func (g *Game) extend(leg placedLeg) {
	if n := len(g.history); n > 0 && g.history[n-1].By == leg.By && leg.Count == nil {
		g.history[n-1].Moves = append(g.history[n-1].Moves, leg.Moves...)
		return
	}
	g.history = append(g.history, leg)
}

// Run lets steer step or seek the machine, and takes the outcome into the game.
func (g *Game) Run(steer func(*stackmachine.Machine)) {
	plan := &g.plan
	steer(plan.Machine)
	made := plan.BigMoves()
	next := g.legOf(plus(plan.Offset, 1))
	// While the machine only retraces its own moves, what can be redone stays.
	retraces := next < len(g.history) && g.history[next].By == plan.By && made.Cmp(g.history[next].Count) <= 0
	if made.Sign() > 0 && !retraces {
		g.cut(plan.Offset)
		g.extend(placedLeg{Leg{By: plan.By, Count: made}, plan.From, plan.Offset})
	}
	g.position = plan.Position()
	g.cursor = sum(plan.Offset, made)
}

// SeekPlan goes to one of the machine's moves. The last, or any past it, also
// shows how a procedure that does not win comes to its end.
func (g *Game) SeekPlan(move *big.Int) {
	g.Run(func(r *stackmachine.Machine) {
		r.SeekBig(move)
		if move.Cmp(r.BigTotal()) >= 0 && !g.plan.Wins {
			r.Next()
		}
	})
}

// Seek moves the cursor. Past the history's end the machine makes the moves, as far as it goes.
func (g *Game) Seek(move *big.Int) {
	if end := g.End(); move.Cmp(end) > 0 {
		g.Seek(end)
		g.SeekPlan(new(big.Int).Sub(move, g.plan.Offset))
		return
	}
	if move.Sign() <= 0 {
		g.replan(g.puzzle.Start, new(big.Int))
		return
	}
	leg := g.history[g.legOf(move)]
	if leg.Count == nil {
		g.replan(g.positionAt(leg, move), move)
		return
	}
	if leg.By == Carried {
		leg.Count = leg.offset(move)
		reached, _ := leg.replay(g.puzzle)
		g.replan(reached, move)
		return
	}
	g.replan(leg.from, leg.before)
	g.Run(func(r *stackmachine.Machine) { r.SeekBig(leg.offset(move)) })
}

// Undo takes back one move, or one carried block.
func (g *Game) Undo() {
	if g.LastBy(Carried) {
		g.Seek(g.history[g.legOf(g.cursor)].before)
		return
	}
	g.Seek(plus(g.cursor, -1))
}

// Redo makes the history's next move or block again or, at its end, the machine's next move.
func (g *Game) Redo() {
	next := plus(g.cursor, 1)
	if i := g.legOf(next); i < len(g.history) && g.history[i].By == Carried {
		next = g.history[i].end()
	}
	g.Seek(next)
}

// CanRedo reports whether the history goes on past the cursor.
func (g *Game) CanRedo() bool { return g.cursor.Cmp(g.End()) < 0 }

// legOf returns the index of the leg with a move, counted from 1, or len(history).
func (g *Game) legOf(move *big.Int) int {
	return sort.Search(len(g.history), func(i int) bool { return g.history[i].end().Cmp(move) >= 0 })
}

// positionAt returns the position after one of a leg's listed moves.
func (g *Game) positionAt(leg placedLeg, move *big.Int) puzzle.Position {
	p := leg.from
	moves := leg.Moves[:leg.offset(move).Int64()]
	if g.cursor.Cmp(leg.before) > 0 && g.cursor.Cmp(move) <= 0 {
		p = g.position
		moves = moves[leg.offset(g.cursor).Int64():] // so that playing a long list stays linear
	}
	for _, m := range moves {
		p, _ = g.puzzle.Rules.Apply(p, m) // the history holds legal moves only
	}
	return p
}

// cut forgets the history after a move.
func (g *Game) cut(move *big.Int) {
	if move.Sign() == 0 {
		g.history = nil
		return
	}
	i := g.legOf(move)
	g.history = g.history[:i+1]
	leg := &g.history[i]
	kept := g.history[i].offset(move)
	switch {
	case leg.Count != nil:
		leg.Count = kept
	case kept.Int64() < int64(len(leg.Moves)):
		// Clipped, so that a later append cannot write into a Record being saved.
		leg.Moves = slices.Clip(leg.Moves[:kept.Int64()])
	}
}

func plus(n *big.Int, more int) *big.Int { return sum(big.NewInt(int64(more)), n) }

func sum(a, b *big.Int) *big.Int { return new(big.Int).Add(a, b) }
