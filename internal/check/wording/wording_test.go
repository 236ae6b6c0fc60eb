package wording

import (
	"strings"
	"testing"
)

func TestDirection(t *testing.T) {
	forwards, backwards := Order{Marked: true}, Order{Marked: true, Reversed: true}
	for text, want := range map[string]Order{ // a ~ stands for a peg
		"Move disk 1 from ~ to ~":    forwards,
		"Move a disk from ~ to ~\n":  forwards,
		"~ -> ~":                     forwards,
		"~->~":                       forwards,
		"~ --1--> ~":                 forwards,
		"~ a ~":                      forwards,
		"de: ~, a: ~":                forwards,
		"src=~ dest=~":               forwards,
		"~から~へ":                      forwards,
		"Scheibe 1 nach ~ von ~":     backwards,
		"put disk 1 on ~ (from ~)":   backwards,
		"~ <- ~":                     backwards,
		"~へ ~から":                     backwards,
		"dest=~ src=~":               backwards,
		"~ ~":                        {},
		"Schritt 1: (~, ~)":          {},
		"siirrä ~ tapilta tapille ~": {Unknown: "tapilta"},
	} {
		parts := strings.Split(text, "~")
		if got := Direction(parts[0], parts[1], parts[2]); got != want {
			t.Errorf("%q: %+v, want %+v", text, got, want)
		}
	}
}

func TestNamesDisk(t *testing.T) {
	for text, want := range map[string]bool{
		"Move disk ~ from": true, "ring no. ~": true, "Scheibe #~": true, "把~号盘": true,
		"Step ~: disk": false, "Move a disk ~": false, "~": false,
	} {
		before, after, _ := strings.Cut(text, "~")
		if got := NamesDisk(before, after); got != want {
			t.Errorf("%q: %v, want %v", text, got, want)
		}
	}
}

func TestTellsOfCall(t *testing.T) {
	for text, want := range map[string]bool{
		"hanoi(3, A, C, B)": true, "Move 3 disks from A to C": true, "from A to C using B": true,
		"Move disk 3 from tower A to tower C": false, "A -> C": false,
	} {
		if got := TellsOfCall(text); got != want {
			t.Errorf("%q: %v, want %v", text, got, want)
		}
	}
}

func TestPegSide(t *testing.T) {
	for want, names := range map[Side]string{
		Left:   "from_rod srcPeg _from frm pegFrom SOURCE left origen 左",
		Middle: "aux auxPole with_pole tmp hilfsstab spare2",
		Right:  "ziel toPole to to_ topeg TO_ROD rod_dest destino",
		None:   "a B 1 n peg top total tower",
	} {
		for name := range strings.FieldsSeq(names) {
			if got := PegSide(name); got != want {
				t.Errorf("%s: side %d, want %d", name, got, want)
			}
		}
	}
}
