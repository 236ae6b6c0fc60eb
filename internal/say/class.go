package say

import (
	"strings"

	"hanoi/internal/judge"
	"hanoi/internal/movelist"
	"hanoi/internal/movelist/dialect"
)

// The fixed words of a class's report.
const (
	ClassTitle    Phrase = "Tower of Hanoi: the class’s verdicts"
	LineToChange  Phrase = "← the line to change"
	LineThatStops Phrase = "← it stops here"
	LineNotRead   Phrase = "← it can’t be read from here"
	FeedbackTitle Phrase = "Tower of Hanoi: your verdict"
)

// The headings for pupils who have something in common, other than a mistake in the function.
const (
	GroupUnsupported     Phrase = "A language or a kind of file that can’t be checked"
	GroupMissing         Phrase = "Nothing handed in"
	GroupNotRunHere      Phrase = "Can’t be run on this computer"
	GroupOtherPegs       Phrase = "The tower goes between other pegs"
	GroupOtherTower      Phrase = "It solves another tower"
	GroupOutsideFunction Phrase = "A mistake outside the function"
)

// Why a pupil's files are not judged.
const (
	NothingHandedIn     Phrase = "This folder holds no file to check."
	UnsupportedLanguage Phrase = "This language can be neither read nor run here. Run the program yourself, and check what it prints."
	CodeInDocument      Phrase = "This is a document or a web page with code in it. The program is needed as a file of its own."
	SeveralWorks        Phrase = "There are several files here, and their verdicts differ: {files}. Check the one that counts by its name."
	TooManyPrograms     Phrase = "There are more than {limit} programs here. Check the one that counts by its name."
	ZipTooLarge         Phrase = "The limit for a zip is {limit} MB when unpacked, and this one is larger."
)

// NothingToCheck is for a pupil who has handed in only other things.
func NothingToCheck(l Language, names []string) string {
	return l.say("There is no program and no list of moves here, only {files}.", dialect.Excerpt(strings.Join(names, ", ")))
}

// SourceTooLarge refuses a file.
func SourceTooLarge(l Language, limit int) string {
	return l.say("Can’t read the program: it is larger than {limit} KB.", limit)
}

// AsSentence makes a sentence of a heading, or returns "" for none.
func AsSentence(l Language, heading string) string {
	if heading == "" {
		return ""
	}
	return l.say("{heading}.", heading) // Ends a heading as a sentence.
}

// ClassColumns heads the table of a class.
func ClassColumns(l Language) []string {
	return []string{l.say("File"), l.say("Verdict"), l.say("Disks"), l.say("Line"), l.say("Outcome")}
}

// VerdictWord gives a verdict in a class's table. In English it is the word that programs read.
func VerdictWord(l Language, verdict string) string {
	return map[string]Phrase{
		"optimal": "optimal", "solved": "solved", "unsolved": "unsolved", "illegal": "illegal", "endless": "endless", "unreadable": "unreadable",
		"unrun": "unrun", "broken": "broken",
	}[verdict].In(l)
}

// Tally is how many files have a verdict.
type Tally struct {
	Verdict string
	Files   int
}

// ClassTotal counts a class's files by verdict.
func ClassTotal(l Language, files int, tallies []Tally) string {
	var counts []string
	for _, t := range tallies {
		counts = append(counts, l.say("{count} {verdict}", t.Files, VerdictWord(l, t.Verdict))) // One of a class’s totals, such as “3 optimal”.
	}
	return plural(l, files, "Total: {n} file: {counts}", "Total: {n} files: {counts}", strings.Join(counts, ", "))
}

// ClassProgress says how far a long check has come.
func ClassProgress(l Language, done, all int) string {
	return l.say("Checked {done} of {all} files…", Number(l, done), Number(l, all))
}

// TooManyFiles refuses a folder.
func TooManyFiles(l Language, folder string, most int) string {
	return l.say("{folder} holds more than {limit} files; name a folder inside it.", Printable(folder), Number(l, most))
}

// MistakeGroup heads the files that have one mistake.
func MistakeGroup(l Language, heading string, files int) string {
	return plural(l, files, "{heading} ({n} file)", "{heading} ({n} files)", heading)
}

// MistakeHeading names a program's mistake for a group, or returns "".
func MistakeHeading(l Language, m judge.Mistake) string {
	return map[judge.Mistake]Phrase{
		judge.PegOrder:      "A call has its pegs in the wrong order",
		judge.WrongPegs:     "A line uses a wrong peg",
		judge.NeverSmaller:  "A call never gets smaller",
		judge.OffByOne:      "Off by one",
		judge.WrongNumber:   "A wrong number",
		judge.WrongTest:     "A wrong test",
		judge.ExtraLine:     "A line that is not needed",
		judge.EarlyReturn:   "A return comes too soon",
		judge.NoBaseCase:    "No base case",
		judge.MissingReturn: "No return after the base case",
		judge.MissingCall:   "A call is missing",
		judge.MissingMove:   "A move is missing",
		judge.MoveTooEarly:  "The move comes too early",
		judge.MoveTooLate:   "The move comes too late",
		judge.CallOrder:     "The calls are in the wrong order",
		judge.WrongGoal:     "The tower ends on a spare peg",

		judge.StepsInCall:    "A call has n-- for n - 1",
		judge.NoCallSmaller:  "A call never gets smaller",
		judge.NoThirdPeg:     "No third peg",
		judge.Backwards:      "A move has its pegs reversed",
		judge.MovesAtZero:    "The base case moves a disk at 0",
		judge.BaseCaseAtTwo:  "The base case stands at 2",
		judge.BaseCaseMissed: "The base case is missed",
	}[m].In(l)
}

// ListMistakeHeading gives a list's mistake the heading that its source would have.
func ListMistakeHeading(l Language, m movelist.Mistake) string {
	return MistakeHeading(l, map[movelist.Mistake]judge.Mistake{
		movelist.FirstCallUnswapped: judge.PegOrder, movelist.SecondCallUnswapped: judge.PegOrder, movelist.NeitherCallSwapped: judge.PegOrder,
		movelist.FirstCallWrong: judge.PegOrder, movelist.SecondCallWrong: judge.PegOrder, movelist.CallsExchanged: judge.CallOrder,
		movelist.MoveBeforeCalls: judge.MoveTooEarly, movelist.MoveAfterCalls: judge.MoveTooLate,
		movelist.NoFirstCall: judge.MissingCall, movelist.NoSecondCall: judge.MissingCall,
		movelist.OnlyBaseCasePrints: judge.MissingMove, movelist.BaseCaseSilent: judge.OffByOne,
		movelist.BaseCaseToSpare: judge.WrongPegs, movelist.MoveToSpare: judge.WrongPegs, movelist.MovesBackwards: judge.Backwards,
	}[m])
}

// UnnamedMistake heads the files that have a verdict in common, and no known mistake.
func UnnamedMistake(l Language, verdict string) string {
	return map[string]Phrase{
		"solved":     "Solved, but not in the fewest moves known",
		"unsolved":   "Not solved, for another reason",
		"illegal":    "An illegal move, for another reason",
		"endless":    "Never ends, for another reason",
		"unrun":      "The function is right, and the program was not run",
		"broken":     "Does not compile, crashes or prints nothing",
		"unreadable": "Not judged",
	}[verdict].In(l)
}
