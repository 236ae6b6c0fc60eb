package triangle

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"hanoi/internal/puzzle"
)

func position(t *testing.T, letters string) puzzle.Position {
	p, err := puzzle.Classic.ParsePosition(letters)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func allPositions(t *testing.T, disks int) (all []puzzle.Position) {
	words := []string{""}
	for range disks {
		var longer []string
		for _, word := range words {
			longer = append(longer, word+"A", word+"B", word+"C")
		}
		words = longer
	}
	for _, word := range words {
		all = append(all, position(t, word))
	}
	return all
}

func neighbours(rules puzzle.Rules, p puzzle.Position) (next []puzzle.Position) {
	for _, from := range rules.Pegs() {
		for _, to := range rules.Pegs() {
			if q, err := rules.Apply(p, puzzle.Move{From: from, To: to}); err == nil {
				next = append(next, q)
			}
		}
	}
	return next
}

func fit(disks int) Camera { return Fit(disks, Place{600, 500}, Place{20, 20}) }

func near(a, b Place) bool { return Line{a, b}.Length() < 1e-6 }

// covers reports whether one of some lines runs through both places.
func covers(lines []Line, a, b Place) bool {
	for _, l := range lines {
		through := func(p Place) bool { return Line{l.From, p}.Length()+Line{p, l.To}.Length()-l.Length() < 1e-6 }
		if through(a) && through(b) {
			return true
		}
	}
	return false
}

// The independent answer is the rules themselves.
func TestTheLinesAreExactlyTheMovesThatTheRulesAllow(t *testing.T) {
	const disks = 4
	camera, all := fit(disks), allPositions(t, disks)
	for _, rules := range []puzzle.Rules{puzzle.Classic, puzzle.Adjacent, puzzle.Cyclic} {
		mesh := camera.Mesh(rules)
		moves := 0
		for _, p := range all {
			from, _ := camera.Find(PointOf(p))
			if got := camera.Nearest(Place{from.X + 5, from.Y - 5}); got != p {
				t.Fatalf("the dot of %v is taken for %v", p, got)
			}
			for _, q := range neighbours(rules, p) {
				moves++
				to, _ := camera.Find(PointOf(q))
				hasArrow := false
				for _, arrow := range mesh.Arrows {
					hasArrow = hasArrow || near(arrow.From, from) && near(arrow.To, to)
				}
				if math.Abs(Line{from, to}.Length()-camera.Scale()) > 1e-6 || !covers(mesh.Lines, from, to) || hasArrow != (rules == puzzle.Cyclic) {
					t.Errorf("%v: %v to %v is not drawn as one move", rules, p, q)
				}
			}
		}
		if rules != puzzle.Cyclic {
			moves /= 2
		}
		length := 0.0
		for _, line := range mesh.Lines {
			length += line.Length()
		}
		if math.Abs(length/camera.Scale()-float64(moves)) > 1e-6 || len(mesh.Dots) != len(all) {
			t.Errorf("%v: %d dots, and lines for %.1f of %d moves", rules, len(mesh.Dots), length/camera.Scale(), moves)
		}
	}
}

func TestTheDeepestZoomOf64DisksIsExact(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	tries := []string{"A" + strings.Repeat("B", 63), "C" + strings.Repeat("A", 63), strings.Repeat("C", 64)} // by the largest disk's moves
	for range 50 {
		var letters []byte
		for range 64 {
			letters = append(letters, byte('A'+random.IntN(3)))
		}
		tries = append(tries, string(letters))
	}
	for _, letters := range tries {
		p := position(t, letters)
		camera := fit(64)
		for !camera.IsDeepest() {
			camera = camera.ZoomedOn(2, PointOf(p))
		}
		camera = camera.Centred(PointOf(p)).Panned(Place{30, -20})
		from, _ := camera.Find(PointOf(p))
		mesh := camera.Mesh(puzzle.Classic)
		for _, q := range neighbours(puzzle.Classic, p) {
			to, isInView := camera.Find(PointOf(q))
			if !isInView || !covers(mesh.Lines, from, to) || camera.Nearest(to) != q || math.Abs(Line{from, to}.Length()-longestMove) > 1e-6 {
				t.Fatalf("%v to %v is not drawn as one move", p, q)
			}
		}
	}
}

func TestTheMeshIsSmallAndNeverEmptyAtEveryZoom(t *testing.T) {
	for _, rules := range []puzzle.Rules{puzzle.Classic, puzzle.Adjacent, puzzle.Cyclic} {
		hole := Place{300, 330}
		for camera := fit(rules.MostDisks()); !camera.IsDeepest(); camera = camera.Zoomed(1.7, hole) {
			if lines := len(camera.Mesh(rules).Lines); lines == 0 || lines > 6000 {
				t.Fatalf("%v at scale %g has %d lines", rules, camera.Scale(), lines)
			}
		}
	}
}
