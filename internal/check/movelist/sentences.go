package movelist

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"hanoi/internal/check/judge"
	"hanoi/internal/check/movelist/dialect"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

// SayOutcome gives a list's verdict in a sentence or two.
func SayOutcome(l i18n.Language, r *Replay, names [4]string) string {
	outcome := describeVerdict(l, r, names)
	if disks := r.Start.Disks(); r.DisksInferred && disks < 3 && len(r.Runs) == 1 && !r.FromBoards {
		outcome = i18n.Joined(outcome,
			i18n.Plural(l, disks,
				"The list shows only {n} disk; was it meant to move more?",
				"The list shows only {n} disks; was it meant to move more?"))
	}
	if s := r.Stated; s != nil && !(puzzle.IsTower(s.Start) && puzzle.IsTower(s.Goal)) { // a class's table must show who chose another
		outcome = i18n.Joined(outcome, describeHeading(l, s))
	}
	if r.Overflow.Number > 0 {
		outcome = i18n.Joined(outcome, describeOverflow(l, r.Overflow))
	}
	return outcome
}

func describeHeading(l i18n.Language, s *Stated) string {
	return l.Say("The list’s first line sets the puzzle: {start} to {goal}.", i18n.Values{"start": s.Start.String(), "goal": s.Goal.String()})
}

func describeVerdict(l i18n.Language, r *Replay, names [4]string) string {
	switch r.Verdict {
	case judge.Illegal:
		return i18n.Joined(l.Say("Move {move}, on line {line} of the output, is illegal.",
			i18n.Values{"move": i18n.Number(l, r.Judged()), "line": strconv.Itoa(r.AttemptLine.Number)}),
			brokenRule(l, r, names))
	case judge.Unsolved:
		state := i18n.Plural(l, r.Made,
			"Every move is legal, but after {n} move the tower is not finished.",
			"Every move is legal, but after {n} moves the tower is not finished.")
		if !puzzle.IsTower(r.Goal) {
			state = i18n.Plural(l, r.Made,
				"Every move is legal, but after {n} move the disks are at {end}, not at {goal}.",
				"Every move is legal, but after {n} moves the disks are at {end}, not at {goal}.",
				i18n.Values{"end": r.End.String(), "goal": r.Goal.String()})
		} else if puzzle.IsTower(r.End) {
			state = i18n.Plural(l, r.Made,
				"Every move is legal, but after {n} move the tower ended on {peg}, not on {goal}.",
				"Every move is legal, but after {n} moves the tower ended on {peg}, not on {goal}.",
				i18n.Values{"peg": names[r.End.PegOf(1)], "goal": names[r.GoalPeg()]})
		}
		if needed, exact := r.Rules.DistanceTo(r.End, r.Goal); exact {
			return i18n.Joined(state, i18n.Plural(l, needed, "It still needs {n} move.", "It still needs {n} moves."))
		}
		return state
	case judge.Solved:
		fewest, exact := r.Rules.DistanceTo(r.Start, r.Goal)
		if !exact {
			return i18n.Plural(l, r.Made,
				"Solved in {n} move. The fewest possible from this position is not known.",
				"Solved in {n} moves. The fewest possible from this position is not known.")
		}
		solved := i18n.Plural(l, uint64(r.Made)-fewest,
			"Solved in {moves}, with {n} extra move.",
			"Solved in {moves}, with {n} extra moves.",
			i18n.Values{"moves": puzzle.SayMoves(l, r.Made)})
		if r.Strays == 0 {
			return solved
		}
		return i18n.Joined(solved,
			l.Say("The first wasted one is move {move}, on line {line} of the output.",
				i18n.Values{"move": i18n.Number(l, r.Strays), "line": strconv.Itoa(r.StrayLine.Number)}))
	}
	return i18n.Plural(l, r.Made,
		"Solved {disks} in {n} move, the fewest possible.",
		"Solved {disks} in {n} moves, the fewest possible.",
		i18n.Values{"disks": puzzle.SayDisks(l, r.Start.Disks())})
}

func brokenRule(l i18n.Language, r *Replay, names [4]string) string {
	if top := r.End.Top(r.Attempt.From); r.NoSuchDisk && top > 0 && r.Attempt.From != r.Attempt.To {
		return l.Say("The top disk of {from} is disk {disk}, and the disk named is not in the puzzle.",
			i18n.Values{"from": names[r.Attempt.From], "disk": strconv.Itoa(top)})
	}
	_, err := r.Rules.Apply(r.End, r.Attempt)
	refusal, _ := errors.AsType[*puzzle.Refusal](err)
	return puzzle.SayRefusal(l, refusal, names)
}

// SayExpected names a list's bug if that is known, and says what the shortest
// solution does where the list leaves it. It returns "" if there is neither.
func SayExpected(l i18n.Language, r *Replay, names [4]string) string {
	return i18n.Joined(describeMistake(l, r.Mistake), describeExpectedMove(l, r, names))
}

