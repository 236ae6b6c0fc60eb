package puzzle

import (
	"fmt"
	"strconv"
	"strings"
)

// Drawing draws a position as text, with a peg for each name, from the left. A tower
// too wide to draw is given as a list of each peg's disks.
func Drawing(p Position, names []string) string {
	const widestDrawn = 10
	var board strings.Builder
	if p.Disks() > widestDrawn {
		for peg := range Peg(len(names)) {
			fmt.Fprintf(&board, "%s: %s\n", names[peg], strings.Trim(fmt.Sprint(Pile(p, peg)), "[]"))
		}
		return strings.ReplaceAll(board.String(), ": \n", ": empty\n")
	}
	width := 2*p.Disks() + 3
	for _, name := range names {
		width = max(width, len([]rune(name))+2)
	}
	row := func(cell func(Peg) string) {
		line := ""
		for peg := range Peg(len(names)) {
			text := cell(peg)
			spare := width - len([]rune(text))
			line += strings.Repeat(" ", spare/2) + text + strings.Repeat(" ", spare-spare/2)
		}
		board.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	for level := p.Disks() - 1; level >= 0; level-- {
		row(func(peg Peg) string {
			pile := Pile(p, peg)
			if level >= len(pile) {
				return "|"
			}
			half := strings.Repeat("=", pile[level])
			return half + strconv.Itoa(pile[level]) + half
		})
	}
	row(func(Peg) string { return strings.Repeat("-", width) })
	row(func(peg Peg) string { return names[peg] })
	return board.String()
}
