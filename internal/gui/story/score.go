package story

import (
	"fmt"
	"math/big"

	"hanoi/internal/game/play"
	"hanoi/internal/i18n"
)

// MoveCounter writes the move counter.
func MoveCounter(l i18n.Language, n *big.Int) string {
	return l.Say("Move {move}", i18n.Values{"move": i18n.Number(l, n)})
}

// OutOf follows the counter with the last move, and the waste where that is known.
func OutOf(l i18n.Language, now *play.Snapshot) string {
	switch {
	case now.List != nil && now.List.Illegal:
		return l.Say("stops at {move}", i18n.Values{"move": i18n.Number(l, now.List.Judged())})
	case now.Wasted == nil || now.Wasted.Sign() == 0:
		return l.Say("of {last}", i18n.Values{"last": i18n.Number(l, now.End)}) // Stands under “Move 3”.
	}
	return l.Say("of {last} · {wasted} wasted", i18n.Values{"last": i18n.Number(l, now.End), "wasted": i18n.Number(l, now.Wasted)})
}

// MovesLeft says how far the goal is: at best, only where that is certain.
func MovesLeft(l i18n.Language, moves uint64, exact bool) string {
	if exact {
		return l.Say("{count} more at best", i18n.Values{"count": i18n.Number(l, moves)}) // Moves still needed. Keep it short.
	}
	return l.Say("{count} more would do", i18n.Values{"count": i18n.Number(l, moves)})
}

// ScoreWordings gives the score on one line, from the longest wording to the shortest.
func ScoreWordings(l i18n.Language, now *play.Snapshot) []string {
	move := MoveCounter(l, now.Moves)
	left := MovesLeft(l, now.Left, now.LeftExact)
	if now.Wasted == nil || now.Wasted.Sign() == 0 {
		return []string{fmt.Sprintf("%s · %s", move, left), move}
	}
	wasted := l.Say("{wasted} wasted", i18n.Values{"wasted": i18n.Number(l, now.Wasted)}) // A count of moves. Keep it short.
	return []string{fmt.Sprintf("%s · %s · %s", move, left, wasted), fmt.Sprintf("%s · %s", move, wasted), move}
}
