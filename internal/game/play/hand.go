package play

import (
	"errors"
	"math/big"

	"hanoi/internal/game"
	"hanoi/internal/puzzle"
)

// Lift puts a peg's top disk in the hand, if there is one.
type Lift struct{ Peg puzzle.Peg }

func (c Lift) apply(p *Player) {
	note := p.note
	p.interrupt()
	switch note.(type) {
	case Hinted, FoundWaste:
		p.note = note // the traced move stays while it is being made
	}
	p.held = Held{Disk: p.board.game.Position().Top(c.Peg), From: c.Peg}
	if p.held.Disk == 0 {
		p.show(Refused{&puzzle.Refusal{Reason: puzzle.EmptyPeg, Move: puzzle.Move{From: c.Peg}}})
	}
}

// LiftTower puts a disk in the hand, with all those above it.
type LiftTower struct{ Disk int }

func (c LiftTower) apply(p *Player) {
	at := p.board.game.Position()
	peg := at.PegOf(c.Disk)
	Lift{peg}.apply(p)
	switch {
	case c.Disk == at.Top(peg):
	case game.CanCarry(at, c.Disk):
		p.held = Held{c.Disk, peg, true}
	default:
		p.held = Held{}
		p.show(NoTower(c))
	}
}

// Show moves a disk, with those above it, as if an unseen hand did.
type Show struct {
	Disk int
	To   puzzle.Peg
}

func (c Show) apply(p *Player) {
	before := p.board.game.Position()
	LiftTower{c.Disk}.apply(p)
	Drop{c.To}.apply(p)
	p.flight.follow(before, p.board.game.Position(), 2*handGlide)
}

// Try draws a move as a faulty one is drawn, without making it.
type Try struct{ Move puzzle.Move }

func (c Try) apply(p *Player) {
	p.interrupt()
	p.show(Tried(c))
}

// Drop moves the held disk to a peg, if the rules allow.
type Drop struct{ Peg puzzle.Peg }

// longestSlip is the most moves that can be undone and played differently
// before the old ones are kept as a game of their own.
const longestSlip = 5

func (c Drop) apply(p *Player) {
	defer p.putBack() // "back" is wherever the game has the disk by then
	if p.held.Disk == 0 || c.Peg == p.held.From {
		return
	}
	g, by := p.board.game, game.Hand
	hinted := g.Hinted && !p.restarted || p.Guided // a restart begins a fresh attempt
	byHand := g.HandMoves()
	if hinted {
		by = game.Hinted
	}
	move := puzzle.Move{Disk: p.held.Disk, From: p.held.From, To: c.Peg}
	before := g.Moves()
	if p.held.Block {
		g.Carry(move.Disk, move.To)
	} else if refusal, refused := errors.AsType[*puzzle.Refusal](g.Play(puzzle.Move{From: move.From, To: move.To}, by)); refused {
		p.show(Refused{refusal})
		return
	}
	if replaced := byHand + 1 - g.HandMoves(); replaced > longestSlip || replaced > 1 && p.restarted {
		p.emit(Branched{})
	}
	g.Hinted = hinted
	p.restarted = false
	p.note = nil
	p.emit(Edited{})
	p.emit(Played{move, new(big.Int).Sub(g.Moves(), before)})
}

// Use is Lift with an empty hand, and otherwise Drop.
type Use struct{ Peg puzzle.Peg }

func (c Use) apply(p *Player) {
	switch {
	case !p.board.game.Puzzle().Rules.Has(c.Peg):
	case p.held.Disk > 0:
		Drop(c).apply(p)
	default:
		Lift(c).apply(p)
	}
}

// Miss lets go of the held disk far from the pegs.
type Miss struct{}

func (Miss) apply(p *Player) {
	if p.held.Disk > 0 {
		p.show(Missed{p.held})
	}
	p.putBack()
}

func (p *Player) putBack() {
	if p.held.Disk > 0 {
		p.flight.begin(Flight{Disk: p.held.Disk, Block: p.held.Block, FromHand: true}, handGlide)
		p.held = Held{}
		p.pace.inBeats = false
	}
}
