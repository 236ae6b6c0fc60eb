package judge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/i18n"
	"hanoi/internal/procedure"
)

// SayCompilerMessage gives a message as a compiler would, above the line that it is about.
func SayCompilerMessage(l i18n.Language, file string, line int, message, text string) string {
	return fmt.Sprintf("%s:%d: %s\n%s", file, line, message, i18n.CodeLine(l, line, text))
}

// SayMessageAt gives a message in the form from which an editor can jump to a line of a listing.
// With no such line, it is the message alone.
func SayMessageAt(l i18n.Language, file string, line int, message string, listing []string) string {
	if line < 1 || line > len(listing) {
		return message
	}
	return SayCompilerMessage(l, file, line, message, listing[line-1])
}

// saySourceReading says what was taken for the disks, the pegs and the moves of a source file, or returns "".
func saySourceReading(l i18n.Language, p *procedure.Program) string {
	if p.Source == nil {
		return ""
	}
	moves := sayAboutLines(l, p.Source.Moves, "Line {lines} makes the moves.", "Lines {lines} make the moves.")
	var setAside string
	if len(p.Source.SetAside) > 0 {
		setAside = sayAboutLines(l, p.Source.SetAside, "Line {lines} is set aside as no move.", "Lines {lines} are set aside as no moves.")
	}
	return i18n.Joined(sayRoles(l, p.Procedures[0], p.Source), moves, setAside)
}

// sayRoles says which of a function's parameters is taken for the disks, and which for each peg.
func sayRoles(l i18n.Language, function *procedure.Procedure, s *procedure.Source) string {
	name := func(role procedure.Role) string { return function.Params[slices.Index(s.Roles, role)] }
	switch len(s.Roles) {
	case 0, 1:
		return l.Say("Read as {language}: {function} takes no pegs.", i18n.Values{"language": s.Language, "function": function.Name})
	case 2:
		return l.Say("Read as {language}: {function} takes the disks as “{count}” and the goal as “{goal}”.",
			i18n.Values{"language": s.Language, "function": function.Name, "count": name(procedure.Disks), "goal": name(procedure.Goal)})
	case 4:
		return l.Say("Read as {language}: {function} takes the disks as “{count}”, the start as “{start}”, "+
			"the goal as “{goal}” and the spare as “{spare}”.",
			i18n.Values{
				"language": s.Language,
				"function": function.Name,
				"count":    name(procedure.Disks),
				"start":    name(procedure.Start),
				"goal":     name(procedure.Goal),
				"spare":    name(procedure.Spare),
			})
	}
	return l.Say("Read as {language}: {function} takes the disks as “{count}”, the start as “{start}” and the goal as “{goal}”.",
		i18n.Values{
			"language": s.Language,
			"function": function.Name,
			"count":    name(procedure.Disks),
			"start":    name(procedure.Start),
			"goal":     name(procedure.Goal),
		})
}

// SayNeverCalled is for a source file that has a function and no call of it.
func SayNeverCalled(l i18n.Language, function string) string {
	return l.Say("Nothing in the file calls {function}.", i18n.Values{"function": function})
}

// SayOwnCallElsewhere is for a source file whose outer call is for other pegs than were asked for.
func SayOwnCallElsewhere(l i18n.Language, from, to string) string {
	return l.Say("But the file’s own call goes from {from} to {to}.", i18n.Values{"from": i18n.Printable(from), "to": i18n.Printable(to)})
}

func sayAboutLines(l i18n.Language, lines []int, one, several i18n.Phrase) string {
	var numbers []string
	for _, line := range lines {
		numbers = append(numbers, strconv.Itoa(line))
	}
	if len(lines) == 1 {
		return one.In(l, i18n.Values{"lines": numbers[0]})
	}
	return several.In(l, i18n.Values{"lines": strings.Join(numbers, ", ")})
}
