package main

import (
	"math/big"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/game"
	"hanoi/internal/game/intake"
	"hanoi/internal/game/link"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
)

func TestALinkOpensWhatItWasMadeFrom(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, rules := range puzzle.AllRules() {
		for _, goal := range rules.Pegs() {
			starts := []puzzle.Position{rules.Shuffled(5, goal, random)}
			for _, from := range rules.Pegs() {
				starts = append(starts, puzzle.Tower(3, from))
			}
			for i, start := range starts {
				want, at := game.ToTower(rules, start, goal), big.NewInt(int64(min(puzzle.Misplaced(start, goal), 1)))
				if i%2 == 1 {
					want.Program = notation.Ours(rules, start, goal)
				}
				address := "https://school.example/hanoi/" + link.To(want, at).String() + "&fbclid=x#top"
				l, _ := link.Parse(address)
				o, err := openLink(l)
				g, unknown := o.Game, o.Unknown
				if err != nil || unknown != nil || !reflect.DeepEqual(g.Puzzle(), want) || g.Moves().Cmp(at) != 0 {
					t.Errorf("%s opens %+v (unknown %q, error %v)", address, g, unknown, err)
				}
			}
		}
	}
}

func TestALinkIsUntrusted(t *testing.T) {
	open := func(query string) ([]string, error) {
		l, _ := link.Parse(query)
		o, err := openLink(l)
		return o.Unknown, err
	}
	if unknown, err := open("?disks=3&moves&colour=red"); err != nil || !slices.Equal(unknown, []string{"moves", "colour"}) {
		t.Errorf("unknown %q, error %v", unknown, err)
	}
	for query, want := range map[string]string{
		"?program=link_test.go":                                 "Line 1, column",
		"?program=" + strings.Repeat("x", notation.MostBytes+1): "larger than",
		"?disks=%zz": "1 to 64",
	} {
		if _, err := open(query); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30s: %v, want a word of %q", query, err, want)
		}
	}
}

func TestABadLinkIsRefusedInAPupilsWords(t *testing.T) {
	for query, want := range map[string]string{
		"?disks=99&challenge":      "The trouble is with “disks=99”.",
		"?challenge&position=":     "The trouble is with “position”.",
		"?disks=3#program=hanoi(n": "The trouble is with “program”.",
		"?disks=3&position=BA":     "Its parts do not fit together.",
	} {
		_, err := intake.Reader{Link: openLink}.Text(query)
		if err == nil || err.Error() != string(intake.BrokenLink)+" "+want {
			t.Errorf("%s: %v", query, err)
		}
	}
}

func TestAFullStopLeavesAChallengeOne(t *testing.T) {
	arrival, err := intake.Reader{Link: openLink}.Text("https://school.example/?position=BAC&paused&challenge.")
	if err != nil || !arrival.Screen.Challenge || arrival.Warning != "" {
		t.Errorf("it opens %+v (error %v)", arrival, err)
	}
}
