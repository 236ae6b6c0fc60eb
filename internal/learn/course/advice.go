package course

import (
	"slices"

	"hanoi/internal/check/judge"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/plan"
)

// This file has the sentences that help with a plan.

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
		p.Detail = b.howToFill(*b.selected)
	case b.touched && isFaulty:
		p.Headline = say("Only your plan moves the disks here.")
		p.Detail = b.howToFix(fault)
	case b.verdict != "":
		p.Headline = failure(b.verdict)
		p.Detail = b.howToFix(fault)
	case slices.Equal(b.blocks, b.given):
	case b.Now.Attempt != nil:
		p.Headline = say("That block cannot be done at this point.")
		p.Detail = b.howToFix(fault)
	case len(b.blocks) < len(b.task.Solution()):
		p.Detail = say("Add another block.")
	default:
		p.Headline = say("Now test it.")
		p.Detail = nil
	}
	return false
}

func (b *building) howToFill(at plan.Place) Text {
	isEmpty := b.blocks[at.Block].Words[at.Slot] == plan.Empty
	switch {
	case at.Slot == plan.Disks && isEmpty:
		return say("Choose a number for the gap with the ring.")
	case at.Slot == plan.Disks:
		return say("To change this number, press a new one.")
	case isEmpty:
		return say("Choose a name under a peg, for the gap with the ring.")
	}
	return say("To change this name, press a new one under the pegs.")
}

// howToFix says what kind of edit the plan needs, but not where.
func (b *building) howToFix(fault plan.Fault) Text {
	switch {
	case fault.Problem == plan.WrongWord && fault.At.Slot == plan.Disks:
		return say("Find the wrong number in the blocks, and press it.")
	case fault.Problem == plan.WrongWord:
		return say("Find the wrong name in the blocks, and press it.")
	case fault.Problem == plan.NotNeeded || len(b.blocks) > len(b.task.Solution()):
		return say("There are too many blocks. Drag one out of the plan.")
	case fault.Problem == plan.Missing || len(b.blocks) < len(b.task.Solution()):
		return say("Add another block.")
	}
	return say("Drag a block up or down to change the order.")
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
			return l.Say("Put “{word}” in the gap with the ring.", i18n.Values{"word": word.In(l)})
		}
	case fault.Problem == plan.WrongWord:
		return adviceFor(fault.Wanted, fault.At.Slot, fault.Last), b.howToFill(fault.At)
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
