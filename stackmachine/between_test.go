package stackmachine_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// search returns the fewest moves from one position to every other, by breadth-first search.
func search(start puzzle.Position) map[puzzle.Position]uint64 {
	moves := map[puzzle.Position]uint64{start: 0}
	for queue := []puzzle.Position{start}; len(queue) > 0; queue = queue[1:] {
		for way := range puzzle.Peg(9) {
			next, _ := puzzle.Classic.Apply(queue[0], puzzle.Move{From: way / 3, To: way % 3})
			if _, seen := moves[next]; !seen {
				moves[next] = moves[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return moves
}

func scattered(disks int, random *rand.Rand) puzzle.Position {
	p := puzzle.Tower(disks, puzzle.A)
	for disk := disks; disk >= 1; disk-- {
		p = puzzle.Restack(p, disk, puzzle.Peg(random.IntN(3)))
	}
	return p
}

// expectShortest steps the machine, and has the rules make each of its moves.
func expectShortest(t *testing.T, start, goal puzzle.Position, fewest uint64) {
	t.Helper()
	m := stackmachine.Between(start, goal)
	at := start
	for move, more := m.Next(); more; move, more = m.Next() {
		at, _ = puzzle.Classic.Apply(at, move)
	}
	if at != goal || m.Moves() != fewest {
		t.Fatalf("%v to %v ends at %v after %d moves, want %d", start, goal, at, m.Moves(), fewest)
	}
}

func TestBetweenIsShortestForEveryPair(t *testing.T) {
	if testing.Short() {
		t.Skip("it tries every pair of positions")
	}
	for disks := 1; disks <= 5; disks++ {
		for start := range search(puzzle.Tower(disks, puzzle.A)) {
			for goal, fewest := range search(start) {
				expectShortest(t, start, goal, fewest)
			}
		}
	}
}

func TestBetweenIsShortestForRandomPairs(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for disks := 6; disks <= 10; disks++ {
		start := scattered(disks, random)
		fewest := search(start)
		for range 100 {
			goal := scattered(disks, random)
			expectShortest(t, start, goal, fewest[goal])
		}
	}
}

// Too many to search, so the machine is held to the formula, which the search holds to be right.
func TestBetweenReachesTheGoalWithManyDisks(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 100 {
		disks := 11 + random.IntN(54)
		start, goal := scattered(disks, random), scattered(disks, random)
		m := stackmachine.Between(start, goal)
		m.Seek(m.Total())
		if m.Position() != goal || m.Total() != puzzle.Between(start, goal) {
			t.Fatalf("%v to %v ends at %v after %d moves", start, goal, m.Position(), m.Total())
		}
	}
}

func ExampleBetween() {
	start, _ := stackmachine.ParsePosition("ABB")
	goal, _ := stackmachine.ParsePosition("BAA")
	m := stackmachine.Between(start, goal)
	for move, more := m.Next(); more; move, more = m.Next() {
		fmt.Println(move.Disk, move.From, move.To)
	}
	// Output:
	// 3 A C
	// 1 B C
	// 2 B A
	// 1 C A
	// 3 C B
}
