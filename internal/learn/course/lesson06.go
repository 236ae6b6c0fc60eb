package course

import (
	"slices"
	"strings"
	"time"

	"hanoi/internal/game/play"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/plan"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// beTheMachine steps the pupil's own blocks beside a pile of unfinished jobs. They first make
// jobs come and go, then say what a block means, and last say where a job goes on.
//
// A moment of a run is the number of steps before it. Each new job, move and finished job is one.
func beTheMachine() Lesson {
	return Lesson{"Be the machine", []step{
		tourOfTwoDisks(),
		quiz{
			{job: job(3, puzzle.A, puzzle.C), ask: whatDoesItMean(0, 2)}, // the first carry
			{ask: whatDoesItMean(1, 1)},                                  // the same block, in the next job
			{ask: whatDoesItMean(4, 0)},                                  // the first move
		},
		quiz{
			{job: job(3, puzzle.B, puzzle.A), ask: whatComesNext(8, false)}, // back in the job of 2 disks
			{ask: whatComesNext(16, false)},                                 // back in it again, with nothing left to do
			{ask: whatComesNext(17, true)},                                  // back in the first job
		},
	}}
}

// machineRun says which run of the classic plan is on the board, and how far it will have got when the script ends.
type machineRun struct {
	job    plan.Job
	moment int
}

const machinePause = 600 * time.Millisecond

// runTo steps on to a moment. If the board shows another run, it jumps to just before that moment.
func (c *Course) runTo(j plan.Job, moment int) {
	const runUp = 4
	if c.run.job != j || c.run.moment > moment {
		c.setUp(withPlan(plan.Classic, j, plan.Classic.Solution()))
		c.run = machineRun{j, max(moment-runUp, 0)}
		for range c.run.moment {
			c.Send(play.StepInto)
		}
	}
	c.Send(play.Forget)
	for ; c.run.moment < moment; c.run.moment++ {
		c.after(machinePause, func() { c.Send(play.StepInto) })
	}
}

// topJobAt returns the job that is being worked on at a moment of a run.
func topJobAt(j plan.Job, moment int) Waiting {
	p := withPlan(plan.Classic, j, plan.Classic.Solution())
	machine := stackmachine.Start(p.Program, p.Rules, p.Start, p.GoalPeg())
	for range moment {
		machine.Step()
	}
	top := machine.Top()
	return Waiting{Job: plan.JobOf(top), Done: max(top.Line-plan.FirstLine, 0)}
}

// showMachine shows the run on the board: its pile, and the plan as the top job has ticked it off.
func (c *Course) showMachine(p *Page, j plan.Job, lightsNext bool) {
	pile := Pile{Room: j.Disks + 1, Ticks: true}
	card := planCard(plan.Classic.Solution())
	card.Runs = true
	p.Board = Board{Named: true, Names: &j}
	calls := c.Now.Run.Stack
	for i, call := range calls {
		done := call.Line - plan.FirstLine
		if i < len(calls)-1 {
			done-- // it still waits in that block
		}
		pile.Jobs = append(pile.Jobs, Waiting{Job: plan.JobOf(call), Done: max(done, 0)})
	}
	if len(pile.Jobs) > 0 {
		top := pile.Jobs[len(pile.Jobs)-1]
		if top.Disks > 0 {
			card.Ticked = 1 + top.Done
		}
		if top.Disks > 0 && top.Done == 0 {
			p.Board.Mark = markOf(top.Job, plan.NewBlock(plan.Carry, plan.N))
		}
		if lightsNext {
			card.Lit = card.Ticked + 1
			if card.Ticked < len(card.Blocks) {
				card.Ring = &plan.Place{Block: card.Ticked, Slot: plan.Whole}
			}
		}
		p.Board.Names = &top.Job
		p.Board.Caption = valueOf(top.Job, plan.N)
	}
	p.Cards = []Card{pile, card}
}

// tourStop is a moment at which a run waits, to be explained.
type tourStop struct {
	moment           int
	headline, detail Text
	button           Text // says what the machine does next
}

// tour is a step in which the pupil does a plan's blocks one by one, and is told what each does to the pile.
type tour struct {
	job        plan.Job
	stops      []tourStop
	lastMoment int
}

func tourOfTwoDisks() tour {
	doCarry := say("Do the carry") // This and the next two are on buttons. A carry is a block.
	doMove := say("Do the move")
	endJob := say("End the job")
	return tour{job: job(2, puzzle.A, puzzle.C), lastMoment: 16, stops: []tourStop{
		{0, say("The machine keeps a pile of unfinished jobs."), say("It always works on the top one."), doCarry},
		{1, say("A carry block puts a new job on the pile."), say("The names move to the pegs of the new job."), doCarry},
		{2, say("The new job has 0 disks."), say("So the stop block ends it at once."), endJob},
		{3, say("The finished job has left the pile."), say("The job that waited has done its carry, and ticks a box."), doMove},
		{4, say("A move block moves one disk."), say("That ticks the second box."), doCarry},
		{6, say("All three boxes have a tick."), say("So this job is finished too."), endJob},
		{7, say("The job that waited goes on where it stopped."), say("Its carry has a tick, so its move comes next."), say("Watch the rest")},
	}}
}

// touring is a tour under way. Its stops are those from the present one.
type touring struct {
	*Course
	tour
}

func (t tour) begin(c *Course) activity {
	c.runTo(t.job, 0)
	return &touring{c, t}
}

func (t *touring) shareDone() float64 { return float64(t.run.moment) / float64(t.lastMoment) }

// goOn runs to the next stop, or after the last one to the end.
func (t *touring) goOn() {
	t.stepOn()
	t.stops = t.stops[1:]
	if len(t.stops) > 0 {
		t.runTo(t.job, t.stops[0].moment)
		return
	}
	t.runTo(t.job, t.lastMoment)
	t.after(0, t.pass)
}

func (t *touring) page() Page {
	var p Page
	switch {
	case t.passed:
		p = Page{Headline: say("The pile is empty, and the tower is home!"), Mood: Right, Choices: []Choice{t.next()}}
	case t.Busy():
		p.Headline = say("The machine runs on.")
	default:
		stop := t.stops[0]
		p = Page{Headline: stop.headline, Detail: stop.detail, Choices: []Choice{wayOn(stop.button, t.goOn)}}
	}
	t.showMachine(&p, t.job, true)
	return p
}

// whatDoesItMean asks for the number and the pegs that the lit block's names stand for.
func whatDoesItMean(moment, rightPlace int) func(*Course, plan.Job) question {
	return func(c *Course, j plan.Job) question {
		top := topJobAt(j, moment)
		block := bigMoves()[top.Done]
		otherPeg, otherNumber := block, block
		otherPeg.Words[plan.To] = top.Name(puzzle.Third(top.From, top.Peg(block.Words[plan.To])))
		otherNumber.Words[plan.Disks] = plan.Number(top.Move(block).Disk + 1)
		q := question{
			ask:    say("What does the block with the arrow mean now?"),
			detail: say("Look which name is under each peg now."),
			hint:   meanings(top.Job, block.Words[:]...),
			setUp:  func() { c.runTo(j, moment) },
			show:   func(p *Page, _ *answer) { c.showMachine(p, j, true) },
		}
		q.answers = []answer{
			{Choice: blockChoice(top.Concrete(otherPeg)), told: meanings(top.Job, block.Words[plan.From:]...)},
			{Choice: blockChoice(top.Concrete(otherNumber)), told: meanings(top.Job, block.Words[plan.Disks])},
		}
		q.answers = slices.Insert(q.answers, rightPlace, answer{Choice: blockChoice(top.Concrete(block)), right: true, play: c.stepOn})
		return q
	}
}

// meanings says what some words stand for in a job: "In this job: n − 1 = 2, spare = B."
func meanings(j plan.Job, words ...plan.Word) Text {
	return func(l i18n.Language) string {
		var values []string
		for _, word := range words {
			if slices.Contains(plan.PegNames(), word) {
				values = append(values, word.In(l)+" = "+j.Peg(word).String())
			} else {
				values = append(values, valueOf(j, word).In(l))
			}
		}
		return l.Say("In this job: {values}.", i18n.Values{"values": strings.Join(values, ", ")}) // Such as “n = 3, start = A”.
	}
}

func (c *Course) stepOn() {
	c.run.moment++
	c.Send(play.StepInto)
}

// whatComesNext asks where a job goes on, just after the one above it has left the pile.
func whatComesNext(moment int, isLast bool) func(*Course, plan.Job) question {
	return func(c *Course, j plan.Job) question {
		top := topJobAt(j, moment)
		blocks := bigMoves()
		q := question{
			ask:    say("What does the top job do next?"),
			detail: say("Its ticks show what it has done."),
			hint:   say("Look for a block after the last tick."),
			setUp:  func() { c.runTo(j, moment) },
			show:   func(p *Page, _ *answer) { c.showMachine(p, j, false) },
		}
		ticked := say("That block has its tick already.")
		q.answers = []answer{
			{Choice: blockChoice(top.Concrete(blocks[0])), told: ticked},
			{Choice: blockChoice(top.Concrete(blocks[min(top.Done, len(blocks)-1)])), told: ticked},
			{Choice: labelled(say("It is done")), told: say("Some of its blocks have no tick yet.")}, // An answer: the job is finished.
		}
		right := &q.answers[1]
		if top.Done == len(blocks) {
			right = &q.answers[2]
		}
		*right = answer{Choice: right.Choice, right: true, play: c.stepOn}
		if isLast {
			right.told = say("Yes: the pile remembers where each job goes on.")
			right.more = say("Programmers say “call” for a job, and “stack” for the pile.")
			right.play = func() { c.start(2) }
		}
		return q
	}
}
