package movelist

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"hanoi/internal/check/judge"
	"hanoi/internal/puzzle"
)

// wander returns some legal moves as a list, and the positions that they pass, from the start on.
func wander(start puzzle.Position, moves int, random *rand.Rand) (string, []puzzle.Position) {
	var list strings.Builder
	passed := []puzzle.Position{start}
	for len(passed) <= moves {
		at := passed[len(passed)-1]
		move := puzzle.Move{From: puzzle.Peg(random.IntN(3)), To: puzzle.Peg(random.IntN(3))}
		next, err := puzzle.Classic.Apply(at, move)
		if err == nil && (len(passed) < 2 || next != passed[len(passed)-2]) {
			fmt.Fprintf(&list, "Move disk %d from %v to %v\n", at.Top(move.From), move.From, move.To)
			passed = append(passed, next)
		}
	}
	return list.String(), passed
}

func TestListsToAnyGoal(t *testing.T) {
	if testing.Short() {
		t.Skip("it judges many lists")
	}
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 2000 {
		start := puzzle.Classic.Shuffled(2+random.IntN(3), puzzle.Peg(random.IntN(3)), random)
		list, passed := wander(start, 1+random.IntN(12), random)
		end := passed[len(passed)-1]
		goal := end
		if round%3 == 0 {
			goal = passed[random.IntN(len(passed))]
		}
		if puzzle.IsTower(goal) || goal == start {
			continue
		}
		want := judge.Solved
		if end != goal {
			want = judge.Unsolved
		} else if puzzle.Between(start, goal) == uint64(len(passed)-1) {
			want = judge.Optimal
		}

		replay, err := Check(strings.NewReader(Heading(puzzle.Classic, start, goal)+list), Options{})
		if err != nil || replay.Verdict != want {
			t.Fatalf("%v to %v by\n%s got %+v, %v; want %v", start, goal, list, replay, err, want)
		}
		if before := replay.Strays - 1; before >= 0 && passed[before] != goal {
			advised, err := puzzle.Classic.Apply(passed[before], replay.Expected)
			if err != nil || puzzle.Between(advised, goal) >= puzzle.Between(passed[before], goal) {
				t.Fatalf("%v to %v by\n%s advises %v for move %d", start, goal, list, replay.Expected, replay.Strays)
			}
		}
	}
}

func TestAHeadingWhoseGoalDoesNotFitIsRefused(t *testing.T) {
	for _, heading := range []string{"# position AAA, goal BC, rule classic", "# position AA, goal BC, rule cyclic"} {
		if replay, err := Check(strings.NewReader(heading+"\nA -> C\nA -> B\n"), Options{}); err == nil {
			t.Errorf("%s: %v", heading, replay.Verdict)
		}
	}
}

func TestAHeadingSurvivesMail(t *testing.T) {
	const list = "# position ABB, goal BAA, rule classic\nA -> C\nB -> C\nB -> A\nC -> A\nC -> B\n"
	for _, text := range []string{
		strings.ReplaceAll(list, " ", "\u00a0"), strings.ReplaceAll(list, " ", "  "), strings.ToUpper(list), strings.ToLower(list),
	} {
		if replay, err := Check(strings.NewReader(text), Options{}); err != nil || replay.Verdict != judge.Optimal {
			t.Errorf("%q: %+v, %v", text, replay, err)
		}
	}
}

func TestAHeadingIsNoMove(t *testing.T) {
	replay, err := Check(strings.NewReader("# position CA, goal BB, rule classic\nCB\nAB\n"), Options{})
	if err != nil || replay.Verdict != judge.Optimal {
		t.Errorf("%+v, %v", replay, err)
	}
}

func TestOptionsThatLeaveAHeadingOpenGiveNoVerdict(t *testing.T) {
	const list = "# position ABB, goal BAA, rule classic\nA -> C\nB -> C\nB -> A\nC -> A\nC -> B\n"
	position := func(letters string) puzzle.Position {
		p, _ := puzzle.Classic.ParsePosition(letters)
		return p
	}
	withGoal := func(o Options, letters string) Options {
		o.SetGoal(position(letters))
		return o
	}
	for _, c := range []struct {
		options Options
		want    judge.Verdict
	}{
		{Options{Disks: 3}, judge.Unreadable},
		{Options{Position: position("ABB")}, judge.Unreadable},
		{withGoal(Options{Disks: 3}, "BAA"), judge.Unreadable},
		{withGoal(Options{Position: position("ABB")}, "BAA"), judge.Optimal},
		{withGoal(Options{Position: position("ABB")}, "BAC"), judge.Unsolved},
		{Options{Position: position("ABB"), To: "C"}, judge.Unsolved},
		{Options{Disks: 3, To: "C"}, judge.Illegal},
	} {
		got := judge.Unreadable
		if replay, err := Check(strings.NewReader(list), c.options); err == nil {
			got = replay.Verdict
		}
		if got != c.want {
			t.Errorf("%+v: %v, want %v", c.options, got, c.want)
		}
	}
}
