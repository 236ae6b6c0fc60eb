package puzzle

import (
	"errors"
	"strings"
	"testing"

	"hanoi/internal/i18n"
)

func TestApply(t *testing.T) {
	for _, c := range []struct {
		position string
		move     Move
		want     string
	}{
		{"AAA", Move{From: A, To: C}, "AAC"},
		{"AAC", Move{Disk: 2, From: A, To: B}, "ABC"},
		{"AAC", Move{From: A, To: C}, "illegal move from A to C: larger on smaller"},
		{"AAC", Move{From: B, To: C}, "illegal move from B to C: empty peg"},
		{"AAC", Move{From: C, To: C}, "illegal move from C to C: same peg"},
		{"AAC", Move{Disk: 3, From: A, To: B}, "illegal move from A to B: wrong disk"},
		{"AAC", Move{From: A, To: D}, "illegal move from A to D: no such peg"},
		{"A" + strings.Repeat("B", 63), Move{From: A, To: C}, "C" + strings.Repeat("B", 63)},
	} {
		before, _ := Classic.ParsePosition(c.position)
		after, err := Classic.Apply(before, c.move)
		got := after.String()
		if refusal, ok := errors.AsType[*Refusal](err); ok && after == before {
			got = refusal.Error()
		}
		if got != c.want {
			t.Errorf("%s, %v: got %q, want %q", c.position, c.move, got, c.want)
		}
	}
}

func TestParsePosition(t *testing.T) {
	if p, err := Classic.ParsePosition("c1B"); err != nil || p.String() != "CAB" {
		t.Errorf("got %v, %v", p, err)
	}
	for _, bad := range []string{"", "AD", "A B", "\xff", strings.Repeat("A", 65)} {
		if _, err := Classic.ParsePosition(bad); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

func TestCounts(t *testing.T) {
	for typed, want := range map[string]string{
		"0": "0", "010": "10", "1000": "1,000", "1_000": "1,000", " 1,000 ": "1,000",
		"18446744073709551617": "18,446,744,073,709,551,617",
		"":                     "", "-1": "", "1,5": "", "1.000": "", "1e3": "", "0x10": "",
	} {
		got := ""
		if n, err := ParseCount(typed); err == nil {
			got = i18n.Commas(n)
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func BenchmarkApply(b *testing.B) {
	p, round := Tower(64, A), [...]Move{{From: A, To: B}, {From: B, To: C}, {From: C, To: A}}
	for i := 0; b.Loop(); i++ {
		p, _ = Classic.Apply(p, round[i%3])
	}
}
