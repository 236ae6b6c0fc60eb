package course

import (
	"time"

	"hanoi/internal/game/play"
	"hanoi/internal/learn/plan"
	"hanoi/internal/procedure/listing"
	"hanoi/internal/puzzle"
)

func fixAndWrite() Lesson {
	right := plan.Classic.Solution()
	stop, firstCarry, move, lastCarry := right[0], right[1], right[2], right[3]
	with := func(block int, slot plan.Slot, word plan.Word) plan.Plan {
		return right.With(plan.Place{Block: block, Slot: slot}, word)
	}
	return Lesson{"Fix it, write it", []step{
		fix(say("The smaller disks must end on the largest one."),
			with(3, plan.To, plan.Start), with(1, plan.To, plan.Goal), with(3, plan.From, plan.Start), with(2, plan.To, plan.Spare)),
		fix(say("Each new job must be smaller than the last."),
			with(1, plan.Disks, plan.N), with(2, plan.Disks, plan.OneFewer), with(1, plan.Disks, plan.OneMore)),
		fix(say("The order is carry, move, carry."),
			plan.Plan{stop, move, firstCarry, lastCarry}, plan.Plan{stop, firstCarry, lastCarry, move}, plan.Plan{stop, move, firstCarry, lastCarry}),
		build{
			ask:  say("Now write the whole plan yourself."),
			how:  say("Add a block, then fill its gaps."),
			done: say("It is saved, and it is yours to keep."),
			own:  true,
		},
		carryThemAll{},
		seeItInPython{},
	}}
}

// fix returns a step whose plan has one mistake. The others come after a miss.
func fix(moral Text, broken plan.Plan, others ...plan.Plan) build {
	return build{
		given:  broken,
		others: others,
		ask:    say("This plan has one mistake. Can you fix it?"),
		how:    say("Test it first, to see what goes wrong."),
		done:   moral,
	}
}

// ownPage shows the plan that the pupil has written. Only one passes, so it need not be remembered.
func ownPage() Page {
	blocks := plan.Classic.Solution()
	return Page{Cards: []Card{planCard(blocks)}, Own: new(withPlan(plan.Classic, plan.Classic.Job(keptDisks), blocks))}
}

// carryThemAll is a step in which the pupil's plan carries the tallest tower, faster and faster.
type carryThemAll struct{}

type carryingThemAll struct{ *Course }

func (carryThemAll) begin(c *Course) activity {
	c.setUp(withPlan(plan.Classic, plan.Classic.Job(puzzle.MaxDisks), plan.Classic.Solution()))
	return carryingThemAll{c}
}

func (c carryingThemAll) speedUp() {
	const first, last = 4, 5e18 // moves a second; the whole run takes about twelve
	c.start(first)
	c.after(time.Second, func() {})
	for speed := float64(first); speed < last; speed *= 4 {
		c.after(200*time.Millisecond, func() { c.Send(play.SetSpeed{Speed: min(4*speed, last)}) })
	}
}

func (c carryingThemAll) hear(e play.Event) {
	if landed, isLanding := e.(play.Landed); isLanding && landed.Wins {
		c.pass()
	}
}

func (c carryingThemAll) page() Page {
	p := ownPage()
	p.Board = Board{Caption: c.movesMade(), Cheers: true}
	switch {
	case c.passed:
		p.Headline = say("Your plan carried 64 disks!")
		p.Detail = say("Not one move was wasted.")
		p.Mood = Right
		p.Choices = []Choice{c.next()}
	case c.Now.Running:
		p.Headline = say("Faster and faster!")
		p.Detail = say("The pale disks move too fast to see.")
	default:
		p.Headline = say("Can your plan carry 64 disks?")
		p.Detail = say("The machine will skip ahead, or it would take far too long.")
		p.Choices = []Choice{wayOn(say("Go!"), c.speedUp)} // Starts the machine.
	}
	return p
}

// seeItInPython is a step that puts the form of the textbooks beside the pupil's blocks.
type seeItInPython struct{}

type seeingItInPython struct {
	*Course
	shown Page
}

func (seeItInPython) begin(c *Course) activity {
	p := ownPage()
	p.Cards = append(p.Cards, Listing{Title: "In Python", Program: listing.In(listing.Python, p.Own.Program)})
	p.Headline = say("This is your plan in Python, a language that programmers use.")
	p.Detail = say("In Python, each carry also says which peg is spare.")
	p.Board.Idle = true
	c.setUp(*p.Own)
	c.Written = p.Own
	c.pass()
	return seeingItInPython{c, p}
}

func (s seeingItInPython) page() Page {
	p := s.shown
	p.Choices = []Choice{s.next(), s.toEditor()}
	return p
}
