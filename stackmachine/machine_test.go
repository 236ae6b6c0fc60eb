package stackmachine_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// recurse is the procedure as anyone would write it: the independent answer.
func recurse(n int, from, to, via puzzle.Peg, move func(puzzle.Move)) {
	if n > 1 {
		recurse(n-1, from, via, to, move)
	}
	move(puzzle.Move{Disk: n, From: from, To: to})
	if n > 1 {
		recurse(n-1, via, to, from, move)
	}
}

// distances searches breadth first from the goal. It works on letters, with
// rules of its own, so it shares nothing with the code under test.
func distances(disks int, goal puzzle.Peg) map[string]uint64 {
	solved := strings.Repeat(goal.String(), disks)
	found := map[string]uint64{solved: 0}
	for queue := []string{solved}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		for _, from := range "ABC" {
			for _, to := range "ABC" {
				top := strings.LastIndex(here, string(from))
				if top <= strings.LastIndex(here, string(to)) {
					continue
				}
				next := here[:top] + string(to) + here[top+1:]
				if _, seen := found[next]; !seen {
					found[next] = found[here] + 1
					queue = append(queue, next)
				}
			}
		}
	}
	return found
}

// everyPuzzle visits every position and goal of up to maxDisks disks.
func everyPuzzle(t *testing.T, maxDisks int, visit func(start puzzle.Position, goal puzzle.Peg, distance uint64)) {
	t.Helper()
	for disks := 1; disks <= maxDisks; disks++ {
		for _, goal := range puzzle.Classic.Pegs() {
			for letters, distance := range distances(disks, goal) {
				start, err := stackmachine.ParsePosition(letters)
				if err != nil {
					t.Fatal(err)
				}
				visit(start, goal, distance)
			}
		}
	}
}

type state struct {
	stack    []stackmachine.Frame
	moves    uint64
	position puzzle.Position
}

func stateOf(m *stackmachine.Machine) state { return state{m.Stack(), m.Moves(), m.Position()} }

