package intake

import (
	"errors"
	"fmt"
	"strconv"

	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// Notices that need no more said.
const (
	nothingToPaste i18n.Phrase = "There is no text to paste."
	ErrNotOneFile  i18n.Phrase = "Drop one file at a time, not several or a folder."
	BrokenLink     i18n.Phrase = "This link is broken or cut short. Ask for it again, and copy all of it."
)

// UnknownParametersWarning says that part of a link was ignored, or nothing if none was.
func UnknownParametersWarning(l i18n.Language, names []string) string {
	switch len(names) {
	case 0:
		return ""
	case 1:
		return l.Say("The link’s {name} means nothing here, so it was left out.", i18n.Values{"name": fmt.Sprintf("%+.30q", names[0])})
	}
	return l.Say("The link’s {name} and {count} more mean nothing here, so they were left out.",
		i18n.Values{"name": fmt.Sprintf("%+.30q", names[0]), "count": strconv.Itoa(len(names) - 1)})
}

// BadParameter is the error of a link with a name=value that its flag refuses.
type BadParameter string

func (p BadParameter) Error() string { return "bad parameter " + string(p) }

// explainBadLink says that a pasted link cannot be opened, and which part of it is wrong.
func explainBadLink(l i18n.Language, cause error) string {
	if part, ok := errors.AsType[BadParameter](cause); ok {
		return i18n.Joined(BrokenLink.In(l),
			l.Say("The trouble is with “{part}”.", i18n.Values{"part": fmt.Sprintf("%.30s", i18n.Printable(string(part)))}))
	}
	return i18n.Joined(BrokenLink.In(l), l.Say("Its parts do not fit together."))
}

// explainBadPosition refuses pasted letters.
func explainBadPosition(l i18n.Language, rules puzzle.Rules) string {
	pegs := rules.Pegs()
	return l.Say("A position here has 1 to {limit} letters from A to {last}, for the largest disk first.",
		i18n.Values{"limit": strconv.Itoa(rules.MostDisks()), "last": pegs[len(pegs)-1].String()})
}

// explainOpenError says why a dropped file cannot be read.
func explainOpenError(l i18n.Language, cause error) string {
	if errors.Is(cause, ErrNotOneFile) {
		return ErrNotOneFile.In(l)
	}
	return l.Say("Can’t open that file: {reason}.", i18n.Values{"reason": i18n.SystemReason(l, cause)})
}

// reloadNotice says that a procedure's file has changed.
func reloadNotice(l i18n.Language, name string) string {
	return l.Say("{name} has changed, so it starts again.", i18n.Values{"name": name})
}
