package judge

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/i18n"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// SayFault says why a run has stopped.
func SayFault(l i18n.Language, f *procedure.Fault) string {
	switch f.Cause {
	case procedure.IllegalMove:
		return i18n.Joined(l.Say("Line {line} makes an illegal move.", i18n.Values{"line": strconv.Itoa(f.Line)}),
			puzzle.SayRefusal(l, f.Refusal, [4]string{}))
	case procedure.Repeats:
		return l.Say("This would never end: line {line} calls {call} while that very call is still waiting, with every disk where it was.",
			i18n.Values{"line": strconv.Itoa(f.Line), "call": f.Call.String()})
	case procedure.TooDeep:
		return l.Say("The stack overflows: {limit} calls are waiting, and line {line} makes yet another, {call}. Nothing stops the calls.",
			i18n.Values{"limit": strconv.Itoa(procedure.MostDepth), "line": strconv.Itoa(f.Line), "call": f.Call.String()})
	case procedure.OutOfWork:
		return l.Say("This procedure makes too many different calls to follow it any further. Try fewer disks.")
	case procedure.NotAPeg:
		return l.Say("Line {line} needs a peg, but gets the number {value}.",
			i18n.Values{"line": strconv.Itoa(f.Line), "value": f.Value.String()})
	case procedure.NotANumber:
		return l.Say("Line {line} needs a number, but gets the peg {peg}.", i18n.Values{"line": strconv.Itoa(f.Line), "peg": f.Value.String()})
	case procedure.NoSuchDisk:
		return l.Say("Line {line} asks about disk {disk}, and there is no such disk.",
			i18n.Values{"line": strconv.Itoa(f.Line), "disk": f.Value.String()})
	case procedure.DivisionByZero:
		return l.Say("Line {line} divides by 0.", i18n.Values{"line": strconv.Itoa(f.Line)})
	case procedure.NoRoot:
		return l.Say("Line {line} asks for the square root of {value}, which has none.",
			i18n.Values{"line": strconv.Itoa(f.Line), "value": f.Value.String()})
	case procedure.TooLarge:
		return l.Say("Line {line} makes a number with too many digits: the limit is {limit}.",
			i18n.Values{"line": strconv.Itoa(f.Line), "limit": i18n.Number(l, procedure.MostNumber)})
	case procedure.TooManyParams:
		return l.Say("On line {line}, {name} has too many parameters. It gets only the number of disks, the start, the goal and each spare peg.",
			i18n.Values{"line": strconv.Itoa(f.Line), "name": f.Name})
	}
	return l.Say("Line {line} uses {name}, which has no value there.", i18n.Values{"line": strconv.Itoa(f.Line), "name": f.Name})
}

// SayWaitingCall gives one line of a printed stack.
func SayWaitingCall(l i18n.Language, call procedure.Call) string {
	return "  " + l.Say("{call} at line {line}", i18n.Values{"call": fmt.Sprintf("%-19v", call), "line": strconv.Itoa(call.Line)})
}

// SayLetteredBoard draws a position in text, with a letter for each peg.
func SayLetteredBoard(p puzzle.Position, rules puzzle.Rules) string {
	return puzzle.Drawing(p, []string{"A", "B", "C", "D"}[:len(rules.Pegs())])
}

// SayMoreCalls stands for frames that are scrolled out of view.
func SayMoreCalls(l i18n.Language, n int) string {
	return i18n.Plural(l, n, "… {n} more call", "… {n} more calls")
}

// SayVerdict gives a program's result for one tower or position.
func SayVerdict(l i18n.Language, r Result) string {
	disks := puzzle.SayDisks(l, r.Start.Disks())
	switch {
	case r.Verdict.Passes():
		return saySolved(l, r)
	case r.Verdict == Unsolved:
		return sayUnsolved(l, r)
	case r.Verdict == Unjudged:
		return l.Say("With {disks} it makes too many different calls to be judged.", i18n.Values{"disks": disks})
	case r.BadMove() != nil:
		return i18n.Joined(l.Say("With {disks}, move {move}, made by line {line}, is illegal.",
			i18n.Values{"disks": disks, "move": i18n.Number(l, r.BadMove()), "line": strconv.Itoa(r.Fault.Line)}),
			puzzle.SayRefusal(l, r.Fault.Refusal, [4]string{}))
	}
	return i18n.Joined(l.Say("With {disks} it does not finish.", i18n.Values{"disks": disks}), SayFault(l, r.Fault))
}

