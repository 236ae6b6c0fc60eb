package movelist_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"hanoi/internal/check/judge"
	. "hanoi/internal/check/movelist"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

func TestEveryRunIsJudged(t *testing.T) {
	arrows, words := style{move: "{f} -> {t}"}, style{move: "Move disk {d} from {f} to {t}"}
	cities := style{move: "Ship a crate from {f} to {t}", pegs: "Oslo|Lima|Cairo"}
	oneLine := style{head: "[", move: "({f}, {t})", join: ", ", tail: "]\n"}
	run := func(s style, b bug, disks int) string {
		return string(s.print(disks, s.run(b, disks, puzzle.A, puzzle.C, puzzle.B)))
	}
	right := func(s style, disks int) string { return run(s, noBug, disks) }
	wrong := func(s style, disks int) string { return run(s, secondCall, disks) }
	back := string(arrows.print(3, arrows.run(noBug, 3, puzzle.C, puzzle.A, puzzle.B)))
	boards := func(disks int) string { return solutionAsBoards(drawings()["lists"], disks) }
	wrongBoards, _ := drawMovesAsBoards(drawings()["lists"], 3, style{}.run(firstCall, 3, puzzle.A, puzzle.C, puzzle.B), true)
	stopsEarly := strings.Join(strings.SplitAfter(right(arrows, 3), "\n")[:5], "")

	for name, c := range map[string]struct {
		runs  []string
		disks int
		want  string // the verdict, and then each run's size and verdict
	}{
		"growing":               {[]string{right(arrows, 1), right(arrows, 2), right(arrows, 3)}, 0, "optimal: 1 optimal, 2 optimal, 3 optimal"},
		"shrinking":             {[]string{right(words, 3), right(words, 2), right(words, 1)}, 0, "optimal: 3 optimal, 2 optimal, 1 optimal"},
		"there and back":        {[]string{right(arrows, 3), back}, 0, "optimal: 3 optimal, 3 optimal"},
		"the second is wrong":   {[]string{right(arrows, 3), wrong(arrows, 4)}, 0, "illegal: 3 optimal, 4 illegal"},
		"the first is wrong":    {[]string{wrong(words, 3), right(words, 4)}, 0, "illegal: 3 illegal, 4 optimal"},
		"the first stops":       {[]string{stopsEarly, right(arrows, 3)}, 0, "unsolved: 3 unsolved, 3 optimal"},
		"the last stops":        {[]string{right(arrows, 3), stopsEarly}, 3, "unsolved: 3 optimal, 3 unsolved"},
		"the size asked for":    {[]string{right(words, 3), right(words, 4), wrong(words, 5)}, 4, "optimal: 3 unsolved, 4 optimal, 5 illegal"},
		"after a wrong one":     {[]string{wrong(arrows, 3), right(arrows, 4)}, 4, "optimal: 3 illegal, 4 optimal"},
		"twice that size":       {[]string{right(words, 3), wrong(words, 3)}, 3, "illegal: 3 optimal, 3 illegal"},
		"none of that size":     {[]string{right(words, 2), right(words, 3)}, 4, "unsolved: 2 unsolved, 3 unsolved"},
		"in other words":        {[]string{right(words, 3), right(arrows, 4)}, 0, "optimal: 3 optimal, 4 optimal"},
		"wrong in other words":  {[]string{right(words, 3), wrong(arrows, 3)}, 0, "illegal: 3 optimal, 3 illegal"},
		"wrong with other pegs": {[]string{right(words, 3), wrong(cities, 3)}, 0, "illegal: 3 optimal, 3 illegal"},
		"other pegs first":      {[]string{wrong(cities, 3), right(words, 3)}, 0, "illegal: 3 illegal, 3 optimal"},
		"a line each":           {[]string{right(oneLine, 3), wrong(oneLine, 3)}, 0, "illegal: 3 optimal, 3 illegal"},
		"boards":                {[]string{boards(3), boards(2), boards(4), boards(4)}, 0, "optimal: 3 optimal, 2 optimal, 4 optimal, 4 optimal"},
		"wrong boards":          {[]string{boards(4), wrongBoards}, 0, "illegal: 4 optimal, 3 illegal"},
	} {
		for _, heading := range []string{"\n", "Another go\n", "\n=====\n"} {
			r, err := Check(strings.NewReader(strings.Join(c.runs, heading)), Options{Disks: c.disks})
			if err != nil {
				t.Errorf("%s, parted by %q: %s", name, heading, SayRefused(i18n.Language{}, err, true))
				continue
			}
			var runs []string
			for _, run := range r.Runs {
				runs = append(runs, fmt.Sprint(run.Disks, " ", run.Verdict))
			}
			if got := fmt.Sprint(r.Verdict, ": ", strings.Join(runs, ", ")); got != c.want {
				t.Errorf("%s, parted by %q: got %s, want %s", name, heading, got, c.want)
			}
		}
	}
}

