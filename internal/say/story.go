package say

import (
	"math/big"
	"strconv"

	"hanoi/internal/play"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// tower chooses between the phrases for disk 1 alone and for disks 1 to {n}. That is no plural: Russian counts 21 as it does 1.
func tower(l Language, n int, one, many Phrase, values ...any) string {
	if n == 1 {
		many = one
	}
	return counted(l.text(many), many, strconv.Itoa(n), values)
}

// Story tells what is happening on the board, and whether that is a fault. The
// names are a list's own for its pegs. A slide speaks of nothing but its picture.
func Story(l Language, now *play.Snapshot, names [4]string, slide bool) (text string, fault bool) {
	if text, fault = note(l, now); text != "" {
		return text, fault
	}
	switch {
	case now.Held.Disk > 0:
		return holding(l, now), false
	case now.List != nil:
		return listStory(l, now, names)
	case now.Program != nil && len(now.Program.Procedures[0].Body) == 0: // not a mistake yet
		return l.say("The procedure is empty. Start small: which block brings one disk to {goal}?", now.Goal), false
	case now.Run.Fault != nil && !now.Flight.InAir():
		return stopped(l, now.Run.Fault, slide), true
	}
	return runStory(l, now, slide)
}

// stopped tells of a fault. The line of an illegal move is only where a mistake comes to light.
func stopped(l Language, fault *procedure.Fault, slide bool) string {
	if fault.Cause != procedure.IllegalMove || slide {
		return Fault(l, fault)
	}
	return Joined(Fault(l, fault), l.say("The cause may be on another line."))
}

func holding(l Language, now *play.Snapshot) string {
	if now.Held.Block {
		return l.say("Disks 1–{disk} go as one block. Put it on any peg.", now.Held.Disk)
	}
	switch held := now.Held; now.Rules {
	case puzzle.Adjacent:
		return l.say("Put disk {disk} on a peg next to {from} that is empty, or has a larger disk.", held.Disk, held.From)
	case puzzle.Cyclic:
		return l.say("From {from}, disk {disk} can go only to {to}, and not onto a smaller disk.", held.From, held.Disk, (held.From+1)%3)
	}
	return l.say("Put disk {disk} on an empty peg, or on a larger disk.", now.Held.Disk)
}

func note(l Language, now *play.Snapshot) (text string, fault bool) {
	switch e := now.Note.(type) {
	case play.Refused:
		return Refusal(l, e.Refusal, [4]string{}), true
	case play.Missed:
		return l.say("Disk {disk} goes back to {from}. To move it, let go of it over a peg.", e.Disk, e.From), false
	case play.NoTower:
		return l.say("Disk {disk} can bring the others along only when disks 1–{disk} are on one peg.", e.Disk), true
	case play.Hinted:
		return hint(l, e, now), false
	case play.FoundWaste:
		w, best := e.Wasted, e.Best
		if best.Disk == 0 {
			return l.say("Move {move} was the first wasted one: disk {disk} from {from} to {to}. The puzzle was already solved.", Number(l, e.Number), w.Disk, w.From, w.To), false
		}
		return l.say("Move {move} was the first wasted one: disk {disk} from {from} to {to}. Best was disk {best} from {bestFrom} to {bestTo}.", Number(l, e.Number), w.Disk, w.From, w.To, best.Disk, best.From, best.To), false
	case play.NoWaste:
		return l.say("No move has been wasted."), false
	case play.RanCall:
		return ranCall(l, e), false
	case play.ReachedOwnEnd:
		return l.say("This is as far as you had played. Go to the end again, and the machine finishes."), false
	case play.NoSuchMove:
		return l.say("There is no move {move}: this is the last.", Number(l, e.Number)), false
	}
	return "", false
}

func hint(l Language, h play.Hinted, now *play.Snapshot) string {
	m, aim := h.Move, h.Aim
	switch {
	case m == aim && aim.To == now.Goal:
		return l.say("Move disk {disk} from {from} to {to}: it belongs there, and nothing is in its way.", m.Disk, m.From, m.To)
	case m == aim:
		return l.say("Move disk {disk} from {from} to {to}: that is its only way to {goal}.", m.Disk, m.From, m.To, now.Goal)
	case now.Rules == puzzle.FourPegs:
		return fourPegHint(l, m, now)
	case aim.To != now.Goal:
		return tower(l, aim.Disk-1, "Move disk {disk} from {from} to {to}: disk {larger} must reach {aim} on its way, so disk 1 must be on {via}.",
			"Move disk {disk} from {from} to {to}: disk {larger} must reach {aim} on its way, so disks 1–{n} must be on {via}.", m.Disk, m.From, m.To, aim.Disk, aim.To, puzzle.Third(aim.From, aim.To))
	}
	why := tower(l, aim.Disk-1, "Move disk {disk} from {from} to {to}: disk {larger} must reach {aim}, so disk 1 must be on {via}.",
		"Move disk {disk} from {from} to {to}: disk {larger} must reach {aim}, so disks 1–{n} must be on {via}.", m.Disk, m.From, m.To, aim.Disk, aim.To, puzzle.Third(aim.From, aim.To))
	if h.Frees > 0 && m.To != puzzle.Third(aim.From, aim.To) { // the move would seem to go against its reason
		return Joined(why, l.say("First make way for disk {disk}.", h.Frees))
	}
	return why
}

// gathers returns the peg on which a call leaves all of its disks, if it does.
func gathers(call procedure.Call) (puzzle.Peg, bool) {
	if !call.Returns || call.Disks == 0 {
		return 0, false
	}
	return call.End.PegOf(1), puzzle.IsTower(puzzle.Smallest(call.End, call.Disks))
}

func ranCall(l Language, e play.RanCall) string {
	to, gathered := gathers(e.Call)
	switch {
	case !gathered:
		return plural(l, e.Moves, "{call} runs to its end, in {n} more move.", "{call} runs to its end, in {n} more moves.", e.Call)
	case e.Moves.Cmp(e.Call.Moves) < 0:
		return tower(l, e.Call.Disks, "{call} makes its last {moves} and returns: disk 1 is on {to}.",
			"{call} makes its last {moves} and returns: disks 1–{n} are on {to}.", e.Call, Moves(l, e.Moves), to)
	}
	return tower(l, e.Call.Disks, "{call} runs to its end: disk 1 goes to {to} in {moves}.",
		"{call} runs to its end: disks 1–{n} go to {to} in {moves}.", e.Call, to, Moves(l, e.Moves))
}

func listStory(l Language, now *play.Snapshot, names [4]string) (text string, fault bool) {
	list, made := now.List, int(now.Moves.Int64())
	switch {
	case made == len(list.Moves) && !now.Flight.InAir():
		return Joined(ListOutcome(l, list.Replay, names), overruling(l, list)), list.Illegal || !now.Solved
	case made == 0 || now.Hurried:
		return l.say("These are the list’s own moves, each checked by the rules."), false
	}
	move := list.Moves[made-1]
	text = l.say("Line {line} of the output moves disk {disk} from {from} to {to}.", list.Lines[made-1].Number, move.Disk, move.From, move.To)
	if made == list.Strays {
		text = Joined(text, l.say("Here the list leaves the shortest solution."))
	}
	return text, false
}

func runStory(l Language, now *play.Snapshot, slide bool) (text string, fault bool) {
	run := now.Run
	top, inCall := run.Top()
	switch {
	case now.Solved && !inCall:
		return l.say("Every disk is on {goal}.", now.Goal), false
	case now.Fresh || run.Waiting && slide: // where there is no Solve to speak of
		return task(l, now, slide), false
	case run.Waiting:
		return l.say("Bring every disk to {goal}. Solve goes on from here, if you want it to.", now.Goal), false
	case !inCall:
		return l.say("The procedure has finished, but the tower is not on {goal}.", now.Goal), true
	case now.Hurried && !now.Solved || run.Told == nil:
		return underWay(l, top, now.Blurred > 0), false
	case run.Ours && now.Rules != puzzle.FourPegs:
		return reason(l, run.Told), false
	}
	return step(l, run.Told), false
}

func task(l Language, now *play.Snapshot, slide bool) string {
	switch {
	case now.Left > 1000 && now.LeftExact && !slide:
		return l.say("Bringing every disk to {goal} takes {moves}: {time} at {speed}.", now.Goal, Moves(l, now.Left), duration(l, float64(now.Left)/now.Speed), Speed(l, now.Speed))
	case now.Rules == puzzle.Adjacent:
		return l.say("Bring every disk to {goal}. A disk may move only to the next peg, and never onto a smaller one.", now.Goal)
	case now.Rules == puzzle.Cyclic:
		return l.say("Bring every disk to {goal}. A disk may move only A → B → C → A, and never onto a smaller one.", now.Goal)
	}
	return l.say("Bring every disk to {goal}, one at a time, and never onto a smaller one.", now.Goal)
}

func underWay(l Language, call procedure.Call, blurred bool) string {
	to, gathered := gathers(call)
	switch {
	case !gathered:
		return l.say("{call} is running.", call)
	case blurred:
		return tower(l, call.Disks, "{call} is taking disk 1 to {to}. It moves too fast to see.",
			"{call} is taking disks 1–{n} to {to}. The faint disks move too fast to see.", call, to)
	}
	return tower(l, call.Disks, "{call} is taking disk 1 to {to}.",
		"{call} is taking disks 1–{n} to {to}.", call, to)
}

// step tells what any procedure did, and claims nothing about why.
func step(l Language, s *play.Step) string {
	switch to, gathered := gathers(s.Other); {
	case s.Did == stackmachine.Moved:
		return l.say("Line {line} of {caller} moves disk {disk} from {from} to {to}.", s.In.Line, s.In, s.Move.Disk, s.Move.From, s.Move.To)
	case s.Did == stackmachine.Returned:
		return l.say("{call} returns, so {caller} goes on after line {line}.", s.Other, s.In, s.In.Line)
	case gathered:
		return tower(l, s.Other.Disks, "Line {line} calls {call}, which will take disk 1 to {to}.",
			"Line {line} calls {call}, which will take disks 1–{n} to {to}.", s.In.Line, s.Other, to)
	}
	return l.say("Line {line} calls {call}.", s.In.Line, s.Other)
}

// reason tells why one of our three-peg procedures did what it did.
func reason(l Language, s *play.Step) string {
	n, m := s.In.Disks, s.Move
	to, gathered := gathers(s.Other)
	switch {
	case s.Did == stackmachine.Moved && m.Disk == 1:
		return l.say("The base case, n = 1: disk 1 is free, so it moves from {from} to {to}.", m.From, m.To)
	case s.Did == stackmachine.Moved:
		return tower(l, m.Disk-1, "Disk 1 is out of the way on {via}, so disk {disk} moves from {from} to {to}.",
			"Disks 1–{n} are out of the way on {via}, so disk {disk} moves from {from} to {to}.", puzzle.Third(m.From, m.To), m.Disk, m.From, m.To)
	case !gathered || s.Other.Disks != n-1:
		return step(l, s)
	}
	goal := s.In.End.PegOf(n)
	home := s.Position.PegOf(n) == goal
	switch {
	case s.Did == stackmachine.Called && home:
		return tower(l, n-1, "Disk {disk} has reached {goal}, so call {call} to put disk 1 on it.",
			"Disk {disk} has reached {goal}, so call {call} to put disks 1–{n} on it.", n, goal, s.Other)
	case s.Did == stackmachine.Called:
		return tower(l, n-1, "Disk {disk} can move only once disk 1 is out of the way on {to}, so call {call}.",
			"Disk {disk} can move only once disks 1–{n} are out of the way on {to}, so call {call}.", n, to, s.Other)
	case home:
		return l.say("That call returns. Disks 1–{disk} are on {goal}, so {caller} is done too.", n, goal, s.In)
	}
	return tower(l, n-1, "That call returns with disk 1 on {to}, so {caller} is free to move disk {disk}.",
		"That call returns with disks 1–{n} on {to}, so {caller} is free to move disk {disk}.", to, s.In, n)
}

// CallAndMoves labels a bar of the call tree.
func CallAndMoves(l Language, call procedure.Call) string {
	return plural(l, call.Moves, "{call}: {n} move", "{call}: {n} moves", call)
}

// PlanFrom heads the call tree of a run that began in mid-game.
func PlanFrom(l Language, move *big.Int) string {
	return l.say("Plan from move {move}", Number(l, move))
}
