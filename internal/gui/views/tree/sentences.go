package tree

import (
	"strconv"

	"hanoi/internal/i18n"
)

// sayLevels says which of a call tree's levels are in view.
func sayLevels(l i18n.Language, first, last int) string {
	return l.Say("Levels {first}–{last}", i18n.Values{"first": strconv.Itoa(first), "last": strconv.Itoa(last)})
}

// sayEmptyTree stands in for the call tree of a run that moves nothing.
func sayEmptyTree(l i18n.Language, solved bool) string {
	if solved {
		return l.Say("No call is needed from here.")
	}
	return l.Say("No call moves a disk.")
}
