package say

import (
	"errors"

	"hanoi/internal/source"
)

// needsARun reports whether a source that is not read may be right all the same.
func needsARun(err error) bool {
	e, ok := errors.AsType[*source.Error](err)
	return ok && !e.Problem.IsFault() && e.Problem != source.BadNotebook
}

// RunAdvice says how the command line can judge a source that is not read, or returns "" if that must be mended first.
func RunAdvice(l Language, err error) string {
	e, _ := errors.AsType[*source.Error](err)
	switch {
	case !needsARun(err):
		return ""
	case e.Problem == source.OtherLanguage && e.Language == "":
		return l.say("Pipe its output into “hanoi-gui check” to judge its moves.")
	}
	return l.say("“hanoi-gui check -run” runs it, and judges what it prints.")
}

// FileRefused is ProgramRefusedDetails in the form from which an editor can jump to a source file's line.
func FileRefused(l Language, file string, err error) string {
	if e, ok := errors.AsType[*source.Error](err); ok && e.Line > 0 {
		heading := Joined(l.say("The program is not judged."), RunAdvice(l, e))
		return heading + "\n\n" + compilerMessage(l, file, e.Line, sourceProblem(l, e), e.Lines[e.Line-1])
	}
	return ProgramRefusedDetails(l, err)
}

func sourceRefused(l Language, e *source.Error) string {
	if e.Line == 0 {
		return sourceProblem(l, e)
	}
	return l.say("Line {line}: {problem}", e.Line, sourceProblem(l, e)) // The problem is one of the sentences that begin in lower case.
}

func sourceProblem(l Language, e *source.Error) string {
	name := Printable(e.Name)
	switch e.Problem {
	case source.FileTooLarge:
		return l.say("Can’t read the program: it is larger than {limit} KB.", source.MostBytes>>10)
	case source.BadNotebook:
		return l.say("This notebook is damaged, or larger than {limit} MB.", source.MostNotebookBytes>>20)
	case source.TooManyRecursive:
		return l.say("more than {limit} functions call themselves or each other.", source.MostRecursive)
	case source.Reserved:
		return l.say("{language} keeps the word “{name}” for itself, so it can’t be a name.", e.Language, name)
	case source.NotFollowed:
		return l.say("“{name}” is not among the words and signs of {language} that can be read here.", name, e.Language)
	case source.Unfilled:
		return l.say("“{name}” is printed as it stands. Python needs an f before the quote, and JavaScript needs backticks.", "{"+name+"}")
	}
	return map[source.Problem]Phrase{
		source.OtherLanguage: "Only Python, Java, C, C++, JavaScript and Go can be read.",
		source.NoRecursion:   "Can’t find a function that takes disks and pegs and calls itself.",
		source.NoMove:        "Can’t find the move: a line that prints or records two pegs, or pops one list onto another.",

		source.Unclosed:      "a bracket, a quote or a comment that opens here is never closed.",
		source.Unopened:      "this closes a bracket that was never opened.",
		source.BadIndent:     "the indentation here does not match the lines around it.",
		source.UnclearTabs:   "tabs and spaces are mixed so that the blocks are unclear.",
		source.Missing:       "“{name}” is missing here.",
		source.OddCharacter:  "the character {name} can’t stand in code. It may be unseen, and have come along with pasted text.",
		source.AssignsInTest: "“=” sets a value. To compare two, write “==”.",
		source.UnknownName:   "“{name}” has no value here.",
		source.NoSelf:        "a method needs “{name}”, which is missing here.",
		source.NotStatic:     "a static method can’t use “{name}”, which belongs to an object.",
		source.GivesNone:     "this uses what “{name}” returns, but that can be nothing.",
		source.AddsPegs:      "“+” does not join these values into a text: it adds them up, or fails.",
		source.BadFormat:     "the values do not fit the text that they are to be put in.",
		source.BadArguments:  "“{name}” is given other values than it takes.",
		source.BadReturn:     "what the function returns here does not fit its result’s type.",
		source.DeclaredTwice: "“{name}” already has a meaning, and can’t be given another here.",
		source.Unused:        "“{name}” is never used, which Go does not allow.",
		source.Unreachable:   "this line can never be reached, which Java does not allow.",

		source.Unexpected:     "“{name}” was not expected here.",
		source.NotImported:    "“{name}” needs an import or a declaration that was not found in the file.",
		source.TypesDiffer:    "“{name}” seems to have another type than the values that it is given.",
		source.TooComplex:     "the program is nested too deeply, or has too many parts, to be read.",
		source.Divides:        "this division rounds down or gives a fraction, which can’t be followed.",
		source.UnknownValue:   "the moves depend on “{name}”, whose value only a run can tell.",
		source.Changes:        "this changes “{name}” in a way that can’t be followed.",
		source.BadSpare:       "this sum gives the third peg only if the pegs’ numbers add up to it.",
		source.LosesMoves:     "can’t tell whether every move that is kept or returned here arrives, and in order.",
		source.HalfMove:       "can’t tell which pile a disk leaves here, and which it joins.",
		source.ShownOtherwise: "a peg or a disk is worked out here in a way that can’t be followed.",
		source.Unordered:      "the compiler may make these calls in either order.",
		source.TwoProcedures:  "“{name}” is a second function that could be the one to judge.",
		source.Parameters:     "can’t tell which of these parameters are the number of disks and the pegs.",
		source.UnknownWord:    "the word “{name}” is not known, and the verdict depends on which way it says that the disk goes.",
		source.UnknownOrder:   "the verdict depends on which of these two pegs is the source, and nothing says so.",
		source.DiskNumbers:    "every move has the right pegs, but the number shown here is not always that of the disk that moves.",
		source.Doubtful:       "the program seems to go wrong, but that depends on what this line does, which is not certain.",
	}[e.Problem].In(l, name)
}
