package play

import (
	"bytes"
	"math/big"

	"hanoi/internal/check/movelist"
	"hanoi/internal/game"
)

// List is a move list, and what to call it.
type List struct {
	*movelist.Replay
	Name    string           // of its file, or empty
	Text    []byte           // all of it, if it can be read again with other options
	Options movelist.Options // by which it was read
	Headed  bool             // its first line states its puzzle
}

// Overruled reports whether its start or its goal was given, and so not read from the list.
func (l *List) Overruled() bool { return l.Options.StatesStartOrGoal() }

// Same reports whether two lists are readings of one text.
func (l *List) Same(other *List) bool {
	return l == other || l.Text != nil && l.Name == other.Name && bytes.Equal(l.Text, other.Text)
}

// gameAt returns the list as a game, with its cursor at a move. Its legal moves
// are the history, so playing the list is redoing them.
func (l *List) gameAt(move *big.Int) *game.Game {
	// Load has judged these moves by the same rules, so they cannot be refused.
	g, _ := game.Restore(game.Record{
		Puzzle: game.Puzzle{Rules: l.Rules, Start: l.Start, Goal: l.Goal},
		Legs:   []game.Leg{{By: game.Listed, Moves: l.Moves}}, Cursor: move,
	})
	return g
}
