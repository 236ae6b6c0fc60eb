package store

import (
	"errors"
	"fmt"
	"strconv"

	"hanoi/internal/game"
	"hanoi/internal/i18n"
)

// Explain says what went wrong with the saved files.
func Explain(l i18n.Language, p Problem) string {
	switch p.Kind {
	case SetAside:
		return i18n.Joined(l.Say("The saved {file} is damaged, and was set aside as {aside}.", i18n.Values{"file": p.File, "aside": p.Aside}),
			describeDamage(l, p.Cause))
	case Stuck:
		return i18n.Joined(l.Say("The saved {file} is damaged and can’t be set aside, so it is left alone and not saved to.",
			i18n.Values{"file": p.File}),
			describeDamage(l, p.Cause))
	case Newer:
		return l.Say("The saved {file} is from a newer version of this program, so it is left alone and not saved to.",
			i18n.Values{"file": p.File})
	case Unreadable:
		return l.Say("Can’t read the saved {file}, so it is left alone and not saved to: {reason}.",
			i18n.Values{"file": p.File, "reason": i18n.SystemReason(l, p.Cause)})
	case NotPlain:
		return l.Say("The saved {file} is not a plain file, so it is left alone and not saved to.", i18n.Values{"file": p.File})
	case Missing:
		return l.Say("That game is no longer saved.")
	case WouldNotLoad:
		return i18n.Joined(l.Say("Can’t save {file}, because it would not load again.", i18n.Values{"file": p.File}), describeDamage(l, p.Cause))
	case NoStorage:
		return l.Say("Can’t save: the browser’s storage is full or switched off.")
	case Undeletable:
		return l.Say("Can’t delete the saved {file}: {reason}.", i18n.Values{"file": p.File, "reason": i18n.SystemReason(l, p.Cause)})
	case Locked:
		return l.Say("Can’t save: another window of this program is busy with the saved files.")
	}
	return l.Say("Can’t save: {reason}.", i18n.Values{"reason": i18n.SystemReason(l, p.Cause)})
}

// describeDamage says what is wrong with a saved file.
func describeDamage(l i18n.Language, err error) string {
	if illegal, ok := errors.AsType[*game.IllegalMove](err); ok {
		return l.Say("Its move {move} is illegal.", i18n.Values{"move": i18n.Number(l, illegal.Number)})
	}
	d, ok := errors.AsType[*Damage](err)
	if !ok { // game.ErrOutsideHistory
		return l.Say("Its current move is outside its history.")
	}
	switch d.Fault {
	case BadLine:
		return l.Say("Its line {line} reads {text}.", i18n.Values{"line": strconv.Itoa(d.Line), "text": fmt.Sprintf("%+q", d.Text)})
	case LackingLine:
		return l.Say("It has no “{text}” line before its moves.", i18n.Values{"text": d.Text})
	case NoHeading:
		return l.Say("It does not begin with a line like “{text}”.", i18n.Values{"text": d.Text})
	case NotThatPuzzle:
		return l.Say("Its rules have no such start or goal.")
	case BadProcedure:
		return l.Say("Its lines of code are not a procedure.")
	case NoEnd:
		return l.Say("Its last line is not “end”.")
	}
	return l.Say("It is larger than {limit} MiB.", i18n.Values{"limit": strconv.Itoa(maxSize >> 20)})
}
