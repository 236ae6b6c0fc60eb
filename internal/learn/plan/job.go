package plan

import (
	"strconv"

	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

// Job is a tower to carry: one use of a plan, which programmers name a call.
type Job struct {
	Disks    int
	From, To puzzle.Peg
}

// JobOf returns the job that a call of a plan's Program does.
func JobOf(call procedure.Call) Job {
	disks, _ := call.Args[0].Number()
	from, _ := call.Args[1].Peg()
	to, _ := call.Args[2].Peg()
	return Job{disks, from, to}
}

// Peg returns the peg that has a name.
func (j Job) Peg(name Word) puzzle.Peg {
	switch name {
	case Start:
		return j.From
	case Goal:
		return j.To
	}
	return puzzle.Third(j.From, j.To)
}

// Name returns the name that a peg has.
func (j Job) Name(peg puzzle.Peg) Word {
	switch peg {
	case j.From:
		return Start
	case j.To:
		return Goal
	}
	return Spare
}

// Count returns the number that a word stands for.
func (j Job) Count(word Word) int {
	switch word {
	case N:
		return j.Disks
	case OneFewer:
		return j.Disks - 1
	case OneMore:
		return j.Disks + 1
	}
	number, _ := strconv.Atoi(string(word))
	return number
}

// Move returns what a filled carry or move does to its largest disk.
func (j Job) Move(b Block) puzzle.Move {
	return puzzle.Move{Disk: j.Count(b.Words[Disks]), From: j.Peg(b.Words[From]), To: j.Peg(b.Words[To])}
}

// Concrete returns a filled carry or move with a number and letters in place of its names.
func (j Job) Concrete(b Block) Block {
	move := j.Move(b)
	return NewBlock(b.Kind, Number(move.Disk), Letter(move.From), Letter(move.To))
}

// Block returns the carry that asks for the job.
func (j Job) Block() Block { return j.Concrete(NewBlock(Carry, N, Start, Goal)) }

// Inner returns the job that a filled carry asks for.
func (j Job) Inner(b Block) Job {
	move := j.Move(b)
	return Job{move.Disk, move.From, move.To}
}

// After returns where the disks are once some blocks have been done, with each carry taken on trust.
// A block that is unfinished, or cannot be done, is passed over.
func (j Job) After(rules puzzle.Rules, blocks []Block) puzzle.Position {
	position := puzzle.Tower(j.Disks, j.From)
	for _, b := range blocks {
		position, _ = j.Do(rules, position, b)
	}
	return position
}

// Do returns the position after one block, or the same position and false if the block cannot be done there.
func (j Job) Do(rules puzzle.Rules, before puzzle.Position, b Block) (puzzle.Position, bool) {
	move := j.Move(b)
	if b.Kind == Stop || !b.Filled() {
		return before, false
	}
	if move.From == move.To || move.Disk < 1 || move.Disk > j.Disks {
		return before, false
	}
	if b.Kind == Move {
		after, err := rules.Apply(before, puzzle.Move{From: move.From, To: move.To})
		if err != nil || before.Top(move.From) != move.Disk {
			return before, false
		}
		return after, true
	}
	if before != puzzle.Restack(before, move.Disk, move.From) {
		return before, false // the tower is not there
	}
	return puzzle.Restack(before, move.Disk, move.To), true
}
