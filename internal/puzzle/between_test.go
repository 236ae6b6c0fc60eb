package puzzle

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

// distancesFrom is a breadth-first search.
func distancesFrom(start Position) map[Position]uint64 {
	distances := map[Position]uint64{start: 0}
	for waiting := []Position{start}; len(waiting) > 0; waiting = waiting[1:] {
		for _, from := range Classic.Pegs() {
			for _, to := range Classic.Pegs() {
				next, err := Classic.Apply(waiting[0], Move{From: from, To: to})
				if _, seen := distances[next]; err == nil && !seen {
					distances[next] = distances[waiting[0]] + 1
					waiting = append(waiting, next)
				}
			}
		}
	}
	return distances
}

func TestBetweenIsWhatASearchFinds(t *testing.T) {
	hold := func(start Position) {
		for end, want := range distancesFrom(start) {
			if got := Between(start, end); got != want {
				t.Fatalf("%v to %v takes %d moves, not %d", start, end, want, got)
			}
		}
	}
	for disks := 1; disks <= 5; disks++ {
		for start := range distancesFrom(Tower(disks, A)) {
			hold(start)
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for disks := 6; disks <= 10; disks++ {
		hold(Classic.Shuffled(disks, C, random))
	}
}

func TestTheLargestDiskMayMoveTwice(t *testing.T) {
	for _, c := range []struct {
		from, to string
		moves    uint64
		twice    bool
	}{
		{"ABB", "BAA", 5, true},
		{"A" + strings.Repeat("B", 63), "B" + strings.Repeat("A", 63), 1<<63 + 1, true},
		{"A" + strings.Repeat("C", 63), "B" + strings.Repeat("C", 63), 1, false},
		{strings.Repeat("A", 64), strings.Repeat("C", 64), math.MaxUint64, false},
	} {
		from, _ := Classic.ParsePosition(c.from)
		to, _ := Classic.ParsePosition(c.to)
		if moves, twice := Between(from, to), MovesTwice(from, to); moves != c.moves || twice != c.twice {
			t.Errorf("%s to %s: %d moves, twice: %v", c.from, c.to, moves, twice)
		}
	}
}
