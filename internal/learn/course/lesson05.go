package course

import (
	"strconv"
	"time"

	"hanoi/internal/game/play"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/plan"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// onePlan goes from the pupil's own blocks for two towers to a plan for all. What differs gets
// a name: first the numbers, and then the pegs. Only then does the plan use itself, and only
// after it has been seen never to stop does it get its stop block.
func onePlan() Lesson {
	four := firstTowers()[0]
	seven := firstTowers()[1]
	three := job(3, puzzle.A, puzzle.C)
	return Lesson{"One plan for every tower", []step{
		quiz{
			{job: job(10, puzzle.A, puzzle.C), grows: true, ask: howManyFirst},
			{job: four, ask: introduceN},
			{job: four, grows: true, ask: nameTheNumber(0, say("How many disks do you carry first?"))},
			{job: four, grows: true, ask: nameTheNumber(1, say("Which disk moves alone?"))},
			{job: four, grows: true, ask: nameTheNumber(2, say("How many disks do you carry on top of it?"))},
		},
		quiz{
			{job: four, ask: introduceNames},
			{job: seven, ask: whichIsSpare},
		},
		quiz{
			{job: four, grows: true, ask: nameThePeg(0, plan.From, say("Where are the smaller disks now?"))},
			{grows: true, ask: nameThePeg(0, plan.To, say("Where must the smaller disks wait?"))},
			{grows: true, ask: nameThePeg(1, plan.From, say("Where is the largest disk?"))},
			{grows: true, ask: nameThePeg(1, plan.To, say("Where does the largest disk go?"))},
			{grows: true, ask: nameThePeg(2, plan.From, say("Where are the smaller disks now?"))},
			{grows: true, ask: nameThePeg(2, plan.To, say("Where do the smaller disks go last?"))},
		},
		quiz{
			{job: four, ask: howToCarry},
			{ask: whichIsTheNewGoal},
		},
		quiz{{job: three, ask: whatWillHappen}},
		quiz{{job: three, ask: whenToStop}},
	}}
}

func examples(lit *plan.Place) Examples { return Examples{Jobs: firstTowers(), Lit: lit} }

func howManyFirst(c *Course, j plan.Job) question {
	q := question{
		ask:    say("This tower has {number} disks. How many do you carry first?", i18n.Values{"number": strconv.Itoa(j.Disks)}),
		detail: say("Look at what you did with 4 disks and with 7."),
		hint:   say("Carry all the disks but the largest."),
	}
	for _, count := range []int{j.Disks - 2, j.Disks - 1, j.Disks} {
		word := plan.Number(count)
		a := answer{Choice: wordChoice(word), told: whyNotSoMany(j, word)}
		a.play = func() { c.playBlock(j, plan.NewBlock(plan.Carry, word, plan.Start, plan.Spare)) }
		if count == j.Disks-1 {
			a.right = true
			a.told = say("Yes: always one fewer than the whole tower.")
		}
		q.answers = append(q.answers, a)
	}
	q.show = func(p *Page, given *answer) {
		p.Cards = []Card{examples(&plan.Place{Block: 0, Slot: plan.Disks})}
		p.Board.Carries = true
		if given != nil {
			p.Board.Mark = markOf(j, plan.NewBlock(plan.Carry, given.Word))
		}
	}
	return q
}

// whyNotSoMany says what is wrong with a number of disks to carry.
func whyNotSoMany(j plan.Job, word plan.Word) Text {
	switch count := j.Count(word); {
	case count > j.Disks:
		return say("That is more disks than the tower has.")
	case count == j.Disks:
		return say("That takes the largest disk too.")
	}
	return say("That leaves some of the smaller disks behind.")
}

// numbersPlan is the pupil's blocks for a tower, in which only the first few have a name for their number.
func numbersPlan(j plan.Job, named int) Plan {
	card := planCard(nil)
	card.Heading = plan.NewBlock(plan.Heading, plan.N, plan.Letter(j.From), plan.Letter(j.To))
	for i, b := range bigMoves() {
		shown := j.Concrete(b)
		shown.Words[plan.Disks] = plan.Empty
		if i < named {
			shown.Words[plan.Disks] = b.Words[plan.Disks]
		}
		card.Blocks = append(card.Blocks, shown)
	}
	return card
}

func introduceN(_ *Course, j plan.Job) question {
	return question{
		ask:    say("We call the number of disks n."),
		detail: say("Then one plan can fit every tower."),
		show: func(p *Page, _ *answer) {
			p.Cards = []Card{examples(nil), numbersPlan(j, 0)}
			p.Board.Mark = markOf(j, plan.NewBlock(plan.Carry, plan.N))
		},
	}
}

// nameTheNumber asks for the number of one of the three blocks.
func nameTheNumber(index int, ask Text) func(*Course, plan.Job) question {
	at := plan.Place{Block: index, Slot: plan.Disks}
	return func(c *Course, j plan.Job) question {
		q := fillSlot(c, j, at, plan.Carry.Choices(plan.Disks))
		q.ask = ask
		q.detail = say("Choose what fits every tower.")
		for i, a := range q.answers {
			switch {
			case a.right && index == len(bigMoves())-1:
				q.answers[i].told = say("Now your plan fits a tower of any size!")
			case !a.right && bigMoves()[index].Kind == plan.Carry:
				q.answers[i].told = whyNotSoMany(j, a.Word)
			}
		}
		q.show = func(p *Page, given *answer) {
			showSlot(p, j, numbersPlan(j, index), at, given)
		}
		return q
	}
}

// fillSlot returns a question whose answers are words for a slot. The board plays the block with the word in it.
func fillSlot(c *Course, j plan.Job, at plan.Place, words []plan.Word) question {
	wanted := bigMoves()[at.Block]
	q := question{
		hint:  adviceFor(wanted, at.Slot, at.Block == len(bigMoves())-1),
		setUp: func() { c.setUpAfter(puzzle.Classic, j, bigMoves()[:at.Block]) },
	}
	for _, word := range words {
		a := answer{Choice: wordChoice(word), right: word == wanted.Words[at.Slot]}
		if !a.right {
			a.told = q.hint
		}
		if at.Slot != plan.From || !a.right { // where it goes is the next question
			a.play = func() { c.playBlock(j, bigMoves().With(at, word)[at.Block]) }
		}
		q.answers = append(q.answers, a)
	}
	return q
}

// showSlot rings a slot in the plan and in both examples, and puts the given word in it.
func showSlot(p *Page, j plan.Job, card Plan, at plan.Place, given *answer) {
	card.Ring = &at
	if given != nil {
		card.Blocks = card.Blocks.With(at, given.Word)
		card.Wrong = !given.right
	}
	p.Cards = []Card{examples(&at), card}
	p.Board.Caption = valueOf(j, plan.N)
	p.Board.Mark = markOf(j, card.Blocks[at.Block])
}

func introduceNames(_ *Course, j plan.Job) question {
	return question{
		ask:    say("The pegs get names too."),
		detail: say("The tower goes from start to goal. The other peg is spare."),
		show: func(p *Page, _ *answer) {
			p.Cards = []Card{examples(nil), numbersPlan(j, len(bigMoves()))}
			p.Board.Named = true
			p.Board.Names = &j
		},
	}
}

func whichIsSpare(_ *Course, j plan.Job) question {
	q := question{
		ask:       say("Which peg is the spare for this tower?"),
		hint:      say("The spare has no tower and no flag."),
		aboutPegs: true,
	}
	right := answer{told: say("Yes!"), more: say("The letters stay, but the names follow the tower and the flag.")}
	q.answers = spareAmongLetters(j, right, say("The flag is there, so that is the goal."))
	q.show = func(p *Page, given *answer) {
		p.Cards = []Card{examples(nil), numbersPlan(j, len(bigMoves()))}
		p.Board.Named = true
		if given != nil && given.right {
			p.Board.Names = &j
		}
	}
	return q
}

// spareAmongLetters returns an answer for each peg's letter, of which a job's spare is the right one.
func spareAmongLetters(j plan.Job, right answer, whyNotGoal Text) (answers []answer) {
	right.right = true
	for _, peg := range puzzle.Classic.Pegs() {
		a := right
		switch j.Name(peg) {
		case plan.Start:
			a = answer{told: say("The tower stands there, so that is the start.")}
		case plan.Goal:
			a = answer{told: whyNotGoal}
		}
		a.Choice = wordChoice(plan.Letter(peg))
		answers = append(answers, a)
	}
	return answers
}

// nameThePeg asks for one peg of one of the three blocks.
func nameThePeg(index int, slot plan.Slot, ask Text) func(*Course, plan.Job) question {
	at := plan.Place{Block: index, Slot: slot}
	blocks := bigMoves()
	for _, later := range blocks.Places() {
		if later.Slot != plan.Disks && (later.Block > index || later.Block == index && later.Slot >= slot) {
			blocks = blocks.With(later, plan.Empty)
		}
	}
	return func(c *Course, j plan.Job) question {
		q := fillSlot(c, j, at, []plan.Word{j.Name(puzzle.A), j.Name(puzzle.B), j.Name(puzzle.C)})
		q.ask = ask
		q.detail = say("Press the name under that peg, or drag it into the gap.")
		q.aboutPegs = true
		if slot == plan.To {
			q.movable = j.Move(bigMoves()[index]).Disk
		}
		if index == len(blocks)-1 && slot == plan.To {
			right := &q.answers[q.rightPlace()]
			right.told = say("You have one plan for every tower!")
			right.more = say("It fits any number of disks, on any pegs.")
		}
		q.show = func(p *Page, given *answer) {
			showSlot(p, j, planCard(blocks), at, given)
			p.Board.Named = true
			p.Board.Names = &j
		}
		return q
	}
}

func howToCarry(c *Course, j plan.Job) question {
	inner := j.Inner(bigMoves()[0])
	q := question{
		ask:    say("How can a machine carry the smaller disks?"),
		detail: say("It may move only one disk at a time."),
		hint:   say("The smaller disks are a tower too."),
	}
	q.answers = []answer{
		{Choice: labelled(say("All at once")), told: say("That is more than one disk.")},
		{
			Choice: labelled(say("With this plan")), right: true,
			told: say("Yes: the plan uses itself!"), more: say("The smaller disks are a tower too."),
			play: func() {
				c.setUpAfter(puzzle.Classic, j, nil)
				machine := stackmachine.New(puzzle.Tower(inner.Disks, inner.From), inner.To)
				for move := range machine.Ahead() {
					c.then(play.Show{Disk: move.Disk, To: move.To})
				}
			},
		},
		{Choice: labelled(say("It cannot")), told: q.hint},
	}
	q.show = func(p *Page, _ *answer) {
		showFirstCarry(p, j)
		if c.Busy() {
			p.Board.Mark = Mark{}
		}
	}
	return q
}

// showFirstCarry rings the plan's first block, and the disks that it carries.
func showFirstCarry(p *Page, j plan.Job) {
	card := planCard(bigMoves())
	card.Ring = &plan.Place{Block: 0, Slot: plan.Whole}
	card.Runs = true
	card.Lit = 1
	p.Cards = []Card{card}
	p.Board = Board{Named: true, Names: &j, Mark: markOf(j, bigMoves()[0]), Caption: valueOf(j, plan.N)}
}

// whichIsTheNewGoal has the pupil find that the smaller tower has other names for the same pegs.
func whichIsTheNewGoal(_ *Course, j plan.Job) question {
	inner := j.Inner(bigMoves()[0])
	q := question{
		ask:       say("To which peg must the smaller tower go?"),
		detail:    say("Read the block with the arrow."),
		hint:      say("The smaller disks always wait on the spare peg."),
		aboutPegs: true,
		movable:   inner.Disks,
	}
	right := answer{
		told: say("Yes: so {to} is the goal of the smaller tower.", i18n.Values{"to": inner.To.String()}),
		more: say("It has its own n, start and goal."),
	}
	q.answers = spareAmongLetters(j, right, say("The block says “spare”. Which peg has that name?"))
	q.show = func(p *Page, given *answer) {
		showFirstCarry(p, j)
		if given != nil && given.right {
			card := planCard(bigMoves())
			card.Runs = true // so that the blocks stay where they are
			p.Cards = []Card{card}
			p.Board = Board{Named: true, Names: &inner, Mark: Mark{First: 1, Last: inner.Disks}, Caption: valueOf(inner, plan.N)}
		}
	}
	return q
}

// endlessJobs is how many jobs are shown of a run that never stops: from 3 disks to −2.
const endlessJobs = 6

func whatWillHappen(c *Course, j plan.Job) question {
	pile := Pile{Jobs: []Waiting{{Job: j}}, Room: endlessJobs + 1}
	grow := func() {
		for range endlessJobs - 1 {
			c.after(700*time.Millisecond, func() {
				top := pile.Jobs[len(pile.Jobs)-1]
				pile.Jobs = append(pile.Jobs, Waiting{Job: top.Inner(bigMoves()[0])})
			})
		}
		c.after(glance, func() { pile.Endless = true })
	}
	surprise := say("Surprise: it never stops!")
	why := say("It goes past 0 disks, and no disk ever moves.")
	return question{
		ask:    say("What will happen when the machine runs your plan?"),
		detail: say("Just guess."),
		hint:   say("Nobody expects you to know, so choose any answer."),
		guess:  true,
		answers: []answer{
			{Choice: labelled(say("It works")), told: surprise, more: why, play: grow},
			{Choice: labelled(say("It breaks the rule")), told: surprise, more: why, play: grow},
			{Choice: labelled(say("It never stops")), right: true, told: say("You were right: it never stops!"), more: why, play: grow},
		},
		show: func(p *Page, given *answer) {
			card := planCard(bigMoves())
			top := pile.Jobs[len(pile.Jobs)-1].Job
			card.Runs = true
			if given != nil {
				card.Lit = 1
			}
			if c.Busy() {
				*p = Page{Headline: say("Each carry starts a smaller job."), Detail: say("The jobs pile up.")}
			}
			p.Cards = []Card{pile, card}
			p.Board = Board{Named: true, Names: &top, Caption: valueOf(top, plan.N)}
		},
	}
}

func whenToStop(c *Course, j plan.Job) question {
	at := plan.Place{Block: 0, Slot: plan.Disks}
	solution := plan.Classic.Solution()
	q := question{
		ask:    say("When is there nothing left to carry?"),
		detail: say("The new block stops a job. Choose its number."),
		hint:   adviceFor(solution[0], plan.Disks, false),
	}
	for _, word := range plan.Stop.Choices(plan.Disks) {
		a := answer{Choice: wordChoice(word)}
		a.told = say("Then disk {number} would never move.", i18n.Values{"number": string(word)})
		a.play = func() {
			c.setUp(withPlan(plan.Classic, j, solution.With(at, word)))
			c.Send(play.SetSpeed{Speed: 2.5})
			c.Send(play.RunSoon)
		}
		if word == solution[0].Words[plan.Disks] {
			a.right = true
			a.told = say("Now your plan solves the puzzle by itself!")
			a.more = say("A plan that uses itself is called recursive.")
		}
		q.answers = append(q.answers, a)
	}
	q.show = func(p *Page, given *answer) {
		card := planCard(solution.With(at, plan.Empty))
		card.Ring = &at
		if given != nil {
			card.Blocks = solution.With(at, given.Word)
			card.Wrong = !given.right
		}
		p.Cards = []Card{card}
		p.Board = Board{Named: true, Names: &j, Cheers: true}
	}
	return q
}
