package say

import (
	"errors"
	"fmt"
	"strings"

	"hanoi/internal/game"
	"hanoi/internal/store"
)

// StoreProblem says what went wrong with the saved files.
func StoreProblem(l Language, p store.Problem) string {
	switch p.Kind {
	case store.SetAside:
		return Joined(l.say("The saved {file} is damaged, and was set aside as {aside}.", p.File, p.Aside), fileDamage(l, p.Cause))
	case store.Stuck:
		return Joined(l.say("The saved {file} is damaged and can’t be set aside, so it is left alone and not saved to.", p.File), fileDamage(l, p.Cause))
	case store.Newer:
		return l.say("The saved {file} is from a newer version of this program, so it is left alone and not saved to.", p.File)
	case store.Unreadable:
		return l.say("Can’t read the saved {file}, so it is left alone and not saved to: {reason}.", p.File, systemReason(l, p.Cause))
	case store.NotPlain:
		return l.say("The saved {file} is not a plain file, so it is left alone and not saved to.", p.File)
	case store.Missing:
		return l.say("That game is no longer saved.")
	case store.WouldNotLoad:
		return Joined(l.say("Can’t save {file}, because it would not load again.", p.File), fileDamage(l, p.Cause))
	case store.NoStorage:
		return l.say("Can’t save: the browser’s storage is full or switched off.")
	case store.Undeletable:
		return l.say("Can’t delete the saved {file}: {reason}.", p.File, systemReason(l, p.Cause))
	case store.Locked:
		return l.say("Can’t save: another window of this program is busy with the saved files.")
	}
	return l.say("Can’t save: {reason}.", systemReason(l, p.Cause))
}

// systemReason is an error in the system's own words, unless they are ours. Windows ends them with a full stop.
func systemReason(l Language, err error) string {
	if ours, ok := errors.AsType[Phrase](err); ok {
		return ours.In(l)
	}
	return strings.TrimSuffix(fmt.Sprint(err), ".")
}

// fileDamage says what is wrong with a saved file.
func fileDamage(l Language, err error) string {
	if illegal, ok := errors.AsType[*game.IllegalMove](err); ok {
		return l.say("Its move {move} is illegal.", Number(l, illegal.Number))
	}
	d, ok := errors.AsType[*store.Damage](err)
	if !ok { // game.ErrOutsideHistory
		return l.say("Its current move is outside its history.")
	}
	switch d.Fault {
	case store.BadLine:
		return l.say("Its line {line} reads {text}.", d.Line, fmt.Sprintf("%+q", d.Text))
	case store.LackingLine:
		return l.say("It has no “{text}” line before its moves.", d.Text)
	case store.NoHeading:
		return l.say("It does not begin with a line like “{text}”.", d.Text)
	case store.NotThatPuzzle:
		return l.say("Its rules have no such start or goal.")
	case store.BadProcedure:
		return l.say("Its lines of code are not a procedure.")
	case store.NoEnd:
		return l.say("Its last line is not “end”.")
	}
	return l.say("It is larger than {limit} MiB.", store.MaxSize>>20)
}
