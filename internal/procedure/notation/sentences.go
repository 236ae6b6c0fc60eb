package notation

import (
	"strconv"

	"hanoi/internal/i18n"
	"hanoi/internal/procedure"
)

func SayProblem(l i18n.Language, e *Error) string {
	switch e.Problem {
	case WantBlock:
		return l.Say("expected a statement after this colon, or on an indented line below it.")
	case BadIndent:
		return l.Say("expected this line to line up with the others of its block.")
	case UnclearTabs:
		return l.Say("tabs and spaces are mixed so that the blocks are unclear. Indent with just one of them.")
	case UnknownName:
		return l.Say("expected a parameter of this procedure or a peg’s capital letter, but “{found}” is neither.", i18n.Values{"found": e.Found})
	case UnknownProcedure:
		return l.Say("there is no procedure called “{found}”.", i18n.Values{"found": e.Found})
	case WrongArguments:
		return i18n.Plural(l, e.Count,
			"expected {n} value in the brackets after “{found}”.",
			"expected {n} values in the brackets after “{found}”.",
			i18n.Values{"found": e.Found})
	case Duplicate:
		return l.Say("the name “{found}” is already taken.", i18n.Values{"found": e.Found})
	case NumberTooLarge:
		return l.Say("a number can be at most {limit}.", i18n.Values{"limit": i18n.Number(l, procedure.MostNumber)})
	case NameTooLong:
		return l.Say("a name can have at most {limit} letters.", i18n.Values{"limit": strconv.Itoa(MostNameLength)})
	case TooManyProcedures:
		return l.Say("a program can have at most {limit} procedures.", i18n.Values{"limit": strconv.Itoa(MostProcedures)})
	case TooManyParams:
		return l.Say("a procedure can have at most {limit} parameters.", i18n.Values{"limit": strconv.Itoa(procedure.MostParams)})
	case TooManyVariables:
		return l.Say("a procedure can have at most {limit} parameters and variables.", i18n.Values{"limit": strconv.Itoa(MostVariables)})
	case NestedTooDeep:
		return l.Say("blocks and brackets can be at most {limit} deep.", i18n.Values{"limit": strconv.Itoa(MostNesting)})
	}
	if e.Found == "" {
		return i18n.Joined(sayExpectation(l, e), l.Say("The line ends there."))
	}
	return i18n.Joined(sayExpectation(l, e), l.Say("Found “{found}”.", i18n.Values{"found": e.Found}))
}

func sayExpectation(l i18n.Language, e *Error) string {
	switch e.Problem {
	case WantHeader:
		return l.Say("expected a procedure’s first line, such as “hanoi(n, from, to, via):”, with its other lines indented.")
	case WantName:
		return l.Say("expected a name.")
	case WantSign:
		return l.Say("expected “{sign}”.", i18n.Values{"sign": e.Sign})
	case WantCommaOrBracket:
		return l.Say("expected “,” or “)”.")
	case WantStatement:
		return l.Say("expected a call, a move, “if” or “return”.")
	case WantValue:
		return l.Say("expected a number, a name or a peg.")
	case WantComparison:
		return l.Say("expected a comparison, such as “=” or “>”.")
	case WantDiskOrColon:
		return l.Say("expected “disk” or “:”, as in “move disk n: from → to”.")
	}
	return l.Say("expected the end of the line.")
}
