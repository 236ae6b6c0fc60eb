package course

import (
	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/puzzle"
)

func theRule() Lesson {
	topOnly := say("Only the top disk of a pile can move.")
	return Lesson{"The rule", []step{
		meetTheRule{},
		solve{job: job(2, puzzle.A, puzzle.C), ask: say("Bring both disks to the flag."), how: topOnly},
		solve{job: job(3, puzzle.A, puzzle.C), ask: say("Now bring three disks to the flag."), how: topOnly},
	}}
}

// meetTheRule asks for a move that is not allowed, so that the rule is met and not just told.
type meetTheRule struct{}

type meetingTheRule struct {
	*Course
	helped bool
}

func (meetTheRule) begin(c *Course) activity {
	smallOnB := puzzle.Restack(puzzle.Tower(2, puzzle.A), 1, puzzle.B)
	c.setUp(game.ToTower(puzzle.Classic, smallOnB, puzzle.C))
	return &meetingTheRule{Course: c}
}

func (m *meetingTheRule) hear(e play.Event) {
	switch e := e.(type) {
	case play.Refused:
		if e.Reason == puzzle.LargerOnSmaller {
			m.then(play.Try{Move: e.Move})
			m.pass()
		}
	case play.Played:
		m.helped = true
		m.then(play.Undo)
	}
}

func (m *meetingTheRule) page() Page {
	if m.passed {
		return Page{
			Headline: say("It won’t go, and you have found the rule!"),
			Detail:   say("A disk can never lie on a smaller one."),
			Mood:     Right,
			Board:    Board{NoFlag: true},
			Choices:  []Choice{m.next()},
		}
	}
	p := Page{Headline: say("Try to put the large disk on the small one."), Board: Board{Plays: true, NoFlag: true}}
	p.Hint = func() { m.helped = true }
	if m.helped {
		p.Detail = say("Take disk 2, and let go of it over disk 1.")
		p.Board.Demo = &puzzle.Move{Disk: 2, From: puzzle.A, To: puzzle.B}
	}
	return p
}
