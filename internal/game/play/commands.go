package play

import (
	"math/big"

	"hanoi/internal/game"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

// Command is something to ask of a Player: an Action, or one of the types below.
type Command interface{ apply(*Player) }

// Begin puts a game on the board.
type Begin struct{ Game *game.Game }

func (c Begin) apply(p *Player) {
	p.replace(c.Game, nil)
	p.emit(Began{})
}

// Open puts a move list on the board.
type Open struct{ List *List }

func (c Open) apply(p *Player) {
	p.replace(c.List.gameAt(new(big.Int)), c.List)
	p.emit(Began(c))
}

// Tower begins the same kind of puzzle with a tower of so many disks, under some rules.
// Other rules need another procedure, so they begin with ours.
type Tower struct {
	Rules puzzle.Rules
	Disks int
}

func (c Tower) apply(p *Player) {
	last := p.board.game.Puzzle()
	wasRunning := p.pace.running
	disks := min(c.Disks, c.Rules.MostDisks())
	next := game.ToTower(c.Rules, puzzle.Tower(disks, puzzle.A), c.Rules.DefaultGoal(puzzle.A))
	if c.Rules == last.Rules {
		next = last.WithTower(disks)
	}
	Begin{game.New(next)}.apply(p)
	if wasRunning {
		RunSoon.apply(p)
	}
}

// Rewrite goes on with the same work from a new start, with another procedure or with ours for nil.
type Rewrite struct {
	Program *procedure.Program
	Start   puzzle.Position
}

func (c Rewrite) apply(p *Player) {
	last := p.board.game.Puzzle()
	changed := c.Program != last.Program
	wasList := p.board.list != nil
	p.replace(game.New(last.WithStart(c.Start).WithProgram(c.Program)), nil)
	if wasList {
		p.emit(Began{})
	}
	p.emit(Rewrote{changed && c.Program != nil})
}

// ListWith changes how procedures are shown, and nothing else.
type ListWith struct{ Lister game.Lister }

func (c ListWith) apply(p *Player) {
	p.board.listWith(c.Lister)
	p.pace.lastMove = nil
}

// GoTo seeks a move of the game, as far as the last.
type GoTo struct{ Move *big.Int }

func (c GoTo) apply(p *Player) {
	p.jump(func() { p.board.shown().seek(c.Move) })
	if p.board.game.Moves().Cmp(c.Move) < 0 && p.board.game.Solved() && !p.board.onList() {
		p.show(NoSuchMove{c.Move})
	}
}

// Scrub seeks a move of what the timeline shows: a list, or the machine's run.
type Scrub struct{ Move *big.Int }

func (c Scrub) apply(p *Player) { p.jump(func() { p.board.shown().scrub(c.Move) }) }

// SetSpeed sets the moves a second.
type SetSpeed struct{ Speed float64 }

func (c SetSpeed) apply(p *Player) { p.pace.speed = c.Speed }
