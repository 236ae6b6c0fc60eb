package class

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"hanoi/internal/check"
	"hanoi/internal/i18n"
)

// Text returns a table of the reports, then the files grouped by mistake, and a total.
func Text(language i18n.Language, reports []check.Report) string {
	rows := [][]string{sayClassColumns(language)}
	for _, r := range reports {
		rows = append(rows, row(language, r))
	}
	const gap = 2
	widths := make([]int, len(rows[0])-1) // the last column is not padded
	for _, row := range rows {
		for i := range widths {
			widths[i] = max(widths[i], columns(row[i]))
		}
	}
	var text strings.Builder
	for _, row := range rows {
		for i, wanted := range widths {
			text.WriteString(row[i] + strings.Repeat(" ", wanted-columns(row[i])+gap))
		}
		fmt.Fprintln(&text, row[len(widths)])
	}
	for _, g := range byMistake(language, reports) {
		fmt.Fprintf(&text, "\n%s\n", sayMistakeGroup(language, g.heading, len(g.members)))
		for _, i := range g.members {
			fmt.Fprintf(&text, "  %s\n", located(reports[i]))
		}
	}
	fmt.Fprintf(&text, "\n%s\n", total(language, reports))
	return text.String()
}

// located returns a file's name in the form from which an editor jumps to a line.
func located(r check.Report) string {
	if r.Place() == 0 {
		return r.File
	}
	return fmt.Sprintf("%s:%d", r.File, r.Place())
}

// columns returns how wide a terminal draws a text. Package tabwriter takes every character for one.
func columns(text string) (n int) {
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Me): // an accent takes no room of its own
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			n += 2
		default:
			n++
		}
	}
	return n
}
