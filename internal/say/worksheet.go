package say

import (
	"fmt"

	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

// The fixed words of a worksheet.
const (
	SheetTitle Phrase = "The Tower of Hanoi"
	KeyTitle   Phrase = "Answer key"
	PupilName  Phrase = "Name" // Of the pupil.
	SheetDate  Phrase = "Date"

	SolveHeading Phrase = "Solve the puzzles"
	SolveTask    Phrase = "Write each move as the peg that a disk leaves and the peg that it goes to."
	SolveKey     Phrase = "One solution of each. Any legal solution with no more moves is also right."
	StackHeading Phrase = "Fill in the call stack"
	StackLine    Phrase = "Line"
	TreeHeading  Phrase = "Complete the call tree"
	TreeTask     Phrase = "Write a call in each empty box. To the right of a call are the calls that it makes, in order from the top."
	MendHeading  Phrase = "Mend the procedure"
	MendSmallest Phrase = "Fewest disks with which it goes wrong"
	MendLine     Phrase = "The wrong line"
	MendRight    Phrase = "It should be"
	MendWhy      Phrase = "What goes wrong?"
)

// SheetRules states the rules to a pupil.
func SheetRules(l Language, r puzzle.Rules) string {
	switch r {
	case puzzle.FourPegs:
		return l.say("Move one top disk at a time, to any peg, but never onto a smaller disk. In the code, square roots are rounded down.")
	case puzzle.Adjacent:
		return l.say("Move one top disk at a time, never onto a smaller one, and only to the next peg: A ↔ B ↔ C.")
	case puzzle.Cyclic:
		return l.say("Move one top disk at a time, never onto a smaller one, and only this way round: A → B → C → A.")
	}
	return l.say("Move one top disk at a time, to any peg, but never onto a smaller disk.")
}

// SheetPage is the foot of a pupil's page.
func SheetPage(l Language, sheet, page, pages int) string {
	return l.say("Sheet {sheet}, page {page} of {pages}", sheet, page, pages)
}

// KeyPage is the foot of a page of the key.
func KeyPage(l Language, sheet, page, pages int) string {
	return l.say("Answer key to sheet {sheet}, page {page} of {pages}", sheet, page, pages)
}

// SolveGoal sets one position's task.
func SolveGoal(l Language, goal puzzle.Peg, moves int) string {
	return plural(l, moves, "Bring every disk to {goal} in {n} move.", "Bring every disk to {goal} in {n} moves or fewer.", goal)
}

// StackTask asks for the stack at some moves of a call.
func StackTask(l Language, call procedure.Call) string {
	return l.say("Run {call}. As each move below is made, list the calls in progress, outermost first, with the line that each is on. Some rows may stay empty.", call)
}

// StackAt heads the stack at one move.
func StackAt(l Language, move int) string { return l.say("Calls at move {move}", move) }

// StackMove is the move that a stack makes.
func StackMove(l Language, m puzzle.Move) string {
	return l.say("It moves disk {disk} from {from} to {to}.", m.Disk, m.From, m.To)
}

// StackMoveBlank is StackMove with gaps to fill.
const StackMoveBlank Phrase = "It moves disk ___ from ___ to ___"

// MendTask introduces a faulty procedure by its first call.
func MendTask(l Language, name string, from, to puzzle.Peg, spares []puzzle.Peg) string {
	call := fmt.Sprintf("%s(n, %v, %v", name, from, to)
	for _, spare := range spares {
		call += ", " + spare.String()
	}
	return l.say("{call} should carry n disks from {from} to {to}, but one line is wrong. Try it with 1 disk, then with more.", call+")", from, to)
}
