package play

import (
	"iter"
	"math/big"

	"hanoi/internal/game"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// Snapshot is all that there is to show of one moment.
type Snapshot struct {
	game.Puzzle
	game.Score
	Ways     game.Ways
	Position puzzle.Position
	Moves    *big.Int
	End      *big.Int // the move at which the list or the machine's run ends
	Fresh    bool     // nothing has been done yet
	Finished bool     // every disk is home, and the list or the procedure does nothing more
	Win      *Win     // once the last disk has landed

	Speed   float64
	Running bool
	Hurried bool // too fast to show each call and return
	Blurred int  // so many disks move too fast to see

	Held    Held
	Flight  Flight
	Note    Event        // what the last command put on show, or nil
	Best    *puzzle.Move // to be traced, as a hint
	Attempt *puzzle.Move // the illegal move at which the list or the machine has stopped

	// The moves come from one of these, and the other is nil.
	Run  *Run
	List *List

	can [actionCount]bool
}

// Can reports whether an action would do anything.
func (s *Snapshot) Can(a Action) bool { return s.can[a] }

// Run is the machine's state.
type Run struct {
	Listing *procedure.Program
	Ours    bool
	Waiting bool             // it has not been asked to go on from here, so there is no stack to show
	Stack   []procedure.Call // as far in as the eye can follow
	Depth   int              // of the whole stack
	Told    *Step            // the step for the sentence to tell, or nil
	Fault   *procedure.Fault

	// Its own moves are counted from a position, Offset moves into the game.
	From                puzzle.Position
	Offset, Made, Total *big.Int
	Calls               func(from, to, fewest *big.Int) iter.Seq[procedure.Call]
}

// Top returns the innermost call on show.
func (r *Run) Top() (procedure.Call, bool) {
	if r == nil || len(r.Stack) == 0 {
		return procedure.Call{}, false
	}
	return r.Stack[len(r.Stack)-1], true
}

// Step is one step of the machine.
type Step struct {
	Did      stackmachine.Action
	In       procedure.Call // the call whose line it was, or that it returned to
	Other    procedure.Call // the call made, or returned from
	Move     puzzle.Move
	Position puzzle.Position // after it
}

func lastStep(run *stackmachine.Machine, stack []procedure.Call) *Step {
	if run.Last() == stackmachine.Nothing || run.Last() == stackmachine.Stopped || len(stack) == 0 {
		return nil
	}
	s := &Step{Did: run.Last(), In: stack[len(stack)-1], Position: run.Position()}
	switch s.Did {
	case stackmachine.Called:
		s.In, s.Other = stack[len(stack)-2], s.In
	case stackmachine.Returned:
		s.Other = run.Returned()
	default:
		s.Move = run.LastMove()
	}
	return s
}

// Win says who brought the tower home.
type Win struct {
	By     game.Player // made the last move
	Shared bool        // someone else made others
	Hinted bool
}

// ByHand reports whether the user made the last move.
func (w *Win) ByHand() bool { return w.By == game.Hand || w.By == game.Hinted || w.By == game.Carried }

// won goes by the position, but waits for the last disk, and for a source that has more to do.
func (p *Player) won() bool {
	return p.board.finished() && !p.flight.InAir() && p.held.Disk == 0
}

func winOf(g *game.Game) *Win {
	w := &Win{Hinted: g.MadeBy(game.Hinted)}
	for _, by := range []game.Player{game.Hand, game.Hinted, game.Listed, game.Machine, game.Program, game.Carried} {
		if g.LastBy(by) {
			w.By = by
		}
	}
	for _, by := range []game.Player{game.Listed, game.Machine, game.Program} {
		w.Shared = w.Shared || by != w.By && g.MadeBy(by)
	}
	userTookPart := g.MadeBy(game.Hand) || w.Hinted
	if g.MadeBy(game.Carried) || userTookPart && !w.ByHand() {
		w.Shared = true
	}
	return w
}

// Snapshot returns the present moment.
func (p *Player) Snapshot() Snapshot {
	g := p.board.game
	s := Snapshot{
		Puzzle: g.Puzzle(), Score: p.scorer.Score(g), Position: g.Position(), Moves: g.Moves(), Finished: p.board.finished(),
		Fresh: p.board.fresh(),
		Speed: p.pace.speed, Running: p.pace.running, Hurried: p.pace.above(fastestTraced), Blurred: p.pace.blurred(g.Puzzle()),
		Held: p.held, Flight: p.flight.Flight, Note: p.note, Ways: g.Ways(),
	}
	for a := range actionCount {
		s.can[a] = a.possible(p)
	}
	if p.won() {
		s.Win = winOf(g)
	}
	if p.board.onList() {
		s.List = p.board.list
		s.End = p.board.shown().last()
		if p.board.list.Illegal && !p.board.shown().movesOn() {
			s.Attempt = &p.board.list.Attempt
		}
	} else {
		s.Run = p.runState()
		s.End = new(big.Int).Add(s.Run.Offset, s.Run.Total)
		if fault := s.Run.Fault; fault != nil && fault.Refusal != nil {
			s.Attempt = &fault.Refusal.Move
		}
	}
	switch note := p.note.(type) {
	case Hinted:
		s.Best = &note.Move
	case Tried:
		s.Attempt = &note.Move
	case FoundWaste:
		if note.Best.Disk > 0 {
			s.Best = &note.Best
		}
	}
	if s.Flight.InAir() || s.Held.Disk > 0 || s.Best != nil {
		s.Attempt = nil
	}
	return s
}

func (p *Player) runState() *Run {
	g := p.board.game
	run := p.board.game.Plan()
	r := &Run{
		Listing: run.Listing, Ours: run.By == game.Machine, Fault: run.Fault(),
		From: run.From, Offset: run.Offset, Made: run.BigMoves(), Total: run.BigTotal(), Calls: run.CallsBetween,
	}
	// Scattered disks need a harder procedure, which is shown only once it runs.
	towerToTower := r.Offset.Sign() == 0 && puzzle.IsTower(g.Position()) && !g.Puzzle().HasScatteredGoal()
	r.Waiting = r.Ours && run.Last() == stackmachine.Nothing && !towerToTower
	if r.Waiting {
		r.Listing = p.board.tower
		return r
	}
	r.Stack = run.CallStack()
	r.Depth = len(r.Stack)
	r.Told = lastStep(run.Machine, r.Stack)
	if p.pace.above(fastestNarrated) && p.pace.lastMove != nil {
		r.Told = p.pace.lastMove
	}
	if p.pace.above(fastestTraced) { // keep to calls that last a second or more
		second, _ := big.NewFloat(p.pace.speed).Int(nil)
		for len(r.Stack) > 1 && r.Stack[len(r.Stack)-1].Moves.Cmp(second) < 0 {
			r.Stack = r.Stack[:len(r.Stack)-1]
		}
	}
	return r
}
