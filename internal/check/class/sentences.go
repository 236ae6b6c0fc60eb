package class

import (
	"strconv"
	"strings"

	"hanoi/internal/check/judge"
	"hanoi/internal/i18n"
)

// The fixed words of a class's report.
const (
	classTitleText    i18n.Phrase = "Tower of Hanoi: the class’s verdicts"
	lineToChangeText  i18n.Phrase = "← the line to change"
	lineThatStopsText i18n.Phrase = "← it stops here"
	lineNotReadText   i18n.Phrase = "← it can’t be read from here"
	feedbackTitleText i18n.Phrase = "Tower of Hanoi: your verdict"
)

// sayClassColumns heads the table of a class.
func sayClassColumns(l i18n.Language) []string {
	return []string{l.Say("File"), l.Say("Verdict"), l.Say("Disks"), l.Say("Line"), l.Say("Outcome")}
}

// tally is how many files have a verdict.
type tally struct {
	Verdict judge.Verdict
	Files   int
}

// sayClassTotal counts a class's files by verdict.
func sayClassTotal(l i18n.Language, files int, tallies []tally) string {
	var counts []string
	for _, t := range tallies {
		// To translators: One of a class’s totals, such as “3 optimal”.
		count := l.Say("{count} {verdict}", i18n.Values{"count": strconv.Itoa(t.Files), "verdict": t.Verdict.In(l)})
		counts = append(counts, count)
	}
	return i18n.Plural(l, files, "Total: {n} file: {counts}", "Total: {n} files: {counts}", i18n.Values{"counts": strings.Join(counts, ", ")})
}

// sayMistakeGroup heads the files that have one mistake.
func sayMistakeGroup(l i18n.Language, heading string, files int) string {
	return i18n.Plural(l, files, "{heading} ({n} file)", "{heading} ({n} files)", i18n.Values{"heading": heading})
}

// sayUnnamedMistake heads the files that have a verdict in common, and no known mistake.
func sayUnnamedMistake(l i18n.Language, verdict judge.Verdict) string {
	return map[judge.Verdict]i18n.Phrase{
		judge.Solved:     "Solved, but not in the fewest moves known",
		judge.Unsolved:   "Not solved, for another reason",
		judge.Illegal:    "An illegal move, for another reason",
		judge.Endless:    "Never ends, for another reason",
		judge.Unrun:      "The function is right, and the program was not run",
		judge.Broken:     "Does not compile, crashes or prints nothing",
		judge.Unreadable: "Not judged",
	}[verdict].In(l)
}