func saySolved(l i18n.Language, r Result) string {
	disks := puzzle.SayDisks(l, r.Start.Disks())
	switch {
	case r.Verdict == Optimal && r.OfFunction:
		return i18n.Plural(l, r.Moves,
			"This function solves {disks} in {n} move, the fewest possible.",
			"This function solves {disks} in {n} moves, the fewest possible.",
			i18n.Values{"disks": disks})
	case r.OfFunction && r.Exact:
		return i18n.Plural(l, r.Moves,
			"This function solves {disks} in {n} move, but it can be done in {fewest}.",
			"This function solves {disks} in {n} moves, but it can be done in {fewest}.",
			i18n.Values{"disks": disks, "fewest": i18n.Number(l, r.Fewest)})
	case r.OfFunction:
		return i18n.Plural(l, r.Moves,
			"This function solves {disks} in {n} move.",
			"This function solves {disks} in {n} moves.",
			i18n.Values{"disks": disks})
	case r.Verdict == Optimal:
		return i18n.Plural(l, r.Moves,
			"It solves {disks} in {n} move, the fewest possible.",
			"It solves {disks} in {n} moves, the fewest possible.",
			i18n.Values{"disks": disks})
	case !r.Exact:
		return i18n.Plural(l, r.Moves,
			"It solves {disks} in {n} move. The fewest possible from this position is not known.",
			"It solves {disks} in {n} moves. The fewest possible from this position is not known.",
			i18n.Values{"disks": disks})
	}
	return i18n.Plural(l, r.Moves,
		"It solves {disks} in {n} move, but it can be done in {fewest}.",
		"It solves {disks} in {n} moves, but it can be done in {fewest}.",
		i18n.Values{"disks": disks, "fewest": i18n.Number(l, r.Fewest)})
}

func sayUnsolved(l i18n.Language, r Result) string {
	disks := puzzle.SayDisks(l, r.Start.Disks())
	switch {
	case r.Moves.Sign() == 0:
		return l.Say("With {disks} it ends without making a move.", i18n.Values{"disks": disks})
	case puzzle.IsTower(r.End):
		return i18n.Plural(l, r.Moves,
			"With {disks} every move is legal, but after {n} move the tower is on {peg}, not on {goal}.",
			"With {disks} every move is legal, but after {n} moves the tower is on {peg}, not on {goal}.",
			i18n.Values{"disks": disks, "peg": r.End.PegOf(1).String(), "goal": r.Goal.String()})
	}
	disk := puzzle.Misplaced(r.End, r.Goal)
	return i18n.Plural(l, r.Moves,
		"With {disks} every move is legal, but it ends after {n} move with disk {disk} on {peg}, not on {goal}.",
		"With {disks} every move is legal, but it ends after {n} moves with disk {disk} on {peg}, not on {goal}.",
		i18n.Values{"disks": disks, "disk": strconv.Itoa(disk), "peg": r.End.PegOf(disk).String(), "goal": r.Goal.String()})
}

// SayFailureInShort is SayVerdict for a result that fails, without the line at which the run stops. That is often a sound one.
func SayFailureInShort(l i18n.Language, r Result) string {
	disks := puzzle.SayDisks(l, r.Start.Disks())
	switch {
	case r.Verdict == Unsolved:
		return SayVerdict(l, r)
	case r.BadMove() != nil:
		return i18n.Joined(SayIllegalInShort(l, r.Start.Disks(), r.BadMove()), puzzle.SayRefusal(l, r.Fault.Refusal, [4]string{}))
	}
	return l.Say("With {disks} it does not finish.", i18n.Values{"disks": disks})
}

// SayIllegalInShort names no line.
func SayIllegalInShort(l i18n.Language, disks int, move *big.Int) string {
	return l.Say("With {disks}, move {move} is illegal.", i18n.Values{"disks": puzzle.SayDisks(l, disks), "move": i18n.Number(l, move)})
}

// SayVerdicts sums up the results of all towers, around the most telling.
func SayVerdicts(l i18n.Language, towers []Result) string {
	r := Telling(towers)
	judged := Judged(towers)
	sentences := []string{SayVerdict(l, r)}
	switch disks := r.Start.Disks(); {
	case r.Verdict == Optimal && disks > 1 && r.OfFunction:
		sentences[0] = l.Say("This function solves every tower of 1 to {last} disks in the fewest possible moves.",
			i18n.Values{"last": strconv.Itoa(disks)})
	case r.Verdict == Optimal && disks > 1:
		sentences[0] = l.Say("It solves every tower of 1 to {last} disks in the fewest possible moves.", i18n.Values{"last": strconv.Itoa(disks)})
	case r.Verdict == Solved && judged > 1:
		sentences = append(sentences, l.Say("Every tower of 1 to {last} disks is solved.", i18n.Values{"last": strconv.Itoa(judged)}))
	case r.Verdict.Fails() && disks > 2:
		sentences = append(sentences, l.Say("Every smaller tower is solved."))
	}
	if judged > 0 && judged < len(towers) && !r.Verdict.Fails() {
		sentences = append(sentences, l.Say("Taller towers are not judged: it makes too many different calls."))
	}
	return i18n.Joined(sentences...)
}

