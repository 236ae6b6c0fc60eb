package paper

import (
	"fmt"
	"strconv"

	"hanoi/internal/i18n"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

// The fixed words of a worksheet.
const (
	nameLabel          i18n.Phrase = "Name" // Of the pupil.
	dateLabel          i18n.Phrase = "Date"
	solveHeading       i18n.Phrase = "Solve the puzzles"
	solveTask          i18n.Phrase = "Write each move as the peg that a disk leaves and the peg that it goes to."
	solveKeyNote       i18n.Phrase = "One solution of each. Any legal solution with no more moves is also right."
	stackHeading       i18n.Phrase = "Fill in the pile of jobs"
	lineLabel          i18n.Phrase = "Line"
	treeHeading        i18n.Phrase = "Complete the tree of jobs"
	treeTask           i18n.Phrase = "Write a job in each empty box. To the right of a job are the jobs that it starts, from the top."
	fixHeading         i18n.Phrase = "Fix the plan"
	fewestDisksLabel   i18n.Phrase = "Fewest disks with which it goes wrong"
	wrongLineLabel     i18n.Phrase = "The wrong line"
	rightLineLabel     i18n.Phrase = "It should be"
	whatGoesWrongLabel i18n.Phrase = "What goes wrong?"
)

// saySheetRules states the rules to a pupil.
func saySheetRules(l i18n.Language, r puzzle.Rules) string {
	switch r {
	case puzzle.FourPegs:
		return l.Say("Move one top disk at a time, to any peg, but never onto a smaller disk. In the code, square roots are rounded down.")
	case puzzle.Adjacent:
		return l.Say("Move one top disk at a time, never onto a smaller one, and only to the next peg: A ↔ B ↔ C.")
	case puzzle.Cyclic:
		return l.Say("Move one top disk at a time, never onto a smaller one, and only this way round: A → B → C → A.")
	}
	return l.Say("Move one top disk at a time, to any peg, but never onto a smaller disk.")
}

// saySheetPage is the foot of a pupil's page.
func saySheetPage(l i18n.Language, sheet, page, pages int) string {
	return l.Say("Sheet {sheet}, page {page} of {pages}",
		i18n.Values{"sheet": strconv.Itoa(sheet), "page": strconv.Itoa(page), "pages": strconv.Itoa(pages)})
}

// sayKeyPage is the foot of a page of the key.
func sayKeyPage(l i18n.Language, sheet, page, pages int) string {
	return l.Say("Answer key to sheet {sheet}, page {page} of {pages}",
		i18n.Values{"sheet": strconv.Itoa(sheet), "page": strconv.Itoa(page), "pages": strconv.Itoa(pages)})
}

// saySolveGoal sets one position's task.
func saySolveGoal(l i18n.Language, goal puzzle.Position, moves int) string {
	if !puzzle.IsTower(goal) {
		return i18n.Plural(l, moves, "Reach the second picture in {n} move.", "Reach the second picture in {n} moves or fewer.")
	}
	return i18n.Plural(l, moves, "Bring every disk to {goal} in {n} move.", "Bring every disk to {goal} in {n} moves or fewer.",
		i18n.Values{"goal": goal.PegOf(1).String()})
}

// sayStackTask asks for the stack at some moves of a call.
func sayStackTask(l i18n.Language, call procedure.Call) string {
	return l.Say("Run {call}. Each call is a job. At each move below, list the unfinished jobs, oldest first. "+
		"Give the line that each is on. Some rows may stay empty.",
		i18n.Values{"call": call.String()})
}

// sayStackAt heads the stack at one move.
func sayStackAt(l i18n.Language, move int) string {
	return l.Say("Jobs at move {move}", i18n.Values{"move": strconv.Itoa(move)})
}

// sayStackMove is the move that a stack makes.
func sayStackMove(l i18n.Language, m puzzle.Move) string {
	return l.Say("It moves disk {disk} from {from} to {to}.",
		i18n.Values{"disk": strconv.Itoa(m.Disk), "from": m.From.String(), "to": m.To.String()})
}

// blankStackMove is what sayStackMove says, with gaps to fill.
const blankStackMove i18n.Phrase = "It moves disk ___ from ___ to ___"

// sayMendTask introduces a faulty procedure by its first call.
func sayMendTask(l i18n.Language, name string, from, to puzzle.Peg, spares []puzzle.Peg) string {
	call := fmt.Sprintf("%s(n, %v, %v", name, from, to)
	for _, spare := range spares {
		call += ", " + spare.String()
	}
	return l.Say("{call} should carry n disks from {from} to {to}, but one line is wrong. Try it with 1 disk, then with more.",
		i18n.Values{"call": call + ")", "from": from.String(), "to": to.String()})
}
