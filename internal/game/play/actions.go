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
	g := p.board.game
	plan := p.board.game.Plan()
	switch a {
	case Toggle:
		return p.pace.running || p.board.driver().movesOn() || plan.By == game.Program && !p.board.onList()
	case RunSoon:
		return p.board.shown().movesOn()
	case Forward, Finish:
		return g.CanRedo() || p.board.driver().movesOn()
	case Redo:
		return g.CanRedo()
	case Undo:
		return g.Moves().Sign() > 0
	case Restart:
		hinted := g.Hinted && !p.restarted
		underWay := p.pace.running || p.held.Disk > 0
		return !p.board.fresh() || hinted || underWay
	case StepBack:
		return !p.board.fresh()
	case StepInto, StepOver:
		return p.board.driver().stepsOn()
	case StepOut:
		return p.board.driver().inCall()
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
		p.pace.start()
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
		begun := p.board.game.Moves().Sign() > 0
		p.jump(func() { p.board.game.Seek(new(big.Int)) })
		p.restarted = p.restarted || begun || p.board.game.Hinted
	case Finish:
		p.finish()
	case StepInto:
		p.animate(p.board.driver().step)
	case StepOver:
		p.animate(p.board.driver().step)
		if p.board.game.Plan().Last() == stackmachine.Called && p.board.driver().inCall() {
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
		Begin{game.New(p.board.game.Puzzle())}.apply(p)
	case Faster, Slower:
		p.pace.nudge(a == Faster)
	}
}

func (p *Player) undo() {
	p.animate(p.board.game.Undo)
	p.emit(Edited{})
}

func (p *Player) forward() {
	if !p.board.game.CanRedo() {
		p.animate(p.board.driver().next)
		return
	}
	p.animate(p.board.game.Redo)
	p.emit(Edited{})
}

// finish stops once where the user's own moves end, so that Home and End do not
// hand a game to the machine.
func (p *Player) finish() {
	p.jump(func() {
		if !p.board.onList() && p.board.game.CanRedo() {
			p.board.game.Seek(p.board.game.End())
			if p.board.game.LastByHand() && !p.board.game.Solved() {
				p.show(ReachedOwnEnd{})
				return
			}
		}
		p.board.shown().seek(plus(p.board.shown().last(), 1))
	})
}

func (p *Player) stepBack() {
	if p.board.game.Plan().Last() == stackmachine.Nothing {
		p.undo()
		return
	}
	p.animate(func() { p.board.game.Run(func(r *stackmachine.Machine) { r.Back() }) })
}

func (p *Player) stepOut() {
	stack := p.board.game.Plan().CallStack()
	before := p.board.game.Moves()
	p.animate(func() { p.board.game.Run((*stackmachine.Machine).Out) })
	if call := stack[len(stack)-1]; call.Returns && p.board.game.Moves().Cmp(before) > 0 {
		p.show(RanCall{call, new(big.Int).Sub(p.board.game.Moves(), before)})
	}
}

func (p *Player) shuffle() {
	next := p.board.game.Puzzle()
	now := p.board.game.Position()
	// One disk has only two deals, and both may be needed.
	for range 8 {
		next.Start = next.Shuffled(p.random)
		if next.Start != now {
			break
		}
	}
	Begin{game.New(next)}.apply(p)
}
