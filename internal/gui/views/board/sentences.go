package board

import (
	"fmt"
	"strconv"
	"strings"

	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// What only a screen reader says.
const (
	gripKeysAdvice i18n.Phrase = "Type a peg to lift its top disk. The down arrow takes hold of one disk more, and the up arrow of one fewer."
)

// describeFlag says where the flag is.
func describeFlag(l i18n.Language, goal puzzle.Peg) string {
	return l.Say("The flag is on peg {peg}.", i18n.Values{"peg": goal.String()})
}

// describePeg lists a peg's disks, from the top down.
func describePeg(l i18n.Language, p puzzle.Position, peg puzzle.Peg) string {
	var runs []string
	pile := puzzle.Pile(p, peg)
	for top := len(pile) - 1; top >= 0; top-- {
		last := top
		for last > 0 && pile[last-1] == pile[last]+1 {
			last--
		}
		if top-last < 2 {
			runs = append(runs, strconv.Itoa(pile[top]))
		} else {
			runs = append(runs, diskRange(l, pile[top], pile[last]))
			top = last
		}
	}
	switch len(pile) {
	case 0:
		return l.Say("Peg {peg} is empty.", i18n.Values{"peg": peg.String()})
	case 1:
		return l.Say("Peg {peg} has disk {disk}.", i18n.Values{"peg": peg.String(), "disk": strconv.Itoa(pile[0])})
	}
	return l.Say("Peg {peg} has disks {list}.", i18n.Values{"peg": peg.String(), "list": strings.Join(runs, ", ")}) // The list is like “1, 3 to 5”.
}

// diskName names a disk that is too thin to wear its number.
func diskName(l i18n.Language, n int) string {
	return l.Say("disk {disk}", i18n.Values{"disk": strconv.Itoa(n)})
}

// The names of things in the window.
const (
	boardLabel i18n.Phrase = "Board"
)

// pegLabel labels a peg that a list calls otherwise.
func pegLabel(peg puzzle.Peg, name string) string { return fmt.Sprintf("%v (%s)", peg, name) }

func diskRange(l i18n.Language, first, last int) string {
	return l.Say("{first} to {last}", i18n.Values{"first": strconv.Itoa(first), "last": strconv.Itoa(last)})
}
