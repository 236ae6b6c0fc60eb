// Package class lays out the reports of a class. It judges nothing.
//
// The rows, and the groups of pupils with one mistake (table.go), become a table for a terminal (text.go), a web page (page.go)
// or a page for each pupil (feedback.go). Scripts get a sheet (sheet.go) or JSON. IsReport knows all of these again, so that
// an earlier report is not marked as a pupil's work.
package class

import (
	"cmp"
	"slices"
	"strconv"

	"hanoi/internal/check"
	"hanoi/internal/check/judge"
	"hanoi/internal/i18n"
)

func row(language i18n.Language, r check.Report) []string {
	return append([]string{r.File, r.Verdict.In(language)}, cellsAfterVerdict(r)...)
}

func cellsAfterVerdict(r check.Report) []string {
	return []string{number(r.Disks), number(r.Place()), r.Summary}
}

// number is empty for a number that is not given.
func number(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// group is the reports that have the same mistake, as indexes.
type group struct {
	heading string
	members []int
}

// byMistake groups all that is not optimal, with the commonest mistake first.
func byMistake(language i18n.Language, reports []check.Report) (groups []group) {
	for i, r := range reports {
		if r.Verdict == judge.Optimal {
			continue
		}
		heading := cmp.Or(r.Group, sayUnnamedMistake(language, r.Verdict))
		at := slices.IndexFunc(groups, func(g group) bool { return g.heading == heading })
		if at < 0 {
			at = len(groups)
			groups = append(groups, group{heading: heading})
		}
		groups[at].members = append(groups[at].members, i)
	}
	slices.SortStableFunc(groups, func(a, b group) int { return len(b.members) - len(a.members) })
	return groups
}

func total(language i18n.Language, reports []check.Report) string {
	var counts []tally
	for _, verdict := range judge.Verdicts() {
		count := tally{Verdict: verdict}
		for _, r := range reports {
			if r.Verdict == verdict {
				count.Files++
			}
		}
		if count.Files > 0 {
			counts = append(counts, count)
		}
	}
	return sayClassTotal(language, len(reports), counts)
}
