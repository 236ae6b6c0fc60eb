package course

import (
	"fmt"

	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/plan"
	"hanoi/internal/puzzle"
)

const yourPlan i18n.Phrase = "Your plan"

// planCard shows blocks under the heading that names a job's number and pegs.
func planCard(blocks plan.Plan) Plan {
	return Plan{Title: yourPlan, Heading: plan.NewBlock(plan.Heading, plan.N, plan.Start, plan.Goal), Blocks: blocks}
}

// bigMoves returns the carry, the move and the carry of the classic plan.
func bigMoves() plan.Plan { return plan.Classic.Solution()[1:] }

// withPlan returns a job as a puzzle that a plan runs.
func withPlan(task plan.Task, j plan.Job, blocks plan.Plan) game.Puzzle {
	p := tower(j)
	p.Rules = task.Rules()
	p.Program = task.Program(blocks)
	return p
}

// setUpAfter puts the disks where some blocks leave them.
func (c *Course) setUpAfter(rules puzzle.Rules, j plan.Job, blocks plan.Plan) {
	c.setUp(game.ToTower(rules, j.After(rules, blocks), j.To))
}

// playBlock shows what a filled carry or move does from the position on the board, or that it cannot be done.
func (c *Course) playBlock(j plan.Job, b plan.Block) {
	if b.Kind == plan.Stop || !b.Filled() {
		return
	}
	move := j.Move(b)
	if _, possible := j.Do(c.Now.Rules, c.Now.Position, b); possible {
		c.show(move.Disk, move.To)
	} else {
		c.Send(play.Try{Move: move})
	}
}

// markOf rings the disks that a block is about, and works its number out: "n − 1 = 3".
func markOf(j plan.Job, b plan.Block) Mark {
	word := b.Words[plan.Disks]
	count := j.Count(word)
	if b.Kind == plan.Stop || count < 1 || count > j.Disks {
		return Mark{}
	}
	mark := Mark{First: 1, Last: count, Label: valueOf(j, word)}
	if b.Kind == plan.Move {
		mark.First = count
		mark.Label = nil // the disk wears its number
	}
	return mark
}

func valueOf(j plan.Job, word plan.Word) Text {
	if word == plan.Number(j.Count(word)) {
		return word.In
	}
	return func(l i18n.Language) string { return fmt.Sprintf("%s = %d", word.In(l), j.Count(word)) }
}

// adviceFor says what a slot is for, without naming the word that belongs in it.
func adviceFor(wanted plan.Block, slot plan.Slot, isLast bool) Text {
	switch {
	case wanted.Kind == plan.Stop:
		return say("Stop only when there is no disk to carry.")
	case wanted.Kind == plan.Carry && slot == plan.Disks:
		return say("Carry all the disks but the largest.")
	case wanted.Kind == plan.Carry && slot == plan.From:
		return say("Look where the smaller disks are now.")
	case wanted.Kind == plan.Carry && isLast:
		return say("The smaller disks must end on the largest one.")
	case wanted.Kind == plan.Carry:
		return say("The smaller disks must get out of the largest one’s way.")
	case slot == plan.Disks:
		return say("Only the largest disk moves by itself.")
	case slot == plan.From:
		return say("Look where the largest disk is now.")
	case wanted.Words[plan.To] == plan.Goal:
		return say("The largest disk must go to the flag.")
	}
	return say("The largest disk can only go to the next peg.")
}
