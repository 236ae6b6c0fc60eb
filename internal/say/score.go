package say

import (
	"fmt"
	"math/big"

	"hanoi/internal/game"
	"hanoi/internal/play"
	"hanoi/internal/puzzle"
)

// Title tells the state of the game to a taskbar or a screen reader. Programs
// read it too, so its form is fixed, and it is not translated.
func Title(now *play.Snapshot) string {
	if now.Finished {
		return fmt.Sprintf("Tower of Hanoi: %s, move %v, solved", Disks(Language{}, now.Start.Disks()), now.Moves)
	}
	return fmt.Sprintf("Tower of Hanoi: %s, move %v", Disks(Language{}, now.Start.Disks()), now.Moves)
}

// Move writes the move counter.
func Move(l Language, n *big.Int) string { return l.say("Move {move}", Number(l, n)) }

// OutOf follows the counter with the last move, and the waste where that is known.
func OutOf(l Language, now *play.Snapshot) string {
	switch {
	case now.List != nil && now.List.Illegal:
		return l.say("stops at {move}", Number(l, now.List.Judged()))
	case now.Wasted == nil || now.Wasted.Sign() == 0:
		return l.say("of {last}", Number(l, now.End)) // Stands under “Move 3”.
	}
	return l.say("of {last} · {wasted} wasted", Number(l, now.End), Number(l, now.Wasted))
}

// Left says how far the goal is: at best, only where that is certain.
func Left(l Language, moves uint64, exact bool) string {
	if exact {
		return l.say("{count} more at best", Number(l, moves)) // Moves still needed. Keep it short.
	}
	return l.say("{count} more would do", Number(l, moves))
}

// fourPegHint gives no peg on which the smaller disks must wait, since a shortest way may lead them over any.
func fourPegHint(l Language, m puzzle.Move, now *play.Snapshot) string {
	if now.LeftExact {
		return l.say("Move disk {disk} from {from} to {to}: it begins a shortest way ({moves}).", m.Disk, m.From, m.To, Moves(l, now.Left))
	}
	return l.say("Try disk {disk} from {from} to {to}: it begins the best way that we know ({moves}).", m.Disk, m.From, m.To, Moves(l, now.Left))
}

// ScoreLines gives the score on one line, from the longest wording to the shortest.
func ScoreLines(l Language, now *play.Snapshot) []string {
	move := Move(l, now.Moves)
	if now.Wasted == nil || now.Wasted.Sign() == 0 {
		return []string{fmt.Sprintf("%s · %s", move, Left(l, now.Left, now.LeftExact)), move}
	}
	wasted := l.say("{wasted} wasted", Number(l, now.Wasted)) // A count of moves. Keep it short.
	return []string{fmt.Sprintf("%s · %s · %s", move, Left(l, now.Left, now.LeftExact), wasted), fmt.Sprintf("%s · %s", move, wasted), move}
}

// Winner says who won.
func Winner(l Language, now *play.Snapshot) string {
	switch w := now.Win; {
	case now.Moves.Sign() == 0:
		return l.say("Already solved")
	case w.By == game.Machine && w.Shared:
		return l.say("The machine finished it")
	case w.By == game.Machine:
		return l.say("The machine solved it")
	case w.By == game.Program && now.Program.Source != nil:
		return FunctionSolved.In(l)
	case w.By == game.Program:
		return l.say("Your procedure solved it!")
	case w.By == game.Listed:
		return l.say("The list solved it")
	case w.Shared:
		return l.say("You finished it, with help")
	case w.Hinted:
		return l.say("You solved it, with a hint!")
	}
	return l.say("You solved it!")
}

// HowWell holds a win against the minimum, where that is known, and against the
// user's best result, if there is one.
func HowWell(l Language, now *play.Snapshot, best uint64, isNew bool) string {
	var result string
	switch moves := Moves(l, now.Moves); {
	case now.Moves.Sign() == 0:
		return l.say("Every disk began on the goal.")
	case now.Wasted == nil:
		result = l.say("{moves}. There may be a shorter way.", moves)
	case now.Wasted.Sign() == 0:
		result = l.say("{moves}: the minimum.", moves)
	case now.Minimum < 1e6: // a longer one would not fit twice
		result = l.say("{moves}: {wasted} more than the minimum of {minimum}.", moves, Number(l, now.Wasted), Number(l, now.Minimum))
	default:
		result = l.say("{moves}: {wasted} more than the minimum.", moves, Number(l, now.Wasted))
	}
	switch {
	case isNew:
		return Joined(result, l.say("A new best!"))
	case best > 0:
		return Joined(result, l.say("Your best: {best}.", Number(l, best)))
	}
	return result
}

// Invitations tell a newcomer how to play, from the longest wording to the shortest.
func Invitations(l Language, goal puzzle.Peg) []string {
	return []string{l.say("Drag a disk to play it yourself. The tower belongs on {goal}, by the flag.", goal), l.say("Drag the disks to the flag.")}
}

// Letters gives a scattered start's letters.
func Letters(l Language, start puzzle.Position, begun bool) string {
	if begun {
		return l.say("Began at {position}", start)
	}
	return l.say("Position {position}", start)
}

// What an empty part of the panel says.
const (
	StackWaits Phrase = "Press Solve, or step, and the calls appear here."
	StackEmpty Phrase = "Empty: no call is left to finish."
	TooFast    Phrase = "… deeper calls: too fast to see"
)

// RunToLine says what a click on a line of the listing does.
func RunToLine(l Language, line int) string { return l.say("Run to line {line}", line) }

// NotReached says why it did nothing.
func NotReached(l Language, e play.NotReached) string {
	if e.Never {
		return l.say("Line {line} does not run again.", e.Line)
	}
	return l.say("Line {line} does not run in the next {count} steps.", e.Line, Number(l, play.MostStepsAhead))
}

// Depth says how many calls are on the stack.
func Depth(l Language, n int) string { return l.say("depth {number}", n) }

// MoreCalls stands for frames that are scrolled out of view.
func MoreCalls(l Language, n int) string {
	return plural(l, n, "… {n} more call", "… {n} more calls")
}

// Levels says which of a call tree's levels are in view.
func Levels(l Language, first, last int) string { return l.say("Levels {first}–{last}", first, last) }

// PegAndName labels a peg that a list calls otherwise.
func PegAndName(peg puzzle.Peg, name string) string { return fmt.Sprintf("%v (%s)", peg, name) }

// MoveInBrief stands in for a line of a list that cannot be shown.
func MoveInBrief(m puzzle.Move) string { return fmt.Sprintf("%v → %v", m.From, m.To) }

// EmptyTree stands in for the call tree of a run that moves nothing.
func EmptyTree(l Language, solved bool) string {
	if solved {
		return l.say("No call is needed from here.")
	}
	return l.say("No call moves a disk.")
}
