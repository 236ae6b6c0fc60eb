package movelist_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"hanoi/internal/check/judge"
	. "hanoi/internal/check/movelist"
	"hanoi/internal/check/movelist/dialect"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

func readFile(t testing.TB, path ...string) []byte {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(append([]string{"testdata"}, path...)...))
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// result is what the command prints for a list.
type result struct {
	Verdict               judge.Verdict
	Disks, Moves, BadMove int
	Runs                  int
	Mistake               Mistake
	Outcome, Details      string
	TooShort              int // the disks of a list that is refused for having so few
}

func checked(list io.Reader, o Options) result {
	english := i18n.Language{}
	r, err := Check(list, o)
	if err != nil {
		refused := result{Verdict: judge.Unreadable, Outcome: SayRefused(english, err, true), Details: SayRefused(english, err, true)}
		if refusal, ok := errors.AsType[*dialect.Refusal](err); ok {
			refused.TooShort = refusal.Disks
		}
		return refused
	}
	return result{
		Verdict: r.Verdict, Disks: r.Start.Disks(), Moves: r.Judged(), BadMove: r.Made + 1, Runs: len(r.Runs), Mistake: r.Mistake,
		Outcome: SayOutcome(english, r, r.Names), Details: SayDetails(english, r),
	}
}

// checkedAtAnySize follows the advice to give -disks for a short list, so that tests of wording can be short.
func checkedAtAnySize(text []byte, o Options) result {
	r := checked(bytes.NewReader(text), o)
	if r.TooShort > 0 {
		o.Disks = r.TooShort
		return checked(bytes.NewReader(text), o)
	}
	return r
}

// summary is a verdict with the number that matters most: "optimal 3" has three
// disks, and "illegal 5" fails at move 5.
func summary(r result) string {
	switch r.Verdict {
	case judge.Unreadable:
		return string(r.Verdict)
	case judge.Illegal:
		return fmt.Sprint(r.Verdict, " ", r.BadMove)
	}
	return fmt.Sprint(r.Verdict, " ", r.Disks)
}

func expect(t *testing.T, text []byte, o Options, want string) {
	t.Helper()
	if r := checkedAtAnySize(text, o); summary(r) != want {
		t.Errorf("got %s, want %s: %.140q: %.120s", summary(r), want, text, r.Outcome)
	}
}

// notes are what the samples' notes ask a verdict to say.
func notes() map[string]string {
	return map[string]string{
		"two-runs.txt":                                "holds 2 runs",
		"role-words-then-second-run.txt":              "holds 2 runs",
		"one-disk.txt":                                "stops early prints the same.* give -disks 1",
		"detour.txt":                                  "2 extra moves. The first wasted one is move 1,",
		"wrong-goal.txt -to C":                        "the tower ended on B",
		"four-pegs.txt":                               "give -pegs 4",
		"placeholder-printed.txt -disks 3 -to C":      "Line 2 of the output, “ring 2 goes from {here} to {there}”, prints the placeholder {here}",
		"placeholder-for-disk.txt -disks 3":           `Line 2 .* prints the placeholder \${k}`,
		"one-move-with-other-pegs.txt -disks 3 -to C": "Line 4 of the output, “",
		"final-lists-only.txt":                        "only where the disks end.* check the program’s source file",
		"crash-after-one-move.txt":                    "The recursion never stopped.* Look at the base case",
		"three-runs-second-bad.txt":                   "(?s)on line 6 of the output, is illegal.*3 runs.* begins at line 4",
		"second-run-bad.txt":                          "(?s)on line 11 of the output, is illegal.*2 runs.* begins at line 9",
		"russian-dos.txt":                             "not UTF-8",
	}
}

func TestSamples(t *testing.T) {
	for _, row := range strings.Split(strings.TrimRight(string(readFile(t, "samples", "expected.tsv")), "\n"), "\n")[1:] {
		cells := strings.Split(row, "\t")
		file, flags, verdicts, badMove, disks := cells[0], cells[1], strings.Split(cells[2], "|"), cells[3], cells[4]
		var o Options
		for _, flag := range strings.Split(" "+flags, " -")[1:] {
			switch name, value, _ := strings.Cut(flag, " "); name {
			case "disks":
				o.Disks, _ = strconv.Atoi(value)
			case "to":
				o.To = value
			case "pegs":
				o.Rules = puzzle.FourPegs
			case "pattern":
				o.Pattern = strings.Trim(value, "'")
			}
		}
		r := checked(bytes.NewReader(readFile(t, "samples", file)), o)
		if !slices.Contains(verdicts, string(r.Verdict)) || r.Verdict == judge.Illegal && badMove != "" && badMove != strconv.Itoa(r.BadMove) ||
			r.Verdict != judge.Unreadable && disks != "" && disks != strconv.Itoa(r.Disks) {
			t.Errorf("%s\ngot %s with %d disks\n%s", row, summary(r), r.Disks, r.Details)
		}
		if want := notes()[strings.TrimSpace(file+" "+flags)]; !regexp.MustCompile(want).MatchString(r.Details) {
			t.Errorf("%s\nwant %q in\n%s", row, want, r.Details)
		}
	}
}

func TestOutputs(t *testing.T) {
	for _, file := range txtar.Parse(readFile(t, "outputs.txtar")).Files {
		name, want, _ := strings.Cut(file.Name, ": ")
		t.Run(name, func(t *testing.T) { expect(t, file.Data, Options{}, want) })
	}
}

func TestAFullLengthListSaysHowManyDisksWereMeant(t *testing.T) {
	r := checked(bytes.NewReader(readFile(t, "samples", "wrong-disk-named.txt")), Options{})
	if r.Disks != 3 || !strings.Contains(r.Outcome, "is disk 3, not disk 2") {
		t.Errorf("%d disks: %s", r.Disks, r.Outcome)
	}
}
