package puzzle

import (
	"math/big"
	"testing"
)

// search finds every position's distance by breadth-first search backwards from
// the goal. It has its own statement of the rules.
func search(ways []string, disks int, goal Peg) map[string]uint64 {
	queue := []string{Tower(disks, goal).String()}
	distances := map[string]uint64{queue[0]: 0}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, way := range ways {
			before := []byte(queue[0])
			for i := disks - 1; i >= 0 && before[i] != way[0]; i-- {
				if before[i] == way[1] {
					before[i] = way[0]
					break
				}
			}
			if _, seen := distances[string(before)]; !seen {
				distances[string(before)] = distances[queue[0]] + 1
				queue = append(queue, string(before))
			}
		}
	}
	return distances
}

func TestDistanceAgainstSearch(t *testing.T) {
	if testing.Short() {
		t.Skip("it searches every position")
	}
	for _, rules := range AllRules() {
		for disks := 1; disks <= 7; disks++ {
			for _, goal := range rules.Pegs() {
				for letters, want := range search(waysOf(rules), disks, goal) {
					p, _ := rules.ParsePosition(letters)
					got, exact := rules.Distance(p, goal)
					if got < want || exact && got != want || !exact && (rules != FourPegs || IsTower(p)) {
						t.Fatalf("%v, %v to %v: got %d (exact: %v), want %d", rules, p, goal, got, exact, want)
					}
					if nearest := nearestNeighbour(rules, p, goal); got > 0 && (nearest >= got || exact && nearest != got-1) {
						t.Fatalf("%v, %v to %v: %d moves away, and %d after the best move", rules, p, goal, got, nearest)
					}
				}
			}
		}
	}
}

func nearestNeighbour(rules Rules, p Position, goal Peg) uint64 {
	nearest := ^uint64(0)
	for way := range Peg(16) {
		if next, err := rules.Apply(p, Move{From: way / 4, To: way % 4}); err == nil {
			moves, _ := rules.Distance(next, goal)
			nearest = min(nearest, moves)
		}
	}
	return nearest
}

func TestTheTallestTowersJustFit(t *testing.T) {
	across := new(big.Int).Exp(big.NewInt(3), big.NewInt(40), nil)
	near, far := new(big.Int), new(big.Int)
	for range 44 {
		next := new(big.Int).Add(new(big.Int).Lsh(far, 1), big.NewInt(1))
		near, far = next, new(big.Int).Add(next, near.Add(near, big.NewInt(1)))
	}
	for rules, want := range map[Rules]string{
		Classic: "18446744073709551615", Adjacent: across.Sub(across, big.NewInt(1)).String(), Cyclic: far.String(), FourPegs: "18433",
	} {
		got, exact := rules.Distance(Tower(rules.MostDisks(), A), rules.DefaultGoal(A))
		if new(big.Int).SetUint64(got).String() != want || !exact {
			t.Errorf("%v: got %d, want %s", rules, got, want)
		}
	}
}

func TestNamesOfRulesAndPegs(t *testing.T) {
	for i, name := range []string{"classic", "adjacent", "cyclic", "four-pegs"} {
		rules, err := ParseRules(name)
		if _, noD := rules.ParsePeg("d"); err != nil || rules != AllRules()[i] || (noD == nil) != (rules == FourPegs) {
			t.Errorf("%s: got %v, %v; peg D: %v", name, rules, err, noD)
		}
	}
	if got := Peg(200).String(); got != "Peg(200)" {
		t.Errorf("got %s", got)
	}
}
