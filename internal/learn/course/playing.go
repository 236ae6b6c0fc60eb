package course

import (
	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

func run(p game.Puzzle) *stackmachine.Machine {
	return stackmachine.Start(p.Runs(), p.Rules, p.Start, p.Goal)
}

// solve is a puzzle to win by hand.
type solve struct {
	game.Puzzle
	ask, how, done string // how may be empty
}

type solving struct {
	*Course
	solve
}

func (s solve) begin(c *Course) task {
	c.setUp(s.Puzzle)
	return &solving{c, s}
}

func (s *solving) hear(e play.Event) {
	switch e.(type) {
	case play.Refused:
		s.misses++
	case play.Played:
		if s.Now.Solved {
			s.pass()
		}
	}
}

func (s *solving) page() Page {
	now := s.Now
	if now.Solved {
		done := about(s.done, s.Puzzle)
		done.Count = now.Moves
		p := Page{Headline: done, Mood: Right, Choices: []Choice{s.next()}}
		if now.Wasted.Sign() > 0 {
			p.Detail = Words{Key: "can-be-shorter", Count: run(s.Puzzle).BigTotal()}
			p.Choices = append(p.Choices, Choice{Words: Words{Key: "again"}, Do: func() { s.setUp(s.Puzzle) }})
		}
		return p
	}
	p := Page{Headline: about(s.ask, s.Puzzle), Plays: true, Hint: func() { s.Send(play.Hint) }}
	if _, refused := now.Note.(play.Refused); refused {
		p.Mood = Wrong
	}
	switch lost := s.misses + int(now.Wasted.Int64())/2; {
	case now.Note != nil:
		p.Detail.Key = Story
	case lost >= 3:
		p.Detail.Key = "try-hint"
	case now.Fresh:
		p.Detail.Key = s.how
	}
	if now.Fresh && s.Start.Disks() == 1 && s.Rules == puzzle.Classic {
		p.Demo = &puzzle.Move{Disk: 1, From: s.Home(), To: s.Goal}
	}
	if !now.Fresh {
		p.Choices = []Choice{{Words: Words{Key: "undo"}, Do: func() { s.Send(play.Undo) }}, {Words: Words{Key: "start-again"}, Do: func() { s.setUp(s.Puzzle) }}}
	}
	return p
}

// beRefused asks for an illegal move, so that the rule is met and not just told.
type beRefused struct{ game.Puzzle }

type beingRefused struct {
	*Course
	beRefused
	met bool
}

func (b beRefused) begin(c *Course) task {
	c.setUp(b.Puzzle)
	return &beingRefused{Course: c, beRefused: b}
}

func (b *beingRefused) hear(e play.Event) {
	if refused, is := e.(play.Refused); is && refused.Reason == puzzle.LargerOnSmaller {
		b.met = true
		b.then(play.Try{Move: refused.Move})
		b.pass()
	} else if _, played := e.(play.Played); played {
		b.misses++
		b.then(play.Undo)
	}
}

func (b *beingRefused) page() Page {
	if b.met {
		return Page{Headline: Words{Key: "rule-met"}, Detail: Words{Key: "rule-told"}, Mood: Right, Choices: []Choice{b.next()}}
	}
	p := Page{Headline: Words{Key: "try-larger"}, Plays: true}
	if b.misses > 0 {
		p.Detail.Key, p.Demo = "try-larger-again", &puzzle.Move{Disk: 2, From: b.Start.PegOf(2), To: b.Start.PegOf(1)}
	}
	return p
}

// free asks where the smaller disks must be, for the largest to move.
type free struct {
	disks  int
	varied bool
}

type freeing struct {
	*Course
	free
	puzzle game.Puzzle
	mood   Mood
	answer puzzle.Peg
}

func (f free) begin(c *Course) task {
	t := &freeing{Course: c, free: f, puzzle: tower(f.disks, puzzle.A, puzzle.C)}
	if f.varied {
		t.puzzle = c.another(c.Now.Puzzle, f.disks)
	}
	c.setUp(t.puzzle)
	return t
}

func (*freeing) hear(play.Event) {}

func (f *freeing) choose(peg puzzle.Peg) {
	machine, n := run(f.puzzle), f.puzzle.Start.Disks()
	machine.Over()
	if f.answer = peg; peg != f.puzzle.Home() {
		f.carry(n-1, peg)
	}
	if machine.Position().PegOf(1) == peg {
		f.mood = Right
		f.carry(n, f.puzzle.Goal)
		f.pass()
		return
	}
	f.mood = Wrong
	f.misses++
	f.then(play.Try{Move: puzzle.Move{Disk: n, From: f.puzzle.Home(), To: f.puzzle.Goal}})
}

func (f *freeing) page() Page {
	p := Page{Mood: f.mood, Asks: true, Carries: true}
	switch f.mood {
	case Right:
		p.Headline, p.Detail, p.Choices = about("free-right", f.puzzle), Words{Key: "free-always"}, []Choice{f.next()}
	case Wrong:
		if p.Headline = about("free-blocked", f.puzzle); f.answer == f.puzzle.Home() {
			p.Headline.Key = "free-covered"
		}
		p.Detail = about(f.help("free-help-1", "free-help-2"), f.puzzle)
		p.Choices = []Choice{way("another", func() {
			f.puzzle, f.mood = f.another(f.puzzle, f.disks, f.disks+1), Asking
			f.setUp(f.puzzle)
		})}
	default:
		p.Headline, p.Detail, p.ChoosePeg = about("free-ask", f.puzzle), about("free-where", f.puzzle), f.choose
		for _, peg := range puzzle.Classic.Pegs() {
			p.Choices = append(p.Choices, Choice{Words: Words{Key: "on-peg", To: peg}, Do: func() { f.choose(peg) }})
		}
	}
	return p
}
