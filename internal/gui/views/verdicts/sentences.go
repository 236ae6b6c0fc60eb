package verdicts

import (
	"strconv"

	"hanoi/internal/check/judge"
	"hanoi/internal/i18n"
)

// What is said of a pupil's source file, of which only one function is read and run.
const (
	RestNotRun       i18n.Phrase = "The rest of the file was not run."
	DoesFunctionWork i18n.Phrase = "Does this function work?"
)

// The words of the blocks and of their editor.
const (
	DoesItWork i18n.Phrase = "Does it work?"
)

// sayTowerName names the cell of one tower or of several.
func sayTowerName(l i18n.Language, disks string) string {
	return l.Say("Tower {number}", i18n.Values{"number": disks})
}

// sayTowersSolved counts them.
func sayTowersSolved(l i18n.Language, towers []judge.Result) string {
	solved := 0
	for _, t := range towers {
		if t.Verdict == judge.Optimal || t.Verdict == judge.Solved {
			solved++
		}
	}
	return l.Say("{solved} of {all} towers", i18n.Values{"solved": strconv.Itoa(solved), "all": strconv.Itoa(len(towers))})
}
