package say

import (
	"math/big"
	"slices"
	"strings"

	"hanoi/internal/judge"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// Verdict gives a program's result for one tower or position.
func Verdict(l Language, r judge.Result) string {
	disks := Disks(l, r.Start.Disks())
	switch {
	case r.Verdict == judge.Optimal && r.OfFunction:
		return plural(l, r.Moves, "This function solves {disks} in {n} move, the fewest possible.", "This function solves {disks} in {n} moves, the fewest possible.", disks)
	case r.Verdict == judge.Solved && r.OfFunction && r.Exact:
		return plural(l, r.Moves, "This function solves {disks} in {n} move, but it can be done in {fewest}.", "This function solves {disks} in {n} moves, but it can be done in {fewest}.", disks, Number(l, r.Fewest))
	case r.Verdict == judge.Solved && r.OfFunction:
		return plural(l, r.Moves, "This function solves {disks} in {n} move.", "This function solves {disks} in {n} moves.", disks)
	case r.Verdict == judge.Optimal:
		return plural(l, r.Moves, "It solves {disks} in {n} move, the fewest possible.", "It solves {disks} in {n} moves, the fewest possible.", disks)
	case r.Verdict == judge.Solved && !r.Exact:
		return plural(l, r.Moves, "It solves {disks} in {n} move. The fewest possible from this position is not known.", "It solves {disks} in {n} moves. The fewest possible from this position is not known.", disks)
	case r.Verdict == judge.Solved:
		return plural(l, r.Moves, "It solves {disks} in {n} move, but it can be done in {fewest}.", "It solves {disks} in {n} moves, but it can be done in {fewest}.", disks, Number(l, r.Fewest))
	case r.Verdict == judge.Unsolved && r.Moves.Sign() == 0:
		return l.say("With {disks} it ends without making a move.", disks)
	case r.Verdict == judge.Unsolved && puzzle.IsTower(r.End):
		return plural(l, r.Moves, "With {disks} every move is legal, but after {n} move the tower is on {peg}, not on {goal}.", "With {disks} every move is legal, but after {n} moves the tower is on {peg}, not on {goal}.", disks, r.End.PegOf(1), r.Goal)
	case r.Verdict == judge.Unsolved:
		disk := puzzle.Misplaced(r.End, r.Goal)
		return plural(l, r.Moves, "With {disks} every move is legal, but it ends after {n} move with disk {disk} on {peg}, not on {goal}.", "With {disks} every move is legal, but it ends after {n} moves with disk {disk} on {peg}, not on {goal}.", disks, disk, r.End.PegOf(disk), r.Goal)
	case r.Verdict == judge.Unjudged:
		return l.say("With {disks} it makes too many different calls to be judged.", disks)
	case r.BadMove() != nil:
		return Joined(l.say("With {disks}, move {move}, made by line {line}, is illegal.", disks, Number(l, r.BadMove()), r.Fault.Line), Refusal(l, r.Fault.Refusal, [4]string{}))
	}
	return Joined(l.say("With {disks} it does not finish.", disks), Fault(l, r.Fault))
}

// FailureInShort is Verdict for a result that fails, without the line at which the run stops. That is often a sound one.
func FailureInShort(l Language, r judge.Result) string {
	disks := Disks(l, r.Start.Disks())
	switch {
	case r.Verdict == judge.Unsolved:
		return Verdict(l, r)
	case r.BadMove() != nil:
		return Joined(IllegalInShort(l, r.Start.Disks(), r.BadMove()), Refusal(l, r.Fault.Refusal, [4]string{}))
	}
	return l.say("With {disks} it does not finish.", disks)
}

// IllegalInShort names no line.
func IllegalInShort(l Language, disks int, move *big.Int) string {
	return l.say("With {disks}, move {move} is illegal.", Disks(l, disks), Number(l, move))
}

// Verdicts sums up the results of all towers, around the most telling.
func Verdicts(l Language, towers []judge.Result) string {
	r, judged := judge.Telling(towers), judge.Judged(towers)
	sentences := []string{Verdict(l, r)}
	switch disks := r.Start.Disks(); {
	case r.Verdict == judge.Optimal && disks > 1 && r.OfFunction:
		sentences[0] = l.say("This function solves every tower of 1 to {last} disks in the fewest possible moves.", disks)
	case r.Verdict == judge.Optimal && disks > 1:
		sentences[0] = l.say("It solves every tower of 1 to {last} disks in the fewest possible moves.", disks)
	case r.Verdict == judge.Solved && judged > 1:
		sentences = append(sentences, l.say("Every tower of 1 to {last} disks is solved.", judged))
	case r.Verdict.Fails() && disks > 2:
		sentences = append(sentences, l.say("Every smaller tower is solved."))
	}
	if judged > 0 && judged < len(towers) && !r.Verdict.Fails() {
		sentences = append(sentences, l.say("Taller towers are not judged: it makes too many different calls."))
	}
	return Joined(sentences...)
}

// Mistake names a program's mistake and says what was needed instead, or returns "".
func Mistake(l Language, d judge.Diagnosis) string {
	named := MistakeName(l, d)
	if d.Parting == nil || d.Mistake == judge.NeverSmaller { // its pegs are right, and to speak of them would mislead
		return named
	}
	return Joined(named, deedDone(l, d.Parting), deedNeeded(l, d.Parting.Needed))
}

// MistakeName is the first sentence of Mistake. It names no line but the one to change.
func MistakeName(l Language, d judge.Diagnosis) string {
	switch d.Mistake {
	case judge.StepsInCall:
		return l.say("A call has -- in place of {count} - 1. That changes {count} itself, and {count}-- hands on the old value.", d.Count)
	case judge.NoCallSmaller:
		return l.say("“{count}” never gets smaller: each call hands on as many disks as it was given.", d.Count)
	case judge.NoThirdPeg:
		return l.say("No call uses a third peg. The smaller disks need one to wait on.")
	case judge.Backwards:
		return l.say("A move names its two pegs the wrong way round.")
	case judge.MovesAtZero:
		return l.say("The base case makes a move when “{count}” is 0, but then there is no disk to move.", d.Count)
	case judge.BaseCaseAtTwo:
		return l.say("The base case stands at 2 disks. A single disk needs it too.")
	case judge.BaseCaseMissed:
		return l.say("There is a base case, but it does not stop all the calls.")
	}
	if d.Line > 0 {
		return map[judge.Mistake]Phrase{
			judge.PegOrder:     "The call on line {line} has its pegs in the wrong order.",
			judge.WrongPegs:    "Line {line} uses a wrong peg.",
			judge.NeverSmaller: "The call on line {line} never gets smaller: it has no fewer disks than the call that makes it.",
			judge.OffByOne:     "Line {line} is off by one.",
			judge.WrongNumber:  "Line {line} uses a wrong number.",
			judge.WrongTest:    "The test on line {line} is wrong.",
			judge.ExtraLine:    "Line {line} does something that is not needed.",
			judge.EarlyReturn:  "Line {line} should not return.",
			judge.NoBaseCase:   "The call on line {line} has no base case: it is made even when no disks are left.",
		}[d.Mistake].In(l, d.Line)
	}
	return map[judge.Mistake]Phrase{
		judge.SeveralLines:  "A change to any one of several lines would mend it, so none is marked.",
		judge.OffByOne:      "The tests are off by one.",
		judge.NoBaseCase:    "There is no base case: nothing stops the calls when no disks are left.",
		judge.MissingReturn: "A return is missing: after the base case, the procedure carries on with the lines below.",
		judge.MissingCall:   "A call is missing.",
		judge.MissingMove:   "A move is missing.",
		judge.MoveTooEarly:  "The move comes too early, before the smaller disks are out of its way.",
		judge.MoveTooLate:   "The move comes too late, after a call that needs it to have been made.",
		judge.CallOrder:     "Two calls are in the wrong order.",
		judge.WrongGoal:     "It carries every tower to a spare peg. The first procedure is given the number of disks, the start, the goal and then the spare, in that order.",
	}[d.Mistake].In(l)
}

func deedDone(l Language, p *judge.Parting) string {
	switch move := p.Did.Move; {
	case p.Did.Call != nil:
		return l.say("In {caller}, line {line} calls {call}.", p.In, p.In.Line, p.Did.Call)
	case move != nil && move.Disk > 0:
		return l.say("In {caller}, line {line} takes disk {disk} from {from} to {to}.", p.In, p.In.Line, move.Disk, move.From, move.To)
	case move != nil:
		return l.say("In {caller}, line {line} tries a move from {from} to {to}.", p.In, p.In.Line, move.From, move.To)
	}
	return l.say("{caller} returns too soon.", p.In)
}

func deedNeeded(l Language, d judge.Deed) string {
	if d.Move != nil {
		return l.say("What was needed there was to take disk {disk} from {from} to {to}.", d.Move.Disk, d.Move.From, d.Move.To)
	}
	if d.Call == nil {
		return l.say("That call had nothing more to do.")
	}
	disks := d.Call.Disks
	from, to := d.Call.Start.PegOf(disks), d.Call.End.PegOf(disks)
	switch {
	case disks == 1:
		return deedNeeded(l, judge.Deed{Move: &puzzle.Move{Disk: 1, From: from, To: to}})
	case d.Call.Start == puzzle.Restack(d.Call.Start, disks, from) && d.Call.End == puzzle.Restack(d.Call.End, disks, to):
		return l.say("What was needed there was to carry disks 1 to {last} from {from} to {to}.", disks, from, to)
	}
	return l.say("What was needed there was to get from position {position} to {end}.", d.Call.Start, d.Call.End)
}

// ProgramReading says how a program was read, and which puzzle it was given.
func ProgramReading(l Language, program *procedure.Program, r judge.Result) string {
	return Joined(sourceReading(l, program), puzzleGiven(l, r))
}

func puzzleGiven(l Language, r judge.Result) string {
	switch r.Rules {
	case puzzle.Adjacent:
		return l.say("Run under the adjacent rule, with goal {goal}.", r.Goal)
	case puzzle.Cyclic:
		return l.say("Run under the cyclic rule, with goal {goal}.", r.Goal)
	case puzzle.FourPegs:
		return l.say("Run on four pegs, with goal {goal}.", r.Goal)
	}
	return l.say("Run under the classic rule, with goal {goal}.", r.Goal)
}

// ProgramStory says where and how a program goes wrong, in paragraphs for a terminal, or returns "".
func ProgramStory(l Language, file string, program *procedure.Program, r judge.Result, d judge.Diagnosis) string {
	cause, quoted := programCause(l, file, program, r, d)
	paragraphs := []string{cause}
	board := strings.TrimSuffix(letteredBoard(r.End, r.Rules), "\n")
	switch {
	case r.Verdict == judge.Unsolved:
		paragraphs = append(paragraphs, l.say("The board at the end:")+"\n"+board)
	case r.Verdict.Fails():
		run := stackmachine.Start(program, r.Rules, r.Start, r.Goal)
		run.SeekBig(new(big.Int).Add(r.Moves, big.NewInt(1)))
		if r.Fault.Line != quoted {
			paragraphs = append(paragraphs, l.say("The run stops here:")+"\n"+sourceLine(l, r.Fault.Line, program.Lines[r.Fault.Line-1]))
		}
		paragraphs = append(paragraphs, l.say("The board at that point:")+"\n"+board, l.say("The calls in progress, outermost first:")+"\n"+shortStack(l, run.CallStack()))
	}
	return strings.Join(slices.DeleteFunc(paragraphs, func(text string) bool { return text == "" }), "\n\n")
}

// programCause says what to change, if anything. It returns the number of the line that it quotes, or 0.
func programCause(l Language, file string, program *procedure.Program, r judge.Result, d judge.Diagnosis) (cause string, line int) {
	switch {
	case program.Source != nil && d.Line > 0:
		return compilerMessage(l, file, d.Line, Mistake(l, d), program.Lines[d.Line-1]), d.Line
	case program.Source != nil && r.Verdict.Fails() && r.Fault != nil && d.Mistake == judge.Unknown:
		stops := l.say("The run stops here, but the mistake may be in another line.")
		return compilerMessage(l, file, r.Fault.Line, stops, program.Lines[r.Fault.Line-1]), r.Fault.Line
	case d.Line > 0:
		return Mistake(l, d) + "\n" + sourceLine(l, d.Line, program.Lines[d.Line-1]), d.Line
	case d.Mistake == judge.Unknown && r.Verdict.Fails() && puzzle.IsTower(r.Start):
		return l.say("The line at fault was not found, so none is marked."), 0
	}
	return Mistake(l, d), 0
}

// shortStack leaves out the middle of a deep stack.
func shortStack(l Language, stack []procedure.Call) string {
	const kept = 4 // at each end
	var lines []string
	for i, call := range stack {
		if hidden := len(stack) - 2*kept; hidden < 2 || i < kept || i >= kept+hidden {
			lines = append(lines, waitingCall(l, call))
		} else if i == kept {
			lines = append(lines, "  "+MoreCalls(l, hidden))
		}
	}
	return strings.Join(lines, "\n")
}
