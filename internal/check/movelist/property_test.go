package movelist_test

import (
	"bytes"
	"flag"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/rogpeppe/go-internal/txtar"
	"pgregory.net/rapid"

	"hanoi/internal/check/judge"
	. "hanoi/internal/check/movelist"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

func drawStyle(t *rapid.T) style {
	pick := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "part") }
	peg := pick("", "peg ", "rod #", "the tower ")
	route := strings.ReplaceAll(pick("from @{f} to @{t}", "to @{t} from @{f}", "de @{f} a @{t}",
		"@{f} -> @{t}", "@{t} <- @{f}", "@{f} @{t}", "(@{f}, @{t})"), "@", peg)
	return style{
		head: pick("", "", "Towers\n\n", "How many? ", "{M}\n", "Solving for {N} disks\n"),
		move: pick("", "{s}. ", "[{s}] ", "Step {s}: ") + pick("", "Move ", "hop ") + pick("", "disk {d} ", "ring #{d}: ", "a disk ") + route + pick("", ".", " ok"),
		tail: pick("\n", " ", "\nDone in {M} moves\n", "\n\nBye\n"),
		join: pick("\n", "\r\n", "\n\n"),
		pegs: pick("A|B|C", "a|b|c", "1|2|3", "0|1|2", "left|middle|right", "X|Y|Z", "Ann|Bob|Cy", "Post1|Post2|Post3"),
	}
}

// drawMoves returns a shortest solution, spoilt in up to three places.
func drawMoves(t *rapid.T, disks int) []event {
	order := rapid.Permutation([]puzzle.Peg{puzzle.A, puzzle.B, puzzle.C}).Draw(t, "pegs")
	events := style{}.run(noBug, disks, order[0], order[1], order[2])
	for range rapid.IntRange(0, 3).Draw(t, "faults") {
		i := rapid.IntRange(0, len(events)-1).Draw(t, "at")
		back := event{Move: puzzle.Move{Disk: events[i].Disk, From: events[i].To, To: events[i].From}}
		switch peg := rapid.SampledFrom(order).Draw(t, "peg"); rapid.IntRange(0, 4).Draw(t, "fault") {
		case 0:
			events[i].From = peg
		case 1:
			events[i].To = peg
		case 2:
			events[i] = back
		case 3:
			events = events[:i+1]
		case 4:
			events = append(append(events[:i+1:i+1], back), events[i:]...)
		}
	}
	return events
}

// spoil changes one line of a list as a faulty print statement, or a slip of the hand,
// would. It returns the events whose truth still holds, and whether a move was lost after them.
func spoil(t *rapid.T, s style, events []event) (printed, whole []event, lost bool) {
	pick := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "wording") }
	at := rapid.IntRange(0, len(events)-1).Draw(t, "line")
	printed, spoilt := slices.Clone(events), events[at]
	reworded := pick("Then carry ring {d} from {f} onto {t}", "shift {f} to {t}", "{f} => {t}", "Oops: disk {d} goes to {t} from {f}")
	switch pick("damage", "cut short", "reword", "repeat", "insert a move", "insert noise") {
	case "damage":
		printed[at].wording = strings.Replace(s.move, pick("{f}", "{t}"), pick("None", "{peg}", "%s", "undefined"), 1)
		return printed, events[:at], true
	case "cut short":
		printed[at].wording = s.move[:max(strings.Index(s.move, "{f}"), strings.Index(s.move, "{t}"))]
		return printed, events[:at], true
	case "reword":
		printed[at].instead = reworded
	case "repeat":
		printed = slices.Insert(printed, at, spoilt)
	case "insert a move":
		spoilt.instead, spoilt.To = reworded, (spoilt.From+1)%3
		printed = slices.Insert(printed, at+rapid.IntRange(0, 1).Draw(t, "after"), spoilt)
	case "insert noise":
		printed = slices.Insert(printed, max(at, min(2, len(events))), event{wording: pick("still working", "-----", "warning: slow")})
	}
	return printed, printed, false
}

// truthOfRuns reports whether the moves on each side of a line of noise solve a puzzle.
func truthOfRuns(events []event, s style) bool {
	solves := func(run []event) bool {
		verdict, _, _ := strings.Cut(truth(run, s), " ")
		return judge.Verdict(verdict).Passes()
	}
	noise := slices.IndexFunc(events, func(e event) bool { return e.wording != "" })
	return noise > 0 && solves(events[:noise]) && solves(events[noise:])
}

