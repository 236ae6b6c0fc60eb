package judge

import (
	"iter"
	"slices"

	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// Mistake is a kind of fault in a program, named for the repair that mends it.
type Mistake uint8

// The mistakes.
const (
	Unknown      Mistake = iota // none of the changes that are tried mends it
	SeveralLines                // a change to any one of several lines does

	PegOrder  // a call has the right pegs in the wrong order
	WrongPegs // a call or a move has other pegs than it needs
	NeverSmaller
	OffByOne
	WrongNumber
	WrongTest
	ExtraLine
	EarlyReturn
	NoBaseCase
	MissingReturn
	MissingCall
	MissingMove
	MoveTooEarly
	MoveTooLate
	CallOrder
	WrongGoal // it carries every tower to a spare peg

	// Only Explain finds these.
	StepsInCall // n-- or --n in place of n-1
	NoCallSmaller
	NoThirdPeg
	Backwards // a move has its two pegs the wrong way round
	MovesAtZero
	BaseCaseAtTwo
	BaseCaseMissed // there is one, but the calls get past it
)

// Diagnosis is what is wrong with a program.
type Diagnosis struct {
	Mistake Mistake
	// Line is the line to change, or 0. It is given only if a change to that line
	// alone makes every tower optimal, and no change that we try to any other does.
	Line int
	// Parting is where the run first differs from the mended program's, or nil.
	Parting *Parting
	// Count is the program's name for its number of disks, with the mistakes that only Explain finds.
	Count string
}

// mostTrialWork bounds all the trials of one diagnosis together.
const mostTrialWork = 2 * procedure.MostWork

// Diagnose looks for the mistake behind a tower's result, by judging many small
// changes to the program. If it runs out of work it claims nothing.
func Diagnose(program *procedure.Program, result Result) Diagnosis {
	hasMistake := result.Verdict.Fails() || result.Verdict == Solved
	if !hasMistake || !puzzle.IsTower(result.Start) {
		return Diagnosis{}
	}
	if endsOnASpare(program, result) {
		return Diagnosis{Mistake: WrongGoal}
	}
	t := trials{result: result, changeWork: workOfCopying(program)}
	repairs := t.repairs(lineChanges(program))
	if len(repairs) == 0 {
		repairs = t.repairs(shapeChanges(program))
	}
	if len(repairs) > 0 && t.work <= mostTrialWork {
		return diagnosisFrom(repairs, program, result)
	}
	if result.Verdict == Endless && !hasATest(program) {
		return Diagnosis{Mistake: NoBaseCase}
	}
	return Diagnosis{}
}

// workOfCopying is what it costs to make one change, in the units of procedure.MostWork.
func workOfCopying(program *procedure.Program) int {
	const overhead = 20
	work := overhead
	for _, b := range blocksOf(program) {
		work += len(b.statements)
	}
	return work
}

// diagnosisFrom blames a line only if it is the one line that has a repair.
func diagnosisFrom(repairs []change, program *procedure.Program, result Result) Diagnosis {
	repair := repairs[0]
	// With other roles for its pegs, a source would have its repair in another line.
	areRolesUnsure := program.Source != nil && program.Source.Unsure
	if len(repairs) > 1 || repair.line > 0 && areRolesUnsure {
		return Diagnosis{Mistake: SeveralLines}
	}
	return Diagnosis{Mistake: repair.mistake, Line: repair.line, Parting: findParting(program, repair.program(), result)}
}

// endsOnASpare reports whether a program carries every tower, legally, to one peg that is not the goal.
func endsOnASpare(program *procedure.Program, result Result) bool {
	from := result.Start.PegOf(1)
	spare := result.End.PegOf(1)
	if result.Verdict != Unsolved || spare == from || spare == result.Goal {
		return false
	}
	run := stackmachine.Outcomes(program, result.Rules, procedure.MostDepth)
	for disks := 1; disks <= result.Rules.MostDisks(); disks++ {
		outcome := run(puzzle.Tower(disks, from), result.Goal)
		if outcome.Fault != nil || outcome.End != puzzle.Tower(disks, spare) {
			return false
		}
	}
	return true
}

func hasATest(program *procedure.Program) bool {
	return slices.ContainsFunc(program.Procedures, func(p *procedure.Procedure) bool {
		return slices.ContainsFunc(p.Body, func(s procedure.Statement) bool { return s.Verb == procedure.Tests })
	})
}

// trials judges changes to a program that had a result.
type trials struct {
	result     Result
	changeWork int // for making one, which copies statements
	work       int
}

// repairs returns, for each line, the first change that makes every tower optimal.
// Merely solving them is not enough: a change to a sound line can do that, by
// steering the run around the faulty one.
func (t *trials) repairs(changes iter.Seq[change]) (found []change) {
	for c := range changes {
		t.work += t.changeWork
		isLineMended := slices.ContainsFunc(found, func(other change) bool { return other.line == c.line })
		if !isLineMended && t.isRight(c.program()) {
			found = append(found, c)
		}
		if t.work > mostTrialWork {
			break
		}
	}
	return found
}

// isRight tries the quickest ways to fail first: the smallest towers on a stack
// that overflows early, then the tower that failed before, then the tallest.
func (t *trials) isRight(program *procedure.Program) bool {
	const quickDepth = 16
	if !t.isOptimal(program, quickDepth, []int{1, 2}) {
		return false
	}
	towers := []int{t.result.Start.Disks()}
	for disks := t.result.Rules.MostDisks(); disks > 0; disks-- {
		towers = append(towers, disks)
	}
	return t.isOptimal(program, procedure.MostDepth, towers)
}

func (t *trials) isOptimal(program *procedure.Program, depth int, towers []int) bool {
	r := t.result
	run := stackmachine.Outcomes(program, t.result.Rules, depth)
	for _, disks := range towers {
		outcome := run(puzzle.Tower(disks, r.Start.PegOf(1)), r.Goal)
		t.work += outcome.Work
		verdict := resultOf(outcome, r.Rules, r.Goal).Verdict
		if verdict == Unjudged {
			t.work += mostTrialWork // it may be right, so no other line is certain
		}
		if verdict != Optimal {
			return false
		}
	}
	return true
}
