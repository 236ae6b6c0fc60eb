// Package play runs a game in time: where its moves come from, how fast, and which
// disk is in the hand or in the air. Commands go in; events and a snapshot come
// out. It has no pixels and no prose.
//
// A command changes the game at once and wholly, and the picture catches up. So
// nothing waits for a flight, except the machine's next step and the win.
package play

import (
	"math/big"
	"math/rand/v2"

	"hanoi/internal/game"
	"hanoi/internal/puzzle"
)

// Options are how a player begins.
type Options struct {
	Speed  float64  // moves a second, from MinSpeed to MaxSpeed
	Seed   uint64   // for Shuffle
	StopAt *big.Int // the last move of a film's excerpt, or nil
}

// Player plays one game at a time. Give it a Begin or an Open first.
type Player struct {
	// Traced says that calls and returns are on show, and so deserve their time.
	Traced bool
	// Guided says that the shortest way is on show, so a move by hand counts as hinted.
	Guided bool

	board  board
	scorer game.Scorer
	random *rand.Rand

	pace      pace
	flight    flight
	held      Held
	note      Event // what the last command put on show
	restarted bool  // the last command that moved the cursor was Restart
	emit      func(Event)
}

// Held is the disk in the user's hand. The game knows nothing of it until a Drop.
type Held struct {
	Disk  int // 0 for none
	From  puzzle.Peg
	Block bool // the smaller disks come along
}

// New returns a player. It tells of each event as it happens, while Game is as
// the event left it; hear must give no command.
func New(o Options, hear func(Event)) *Player {
	return &Player{emit: hear, random: rand.New(rand.NewPCG(o.Seed, 0)), pace: pace{speed: o.Speed, stopAt: o.StopAt}}
}

// Game returns the game on the board, to be read.
func (p *Player) Game() *game.Game { return p.board.game }

// Last returns the furthest move that GoTo reaches.
func (p *Player) Last() *big.Int { return p.board.shown().last() }

// Do carries out a command.
func (p *Player) Do(c Command) { c.apply(p) }

// show emits an event that stays in the snapshot until the next command.
func (p *Player) show(e Event) {
	p.emit(e)
	p.note = e
}

// replace puts another game on the board.
func (p *Player) replace(g *game.Game, list *List) {
	if p.board.game != nil {
		p.pause()
	}
	p.board.load(g, list)
	p.restarted = false
	p.interrupt()
}

// interrupt is how a command on the game begins: the machine stops, the hand
// opens, and the disks are where the game says.
func (p *Player) interrupt() {
	p.pause()
	p.held = Held{}
	p.note = nil
	p.flight.land()
}

// change is the only way to a move by the machine or a list. It tells when those
// take the place of moves by hand.
func (p *Player) change(do func()) {
	byHand := p.board.game.HandMoves()
	at := p.board.game.Moves()
	do()
	if p.board.game.HandMoves() < byHand {
		p.emit(Branched{})
	}
	p.restarted = p.restarted && at.Cmp(p.board.game.Moves()) == 0
}

// jump makes a change, and shows it at once.
func (p *Player) jump(do func()) {
	p.interrupt()
	p.change(do)
	p.emit(Rested{})
}

// animate makes a change, and lets the disks fly after it.
func (p *Player) animate(do func()) {
	before := p.board.game.Position()
	p.jump(do)
	p.flight.follow(before, p.board.game.Position(), beat)
	p.pace.inBeats = true
}

func plus(n *big.Int, more int64) *big.Int { return new(big.Int).Add(n, big.NewInt(more)) }
