package class

import (
	"regexp"
	"slices"
	"strings"

	"hanoi/internal/i18n"
	"hanoi/internal/procedure/notation"
)

// generator marks our pages.
const generator = `<meta name="generator" content="hanoi-gui">`

var (
	verdictWord = `(optimal|solved|unrun|unsolved|illegal|endless|broken|unreadable)`
	// reportStart matches the first line of CSV, of JSON, and of one file's verdict.
	reportStart = regexp.MustCompile(`^(file[,\t]verdict[,\t]disks|\{"file":.*"verdict":|` + verdictWord + `: \S+ \S+ \S)`)
	columnGap   = regexp.MustCompile(`  +`)
)

// IsReport tells from a file's beginning whether check has written it.
func IsReport(head []byte) bool {
	const searched = 2048 // bytes
	lines := notation.Split(head[:min(len(head), searched)])
	text := strings.Join(lines, "\n")
	if strings.HasPrefix(text, "<!DOCTYPE html>") {
		const inOurStyleSheet = "td.optimal, td.solved" // for a page that has no generator
		return strings.Contains(text, generator) || strings.Contains(text, inOurStyleSheet)
	}
	columns := columnGap.Split(lines[0], -1)
	if len(columns) != len(sayClassColumns(i18n.Language{})) {
		return reportStart.MatchString(lines[0])
	}
	// It may be the heading of our table, in any language.
	return slices.ContainsFunc(i18n.Languages(), func(t i18n.Choice) bool { return slices.Equal(columns, sayClassColumns(i18n.Load(t.Tag))) })
}
