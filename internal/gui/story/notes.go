package story

import (
	"strconv"

	"hanoi/internal/game/play"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

func noteSentence(l i18n.Language, now *play.Snapshot) (text string, fault bool) {
	switch e := now.Note.(type) {
	case play.Refused:
		return puzzle.SayRefusal(l, e.Refusal, [4]string{}), true
	case play.Missed:
		return l.Say("Disk {disk} goes back to {from}. To move it, let go of it over a peg.",
			i18n.Values{"disk": strconv.Itoa(e.Disk), "from": e.From.String()}), false
	case play.NoTower:
		return l.Say("Disk {disk} can bring the others along only when disks 1–{disk} are on one peg.",
			i18n.Values{"disk": strconv.Itoa(e.Disk)}), true
	case play.Hinted:
		return explainHint(l, e, now), false
	case play.FoundWaste:
		w := e.Wasted
		best := e.Best
		if best.Disk == 0 {
			return l.Say("Move {move} was the first wasted one: disk {disk} from {from} to {to}. The puzzle was already solved.",
				i18n.Values{"move": i18n.Number(l, e.Number), "disk": strconv.Itoa(w.Disk), "from": w.From.String(), "to": w.To.String()}), false
		}
		return l.Say("Move {move} was the first wasted one: disk {disk} from {from} to {to}. Best was disk {best} from {bestFrom} to {bestTo}.",
			i18n.Values{
				"move":     i18n.Number(l, e.Number),
				"disk":     strconv.Itoa(w.Disk),
				"from":     w.From.String(),
				"to":       w.To.String(),
				"best":     strconv.Itoa(best.Disk),
				"bestFrom": best.From.String(),
				"bestTo":   best.To.String(),
			}), false
	case play.NoWaste:
		return l.Say("No move has been wasted."), false
	case play.RanCall:
		return describeFinishedCall(l, e), false
	case play.ReachedOwnEnd:
		return l.Say("This is as far as you had played. Go to the end again, and the machine finishes."), false
	case play.NoSuchMove:
		return l.Say("There is no move {move}: this is the last.", i18n.Values{"move": i18n.Number(l, e.Number)}), false
	}
	return "", false
}

func explainHint(l i18n.Language, h play.Hinted, now *play.Snapshot) string {
	m := h.Move
	aim := h.Aim
	goal := now.Goal.PegOf(aim.Disk)
	switch {
	case m == aim && aim.To != goal && now.HasScatteredGoal():
		return l.Say("Move disk {disk} from {from} to {to}: the way round to {goal} saves the smaller disks some moves.",
			i18n.Values{"disk": strconv.Itoa(m.Disk), "from": m.From.String(), "to": m.To.String(), "goal": goal.String()})
	case m == aim && aim.To == goal:
		return l.Say("Move disk {disk} from {from} to {to}: it belongs there, and nothing is in its way.",
			i18n.Values{"disk": strconv.Itoa(m.Disk), "from": m.From.String(), "to": m.To.String()})
	case m == aim:
		return l.Say("Move disk {disk} from {from} to {to}: that is its only way to {goal}.",
			i18n.Values{"disk": strconv.Itoa(m.Disk), "from": m.From.String(), "to": m.To.String(), "goal": goal.String()})
	case now.Rules == puzzle.FourPegs:
		return explainFourPegHint(l, m, now)
	case aim.To != goal:
		return diskOrTower(l, aim.Disk-1,
			"Move disk {disk} from {from} to {to}: disk {larger} must reach {aim} on its way, so disk 1 must be on {via}.",
			"Move disk {disk} from {from} to {to}: disk {larger} must reach {aim} on its way, so disks 1–{n} must be on {via}.",
			i18n.Values{
				"disk":   strconv.Itoa(m.Disk),
				"from":   m.From.String(),
				"to":     m.To.String(),
				"larger": strconv.Itoa(aim.Disk),
				"aim":    aim.To.String(),
				"via":    puzzle.Third(aim.From, aim.To).String(),
			})
	}
	why := diskOrTower(l, aim.Disk-1,
		"Move disk {disk} from {from} to {to}: disk {larger} must reach {aim}, so disk 1 must be on {via}.",
		"Move disk {disk} from {from} to {to}: disk {larger} must reach {aim}, so disks 1–{n} must be on {via}.",
		i18n.Values{
			"disk":   strconv.Itoa(m.Disk),
			"from":   m.From.String(),
			"to":     m.To.String(),
			"larger": strconv.Itoa(aim.Disk),
			"aim":    aim.To.String(),
			"via":    puzzle.Third(aim.From, aim.To).String(),
		})
	if h.Frees > 0 && m.To != puzzle.Third(aim.From, aim.To) { // the move would seem to go against its reason
		return i18n.Joined(why, l.Say("First make way for disk {disk}.", i18n.Values{"disk": strconv.Itoa(h.Frees)}))
	}
	return why
}

func describeFinishedCall(l i18n.Language, e play.RanCall) string {
	to, gathered := gathersOn(e.Call)
	switch {
	case !gathered:
		return i18n.Plural(l, e.Moves,
			"{call} runs to its end, in {n} more move.",
			"{call} runs to its end, in {n} more moves.",
			i18n.Values{"call": e.Call.String()})
	case e.Moves.Cmp(e.Call.Moves) < 0:
		return diskOrTower(l, e.Call.Disks,
			"{call} makes its last {moves} and returns: disk 1 is on {to}.",
			"{call} makes its last {moves} and returns: disks 1–{n} are on {to}.",
			i18n.Values{"call": e.Call.String(), "moves": puzzle.SayMoves(l, e.Moves), "to": to.String()})
	}
	return diskOrTower(l, e.Call.Disks,
		"{call} runs to its end: disk 1 goes to {to} in {moves}.",
		"{call} runs to its end: disks 1–{n} go to {to} in {moves}.",
		i18n.Values{"call": e.Call.String(), "to": to.String(), "moves": puzzle.SayMoves(l, e.Moves)})
}

// explainFourPegHint gives no peg on which the smaller disks must wait, since a shortest way may lead them over any.
func explainFourPegHint(l i18n.Language, m puzzle.Move, now *play.Snapshot) string {
	if now.LeftExact {
		return l.Say("Move disk {disk} from {from} to {to}: it begins a shortest way ({moves}).",
			i18n.Values{"disk": strconv.Itoa(m.Disk), "from": m.From.String(), "to": m.To.String(), "moves": puzzle.SayMoves(l, now.Left)})
	}
	return l.Say("Try disk {disk} from {from} to {to}: it begins the best way that we know ({moves}).",
		i18n.Values{"disk": strconv.Itoa(m.Disk), "from": m.From.String(), "to": m.To.String(), "moves": puzzle.SayMoves(l, now.Left)})
}
