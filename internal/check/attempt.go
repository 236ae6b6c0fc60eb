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
	readsToTheEnd = regexp.MustCompile(`stdin\.(buffer\.)?read(lines)?\(|in sys\.stdin|open\(0\)|` +
		`readFileSync|['"](end|close)['"]|ReadAll|ReadToEnd|STDIN\.read\b`)
)

func (t *trial) sourceHas(pattern *regexp.Regexp) bool {
	return slices.ContainsFunc(t.work.Program.Sources(), func(file runner.File) bool { return pattern.MatchString(file.Text) })
}

// longestPause is how long a program may be silent, and still be at work.
const longestPause = 3 * time.Second

// numberAlone is the usual answer to a program: a format with a place for the number of disks.
const numberAlone = "%d\n"

// longerAnswers are for a program that also asks for the pegs' names, or waits for Enter between its moves.
func longerAnswers() []string {
	enter := strings.Repeat("\n", 2000)
	return []string{"%d\nA\nB\nC\n", "%d\nA B C\n", "%d A B C\n", "A\nB\nC\n%d\n", numberAlone + enter}
}

// run runs the program with a number of disks, in the way that has suited it so far. See runner.Input for patience.
func (t *trial) run(disks int, patience time.Duration) (runner.Run, error) {
	input := runner.Input{Text: fmt.Sprintf(t.answer, disks), Patience: patience}
	if t.asArgument {
		input.Arguments = []string{strconv.Itoa(disks)}
	}
	return t.built.Run(t.ctx, input)
}

// attempt runs a program with a number of disks. If that does not pass, the fault may be in what we gave it,
// so it first looks whether the program wants its number as an argument, or does something else with its input.
func (t *trial) attempt(disks int) (attempt, error) {
	run, err := t.run(disks, 0)
	if err != nil {
		return attempt{}, err
	}
	result := t.assess(run, disks, !run.ReadInput && !t.asArgument)
	if result.report.Verdict.Passes() {
		return result, nil
	}

	if !t.asArgument && !run.ReadInput && t.sourceHas(readsArguments) {
		t.asArgument = true
		other, err := t.run(disks, 0)
		if err != nil {
			return attempt{}, err
		}
		if other.Stdout != run.Stdout || other.Stderr != run.Stderr {
			return t.attempt(disks)
		}
		t.asArgument = false
	}
	isOnlySlow := run.Stop == sandbox.OutOfClock && result.report.Verdict != judge.Endless
	if !run.ReadInput || isOnlySlow || t.sourceHas(readsToTheEnd) {
		return result, nil
	}
	return t.withOpenInput(disks, run, result)
}

// withOpenInput looks again at a program that has read its input and not passed. The input's end may have upset it, which
// never comes in a terminal. So it is run with the input left open, where it may prove to wait for more.
func (t *trial) withOpenInput(disks int, run runner.Run, result attempt) (attempt, error) {
	patience := time.Second
	switch run.Stop {
	case sandbox.NotStopped:
		patience = run.Took + time.Second/2 // so no pause of the first run is taken for a wait
	case sandbox.OutOfClock:
		patience = longestPause
	}
	open, err := t.run(disks, patience)
	if err != nil {
		return attempt{}, err
	}
	endedAlike := run.Crash == nil && run.Stop == sandbox.NotStopped && run.Stdout == open.Stdout && result.list != nil
	if open.Stop == sandbox.Idle && !endedAlike {
		run = open
		result = t.assess(run, disks, false)
	}
	switch {
	case result.wantsMore && t.answer == numberAlone:
		return t.withLongerAnswers(disks, patience, result)
	case result.list == nil || result.report.Verdict.Passes():
		return result, nil
	}

	// It has read its input, but perhaps only as a key that closes its window. Then it prints as many moves with none.
	// Finding out takes a wait, so it is left undone where the verdict would be the same.
	withOwnNumber := t.assess(run, disks, true)
	if withOwnNumber.report.Verdict == result.report.Verdict && withOwnNumber.report.Disks == result.report.Disks {
		return result, nil
	}
	unasked, err := t.built.Run(t.ctx, runner.Input{Patience: patience})
	if err != nil {
		return attempt{}, err
	}
	before, errBefore := t.readOutput(unasked, 0)
	after, errAfter := t.readOutput(run, 0)
	if errBefore == nil && errAfter == nil && before.Judged() == after.Judged() && len(before.Runs) == len(after.Runs) {
		return withOwnNumber, nil
	}
	return result, nil
}

