package play

import (
	"math/big"

	"hanoi/internal/game"
	"hanoi/stackmachine"
)

// Action is a Command that needs no more said.
type Action uint8

// The actions.
const (
	Toggle  Action = iota // run, or pause
	RunSoon               // run, once the viewer has taken in the board
	Pause
	PutBack // open the hand without a move
	Forget  // take away what the last command put on show
	Undo
	Redo
	Forward // redo, or make the next move
	Restart
	Finish
	StepInto
	StepOver
	StepOut
	StepBack
	Hint
	FirstWaste
	Shuffle
	Again // the same puzzle, as a new game
	Faster
	Slower
	actionCount
)

func (a Action) possible(p *Player) bool {
	g, plan := p.game, p.game.Plan()
	begun := g.Moves().Sign() > 0
	switch a {
	case Toggle:
		return p.pace.running || p.driver().movesOn() || plan.By == game.Program && !p.onList()
	case RunSoon:
		return p.shown().movesOn()
	case Forward, Finish:
		return g.CanRedo() || p.driver().movesOn()
	case Redo:
		return g.CanRedo()
	case Undo:
		return begun
	case Restart:
		hinted := g.Hinted && !p.restarted
		return begun || hinted || plan.Last() != stackmachine.Nothing || p.pace.running || p.held.Disk > 0
	case StepBack:
		return begun || plan.Last() != stackmachine.Nothing
	case StepInto, StepOver:
		return p.driver().stepsOn()
	case StepOut:
		return p.driver().inCall()
	case Hint:
		return !g.Solved()
	case FirstWaste:
		return p.knowsDistances()
	case Faster:
		return p.pace.speed < MaxSpeed
	case Slower:
		return p.pace.speed > MinSpeed
	}
	return true
}

func (a Action) apply(p *Player) {
	if !a.possible(p) {
		a = PutBack // an undo with nothing to undo still empties the hand
	}
	switch a {
	case Toggle:
		p.toggle()
	case RunSoon:
		p.run()
		p.pace.startDelay = openingDelay
	case Pause:
		p.pause()
	case PutBack:
		p.putBack()
	case Forget:
		p.note = nil
	case Undo:
		p.undo()
	case Redo, Forward:
		p.forward()
	case Restart:
		begun := p.game.Moves().Sign() > 0
		p.jump(func() { p.game.Seek(new(big.Int)) })
		p.restarted = p.restarted || begun || p.game.Hinted
	case Finish:
		p.finish()
	case StepInto:
		p.animate(p.driver().step)
	case StepOver:
		p.animate(p.driver().step)
		if p.game.Plan().Last() == stackmachine.Called && p.driver().inCall() {
			p.stepOut()
		}
	case StepOut:
		p.stepOut()
	case StepBack:
		p.stepBack()
	case Hint:
		p.showHint()
	case FirstWaste:
		p.showFirstWaste()
	case Shuffle:
		p.shuffle()
	case Again:
		Begin{game.New(p.game.Puzzle())}.apply(p)
	case Faster, Slower:
		p.pace.nudge(a == Faster)
	}
}

func (p *Player) undo() {
	p.animate(p.game.Undo)
	p.emit(Edited{})
}

func (p *Player) forward() {
	if !p.game.CanRedo() {
		p.animate(p.driver().next)
		return
	}
	p.animate(p.game.Redo)
	p.emit(Edited{})
}

// finish stops once where the user's own moves end, so that Home and End do not
// hand a game to the machine.
func (p *Player) finish() {
	p.jump(func() {
		if !p.onList() && p.game.CanRedo() {
			p.game.Seek(p.game.End())
			if p.game.LastByHand() && !p.game.Solved() {
				p.show(ReachedOwnEnd{})
				return
			}
		}
		p.shown().seek(plus(p.shown().last(), 1))
	})
}

func (p *Player) stepBack() {
	if p.game.Plan().Last() == stackmachine.Nothing {
		p.undo()
		return
	}
	p.animate(func() { p.game.Run(func(r *stackmachine.Machine) { r.Back() }) })
}

func (p *Player) stepOut() {
	stack := p.game.Plan().CallStack()
	before := p.game.Moves()
	p.animate(func() { p.game.Run((*stackmachine.Machine).Out) })
	if call := stack[len(stack)-1]; call.Returns && p.game.Moves().Cmp(before) > 0 {
		p.show(RanCall{call, new(big.Int).Sub(p.game.Moves(), before)})
	}
}

func (p *Player) shuffle() {
	next, now := p.game.Puzzle(), p.game.Position()
	// One disk has only two deals, and both may be needed.
	for range 8 {
		next.Start = next.Shuffled(p.random)
		if next.Start != now {
			break
		}
	}
	Begin{game.New(next)}.apply(p)
}
