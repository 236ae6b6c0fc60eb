package game

import (
	"math/big"

	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// Plan is the machine, which is always ready to go on from the game's position.
type Plan struct {
	*stackmachine.Machine
	Listing *procedure.Program // what it runs
	By      Player             // Machine for our procedure, Program for the user's
	From    puzzle.Position    // where its run began,
	Offset  *big.Int           // after so many moves of the game
	Wins    bool               // it returns with every disk on the goal
}

// GoesOn reports whether there is a step left to take.
func (p *Plan) GoesOn() bool {
	if p.Step() == stackmachine.Nothing {
		return false
	}
	p.Back()
	return true
}

// Lister rewrites a program as it is to be shown. The result makes the same steps.
type Lister func(*procedure.Program) *procedure.Program

// Plan returns the machine, to be read. Only Run may leave it at another step.
func (g *Game) Plan() *Plan { return &g.plan }

func (g *Game) replan(position puzzle.Position, moves *big.Int) {
	g.position = position
	g.cursor = moves
	if g.plan.Machine != nil && g.plan.From == position && g.plan.Offset.Cmp(moves) == 0 {
		g.plan.SeekBig(new(big.Int)) // so that a seek does not run the procedure again
		return
	}
	p := Plan{Listing: g.puzzle.Program, By: Program, From: position, Offset: moves}
	if p.Listing == nil || moves.Sign() > 0 {
		p.Listing = g.puzzle.Ours(position)
		p.By = Machine
	}
	if g.lister != nil {
		p.Listing = g.lister(p.Listing)
	}
	p.Machine = g.puzzle.Machine(p.Listing, position)
	end, fault := p.Ending()
	p.Wins = fault == nil && end == g.puzzle.Goal
	g.plan = p
}

// ListWith changes how procedures are shown. The machine stays at its step.
func (g *Game) ListWith(lister Lister) {
	old := g.plan
	position := g.position
	cursor := g.cursor
	steps := 0 // since its last move
	for old.Last() != stackmachine.Nothing && old.Last() != stackmachine.Moved && steps < 10*procedure.MostDepth {
		old.Back()
		steps++
	}
	g.lister = lister
	g.plan = Plan{}
	g.replan(old.From, old.Offset)
	g.plan.SeekBig(old.BigMoves())
	for range steps {
		g.plan.Step()
	}
	g.position = position
	g.cursor = cursor
}

// Best returns the next move of our procedure from here, or false at the goal.
func (g *Game) Best() (puzzle.Move, bool) { return g.shortestRun().Next() }

// shortestRun returns a new machine that runs our procedure from here.
func (g *Game) shortestRun() *stackmachine.Machine {
	return g.puzzle.Machine(g.puzzle.Ours(g.position), g.position)
}
