package game

import (
	"errors"
	"fmt"
	"math/big"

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
	Machine        // by the stack machine
)

// Leg is a stretch of history made by one player. The machine's is only a count,
// so that no memory is sized by its moves.
type Leg struct {
	By    Player
	Moves []puzzle.Move // unless By is Machine
	Count uint64        // if By is Machine
}

// Len returns the number of moves in the leg.
func (l Leg) Len() uint64 { return l.Count + uint64(len(l.Moves)) }

// placedLeg is a leg with the position and the move count at which it begins.
type placedLeg struct {
	Leg
	from   puzzle.Position
	before *big.Int
}

func (l placedLeg) end() *big.Int { return plus(l.before, l.Len()) }

func (l placedLeg) offset(move *big.Int) uint64 { return new(big.Int).Sub(move, l.before).Uint64() }

// Record is all that it takes to restore a game.
type Record struct {
	Start  puzzle.Position
	Goal   puzzle.Peg
	Legs   []Leg
	Cursor *big.Int
}

// Record returns the game as it stands. Later play does not change it, so another
// goroutine may read it.
func (g *Game) Record() Record {
	r := Record{Start: g.start, Goal: g.goal, Cursor: g.cursor}
	for _, leg := range g.history {
		r.Legs = append(r.Legs, leg.Leg)
	}
	return r
}

// Restore replays a record through the ordinary rules, all or nothing.
func Restore(r Record) (*Game, error) {
	g := New(r.Start, r.Goal)
	for _, leg := range r.Legs {
		if leg.Count > g.Left() {
			return nil, fmt.Errorf("after move %v the machine has only %s left", g.cursor, puzzle.Plural(g.Left(), "move"))
		}
		if leg.Count > 0 {
			g.Run(func(m *stackmachine.Machine) { m.Seek(m.Moves() + leg.Count) })
		}
		reached := g.position
		for i, move := range leg.Moves {
			var err error
			if reached, err = puzzle.Apply(reached, move); err != nil {
				return nil, fmt.Errorf("move %v is illegal: %w", plus(g.cursor, uint64(i+1)), err)
			}
		}
		if len(leg.Moves) > 0 {
			g.append(leg.Moves, leg.By, reached)
		}
	}
	if r.Cursor.Sign() < 0 || r.Cursor.Cmp(g.End()) > 0 {
		return nil, errors.New("the current move is outside the history")
	}
	g.Seek(r.Cursor)
	return g, nil
}
