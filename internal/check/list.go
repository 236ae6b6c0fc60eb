package check

import (
	"errors"
	"math/big"
	"path"

	"hanoi/internal/check/handin"
	"hanoi/internal/check/judge"
	"hanoi/internal/check/movelist"
	"hanoi/internal/check/movelist/dialect"
	"hanoi/internal/i18n"
)

func (c Checker) list(work handin.Work) Report {
	file, err := work.Open()
	if err != nil {
		return brief(judge.Unreadable, movelist.SayRefused(c.Language, err, true))
	}
	defer file.Close()
	list, err := movelist.Check(file, c.Options)
	if err == nil {
		return c.listReport(list)
	}
	refusal, isRefusal := errors.AsType[*dialect.Refusal](err)
	if isRefusal && handin.IsDocument(work.Path) && path.Ext(work.Path) != ".md" {
		report := brief(judge.Unreadable, documentHoldsNoWork.In(c.Language)) // the refusal would be about its markup
		report.Group = unsupportedHeading.In(c.Language)
		return report
	}
	report := brief(judge.Unreadable, movelist.SayRefused(c.Language, err, true))
	if isRefusal && refusal.Cause == dialect.Binary {
		report.Group = unsupportedHeading.In(c.Language)
	}
	return report
}

func (c Checker) listReport(list *movelist.Replay) Report {
	r := Report{
		Verdict:  list.Verdict,
		Disks:    list.Start.Disks(),
		Moves:    big.NewInt(int64(list.Judged())),
		Outcome:  movelist.SayOutcome(c.Language, list, list.Names),
		Expected: movelist.SayExpected(c.Language, list, list.Names),
		Reading:  movelist.SayReading(c.Language, list, list.Names),
		Details:  movelist.SayDetails(c.Language, list),
		Group:    listMistakeHeading(c.Language, list.Mistake),
	}
	r.Summary = r.Outcome
	if r.Verdict.Fails() { // what was inferred may explain that
		r.Summary = i18n.Joined(asSentence(c.Language, r.Group), r.Outcome, r.Reading)
	}
	if list.Illegal {
		r.BadMove = r.Moves
		r.Line = list.AttemptLine.Number
	}
	return r
}