func TestWhatMayBeTwoRunsOrOneMistakeGetsNoVerdict(t *testing.T) {
	arrows := style{move: "{f} -> {t}"}
	three, four := string(solutionIn(arrows, 3)), string(solutionIn(arrows, 4))
	for _, text := range []string{three + three, three + four, three + "\nA -> C\n"} {
		for _, disks := range []int{0, 3} {
			if r := checked(strings.NewReader(text), Options{Disks: disks}); !strings.HasPrefix(r.Outcome, "Move 8 may begin another run") {
				t.Errorf("%q with %d disks: %s", text, disks, r.Outcome)
			}
		}
	}
	expect(t, []byte(three+"A -> C\n"), Options{}, "illegal 8")
}

func TestAReplayHoldsTheWorstRun(t *testing.T) {
	r := judged(t, "A -> B\nA -> C\nB -> C\n\nA -> B\nA -> C\nA -> C\n", Options{})
	if len(r.Moves) != 2 || len(r.Lines) != 3 || r.Lines[0].Number != 5 || r.RunLine != 5 {
		t.Errorf("moves %v, lines %v", r.Moves, r.Lines)
	}
}

func TestFewerThanThreeDisksPassOnlyIfThePuzzleIsStated(t *testing.T) {
	const two = "A -> B\nA -> C\nB -> C\n"
	for _, c := range []struct {
		text string
		Options
		want judge.Verdict
	}{
		{two, Options{}, judge.Unreadable},
		{two, Options{To: "C"}, judge.Unreadable},
		{"A -> C\n\n" + two, Options{}, judge.Unreadable},
		{two, Options{Disks: 2}, judge.Optimal},
		{two, Options{Position: puzzle.Tower(2, puzzle.A)}, judge.Optimal},
		{Heading(puzzle.Classic, puzzle.Tower(2, puzzle.A), puzzle.Tower(2, puzzle.C)) + two, Options{}, judge.Optimal},
		{two, Options{To: "B"}, judge.Unsolved},
	} {
		if r := checked(strings.NewReader(c.text), c.Options); r.Verdict != c.want {
			t.Errorf("%q with %+v: %s", c.text, c.Options, r.Outcome)
		}
	}
}

// The first reading sets the last move aside as a total, and so finds the list unsolved.
func TestAListDoesNotFailIfAPlainReadingSolvesIt(t *testing.T) {
	text := strings.TrimSuffix(string(solutionIn(style{move: "Move from {f} to {t}"}, 3)), "Move from A to C\n")
	r := checked(strings.NewReader(text+"All disks done with A to C\n"), Options{})
	if !strings.Contains(r.Outcome, "worded as in line 1 of the output, “Move from A to C”, solve the puzzle") {
		t.Error(r.Outcome)
	}
	glued := string(solutionIn(style{head: "Starting Hanoi...", move: "Lift from {f} to {t}"}, 3))
	expect(t, []byte(glued+glued), Options{}, "unreadable") // each first move is taken for a call
	expect(t, solutionIn(style{head: "Task: {N} disks, A -> C\n", move: "{f} -> {t}"}, 3), Options{To: "B"}, "unsolved 3")
	expect(t, []byte(text+"All disks done with B to C\n"), Options{}, "unsolved 3")
}

// Without its largest disks' moves, a solution carries the rest of the tower from peg to peg, and is legal.
func TestAListThatHasLostItsLargestDiskDoesNotPass(t *testing.T) {
	for _, s := range []style{{move: "{f} -> {t}"}, {move: "Move disk {d} from {f} to {t}"}} {
		for _, c := range []struct{ disks, kept int }{{4, 3}, {5, 4}, {5, 3}, {8, 7}} {
			for _, inItsPlace := range []string{"", "...", "Now the big one"} {
				var events []event
				for _, e := range s.run(noBug, c.disks, puzzle.A, puzzle.C, puzzle.B) {
					if e.Disk > c.kept {
						e.wording = inItsPlace
					}
					if e.Disk <= c.kept || e.wording != "" {
						events = append(events, e)
					}
				}
				text := s.print(c.disks, events)
				if r := checked(bytes.NewReader(text), Options{}); !strings.Contains(r.Outcome, "a larger disk were missing") {
					t.Errorf("%+v as %q with %q is %s: %s", c, s.move, inItsPlace, r.Verdict, r.Outcome)
				}
				if inItsPlace == "" {
					expect(t, text, Options{Disks: c.kept}, fmt.Sprint("solved ", c.kept))
					expect(t, text, Options{Disks: c.disks}, fmt.Sprint("unsolved ", c.disks))
				}
			}
		}
	}
}

func TestSpanishForToIsNoPegBeforeAColon(t *testing.T) {
	for _, move := range []string{"de: {f}, a: {t}", "Mover disco {d} de {f},a :{t}"} {
		s := style{move: move}
		expect(t, solutionIn(s, 3), Options{}, "optimal 3")
		events := s.run(secondCall, 4, puzzle.A, puzzle.C, puzzle.B)
		expect(t, s.print(4, events), Options{}, truth(events, s))
	}
}
