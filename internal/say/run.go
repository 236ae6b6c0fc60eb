package say

import (
	"fmt"
	"math/big"
	"strings"

	"hanoi/internal/movelist"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// Fault says why a run has stopped.
func Fault(l Language, f *procedure.Fault) string {
	switch f.Cause {
	case procedure.IllegalMove:
		return Joined(l.say("Line {line} makes an illegal move.", f.Line), Refusal(l, f.Refusal, [4]string{}))
	case procedure.Repeats:
		return l.say("This would never end: line {line} calls {call} while that very call is still waiting, with every disk where it was.", f.Line, f.Call)
	case procedure.TooDeep:
		return l.say("The stack overflows: {limit} calls are waiting, and line {line} makes yet another, {call}. Nothing stops the calls.", procedure.MostDepth, f.Line, f.Call)
	case procedure.OutOfWork:
		return l.say("This procedure makes too many different calls to follow it any further. Try fewer disks.")
	case procedure.NotAPeg:
		return l.say("Line {line} needs a peg, but gets the number {value}.", f.Line, f.Value)
	case procedure.NotANumber:
		return l.say("Line {line} needs a number, but gets the peg {peg}.", f.Line, f.Value)
	case procedure.NoSuchDisk:
		return l.say("Line {line} asks about disk {disk}, and there is no such disk.", f.Line, f.Value)
	case procedure.DivisionByZero:
		return l.say("Line {line} divides by 0.", f.Line)
	case procedure.NoRoot:
		return l.say("Line {line} asks for the square root of {value}, which has none.", f.Line, f.Value)
	case procedure.TooLarge:
		return l.say("Line {line} makes a number with too many digits: the limit is {limit}.", f.Line, Number(l, procedure.MostNumber))
	case procedure.TooManyParams:
		return l.say("On line {line}, {name} has too many parameters. It gets only the number of disks, the start, the goal and each spare peg.", f.Line, f.Name)
	}
	return l.say("Line {line} uses {name}, which has no value there.", f.Line, f.Name)
}

// RunState describes a run's present state and a stack of it, for a terminal.
func RunState(l Language, r *stackmachine.Machine, stack []procedure.Call, rules puzzle.Rules) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s\n%s\n%s\n%s\n", letteredBoard(r.Position(), rules), l.say("Position: {position}", r.Position()),
		l.say("Move:     {move} of {last}", Number(l, r.BigMoves()), Number(l, r.BigTotal())), // Spaces line this up with “Position:” and “Left:”.
		l.say("Left:     {moves}", Moves(l, new(big.Int).Sub(r.BigTotal(), r.BigMoves()))))
	if len(stack) == 0 {
		fmt.Fprintln(&out, l.say("Stack:    empty"))
	} else {
		fmt.Fprintln(&out, l.say("Stack, outermost call first:"))
	}
	for i, call := range stack {
		if move := r.LastMove(); i == len(stack)-1 && r.Last() == stackmachine.Moved {
			fmt.Fprintf(&out, "%s: %s\n", waitingCall(l, call), l.say("disk {disk} from {from} to {to}", move.Disk, move.From, move.To))
		} else {
			fmt.Fprintln(&out, waitingCall(l, call))
		}
	}
	if _, fault := r.Ending(); r.Fault() != nil {
		fmt.Fprintf(&out, "\n%s\n", Fault(l, fault))
	} else if fault != nil {
		fmt.Fprintf(&out, "\n%s\n", l.say("The run stops at a fault; -at {move} shows it.", new(big.Int).Add(r.BigTotal(), big.NewInt(1))))
	}
	return out.String()
}

func waitingCall(l Language, call procedure.Call) string {
	return "  " + l.say("{call} at line {line}", fmt.Sprintf("%-19v", call), call.Line)
}

func letteredBoard(p puzzle.Position, rules puzzle.Rules) string {
	return movelist.Board(p, []string{"A", "B", "C", "D"}[:len(rules.Pegs())])
}
