package story

import (
	"math/big"
	"strconv"

	"hanoi/internal/check/judge"
	"hanoi/internal/game/play"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

func runSentence(l i18n.Language, now *play.Snapshot, slide bool) (text string, fault bool) {
	run := now.Run
	top, inCall := run.Top()
	switch {
	case now.Solved && !inCall && now.HasScatteredGoal():
		return l.Say("Every disk is in its place."), false
	case now.Solved && !inCall:
		return l.Say("Every disk is on {goal}.", i18n.Values{"goal": now.GoalPeg().String()}), false
	case now.Fresh || run.Waiting && slide: // where there is no Solve to speak of
		return describeTask(l, now, slide), false
	case run.Waiting && now.HasScatteredGoal():
		return l.Say("Bring each disk to its outline. Solve goes on from here, if you want it to."), false
	case run.Waiting:
		return l.Say("Bring every disk to {goal}. Solve goes on from here, if you want it to.", i18n.Values{"goal": now.GoalPeg().String()}), false
	case !inCall:
		return l.Say("The procedure has finished, but the tower is not on {goal}.", i18n.Values{"goal": now.GoalPeg().String()}), true
	case now.Hurried && !now.Solved || run.Told == nil:
		return describeRunningCall(l, top, now.Blurred > 0), false
	case now.HasScatteredGoal() && run.Told.In.Depth == 0: // that procedure only lists the disks
		return describeStep(l, run.Told), false
	case run.Ours && now.Rules != puzzle.FourPegs:
		return explainStep(l, run.Told), false
	}
	return describeStep(l, run.Told), false
}

// describeFault tells of a fault. The line of an illegal move is only where a mistake comes to light.
func describeFault(l i18n.Language, fault *procedure.Fault, slide bool) string {
	if fault.Cause != procedure.IllegalMove || slide {
		return judge.SayFault(l, fault)
	}
	return i18n.Joined(judge.SayFault(l, fault), l.Say("The cause may be on another line."))
}

func describeRunningCall(l i18n.Language, call procedure.Call, blurred bool) string {
	to, gathered := gathersOn(call)
	switch {
	case !gathered:
		return l.Say("{call} is running.", i18n.Values{"call": call.String()})
	case blurred:
		return diskOrTower(l, call.Disks,
			"{call} is taking disk 1 to {to}. It moves too fast to see.",
			"{call} is taking disks 1–{n} to {to}. The faint disks move too fast to see.",
			i18n.Values{"call": call.String(), "to": to.String()})
	}
	return diskOrTower(l, call.Disks,
		"{call} is taking disk 1 to {to}.",
		"{call} is taking disks 1–{n} to {to}.",
		i18n.Values{"call": call.String(), "to": to.String()})
}

// describeStep tells what any procedure did, and claims nothing about why.
func describeStep(l i18n.Language, s *play.Step) string {
	switch to, gathered := gathersOn(s.Other); {
	case s.Did == stackmachine.Moved:
		return l.Say("Line {line} of {caller} moves disk {disk} from {from} to {to}.",
			i18n.Values{
				"line":   strconv.Itoa(s.In.Line),
				"caller": s.In.String(),
				"disk":   strconv.Itoa(s.Move.Disk),
				"from":   s.Move.From.String(),
				"to":     s.Move.To.String(),
			})
	case s.Did == stackmachine.Returned:
		return l.Say("{call} returns, so {caller} goes on after line {line}.",
			i18n.Values{"call": s.Other.String(), "caller": s.In.String(), "line": strconv.Itoa(s.In.Line)})
	case gathered:
		return diskOrTower(l, s.Other.Disks,
			"Line {line} calls {call}, which will take disk 1 to {to}.",
			"Line {line} calls {call}, which will take disks 1–{n} to {to}.",
			i18n.Values{"line": strconv.Itoa(s.In.Line), "call": s.Other.String(), "to": to.String()})
	}
	return l.Say("Line {line} calls {call}.", i18n.Values{"line": strconv.Itoa(s.In.Line), "call": s.Other.String()})
}

// explainStep tells why one of our three-peg procedures did what it did.
func explainStep(l i18n.Language, s *play.Step) string {
	n := s.In.Disks
	m := s.Move
	to, gathered := gathersOn(s.Other)
	switch {
	case s.Did == stackmachine.Moved && m.Disk == 1:
		return l.Say("The base case, n = 1: disk 1 is free, so it moves from {from} to {to}.",
			i18n.Values{"from": m.From.String(), "to": m.To.String()})
	case s.Did == stackmachine.Moved:
		return diskOrTower(l, m.Disk-1,
			"Disk 1 is out of the way on {via}, so disk {disk} moves from {from} to {to}.",
			"Disks 1–{n} are out of the way on {via}, so disk {disk} moves from {from} to {to}.",
			i18n.Values{"via": puzzle.Third(m.From, m.To).String(), "disk": strconv.Itoa(m.Disk), "from": m.From.String(), "to": m.To.String()})
	case !gathered || s.Other.Disks != n-1:
		return describeStep(l, s)
	}
	goal := s.In.End.PegOf(n)
	home := s.Position.PegOf(n) == goal
	switch {
	case s.Did == stackmachine.Called && home:
		return diskOrTower(l, n-1,
			"Disk {disk} has reached {goal}, so call {call} to put disk 1 on it.",
			"Disk {disk} has reached {goal}, so call {call} to put disks 1–{n} on it.",
			i18n.Values{"disk": strconv.Itoa(n), "goal": goal.String(), "call": s.Other.String()})
	case s.Did == stackmachine.Called:
		return diskOrTower(l, n-1,
			"Disk {disk} can move only once disk 1 is out of the way on {to}, so call {call}.",
			"Disk {disk} can move only once disks 1–{n} are out of the way on {to}, so call {call}.",
			i18n.Values{"disk": strconv.Itoa(n), "to": to.String(), "call": s.Other.String()})
	case home:
		return l.Say("That call returns. Disks 1–{disk} are on {goal}, so {caller} is done too.",
			i18n.Values{"disk": strconv.Itoa(n), "goal": goal.String(), "caller": s.In.String()})
	}
	return diskOrTower(l, n-1,
		"That call returns with disk 1 on {to}, so {caller} is free to move disk {disk}.",
		"That call returns with disks 1–{n} on {to}, so {caller} is free to move disk {disk}.",
		i18n.Values{"to": to.String(), "caller": s.In.String(), "disk": strconv.Itoa(n)})
}

// gathersOn returns the peg on which a call leaves all of its disks, if it does.
func gathersOn(call procedure.Call) (puzzle.Peg, bool) {
	if !call.Returns || call.Disks == 0 {
		return 0, false
	}
	return call.End.PegOf(1), puzzle.IsTower(puzzle.Smallest(call.End, call.Disks))
}

// CallLabel labels a bar of the call tree.
func CallLabel(l i18n.Language, call procedure.Call) string {
	return i18n.Plural(l, call.Moves, "{call}: {n} move", "{call}: {n} moves", i18n.Values{"call": call.String()})
}

// PlanHeading heads the call tree of a run that began in mid-game.
func PlanHeading(l i18n.Language, move *big.Int) string {
	return l.Say("Plan from move {move}", i18n.Values{"move": i18n.Number(l, move)})
}