func describeExpectedMove(l i18n.Language, r *Replay, names [4]string) string {
	switch m := r.Expected; {
	case r.Strays == 0:
		return ""
	case len(r.Calls) == 0:
		return i18n.Plural(l, r.Strays-1,
			"No move was expected: the puzzle was solved after {n} move.",
			"No move was expected: the puzzle was solved after {n} moves.")
	default:
		return l.Say("Move {move} should take disk {disk} from {from} to {to}, in the call {call}.",
			i18n.Values{
				"move": i18n.Number(l, r.Strays),
				"disk": strconv.Itoa(m.Disk),
				"from": names[m.From],
				"to":   names[m.To],
				"call": formatCall(r.Calls[len(r.Calls)-1], names),
			})
	}
}

func describeMistake(l i18n.Language, m Mistake) string {
	return map[Mistake]i18n.Phrase{
		FirstCallUnswapped: "This is what a program prints when its first call does not swap its pegs. " +
			"That call must take the smaller disks to the spare peg.",
		SecondCallUnswapped: "This is what a program prints when its second call does not swap its pegs. " +
			"That call must start from the spare peg.",
		NeitherCallSwapped: "This is what a program prints when neither call swaps its pegs. " +
			"The first must end on the spare peg, and the second start there.",
		CallsExchanged: "This is what a program prints when its two calls have changed places. The one to the spare peg must come first.",
		FirstCallWrong: "This is what a program prints when its first call has its pegs in the wrong order. " +
			"That call must go from the start to the spare peg.",
		SecondCallWrong: "This is what a program prints when its second call has its pegs in the wrong order. " +
			"That call must go from the spare peg to the goal.",
		MoveBeforeCalls: "This is what a program prints when it makes its move before both calls. The move belongs between them.",
		MoveAfterCalls:  "This is what a program prints when it makes its move after both calls. The move belongs between them.",
		NoFirstCall: "This is what a program prints when its first call is missing. " +
			"The smaller disks must leave before the large one moves.",
		NoSecondCall: "This is what a program prints when its second call is missing or never reached. " +
			"The smaller disks must follow the large one.",
		OnlyBaseCasePrints: "This is what a program prints when only its base case prints a move. " +
			"The move between the two calls must be printed too.",
		BaseCaseSilent: "This is what a program prints when its base case stops at 1 disk without moving it, " +
			"or when it is run with one disk too few.",
		BaseCaseToSpare: "This is what a program prints when its base case moves the disk to the spare peg instead of the goal.",
		MoveToSpare:     "This is what a program prints when the move between its calls goes to the spare peg instead of the goal.",
		MovesBackwards:  "This is what a program prints when each move has its source and its target the wrong way round.",
	}[m].In(l)
}

// formatCall writes a call with a list's own names for the pegs.
func formatCall(call procedure.Call, names [4]string) string {
	args := make([]string, len(call.Args))
	for i, arg := range call.Args {
		args[i] = arg.String()
		if peg, ok := arg.Peg(); ok {
			args[i] = names[peg]
		}
	}
	return fmt.Sprintf("%s(%s)", call.Procedure.Name, strings.Join(args, ", "))
}

// SayReading says how a list was read.
func SayReading(l i18n.Language, r *Replay, names [4]string) string {
	disks := puzzle.SayDisks(l, r.Start.Disks())
	start := names[r.Start.PegOf(1)]
	goal := names[r.GoalPeg()]
	if r.DisksInferred {
		disks = l.Say("{disks} (inferred)", i18n.Values{"disks": disks})
	}
	if r.GoalInferred {
		goal = l.Say("{goal} (inferred)", i18n.Values{"goal": goal})
	}
	if !puzzle.IsTower(r.Start) {
		start = l.Say("position {position}", i18n.Values{"position": r.Start.String()})
	}
	if !puzzle.IsTower(r.Goal) {
		goal = l.Say("position {position}", i18n.Values{"position": r.Goal.String()})
	}
	reading := l.Say("Read as {disks} from {from} to {goal}, on pegs {pegs}.",
		i18n.Values{"disks": disks, "from": start, "goal": goal, "pegs": strings.Join(names[:len(r.Rules.Pegs())], ", ")})
	others := 0
	for _, noise := range r.Noise {
		others += noise.Count
	}
	if others > 0 {
		reading = i18n.Joined(reading, i18n.Plural(l, others, "{n} line is not a move.", "{n} lines are not moves."))
	}
	if r.FromBoards {
		reading = i18n.Joined(reading, l.Say("The moves are read from the boards that the output shows."))
	}
	if len(r.Runs) > 1 {
		reading = i18n.Joined(reading, i18n.Plural(l, len(r.Runs),
			"The output holds {n} run; this verdict is for the one that begins at line {line}.",
			"The output holds {n} runs; this verdict is for the one that begins at line {line}.", i18n.Values{"line": strconv.Itoa(r.RunLine)}))
	}
	return reading
}

