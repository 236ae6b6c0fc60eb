package play

import (
	"bytes"
	"math/big"

	"hanoi/internal/check/movelist"
	"hanoi/internal/game"
	"hanoi/stackmachine"
)

// source is where moves come from when they are not made by hand: the machine, or a list.
type source interface {
	movesOn() bool // it has a move left, or a fault to reach
	stepsOn() bool // it has a line left
	inCall() bool
	linesBeforeMove() int
	last() *big.Int // the furthest that seek goes

	step()               // one line
	next()               // on to the next move
	skip(moves *big.Int) // so many of its own moves, whatever could be redone
	seek(move *big.Int)  // a move of the game
	scrub(move *big.Int) // one of its own
}

// onList reports whether every move so far is the list's.
func (p *Player) onList() bool {
	g := p.game
	return p.list != nil && g.Plan().Last() == stackmachine.Nothing && (g.Moves().Sign() == 0 || g.LastBy(game.Listed))
}

// shown returns the source that the panel shows. A list's end stops a seek, so
// the machine never takes over unasked.
func (p *Player) shown() source {
	if p.onList() {
		return listed{p}
	}
	return machine{p.game}
}

// driver returns the source of the next move: at a list's end, the machine.
func (p *Player) driver() source {
	if shown := p.shown(); shown.movesOn() {
		return shown
	}
	return machine{p.game}
}

// finished reports whether every disk is home, and the list or the procedure does nothing more.
func (p *Player) finished() bool {
	if p.onList() && (p.list.Illegal || p.shown().movesOn()) {
		return false
	}
	return p.game.Finished()
}

type machine struct{ game *game.Game }

func (m machine) movesOn() bool {
	run := m.game.Plan()
	return run.BigMoves().Cmp(run.BigTotal()) < 0 || m.stepsOn() && !run.Wins
}

func (m machine) stepsOn() bool  { return m.game.Plan().GoesOn() }
func (m machine) inCall() bool   { return m.stepsOn() }
func (m machine) last() *big.Int { return m.game.Last() }

// linesBeforeMove looks ahead, so that the calls and returns can share their time evenly.
func (m machine) linesBeforeMove() (lines int) {
	const furthest = 130 // up 64 calls and down again
	run := m.game.Plan()
	taken := 0
	for ; lines < furthest; lines++ {
		did := run.Step()
		if did != stackmachine.Nothing {
			taken++
		}
		if did != stackmachine.Called && did != stackmachine.Returned {
			break
		}
	}
	for range taken {
		run.Back()
	}
	return lines
}

func (m machine) step()              { m.game.Run(func(r *stackmachine.Machine) { r.Step() }) }
func (m machine) next()              { m.game.Run(func(r *stackmachine.Machine) { r.Next() }) }
func (m machine) seek(move *big.Int) { m.game.Seek(move) }

func (m machine) skip(moves *big.Int) { m.scrub(new(big.Int).Add(m.game.Plan().BigMoves(), moves)) }
func (m machine) scrub(move *big.Int) { m.game.SeekPlan(move) }

// List is a move list, and what to call it.
type List struct {
	*movelist.Replay
	Name    string           // of its file, or empty
	Text    []byte           // all of it, if it can be read again with other options
	Options movelist.Options // by which it was read
	Headed  bool             // its first line states its puzzle
}

// Overruled reports whether its start or its goal was given, and so not read from the list.
func (l *List) Overruled() bool {
	o := l.Options
	return o.Disks > 0 || o.Position.Disks() > 0 || o.From != "" || o.To != "" || o.HasScatteredGoal()
}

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

type listed struct{ player *Player }

func (l listed) movesOn() bool        { return l.player.game.Moves().Cmp(l.last()) < 0 }
func (l listed) stepsOn() bool        { return l.movesOn() }
func (l listed) inCall() bool         { return false }
func (l listed) linesBeforeMove() int { return 0 }
func (l listed) last() *big.Int       { return big.NewInt(int64(len(l.player.list.Moves))) }
func (l listed) step()                { l.next() }
func (l listed) next()                { l.skip(big.NewInt(1)) }
func (l listed) skip(moves *big.Int)  { l.seek(new(big.Int).Add(l.player.game.Moves(), moves)) }
func (l listed) scrub(move *big.Int)  { l.seek(move) }

func (l listed) seek(move *big.Int) {
	p := l.player
	if len(p.list.Moves) > p.game.ListedMoves() { // other moves took the place of the rest, and were undone
		p.game = p.list.gameAt(p.game.Moves())
		p.game.ListWith(p.lister)
	}
	if move.Cmp(l.last()) > 0 {
		move = l.last()
	}
	p.game.Seek(move)
}
