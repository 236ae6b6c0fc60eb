package course

import (
	"strconv"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/plan"
	"hanoi/internal/puzzle"
	"hanoi/internal/puzzle/triangle"
)

func theMap() Lesson {
	return Lesson{"The map", []step{
		walk{solve{
			job: job(2, puzzle.A, puzzle.C),
			ask: say("Solve it, and watch your dot walk."),
			how: say("Each dot is a position, and each line a move."),
		}},
		walk{solve{
			job: job(3, puzzle.A, puzzle.C),
			ask: say("Walk to the flag with three disks."),
			how: say("You can also press a dot next to yours."),
		}},
		quiz{
			{job: job(3, puzzle.A, puzzle.B), ask: whereIsTheLargest},
			{job: job(3, puzzle.B, puzzle.A), ask: whereIsTheLargest},
			{job: job(3, puzzle.A, puzzle.C), ask: whereIsTheLargest},
			{ask: whoCrossesTheBridge},
		},
		quiz{
			{job: job(3, puzzle.A, puzzle.C), ask: howFarAcross},
			{job: job(3, puzzle.A, puzzle.C), ask: howFarAtLeast},
		},
		quiz{{job: job(4, puzzle.A, puzzle.C), ask: howFarAtLeast}},
	}}
}

// walk is a puzzle to solve with the map beside it.
type walk struct{ solve }

type walking struct{ *solving }

func (w walk) begin(c *Course) activity { return walking{w.solve.begin(c).(*solving)} }

func (w walking) page() Page {
	p := w.solving.page()
	p.Cards = []Card{Map{}}
	return p
}

// thirds returns the map with the triangles lit in which the largest disk is on one of some pegs.
func thirds(disks int, pegs ...puzzle.Peg) []Card {
	var lit []triangle.Triangle
	for _, peg := range pegs {
		lit = append(lit, triangle.Whole(disks).Part(peg))
	}
	return []Card{Map{Lit: lit}}
}

// atTheBridge returns a job's puzzle from where its largest disk is free to move.
func atTheBridge(j plan.Job) game.Puzzle {
	p := tower(j)
	p.Start = puzzle.Restack(p.Start, j.Disks-1, puzzle.Third(j.From, j.To))
	return p
}

func whereIsTheLargest(c *Course, j plan.Job) question {
	largest := strconv.Itoa(j.Disks)
	// enter puts the pupil's dot in the triangle in which the largest disk is on a peg.
	enter := func(peg puzzle.Peg) {
		inside := tower(j)
		inside.Start = puzzle.Restack(puzzle.Tower(j.Disks, peg), j.Disks-1, (peg+1)%3)
		c.setUp(inside)
	}
	q := question{
		ask:       say("Where is disk {number} in the lit triangle?", i18n.Values{"number": largest}),
		detail:    say("The large triangle is made of three small ones."),
		hint:      say("Read what stands at the lit triangle’s outer corner."),
		aboutPegs: true,
		setUp:     func() { enter(j.To) },
		show:      func(p *Page, _ *answer) { p.Cards = thirds(j.Disks, j.To) },
	}
	for _, peg := range puzzle.Classic.Pegs() {
		a := answer{Choice: labelled(say("On {to}", i18n.Values{"to": peg.String()}))}
		a.told = say("Then your dot is in another triangle.")
		if peg == j.To {
			a.right = true
			a.told = say("Yes: there disk {number} is always on {to}.", i18n.Values{"number": largest, "to": peg.String()})
			a.more = say("Inside a small triangle, only the smaller disks move.")
		}
		a.play = func() {
			enter(peg)
			c.Send(play.Show{Disk: j.Disks - 1, To: (peg + 2) % 3})
			if peg != j.To {
				c.after(time.Second, func() { enter(j.To) })
			}
		}
		q.answers = append(q.answers, a)
	}
	return q
}

func whoCrossesTheBridge(c *Course, j plan.Job) question {
	q := question{
		ask:    say("Which disk moves along the bridge?"),
		detail: say("One line joins the two lit triangles, like a bridge."),
		hint:   say("The triangles differ in where the largest disk is."),
		setUp:  func() { c.setUp(atTheBridge(j)) },
		show:   func(p *Page, _ *answer) { p.Cards = thirds(j.Disks, j.From, j.To) },
	}
	for disk := 1; disk <= j.Disks; disk++ {
		a := answer{Choice: numbered(uint64(disk)), told: say("A small disk’s move stays inside a triangle.")}
		if disk == j.Disks {
			a.right = true
			a.told = say("Yes: only the largest disk crosses a bridge.")
			a.more = say("The smaller disks must wait on the spare peg.")
			a.play = func() { c.Send(play.Show{Disk: disk, To: j.To}) }
		}
		q.answers = append(q.answers, a)
	}
	return q
}

func numbered(n uint64) Choice {
	return labelled(func(l i18n.Language) string { return i18n.Number(l, n) })
}

// counts returns an answer for each of some numbers, of which one is right.
func counts(right answer, value uint64, wrong Text, numbers ...uint64) []answer {
	var answers []answer
	for _, n := range numbers {
		a := answer{told: wrong}
		if n == value {
			a = right
			a.right = true
		}
		a.Choice = numbered(n)
		answers = append(answers, a)
	}
	return answers
}

func howFarAcross(c *Course, j plan.Job) question {
	side := puzzle.TowerMoves(j.Disks - 1)
	right := answer{
		told: say("Yes, and nothing is shorter than a straight line."),
		more: say("That side is the carry of the smaller disks."),
		play: func() { c.Send(play.Show{Disk: j.Disks - 1, To: puzzle.Third(j.From, j.To)}) },
	}
	return question{
		ask:     say("How many moves long is the lit triangle’s side?"),
		detail:  say("You must walk that far to reach a bridge."),
		hint:    say("Count the lines between its dots, from corner to corner."),
		answers: counts(right, side, say("Count the lines, and not the dots."), side-1, side, side+1),
		show:    func(p *Page, _ *answer) { p.Cards = thirds(j.Disks, j.From) },
	}
}

func howFarAtLeast(c *Course, j plan.Job) question {
	side := puzzle.TowerMoves(j.Disks - 1)
	total := puzzle.TowerMoves(j.Disks)
	least := total - 1 - uint64(j.Disks%2) // so that the right answer has no fixed place
	right := answer{
		told: func(l i18n.Language) string {
			return l.Say("Yes: {count} + 1 + {count} = {sum}. No way can be shorter.",
				i18n.Values{"count": i18n.Number(l, side), "sum": i18n.Number(l, total)})
		},
		more: say("With n disks, the side is 2^n − 1 moves long."),
		play: func() { c.start(float64(total) / 3) },
	}
	return question{
		ask:    say("How long is the shortest way to the flag?"),
		detail: say("Every way crosses two triangles and a bridge, at least."),
		hint: func(l i18n.Language) string {
			return l.Say("Each small triangle’s side is {moves} long.", i18n.Values{"moves": puzzle.SayMoves(l, side)})
		},
		answers: counts(right, total, say("Count both sides, and the bridge between them."), least, least+1, least+2),
		show:    func(p *Page, _ *answer) { p.Cards = thirds(j.Disks, j.From, j.To) },
	}
}
