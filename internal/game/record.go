package game

import (
	"errors"
	"fmt"
	"math/big"
	"slices"

	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// Player is who made a move.
type Player uint8

// The players.
const (
	Hand    Player = iota
	Hinted         // by hand, after a hint
	Listed         // by a replayed move list
	Machine        // by our procedure
	Program        // by the user's, which only ever begins a game
	Carried        // by ours, for a tower that the user dragged as one block
)

// Leg is a stretch of history made by one player. A procedure's is only a count,
// so that no memory is sized by its moves.
type Leg struct {
	By    Player
	Moves []puzzle.Move
	Count *big.Int // in place of Moves, if By is Machine, Program or Carried

	Tower int        // a carried block is disks 1 to Tower,
	To    puzzle.Peg // on their way to this peg
}

// placedLeg is a leg with the position and the move count at which it begins.
type placedLeg struct {
	Leg
	from   puzzle.Position
	before *big.Int
}

func (l placedLeg) end() *big.Int {
	if l.Count != nil {
		return sum(l.before, l.Count)
	}
	return plus(l.before, len(l.Moves))
}

func (l placedLeg) offset(move *big.Int) *big.Int { return new(big.Int).Sub(move, l.before) }

// Record is all that it takes to restore a game.
type Record struct {
	Puzzle
	Legs   []Leg
	Cursor *big.Int
	Hinted bool
	Solved bool // for those who list records without replaying them; Restore ignores it
}

// Record returns the game as it stands. Later play does not change it, so another
// goroutine may read it.
func (g *Game) Record() Record {
	r := Record{Puzzle: g.puzzle, Cursor: g.cursor, Hinted: g.Hinted, Solved: g.Finished()}
	r.Legs = slices.Grow(r.Legs, len(g.history))
	for _, leg := range g.history {
		r.Legs = append(r.Legs, leg.Leg)
	}
	return r
}

// ErrOutsideHistory refuses a record whose cursor is not in its history.
var ErrOutsideHistory = errors.New("the current move is outside the history")

// IllegalMove refuses a record with a move against the rules, or by a procedure past its end.
type IllegalMove struct {
	Number *big.Int // counted from 1
}

func (e *IllegalMove) Error() string { return fmt.Sprintf("move %v is illegal", e.Number) }

// Restore replays a record through the ordinary rules, all or nothing. It plans
// only once, at the end, because a record may have a leg for every move.
func Restore(r Record) (*Game, error) {
	g := &Game{Hinted: r.Hinted, puzzle: r.Puzzle, history: make([]placedLeg, 0, len(r.Legs)), position: r.Start, cursor: new(big.Int)}
	for _, leg := range r.Legs {
		leg.Moves = slices.Clip(leg.Moves) // so that later play cannot write into the record
		placed := placedLeg{leg, g.position, g.cursor}
		if n := len(g.history); n > 0 && leg.Count != nil && leg.By != Carried && g.history[n-1].By == leg.By { // the same run goes on
			placed = g.history[n-1]
			placed.Count = sum(placed.Count, leg.Count)
			g.history = g.history[:n-1]
		}
		var made *big.Int
		g.position, made = placed.replay(r.Puzzle)
		if made != nil {
			return nil, &IllegalMove{plus(sum(placed.before, made), 1)}
		}
		g.cursor = placed.end()
		if g.cursor.Cmp(placed.before) > 0 {
			g.extend(placed)
		}
	}
	if r.Cursor.Sign() < 0 || r.Cursor.Cmp(g.cursor) > 0 {
		return nil, ErrOutsideHistory
	}
	g.Seek(r.Cursor)
	return g, nil
}

// replay makes the leg's moves. If it cannot make all, it returns how many it did.
func (l placedLeg) replay(of Puzzle) (reached puzzle.Position, only *big.Int) {
	p := l.from
	switch {
	case l.Count == nil:
		for i, move := range l.Moves {
			var err error
			p, err = of.Rules.Apply(p, move)
			if err != nil {
				return p, big.NewInt(int64(i))
			}
		}
		return p, nil
	case l.By == Carried:
		if !CanCarry(p, l.Tower) {
			return p, new(big.Int)
		}
	case (l.By == Program) != (of.Program != nil && l.before.Sign() == 0):
		return p, new(big.Int)
	}
	run := l.run(of)
	run.SeekBig(l.Count)
	if run.BigMoves().Cmp(l.Count) < 0 {
		return p, run.BigMoves()
	}
	return puzzle.Overlay(p, run.Position()), nil
}

// run returns the machine that made a procedure's leg. For a block it has only the block's disks.
func (l placedLeg) run(of Puzzle) *stackmachine.Machine {
	if l.By == Carried {
		l.from = puzzle.Smallest(l.from, l.Tower)
		of = ToTower(of.Rules, l.from, l.To)
	}
	if l.By != Program {
		of.Program = of.Ours(l.from)
	}
	return of.Machine(of.Program, l.from)
}
