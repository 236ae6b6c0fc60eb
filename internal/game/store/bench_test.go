package store

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"hanoi/internal/game"
)

// largeSave returns a file of 3.6 MB, whose history repeats some lines.
func largeSave(lines string) string {
	return string(wrap("game", "start "+strings.Repeat("A", 64)+"\ngoal C\nat 1\n"+strings.Repeat(lines, 3_600_000/len(lines))))
}

// compare times work and a baseline by turns, and reports their ratio.
func compare(b *testing.B, unit string, work, baseline func()) {
	var base time.Duration
	for b.Loop() {
		work()
		b.StopTimer()
		began := time.Now()
		baseline()
		base += time.Since(began)
		b.StartTimer()
	}
	b.ReportMetric(float64(b.Elapsed())/float64(base), unit)
}

// The baseline is only to split the same text into words.
func BenchmarkLoad(b *testing.B) {
	for _, c := range []struct{ name, lines string }{
		{"long lines", "hand" + strings.Repeat(" AB BA", 12) + "\n"},
		{"short lines", "hand AB\nhand BA\n"},
		{"hints by turns", "hand AB\nhinted BA\n"},
	} {
		b.Run(c.name, func(b *testing.B) {
			text := largeSave(c.lines)
			put(b, emptyShelf(b), "game.txt", text)
			compare(b, "x-splitting", func() { load(b, open(), "game") }, func() { _ = strings.Fields(text) })
		})
	}
}

func BenchmarkStart(b *testing.B) {
	start := func(text string) func() {
		shelf := emptyShelf(b)
		put(b, shelf, "game.txt", text)
		return func() { (&Store{shelf: shelf}).Games() }
	}
	compare(b, "x-small-save", start(largeSave("hand AB\nhinted BA\n")), start(version2))
}

func BenchmarkSave(b *testing.B) {
	for _, moves := range []int{1000, 1 << 20} {
		b.Run(fmt.Sprint(moves, "moves"), func(b *testing.B) {
			emptyShelf(b)
			s, slot, record := open(), new(Slot), shuttled(20, moves, game.Listed)
			for b.Loop() {
				s.Save(slot, record)
				s.Close()
			}
			wantProblems(b, s)
		})
	}
}
