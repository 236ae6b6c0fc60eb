package course

import (
	"strconv"

	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/plan"
	"hanoi/internal/puzzle"
)

// solve is a step in which a puzzle is won by hand.
type solve struct {
	rules    puzzle.Rules
	job      plan.Job
	ask, how Text
	demo     bool // a hand shows the move
}

type solving struct {
	*Course
	solve
	refusals int
}

func (s solve) puzzle() game.Puzzle {
	p := tower(s.job)
	p.Rules = s.rules
	return p
}

func (s solve) begin(c *Course) activity {
	c.setUp(s.puzzle())
	return &solving{Course: c, solve: s}
}

func (s *solving) hear(e play.Event) {
	switch e.(type) {
	case play.Refused:
		s.refusals++
	case play.Played:
		if s.Now.Solved {
			s.pass()
		}
	}
}

func (s *solving) restart() { s.setUp(s.puzzle()) }

func (s *solving) page() Page {
	now := s.Now
	if now.Solved {
		return s.solvedPage()
	}
	p := Page{Headline: s.ask, Board: Board{Plays: true}, Hint: func() { s.Send(play.Hint) }}
	refusal, refused := now.Note.(play.Refused)
	if refused {
		p.DetailMood = Wrong
	}
	switch lost := s.refusals + int(now.Wasted.Int64())/2; {
	case refused && refusal.Reason == puzzle.ForbiddenWay:
		p.Detail = remindOfRule(s.rules)
	case now.Best != nil:
		p.Detail = say("Follow the dots: move disk {number} to {to}.", i18n.Values{"number": strconv.Itoa(now.Best.Disk), "to": now.Best.To.String()})
	case now.Note != nil:
		p.Story = true
	case lost >= 3:
		p.Detail = say("If you are stuck, Hint shows a good move.")
	case now.Fresh:
		p.Detail = s.how
	}
	if now.Fresh && s.demo {
		p.Board.Demo = &puzzle.Move{Disk: 1, From: s.job.From, To: s.job.To}
	}
	if !now.Fresh {
		p.Choices = []Choice{button(say("Undo"), func() { s.Send(play.Undo) }), button(say("Start again"), s.restart)}
	}
	return p
}

// remindOfRule is shorter than the game's own refusal.
func remindOfRule(rules puzzle.Rules) Text {
	if rules == puzzle.Adjacent {
		return say("A disk may go only to the next peg.")
	}
	return say("A disk may only follow the arrows.")
}

func (s *solving) solvedPage() Page {
	moves := s.Now.Moves
	p := Page{Mood: Right, Choices: []Choice{s.next()}}
	p.Headline = func(l i18n.Language) string {
		return i18n.Plural(l, moves, "You did it, in {n} move!", "You did it, in {n} moves!")
	}
	if s.Now.Wasted.Sign() > 0 {
		fewest, _ := s.rules.Distance(s.puzzle().Start, s.job.To)
		p.Detail = func(l i18n.Language) string {
			return i18n.Plural(l, fewest, "It can be done in {n} move.", "It can be done in {n} moves.")
		}
		p.Choices = append(p.Choices, button(say("Try again"), s.restart))
	}
	return p
}
