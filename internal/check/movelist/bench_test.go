package movelist_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hanoi/internal/check/judge"
	. "hanoi/internal/check/movelist"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// BenchmarkCheck reports, as x-wc, Check's time over that of "LC_ALL=C wc -w" on the
// same file. No two lines are equal in csv, which numbers its steps, or in boards.
func BenchmarkCheck(b *testing.B) {
	if _, err := exec.LookPath("wc"); err != nil {
		b.Skip(err)
	}
	const moves = 1_000_000
	for _, format := range []Format{Text, Pairs, CSV, "boards", "only-boards"} {
		b.Run(string(format), func(b *testing.B) {
			path := writeList(b, format, moves)
			var counting time.Duration
			for b.Loop() {
				file, err := os.Open(path)
				if err != nil {
					b.Fatal(err)
				}
				if r := checked(file, Options{}); r.Verdict != judge.Unsolved || r.Moves != moves {
					b.Fatal(r.Outcome)
				}
				file.Close()
				b.StopTimer()
				counting += timeWordCount(b, path)
				b.StartTimer()
			}
			b.ReportMetric(float64(b.Elapsed())/float64(counting), "x-wc")
		})
	}
}

func writeList(b *testing.B, format Format, moves uint64) string {
	var text bytes.Buffer
	m := stackmachine.New(puzzle.Tower(20, puzzle.A), puzzle.C)
	for strings.HasSuffix(string(format), "boards") && m.Moves() < moves {
		move, _ := m.Next()
		at := m.Position()
		if format == "boards" {
			fmt.Fprintf(&text, "Move disk %d from %v to %v   ", move.Disk, move.From, move.To)
		}
		fmt.Fprintf(&text, "A: %v B: %v C: %v\n", puzzle.Pile(at, puzzle.A), puzzle.Pile(at, puzzle.B), puzzle.Pile(at, puzzle.C))
	}
	path := filepath.Join(b.TempDir(), "moves")
	if err := errors.Join(Write(&text, m, format, moves-m.Moves()), os.WriteFile(path, text.Bytes(), 0o600)); err != nil {
		b.Fatal(err)
	}
	return path
}

func timeWordCount(b *testing.B, path string) time.Duration {
	wc := exec.Command("wc", "-w", path)
	wc.Env = append(os.Environ(), "LC_ALL=C")
	began := time.Now()
	if err := wc.Run(); err != nil {
		b.Fatal(err)
	}
	return time.Since(began)
}
