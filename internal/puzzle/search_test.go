package puzzle

import (
	"math/rand/v2"
	"testing"
)

// waysOf lists the moves that some rules allow, for search.
func waysOf(rules Rules) []string {
	return map[Rules][]string{
		Classic:  {"AB", "BA", "BC", "CB", "AC", "CA"},
		Adjacent: {"AB", "BA", "BC", "CB"},
		Cyclic:   {"AB", "BC", "CA"},
		FourPegs: {"AB", "BA", "BC", "CB", "AC", "CA", "AD", "DA", "BD", "DB", "CD", "DC"},
	}[rules]
}

func TestATableHasEveryFourPegDistanceOfItsSizeOrLess(t *testing.T) {
	table := SearchFourPegs(6, func() {})
	for disks := 1; disks <= 6; disks++ {
		for _, goal := range FourPegs.Pegs() {
			for letters, want := range search(waysOf(FourPegs), disks, goal) {
				p, _ := FourPegs.ParsePosition(letters)
				if got, exact := table.Distance(FourPegs, p, goal); got != want || !exact {
					t.Fatalf("%v to %v: got %d (exact: %v), want %d", p, goal, got, exact, want)
				}
			}
		}
	}
	larger, _ := FourPegs.ParsePosition("ABCDABC")
	if _, exact := table.Distance(FourPegs, larger, D); exact {
		t.Errorf("a table of 6 disks claims to know %v", larger)
	}
}

func TestTheLargestTableAgreesWithFrameAndStewart(t *testing.T) {
	table := SearchFourPegs(MostSearched, func() {})
	if got, _ := table.Distance(FourPegs, Tower(10, B), A); got != 49 {
		t.Errorf("10 disks take %d moves, want 49", got)
	}
}

func TestAShuffleTakesAtLeastHalfATowersMoves(t *testing.T) {
	if testing.Short() {
		t.Skip("it deals many positions")
	}
	random := rand.New(rand.NewPCG(1, 1))
	for _, rules := range AllRules() {
		for _, goal := range rules.Pegs() {
			for disks := 1; disks <= rules.MostDisks(); disks++ {
				distance := func(p Position) uint64 {
					moves, _ := rules.Distance(p, goal)
					return moves
				}
				if disks <= 7 {
					searched := search(waysOf(rules), disks, goal)
					distance = func(p Position) uint64 { return searched[p.String()] }
				}
				dealt := map[Position]bool{}
				for range 30 {
					p := rules.Shuffled(disks, goal, random)
					dealt[p] = true
					if p.Disks() != disks || disks > 1 && IsTower(p) {
						t.Fatalf("%v: dealt %v for %d disks", rules, p, disks)
					}
					for _, from := range rules.Pegs() {
						if tower := distance(Tower(disks, from)); distance(p) < tower-tower/2 {
							t.Fatalf("%v: %v is %d moves from %v, and a tower %d", rules, p, distance(p), goal, tower)
						}
					}
				}
				if len(dealt) < min(2*disks-1, 20) {
					t.Errorf("%v, %d disks to %v: only %d different deals", rules, disks, goal, len(dealt))
				}
			}
		}
	}
}

func BenchmarkSearchFourPegs(b *testing.B) {
	for b.Loop() {
		SearchFourPegs(MostSearched, func() {})
	}
}
