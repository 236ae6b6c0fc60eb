package course

import (
	"slices"

	"hanoi/internal/check/judge"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/plan"
	"hanoi/internal/puzzle"
)

// build is a step in which a plan is mended or written. It ends when the judge finds
// that the plan solves every tower in the fewest moves.
type build struct {
	task           plan.Task
	title          i18n.Phrase // of the plan, if not the usual one
	given          plan.Plan
	ask, how, done Text
	own            bool // the plan is the pupil's own work, and theirs to keep
}

// A plan is shown and tested with four disks, so that n−1 is plainly a tower too. It is kept with three.
const shownDisks, keptDisks = 4, 3

// building is a build under way, and the Editor of its plan.
type building struct {
	*Course
	build
	blocks   plan.Plan
	past     []plan.Plan
	selected *plan.Place
	shown    plan.Block // whose disks are marked on the board

	// Each of these lasts until the next edit.
	verdict judge.Verdict // empty before a test
	tested  int           // the disks of the tower that the test runs
	hints   int
}

func (b build) begin(c *Course) activity {
	t := &building{Course: c, build: b, blocks: b.given}
	if draft, isSaved := plan.ParseDraft(c.Progress.Left[c.Progress.Lesson-1].Draft); isSaved {
		t.past = []plan.Plan{b.given}
		t.blocks = draft
	}
	t.selectEmpty(0)
	return t
}

func (b *building) job() plan.Job { return b.task.Job(shownDisks) }

// showBefore puts the disks where they are when a block's turn comes.
func (b *building) showBefore(index int) {
	b.shown = plan.Block{}
	if index < len(b.blocks) {
		b.shown = b.blocks[index]
	}
	b.setUpAfter(b.task.Rules(), b.job(), b.blocks[:index])
}

// selectEmpty rings the next empty slot, if there is one.
func (b *building) selectEmpty(from int) {
	b.selected = nil
	if at, found := b.blocks.NextEmpty(from); found {
		b.selected = &at
		b.showBefore(at.Block)
		return
	}
	b.showBefore(0)
	b.shown = plan.Block{}
}

// Select rings a slot or a block, and shows what that block does.
func (b *building) Select(at plan.Place) {
	if !b.has(at) {
		return
	}
	b.selected = &at
	b.tested = 0
	b.showBefore(at.Block)
	b.playBlock(b.job(), b.blocks[at.Block])
}

// has guards against a place that an edit has removed, such as one that is still being dragged.
func (b *building) has(at plan.Place) bool {
	return at.Block >= 0 && at.Block < len(b.blocks) && int(at.Slot) < len(b.blocks[at.Block].Kind.Slots())
}

func (b *building) change(next plan.Plan) {
	if !slices.Equal(next, b.blocks) {
		b.past = append(b.past, b.blocks)
	}
	b.take(next)
}

func (b *building) take(next plan.Plan) {
	b.blocks = next
	b.verdict = ""
	b.tested = 0
	b.hints = 0
	b.saveDraft()
}

func (b *building) saveDraft() {
	b.leaveAt(store.Place{Step: b.Progress.Step, Draft: b.blocks.Draft()})
}

// Fill puts a word in a slot, plays its block on the board, and goes on to the next empty slot.
func (b *building) Fill(at plan.Place, word plan.Word) {
	if !b.has(at) || at.Slot == plan.Whole || !slices.Contains(b.blocks[at.Block].Kind.Choices(at.Slot), word) {
		return
	}
	b.change(b.blocks.With(at, word))
	b.selectEmpty(at.Block)
	b.showBefore(at.Block)
	b.playBlock(b.job(), b.blocks[at.Block])
}

// Add puts in a block whose slots are all empty.
func (b *building) Add(kind plan.Kind, index int) {
	if b.blocks.CanAdd(kind) && index <= len(b.blocks) {
		b.change(b.blocks.Inserted(index, plan.NewBlock(kind)))
		b.selectEmpty(index)
	}
}

