package say

import (
	"errors"
	"io/fs"
	"strings"

	"hanoi/internal/notation"
	"hanoi/internal/procedure"
	"hanoi/internal/source"
)

// ProgramRefused says in the window why a program can’t be read, and what to do. The error is source.Read's.
func ProgramRefused(l Language, err error) string {
	if needsARun(err) {
		return Joined(ProgramProblem(l, err), l.say("Run it yourself, and paste what it prints here."))
	}
	return ProgramProblem(l, err)
}

// ProgramProblem is ProgramRefused without the advice.
func ProgramProblem(l Language, err error) string {
	if e, ok := errors.AsType[*source.Error](err); ok {
		return sourceRefused(l, e)
	}
	e, ok := errors.AsType[*notation.Error](err)
	switch {
	case !ok:
		if named, ok := errors.AsType[*fs.PathError](err); ok {
			err = named.Err // without the file's name, which may not be safe to show
		}
		return l.say("Can’t read the program: {reason}.", systemReason(l, err))
	case e.Problem == notation.FileTooLarge:
		return l.say("Can’t read the program: it is larger than {limit} KB.", notation.MostBytes>>10)
	}
	return l.say("Line {line}, column {column}: {problem}", e.Line, e.Column, syntaxProblem(l, e))
}

// ProgramRefusedDetails adds the line in question, for a terminal.
func ProgramRefusedDetails(l Language, err error) string {
	refusal := Joined(ProgramProblem(l, err), RunAdvice(l, err))
	if line, text := RefusedLine(err); text != "" {
		return refusal + "\n" + sourceLine(l, line, text)
	}
	return refusal
}

// RefusedLine returns the number and the text of the line for which a program was refused, if there is one.
func RefusedLine(err error) (int, string) {
	if e, ok := errors.AsType[*notation.Error](err); ok {
		return e.Line, e.Source
	}
	if e, ok := errors.AsType[*source.Error](err); ok && e.Line > 0 {
		return e.Line, e.Lines[e.Line-1]
	}
	return 0, ""
}

func sourceLine(l Language, number int, text string) string {
	const widest = 120
	shown := []rune(strings.TrimSpace(text))
	if len(shown) > widest {
		shown = append(shown[:widest], '…')
	}
	return quotedLine(l, number, string(shown))
}

func quotedLine(l Language, number int, text string) string {
	return "  " + l.say("line {line}: {text}", number, text)
}

func syntaxProblem(l Language, e *notation.Error) string {
	switch e.Problem {
	case notation.WantBlock:
		return l.say("expected a statement after this colon, or on an indented line below it.")
	case notation.BadIndent:
		return l.say("expected this line to line up with the others of its block.")
	case notation.UnclearTabs:
		return l.say("tabs and spaces are mixed so that the blocks are unclear. Indent with just one of them.")
	case notation.UnknownName:
		return l.say("expected a parameter of this procedure or a peg’s capital letter, but “{found}” is neither.", e.Found)
	case notation.UnknownProcedure:
		return l.say("there is no procedure called “{found}”.", e.Found)
	case notation.WrongArguments:
		return plural(l, e.Count, "expected {n} value in the brackets after “{found}”.", "expected {n} values in the brackets after “{found}”.", e.Found)
	case notation.Duplicate:
		return l.say("the name “{found}” is already taken.", e.Found)
	case notation.NumberTooLarge:
		return l.say("a number can be at most {limit}.", Number(l, procedure.MostNumber))
	case notation.NameTooLong:
		return l.say("a name can have at most {limit} letters.", notation.MostNameLength)
	case notation.TooManyProcedures:
		return l.say("a program can have at most {limit} procedures.", notation.MostProcedures)
	case notation.TooManyParams:
		return l.say("a procedure can have at most {limit} parameters.", procedure.MostParams)
	case notation.TooManyVariables:
		return l.say("a procedure can have at most {limit} parameters and variables.", notation.MostVariables)
	case notation.NestedTooDeep:
		return l.say("blocks and brackets can be at most {limit} deep.", notation.MostNesting)
	}
	if e.Found == "" {
		return Joined(expectation(l, e), l.say("The line ends there."))
	}
	return Joined(expectation(l, e), l.say("Found “{found}”.", e.Found))
}

func expectation(l Language, e *notation.Error) string {
	switch e.Problem {
	case notation.WantHeader:
		return l.say("expected a procedure’s first line, such as “hanoi(n, from, to, via):”, with its other lines indented.")
	case notation.WantName:
		return l.say("expected a name.")
	case notation.WantSign:
		return l.say("expected “{sign}”.", e.Sign)
	case notation.WantCommaOrBracket:
		return l.say("expected “,” or “)”.")
	case notation.WantStatement:
		return l.say("expected a call, a move, “if” or “return”.")
	case notation.WantValue:
		return l.say("expected a number, a name or a peg.")
	case notation.WantComparison:
		return l.say("expected a comparison, such as “=” or “>”.")
	case notation.WantDiskOrColon:
		return l.say("expected “disk” or “:”, as in “move disk n: from → to”.")
	}
	return l.say("expected the end of the line.")
}