func expectState(t *testing.T, what string, m *stackmachine.Machine, want state) {
	t.Helper()
	if got := stateOf(m); !slices.Equal(got.stack, want.stack) || got.moves != want.moves || got.position != want.position {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func TestMatchesPlainRecursion(t *testing.T) {
	for disks := 1; disks <= 12; disks++ {
		for _, pegs := range [][3]puzzle.Peg{{0, 2, 1}, {0, 1, 2}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
			m := stackmachine.New(puzzle.Tower(disks, pegs[0]), pegs[1])
			recurse(disks, pegs[0], pegs[1], pegs[2], func(want puzzle.Move) {
				if got, _ := m.Next(); got != want {
					t.Fatalf("%d disks, move %d: got %v, want %v", disks, m.Moves(), got, want)
				}
			})
			if extra, ok := m.Next(); ok {
				t.Fatalf("%d disks: extra move %v", disks, extra)
			}
		}
	}
}

func TestShortestFromEveryPosition(t *testing.T) {
	if testing.Short() {
		t.Skip("it tries every position")
	}
	everyPuzzle(t, 7, func(start puzzle.Position, goal puzzle.Peg, distance uint64) {
		m, p := stackmachine.New(start, goal), start
		for move, ok := m.Next(); ok; move, ok = m.Next() {
			var err error
			p, err = puzzle.Classic.Apply(p, move)
			if err != nil {
				t.Fatalf("%v to %v: %v", start, goal, err)
			}
		}
		if p != puzzle.Tower(start.Disks(), goal) || m.Moves() != distance || m.Total() != distance {
			t.Fatalf("%v to %v: ended at %v after %d of %d moves, want %d", start, goal, p, m.Moves(), m.Total(), distance)
		}
	})
}

func TestSeekEqualsStepping(t *testing.T) {
	if testing.Short() {
		t.Skip("it tries every move of many runs")
	}
	everyPuzzle(t, 6, func(start puzzle.Position, goal puzzle.Peg, _ uint64) {
		byLine, byMove, sought := stackmachine.New(start, goal), stackmachine.New(start, goal), stackmachine.New(start, goal)
		for p, did := start, byLine.Step(); did != stackmachine.Nothing; did = byLine.Step() {
			if did == stackmachine.Moved {
				move, _ := byMove.Next()
				p, _ = puzzle.Classic.Apply(p, move)
				sought.Seek(byLine.Moves())
				expectState(t, "seek from "+start.String(), sought, stateOf(byLine))
				expectState(t, "next from "+start.String(), byMove, stateOf(byLine))
			}
			if byLine.Position() != p {
				t.Fatalf("from %v: the stack reads as %v, but the moves lead to %v", start, byLine.Position(), p)
			}
		}
	})
}

func TestSeekEqualsSteppingInHugeTowers(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, disks := range []int{63, 64} {
		for _, start := range []puzzle.Position{puzzle.Tower(disks, puzzle.A), puzzle.Classic.Shuffled(disks, puzzle.C, random)} {
			stepped, sought := stackmachine.New(start, puzzle.C), stackmachine.New(start, puzzle.C)
			samples := []uint64{0, stepped.Total() - 20}
			for bit := 5; bit < disks; bit++ {
				samples = append(samples, min(1<<bit, stepped.Total())-10, random.Uint64N(stepped.Total()-20))
			}
			for _, at := range samples {
				stepped.Seek(at)
				p := stepped.Position()
				for range 10 {
					move, _ := stepped.Next()
					p, _ = puzzle.Classic.Apply(p, move)
					sought.Seek(stepped.Moves())
					expectState(t, "seek", sought, state{stepped.Stack(), stepped.Moves(), p})
					if left := p.Distance(puzzle.C); left != stepped.Total()-stepped.Moves() {
						t.Fatalf("%v at move %d: %d left", start, stepped.Moves(), left)
					}
				}
			}
		}
	}
}

func TestLastOfSixtyFourDisks(t *testing.T) {
	m := stackmachine.New(puzzle.Tower(64, puzzle.A), puzzle.C)
	m.Seek(math.MaxUint64 - 1)
	if move, _ := m.Next(); move != (puzzle.Move{Disk: 1, From: puzzle.B, To: puzzle.C}) || m.Moves() != math.MaxUint64 {
		t.Fatalf("move %d is %v", m.Moves(), move)
	}
}

func TestBackOverAndOutAgreeWithSingleSteps(t *testing.T) {
	everyPuzzle(t, 4, func(start puzzle.Position, goal puzzle.Peg, _ uint64) {
		m := stackmachine.New(start, goal)
		states, actions := []state{stateOf(m)}, []stackmachine.Action{stackmachine.Nothing}
		for did := m.Step(); did != stackmachine.Nothing; did = m.Step() {
			states, actions = append(states, stateOf(m)), append(actions, did)
		}
		for i := len(states) - 1; i >= 0; i-- {
			expectState(t, "back", m, states[i])
			if undone := m.Back(); undone != actions[i] {
				t.Fatalf("%v: step %d undid %v, want %v", start, i, undone, actions[i])
			}
		}
		for i, here := range states[:len(states)-1] {
			for shallower, leap := range []func(){m.Over, m.Out} {
				m.Seek(0)
				for range i {
					m.Step()
				}
				leap()
				later := states[i+1:]
				end := slices.IndexFunc(later, func(s state) bool { return len(s.stack) <= len(here.stack)-shallower })
				expectState(t, "over or out", m, later[end])
			}
		}
	})
}

func TestCallsAreThoseThatSteppingMakes(t *testing.T) {
	everyPuzzle(t, 4, func(start puzzle.Position, goal puzzle.Peg, _ uint64) {
		m := stackmachine.New(start, goal)
		want := m.Stack()
		for before := m.Stack(); len(before) > 0; before = m.Stack() {
			top := before[len(before)-1]
			switch m.Step() {
			case stackmachine.Called:
				callee := m.Stack()[len(before)]
				want = append(want, callee)
				if callee.Before != m.Moves() {
					t.Fatalf("%+v was called after move %d", callee, m.Moves())
				}
			case stackmachine.Moved:
				if now := m.Stack()[len(before)-1]; !strings.Contains(now.Listing()[now.Line-1], "move disk") {
					t.Fatalf("%v moved a disk in line %d", now, now.Line)
				}
			case stackmachine.Returned:
				if top.Before+top.Moves != m.Moves() {
					t.Fatalf("%+v returned after move %d", top, m.Moves())
				}
			}
		}
		if got := slices.Collect(m.Calls(1)); !slices.Equal(got, want) {
			t.Fatalf("%v: got %v, want %v", start, got, want)
		}
	})
}

func TestSteppingAllocatesNothing(t *testing.T) {
	m := stackmachine.New(puzzle.Tower(64, puzzle.A), puzzle.C)
	if n := testing.AllocsPerRun(1000, func() { m.Next(); m.Step(); m.Back() }); n != 0 {
		t.Fatalf("%v allocations", n)
	}
}
