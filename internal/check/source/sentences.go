package source

import (
	"errors"
	"io/fs"
	"strconv"

	"hanoi/internal/check/judge"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure/notation"
)

// SayRefused says in the window why a program can’t be read, and what to do. The error is Read's.
func SayRefused(l i18n.Language, err error) string {
	if needsARun(err) {
		return i18n.Joined(SayProblem(l, err), l.Say("Run it yourself, and paste what it prints here."))
	}
	return SayProblem(l, err)
}

// SayProblem is SayRefused without the advice.
func SayProblem(l i18n.Language, err error) string {
	if e, ok := errors.AsType[*Error](err); ok {
		return saySourceRefused(l, e)
	}
	e, ok := errors.AsType[*notation.Error](err)
	switch {
	case !ok:
		if named, ok := errors.AsType[*fs.PathError](err); ok {
			err = named.Err // without the file's name, which may not be safe to show
		}
		return l.Say("Can’t read the program: {reason}.", i18n.Values{"reason": i18n.SystemReason(l, err)})
	case e.Problem == notation.FileTooLarge:
		return l.Say("Can’t read the program: it is larger than {limit} KB.", i18n.Values{"limit": strconv.Itoa(notation.MostBytes >> 10)})
	}
	return l.Say("Line {line}, column {column}: {problem}",
		i18n.Values{"line": strconv.Itoa(e.Line), "column": strconv.Itoa(e.Column), "problem": notation.SayProblem(l, e)})
}

// SayRefusedDetails adds the line in question, for a terminal.
func SayRefusedDetails(l i18n.Language, err error) string {
	refusal := i18n.Joined(SayProblem(l, err), SayRunAdvice(l, err))
	if line, text := RefusedLine(err); text != "" {
		return refusal + "\n" + i18n.CodeLine(l, line, text)
	}
	return refusal
}

// RefusedLine returns the number and the text of the line for which a program was refused, if there is one.
func RefusedLine(err error) (int, string) {
	if e, ok := errors.AsType[*notation.Error](err); ok {
		return e.Line, e.Source
	}
	if e, ok := errors.AsType[*Error](err); ok && e.Line > 0 {
		return e.Line, e.Lines[e.Line-1]
	}
	return 0, ""
}

// needsARun reports whether a source that is not read may be right all the same.
func needsARun(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && !e.Problem.IsFault() && e.Problem != BadNotebook
}

// SayRunAdvice says how the command line can judge a source that is not read, or returns "" if that must be mended first.
func SayRunAdvice(l i18n.Language, err error) string {
	e, _ := errors.AsType[*Error](err)
	switch {
	case !needsARun(err):
		return ""
	case e.Problem == OtherLanguage && e.Language == "":
		return l.Say("Pipe its output into “hanoi-gui check” to judge its moves.")
	}
	return l.Say("“hanoi-gui check -run” runs it, and judges what it prints.")
}

// SayFileRefused is SayRefusedDetails in the form from which an editor can jump to a source file's line.
func SayFileRefused(l i18n.Language, file string, err error) string {
	if e, ok := errors.AsType[*Error](err); ok && e.Line > 0 {
		heading := i18n.Joined(l.Say("The program is not judged."), SayRunAdvice(l, e))
		return heading + "\n\n" + judge.SayCompilerMessage(l, file, e.Line, saySourceProblem(l, e), e.Lines[e.Line-1])
	}
	return SayRefusedDetails(l, err)
}

func saySourceRefused(l i18n.Language, e *Error) string {
	if e.Line == 0 {
		return saySourceProblem(l, e)
	}
	// To translators: The problem is one of the sentences that begin in lower case.
	return l.Say("Line {line}: {problem}", i18n.Values{"line": strconv.Itoa(e.Line), "problem": saySourceProblem(l, e)})
}

