package check

import (
	"strconv"
	"strings"

	"hanoi/internal/check/judge"
	"hanoi/internal/check/movelist"
	"hanoi/internal/i18n"
)

// The headings for pupils who have something in common, other than a mistake in the function.
const (
	unsupportedHeading     i18n.Phrase = "A language or a kind of file that can’t be checked"
	nothingHandedInHeading i18n.Phrase = "Nothing handed in"
	notRunHereHeading      i18n.Phrase = "Can’t be run on this computer"
	otherPegsHeading       i18n.Phrase = "The tower goes between other pegs"
	otherTowerHeading      i18n.Phrase = "It solves another tower"
	outsideFunctionHeading i18n.Phrase = "A mistake outside the function"
)

// Why a pupil's files are not judged.
const (
	folderIsEmpty         i18n.Phrase = "This folder holds no file to check."
	languageIsUnsupported i18n.Phrase = "This language can be neither read nor run here. Run the program yourself, and check what it prints."
	documentHoldsNoWork   i18n.Phrase = "No program or list of moves can be read in this document or web page. " +
		"The program is needed as a file of its own."
	documentHoldsCode i18n.Phrase = "This is a document or a web page with code in it. The program is needed as a file of its own."
	verdictsDiffer    i18n.Phrase = "There are several files here, and their verdicts differ: {files}. " +
		"Check the one that counts by its name."
	tooManyPrograms i18n.Phrase = "There are more than {limit} programs here. Check the one that counts by its name."
	zipIsTooLarge   i18n.Phrase = "The limit for a zip is {limit} MB when unpacked, and this one is larger."
)

// nothingToCheck is for a pupil who has handed in only other things.
func nothingToCheck(l i18n.Language, names []string) string {
	return l.Say("There is no program and no list of moves here, only {files}.", i18n.Values{"files": i18n.Excerpt(strings.Join(names, ", "))})
}

// sourceIsTooLarge refuses a file.
func sourceIsTooLarge(l i18n.Language, limit int) string {
	return l.Say("Can’t read the program: it is larger than {limit} KB.", i18n.Values{"limit": strconv.Itoa(limit)})
}

// asSentence makes a sentence of a heading, or returns "" for none.
func asSentence(l i18n.Language, heading string) string {
	if heading == "" {
		return ""
	}
	return l.Say("{heading}.", i18n.Values{"heading": heading}) // Ends a heading as a sentence.
}

// tooManyFiles refuses a folder.
func tooManyFiles(l i18n.Language, folder string, most int) string {
	return l.Say("{folder} holds more than {limit} files; name a folder inside it.",
		i18n.Values{"folder": i18n.Printable(folder), "limit": i18n.Number(l, most)})
}

// mistakeHeading names a program's mistake for a group, or returns "".
func mistakeHeading(l i18n.Language, m judge.Mistake) string {
	return map[judge.Mistake]i18n.Phrase{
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

// listMistakeHeading gives a list's mistake the heading that its source would have.
func listMistakeHeading(l i18n.Language, m movelist.Mistake) string {
	return mistakeHeading(l, map[movelist.Mistake]judge.Mistake{
		movelist.FirstCallUnswapped: judge.PegOrder, movelist.SecondCallUnswapped: judge.PegOrder, movelist.NeitherCallSwapped: judge.PegOrder,
		movelist.FirstCallWrong: judge.PegOrder, movelist.SecondCallWrong: judge.PegOrder, movelist.CallsExchanged: judge.CallOrder,
		movelist.MoveBeforeCalls: judge.MoveTooEarly, movelist.MoveAfterCalls: judge.MoveTooLate,
		movelist.NoFirstCall: judge.MissingCall, movelist.NoSecondCall: judge.MissingCall,
		movelist.OnlyBaseCasePrints: judge.MissingMove, movelist.BaseCaseSilent: judge.OffByOne,
		movelist.BaseCaseToSpare: judge.WrongPegs, movelist.MoveToSpare: judge.WrongPegs, movelist.MovesBackwards: judge.Backwards,
	}[m])
}
