package intake

import (
	"slices"
	"strings"

	"hanoi/internal/game/play"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure/notation"
)

// Refusal is the error of a file or a text that cannot go on the board. It holds enough of it to show, and all is safe to show.
type Refusal struct {
	Name   string   // empty for pasted text
	Reason string   // in whole sentences
	Lines  []string // line 1 is element 0; those far from Line are left blank
	Line   int      // that the reason is about, or 0

	// A right list of one or two disks is refused, since a program that crashes prints the same.
	// Short is such a list, to be read Again if it really is meant for so many Disks.
	Short *play.List
	Disks int
}

func (r *Refusal) Error() string { return r.Reason }

// How much of a refused text is shown.
const (
	linesAround = 200
	longestLine = 200
	tabWidth    = 4
)

// refuse takes the first lines of a file. Of one that is no text it keeps none.
func refuse(name string, lines []string, line int, reason string) *Refusal {
	r := &Refusal{Name: i18n.Printable(name), Reason: reason}
	if slices.ContainsFunc(lines, func(text string) bool { return strings.ContainsRune(text, 0) }) {
		return r
	}
	if line <= len(lines) {
		r.Line = line
	}
	r.Lines = make([]string, min(len(lines), r.Line+linesAround))
	for i := max(r.Line-linesAround, 0); i < len(r.Lines); i++ {
		letters := []rune(notation.Listed(lines[i], tabWidth))
		r.Lines[i] = string(letters[:min(len(letters), longestLine)])
	}
	return r
}
