package check

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"hanoi/internal/check/judge"
	"hanoi/internal/check/movelist"
	"hanoi/internal/check/movelist/dialect"
	"hanoi/internal/check/runner"
	"hanoi/internal/check/sandbox"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// attempt is what comes of giving a program one number of disks.
type attempt struct {
	outcome
	solvedInstead int // the tower that it solves, if that is not the one asked for
}

// solved returns the size of the tower that the program solved, or 0.
func (a attempt) solved() int {
	if a.report.Verdict.Passes() {
		return a.report.Disks
	}
	return a.solvedInstead
}

var (
	readsArguments = regexp.MustCompile(`argv|ARGV|argparse|\bargs\s*\[\s*\d|\bargs\.[lL]ength|os\.Args|\bflag\.`)
	// readsToTheEnd matches the ways to read all the input at once. Such a program waits for the input's end, and not for more.
	readsToTheEnd = regexp.MustCompile(`stdin\.(buffer\.)?read(lines)?\(|in sys\.stdin|open\(0\)|readFileSync|['"](end|close)['"]|ReadAll|ReadToEnd|STDIN\.read\b`)
)

func (t *trial) sourceHas(pattern *regexp.Regexp) bool {
	return slices.ContainsFunc(t.work.Program.Sources(), func(file runner.File) bool { return pattern.MatchString(file.Text) })
}

// attempt runs a program with a number of disks. If that does not pass, the fault may be in what we gave it, so it looks
// at three other causes first: the program wants its number as an argument, waits for more input, or has a number of its own.
func (t *trial) attempt(disks int) (attempt, error) {
	run, err := t.built.Run(t.ctx, runner.Input{Disks: disks, AsArgument: t.asArgument})
	if err != nil {
		return attempt{}, err
	}
	result := t.assess(run, disks, !run.ReadInput && !t.asArgument)
	if result.report.Verdict.Passes() {
		return result, nil
	}

	if !t.asArgument && !run.ReadInput && t.sourceHas(readsArguments) {
		other, err := t.built.Run(t.ctx, runner.Input{Disks: disks, AsArgument: true})
		if err != nil {
			return attempt{}, err
		}
		if other.Stdout != run.Stdout || other.Stderr != run.Stderr {
			t.asArgument = true
			return t.attempt(disks)
		}
	}
	if !run.ReadInput || run.Stop == sandbox.OutOfClock || t.sourceHas(readsToTheEnd) {
		return result, nil
	}

	patience := time.Second
	if run.Stop == sandbox.NotStopped {
		patience = run.Took + time.Second/2 // so no pause of the first run is taken for a wait
	}
	patient, err := t.built.Run(t.ctx, runner.Input{Disks: disks, AsArgument: t.asArgument, Patience: patience})
	if err != nil {
		return attempt{}, err
	}
	endedAlike := run.Crash == nil && run.Stop == sandbox.NotStopped && run.Stdout == patient.Stdout && result.list != nil
	if patient.Stop == sandbox.Idle && !endedAlike {
		run = patient
		result = t.assess(run, disks, false)
	}
	if result.list == nil || result.report.Verdict.Passes() {
		return result, nil
	}

	// It has read its input, but perhaps only as a key that closes its window.
	unasked, err := t.built.Run(t.ctx, runner.Input{Patience: patience})
	if err != nil {
		return attempt{}, err
	}
	before, errBefore := t.readOutput(unasked, 0)
	after, errAfter := t.readOutput(run, 0)
	if errBefore == nil && errAfter == nil && before.Judged() == after.Judged() && len(before.Runs) == len(after.Runs) {
		return t.assess(run, disks, true), nil
	}
	return result, nil
}

// readOutput judges what a run printed, for a number of disks or for the one that it shows.
// Standard error counts only if there is nothing else, since Go's println writes there.
func (t *trial) readOutput(run runner.Run, disks int) (*movelist.Replay, error) {
	o := t.Options
	if o.Position.Disks() == 0 {
		o.Disks = disks
	}
	list, err := movelist.Load(strings.NewReader(run.Stdout), o)
	if err != nil && run.Crash == nil && run.Stderr != "" && movelist.RefusedLine(err) <= 1 {
		if other, otherErr := movelist.Load(strings.NewReader(run.Stderr), o); otherErr == nil {
			return other, nil
		}
	}
	return list, err
}

