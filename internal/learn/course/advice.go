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
	ringsFault := b.selected != nil && *b.selected == fault.At
	switch {
	case b.Busy():
		p.Headline = say("The machine runs on.")
		p.Detail = nil
	case b.spoilt:
		p.Headline = say("That one was right before.")
		p.Detail = pressToGoOn(say("Undo"))
		return true
	case b.hints > 0 && !isFaulty:
		p.Detail = say("Nothing is wrong now, so test it.")
	case b.hints > 0 && (b.selected == nil || *b.selected == fault.At):
		p.Headline, p.Detail = b.explain(fault)
		return b.selectsSlot() && b.blocks[fault.At.Block].Words[fault.At.Slot] != plan.Empty
	case b.verdict != "" && (ringsFault || fault.Problem == plan.Missing && !b.selectsSlot()):
		p.Headline, p.Detail = b.tellFailure(fault)
		if b.touched {
			p.Headline = say("Only your plan moves the disks here.")
		}
		return ringsFault && fault.Problem != plan.Missing
	case b.selectsSlot():
		p.Detail = b.howToFill(*b.selected)
	case b.touched:
		p.Headline = say("Only your plan moves the disks here.")
	case b.verdict != "":
		p.Detail = say("Press a word in a block to change it.")
	case slices.Equal(b.blocks, b.given) && b.strayed && b.isFix():
		p.Headline = say("Good, it is back. The old mistake is still there.")
		p.Detail = say("Test it again, to see where.")
	case slices.Equal(b.blocks, b.given):
	case b.Now.Attempt != nil:
		p.Headline = say("The block with the ring cannot be done now.")
		p.Detail = say("Press a word in a block to change it.")
		return b.selected != nil
	case fault.Problem == plan.Missing && fault.Wanted.Kind == plan.Stop:
		p.Detail = say("The disks are home, but one block is still missing.")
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

// tellFailure speaks of the block at which a test has stopped. It leaves the right word for the pupil to find.
func (b *building) tellFailure(fault plan.Fault) (what, how Text) {
	what, how = b.explain(fault)
	switch {
	case fault.Problem == plan.WrongWord:
		what = blameFor(fault.At.Slot)
		how = b.howToFill(fault.At)
	case fault.Problem == plan.TooEarly && b.task.HasRightBlocks(b.blocks):
		what = say("The block with the ring comes too early.")
		how = say("Drag it further down.")
	case fault.Problem == plan.Missing && fault.Wanted.Kind != plan.Stop:
		what = say("This plan does not bring the tower to the flag.")
	}
	if b.verdict == judge.Endless && fault.Wanted.Kind == plan.Stop {
		what = say("This plan never stops.")
	}
	return what, how
}

func blameFor(slot plan.Slot) Text {
	switch slot {
	case plan.From:
		return say("This block starts on the wrong peg.")
	case plan.To:
		return say("This block goes to the wrong peg.")
	}
	return say("The block with the ring has the wrong number.")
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
	case fault.Problem == plan.TooEarly && b.isFix() && b.task.HasRightBlocks(b.blocks):
		return say("The order is carry, move, carry."), reorder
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
