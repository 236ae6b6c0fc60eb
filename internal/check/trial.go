package check

import (
	"context"
	"errors"
	"strings"

	"hanoi/internal/check/handin"
	"hanoi/internal/check/judge"
	"hanoi/internal/check/movelist"
	"hanoi/internal/check/runner"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// MostMovesRun is the length of the longest solution that a program is asked to print: that of 16 disks.
const MostMovesRun = 1<<16 - 1

// outcome is what comes of running a program.
type outcome struct {
	report       Report
	story        string           // the report's Details, after its Outcome
	list         *movelist.Replay // nil unless the verdict is that of its moves
	hasOwnNumber bool             // the program has a number of disks of its own
	wantsMore    bool             // it asks for other input than the number of disks
}

// trial runs one program as often as its verdict needs.
type trial struct {
	Checker
	ctx        context.Context
	work       handin.Work
	built      *runner.Built
	asArgument bool   // it takes the number of disks from its command line
	answer     string // the format of its input
}

// runProgram builds and runs a program. An error is never the pupil's fault: the computer has failed, or the context has ended.
func (c Checker) runProgram(ctx context.Context, work handin.Work) (outcome, error) {
	t := &trial{Checker: c, ctx: ctx, work: work, answer: numberAlone}
	var err error
	t.built, err = c.Runner.Build(ctx, work.Program)
	if message, ok := errors.AsType[*runner.Message](err); ok {
		return t.failure(message, doesNotCompile), nil
	}
	if errors.Is(err, runner.ErrBuildStopped) {
		return t.outcomeOf(judge.Unreadable, compilerWasStopped.In(c.Language)), nil
	}
	if err != nil {
		return outcome{}, err
	}
	defer t.built.Remove()

	if asked := max(c.Options.Disks, c.Options.Position.Disks()); asked > 0 {
		only, err := t.attempt(asked)
		return only.outcome, err
	}
	return t.oddAndEven()
}

// oddAndEven tries two sizes, since a solution without recursion may suit only one of them.
func (t *trial) oddAndEven() (outcome, error) {
	odd, err := t.attempt(3)
	if err != nil || odd.hasOwnNumber || !odd.report.Verdict.Passes() && odd.solvedInstead == 0 {
		return odd.outcome, err
	}
	even, err := t.attempt(4)
	switch {
	case err != nil:
		return outcome{}, err
	case even.hasOwnNumber && odd.report.Verdict.Passes():
		return even.outcome, nil
	case odd.solved() > 0 && odd.solved() == even.solved():
		// It may ask for something else, such as a name, or it may ignore the answer by mistake.
		ignores := ignoresItsInput.In(t.Language, i18n.Values{"disks": puzzle.SayDisks(t.Language, odd.solved())})
		return t.outcomeOf(judge.Unreadable, ignores), nil
	case !odd.report.Verdict.Passes():
		return odd.outcome, nil
	case !even.report.Verdict.Passes():
		return even.outcome, nil
	}

	oddGoal := odd.list.Names[odd.list.GoalPeg()]
	evenGoal := even.list.Names[even.list.GoalPeg()]
	if oddGoal != evenGoal {
		return t.outcomeOf(judge.Unreadable, reachesDifferentGoals.In(t.Language, i18n.Values{"peg": oddGoal, "other": evenGoal})), nil
	}
	if odd.report.Verdict == judge.Solved {
		return odd.outcome, nil
	}
	if even.report.Verdict == judge.Optimal {
		return t.listOutcome(even.report, solvesBothTowers.In(t.Language), even.list), nil
	}
	return even.outcome, nil
}

// outcomeOf returns an outcome of one sentence.
func (t *trial) outcomeOf(verdict judge.Verdict, sentence string) outcome {
	report := brief(verdict, sentence)
	report.File = i18n.Printable(t.work.Path)
	return outcome{report: report}
}

// listOutcome returns the outcome of a list that the program printed, with another first sentence.
func (t *trial) listOutcome(report Report, sentence string, list *movelist.Replay) outcome {
	story := strings.TrimLeft(strings.TrimPrefix(report.Details, report.Outcome), "\n")
	report.Outcome = sentence
	report.Summary = i18n.Joined(asSentence(t.Language, report.Group), sentence)
	report.Details = paragraphs(sentence, story)
	report.Line = 0 // it is a line of the output, and not of the program
	return outcome{report: report, story: story, list: list}
}

// CanRun reports whether the options ask for a puzzle that is small enough to be printed.
func CanRun(o movelist.Options) bool {
	start := puzzle.Tower(max(o.Disks, o.Position.Disks()), puzzle.A)
	moves, _ := o.Rules.Distance(start, o.Rules.DefaultGoal(puzzle.A))
	return moves <= MostMovesRun
}
