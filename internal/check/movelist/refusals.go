package movelist

import (
	"errors"
	"strconv"
	"strings"

	"hanoi/internal/check/movelist/dialect"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// SayRefused says why a list is unreadable, and what to do. Flags are advised only on the command line.
func SayRefused(l i18n.Language, err error, commandLine bool) string {
	refusal, ok := errors.AsType[*dialect.Refusal](err)
	if !ok {
		return describeError(l, err)
	}
	if !commandLine {
		return i18n.Joined(describeRefusal(l, refusal), generalAdvice(l, refusal))
	}
	return i18n.Joined(describeRefusal(l, refusal), generalAdvice(l, refusal), flagAdvice(l, refusal))
}

// SayOutputRefused is SayRefused for what a program printed when check ran it. Its advice is all about that program.
func SayOutputRefused(l i18n.Language, err error) string {
	refusal, ok := errors.AsType[*dialect.Refusal](err)
	if !ok {
		return describeError(l, err)
	}
	advice := generalAdvice(l, refusal)
	switch refusal.Cause {
	case dialect.OnlyTheEnd:
		advice = printOneMoveALine.In(l)
	case dialect.NotUTF8, dialect.Binary:
		advice = l.Say("Save the program as UTF-8, and have it print UTF-8.")
	}
	return i18n.Joined(describeRefusal(l, refusal), advice, flagAdvice(l, refusal))
}

const printOneMoveALine i18n.Phrase = "Print one move a line, such as “Move disk 1 from A to C”."

func describeError(l i18n.Language, err error) string {
	if misfit, ok := errors.AsType[*MisfitError](err); ok {
		return describeMisfit(l, misfit)
	}
	return l.Say("Can’t read the list: {reason}.", i18n.Values{"reason": i18n.Printable(err.Error())})
}

func describeRefusal(l i18n.Language, r *dialect.Refusal) string {
	line, text := r.Line.Number, r.Line.Text
	switch r.Cause {
	case dialect.WordedApart:
		return l.Say("Line {line} of the output, “{text}”, names two pegs but is not worded like the moves, so there is no verdict.",
			i18n.Values{"line": strconv.Itoa(line), "text": text})
	case dialect.Damaged:
		return l.Say("Line {line} of the output, “{text}”, "+
			"is worded like a move but does not name two of the list’s pegs, so there is no verdict.",
			i18n.Values{"line": strconv.Itoa(line), "text": text})
	case dialect.Fragment:
		return l.Say("Line {line} of the output, “{text}”, stands between two moves and may be part of another, so there is no verdict.",
			i18n.Values{"line": strconv.Itoa(line), "text": text})
	case dialect.Placeholder:
		return l.Say("Line {line} of the output, “{text}”, prints the placeholder {name} instead of its value.",
			i18n.Values{"line": strconv.Itoa(line), "text": text, "name": r.Name})
	case dialect.Stranger:
		return l.Say("Line {line} of the output, “{text}”, names {name} besides the pegs {pegs}.",
			i18n.Values{"line": strconv.Itoa(line), "text": text, "name": r.Name, "pegs": strings.Join(r.Pegs, ", ")})
	case dialect.Crowded:
		return l.Say("Line {line} of the output, “{text}”, holds several moves with nothing clear between them.",
			i18n.Values{"line": strconv.Itoa(line), "text": text})
	case dialect.Empty:
		return l.Say("The list is empty.")
	case dialect.Binary:
		return l.Say("This is binary data, or text that is not UTF-8.")
	case dialect.NotUTF8:
		return l.Say("The output is not UTF-8, so the words of line {line}, “{text}”, can’t be read.",
			i18n.Values{"line": strconv.Itoa(line), "text": text})
	case dialect.NoneFitPattern:
		return l.Say("No line fits the pattern. Line {line} of the output, for one, is “{text}”.",
			i18n.Values{"line": strconv.Itoa(line), "text": text})
	case dialect.OnlyBoards:
		return l.Say("The output seems to show only boards, but they can’t be followed from move to move.")
	case dialect.BoardJumps:
		return l.Say("No single move leads to the board at line {line} of the output, “{text}”, so there is no verdict.",
			i18n.Values{"line": strconv.Itoa(line), "text": text})
	case dialect.NoLastBoard:
		return l.Say("The boards stop one move short of the end. Each may be printed before its move, so there is no verdict.")
	case dialect.OnlyTheEnd:
		return l.Say("The output seems to show only where the disks end, and no moves.")
	case dialect.OnlyCalls:
		return l.Say("Line {line} of the output, “{text}”, tells of a task or a call, and no line tells of a single move.",
			i18n.Values{"line": strconv.Itoa(line), "text": text})
	case dialect.OnlyOnePeg:
		return l.Say("No line of the output seems to name both pegs of a move.")
	case dialect.Ambiguous:
		return l.Say("Line {line} of the output, “{text}”, can be read in two ways, and nothing tells the source from the target.",
			i18n.Values{"line": strconv.Itoa(line), "text": text})
	case dialect.OtherMoves:
		return l.Say("The moves worded as in line {line} of the output, “{text}”, solve the puzzle, but other lines may be moves too.",
			i18n.Values{"line": strconv.Itoa(line), "text": text})
	case dialect.UnclearRun:
		return l.Say("Move {move} may begin another run, or be a mistake, so there is no verdict.", i18n.Values{"move": i18n.Number(l, r.Move)})
	case dialect.TooShort:
		return l.Say("The list solves only {disks}. That is too few for a verdict, since a program that stops early prints the same.",
			i18n.Values{"disks": puzzle.SayDisks(l, r.Disks)})
	case dialect.LostDisk:
		return l.Say("The list carries {disks} more than once, as if the moves of a larger disk were missing.",
			i18n.Values{"disks": puzzle.SayDisks(l, r.Disks)})
	case dialect.Overflowed:
		return describeOverflow(l, r.Line)
	case dialect.Crashed:
		return l.Say("The program failed: line {line} of the output is “{text}”.", i18n.Values{"line": strconv.Itoa(line), "text": text})
	case dialect.LongLine:
		return l.Say("The limit for a line is {limit} KB, and line {line} of the output is longer.",
			i18n.Values{"limit": strconv.Itoa(dialect.LongestLine >> 10), "line": strconv.Itoa(line)})
	case dialect.LongPreamble:
		return l.Say("The limit for text before the first move is {limit} KB, and no move begins within it.",
			i18n.Values{"limit": strconv.Itoa(dialect.LongestPreamble >> 10)})
	case dialect.LongSilence:
		return l.Say("The limit for text with no move in it is {limit} MB, and line {line} of the output passes it.",
			i18n.Values{"limit": strconv.Itoa(dialect.LongestSilence >> 20), "line": strconv.Itoa(line)})
	}
	if line == 0 {
		return l.Say("The output holds no moves.")
	}
	return l.Say("No moves were found in the output: line {line}, for one, is “{text}”.",
		i18n.Values{"line": strconv.Itoa(line), "text": text})
}

// generalAdvice is what can be done about a refusal anywhere.
func generalAdvice(l i18n.Language, r *dialect.Refusal) string {
	switch r.Cause {
	case dialect.Placeholder:
		if strings.HasPrefix(r.Name, "%") {
			return l.Say("Look at how that line is formatted: each % needs a value of the right type.")
		}
		return l.Say("Look at how that line is formatted: in Python its string needs an f in front, and in JavaScript backticks.")
	case dialect.Stranger:
		if len(r.Pegs) == 3 {
			return l.Say("This puzzle has three pegs.")
		}
	case dialect.Binary, dialect.NotUTF8:
		return l.Say("Save the list as UTF-8 text.")
	case dialect.OnlyTheEnd:
		return l.Say("Print each move, or check the program’s source file instead.")
	case dialect.OnlyBoards, dialect.BoardJumps, dialect.NoLastBoard:
		return l.Say("Print each move, or after each one all the pegs in the same order, such as “[3, 2] [] [1]”.")
	case dialect.UnclearRun:
		return l.Say("Print one run only.")
	case dialect.TooShort:
		return l.Say("Try it with 3 disks or more.")
	case dialect.Crowded, dialect.Empty, dialect.NoMoves, dialect.OnlyCalls, dialect.OnlyOnePeg, dialect.Ambiguous, dialect.OtherMoves,
		dialect.LongPreamble:
		return printOneMoveALine.In(l)
	}
	return ""
}

// flagAdvice is what else can be done about it on the command line.
func flagAdvice(l i18n.Language, r *dialect.Refusal) string {
	switch r.Cause {
	case dialect.Stranger:
		if len(r.Pegs) == 3 {
			return l.Say("For four pegs, give -pegs 4.")
		}
		fallthrough
	case dialect.WordedApart, dialect.Damaged, dialect.Fragment:
		return l.Say("If it is not a move, leave it out with -ignore and some of its words.")
	case dialect.TooShort, dialect.LostDisk:
		return l.Say("If no more were meant, give -disks {disks}.", i18n.Values{"disks": strconv.Itoa(r.Disks)})
	case dialect.NoMoves, dialect.OnlyCalls, dialect.Ambiguous, dialect.OtherMoves:
		if r.Line.Number > 0 {
			return l.Say("Or give the wording with -pattern.")
		}
	}
	return ""
}

func describeOverflow(l i18n.Language, line Line) string {
	return l.Say("The recursion never stopped: line {line} of the output is “{text}”. "+
		"Look at the base case: it must be reached, and it must return.",
		i18n.Values{"line": strconv.Itoa(line.Number), "text": line.Text})
}

func describeMisfit(l i18n.Language, e *MisfitError) string {
	switch pegs := strings.Join(e.Pegs, ", "); e.Misfit {
	case NoSuchPeg:
		return l.Say("The list has no peg “{peg}”: its pegs are {pegs}.", i18n.Values{"peg": e.Name, "pegs": pegs})
	case StartIsGoal:
		return l.Say("The start and the goal are both {name}; they must be different pegs.", i18n.Values{"name": e.Name})
	case StartElsewhere:
		return l.Say("The position is not a tower on the start peg, {peg}.", i18n.Values{"peg": e.Name})
	case PegsUnordered:
		return l.Say("This puzzle depends on the order of the pegs, and the names {pegs} do not tell it. Call them A, B and C.",
			i18n.Values{"pegs": pegs})
	case HeadingLeftOpen:
		return i18n.Joined(describeHeading(l, e.Stated), l.Say("Give both -position and -goal, or no flag about the puzzle."))
	case BadHeading:
		return l.Say("The goal in the first line does not go with its position and its rule.")
	case TooManyDisks:
		return l.Say("The limit for this rule is {disks}.", i18n.Values{"disks": puzzle.SayDisks(l, e.Limit)})
	case TooManyRuns:
		return i18n.Plural(l, e.Limit, "The limit is {n} run, and the output has more.", "The limit is {n} runs, and the output has more.")
	}
	return l.Say("The limit is {moves}, and the list has more.", i18n.Values{"moves": puzzle.SayMoves(l, e.Limit)})
}
