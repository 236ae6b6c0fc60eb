package mapview

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"hanoi/internal/game"
	"hanoi/internal/puzzle"
	"hanoi/internal/puzzle/triangle"
)

func distanceToLines(at triangle.Place, lines []triangle.Line) float64 {
	least := math.Inf(1)
	for _, line := range lines {
		dx, dy := line.To.X-line.From.X, line.To.Y-line.From.Y
		share := ((at.X-line.From.X)*dx + (at.Y-line.From.Y)*dy) / (dx*dx + dy*dy)
		least = min(least, triangle.Line{From: at, To: line.At(max(0, min(share, 1)))}.Length())
	}
	return least
}

// everyMove returns the line of each move in view, found by making them one by one.
func everyMove(camera triangle.Camera, g *game.Game, moves int64) []triangle.Line {
	var lines []triangle.Line
	g.Seek(new(big.Int))
	for move := range moves {
		from := triangle.PointOf(g.Position())
		g.Seek(big.NewInt(move + 1))
		if line, isInView := camera.Join(from, triangle.PointOf(g.Position())); isInView {
			lines = append(lines, line)
		}
	}
	return lines
}

func TestATracedWayLiesWhereItsMovesDo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 60 {
		rules := []puzzle.Rules{puzzle.Classic, puzzle.Adjacent, puzzle.Cyclic}[round%3]
		disks := 2 + random.IntN(5)
		g := game.New(game.ToTower(rules, rules.Shuffled(disks, puzzle.C, random), puzzle.C))
		moves := 1 + random.Int64N(g.Plan().BigTotal().Int64())
		camera := triangle.Fit(disks, triangle.Place{X: 150, Y: 130}, triangle.Place{X: 5, Y: 5})
		camera = camera.ZoomedOn(math.Exp2(float64(random.IntN(4))), triangle.PointOf(g.Position()))

		want := everyMove(camera, g, moves)
		got := append(trace(camera, rules, g.Ways().Before), trace(camera, rules, g.Ways().Since)...)

		tolerance := 0.01 + camera.Scale()*float64(puzzle.TowerMoves(camera.Grain(rules)))
		for _, pair := range [][2][]triangle.Line{{want, got}, {got, want}} {
			for _, line := range pair[0] {
				middle := line.At(0.5)
				nearEdge := min(middle.X, middle.Y, 150-middle.X, 130-middle.Y) < tolerance
				if distance := distanceToLines(middle, pair[1]); distance > tolerance && !nearEdge && len(got) > 0 {
					t.Fatalf("%v from %v, %d moves: %v is %.1f from the other way", rules, g.Puzzle().Start, moves, line, distance)
				}
			}
		}
	}
}

func TestTheSolutionOfTheTallestTowerIsOneLine(t *testing.T) {
	g := game.New(game.Puzzle{Start: puzzle.Tower(64, puzzle.A), Goal: puzzle.Tower(64, puzzle.C)})
	camera := triangle.Fit(64, triangle.Place{X: 600, Y: 600}, triangle.Place{})
	lines := trace(camera, puzzle.Classic, g.Ways().Onward)
	if len(lines) != 1 || math.Abs(lines[0].Length()-600) > 0.01 {
		t.Errorf("got %v, want one side of 600", lines)
	}
}
