package course

import (
	"slices"

	"hanoi/internal/check/judge"
	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/plan"
	"hanoi/internal/puzzle"
)

// build is a step in which a plan is fixed or written. It ends when the judge finds that the plan solves
// every tower in the fewest moves. After a miss the same idea comes again, on other pegs.
type build struct {
	task           plan.Task
	title          i18n.Phrase // of the plan, if not the usual one
	given          plan.Plan
	others         []plan.Plan // with the same kind of mistake as the given one, for after a miss
	ask, how, done Text
	own            bool // the plan is the pupil's own work, and theirs to keep
}

// isFix reports whether the given plan is whole, and has one mistake.
func (b build) isFix() bool { return len(b.others) > 0 }

// A plan is shown and tested with four disks, so that n−1 is plainly a tower too. It is kept with three.
const shownDisks, keptDisks = 4, 3

// building is a build under way, and the Editor of its plan.
type building struct {
	*Course
	build
	job      plan.Job
	blocks   plan.Plan
	past     []plan.Plan
	selected *plan.Place
	shown    plan.Block // whose disks are marked on the board

	missed  *plan.Fault // the first that the pupil made and tested, or had to be told the word for
	repeats int
	strayed bool // the given blocks have been changed, though they may be back

	// Each of these lasts until the next edit.
	verdict judge.Verdict // empty before a test, and Optimal only if every tower is
	tested  int           // the disks of the tower that the test runs
	hints   int
	spoilt  bool // the edit has changed a word that was given, and right
	touched bool // the pupil has tried the board, which only blocks can change
}

func (b build) begin(c *Course) activity {
	t := &building{Course: c, build: b, job: b.task.Job(shownDisks), blocks: b.given}
	if draft, isSaved := plan.ParseDraft(c.Progress.Left[c.Progress.Lesson-1].Draft); isSaved {
		t.past = []plan.Plan{b.given}
		t.blocks = draft
	}
	t.selectEmpty(0)
	return t
}

// test judges every tower. It runs a small one, or else shows the block at which the plan goes wrong.
func (b *building) test() {
	p := withPlan(b.task, b.job, b.blocks)
	towers := judge.Towers(p.Program, p.Rules, b.job.From, b.job.To)
	result := towers[shownDisks-1]
	failure := slices.IndexFunc(towers, func(r judge.Result) bool { return r.Verdict != judge.Optimal })
	if result.Verdict == judge.Optimal && failure >= 0 {
		result = towers[failure]
	}
	b.verdict = result.Verdict
	b.selected = nil
	b.shown = plan.Block{}
	b.hints = 0
	b.touched = false
	if failure < 0 {
		b.runTower(p, result.Start.Disks())
		b.succeed()
		return
	}
	if !slices.Equal(b.blocks, b.given) {
		b.noteMiss()
	}
	fault, _ := b.task.FirstFault(b.blocks)
	if fault.Wanted.Kind != plan.Stop {
		b.walkTo(fault)
		return
	}
	b.runTower(p, result.Start.Disks()) // only a real run shows what the stop block is for
	b.ringFault(fault)
}

func (b *building) runTower(p game.Puzzle, disks int) {
	b.tested = disks
	b.setUp(p.WithStart(puzzle.Tower(disks, b.job.From)))
	b.Send(play.SetSpeed{Speed: 3})
	b.Send(play.RunSoon)
}

// walkTo rings and plays one block after another, up to a faulty one, with each carry taken on trust.
// A real run would fail deep inside a carry, at a move that seems to blame another block.
func (b *building) walkTo(fault plan.Fault) {
	b.tested = 0
	b.setUpAfter(b.task.Rules(), b.job, nil)
	for i, block := range b.blocks[:min(fault.At.Block+1, len(b.blocks))] {
		if block.Kind != plan.Stop {
			b.after(glance/2, func() {
				b.selected = &plan.Place{Block: i, Slot: plan.Whole}
				b.shown = block
				b.playBlock(b.job, block)
			})
		}
	}
	b.after(0, func() { b.ringFault(fault) })
}

// ringFault rings the word or the block at fault, so that a word can be changed at once.
func (b *building) ringFault(fault plan.Fault) {
	b.selected = nil
	if fault.Problem != plan.Missing {
		b.selected = &fault.At
	}
}

// succeed keeps a plan that works, and passes the step unless there was a miss on the way.
func (b *building) succeed() {
	if b.own {
		b.Written = new(withPlan(b.task, b.task.Job(keptDisks), b.blocks))
		b.host.KeepProcedure(b.Progress.Lesson, *b.Written)
	}
	if b.missed != nil {
		return
	}
	b.pass()
	if b.Progress.Step == b.Lesson().Steps() {
		b.saveDraft() // it stays in the lesson until the pupil goes on
	}
}

// noteMiss counts a wrong word or a wrong order, since those can be guessed. To try out half a plan is no miss.
func (b *building) noteMiss() {
	fault, _ := b.task.FirstFault(b.blocks)
	canBeGuessed := fault.Problem == plan.WrongWord || fault.Problem == plan.TooEarly
	if canBeGuessed && b.missed == nil {
		b.missed = &fault
	}
}