func TestNoVerdictIsWrong(t *testing.T) {
	var lists, read [2]int // of those that are clean, and spoilt
	rapid.Check(t, func(t *rapid.T) {
		s, disks := drawStyle(t), rapid.IntRange(1, 5).Draw(t, "disks")
		printed := drawMoves(t, disks)
		whole, lost, spoilt := printed, false, 0
		if len(printed) > 2 && rapid.Bool().Draw(t, "spoilt") {
			printed, whole, lost = spoil(t, s, printed)
			spoilt = 1
		}
		text := s.print(disks, printed)
		r := checkedAtAnySize(text, Options{})
		lists[spoilt]++
		if r.Verdict == judge.Unreadable {
			return
		}
		read[spoilt]++
		want := truth(whole, s)
		if r.Runs > 1 { // a line of noise after a finished tower sets it apart
			if r.Verdict.Passes() && !truthOfRuns(printed, s) {
				t.Fatalf("got %s, but a run fails: %q", summary(r), text)
			}
			return
		}
		if lost && !strings.HasPrefix(want, string(judge.Illegal)) {
			want = string(judge.Unreadable)
		}
		// One disk that goes round the pegs is how a larger tower looks when only its base case prints.
		if summary(r) != want && !(r.Verdict == judge.Unsolved && r.Mistake == OnlyBaseCasePrints) {
			t.Fatalf("got %s, want %s: %q\n%s", summary(r), want, text, r.Outcome)
		}
	})
	t.Logf("read %d of %d clean lists, and %d of %d spoilt ones", read[0], lists[0], read[1], lists[1])
	if read[0]*100 < lists[0]*80 || read[1]*100 < lists[1]*45 {
		t.Error("too few are read: the floors are 80% and 45%")
	}
}

func TestWhateverIsWrittenIsOptimal(t *testing.T) {
	check := func(t rapid.TB, start puzzle.Position, goal puzzle.Peg, o Options) {
		for _, format := range []Format{Text, Pairs, CSV, Trace} {
			var text bytes.Buffer
			if err := Write(&text, stackmachine.Start(notation.Ours(puzzle.Classic, start, goal), puzzle.Classic, start, goal), format, math.MaxUint64); err != nil {
				t.Fatal(err)
			}
			r := checkedAtAnySize(text.Bytes(), o)
			if r.Verdict != judge.Optimal || r.Disks != start.Disks() || uint64(r.Moves) != start.Distance(goal) {
				t.Fatalf("%v to %v as %s: %s", start, goal, format, r.Details)
			}
		}
	}
	for _, disks := range []int{1, 2, 3, 4, 12} {
		for _, from := range puzzle.Classic.Pegs() {
			check(t, puzzle.Tower(disks, from), (from+1)%3, Options{})
			check(t, puzzle.Tower(disks, from), (from+2)%3, Options{})
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		start, _ := puzzle.Classic.ParsePosition(rapid.StringMatching(`[ABC]{1,7}`).Draw(t, "position"))
		goal := puzzle.Peg(rapid.IntRange(0, 2).Draw(t, "goal"))
		check(t, start, goal, Options{Position: start, To: goal.String()})
		if start.Distance(goal) > 0 {
			check(t, start, goal, Options{Position: start})
		}
	})
}

// FuzzCheck holds any input to this: no panic, nothing that a terminal would
// obey, and a replay that agrees with the verdict and with the rules.
func FuzzCheck(f *testing.F) {
	samples, _ := filepath.Glob("testdata/samples/*.txt")
	for _, path := range samples {
		f.Add(readFile(f, "samples", filepath.Base(path)), uint8(0), "")
	}
	for _, file := range txtar.Parse(readFile(f, "outputs.txtar")).Files {
		f.Add(file.Data, uint8(3), "")
	}
	f.Add([]byte("2 gets 1 off 0\x1b]0;title\a"), uint8(0), "{to} gets {disk} off {from}")
	f.Fuzz(func(t *testing.T, text []byte, disks uint8, pattern string) {
		o := Options{Disks: int(disks) % (puzzle.MaxDisks + 1), Pattern: pattern}
		report := checked(bytes.NewReader(text), o)
		if shown := fmt.Sprint(report.Details); strings.ContainsFunc(shown, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
			t.Errorf("control characters in %q", shown)
		}
		replay, err := Load(bytes.NewReader(text), o)
		if (err != nil) != (report.Verdict == judge.Unreadable) {
			t.Fatalf("Check says %s, but Load says %v", report.Verdict, err)
		}
		if err != nil {
			return
		}
		at := replay.Start
		for _, move := range replay.Moves {
			at, err = puzzle.Classic.Apply(at, move)
			if err != nil {
				t.Fatal(err)
			}
		}
		solved := !replay.Illegal && at == replay.Goal
		if solved != (report.Verdict == judge.Optimal || report.Verdict == judge.Solved) {
			t.Errorf("the verdict is %s, but the replay ends at %v", report.Verdict, at)
		}
	})
}

// The seed is fixed, so that a run can be repeated. -rapid.seed=0 explores.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}
