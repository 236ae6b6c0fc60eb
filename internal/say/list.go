package say

import (
	"errors"
	"fmt"
	"strings"

	"hanoi/internal/movelist"
	"hanoi/internal/movelist/dialect"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

// ListOutcome gives a list's verdict in a sentence or two.
func ListOutcome(l Language, r *movelist.Replay, names [4]string) string {
	outcome := listVerdict(l, r, names)
	if disks := r.Start.Disks(); r.DisksInferred && disks < 3 && len(r.Runs) == 1 && !r.FromBoards {
		outcome = Joined(outcome, plural(l, disks, "The list shows only {n} disk; was it meant to move more?", "The list shows only {n} disks; was it meant to move more?"))
	}
	if r.Overflow.Number > 0 {
		outcome = Joined(outcome, overflowed(l, r.Overflow))
	}
	return outcome
}

func listVerdict(l Language, r *movelist.Replay, names [4]string) string {
	switch r.Verdict {
	case movelist.Illegal:
		return Joined(l.say("Move {move}, on line {line} of the output, is illegal.", Number(l, r.Judged()), r.AttemptLine.Number), brokenRule(l, r, names))
	case movelist.Unsolved:
		state := plural(l, r.Made, "Every move is legal, but after {n} move the tower is not finished.", "Every move is legal, but after {n} moves the tower is not finished.")
		if puzzle.IsTower(r.End) {
			state = plural(l, r.Made, "Every move is legal, but after {n} move the tower ended on {peg}, not on {goal}.", "Every move is legal, but after {n} moves the tower ended on {peg}, not on {goal}.", names[r.End.PegOf(1)], names[r.Goal])
		}
		if needed, exact := r.Rules.Distance(r.End, r.Goal); exact {
			return Joined(state, plural(l, needed, "It still needs {n} move.", "It still needs {n} moves."))
		}
		return state
	case movelist.Solved:
		fewest, exact := r.Rules.Distance(r.Start, r.Goal)
		if !exact {
			return plural(l, r.Made, "Solved in {n} move. The fewest possible from this position is not known.", "Solved in {n} moves. The fewest possible from this position is not known.")
		}
		solved := plural(l, uint64(r.Made)-fewest, "Solved in {moves}, with {n} extra move.", "Solved in {moves}, with {n} extra moves.", Moves(l, r.Made))
		if r.Strays == 0 {
			return solved
		}
		return Joined(solved, l.say("The first wasted one is move {move}, on line {line} of the output.", Number(l, r.Strays), r.StrayLine.Number))
	}
	return plural(l, r.Made, "Solved {disks} in {n} move, the fewest possible.", "Solved {disks} in {n} moves, the fewest possible.", Disks(l, r.Start.Disks()))
}

func brokenRule(l Language, r *movelist.Replay, names [4]string) string {
	if top := r.End.Top(r.Attempt.From); r.NoSuchDisk && top > 0 && r.Attempt.From != r.Attempt.To {
		return l.say("The top disk of {from} is disk {disk}, and the disk named is not in the puzzle.", names[r.Attempt.From], top)
	}
	_, err := r.Rules.Apply(r.End, r.Attempt)
	refusal, _ := errors.AsType[*puzzle.Refusal](err)
	return Refusal(l, refusal, names)
}

// ListExpected names a list's bug if that is known, and says what the shortest
// solution does where the list leaves it. It returns "" if there is neither.
func ListExpected(l Language, r *movelist.Replay, names [4]string) string {
	return Joined(listMistake(l, r.Mistake), expectedMove(l, r, names))
}

func expectedMove(l Language, r *movelist.Replay, names [4]string) string {
	switch m := r.Expected; {
	case r.Strays == 0:
		return ""
	case len(r.Calls) == 0:
		return plural(l, r.Strays-1, "No move was expected: the puzzle was solved after {n} move.", "No move was expected: the puzzle was solved after {n} moves.")
	default:
		return l.say("Move {move} should take disk {disk} from {from} to {to}, in the call {call}.", Number(l, r.Strays), m.Disk, names[m.From], names[m.To], listCall(r.Calls[len(r.Calls)-1], names))
	}
}

func listMistake(l Language, m movelist.Mistake) string {
	return map[movelist.Mistake]Phrase{
		movelist.FirstCallUnswapped:  "This is what a program prints when its first call does not swap its pegs. That call must take the smaller disks to the spare peg.",
		movelist.SecondCallUnswapped: "This is what a program prints when its second call does not swap its pegs. That call must start from the spare peg.",
		movelist.NeitherCallSwapped:  "This is what a program prints when neither call swaps its pegs. The first must end on the spare peg, and the second start there.",
		movelist.CallsExchanged:      "This is what a program prints when its two calls have changed places. The one to the spare peg must come first.",
		movelist.FirstCallWrong:      "This is what a program prints when its first call has its pegs in the wrong order. That call must go from the start to the spare peg.",
		movelist.SecondCallWrong:     "This is what a program prints when its second call has its pegs in the wrong order. That call must go from the spare peg to the goal.",
		movelist.MoveBeforeCalls:     "This is what a program prints when it makes its move before both calls. The move belongs between them.",
		movelist.MoveAfterCalls:      "This is what a program prints when it makes its move after both calls. The move belongs between them.",
		movelist.NoFirstCall:         "This is what a program prints when its first call is missing. The smaller disks must leave before the large one moves.",
		movelist.NoSecondCall:        "This is what a program prints when its second call is missing or never reached. The smaller disks must follow the large one.",
		movelist.OnlyBaseCasePrints:  "This is what a program prints when only its base case prints a move. The move between the two calls must be printed too.",
		movelist.BaseCaseSilent:      "This is what a program prints when its base case stops at 1 disk without moving it, or when it is run with one disk too few.",
		movelist.BaseCaseToSpare:     "This is what a program prints when its base case moves the disk to the spare peg instead of the goal.",
		movelist.MoveToSpare:         "This is what a program prints when the move between its calls goes to the spare peg instead of the goal.",
		movelist.MovesBackwards:      "This is what a program prints when each move has its source and its target the wrong way round.",
	}[m].In(l)
}

// listCall writes a call with a list's own names for the pegs.
func listCall(call procedure.Call, names [4]string) string {
	args := make([]string, len(call.Args))
	for i, arg := range call.Args {
		args[i] = arg.String()
		if peg, ok := arg.Peg(); ok {
			args[i] = names[peg]
		}
	}
	return fmt.Sprintf("%s(%s)", call.Procedure.Name, strings.Join(args, ", "))
}

// ListReading says how a list was read.
func ListReading(l Language, r *movelist.Replay, names [4]string) string {
	disks, start, goal := Disks(l, r.Start.Disks()), names[r.Start.PegOf(1)], names[r.Goal]
	if r.DisksInferred {
		disks = l.say("{disks} (inferred)", disks)
	}
	if r.GoalInferred {
		goal = l.say("{goal} (inferred)", goal)
	}
	if !puzzle.IsTower(r.Start) {
		start = l.say("position {position}", r.Start)
	}
	reading := l.say("Read as {disks} from {from} to {goal}, on pegs {pegs}.", disks, start, goal, strings.Join(names[:len(r.Rules.Pegs())], ", "))
	others := 0
	for _, noise := range r.Noise {
		others += noise.Count
	}
	if others > 0 {
		reading = Joined(reading, plural(l, others, "{n} line is not a move.", "{n} lines are not moves."))
	}
	if r.FromBoards {
		reading = Joined(reading, l.say("The moves are read from the boards that the output shows."))
	}
	if len(r.Runs) > 1 {
		reading = Joined(reading, plural(l, len(r.Runs),
			"The output holds {n} run; this verdict is for the one that begins at line {line}.",
			"The output holds {n} runs; this verdict is for the one that begins at line {line}.", r.RunLine))
	}
	return reading
}

// ListDetails tells a list's whole story, in paragraphs for a terminal.
func ListDetails(l Language, r *movelist.Replay) string {
	paragraphs := [][]string{{ListOutcome(l, r, r.Names)}}
	board := strings.TrimSuffix(movelist.Board(r.End, r.Names[:len(r.Rules.Pegs())]), "\n")
	if r.Mistake != movelist.NoMistakeKnown {
		paragraphs = append(paragraphs, []string{listMistake(l, r.Mistake)})
	}
	switch r.Verdict {
	case movelist.Illegal:
		paragraphs = append(paragraphs, []string{quoted(l, r.AttemptLine)}, []string{l.say("The board before that move:"), board})
	case movelist.Unsolved:
		paragraphs = append(paragraphs, []string{l.say("The board at the end:"), board})
	}
	if r.Strays > 0 {
		heading := l.say("The list first leaves the shortest solution at move {move}:", Number(l, r.Strays))
		paragraphs = append(paragraphs, append([]string{heading, quoted(l, r.StrayLine), expectedMove(l, r, r.Names)}, listCalls(l, r)...))
	}
	var texts []string
	for _, lines := range append(paragraphs, append([]string{ListReading(l, r, r.Names)}, listNotes(l, r)...)) {
		texts = append(texts, strings.Join(lines, "\n"))
	}
	return strings.Join(texts, "\n\n")
}

func quoted(l Language, line movelist.Line) string {
	return quotedLine(l, line.Number, line.Text)
}

func listCalls(l Language, r *movelist.Replay) (lines []string) {
	const mostCalls = 6
	if len(r.Calls) > 0 {
		last := r.Calls[len(r.Calls)-1].Procedure
		lines = append(lines, l.say("The calls that lead to it, as {call}:", Header(last)))
	}
	for i := max(len(r.Calls)-mostCalls, 0); i < len(r.Calls); i++ {
		switch call := listCall(r.Calls[i], r.Names); {
		case i == 0 || r.Rules != puzzle.Classic:
			lines = append(lines, "  "+call)
		case r.Calls[i].Before.Cmp(r.Calls[i-1].Before) == 0:
			lines = append(lines, "  "+l.say("{call}, its first call, before disk {disk} moves", call, r.Calls[i-1].Args[0]))
		default:
			lines = append(lines, "  "+l.say("{call}, its second call, after disk {disk} has moved", call, r.Calls[i-1].Args[0]))
		}
	}
	return lines
}

// listNotes are the small print of a reading: its grammar, and what it set aside.
func listNotes(l Language, r *movelist.Replay) (notes []string) {
	for _, wording := range r.Wordings {
		notes = append(notes, l.say("A move is worded “{wording}”.", wording))
	}
	if r.DiskNames != nil {
		notes = append(notes, l.say("The list’s disks {names}, … are called 1, 2, … here.", strings.Join(r.DiskNames, ", ")))
	}
	if r.Illegal && !r.FromBoards && r.Made > 1 && puzzle.IsTower(r.End) {
		notes = append(notes, l.say("If a second run begins at the illegal move, print a heading before it."))
	}
	for _, noise := range r.Noise {
		notes = append(notes, setAside(l, noise.Class, noise.Count), quoted(l, noise.First))
	}
	return notes
}

func setAside(l Language, class dialect.Class, n int) string {
	switch class {
	case dialect.Board:
		return plural(l, n, "{n} line shows the pegs:", "{n} lines show the pegs, such as:")
	case dialect.Call:
		return plural(l, n, "{n} line tells of a call or a whole tower:", "{n} lines tell of a call or a whole tower, such as:")
	case dialect.Heading:
		return plural(l, n, "{n} line is a heading, a prompt or a total:", "{n} lines are headings, prompts or totals, such as:")
	case dialect.Echo:
		return plural(l, n, "{n} line repeats its move:", "{n} lines repeat their moves, such as:")
	case dialect.Crash:
		return plural(l, n, "{n} line is an error message:", "{n} lines are error messages, such as:")
	case dialect.Overflow:
		return plural(l, n, "{n} line tells of a stack overflow:", "{n} lines tell of a stack overflow, such as:")
	case dialect.Ignored:
		return plural(l, n, "{n} line is ignored, as asked:", "{n} lines are ignored as asked, such as:")
	}
	return plural(l, n, "{n} line is not worded like a move:", "{n} lines are not worded like a move, such as:")
}

// ListProgress says how much of a long list has been read.
func ListProgress(l Language, bytes int64) string {
	return l.say("Read {count} KB…", Number(l, uint64(bytes>>10)))
}

// ListFromKeyboard explains what would otherwise look like a hang.
const ListFromKeyboard Phrase = "Reading moves from the keyboard. End with Ctrl+D (on Windows, Ctrl+Z and Enter)."
