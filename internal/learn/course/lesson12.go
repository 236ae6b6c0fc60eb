package course

import (
	"math/big"
	"math/bits"
	"strconv"
	"strings"

	"hanoi/internal/game/play"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/plan"
	"hanoi/internal/puzzle"
)

func thePattern() Lesson {
	four := job(4, puzzle.A, puzzle.C)
	five := job(5, puzzle.A, puzzle.C)
	return Lesson{"The pattern", []step{
		watchTheCounter{job(3, puzzle.A, puzzle.C)},
		quiz{
			{job: four, ask: whichDiskAfter(0b0011)},
			{job: four, ask: whichDiskAfter(0b0110)},
			{job: four, ask: whichDiskAfter(0b1001)},
		},
		quiz{
			{job: job(3, puzzle.A, puzzle.C), ask: counterIsThePile},
			{ask: whichCounterAfter(0b110, 0b011, 0b110, 0b001)},
			{ask: whichCounterAfter(0b010, 0b101, 0b011, 0b010)},
		},
		followTheRule{job: job(3, puzzle.A, puzzle.C), last: 7, pointsOut: true},
		followTheRule{job: five, last: 16},
		followTheRule{job: five, first: 16, last: 31},
	}}
}

// turnsOn returns the bit that turns on when 1 is added to a count, from 1 on the right. It is the disk that moves.
func turnsOn(count uint64) int { return bits.TrailingZeros64(count+1) + 1 }

// setUpAtMove puts a job on the board as it stands after some moves of its solution.
func (c *Course) setUpAtMove(j plan.Job, moves uint64) {
	c.setUp(tower(j))
	c.Send(play.GoTo{Move: new(big.Int).SetUint64(moves)})
}

// watchTheCounter is a step in which the pupil adds 1, and the machine makes the move.
type watchTheCounter struct{ job plan.Job }

type watchingTheCounter struct {
	*Course
	watchTheCounter
	count uint64
}

func (w watchTheCounter) begin(c *Course) activity {
	c.setUp(tower(w.job))
	return &watchingTheCounter{Course: c, watchTheCounter: w}
}

func (w *watchingTheCounter) addOne() {
	w.count++
	w.Send(play.Forward)
	if w.Now.Solved {
		w.pass()
	}
}

func (w *watchingTheCounter) page() Page {
	counter := Counter{Disks: w.job.Disks, Count: w.count}
	p := Page{
		Headline: say("Here is a trick: a counter can solve the tower."),
		Detail:   say("It has only 0 and 1. Each disk has one digit."),
		Choices:  []Choice{wayOn(say("Add 1"), w.addOne)},
	}
	if w.count > 0 {
		counter.Lit = turnsOn(w.count - 1)
		p.Headline = say("The digit of disk {number} turns on, so that disk moves.", i18n.Values{"number": strconv.Itoa(counter.Lit)})
		p.Detail = say("The last 0 turns on. The digits after it turn off.")
	}
	if w.passed {
		p.Headline = say("Solved, just by counting!")
		p.Detail = say("The digit that turns on is the disk that moves.")
		p.Mood = Right
		p.Choices = []Choice{w.next()}
	}
	p.Cards = []Card{counter}
	return p
}

func whichDiskAfter(count uint64) func(*Course, plan.Job) question {
	return func(c *Course, j plan.Job) question {
		disk := turnsOn(count)
		right := answer{
			told: say("The digit of disk {number} turns on, so that disk moves.", i18n.Values{"number": strconv.Itoa(disk)}),
			play: func() { c.Send(play.Forward) },
		}
		return question{
			ask:     say("Which disk moves next?"),
			detail:  say("Add 1 in your head: the last 0 turns on."),
			hint:    say("Find the 0 that is furthest to the right."),
			answers: counts(right, uint64(disk), say("That disk’s digit is not the last 0."), 4, 3, 2, 1),
			setUp:   func() { c.setUpAtMove(j, count) },
			show: func(p *Page, given *answer) {
				p.Cards = []Card{Counter{Disks: j.Disks, Count: count}}
				if given != nil && given.right {
					p.Cards = []Card{Counter{Disks: j.Disks, Count: count + 1, Lit: disk}}
				}
			},
		}
	}
}

// pileAfter returns the jobs in progress after some moves: one for each digit, and past its own move where that is 1.
func pileAfter(j plan.Job, count uint64) Pile {
	pile := Pile{Room: j.Disks, Ticks: true}
	for j.Disks > 0 {
		spare := puzzle.Third(j.From, j.To)
		if count>>(j.Disks-1)&1 == 0 {
			pile.Jobs = append(pile.Jobs, Waiting{Job: j})
			j = job(j.Disks-1, j.From, spare)
		} else {
			pile.Jobs = append(pile.Jobs, Waiting{Job: j, Done: 2})
			j = job(j.Disks-1, spare, j.To)
		}
	}
	return pile
}