// SayDetails tells a list's whole story, in paragraphs for a terminal.
func SayDetails(l i18n.Language, r *Replay) string {
	paragraphs := [][]string{{SayOutcome(l, r, r.Names)}}
	board := strings.TrimSuffix(puzzle.Drawing(r.End, r.Names[:len(r.Rules.Pegs())]), "\n")
	if r.Mistake != NoMistakeKnown {
		paragraphs = append(paragraphs, []string{describeMistake(l, r.Mistake)})
	}
	switch r.Verdict {
	case judge.Illegal:
		paragraphs = append(paragraphs, []string{quoteLine(l, r.AttemptLine)}, []string{l.Say("The board before that move:"), board})
	case judge.Unsolved:
		paragraphs = append(paragraphs, []string{l.Say("The board at the end:"), board})
	}
	if r.Strays > 0 {
		heading := l.Say("The list first leaves the shortest solution at move {move}:", i18n.Values{"move": i18n.Number(l, r.Strays)})
		stray := []string{heading, quoteLine(l, r.StrayLine), describeExpectedMove(l, r, r.Names)}
		paragraphs = append(paragraphs, append(stray, callLines(l, r)...))
	}
	var texts []string
	for _, lines := range append(paragraphs, append([]string{SayReading(l, r, r.Names)}, smallPrint(l, r)...)) {
		texts = append(texts, strings.Join(lines, "\n"))
	}
	return strings.Join(texts, "\n\n")
}

func quoteLine(l i18n.Language, line Line) string {
	return i18n.QuotedLine(l, line.Number, line.Text)
}

func callLines(l i18n.Language, r *Replay) (lines []string) {
	const mostCalls = 6
	if len(r.Calls) > 0 {
		last := r.Calls[len(r.Calls)-1].Procedure
		lines = append(lines, l.Say("The calls that lead to it, as {call}:", i18n.Values{"call": procedure.Header(last)}))
	}
	for i := max(len(r.Calls)-mostCalls, 0); i < len(r.Calls); i++ {
		switch call := formatCall(r.Calls[i], r.Names); {
		case i == 0 || r.Rules != puzzle.Classic || len(r.Calls[i-1].Args) == 0:
			lines = append(lines, "  "+call)
		case r.Calls[i].Before.Cmp(r.Calls[i-1].Before) == 0:
			lines = append(lines, "  "+l.Say("{call}, its first call, before disk {disk} moves",
				i18n.Values{"call": call, "disk": r.Calls[i-1].Args[0].String()}))
		default:
			lines = append(lines, "  "+l.Say("{call}, its second call, after disk {disk} has moved",
				i18n.Values{"call": call, "disk": r.Calls[i-1].Args[0].String()}))
		}
	}
	return lines
}

// smallPrint are the small print of a reading: its grammar, and what it set aside.
func smallPrint(l i18n.Language, r *Replay) (notes []string) {
	for _, wording := range r.Wordings {
		notes = append(notes, l.Say("A move is worded “{wording}”.", i18n.Values{"wording": wording}))
	}
	if r.DiskNames != nil {
		notes = append(notes, l.Say("The list’s disks {names}, … are called 1, 2, … here.",
			i18n.Values{"names": strings.Join(r.DiskNames, ", ")}))
	}
	if r.Illegal && !r.FromBoards && r.Made > 1 && puzzle.IsTower(r.End) {
		notes = append(notes, l.Say("If a second run begins at the illegal move, print a heading before it."))
	}
	for _, noise := range r.Noise {
		notes = append(notes, countSetAside(l, noise.Class, noise.Count), quoteLine(l, noise.First))
	}
	return notes
}

func countSetAside(l i18n.Language, class dialect.Class, n int) string {
	switch class {
	case dialect.Board:
		return i18n.Plural(l, n, "{n} line shows the pegs:", "{n} lines show the pegs, such as:")
	case dialect.Call:
		return i18n.Plural(l, n, "{n} line tells of a call or a whole tower:", "{n} lines tell of a call or a whole tower, such as:")
	case dialect.Heading:
		return i18n.Plural(l, n, "{n} line is a heading, a prompt or a total:", "{n} lines are headings, prompts or totals, such as:")
	case dialect.Echo:
		return i18n.Plural(l, n, "{n} line repeats its move:", "{n} lines repeat their moves, such as:")
	case dialect.Crash:
		return i18n.Plural(l, n, "{n} line is an error message:", "{n} lines are error messages, such as:")
	case dialect.Overflow:
		return i18n.Plural(l, n, "{n} line tells of a stack overflow:", "{n} lines tell of a stack overflow, such as:")
	case dialect.Ignored:
		return i18n.Plural(l, n, "{n} line is ignored, as asked:", "{n} lines are ignored as asked, such as:")
	}
	return i18n.Plural(l, n, "{n} line is not worded like a move:", "{n} lines are not worded like a move, such as:")
}

// SayListProgress says how much of a long list has been read.
func SayListProgress(l i18n.Language, bytes int64) string {
	return l.Say("Read {count} KB…", i18n.Values{"count": i18n.Number(l, uint64(bytes>>10))})
}

// KeyboardPrompt explains what would otherwise look like a hang.
const KeyboardPrompt i18n.Phrase = "Reading moves from the keyboard. End with Ctrl+D (on Windows, Ctrl+Z and Enter)."