// SayMistake names a program's mistake and says what was needed instead, or returns "".
func SayMistake(l i18n.Language, d Diagnosis) string {
	named := SayMistakeName(l, d)
	if d.Parting == nil || d.Mistake == NeverSmaller { // its pegs are right, and to speak of them would mislead
		return named
	}
	return i18n.Joined(named, sayActionTaken(l, d.Parting), sayActionNeeded(l, d.Parting.Needed))
}

// SayMistakeName is the first sentence of SayMistake. It names no line but the one to change.
func SayMistakeName(l i18n.Language, d Diagnosis) string {
	switch d.Mistake {
	case StepsInCall:
		return l.Say("A call has -- in place of {count} - 1. That changes {count} itself, and {count}-- hands on the old value.",
			i18n.Values{"count": d.Count})
	case NoCallSmaller:
		return l.Say("“{count}” never gets smaller: each call hands on as many disks as it was given.", i18n.Values{"count": d.Count})
	case NoThirdPeg:
		return l.Say("No call uses a third peg. The smaller disks need one to wait on.")
	case Backwards:
		return l.Say("A move names its two pegs the wrong way round.")
	case MovesAtZero:
		return l.Say("The base case makes a move when “{count}” is 0, but then there is no disk to move.", i18n.Values{"count": d.Count})
	case BaseCaseAtTwo:
		return l.Say("The base case stands at 2 disks. A single disk needs it too.")
	case BaseCaseMissed:
		return l.Say("There is a base case, but it does not stop all the calls.")
	}
	if d.Line > 0 {
		return map[Mistake]i18n.Phrase{
			PegOrder:     "The call on line {line} has its pegs in the wrong order.",
			WrongPegs:    "Line {line} uses a wrong peg.",
			NeverSmaller: "The call on line {line} never gets smaller: it has no fewer disks than the call that makes it.",
			OffByOne:     "Line {line} is off by one.",
			WrongNumber:  "Line {line} uses a wrong number.",
			WrongTest:    "The test on line {line} is wrong.",
			ExtraLine:    "Line {line} does something that is not needed.",
			EarlyReturn:  "Line {line} should not return.",
			NoBaseCase:   "The call on line {line} has no base case: it is made even when no disks are left.",
		}[d.Mistake].In(l, i18n.Values{"line": strconv.Itoa(d.Line)})
	}
	return map[Mistake]i18n.Phrase{
		SeveralLines:  "A change to any one of several lines would mend it, so none is marked.",
		OffByOne:      "The tests are off by one.",
		NoBaseCase:    "There is no base case: nothing stops the calls when no disks are left.",
		MissingReturn: "A return is missing: after the base case, the procedure carries on with the lines below.",
		MissingCall:   "A call is missing.",
		MissingMove:   "A move is missing.",
		MoveTooEarly:  "The move comes too early, before the smaller disks are out of its way.",
		MoveTooLate:   "The move comes too late, after a call that needs it to have been made.",
		CallOrder:     "Two calls are in the wrong order.",
		WrongGoal: "It carries every tower to a spare peg. " +
			"The first procedure is given the number of disks, the start, the goal and then the spare, in that order.",
	}[d.Mistake].In(l)
}

func sayActionTaken(l i18n.Language, p *Parting) string {
	switch move := p.Did.Move; {
	case p.Did.Call != nil:
		return l.Say("In {caller}, line {line} calls {call}.",
			i18n.Values{"caller": p.In.String(), "line": strconv.Itoa(p.In.Line), "call": p.Did.Call.String()})
	case move != nil && move.Disk > 0:
		return l.Say("In {caller}, line {line} takes disk {disk} from {from} to {to}.",
			i18n.Values{
				"caller": p.In.String(),
				"line":   strconv.Itoa(p.In.Line),
				"disk":   strconv.Itoa(move.Disk),
				"from":   move.From.String(),
				"to":     move.To.String(),
			})
	case move != nil:
		return l.Say("In {caller}, line {line} tries a move from {from} to {to}.",
			i18n.Values{"caller": p.In.String(), "line": strconv.Itoa(p.In.Line), "from": move.From.String(), "to": move.To.String()})
	}
	return l.Say("{caller} returns too soon.", i18n.Values{"caller": p.In.String()})
}

