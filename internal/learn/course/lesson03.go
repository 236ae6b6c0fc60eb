package course

import (
	"strconv"

	"hanoi/internal/game/play"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/plan"
	"hanoi/internal/puzzle"
)

func freeTheLargest() Lesson {
	return Lesson{"Free the largest", []step{
		quiz{{job: job(3, puzzle.A, puzzle.C), ask: whereMustTheOthersBe}},
		quiz{{job: job(5, puzzle.B, puzzle.A), ask: whereMustTheOthersBe}},
		quiz{{job: job(8, puzzle.C, puzzle.A), ask: whereMustTheOthersBe}},
	}}
}

func whereMustTheOthersBe(c *Course, j plan.Job) question {
	largest := strconv.Itoa(j.Disks)
	q := question{
		ask:       say("Where must the smaller disks wait?"),
		detail:    say("Disk {number} must go to the flag on {to}.", i18n.Values{"number": largest, "to": j.To.String()}),
		hint:      say("The smaller disks must get out of the largest one’s way."),
		aboutPegs: true,
		movable:   j.Disks - 1,
		show: func(p *Page, given *answer) {
			p.Board.Carries = true
			if given != nil && given.right {
				p.Board.Mark = Mark{First: 1, Last: j.Disks - 1, Label: plan.Spare.In}
			}
		},
	}
	for _, peg := range puzzle.Classic.Pegs() {
		a := answer{Choice: labelled(say("On {to}", i18n.Values{"to": peg.String()}))} // An answer, on a button; {to} is a peg’s letter.
		var last play.Command = play.Try{Move: puzzle.Move{Disk: j.Disks, From: j.From, To: j.To}}
		switch peg {
		case j.From:
			a.told = say("Then disk {number} is still under them.", i18n.Values{"number": largest})
		case j.To:
			a.told = say("Then disk {number} would land on smaller disks.", i18n.Values{"number": largest})
		default:
			a.right = true
			a.told = say("Yes: on {via} they are out of its way.", i18n.Values{"via": peg.String()}) // “They” are the smaller disks.
			a.more = say("The smaller disks always wait on the spare peg.")
			last = play.Show{Disk: j.Disks, To: j.To}
		}
		a.play = func() {
			if peg != j.From {
				c.show(j.Disks-1, peg)
			}
			c.then(last)
		}
		q.answers = append(q.answers, a)
	}
	return q
}
