// Package check gives each pupil's work a verdict.
//
// A list of moves is judged by package movelist (list.go). A source is read, which can fail its function and find the line, but
// cannot pass it (function.go). Only a run can: the program is built and run with two numbers of disks, and what it prints is
// judged as a list (trial.go, attempt.go). Where there is both a run and a reading, program.go weighs them: the run decides,
// and the reading adds its line only if it makes the same moves. Where nothing is sure, the verdict is Unreadable.
package check

import (
	"context"
	"errors"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"hanoi/internal/check/handin"
	"hanoi/internal/check/judge"
	"hanoi/internal/check/movelist"
	"hanoi/internal/check/runner"
	"hanoi/internal/check/source"
	"hanoi/internal/i18n"
)

// Checker judges by one set of options.
type Checker struct {
	Language i18n.Language
	Options  movelist.Options // the puzzle, and how to read a list
	Function bool             // a source's function is judged alone
	Runner   *runner.Runner   // nil unless programs are to be run
}

// All judges several pupils at once, and returns their reports in order. It tells progress how many are done, one call at a time.
// If the context ends first, it returns the context's error once every program has been stopped and removed.
func (c Checker) All(ctx context.Context, pupils []handin.Pupil, progress func(done int)) ([]Report, error) {
	reports := make([]Report, len(pupils))
	waiting := make(chan int, len(pupils))
	for i := range pupils {
		waiting <- i
	}
	close(waiting)

	finished := make(chan struct{})
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) + 1 { // the extra one works while another's program waits for input
		workers.Go(func() {
			for i := range waiting {
				if ctx.Err() == nil {
					reports[i] = c.One(ctx, pupils[i])
				}
				finished <- struct{}{}
			}
		})
	}
	for done := range pupils {
		<-finished
		progress(done + 1)
	}
	workers.Wait()
	return reports, ctx.Err()
}

// One judges a pupil.
func (c Checker) One(ctx context.Context, pupil handin.Pupil) Report {
	var report Report
	switch {
	case pupil.Err != nil:
		report = c.unopened(pupil)
	case len(pupil.Works) > 0:
		report = c.oneOf(ctx, pupil.Works)
	case len(pupil.Other) > 0:
		report = brief(judge.Unreadable, nothingToCheck(c.Language, pupil.Other))
		report.Group = unsupportedHeading.In(c.Language)
	default:
		report = brief(judge.Unreadable, folderIsEmpty.In(c.Language))
		report.Group = nothingHandedInHeading.In(c.Language)
	}
	report.Pupil = i18n.Printable(pupil.Path)
	if report.File == "" {
		report.File = report.Pupil
	}
	return report
}

func (c Checker) unopened(pupil handin.Pupil) Report {
	var report Report
	refusal, isSource := errors.AsType[*source.Error](pupil.Err)
	switch {
	case errors.Is(pupil.Err, handin.ErrTooManyFiles):
		report = brief(judge.Unreadable, tooManyFiles(c.Language, pupil.Path, handin.MostFiles))
	case errors.Is(pupil.Err, handin.ErrZipTooLarge):
		report = brief(judge.Unreadable, zipIsTooLarge.In(c.Language, i18n.Values{"limit": strconv.Itoa(handin.MostUnpacked >> 20)}))
	case errors.Is(pupil.Err, handin.ErrSourceTooLarge):
		report = brief(judge.Unreadable, sourceIsTooLarge(c.Language, handin.MostSourceBytes>>10))
	case isSource && refusal.Problem == source.OtherLanguage:
		report = c.unsupported()
	case source.Holds(pupil.Path, nil):
		report = brief(judge.Unreadable, source.SayProblem(c.Language, pupil.Err))
	default:
		report = brief(judge.Unreadable, movelist.SayRefused(c.Language, pupil.Err, true))
	}
	report.IsProgram = source.Holds(pupil.Path, nil)
	return report
}

func (c Checker) unsupported() Report {
	report := brief(judge.Unreadable, languageIsUnsupported.In(c.Language))
	report.Group = unsupportedHeading.In(c.Language)
	report.IsProgram = true
	return report
}

// oneOf gives one report for a pupil's works. If several are about the puzzle and their verdicts differ, it gives none of them.
func (c Checker) oneOf(ctx context.Context, works []handin.Work) Report {
	const mostWorks = 12
	if len(works) > mostWorks {
		return brief(judge.Unreadable, tooManyPrograms.In(c.Language, i18n.Values{"limit": strconv.Itoa(mostWorks)}))
	}
	var all, onTopic []Report
	for _, work := range works {
		report := c.work(ctx, work)
		all = append(all, report)
		if report.Disks > 0 || work.MentionsHanoi() {
			onTopic = append(onTopic, report)
		}
	}
	if onTopic == nil {
		onTopic = all
	}
	if !slices.ContainsFunc(onTopic, func(r Report) bool { return r.Verdict != onTopic[0].Verdict }) {
		return onTopic[0]
	}

	var names, stories []string
	for _, r := range onTopic {
		names = append(names, filepath.Base(r.File)+" ("+r.Verdict.In(c.Language)+")")
		stories = append(stories, r.File+": "+r.Details)
	}
	report := brief(judge.Unreadable, verdictsDiffer.In(c.Language, i18n.Values{"files": strings.Join(names, ", ")}))
	report.Details = paragraphs(append([]string{report.Outcome}, stories...)...)
	return report
}

func (c Checker) work(ctx context.Context, work handin.Work) Report {
	var report Report
	switch work.Kind {
	case handin.List:
		report = c.list(work)
	case handin.Procedure:
		report = c.procedure(work)
	case handin.Source:
		report = c.program(ctx, work)
	case handin.Document:
		report = brief(judge.Unreadable, documentHoldsCode.In(c.Language))
		report.Group = unsupportedHeading.In(c.Language)
	default:
		report = c.unsupported()
	}
	if report.File == "" {
		report.File = i18n.Printable(work.Path)
	}
	return report
}

// paragraphs joins the texts that are not empty.
func paragraphs(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n\n")
}
