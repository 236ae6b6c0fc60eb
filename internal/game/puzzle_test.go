package game

import (
	"math/rand/v2"
	"testing"

	"hanoi/internal/puzzle"
)

// Shuffled deals until it finds a far start, so it would hang on a goal that has none.
func TestEveryGoalHasAStartFarFromIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	goals := []string{"A", "B", "C"}
	for disks := 2; disks <= 6; disks++ {
		var longer []string
		for _, letters := range goals {
			longer = append(longer, letters+"A", letters+"B", letters+"C")
		}
		goals = longer
		for _, letters := range goals {
			goal, _ := puzzle.Classic.ParsePosition(letters)
			p := Puzzle{Start: goal, Goal: goal}
			p.Start = p.Shuffled(random)
			if moves := New(p).Plan().Total(); 2*moves < puzzle.TowerMoves(disks) {
				t.Errorf("%v is only %d moves from %v", p.Start, moves, goal)
			}
		}
	}
}
