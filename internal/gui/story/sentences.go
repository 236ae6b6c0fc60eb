package story

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"hanoi/internal/game/play"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// SayOverruling names what a list was judged by that it does not show itself, or returns "".
func SayOverruling(l i18n.Language, list *play.List) string {
	var given []string
	o := list.Options
	if o.Rules != puzzle.Classic {
		given = append(given, SayRulesName(l, o.Rules))
	}
	if o.Disks > 0 {
		given = append(given, puzzle.SayDisks(l, o.Disks))
	}
	if o.Position.Disks() > 0 || o.From != "" {
		given = append(given, SayLetters(l, list.Start, false))
	}
	if o.To != "" {
		given = append(given, SayListGoal(l, list.Goal))
	}
	if len(given) == 0 {
		return ""
	}
	return l.Say("Not taken from the list: {settings}.", i18n.Values{"settings": strings.Join(given, ", ")}) // Such as “Cyclic, 4 disks, Goal C”.
}

// SayListGoal labels the choice of a list's goal.
func SayListGoal(l i18n.Language, goal puzzle.Peg) string {
	return l.Say("Goal {goal}", i18n.Values{"goal": goal.String()})
}

// SayRulesName names some rules, on a button.
func SayRulesName(l i18n.Language, r puzzle.Rules) string {
	return [...]i18n.Phrase{puzzle.Classic: "Classic rules", puzzle.Adjacent: "Adjacent pegs", puzzle.Cyclic: "Cyclic", puzzle.FourPegs: "Four pegs"}[r].In(l)
}

// SayMove writes the move counter.
func SayMove(l i18n.Language, n *big.Int) string {
	return l.Say("Move {move}", i18n.Values{"move": i18n.Number(l, n)})
}

// SayOutOf follows the counter with the last move, and the waste where that is known.
func SayOutOf(l i18n.Language, now *play.Snapshot) string {
	switch {
	case now.List != nil && now.List.Illegal:
		return l.Say("stops at {move}", i18n.Values{"move": i18n.Number(l, now.List.Judged())})
	case now.Wasted == nil || now.Wasted.Sign() == 0:
		return l.Say("of {last}", i18n.Values{"last": i18n.Number(l, now.End)}) // Stands under “Move 3”.
	}
	return l.Say("of {last} · {wasted} wasted", i18n.Values{"last": i18n.Number(l, now.End), "wasted": i18n.Number(l, now.Wasted)})
}

// SayLeft says how far the goal is: at best, only where that is certain.
func SayLeft(l i18n.Language, moves uint64, exact bool) string {
	if exact {
		return l.Say("{count} more at best", i18n.Values{"count": i18n.Number(l, moves)}) // Moves still needed. Keep it short.
	}
	return l.Say("{count} more would do", i18n.Values{"count": i18n.Number(l, moves)})
}

// sayFourPegHint gives no peg on which the smaller disks must wait, since a shortest way may lead them over any.
func sayFourPegHint(l i18n.Language, m puzzle.Move, now *play.Snapshot) string {
	if now.LeftExact {
		return l.Say("Move disk {disk} from {from} to {to}: it begins a shortest way ({moves}).", i18n.Values{"disk": strconv.Itoa(m.Disk), "from": m.From.String(), "to": m.To.String(), "moves": puzzle.SayMoves(l, now.Left)})
	}
	return l.Say("Try disk {disk} from {from} to {to}: it begins the best way that we know ({moves}).", i18n.Values{"disk": strconv.Itoa(m.Disk), "from": m.From.String(), "to": m.To.String(), "moves": puzzle.SayMoves(l, now.Left)})
}

// SayScoreLines gives the score on one line, from the longest wording to the shortest.
func SayScoreLines(l i18n.Language, now *play.Snapshot) []string {
	move := SayMove(l, now.Moves)
	if now.Wasted == nil || now.Wasted.Sign() == 0 {
		return []string{fmt.Sprintf("%s · %s", move, SayLeft(l, now.Left, now.LeftExact)), move}
	}
	wasted := l.Say("{wasted} wasted", i18n.Values{"wasted": i18n.Number(l, now.Wasted)}) // A count of moves. Keep it short.
	return []string{fmt.Sprintf("%s · %s · %s", move, SayLeft(l, now.Left, now.LeftExact), wasted), fmt.Sprintf("%s · %s", move, wasted), move}
}

// SayLetters gives a scattered start's letters.
func SayLetters(l i18n.Language, start puzzle.Position, begun bool) string {
	if begun {
		return l.Say("Began at {position}", i18n.Values{"position": start.String()})
	}
	return l.Say("Position {position}", i18n.Values{"position": start.String()})
}