// withLongerAnswers gives a program what is most often asked for besides the number. These are guesses, so only a pass counts.
func (t *trial) withLongerAnswers(disks int, patience time.Duration, refused attempt) (attempt, error) {
	for _, answer := range longerAnswers() {
		t.answer = answer
		run, err := t.run(disks, patience)
		if err != nil {
			return attempt{}, err
		}
		if result := t.assess(run, disks, false); result.report.Verdict.Passes() {
			return result, nil
		}
	}
	t.answer = numberAlone
	return refused, nil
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
func (t *trial) assess(run runner.Run, given int, hasOwnNumber bool) (result attempt) {
	defer func() { result.hasOwnNumber = hasOwnNumber }()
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
		result.outcome = t.outcomeOf(judge.Broken, printsNothing.In(l))
		return result
	}

	disks := given
	if hasOwnNumber {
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
		result.outcome = t.outcomeOf(judge.Unreadable, waitsForMoreInput(l, lastLine(run.Stdout)))
		result.wantsMore = true
	case err != nil:
		result.outcome = t.outcomeOf(judge.Unreadable, i18n.Joined(printsSomethingUnreadable.In(l), movelist.SayOutputRefused(l, err)))
		if refusal, ok := errors.AsType[*dialect.Refusal](err); ok && refusal.Cause == dialect.Empty {
			result.outcome = t.outcomeOf(judge.Broken, i18n.Joined(printsNothing.In(l), i18n.Excerpt(lastLine(run.Stderr))))
		}
	default:
		report := t.listReport(list)
		result.outcome = t.listOutcome(report, i18n.Joined(report.Outcome, howItWasRun(l, given, hasOwnNumber)), list)
	}
	return result
}

// otherTower is for a right solution of another puzzle than was asked for.
func (t *trial) otherTower(list *movelist.Replay, asked int) outcome {
	l := t.Language
	report := t.listReport(list)
	report.Verdict = judge.Unsolved
	report.Disks = asked
	report.Group = otherTowerHeading.In(l)
	return t.listOutcome(report, solvesAnotherTower.In(l, i18n.Values{
		"disks": puzzle.SayDisks(l, asked),
		"other": puzzle.SayDisks(l, list.Start.Disks()),
	}), list)
}

// stopped is for a run that passed a limit.
func (t *trial) stopped(run runner.Run) outcome {
	l := t.Language
	limits := runner.RunLimits()
	switch run.Stop {
	case sandbox.OutOfMemory:
		return t.outcomeOf(judge.Broken, stoppedAtMemoryLimit.In(l, i18n.Values{"limit": fmt.Sprint(limits.Memory >> 20)}))
	case sandbox.TooManyProcesses:
		return t.outcomeOf(judge.Broken, stoppedAtProcessLimit.In(l, i18n.Values{"limit": strconv.Itoa(limits.Processes)}))
	}
	sentence := stoppedAtOutputLimit.In(l, i18n.Values{"limit": strconv.Itoa(limits.Output >> 20)})
	if run.Stop == sandbox.OutOfCPU {
		sentence = stoppedAtTimeLimit.In(l, i18n.Values{"limit": strconv.Itoa(int(limits.CPU.Seconds()))})
	}
	if run.Stop == sandbox.OutOfClock {
		sentence = stoppedAtTimeLimit.In(l, i18n.Values{"limit": strconv.Itoa(int(limits.Clock.Seconds()))})
	}
	if t.isRightSoFar(run) {
		return t.outcomeOf(judge.Unreadable, i18n.Joined(sentence, movesRightSoFar.In(l)))
	}
	return t.outcomeOf(judge.Endless, sentence)
}

// isRightSoFar reports whether a stopped program was still printing a shortest solution: of a very tall tower, or slowly.
func (t *trial) isRightSoFar(run runner.Run) bool {
	head := run.Stdout[:min(len(run.Stdout), 1<<20)]
	wholeLines := head[:strings.LastIndex(head, "\n")+1]
	o := t.Options
	o.Disks = o.Rules.MostDisks()
	o.To = ""
	list, err := movelist.Load(strings.NewReader(wholeLines), o)
	if err != nil || run.Silent > longestPause {
		return false
	}
	if list.Illegal || list.Made < 3 || len(list.Runs) > 1 {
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
