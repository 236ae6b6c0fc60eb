package say

import (
	"errors"
	"strings"

	"hanoi/internal/movelist"
	"hanoi/internal/movelist/dialect"
)

// ListRefused says why a list is unreadable, and what to do. Flags are advised only on the command line.
func ListRefused(l Language, err error, commandLine bool) string {
	refusal, ok := errors.AsType[*dialect.Refusal](err)
	if !ok {
		return listError(l, err)
	}
	if !commandLine {
		return Joined(listCause(l, refusal), listAdvice(l, refusal))
	}
	return Joined(listCause(l, refusal), listAdvice(l, refusal), flagAdvice(l, refusal))
}

// OutputRefused is ListRefused for what a program printed when check ran it. Its advice is all about that program.
func OutputRefused(l Language, err error) string {
	refusal, ok := errors.AsType[*dialect.Refusal](err)
	if !ok {
		return listError(l, err)
	}
	advice := listAdvice(l, refusal)
	switch refusal.Cause {
	case dialect.OnlyTheEnd:
		advice = oneMoveALine.In(l)
	case dialect.NotUTF8, dialect.Binary:
		advice = l.say("Save the program as UTF-8, and have it print UTF-8.")
	}
	return Joined(listCause(l, refusal), advice, flagAdvice(l, refusal))
}

const oneMoveALine Phrase = "Print one move a line, such as “Move disk 1 from A to C”."

func listError(l Language, err error) string {
	if misfit, ok := errors.AsType[*movelist.MisfitError](err); ok {
		return listMisfit(l, misfit)
	}
	return l.say("Can’t read the list: {reason}.", dialect.Printable(err.Error()))
}

func listCause(l Language, r *dialect.Refusal) string {
	line, text := r.Line.Number, r.Line.Text
	switch r.Cause {
	case dialect.WordedApart:
		return l.say("Line {line} of the output, “{text}”, names two pegs but is not worded like the moves, so there is no verdict.", line, text)
	case dialect.Damaged:
		return l.say("Line {line} of the output, “{text}”, is worded like a move but does not name two of the list’s pegs, so there is no verdict.",
			line, text)
	case dialect.Scrap:
		return l.say("Line {line} of the output, “{text}”, stands between two moves and may be part of another, so there is no verdict.",
			line, text)
	case dialect.Placeholder:
		return l.say("Line {line} of the output, “{text}”, prints the placeholder {name} instead of its value.", line, text, r.Name)
	case dialect.Stranger:
		return l.say("Line {line} of the output, “{text}”, names {name} besides the pegs {pegs}.", line, text, r.Name, strings.Join(r.Pegs, ", "))
	case dialect.Crowded:
		return l.say("Line {line} of the output, “{text}”, holds several moves with nothing clear between them.", line, text)
	case dialect.Empty:
		return l.say("The list is empty.")
	case dialect.Binary:
		return l.say("This is binary data, or text that is not UTF-8.")
	case dialect.NotUTF8:
		return l.say("The output is not UTF-8, so the words of line {line}, “{text}”, can’t be read.", line, text)
	case dialect.NoneFitPattern:
		return l.say("No line fits the pattern. Line {line} of the output, for one, is “{text}”.", line, text)
	case dialect.OnlyBoards:
		return l.say("The output seems to show only boards, but they can’t be followed from move to move.")
	case dialect.BoardJumps:
		return l.say("No single move leads to the board at line {line} of the output, “{text}”, so there is no verdict.", line, text)
	case dialect.NoLastBoard:
		return l.say("The boards stop one move short of the end. Each may be printed before its move, so there is no verdict.")
	case dialect.OnlyTheEnd:
		return l.say("The output seems to show only where the disks end, and no moves.")
	case dialect.OnlyCalls:
		return l.say("Line {line} of the output, “{text}”, tells of a task or a call, and no line tells of a single move.", line, text)
	case dialect.OnlyOnePeg:
		return l.say("No line of the output seems to name both pegs of a move.")
	case dialect.Ambiguous:
		return l.say("Line {line} of the output, “{text}”, can be read in two ways, and nothing tells the source from the target.", line, text)
	case dialect.OtherMoves:
		return l.say("The moves worded as in line {line} of the output, “{text}”, solve the puzzle, but other lines may be moves too.",
			line, text)
	case dialect.UnclearRun:
		return l.say("Move {move} may begin another run, or be a mistake, so there is no verdict.", Number(l, r.Move))
	case dialect.TooShort:
		return l.say("The list solves only {disks}. That is too few for a verdict, since a program that stops early prints the same.",
			Disks(l, r.Disks))
	case dialect.Overflowed:
		return overflowed(l, r.Line)
	case dialect.Crashed:
		return l.say("The program failed: line {line} of the output is “{text}”.", line, text)
	case dialect.LongLine:
		return l.say("The limit for a line is {limit} KB, and line {line} of the output is longer.", dialect.LongestLine>>10, line)
	case dialect.LongPreamble:
		return l.say("The limit for text before the first move is {limit} KB, and no move begins within it.", dialect.LongestPreamble>>10)
	case dialect.LongSilence:
		return l.say("The limit for text with no move in it is {limit} MB, and line {line} of the output passes it.",
			dialect.LongestSilence>>20, line)
	}
	if line == 0 {
		return l.say("The output holds no moves.")
	}
	return l.say("No moves were found in the output: line {line}, for one, is “{text}”.", line, text)
}

