package story

import (
	"strconv"
	"strings"

	"hanoi/internal/check/movelist"
	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

func listSentence(l i18n.Language, now *play.Snapshot, names [4]string) (text string, fault bool) {
	list := now.List
	made := int(now.Moves.Int64())
	switch {
	case made == len(list.Moves) && !now.Flight.InAir():
		return i18n.Joined(movelist.SayOutcome(l, list.Replay, names), NotFromList(l, list)), list.Illegal || !now.Solved
	case made == 0 || now.Hurried:
		return l.Say("These are the list’s own moves, each checked by the rules."), false
	}
	move := list.Moves[made-1]
	text = l.Say("Line {line} of the output moves disk {disk} from {from} to {to}.",
		i18n.Values{
			"line": strconv.Itoa(list.Lines[made-1].Number),
			"disk": strconv.Itoa(move.Disk),
			"from": move.From.String(),
			"to":   move.To.String(),
		})
	if made == list.Strays {
		text = i18n.Joined(text, l.Say("Here the list leaves the shortest solution."))
	}
	return text, false
}

// NotFromList names what a list was judged by that it does not show itself, or returns "".
func NotFromList(l i18n.Language, list *play.List) string {
	var given []string
	o := list.Options
	if o.Rules != puzzle.Classic {
		given = append(given, RulesName(l, o.Rules))
	}
	if o.Disks > 0 {
		given = append(given, puzzle.SayDisks(l, o.Disks))
	}
	if o.Position.Disks() > 0 || o.From != "" {
		given = append(given, StartLabel(l, list.Start, false))
	}
	if o.To != "" {
		given = append(given, GoalLabel(l, list.Goal))
	}
	if len(given) == 0 {
		return ""
	}
	// To translators: Such as “Cyclic, 4 disks, Goal C”.
	return l.Say("Not taken from the list: {settings}.", i18n.Values{"settings": strings.Join(given, ", ")})
}

// GoalLabel names a goal by its letters.
func GoalLabel(l i18n.Language, goal puzzle.Position) string {
	return l.Say("Goal {goal}", i18n.Values{"goal": game.GoalLetters(goal)})
}

// ReadAsLabel labels the choice of a list's number of disks.
func ReadAsLabel(l i18n.Language, disks int) string {
	return i18n.Plural(l, disks, "Read as {n} disk", "Read as {n} disks")
}
