package check

import (
	"cmp"
	"errors"
	"strings"

	"hanoi/internal/check/handin"
	"hanoi/internal/check/judge"
	"hanoi/internal/check/source"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

// reading is what comes of a procedure, or of a source's function, without a run.
type reading struct {
	report  Report             // Optimal or Solved if it is right
	program *procedure.Program // nil if it is refused
	refusal error
	result  judge.Result
	kind    judge.Mistake
	mistake string // its name
	cause   string // all that is known of it, at its line
}

func (c Checker) procedure(work handin.Work) Report {
	file, err := work.Open()
	var program *procedure.Program
	if err == nil {
		defer file.Close()
		program, err = source.Read(work.Path, file)
	}
	return c.judged(work.Path, program, err).report
}

// read finds the recursive function in one of a program's files.
func (c Checker) read(work handin.Work) reading {
	var first reading
	for i, file := range work.Program.Sources() {
		language := cmp.Or(file.Language, work.Program.Entry.Language)
		program, err := source.ReadIn(language.Name, file.Text)
		found := c.judged(work.Paths[file.Name], program, err)
		refusal, isRefused := errors.AsType[*source.Error](err)
		if !isRefused || refusal.Problem != source.NoRecursion {
			return found
		}
		if i == 0 {
			first = found
		}
	}
	return first
}

// judged is given what came of reading a file.
func (c Checker) judged(path string, program *procedure.Program, err error) reading {
	name := i18n.Printable(path)
	var from, goal puzzle.Peg
	if err == nil {
		from, goal, err = Pegs(program, c.Options)
	}
	if err != nil {
		return reading{report: c.refused(name, err), refusal: err}
	}

	result, outcome := c.judge(program, from, goal)
	diagnosis := judge.Explain(program, result)
	mistake := judge.SayMistakeName(c.Language, diagnosis)
	r := Report{
		File:      name,
		Verdict:   result.Verdict,
		Disks:     result.Start.Disks(),
		Moves:     cmp.Or(result.BadMove(), result.Moves),
		BadMove:   result.BadMove(),
		FaultLine: diagnosis.Line,
		Outcome:   outcome,
		Expected:  judge.SayMistake(c.Language, diagnosis),
		Reading:   judge.SayProgramReading(c.Language, program, result),
		Summary:   i18n.Joined(mistake, outcome),
		Group:     mistakeHeading(c.Language, diagnosis.Mistake),
		IsProgram: true,
		Listing:   program.Lines,
	}
	switch call := ownCallOf(program, c.Options.Rules); {
	case result.Verdict == judge.Unjudged:
		r.Verdict = judge.Unreadable
	case result.Verdict.Fails():
		r.Summary = i18n.Joined(mistake, judge.SayFailureInShort(c.Language, result))
	case call.disobeys(c.Options, from, goal):
		elsewhere := judge.SayOwnCallElsewhere(c.Language, call.labels[0], call.labels[1])
		r.Verdict = judge.Unsolved
		r.Outcome = i18n.Joined(outcome, elsewhere)
		r.Group = otherPegsHeading.In(c.Language)
		r.Summary = i18n.Joined(asSentence(c.Language, r.Group), r.Outcome)
	case program.Source != nil && !program.Source.IsCalled && !c.Function:
		r.Reading = i18n.Joined(r.Reading, judge.SayNeverCalled(c.Language, program.Procedures[0].Name))
	}
	if result.Verdict == judge.Illegal {
		r.Line = result.Fault.Line
	}
	r.Details = paragraphs(r.Outcome, judge.SayProgramStory(c.Language, name, program, result, diagnosis), r.Reading)
	cause := judge.SayMessageAt(c.Language, name, diagnosis.Line, r.Expected, program.Lines)
	return reading{report: r, program: program, result: result, kind: diagnosis.Mistake, mistake: mistake, cause: cause}
}

// judge judges the puzzle that the options give, or else every tower.
func (c Checker) judge(program *procedure.Program, from, goal puzzle.Peg) (result judge.Result, outcome string) {
	o := c.Options
	if start := cmp.Or(o.Position, puzzle.Tower(o.Disks, from)); start.Disks() > 0 {
		result = judge.One(program, o.Rules, start, goal)
		return result, judge.SayVerdict(c.Language, result)
	}
	towers := judge.TowersUntilOneFails(program, o.Rules, from, goal)
	result = judge.Telling(towers)

	// A small tower may merely be left unsolved where the file's own breaks a rule, which is what its author sees.
	source := program.Source
	ownIsTaller := source != nil && source.Disks > len(towers) && source.Disks <= o.Rules.MostDisks()
	if result.Verdict == judge.Unsolved && ownIsTaller {
		if own := judge.One(program, o.Rules, puzzle.Tower(source.Disks, from), goal); own.Verdict == judge.Illegal {
			return own, judge.SayVerdict(c.Language, own)
		}
	}
	return result, judge.SayVerdicts(c.Language, towers)
}

func (c Checker) refused(name string, err error) Report {
	r := brief(judge.Unreadable, i18n.Joined(source.SayProblem(c.Language, err), source.SayRunAdvice(c.Language, err)))
	r.File = name
	r.IsProgram = true
	r.Details = source.SayFileRefused(c.Language, name, err)
	r.RefusedLine, _ = source.RefusedLine(err)
	if refusal, ok := errors.AsType[*source.Error](err); ok {
		r.Listing = refusal.Lines
	}
	return r
}

// unrun takes the pass from a right function, and adds why the program was not run, or how it can be.
func (r reading) unrun(sentence string) Report {
	report := r.report
	if !report.Verdict.Passes() {
		return report
	}
	story := strings.TrimPrefix(report.Details, report.Outcome)
	report.Verdict = judge.Unrun
	report.Outcome = i18n.Joined(report.Outcome, sentence)
	report.Summary = i18n.Joined(report.Summary, sentence)
	report.Details = report.Outcome + story
	return report
}
