package stackmachine_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/procedure"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

func ours(rules puzzle.Rules, start puzzle.Position, goal puzzle.Peg) *stackmachine.Machine {
	return stackmachine.Start(notation.Ours(rules, start, goal), rules, start, goal)
}

func parse(t testing.TB, text string) *procedure.Program {
	t.Helper()
	program, err := notation.Parse([]byte(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return program
}

// Package puzzle holds Distance to a breadth-first search.
func TestOursTakeTheDistanceFromEveryPosition(t *testing.T) {
	if testing.Short() {
		t.Skip("it tries every position")
	}
	for _, rules := range puzzle.AllRules() {
		scattered, _ := rules.ParsePosition("AB")
		positions, gather := []string{""}, notation.Ours(rules, scattered, puzzle.C)
		for range 6 {
			var longer []string
			for _, letters := range positions {
				for _, peg := range rules.Pegs() {
					longer = append(longer, letters+peg.String())
				}
			}
			positions = longer
			for _, letters := range positions {
				start, _ := rules.ParsePosition(letters)
				for _, goal := range rules.Pegs() {
					r, p, made := stackmachine.Start(gather, rules, start, goal), start, uint64(0)
					if puzzle.IsTower(start) {
						r = ours(rules, start, goal)
					}
					for move, ok := r.Next(); ok; move, ok = r.Next() {
						p, _ = rules.Apply(p, move)
						made++
					}
					if want, _ := rules.Distance(start, goal); made != want || p != puzzle.Tower(start.Disks(), goal) || r.Fault() != nil {
						t.Fatalf("%v, %v to %v: %d moves end in %v; want %d", rules, start, goal, made, p, want)
					}
				}
			}
		}
	}
}

func TestOursSolveTheTallestPuzzlesWithinTheBudget(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, rules := range puzzle.AllRules() {
		disks := rules.MostDisks()
		for _, goal := range rules.Pegs() {
			starts := []puzzle.Position{puzzle.Tower(disks, puzzle.A), puzzle.Tower(disks, puzzle.B), puzzle.Tower(disks, puzzle.C)}
			for i := range 10 {
				shuffled := rules.Shuffled(disks, goal, random)
				starts = append(starts, shuffled, puzzle.Restack(shuffled, disks*i/10, puzzle.B), puzzle.Overlay(starts[0], puzzle.Smallest(shuffled, i)))
			}
			for _, start := range starts {
				r := ours(rules, start, goal)
				end, fault := r.Ending()
				if want, _ := rules.Distance(start, goal); fault != nil || end != puzzle.Tower(disks, goal) || r.BigTotal().String() != fmt.Sprint(want) {
					t.Fatalf("%v, %v to %v: %v moves end in %v, %+v; want %d", rules, start, goal, r.BigTotal(), end, fault, want)
				}
			}
		}
	}
}

func TestKnownCounts(t *testing.T) {
	for _, c := range []struct {
		rules puzzle.Rules
		goal  puzzle.Peg
		want  string
	}{
		{puzzle.Classic, puzzle.C, "1 3 7 15 "},
		{puzzle.Adjacent, puzzle.C, "2 8 26 80 "},
		{puzzle.Cyclic, puzzle.B, "1 5 15 43 119 "},
		{puzzle.Cyclic, puzzle.C, "2 7 21 59 163 "},
		{puzzle.FourPegs, puzzle.D, "1 3 5 9 13 17 25 33 "},
	} {
		got := ""
		for disks := 1; disks <= c.rules.MostDisks(); disks++ {
			got += ours(c.rules, puzzle.Tower(disks, puzzle.A), c.goal).BigTotal().String() + " "
		}
		if !strings.HasPrefix(got, c.want) || c.rules == puzzle.FourPegs && !strings.HasSuffix(got, " 18433 ") {
			t.Errorf("%v to %v: got %s", c.rules, c.goal, got)
		}
	}
}

func TestFaults(t *testing.T) {
	for body, want := range map[string]procedure.Cause{
		"move disk 0: from -> to":               procedure.IllegalMove,
		"move: from -> D":                       procedure.IllegalMove,
		"f(n, from, to, via)":                   procedure.Repeats,
		"f(n-1, from, to, via)":                 procedure.TooDeep,
		"move: n -> to":                         procedure.NotAPeg,
		"if from=1: return":                     procedure.NotAPeg,
		"move disk to: from -> to":              procedure.NotANumber,
		"if from<to: return":                    procedure.NotANumber,
		"move: peg(n+1) -> to":                  procedure.NoSuchDisk,
		"n = 1/(n-3)":                           procedure.DivisionByZero,
		"n = sqrt(-1)":                          procedure.NoRoot,
		"f(n*n, from, to, via)":                 procedure.TooLarge,
		"if n=0: k = 1 else: f(k, from, to, B)": procedure.Undefined,
		"g(1)\ng(k):\n if k<99999999:\n  g(2*k)\n  g(2*k+1)": procedure.OutOfWork,
	} {
		r := stackmachine.Start(parse(t, "f(n, from, to, via): "+body), puzzle.Classic, puzzle.Tower(3, puzzle.A), puzzle.C)
		if _, moved := r.Next(); moved || r.Fault() == nil || r.Fault().Cause != want {
			t.Errorf("%s: got %+v, want cause %d", body, r.Fault(), want)
		}
	}
}

// A call that was remembered near the bottom of the stack must still overflow it higher up.
func TestDepthIsExact(t *testing.T) {
	const program = "f(n, to):\n down(100)\n up(%d)\nup(k):\n if k>1: up(k-1) else: down(100)\ndown(k):\n if k>1: down(k-1)"
	for extra := range 2 {
		r := stackmachine.Start(parse(t, fmt.Sprintf(program, procedure.MostDepth-101+extra)), puzzle.Classic, puzzle.Tower(1, puzzle.A), puzzle.C)
		r.Out()
		if len(r.CallStack()) != extra*procedure.MostDepth {
			t.Errorf("%d over the limit: stopped with %d calls", extra, len(r.CallStack()))
		}
	}
}

func TestCallsWithNoMovesAreNotWalked(t *testing.T) {
	program := parse(t, "f(n, from, to):\n idle(n)\n move: from -> to\nidle(n):\n if n>0:\n  idle(n-1)\n  idle(n-1)")
	r := stackmachine.Start(program, puzzle.Classic, puzzle.Tower(64, puzzle.A), puzzle.C)
	one := big.NewInt(1)
	if move, _ := r.Next(); move.Disk != 1 || len(slices.Collect(r.CallsBetween(one, one, one))) != 1 {
		t.Errorf("got %v", move)
	}
}

func TestAPegThatDoesNotExist(t *testing.T) {
	start := puzzle.Tower(3, puzzle.A)
	for _, goal := range []puzzle.Peg{puzzle.D, 200} {
		m := stackmachine.New(start, goal)
		if _, moved := m.Next(); moved || m.Total() != 0 || m.Position() != start {
			t.Errorf("%v: %d moves to %v", goal, m.Total(), m.Position())
		}
	}
}
