package course

import (
	"slices"

	"hanoi/internal/game/store"
	"hanoi/internal/learn/plan"
)

// This file makes a building the Editor of its plan.

// showBefore puts the disks where they are when a block's turn comes.
func (b *building) showBefore(index int) {
	b.shown = plan.Block{}
	if index < len(b.blocks) {
		b.shown = b.blocks[index]
	}
	b.setUpAfter(b.task.Rules(), b.job, b.blocks[:index])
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
	b.spoilt = false
	b.touched = false
	b.showBefore(at.Block)
	b.playBlock(b.job, b.blocks[at.Block])
}

// has guards against a place that an edit has removed, such as one that is still being dragged.
func (b *building) has(at plan.Place) bool {
	return at.Block >= 0 && at.Block < len(b.blocks) && int(at.Slot) < len(b.blocks[at.Block].Kind.Slots())
}

func (b *building) change(next plan.Plan) {
	if !slices.Equal(next, b.blocks) {
		b.past = append(b.past, b.blocks)
		b.strayed = true
	}
	b.take(next)
}

func (b *building) take(next plan.Plan) {
	b.blocks = next
	b.verdict = ""
	b.spoilt = false
	b.tested = 0
	b.hints = 0
	b.touched = false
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
	spoils := b.isGivenAndRight(at) && word != b.blocks[at.Block].Words[at.Slot]
	b.change(b.blocks.With(at, word))
	b.selectEmpty(at.Block)
	b.showBefore(at.Block)
	b.playBlock(b.job, b.blocks[at.Block])
	switch {
	case spoils:
		b.spoilt = true
		b.selected = &at
		b.noteMiss()
	case b.isFailedFix():
		b.test()
	case b.selected == nil && b.Now.Attempt != nil: // the block cannot be done
		b.selected = &plan.Place{Block: at.Block, Slot: plan.Whole}
	}
}

// isGivenAndRight reports whether a plan to fix has a word that needs no change: its
// mistake is only in the order, or it is still as it was given, with its mistake elsewhere.
func (b *building) isGivenAndRight(at plan.Place) bool {
	fault, _ := b.task.FirstFault(b.given)
	isElsewhere := slices.Equal(b.blocks, b.given) && fault.At != at
	return b.isFix() && (isElsewhere || b.task.HasRightBlocks(b.blocks))
}

// isFailedFix reports whether the pupil has changed a plan to fix, and it is still wrong.
// That is tested at once, so that one mistake does not grow into several.
func (b *building) isFailedFix() bool {
	_, isFaulty := b.task.FirstFault(b.blocks)
	_, unfinished := b.blocks.NextEmpty(0)
	return b.isFix() && isFaulty && !unfinished && !slices.Equal(b.blocks, b.given)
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
		if b.isFailedFix() {
			b.test()
		}
	}
}

// Remove takes a block away.
func (b *building) Remove(index int) {
	if b.has(plan.Place{Block: index}) {
		b.change(b.blocks.Without(index))
		b.selectEmpty(0)
		if b.isFailedFix() {
			b.test()
		}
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
