package stage

import (
	"fmt"
	"math/big"

	"hanoi/internal/game"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// interrupt is how a command on the game begins: the machine stops, the hand
// opens, and the sprites are where the game says.
func (s *Stage) interrupt() {
	s.pause()
	s.hand, s.moment, s.scroll, s.keeper.hinted = hand{}, moment{}, 0, false
	s.troupe.settle(s.game.Position(), 0)
}

// animate makes a change to the game, and lets the disks fly after it.
func (s *Stage) animate(change func()) {
	s.interrupt()
	before := s.game.Position()
	change()
	s.troupe.follow(before, s.game.Position(), beat)
	s.pace.inBeats = true
}

// jump makes a change to the game, and shows it at once.
func (s *Stage) jump(change func()) {
	s.interrupt()
	change()
	s.troupe.settle(s.game.Position(), 0)
}

func (s *Stage) toggleRun() {
	if s.pace.running {
		s.pause()
		return
	}
	s.putBack()
	s.moment = moment{}
	s.run()
}

func (s *Stage) undo() {
	s.animate(s.game.Undo)
	s.keeper.edited = true
}

func (s *Stage) forward() {
	s.keeper.edited = s.keeper.edited || s.game.CanRedo()
	s.animate(func() {
		if s.listGoesOn() && !s.game.CanRedo() {
			s.seekBy(1)
		} else {
			s.game.Forward()
		}
	})
}

func (s *Stage) restart() { s.jump(func() { s.game.Seek(new(big.Int)) }) }

// finish stops once where the user's own moves end, so that Home and End do not
// hand a game to the machine.
func (s *Stage) finish() {
	s.jump(func() {
		if !s.onList() && s.game.CanRedo() {
			if s.game.Seek(s.game.End()); !s.game.LastBy(game.Machine) && !s.game.Solved() {
				s.moment.notice = "This is as far as you had played. Go to the end again, and the machine finishes."
				return
			}
		}
		s.seekBy(^uint64(0))
	})
}

func (s *Stage) stepInto() {
	if s.listGoesOn() {
		s.forward()
		return
	}
	s.animate(func() { s.game.Run(func(m *stackmachine.Machine) { m.Step() }) })
}

func (s *Stage) stepBack() {
	if s.game.Plan().Last() == stackmachine.Nothing {
		s.undo()
		return
	}
	s.animate(func() { s.game.Run(func(m *stackmachine.Machine) { m.Back() }) })
}

func (s *Stage) stepOver() {
	if s.stepInto(); s.game.Plan().Last() == stackmachine.Called {
		s.stepOut()
	}
}

func (s *Stage) stepOut() {
	stack, made := s.game.Plan().Stack(), s.game.Plan().Moves()
	call := stack[len(stack)-1]
	s.animate(func() { s.game.Run((*stackmachine.Machine).Out) })
	moves := s.game.Plan().Moves() - made
	if moves == 0 {
		return
	}
	s.moment.caption = puzzle.Plural(moves, "move")
	s.moment.notice = fmt.Sprintf("%v runs to its end: %s to %v in %s.", call, disksDo(call.N, "goes", "go"), call.To, s.moment.caption)
	if moves < call.Moves {
		s.moment.notice = fmt.Sprintf("%v makes its last %s and returns: %s on %v.", call, s.moment.caption, disksDo(call.N, "is", "are"), call.To)
	}
}

func (s *Stage) showHint() {
	s.interrupt()
	best, _ := s.game.Best()
	s.moment.hint, s.keeper.hinted = true, true
	s.moment.notice = fmt.Sprintf("Hint: move disk %d from %v to %v.", best.Disk, best.From, best.To)
}

func (s *Stage) goToFirstWaste() {
	s.jump(func() {
		s.mendList()
		wasted, before, found := s.game.FirstWaste()
		if !found {
			s.moment.notice = "No move has been wasted."
			return
		}
		s.game.Seek(before)
		number := puzzle.Commas(new(big.Int).Add(before, big.NewInt(1)))
		s.moment.notice = fmt.Sprintf("Move %s was the first wasted one: disk %d from %v to %v.", number, wasted.Disk, wasted.From, wasted.To)
		if best, ok := s.game.Best(); ok {
			s.moment.hint, s.keeper.hinted = true, true
			s.moment.notice += fmt.Sprintf(" Best was disk %d from %v to %v.", best.Disk, best.From, best.To)
		} else {
			s.moment.notice += " The puzzle was already solved."
		}
	})
}

func (s *Stage) shuffle() {
	deal := s.game.Position()
	// One disk has only two deals, and both may be needed.
	for range 8 {
		if deal == s.game.Position() {
			deal = puzzle.Shuffled(deal.Disks(), s.game.Goal(), s.random)
		}
	}
	s.begin(game.New(deal, s.game.Goal()))
}

func (s *Stage) changeDisks(by int) {
	start, goal, wasRunning := s.game.Start(), s.game.Goal(), s.pace.running
	from := start.PegOf(1)
	if !puzzle.IsTower(start) || from == goal {
		from = puzzle.A
	}
	if from == goal {
		from = puzzle.C
	}
	s.begin(game.New(puzzle.Tower(start.Disks()+by, from), goal))
	if wasRunning {
		s.runAfterBeat()
	}
}

func (s *Stage) escape() {
	if s.hand.disk > 0 {
		s.putBack()
	} else if s.in.Fullscreen {
		s.out.ToggleFullscreen = true
	}
}