// Move gives a block another index.
func (b *building) Move(from, to int) {
	if b.has(plan.Place{Block: from}) && b.has(plan.Place{Block: to}) {
		b.change(b.blocks.Without(from).Inserted(to, b.blocks[from]))
		b.Select(plan.Place{Block: to, Slot: plan.Whole})
	}
}

// Remove takes a block away.
func (b *building) Remove(index int) {
	if b.has(plan.Place{Block: index}) {
		b.change(b.blocks.Without(index))
		b.selectEmpty(0)
	}
}

// CanUndo reports whether there is an earlier version.
func (b *building) CanUndo() bool { return len(b.past) > 0 }

// Undo goes back one version.
func (b *building) Undo() {
	if b.CanUndo() {
		last := len(b.past) - 1
		b.take(b.past[last])
		b.past = b.past[:last]
		b.selectEmpty(0)
	}
}

// StartAgain goes back to the blocks that the step gave.
func (b *building) StartAgain() {
	b.change(b.given)
	b.selectEmpty(0)
}

// test judges every tower, and runs a small one: one that fails, if any does.
func (b *building) test() {
	job := b.job()
	p := withPlan(b.task, job, b.blocks)
	towers := judge.Towers(p.Program, p.Rules, job.From, job.To)
	result := towers[shownDisks-1]
	failure := slices.IndexFunc(towers, func(r judge.Result) bool { return r.Verdict != judge.Optimal })
	if result.Verdict == judge.Optimal && failure >= 0 {
		result = towers[failure]
	}
	b.verdict = result.Verdict
	b.tested = result.Start.Disks()
	b.selected = nil
	b.shown = plan.Block{}
	b.hints = 0
	p = p.WithStart(result.Start)
	b.setUp(p)
	b.Send(play.SetSpeed{Speed: 3})
	b.Send(play.RunSoon)
	if failure >= 0 {
		return
	}
	b.pass()
	if b.own {
		b.Written = new(withPlan(b.task, b.task.Job(keptDisks), b.blocks))
		b.host.KeepProcedure(b.Progress.Lesson, *b.Written)
	}
	if b.Progress.Step == b.Lesson().Steps() {
		b.saveDraft() // it stays in the lesson until the pupil goes on
	}
}

// hint rings the first fault. Asked again, it gives the word away.
func (b *building) hint() {
	b.hints++
	b.tested = 0
	b.selected = nil
	fault, found := b.task.FirstFault(b.blocks)
	if !found {
		return
	}
	b.showBefore(fault.At.Block)
	if fault.Problem != plan.Missing {
		b.selected = &fault.At
	}
}

func (b *building) page() Page {
	card, job := planCard(b.blocks), b.job()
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
	if b.passed {
		p.Headline = say("Your plan works!")
		p.Detail = b.done
		p.Mood = Right
		p.Board.Cheers = b.own
		p.Choices = []Choice{b.next()}
		if b.own && b.Progress.Step == b.Lesson().Steps() {
			p.Choices = append(p.Choices, b.toEditor())
		}
	} else {
		card.Editor = b
		card.Ring = b.selected
		card.Wrong = b.instruct(&p)
		p.Choices = b.choices()
		p.Hint = b.hint
	}
	p.Cards = []Card{card}
	return p
}

func (c *Course) toEditor() Choice { return button(say("Open in the editor"), c.host.LeaveForEditor) }

func (b *building) selectsSlot() bool { return b.selected != nil && b.selected.Slot != plan.Whole }