func counterIsThePile(c *Course, j plan.Job) question {
	const count = 0b100
	return question{
		ask:    say("It is no trick: the counter is the pile of jobs."),
		detail: say("A 1 says that this disk’s job has its ticks."),
		setUp:  func() { c.setUpAtMove(j, count) },
		show:   func(p *Page, _ *answer) { p.Cards = []Card{pileAfter(j, count), Counter{Disks: j.Disks, Count: count}} },
	}
}

func whichCounterAfter(count uint64, offered ...uint64) func(*Course, plan.Job) question {
	return func(c *Course, j plan.Job) question {
		q := question{
			ask:    say("What does the counter say for this pile?"),
			detail: say("A job with ticks is a 1. One without is a 0."),
			hint:   say("Read the pile from the bottom: disk 3 comes first."),
			setUp:  func() { c.setUpAtMove(j, count) },
			show: func(p *Page, given *answer) {
				p.Cards = []Card{pileAfter(j, count), Counter{Disks: j.Disks, Count: count, Hidden: given == nil || !given.right}}
			},
		}
		for _, number := range offered {
			digits := strings.Join(Counter{Disks: j.Disks, Count: number}.Digits(), " ")
			a := answer{Choice: labelled(func(i18n.Language) string { return digits }), told: q.hint}
			if number == count {
				a.right = true
				a.told = say("Yes: counting keeps the pile of jobs for you.")
			}
			q.answers = append(q.answers, a)
		}
		return q
	}
}

// followTheRule is a step in which the pupil makes some moves of a tower's solution, with only the counter to go by.
type followTheRule struct {
	job         plan.Job // has an odd number of disks, from A to C, so that disk 1 goes round by C
	first, last uint64   // the counts at its start and at its end
	pointsOut   bool     // the digit that turns on next is lit
}

type followingTheRule struct {
	*Course
	followTheRule
	count  uint64
	missed Text // what was wrong with the last move
	hinted bool
}

func (f followTheRule) begin(c *Course) activity {
	c.setUpAtMove(f.job, f.first)
	return &followingTheRule{Course: c, followTheRule: f, count: f.first}
}

func roundOfDiskOne() Text { return say("Disk 1 always goes round: A, C, B, and A again.") }

func (f *followingTheRule) hear(e play.Event) {
	played, isMove := e.(play.Played)
	if !isMove {
		return
	}
	f.hinted = false
	f.missed = nil
	switch {
	case f.Now.Wasted.Sign() == 0:
		f.count++
		if f.count == f.last {
			f.pass()
		}
		return
	case played.Move.Disk == turnsOn(f.count):
		f.missed = roundOfDiskOne()
	default:
		f.missed = say("That disk’s digit is not the last 0.")
	}
	f.then(play.Undo)
}

func (f *followingTheRule) page() Page {
	counter := Counter{Disks: f.job.Disks, Count: f.count}
	if f.passed {
		return f.passedPage(counter)
	}
	disk := turnsOn(f.count)
	p := Page{
		Headline: say("Move the disk whose digit is the last 0."),
		Detail:   roundOfDiskOne(),
		Board:    Board{Plays: true, Caption: func(i18n.Language) string { return "1: A → C → B → A" }},
		Hint:     func() { f.hinted = true },
	}
	if f.pointsOut && disk > 1 {
		p.Detail = say("Any other disk has only one peg to go to.")
	}
	_, refused := f.Now.Note.(play.Refused)
	switch {
	case f.hinted:
		p.Detail = say("The last 0 belongs to disk {number}.", i18n.Values{"number": strconv.Itoa(disk)})
	case refused:
		p.Story = true
		p.DetailMood = Wrong
	case f.missed != nil:
		p.Detail = f.missed
		p.DetailMood = Wrong
	}
	if f.pointsOut || f.hinted {
		counter.Lit = disk
	}
	p.Cards = []Card{counter}
	return p
}

func (f *followingTheRule) passedPage(counter Counter) Page {
	p := Page{Mood: Right, Choices: []Choice{f.next()}, Cards: []Card{counter}}
	switch {
	case !f.Now.Solved:
		p.Headline = say("The largest disk is home. That is half of it!")
	case f.pointsOut:
		p.Headline = say("Solved, just by counting!")
		p.Detail = say("Now try five disks, with no digit lit.")
	default:
		p.Headline = say("Five disks, without one wasted move!")
		p.Detail = say("With an even number of disks, disk 1 goes the other way.")
	}
	return p
}
