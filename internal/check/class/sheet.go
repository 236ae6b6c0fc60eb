package class

import (
	"cmp"
	"encoding/csv"
	"io"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"hanoi/internal/check"
)

// WriteCSV writes the reports for a script.
func WriteCSV(w io.Writer, reports []check.Report) error {
	return csv.NewWriter(w).WriteAll(sheet(reports, (*big.Int).String))
}

// WriteExcel writes them in the one form that Excel opens alike in every country:
// UTF-16 with a byte order mark, and tabs between the cells.
func WriteExcel(w io.Writer, reports []check.Report) error {
	table := csv.NewWriter(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Writer(w))
	table.Comma = '\t'
	table.UseCRLF = true
	return table.WriteAll(sheet(reports, func(n *big.Int) string {
		const exactDigits = 15 // Excel rounds a longer number, unless it is text
		if len(n.String()) > exactDigits {
			return "'" + n.String()
		}
		return n.String()
	}))
}

// formula finds where a spreadsheet would begin to run a text: at its start, or
// after a semicolon where that is the separator.
var formula = regexp.MustCompile(`(^|;)([\s"]*[=+@-])`)

// withoutFormula puts an apostrophe before whatever a spreadsheet would run. A lone "-" is the name of standard input.
func withoutFormula(cell string) string {
	if cell == "-" {
		return cell
	}
	return formula.ReplaceAllString(strings.ToValidUTF8(cell, "\ufffd"), "$1'$2")
}

// sheet returns a heading and a row for each report, with the large numbers written by count.
// It has a last column only where there are programs, so a table of lists keeps its shape.
func sheet(reports []check.Report, count func(*big.Int) string) [][]string {
	rows := [][]string{strings.Fields("file verdict disks moves bad_move line outcome expected reading fault_line")}
	for _, r := range reports {
		badMove := ""
		if r.BadMove != nil {
			badMove = count(r.BadMove)
		}
		rows = append(rows, []string{
			r.File, string(r.Verdict), cmp.Or(number(r.Disks), "0"), count(cmp.Or(r.Moves, new(big.Int))), badMove, number(r.Line),
			r.Outcome, r.Expected, r.Reading, number(r.FaultLine),
		})
	}
	anyProgram := slices.ContainsFunc(reports, func(r check.Report) bool { return r.IsProgram })
	for i, row := range rows {
		for j, cell := range row {
			row[j] = withoutFormula(cell)
		}
		if !anyProgram {
			rows[i] = row[:len(row)-1]
		}
	}
	return rows
}