// choices returns the words for the ringed slot, and the test once no slot is empty.
func (b *building) choices() (choices []Choice) {
	if b.selectsSlot() {
		at := *b.selected
		words := b.blocks[at.Block].Kind.Choices(at.Slot)
		for i, word := range words {
			if at.Slot != plan.Disks {
				word = b.job().Name(puzzle.Peg(i)) // in the order of the board
			}
			choice := wordChoice(word)
			choice.Answer = true
			choice.Do = func() { b.Fill(at, word) }
			choices = append(choices, choice)
		}
	}
	_, unfinished := b.blocks.NextEmpty(0)
	if !unfinished && len(b.blocks) > 0 {
		choices = append(choices, wayOn(say("Test it"), b.test))
	}
	if unfinished && len(b.blocks) > len(b.task.Solution()) && b.CanUndo() { // one block too many may be a slip of the finger
		choices = append(choices, button(say("Undo"), b.Undo))
	}
	if b.verdict != "" && !b.selectsSlot() {
		choices = append(choices, button(say("Find the mistake"), b.hint))
	}
	return choices
}

// instruct writes the page's sentences, and reports whether they blame what is ringed.
func (b *building) instruct(p *Page) (blames bool) {
	p.Headline, p.Detail = b.ask, b.how
	fault, isFaulty := b.task.FirstFault(b.blocks)
	switch {
	case b.hints > 0 && !isFaulty:
		p.Detail = say("Nothing is wrong now, so test it.")
	case b.hints > 0 && (b.selected == nil || *b.selected == fault.At):
		p.Headline, p.Detail = b.explain(fault)
		return b.selectsSlot() && b.blocks[fault.At.Block].Words[fault.At.Slot] != plan.Empty
	case b.selectsSlot():
		p.Detail = howToFill(b.selected.Slot)
	case b.verdict != "":
		p.Headline = failure(b.verdict)
		p.Detail = say("Choose a slot to change it, or drag a block.")
		if len(b.blocks) < len(b.task.Solution()) {
			p.Detail = say("Add another block.")
		}
	case slices.Equal(b.blocks, b.given):
	case b.Now.Attempt != nil:
		p.Headline = say("That block cannot be done at this point.")
		p.Detail = say("Choose a slot to change it, or drag a block.")
	case len(b.blocks) < len(b.task.Solution()):
		p.Detail = say("Add another block.")
	default:
		p.Headline = say("Now test it.")
		p.Detail = nil
	}
	return false
}

func howToFill(slot plan.Slot) Text {
	if slot == plan.Disks {
		return say("Choose a number for the slot with the ring.")
	}
	return say("Choose a name under a peg, for the slot with the ring.")
}

func failure(verdict judge.Verdict) Text {
	switch verdict {
	case judge.Illegal:
		return say("This plan makes a move that is not allowed.")
	case judge.Unsolved:
		return say("This plan does not bring the tower to the flag.")
	case judge.Solved:
		return say("This plan makes more moves than it needs.")
	case judge.Endless:
		return say("This plan never stops.")
	}
	return say("This plan does not work yet.")
}

func (b *building) explain(fault plan.Fault) (what, how Text) {
	kind := fault.Wanted.Kind
	reorder := say("Drag a block up or down to change the order.")
	add := func(l i18n.Language) string {
		return l.Say("Add a “{block}” block.", i18n.Values{"block": kind.Name().In(l)})
	}
	switch {
	case fault.Problem == plan.WrongWord && b.hints > 1:
		word := fault.Wanted.Words[fault.At.Slot]
		return adviceFor(fault.Wanted, fault.At.Slot, fault.Last), func(l i18n.Language) string {
			return l.Say("Put “{word}” in the slot with the ring.", i18n.Values{"word": word.In(l)})
		}
	case fault.Problem == plan.WrongWord:
		return adviceFor(fault.Wanted, fault.At.Slot, fault.Last), howToFill(fault.At.Slot)
	case fault.Problem == plan.NotNeeded:
		return say("This block is not needed."), say("Drag it out of the plan.")
	case fault.Problem == plan.StopIsLate:
		return say("The stop block must come first."), reorder
	case kind == plan.Stop:
		return say("Nothing stops this plan."), add
	}
	how = add
	if fault.Problem == plan.TooEarly && b.blocks[fault.At.Block:].Index(kind) >= 0 {
		how = reorder
	}
	if kind == plan.Carry {
		return say("At this point the smaller disks must be carried."), how
	}
	return say("At this point the largest disk must move."), how
}
