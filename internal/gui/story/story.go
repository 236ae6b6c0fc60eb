// Package story puts the state of a game into sentences, for the caption, the counters and a screen reader.
//
// Tell chooses the one sentence that says what is happening. The last event comes first (notes.go), then a disk in the
// hand, then a replayed list (lists.go), and then the machine's step (machine.go). score.go has the counters, and
// names.go the names of rules and positions. Nothing here draws, or remembers anything.
package story

import (
	"strconv"

	"hanoi/internal/game/play"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// diskOrTower chooses between the phrases for disk 1 alone and for disks 1 to {n}.
// That is no plural: Russian counts 21 as it does 1.
func diskOrTower(l i18n.Language, n int, one, many i18n.Phrase, values i18n.Values) string {
	if n == 1 {
		return one.In(l, values)
	}
	return many.In(l, values, i18n.Values{"n": strconv.Itoa(n)})
}

// Tell tells what is happening on the board, and whether that is a fault. The
// names are a list's own for its pegs. A slide speaks of nothing but its picture.
func Tell(l i18n.Language, now *play.Snapshot, names [4]string, slide bool) (text string, fault bool) {
	text, fault = noteSentence(l, now)
	if text != "" {
		return text, fault
	}
	switch {
	case now.Held.Disk > 0:
		return describeHeld(l, now), false
	case now.List != nil:
		return listSentence(l, now, names)
	case now.Program != nil && len(now.Program.Procedures[0].Body) == 0: // not a mistake yet
		return l.Say("The procedure is empty. Start small: which block brings one disk to {goal}?", i18n.Values{"goal": now.GoalPeg().String()}), false
	case now.Run.Fault != nil && !now.Flight.InAir():
		return describeFault(l, now.Run.Fault, slide), true
	}
	return runSentence(l, now, slide)
}

func describeHeld(l i18n.Language, now *play.Snapshot) string {
	if now.Held.Block {
		return l.Say("Disks 1–{disk} go as one block. Put it on any peg.", i18n.Values{"disk": strconv.Itoa(now.Held.Disk)})
	}
	switch held := now.Held; now.Rules {
	case puzzle.Adjacent:
		return l.Say("Put disk {disk} on a peg next to {from} that is empty, or has a larger disk.",
			i18n.Values{"disk": strconv.Itoa(held.Disk), "from": held.From.String()})
	case puzzle.Cyclic:
		return l.Say("From {from}, disk {disk} can go only to {to}, and not onto a smaller disk.",
			i18n.Values{"from": held.From.String(), "disk": strconv.Itoa(held.Disk), "to": ((held.From + 1) % 3).String()})
	}
	return l.Say("Put disk {disk} on an empty peg, or on a larger disk.", i18n.Values{"disk": strconv.Itoa(now.Held.Disk)})
}

func describeTask(l i18n.Language, now *play.Snapshot, slide bool) string {
	switch {
	case now.HasScatteredGoal():
		return l.Say("Bring each disk to its outline, one at a time, and never onto a smaller one.")
	case now.Left > 1000 && now.LeftExact && !slide:
		return l.Say("Bringing every disk to {goal} takes {moves}: {time} at {speed}.",
			i18n.Values{
				"goal":  now.GoalPeg().String(),
				"moves": puzzle.SayMoves(l, now.Left),
				"time":  i18n.Duration(l, float64(now.Left)/now.Speed),
				"speed": i18n.Speed(l, now.Speed),
			})
	case now.Rules == puzzle.Adjacent:
		return l.Say("Bring every disk to {goal}. A disk may move only to the next peg, and never onto a smaller one.",
			i18n.Values{"goal": now.GoalPeg().String()})
	case now.Rules == puzzle.Cyclic:
		return l.Say("Bring every disk to {goal}. A disk may move only A → B → C → A, and never onto a smaller one.",
			i18n.Values{"goal": now.GoalPeg().String()})
	}
	return l.Say("Bring every disk to {goal}, one at a time, and never onto a smaller one.", i18n.Values{"goal": now.GoalPeg().String()})
}
