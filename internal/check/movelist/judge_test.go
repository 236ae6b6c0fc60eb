package movelist_test

import (
	"fmt"
	"strings"
	"testing"

	"hanoi/internal/check/judge"
	. "hanoi/internal/check/movelist"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

func judged(t *testing.T, list string, o Options) *Replay {
	t.Helper()
	r, err := Load(strings.NewReader(list), o)
	if err != nil {
		t.Fatalf("%s\n%s", SayRefused(i18n.Language{}, err, true), list)
	}
	return r
}

// printed runs a pupil's procedure on the machine, and so holds the table of mistakes to it.
// The machine would stop at an illegal move, so the procedure calls show instead of moving.
func printed(t *testing.T, m Mistake, wording string, disks int) (list string) {
	const first, move, second = "hanoi(n-1, from, via, to)", "show(n, from, to)", "hanoi(n-1, via, to, from)"
	const unswapped, toSpare, backwards = "hanoi(n-1, from, to, via)", "show(n, from, via)", "show(n, to, from)"
	lines := map[Mistake][]string{ // the base case, and then the rest
		FirstCallUnswapped:  {move, unswapped, move, second},
		SecondCallUnswapped: {move, first, move, unswapped},
		NeitherCallSwapped:  {move, unswapped, move, unswapped},
		CallsExchanged:      {move, second, move, first},
		FirstCallWrong:      {move, "hanoi(n-1, to, via, from)", move, second},
		SecondCallWrong:     {move, first, move, "hanoi(n-1, via, from, to)"},
		MoveBeforeCalls:     {move, move, first, second},
		MoveAfterCalls:      {move, first, second, move},
		NoFirstCall:         {move, move, second},
		NoSecondCall:        {move, first, move},
		OnlyBaseCasePrints:  {move, first, second},
		BaseCaseSilent:      {"return", first, move, second},
		BaseCaseToSpare:     {toSpare, first, move, second},
		MoveToSpare:         {move, first, toSpare, second},
		MovesBackwards:      {backwards, first, backwards, second},
	}[m]
	program, err := notation.Parse(fmt.Appendf(nil, "hanoi(n, from, to, via):\n  if n=1: %s\n  else:\n    %s\nshow(n, from, to):\n  return\n",
		lines[0], strings.Join(lines[1:], "\n    ")))
	if err != nil {
		t.Fatal(err)
	}
	run := stackmachine.Start(program, puzzle.Classic, puzzle.Tower(disks, puzzle.A), puzzle.C)
	for did := run.Step(); did == stackmachine.Called || did == stackmachine.Returned; did = run.Step() {
		if call := run.Top(); did == stackmachine.Called && call.Procedure.Name == "show" {
			list += strings.NewReplacer("{d}", call.Args[0].String(), "{f}", call.Args[1].String(), "{t}", call.Args[2].String()).Replace(wording)
		}
	}
	return list
}

func TestMistakesAreNamedAndShowThePuzzle(t *testing.T) {
	for m := FirstCallUnswapped; m <= MovesBackwards; m++ {
		for _, wording := range []string{"Move disk {d} from {f} to {t}\n", "{f} -> {t}\n"} {
			for _, disks := range []int{3, 4, 7} {
				var o Options
				if m == BaseCaseSilent && !strings.Contains(wording, "{d}") {
					o.Disks = disks // otherwise it is a solution for one disk fewer
				}
				if m == MovesBackwards {
					o.From = "A" // otherwise the start is where the first move takes from
				}
				r := judged(t, printed(t, m, wording, disks), o)
				if r.Mistake != m || r.Start.Disks() != disks || r.GoalPeg() != puzzle.C || r.Verdict == judge.Optimal || r.Verdict == judge.Solved ||
					!strings.HasPrefix(SayExpected(i18n.Language{}, r, r.Names), "This is what a program prints") {
					t.Errorf("mistake %d with %d disks, as %q: got %d, %s", m, disks, wording, r.Mistake, SayReading(i18n.Language{}, r, r.Names))
				}
			}
		}
	}
	almost := strings.Replace(printed(t, SecondCallUnswapped, "{f} -> {t}\n", 4), "A -> C", "B -> C", 1)
	if r := judged(t, almost, Options{}); r.Mistake != NoMistakeKnown {
		t.Errorf("mistake %d is named for a list that it does not print", r.Mistake)
	}
}

func TestTheLargestDiskNamedSetsTheSizeAndTheGoal(t *testing.T) {
	r := judged(t, "disk 1: A -> B\ndisk 2: A -> B\ndisk 5: A -> B\ndisk 1: B -> C\n", Options{})
	if r.Start.Disks() != 5 || r.GoalPeg() != puzzle.B {
		t.Error(SayReading(i18n.Language{}, r, r.Names))
	}
}

// shortest finds a shortest list by breadth-first search.
func shortest(rules puzzle.Rules, start puzzle.Position, goal puzzle.Peg) []string {
	lists := map[puzzle.Position][]string{start: nil}
	for queue := []puzzle.Position{start}; ; queue = queue[1:] {
		at := queue[0]
		if at == puzzle.Tower(start.Disks(), goal) {
			return lists[at]
		}
		for _, from := range rules.Pegs() {
			for _, to := range rules.Pegs() {
				next, err := rules.Apply(at, puzzle.Move{From: from, To: to})
				if _, seen := lists[next]; err == nil && !seen {
					line := fmt.Sprintf("disk %d: %v -> %v\n", at.Top(from), from, to)
					lists[next], queue = append(lists[at][:len(lists[at]):len(lists[at])], line), append(queue, next)
				}
			}
		}
	}
}

func TestEveryRule(t *testing.T) {
	for _, rules := range puzzle.AllRules() {
		for disks := 1; disks <= 5; disks++ {
			for _, goal := range rules.Pegs()[1:] {
				lines := shortest(rules, puzzle.Tower(disks, puzzle.A), goal)
				o := Options{Rules: rules}
				if disks < 3 {
					o.Disks = disks
				}
				r := judged(t, strings.Join(lines, ""), o)
				if r.Verdict != judge.Optimal || r.Start.Disks() != disks || r.GoalPeg() != goal || r.Strays != 0 {
					t.Errorf("%v, %d disks to %v: %s", rules, disks, goal, SayDetails(i18n.Language{}, r))
				}
				// The smallest disk goes once round, which every rule but the adjacent allows.
				round := "disk 1: A -> B\ndisk 1: B -> C\ndisk 1: C -> A\n"
				if rules == puzzle.Adjacent {
					round = "disk 1: A -> B\ndisk 1: B -> A\n"
				}
				r = judged(t, round+strings.Join(lines, ""), Options{Rules: rules, Disks: disks, To: goal.String()})
				outcome := SayOutcome(i18n.Language{}, r, r.Names)
				if !strings.Contains(outcome, fmt.Sprintf("with %d extra", strings.Count(round, "\n"))) || (r.Strays == 0) != (rules == puzzle.FourPegs) {
					t.Errorf("%v, %d disks to %v: %s", rules, disks, goal, outcome)
				}
			}
		}
	}
}

func TestTheExpectedCallIsTheRulesOwn(t *testing.T) {
	r := judged(t, "left -> middle\nmiddle -> right\nleft -> right\n", Options{Rules: puzzle.Adjacent, Disks: 2})
	const want = "Move 3 should take disk 2 from left to middle, in the call across(2, left, right, middle)."
	if got := SayExpected(i18n.Language{}, r, r.Names); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNoMinimumIsClaimedFromAScatteredPositionOnFourPegs(t *testing.T) {
	start, _ := puzzle.FourPegs.ParsePosition("ABCA")
	lines, o := shortest(puzzle.FourPegs, start, puzzle.D), Options{Rules: puzzle.FourPegs, Position: start, To: "D"}
	for want, list := range map[judge.Verdict][]string{judge.Solved: lines, judge.Unsolved: lines[:1]} {
		r := judged(t, strings.Join(list, ""), o)
		details := SayDetails(i18n.Language{}, r)
		if r.Verdict != want || strings.Contains(details, "extra") || strings.Contains(details, "needs") || r.Strays != 0 {
			t.Errorf("want %s with no claim: %s", want, details)
		}
	}
}