func saySourceProblem(l i18n.Language, e *Error) string {
	name := i18n.Printable(e.Name)
	switch e.Problem {
	case FileTooLarge:
		return l.Say("Can’t read the program: it is larger than {limit} KB.", i18n.Values{"limit": strconv.Itoa(MostBytes >> 10)})
	case BadNotebook:
		return l.Say("This notebook is damaged, or larger than {limit} MB.", i18n.Values{"limit": strconv.Itoa(MostNotebookBytes >> 20)})
	case TooManyRecursive:
		return l.Say("more than {limit} functions call themselves or each other.", i18n.Values{"limit": strconv.Itoa(MostRecursive)})
	case Reserved:
		return l.Say("{language} keeps the word “{name}” for itself, so it can’t be a name.", i18n.Values{"language": e.Language, "name": name})
	case NotFollowed:
		return l.Say("“{name}” is not among the words and signs of {language} that can be read here.",
			i18n.Values{"name": name, "language": e.Language})
	case Unfilled:
		return l.Say("“{name}” is printed as it stands. Python needs an f before the quote, and JavaScript needs backticks.",
			i18n.Values{"name": "{" + name + "}"})
	}
	return phraseFor(e.Problem).In(l, i18n.Values{"name": name})
}

// phraseFor words the problems that need no other value than the name.
func phraseFor(problem Problem) i18n.Phrase {
	return map[Problem]i18n.Phrase{
		OtherLanguage: "Only Python, Java, C, C++, JavaScript and Go can be read.",
		NoRecursion:   "Can’t find a function that takes disks and pegs and calls itself.",
		NoMove:        "Can’t find the move: a line that prints or records two pegs, or pops one list onto another.",

		Unclosed:      "a bracket, a quote or a comment that opens here is never closed.",
		Unopened:      "this closes a bracket that was never opened.",
		BadIndent:     "the indentation here does not match the lines around it.",
		UnclearTabs:   "tabs and spaces are mixed so that the blocks are unclear.",
		Missing:       "“{name}” is missing here.",
		OddCharacter:  "the character {name} can’t stand in code. It may be unseen, and have come along with pasted text.",
		AssignsInTest: "“=” sets a value. To compare two, write “==”.",
		UnknownName:   "“{name}” has no value here.",
		NoSelf:        "a method needs “{name}”, which is missing here.",
		NotStatic:     "a static method can’t use “{name}”, which belongs to an object.",
		GivesNone:     "this uses what “{name}” returns, but that can be nothing.",
		AddsPegs:      "“+” does not join these values into a text: it adds them up, or fails.",
		BadFormat:     "the values do not fit the text that they are to be put in.",
		BadArguments:  "“{name}” is given other values than it takes.",
		BadReturn:     "what the function returns here does not fit its result’s type.",
		DeclaredTwice: "“{name}” already has a meaning, and can’t be given another here.",
		Unused:        "“{name}” is never used, which Go does not allow.",
		Unreachable:   "this line can never be reached, which Java does not allow.",

		Unexpected:     "“{name}” was not expected here.",
		NotImported:    "“{name}” needs an import or a declaration that was not found in the file.",
		TypesDiffer:    "“{name}” seems to have another type than the values that it is given.",
		TooComplex:     "the program is nested too deeply, or has too many parts, to be read.",
		Divides:        "this division rounds down or gives a fraction, which can’t be followed.",
		UnknownValue:   "the moves depend on “{name}”, whose value only a run can tell.",
		Changes:        "this changes “{name}” in a way that can’t be followed.",
		BadSpare:       "this sum gives the third peg only if the pegs’ numbers add up to it.",
		LosesMoves:     "can’t tell whether every move that is kept or returned here arrives, and in order.",
		HalfMove:       "can’t tell which pile a disk leaves here, and which it joins.",
		ShownOtherwise: "a peg or a disk is worked out here in a way that can’t be followed.",
		Unordered:      "the compiler may make these calls in either order.",
		TwoProcedures:  "“{name}” is a second function that could be the one to judge.",
		Parameters:     "can’t tell which of these parameters are the number of disks and the pegs.",
		UnknownWord:    "the word “{name}” is not known, and the verdict depends on which way it says that the disk goes.",
		UnknownOrder:   "the verdict depends on which of these two pegs is the source, and nothing says so.",
		DiskNumbers:    "every move has the right pegs, but the number shown here is not always that of the disk that moves.",
		Doubtful:       "the program seems to go wrong, but that depends on what this line does, which is not certain.",
	}[problem]
}