func sayActionNeeded(l i18n.Language, d Action) string {
	if d.Move != nil {
		return l.Say("What was needed there was to take disk {disk} from {from} to {to}.",
			i18n.Values{"disk": strconv.Itoa(d.Move.Disk), "from": d.Move.From.String(), "to": d.Move.To.String()})
	}
	if d.Call == nil {
		return l.Say("That call had nothing more to do.")
	}
	disks := d.Call.Disks
	from := d.Call.Start.PegOf(disks)
	to := d.Call.End.PegOf(disks)
	switch {
	case disks == 1:
		return sayActionNeeded(l, Action{Move: &puzzle.Move{Disk: 1, From: from, To: to}})
	case d.Call.Start == puzzle.Restack(d.Call.Start, disks, from) && d.Call.End == puzzle.Restack(d.Call.End, disks, to):
		return l.Say("What was needed there was to carry disks 1 to {last} from {from} to {to}.",
			i18n.Values{"last": strconv.Itoa(disks), "from": from.String(), "to": to.String()})
	}
	return l.Say("What was needed there was to get from position {position} to {end}.",
		i18n.Values{"position": d.Call.Start.String(), "end": d.Call.End.String()})
}

// SayProgramReading says how a program was read, and which puzzle it was given.
func SayProgramReading(l i18n.Language, program *procedure.Program, r Result) string {
	return i18n.Joined(saySourceReading(l, program), sayPuzzleGiven(l, r))
}

func sayPuzzleGiven(l i18n.Language, r Result) string {
	switch r.Rules {
	case puzzle.Adjacent:
		return l.Say("Run under the adjacent rule, with goal {goal}.", i18n.Values{"goal": r.Goal.String()})
	case puzzle.Cyclic:
		return l.Say("Run under the cyclic rule, with goal {goal}.", i18n.Values{"goal": r.Goal.String()})
	case puzzle.FourPegs:
		return l.Say("Run on four pegs, with goal {goal}.", i18n.Values{"goal": r.Goal.String()})
	}
	return l.Say("Run under the classic rule, with goal {goal}.", i18n.Values{"goal": r.Goal.String()})
}

// SayProgramStory says where and how a program goes wrong, in paragraphs for a terminal, or returns "".
func SayProgramStory(l i18n.Language, file string, program *procedure.Program, r Result, d Diagnosis) string {
	cause, quoted := sayProgramCause(l, file, program, r, d)
	paragraphs := []string{cause}
	board := strings.TrimSuffix(SayLetteredBoard(r.End, r.Rules), "\n")
	switch {
	case r.Verdict == Unsolved:
		paragraphs = append(paragraphs, l.Say("The board at the end:")+"\n"+board)
	case r.Verdict.Fails():
		run := stackmachine.Start(program, r.Rules, r.Start, r.Goal)
		run.SeekBig(new(big.Int).Add(r.Moves, big.NewInt(1)))
		if r.Fault.Line != quoted {
			paragraphs = append(paragraphs, l.Say("The run stops here:")+"\n"+i18n.CodeLine(l, r.Fault.Line, program.Lines[r.Fault.Line-1]))
		}
		paragraphs = append(paragraphs,
			l.Say("The board at that point:")+"\n"+board,
			l.Say("The calls in progress, outermost first:")+"\n"+sayShortStack(l, run.CallStack()))
	}
	return strings.Join(slices.DeleteFunc(paragraphs, func(text string) bool { return text == "" }), "\n\n")
}

// sayProgramCause says what to change, if anything. It returns the number of the line that it quotes, or 0.
func sayProgramCause(l i18n.Language, file string, program *procedure.Program, r Result, d Diagnosis) (cause string, line int) {
	switch {
	case program.Source != nil && d.Line > 0:
		return SayCompilerMessage(l, file, d.Line, SayMistake(l, d), program.Lines[d.Line-1]), d.Line
	case program.Source != nil && r.Verdict.Fails() && r.Fault != nil && d.Mistake == Unknown:
		stops := l.Say("The run stops here, but the mistake may be in another line.")
		return SayCompilerMessage(l, file, r.Fault.Line, stops, program.Lines[r.Fault.Line-1]), r.Fault.Line
	case d.Line > 0:
		return SayMistake(l, d) + "\n" + i18n.CodeLine(l, d.Line, program.Lines[d.Line-1]), d.Line
	case d.Mistake == Unknown && r.Verdict.Fails() && puzzle.IsTower(r.Start):
		return l.Say("The line at fault was not found, so none is marked."), 0
	}
	return SayMistake(l, d), 0
}

// sayShortStack leaves out the middle of a deep stack.
func sayShortStack(l i18n.Language, stack []procedure.Call) string {
	const kept = 4 // at each end
	var lines []string
	for _, call := range stack {
		lines = append(lines, SayWaitingCall(l, call))
	}
	if hidden := len(stack) - 2*kept; hidden > 1 {
		lines = slices.Replace(lines, kept, kept+hidden, "  "+SayMoreCalls(l, hidden))
	}
	return strings.Join(lines, "\n")
}