// assess gives the verdict for a single run.
func (t *trial) assess(run runner.Run, given int, isFixed bool) (result attempt) {
	defer func() { result.isFixed = isFixed }()
	l := t.Language
	isWaiting := run.Stop == sandbox.Idle || run.Crash != nil && run.Crash.Kind == runner.WantsKey
	switch {
	case isWaiting:
	case run.Stop != sandbox.NotStopped:
		result.outcome = t.stopped(run)
		return result
	case run.Crash != nil:
		result.outcome = t.crashed(run.Crash)
		return result
	case strings.TrimSpace(run.Stdout) == "" && run.Stderr == "":
		result.outcome = t.said(judge.Broken, printsNothingText.In(l))
		return result
	}

	disks := given
	if isFixed {
		disks = t.Options.Disks
	}
	list, err := t.readOutput(run, disks)
	if disks > 0 && (err != nil || !list.Verdict.Passes()) {
		if own, err := t.readOutput(run, 0); err == nil && own.Verdict.Passes() && own.Start.Disks() != disks {
			result.solvedInstead = own.Start.Disks()
			result.outcome = t.otherTower(own, disks)
			return result
		}
	}
	switch {
	case isWaiting && (err != nil || list.Verdict == judge.Unsolved):
		result.outcome = t.said(judge.Unreadable, sayWaitsForMore(l, lastLine(run.Stdout)))
	case err != nil:
		result.outcome = t.said(judge.Unreadable, i18n.Joined(itRunsText.In(l), movelist.SayOutputRefused(l, err)))
		if refusal, ok := errors.AsType[*dialect.Refusal](err); ok && refusal.Cause == dialect.Empty {
			result.outcome = t.said(judge.Broken, i18n.Joined(printsNothingText.In(l), i18n.Excerpt(lastLine(run.Stderr))))
		}
	default:
		report := t.listReport(list)
		result.outcome = t.told(report, i18n.Joined(report.Outcome, sayHowItWasRun(l, given, isFixed)), list)
	}
	return result
}

// otherTower is for a right solution of another puzzle than was asked for.
func (t *trial) otherTower(list *movelist.Replay, asked int) outcome {
	l := t.Language
	report := t.listReport(list)
	report.Verdict = judge.Unsolved
	report.Disks = asked
	report.Group = groupOtherTowerText.In(l)
	return t.told(report, solvesAnotherTowerText.In(l, i18n.Values{"disks": puzzle.SayDisks(l, asked), "other": puzzle.SayDisks(l, list.Start.Disks())}), list)
}

// stopped is for a run that passed a limit.
func (t *trial) stopped(run runner.Run) outcome {
	l, limits := t.Language, runner.RunLimits()
	switch run.Stop {
	case sandbox.OutOfMemory:
		return t.said(judge.Broken, passedMemoryText.In(l, i18n.Values{"limit": fmt.Sprint(limits.Memory >> 20)}))
	case sandbox.TooManyProcesses:
		return t.said(judge.Broken, passedProcessesText.In(l, i18n.Values{"limit": strconv.Itoa(limits.Processes)}))
	}
	sentence := passedOutputText.In(l, i18n.Values{"limit": strconv.Itoa(limits.Output >> 20)})
	if run.Stop == sandbox.OutOfCPU {
		sentence = passedTimeText.In(l, i18n.Values{"limit": strconv.Itoa(int(limits.CPU.Seconds()))})
	}
	if run.Stop == sandbox.OutOfClock {
		sentence = passedTimeText.In(l, i18n.Values{"limit": strconv.Itoa(int(limits.Clock.Seconds()))})
	}
	if t.isOnItsWay(run) {
		return t.said(judge.Unreadable, i18n.Joined(sentence, rightSoFarText.In(l)))
	}
	return t.said(judge.Endless, sentence)
}

// isOnItsWay reports whether a stopped program was still printing a shortest solution: of a very tall tower, or slowly.
func (t *trial) isOnItsWay(run runner.Run) bool {
	const longestPause = 3 * time.Second
	head := run.Stdout[:min(len(run.Stdout), 1<<20)]
	wholeLines := head[:strings.LastIndex(head, "\n")+1]
	o := t.Options
	o.Disks, o.To = o.Rules.MostDisks(), ""
	list, err := movelist.Load(strings.NewReader(wholeLines), o)
	if run.Silent > longestPause || err != nil || list.Illegal || list.Made < 3 || len(list.Runs) > 1 {
		return false
	}
	return slices.ContainsFunc(o.Rules.Pegs(), func(goal puzzle.Peg) bool {
		whole, _ := o.Rules.Distance(list.Start, goal)
		left, _ := o.Rules.Distance(list.End, goal)
		return left < whole && whole-left == uint64(list.Made)
	})
}

func lastLine(text string) string {
	text = strings.TrimSpace(text)
	return text[strings.LastIndex(text, "\n")+1:]
}
