package story

import (
	"errors"

	"hanoi/internal/check/judge"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure/listing"
)

// WhyNoWholeProgram says why listing.Whole has written nothing.
func WhyNoWholeProgram(l i18n.Language, err error) string {
	if unfaithful, ok := errors.AsType[*listing.Unfaithful](err); ok {
		return i18n.Joined(l.Say("No program in that language would do just what this procedure does."), judge.SayFault(l, unfaithful.Fault))
	}
	return l.Say("This procedure can’t be written as a program, since it uses a name that stands for nothing, or is too large.")
}