// listAdvice is what can be done about a refusal anywhere.
func listAdvice(l Language, r *dialect.Refusal) string {
	switch r.Cause {
	case dialect.Placeholder:
		if strings.HasPrefix(r.Name, "%") {
			return l.say("Look at how that line is formatted: each % needs a value of the right type.")
		}
		return l.say("Look at how that line is formatted: in Python its string needs an f in front, and in JavaScript backticks.")
	case dialect.Stranger:
		if len(r.Pegs) == 3 {
			return l.say("This puzzle has three pegs.")
		}
	case dialect.Binary, dialect.NotUTF8:
		return l.say("Save the list as UTF-8 text.")
	case dialect.OnlyTheEnd:
		return l.say("Print each move, or check the program’s source file instead.")
	case dialect.OnlyBoards, dialect.BoardJumps, dialect.NoLastBoard:
		return l.say("Print each move, or after each one all the pegs in the same order, such as “[3, 2] [] [1]”.")
	case dialect.UnclearRun:
		return l.say("Print one run only.")
	case dialect.TooShort:
		return l.say("Try it with 3 disks or more.")
	case dialect.Crowded, dialect.Empty, dialect.NoMoves, dialect.OnlyCalls, dialect.OnlyOnePeg, dialect.Ambiguous, dialect.OtherMoves,
		dialect.LongPreamble:
		return oneMoveALine.In(l)
	}
	return ""
}

// flagAdvice is what else can be done about it on the command line.
func flagAdvice(l Language, r *dialect.Refusal) string {
	switch r.Cause {
	case dialect.Stranger:
		if len(r.Pegs) == 3 {
			return l.say("For four pegs, give -pegs 4.")
		}
		fallthrough
	case dialect.WordedApart, dialect.Damaged, dialect.Scrap:
		return l.say("If it is not a move, leave it out with -ignore and some of its words.")
	case dialect.TooShort:
		return l.say("If no more were meant, give -disks {disks}.", r.Disks)
	case dialect.NoMoves, dialect.OnlyCalls, dialect.Ambiguous, dialect.OtherMoves:
		if r.Line.Number > 0 {
			return l.say("Or give the wording with -pattern.")
		}
	}
	return ""
}

func overflowed(l Language, line movelist.Line) string {
	return l.say("The recursion never stopped: line {line} of the output is “{text}”. Look at the base case: it must be reached, and it must return.", line.Number, line.Text)
}

func listMisfit(l Language, e *movelist.MisfitError) string {
	switch pegs := strings.Join(e.Pegs, ", "); e.Misfit {
	case movelist.NoSuchPeg:
		return l.say("The list has no peg “{peg}”: its pegs are {pegs}.", e.Name, pegs)
	case movelist.StartIsGoal:
		return l.say("The start and the goal are both {name}; they must be different pegs.", e.Name)
	case movelist.StartElsewhere:
		return l.say("The position is not a tower on the start peg, {peg}.", e.Name)
	case movelist.PegsUnordered:
		return l.say("This rule depends on the order of the pegs, and the names {pegs} do not tell it. Call them A, B and C.", pegs)
	case movelist.TooManyDisks:
		return l.say("The limit for this rule is {disks}.", Disks(l, e.Limit))
	case movelist.TooManyRuns:
		return plural(l, e.Limit, "The limit is {n} run, and the output has more.", "The limit is {n} runs, and the output has more.")
	}
	return l.say("The limit is {moves}, and the list has more.", Moves(l, e.Limit))
}
