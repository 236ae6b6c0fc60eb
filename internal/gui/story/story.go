package story

import (
	"math/big"
	"strconv"

	"hanoi/internal/check/judge"
	"hanoi/internal/check/movelist"
	"hanoi/internal/game/play"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// sayTower chooses between the phrases for disk 1 alone and for disks 1 to {n}. That is no plural: Russian counts 21 as it does 1.
func sayTower(l i18n.Language, n int, one, many i18n.Phrase, values i18n.Values) string {
	if n == 1 {
		return one.In(l, values)
	}
	return many.In(l, values, i18n.Values{"n": strconv.Itoa(n)})
}

// Tell tells what is happening on the board, and whether that is a fault. The
// names are a list's own for its pegs. A slide speaks of nothing but its picture.
func Tell(l i18n.Language, now *play.Snapshot, names [4]string, slide bool) (text string, fault bool) {
	if text, fault = sayNote(l, now); text != "" {
		return text, fault
	}
	switch {
	case now.Held.Disk > 0:
		return sayHolding(l, now), false
	case now.List != nil:
		return sayListStory(l, now, names)
	case now.Program != nil && len(now.Program.Procedures[0].Body) == 0: // not a mistake yet
		return l.Say("The procedure is empty. Start small: which block brings one disk to {goal}?", i18n.Values{"goal": now.Goal.String()}), false
	case now.Run.Fault != nil && !now.Flight.InAir():
		return sayStopped(l, now.Run.Fault, slide), true
	}
	return sayRunStory(l, now, slide)
}

// sayStopped tells of a fault. The line of an illegal move is only where a mistake comes to light.
func sayStopped(l i18n.Language, fault *procedure.Fault, slide bool) string {
	if fault.Cause != procedure.IllegalMove || slide {
		return judge.SayFault(l, fault)
	}
	return i18n.Joined(judge.SayFault(l, fault), l.Say("The cause may be on another line."))
}

func sayHolding(l i18n.Language, now *play.Snapshot) string {
	if now.Held.Block {
		return l.Say("Disks 1–{disk} go as one block. Put it on any peg.", i18n.Values{"disk": strconv.Itoa(now.Held.Disk)})
	}
	switch held := now.Held; now.Rules {
	case puzzle.Adjacent:
		return l.Say("Put disk {disk} on a peg next to {from} that is empty, or has a larger disk.", i18n.Values{"disk": strconv.Itoa(held.Disk), "from": held.From.String()})
	case puzzle.Cyclic:
		return l.Say("From {from}, disk {disk} can go only to {to}, and not onto a smaller disk.", i18n.Values{"from": held.From.String(), "disk": strconv.Itoa(held.Disk), "to": ((held.From + 1) % 3).String()})
	}
	return l.Say("Put disk {disk} on an empty peg, or on a larger disk.", i18n.Values{"disk": strconv.Itoa(now.Held.Disk)})
}

func sayNote(l i18n.Language, now *play.Snapshot) (text string, fault bool) {
	switch e := now.Note.(type) {
	case play.Refused:
		return puzzle.SayRefusal(l, e.Refusal, [4]string{}), true
	case play.Missed:
		return l.Say("Disk {disk} goes back to {from}. To move it, let go of it over a peg.", i18n.Values{"disk": strconv.Itoa(e.Disk), "from": e.From.String()}), false
	case play.NoTower:
		return l.Say("Disk {disk} can bring the others along only when disks 1–{disk} are on one peg.", i18n.Values{"disk": strconv.Itoa(e.Disk)}), true
	case play.Hinted:
		return sayHint(l, e, now), false
	case play.FoundWaste:
		w, best := e.Wasted, e.Best
		if best.Disk == 0 {
			return l.Say("Move {move} was the first wasted one: disk {disk} from {from} to {to}. The puzzle was already solved.", i18n.Values{"move": i18n.Number(l, e.Number), "disk": strconv.Itoa(w.Disk), "from": w.From.String(), "to": w.To.String()}), false
		}
		return l.Say("Move {move} was the first wasted one: disk {disk} from {from} to {to}. Best was disk {best} from {bestFrom} to {bestTo}.", i18n.Values{"move": i18n.Number(l, e.Number), "disk": strconv.Itoa(w.Disk), "from": w.From.String(), "to": w.To.String(), "best": strconv.Itoa(best.Disk), "bestFrom": best.From.String(), "bestTo": best.To.String()}), false
	case play.NoWaste:
		return l.Say("No move has been wasted."), false
	case play.RanCall:
		return sayRanCall(l, e), false
	case play.ReachedOwnEnd:
		return l.Say("This is as far as you had played. Go to the end again, and the machine finishes."), false
	case play.NoSuchMove:
		return l.Say("There is no move {move}: this is the last.", i18n.Values{"move": i18n.Number(l, e.Number)}), false
	}
	return "", false
}

func sayHint(l i18n.Language, h play.Hinted, now *play.Snapshot) string {
	m, aim := h.Move, h.Aim
	switch {
	case m == aim && aim.To == now.Goal:
		return l.Say("Move disk {disk} from {from} to {to}: it belongs there, and nothing is in its way.", i18n.Values{"disk": strconv.Itoa(m.Disk), "from": m.From.String(), "to": m.To.String()})
	case m == aim:
		return l.Say("Move disk {disk} from {from} to {to}: that is its only way to {goal}.", i18n.Values{"disk": strconv.Itoa(m.Disk), "from": m.From.String(), "to": m.To.String(), "goal": now.Goal.String()})
	case now.Rules == puzzle.FourPegs:
		return sayFourPegHint(l, m, now)
	case aim.To != now.Goal:
		return sayTower(l, aim.Disk-1,
			"Move disk {disk} from {from} to {to}: disk {larger} must reach {aim} on its way, so disk 1 must be on {via}.",
			"Move disk {disk} from {from} to {to}: disk {larger} must reach {aim} on its way, so disks 1–{n} must be on {via}.",
			i18n.Values{"disk": strconv.Itoa(m.Disk), "from": m.From.String(), "to": m.To.String(), "larger": strconv.Itoa(aim.Disk), "aim": aim.To.String(), "via": puzzle.Third(aim.From, aim.To).String()})
	}
	why := sayTower(l, aim.Disk-1,
		"Move disk {disk} from {from} to {to}: disk {larger} must reach {aim}, so disk 1 must be on {via}.",
		"Move disk {disk} from {from} to {to}: disk {larger} must reach {aim}, so disks 1–{n} must be on {via}.",
		i18n.Values{"disk": strconv.Itoa(m.Disk), "from": m.From.String(), "to": m.To.String(), "larger": strconv.Itoa(aim.Disk), "aim": aim.To.String(), "via": puzzle.Third(aim.From, aim.To).String()})
	if h.Frees > 0 && m.To != puzzle.Third(aim.From, aim.To) { // the move would seem to go against its reason
		return i18n.Joined(why, l.Say("First make way for disk {disk}.", i18n.Values{"disk": strconv.Itoa(h.Frees)}))
	}
	return why
}

// sayGathers returns the peg on which a call leaves all of its disks, if it does.
func sayGathers(call procedure.Call) (puzzle.Peg, bool) {
	if !call.Returns || call.Disks == 0 {
		return 0, false
	}
	return call.End.PegOf(1), puzzle.IsTower(puzzle.Smallest(call.End, call.Disks))
}

func sayRanCall(l i18n.Language, e play.RanCall) string {
	to, gathered := sayGathers(e.Call)
	switch {
	case !gathered:
		return i18n.Plural(l, e.Moves, "{call} runs to its end, in {n} more move.", "{call} runs to its end, in {n} more moves.", i18n.Values{"call": e.Call.String()})
	case e.Moves.Cmp(e.Call.Moves) < 0:
		return sayTower(l, e.Call.Disks,
			"{call} makes its last {moves} and returns: disk 1 is on {to}.",
			"{call} makes its last {moves} and returns: disks 1–{n} are on {to}.",
			i18n.Values{"call": e.Call.String(), "moves": puzzle.SayMoves(l, e.Moves), "to": to.String()})
	}
	return sayTower(l, e.Call.Disks,
		"{call} runs to its end: disk 1 goes to {to} in {moves}.",
		"{call} runs to its end: disks 1–{n} go to {to} in {moves}.",
		i18n.Values{"call": e.Call.String(), "to": to.String(), "moves": puzzle.SayMoves(l, e.Moves)})
}

func sayListStory(l i18n.Language, now *play.Snapshot, names [4]string) (text string, fault bool) {
	list, made := now.List, int(now.Moves.Int64())
	switch {
	case made == len(list.Moves) && !now.Flight.InAir():
		return i18n.Joined(movelist.SayOutcome(l, list.Replay, names), SayOverruling(l, list)), list.Illegal || !now.Solved
	case made == 0 || now.Hurried:
		return l.Say("These are the list’s own moves, each checked by the rules."), false
	}
	move := list.Moves[made-1]
	text = l.Say("Line {line} of the output moves disk {disk} from {from} to {to}.", i18n.Values{"line": strconv.Itoa(list.Lines[made-1].Number), "disk": strconv.Itoa(move.Disk), "from": move.From.String(), "to": move.To.String()})
	if made == list.Strays {
		text = i18n.Joined(text, l.Say("Here the list leaves the shortest solution."))
	}
	return text, false
}

func sayRunStory(l i18n.Language, now *play.Snapshot, slide bool) (text string, fault bool) {
	run := now.Run
	top, inCall := run.Top()
	switch {
	case now.Solved && !inCall:
		return l.Say("Every disk is on {goal}.", i18n.Values{"goal": now.Goal.String()}), false
	case now.Fresh || run.Waiting && slide: // where there is no Solve to speak of
		return sayTask(l, now, slide), false
	case run.Waiting:
		return l.Say("Bring every disk to {goal}. Solve goes on from here, if you want it to.", i18n.Values{"goal": now.Goal.String()}), false
	case !inCall:
		return l.Say("The procedure has finished, but the tower is not on {goal}.", i18n.Values{"goal": now.Goal.String()}), true
	case now.Hurried && !now.Solved || run.Told == nil:
		return sayUnderWay(l, top, now.Blurred > 0), false
	case run.Ours && now.Rules != puzzle.FourPegs:
		return sayReason(l, run.Told), false
	}
	return sayStep(l, run.Told), false
}

func sayTask(l i18n.Language, now *play.Snapshot, slide bool) string {
	switch {
	case now.Left > 1000 && now.LeftExact && !slide:
		return l.Say("Bringing every disk to {goal} takes {moves}: {time} at {speed}.", i18n.Values{"goal": now.Goal.String(), "moves": puzzle.SayMoves(l, now.Left), "time": i18n.Duration(l, float64(now.Left)/now.Speed), "speed": i18n.Speed(l, now.Speed)})
	case now.Rules == puzzle.Adjacent:
		return l.Say("Bring every disk to {goal}. A disk may move only to the next peg, and never onto a smaller one.", i18n.Values{"goal": now.Goal.String()})
	case now.Rules == puzzle.Cyclic:
		return l.Say("Bring every disk to {goal}. A disk may move only A → B → C → A, and never onto a smaller one.", i18n.Values{"goal": now.Goal.String()})
	}
	return l.Say("Bring every disk to {goal}, one at a time, and never onto a smaller one.", i18n.Values{"goal": now.Goal.String()})
}

func sayUnderWay(l i18n.Language, call procedure.Call, blurred bool) string {
	to, gathered := sayGathers(call)
	switch {
	case !gathered:
		return l.Say("{call} is running.", i18n.Values{"call": call.String()})
	case blurred:
		return sayTower(l, call.Disks,
			"{call} is taking disk 1 to {to}. It moves too fast to see.",
			"{call} is taking disks 1–{n} to {to}. The faint disks move too fast to see.",
			i18n.Values{"call": call.String(), "to": to.String()})
	}
	return sayTower(l, call.Disks,
		"{call} is taking disk 1 to {to}.",
		"{call} is taking disks 1–{n} to {to}.",
		i18n.Values{"call": call.String(), "to": to.String()})
}

// sayStep tells what any procedure did, and claims nothing about why.
func sayStep(l i18n.Language, s *play.Step) string {
	switch to, gathered := sayGathers(s.Other); {
	case s.Did == stackmachine.Moved:
		return l.Say("Line {line} of {caller} moves disk {disk} from {from} to {to}.", i18n.Values{"line": strconv.Itoa(s.In.Line), "caller": s.In.String(), "disk": strconv.Itoa(s.Move.Disk), "from": s.Move.From.String(), "to": s.Move.To.String()})
	case s.Did == stackmachine.Returned:
		return l.Say("{call} returns, so {caller} goes on after line {line}.", i18n.Values{"call": s.Other.String(), "caller": s.In.String(), "line": strconv.Itoa(s.In.Line)})
	case gathered:
		return sayTower(l, s.Other.Disks,
			"Line {line} calls {call}, which will take disk 1 to {to}.",
			"Line {line} calls {call}, which will take disks 1–{n} to {to}.",
			i18n.Values{"line": strconv.Itoa(s.In.Line), "call": s.Other.String(), "to": to.String()})
	}
	return l.Say("Line {line} calls {call}.", i18n.Values{"line": strconv.Itoa(s.In.Line), "call": s.Other.String()})
}

// sayReason tells why one of our three-peg procedures did what it did.
func sayReason(l i18n.Language, s *play.Step) string {
	n, m := s.In.Disks, s.Move
	to, gathered := sayGathers(s.Other)
	switch {
	case s.Did == stackmachine.Moved && m.Disk == 1:
		return l.Say("The base case, n = 1: disk 1 is free, so it moves from {from} to {to}.", i18n.Values{"from": m.From.String(), "to": m.To.String()})
	case s.Did == stackmachine.Moved:
		return sayTower(l, m.Disk-1,
			"Disk 1 is out of the way on {via}, so disk {disk} moves from {from} to {to}.",
			"Disks 1–{n} are out of the way on {via}, so disk {disk} moves from {from} to {to}.",
			i18n.Values{"via": puzzle.Third(m.From, m.To).String(), "disk": strconv.Itoa(m.Disk), "from": m.From.String(), "to": m.To.String()})
	case !gathered || s.Other.Disks != n-1:
		return sayStep(l, s)
	}
	goal := s.In.End.PegOf(n)
	home := s.Position.PegOf(n) == goal
	switch {
	case s.Did == stackmachine.Called && home:
		return sayTower(l, n-1,
			"Disk {disk} has reached {goal}, so call {call} to put disk 1 on it.",
			"Disk {disk} has reached {goal}, so call {call} to put disks 1–{n} on it.",
			i18n.Values{"disk": strconv.Itoa(n), "goal": goal.String(), "call": s.Other.String()})
	case s.Did == stackmachine.Called:
		return sayTower(l, n-1,
			"Disk {disk} can move only once disk 1 is out of the way on {to}, so call {call}.",
			"Disk {disk} can move only once disks 1–{n} are out of the way on {to}, so call {call}.",
			i18n.Values{"disk": strconv.Itoa(n), "to": to.String(), "call": s.Other.String()})
	case home:
		return l.Say("That call returns. Disks 1–{disk} are on {goal}, so {caller} is done too.", i18n.Values{"disk": strconv.Itoa(n), "goal": goal.String(), "caller": s.In.String()})
	}
	return sayTower(l, n-1,
		"That call returns with disk 1 on {to}, so {caller} is free to move disk {disk}.",
		"That call returns with disks 1–{n} on {to}, so {caller} is free to move disk {disk}.",
		i18n.Values{"to": to.String(), "caller": s.In.String(), "disk": strconv.Itoa(n)})
}

// SayCallAndMoves labels a bar of the call tree.
func SayCallAndMoves(l i18n.Language, call procedure.Call) string {
	return i18n.Plural(l, call.Moves, "{call}: {n} move", "{call}: {n} moves", i18n.Values{"call": call.String()})
}

// SayPlanFrom heads the call tree of a run that began in mid-game.
func SayPlanFrom(l i18n.Language, move *big.Int) string {
	return l.Say("Plan from move {move}", i18n.Values{"move": i18n.Number(l, move)})
}
