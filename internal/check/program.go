package check

import (
	"context"
	"errors"
	"slices"
	"strings"

	"hanoi/internal/check/handin"
	"hanoi/internal/check/judge"
	"hanoi/internal/check/movelist"
	"hanoi/internal/check/runner"
	"hanoi/internal/check/source"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// program judges a source.
func (c Checker) program(ctx context.Context, work handin.Work) Report {
	function := c.read(work)
	switch {
	case c.Function:
		return function.report
	case c.Runner == nil:
		return function.unrun(runOrFunctionAdvice.In(c.Language))
	}

	ran, err := c.runProgram(ctx, work)
	if err == nil && !ran.report.Verdict.Passes() && ran.list == nil {
		err = c.Runner.Vouch(work.Program.Entry.Language)
	}
	if err != nil {
		return c.notRun(function, err)
	}
	report := c.combine(ran, function)
	report.IsProgram = true
	if report.Listing == nil {
		report.Listing = listing(work.Program.Entry)
	}
	return report
}

// notRun is for a fault of this computer's. The reading stands, and no pupil is blamed.
func (c Checker) notRun(function reading, err error) Report {
	sentence := computerNotSetUp.In(c.Language)
	report := function.unrun(sentence)
	if function.program == nil {
		report = brief(judge.Unreadable, sentence)
		report.IsProgram = true
	}
	if !report.Verdict.Fails() {
		report.Group = notRunHereHeading.In(c.Language)
	}
	report.Trouble = SayCannotRun(c.Language, err)
	if trouble, ok := errors.AsType[*runner.Trouble](err); ok {
		report.Trouble = toolchainAdvice(c.Language, trouble.Language, trouble.Install, trouble.Message)
	}
	return report
}

// combine puts a run and a reading together.
func (c Checker) combine(ran outcome, function reading) Report {
	report := ran.report
	isFaulty := function.program != nil && function.result.Verdict.Fails()
	switch {
	case report.Verdict == judge.Unreadable && isFaulty:
		return function.report

	case report.Verdict.Passes() && isFaulty && (makesTheSameMoves(function, ran.list) || miscounts(function, ran)):
		failed := function.report // what was run is right only by luck
		solves := rightOnlyWhenRun.In(c.Language, i18n.Values{"disks": puzzle.SayDisks(c.Language, report.Disks)})
		failed.Details = paragraphs(failed.Details, solves)
		return failed

	case isFaulty && explains(function, ran) && function.report.Expected != "":
		report.File = function.report.File
		report.Listing = function.report.Listing
		report.FaultLine = function.report.FaultLine
		report.Expected = function.report.Expected
		report.Group = function.report.Group
		report.Summary = i18n.Joined(function.mistake, report.Outcome)
		if report.BadMove != nil { // its Outcome names a line of the output, which is not the row's
			report.Summary = i18n.Joined(function.mistake, judge.SayIllegalInShort(c.Language, report.Disks, report.BadMove))
		}
		report.Details = paragraphs(report.Outcome, function.cause, ran.story)

	case ran.list != nil && report.Verdict.Fails() && function.report.Verdict.Passes():
		elsewhere := mistakeIsOutsideFunction.In(c.Language, i18n.Values{"function": function.program.Procedures[0].Name})
		report.Expected = elsewhere
		report.Group = outsideFunctionHeading.In(c.Language)
		report.Summary = i18n.Joined(elsewhere, report.Outcome)
		report.Details = paragraphs(report.Outcome, elsewhere, ran.story)

	case report.Verdict == judge.Broken || report.Verdict == judge.Unreadable:
		report = c.withHint(report, function)
	}
	return report
}

// withHint adds what the reading knows of a program that does not run, in plainer words than a toolchain's.
func (c Checker) withHint(report Report, function reading) Report {
	var hint string
	refusal, isRefused := errors.AsType[*source.Error](function.refusal)
	switch {
	case isRefused && refusal.Problem.IsFault() && report.Verdict == judge.Broken:
		hint = source.SayProblem(c.Language, refusal)
	case function.program != nil && !function.program.Source.IsCalled && function.report.File == report.File && report.FaultLine == 0:
		hint = judge.SayNeverCalled(c.Language, function.program.Procedures[0].Name)
		report.Summary = i18n.Joined(report.Summary, hint)
	}
	report.Expected = i18n.Joined(report.Expected, hint)
	report.Details = paragraphs(report.Details, hint)
	return report
}

// explains reports whether a faulty function goes wrong as the run did.
func explains(function reading, ran outcome) bool {
	if ran.report.Verdict == judge.Endless {
		return function.result.Verdict == judge.Endless
	}
	return ran.report.Verdict.Fails() && ran.list != nil && makesTheSameMoves(function, ran.list)
}

// miscounts reports whether a program with a number of its own solves a tower one disk off that number, by a fault in its base case.
func miscounts(function reading, ran outcome) bool {
	isOff := slices.Contains([]judge.Mistake{judge.OffByOne, judge.MovesAtZero, judge.WrongTest}, function.kind)
	return isOff && ran.hasOwnNumber && function.program.Source.Disks != ran.report.Disks
}

// makesTheSameMoves reports whether the function, for some tower, makes the moves of a list, whatever either calls the pegs.
// Two illegal runs need only agree until one of them stops.
func makesTheSameMoves(function reading, list *movelist.Replay) bool {
	const tallest = 12
	printed := slices.Clone(list.Moves)
	if list.Illegal {
		printed = append(printed, list.Attempt)
	}
	for disks := 1; disks <= tallest; disks++ {
		made, isIllegal := movesOf(function, disks, len(printed)+1)
		if isIllegal != list.Illegal {
			continue
		}
		a := shape(printed)
		b := shape(made)
		oneBeginsTheOther := strings.HasPrefix(a, b) || strings.HasPrefix(b, a)
		if a == b || isIllegal && oneBeginsTheOther {
			return true
		}
	}
	return false
}

// movesOf returns a function's first moves, up to and including an illegal one.
func movesOf(function reading, disks, most int) (moves []puzzle.Move, isIllegal bool) {
	result := function.result
	run := stackmachine.Start(function.program, result.Rules, puzzle.Tower(disks, result.Start.PegOf(1)), result.Goal)
	for move, ok := run.Next(); ok && len(moves) < most; move, ok = run.Next() {
		moves = append(moves, move)
	}
	if fault := run.Fault(); fault != nil && fault.Cause == procedure.IllegalMove {
		return append(moves, fault.Refusal.Move), true
	}
	return moves, false
}

// shape spells moves with their pegs lettered in the order in which they first appear.
func shape(moves []puzzle.Move) string {
	var seen []puzzle.Peg
	var letters []byte
	for _, move := range moves {
		for _, peg := range []puzzle.Peg{move.From, move.To} {
			if !slices.Contains(seen, peg) {
				seen = append(seen, peg)
			}
			letters = append(letters, 'a'+byte(slices.Index(seen, peg)))
		}
	}
	return string(letters)
}

// listing returns a file's lines, safe to show.
func listing(file runner.File) []string {
	lines := notation.Split([]byte(file.Text))
	for i, line := range lines {
		lines[i] = notation.Listed(line, 4)
	}
	return lines
}
