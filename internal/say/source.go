package say

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/procedure"
)

func compilerMessage(l Language, file string, line int, message, text string) string {
	return fmt.Sprintf("%s:%d: %s\n%s", file, line, message, sourceLine(l, line, text))
}

// MessageAt gives a message in the form from which an editor can jump to a line of a listing. With no such line, it is the message alone.
func MessageAt(l Language, file string, line int, message string, listing []string) string {
	if line < 1 || line > len(listing) {
		return message
	}
	return compilerMessage(l, file, line, message, listing[line-1])
}

// sourceReading says what was taken for the disks, the pegs and the moves of a source file, or returns "".
func sourceReading(l Language, p *procedure.Program) string {
	if p.Source == nil {
		return ""
	}
	first, s := p.Procedures[0], p.Source
	name := func(role procedure.Role) string { return first.Params[slices.Index(s.Roles, role)] }
	var sentences []string
	switch len(s.Roles) {
	case 0, 1:
		sentences = append(sentences, l.say("Read as {language}: {function} takes no pegs.", s.Language, first.Name))
	case 2:
		sentences = append(sentences, l.say("Read as {language}: {function} takes the disks as “{count}” and the goal as “{goal}”.", s.Language, first.Name, name(procedure.Disks), name(procedure.Goal)))
	case 4:
		sentences = append(sentences, l.say("Read as {language}: {function} takes the disks as “{count}”, the start as “{start}”, the goal as “{goal}” and the spare as “{spare}”.", s.Language, first.Name, name(procedure.Disks), name(procedure.Start), name(procedure.Goal), name(procedure.Spare)))
	default:
		sentences = append(sentences, l.say("Read as {language}: {function} takes the disks as “{count}”, the start as “{start}” and the goal as “{goal}”.", s.Language, first.Name, name(procedure.Disks), name(procedure.Start), name(procedure.Goal)))
	}
	sentences = append(sentences, aboutLines(l, s.Moves, "Line {lines} makes the moves.", "Lines {lines} make the moves."))
	if len(s.SetAside) > 0 {
		sentences = append(sentences, aboutLines(l, s.SetAside, "Line {lines} is set aside as no move.", "Lines {lines} are set aside as no moves."))
	}
	return Joined(sentences...)
}

// NeverCalled is for a source file that has a function and no call of it.
func NeverCalled(l Language, function string) string {
	return l.say("Nothing in the file calls {function}.", function)
}

// OwnCallElsewhere is for a source file whose outer call is for other pegs than were asked for.
func OwnCallElsewhere(l Language, from, to string) string {
	return l.say("But the file’s own call goes from {from} to {to}.", Printable(from), Printable(to))
}

func aboutLines(l Language, lines []int, one, several Phrase) string {
	var numbers []string
	for _, line := range lines {
		numbers = append(numbers, strconv.Itoa(line))
	}
	if len(lines) == 1 {
		return one.In(l, numbers[0])
	}
	return several.In(l, strings.Join(numbers, ", "))
}