// repeat gives another plan with the same kind of mistake, or else empties the block that was missed.
func (b *building) repeat() {
	if b.isFix() {
		b.given = b.others[b.repeats%len(b.others)]
		b.done = nil // it spoke of the first mistake
	} else {
		b.given = b.task.Solution().Emptied(b.missed.InSolution)
		b.ask = say("Fill the gaps once more, for this tower.")
		b.how = nil
	}
	b.repeats++
	b.missed = nil
	b.job = b.onOtherPegs()
	b.past = nil
	b.strayed = false
	b.take(b.given)
	b.selectEmpty(0)
}

// onOtherPegs returns another job for the same task.
func (b *building) onOtherPegs() plan.Job {
	jobs := slices.DeleteFunc(b.task.Jobs(shownDisks), func(j plan.Job) bool { return j == b.job })
	return jobs[b.random.IntN(len(jobs))]
}

// hint rings the first fault. Asked again, it gives the word away.
func (b *building) hint() {
	b.hints++
	b.spoilt = false
	b.tested = 0
	b.selected = nil
	fault, found := b.task.FirstFault(b.blocks)
	if !found {
		return
	}
	b.showBefore(fault.At.Block)
	if fault.Problem == plan.Missing || fault.Problem == plan.TooEarly {
		b.shown = fault.Wanted // the hint speaks of its disks
	}
	b.ringFault(fault)
	if fault.Problem == plan.WrongWord && b.hints > 1 {
		b.noteMiss()
	}
}

func (b *building) page() Page {
	card := planCard(b.blocks)
	job := b.job
	if b.title != "" {
		card.Title = b.title
	}
	p := Page{Board: Board{Named: true, Names: &job, Mark: markOf(job, b.shown), Caption: valueOf(job, plan.N)}}
	if b.tested > 0 {
		p.Board.Caption = valueOf(b.task.Job(b.tested), plan.N)
	}
	if b.own && !slices.Equal(b.blocks, b.given) {
		p.Own = new(withPlan(b.task, b.task.Job(keptDisks), b.blocks))
	}
	switch {
	case b.verdict == judge.Optimal && !b.passed:
		p.Headline = say("Your plan works!")
		p.Detail = say("Now try the same with another tower.")
		if b.isFix() {
			p.Detail = say("Now fix one more plan, at the first try.")
		}
		p.Mood = Right
		p.Choices = []Choice{wayOn(say("Try another"), b.repeat)}
	case b.passed:
		p.Headline = say("Your plan works!")
		p.Detail = b.done
		p.Mood = Right
		p.Board.Cheers = b.own
		p.Choices = []Choice{b.next()}
		if b.own && b.Progress.Step == b.Lesson().Steps() {
			p.Choices = append(p.Choices, b.toEditor())
		}
	default:
		card.Editor = b
		card.Ring = b.selected
		card.Wrong = b.instruct(&p)
		p.Choices = b.choices()
		p.Hint = b.hint
		p.Board.Touched = func() { b.touched = true }
	}
	p.Cards = []Card{card}
	return p
}

func (c *Course) toEditor() Choice { return button(say("Open in the editor"), c.host.LeaveForEditor) }

func (b *building) selectsSlot() bool { return b.selected != nil && b.selected.Slot != plan.Whole }

// choices returns the words for the ringed slot, and the test once no slot is empty.
func (b *building) choices() (choices []Choice) {
	if b.spoilt {
		return []Choice{wayOn(say("Undo"), b.Undo)}
	}
	if b.selectsSlot() {
		at := *b.selected
		words := b.blocks[at.Block].Kind.Choices(at.Slot)
		for i, word := range words {
			if at.Slot != plan.Disks {
				word = b.job.Name(puzzle.Peg(i)) // in the order of the board
			}
			choice := wordChoice(word)
			choice.Answer = true
			choice.Do = func() { b.Fill(at, word) }
			choices = append(choices, choice)
		}
	}
	_, unfinished := b.blocks.NextEmpty(0)
	if !unfinished && len(b.blocks) > 0 {
		test := wayOn(say("Test it"), b.test)
		test.Quiet = b.verdict != "" || b.selectsSlot() || len(b.blocks) < len(b.task.Solution())
		choices = append(choices, test)
	}
	slipped := unfinished && len(b.blocks) > len(b.task.Solution())   // one block too many may be a slip of the finger
	offersNumbers := b.selectsSlot() && b.selected.Slot == plan.Disks // and they fill the row
	hasFailed := b.verdict != "" && !offersNumbers
	fixFailed := b.isFix() && hasFailed
	if b.CanUndo() && (slipped || fixFailed) {
		choices = append(choices, button(say("Undo"), b.Undo))
	}
	if hasFailed && b.hints == 0 {
		choices = append(choices, button(say("Find the mistake"), b.hint))
	}
	return choices
}
