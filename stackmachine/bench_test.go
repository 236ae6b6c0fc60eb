package stackmachine_test

import (
	"testing"
	"time"

	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// BenchmarkStep reports the cost of a move as a multiple of plain Go recursion's.
func BenchmarkStep(b *testing.B) {
	for _, size := range []struct {
		name  string
		moves uint64
	}{{"1M", 1_000_000}, {"10M", 10_000_000}} {
		b.Run(size.name, func(b *testing.B) {
			const disks = 20
			var machine, plain time.Duration
			var sum int
			for b.Loop() {
				began := time.Now()
				m := stackmachine.New(puzzle.Tower(64, puzzle.A), puzzle.C)
				for range size.moves {
					move, _ := m.Next()
					sum += move.Disk
				}
				machine += time.Since(began)
				began = time.Now()
				recurse(disks, puzzle.A, puzzle.C, puzzle.B, func(move puzzle.Move) { sum += move.Disk })
				plain += time.Since(began)
			}
			perMove := float64(machine) / float64(size.moves)
			b.ReportMetric(perMove/float64(b.N), "ns/move")
			b.ReportMetric(perMove/(float64(plain)/float64(puzzle.TowerMoves(disks))), "x-recursion")
		})
	}
}

// BenchmarkSeek reports the cost of a seek at 64 disks in stepped moves.
func BenchmarkSeek(b *testing.B) {
	const batch = 10_000
	m := stackmachine.New(puzzle.Tower(64, puzzle.A), puzzle.C)
	var seeking, stepping time.Duration
	var target uint64
	for b.Loop() {
		began := time.Now()
		for range batch {
			target += 0x9E3779B97F4A7C15 // scattered, so that no branch is predictable
			m.Seek(target | 1)           // odd moves have the deepest stack
		}
		seeking += time.Since(began)
		m.Seek(0)
		began = time.Now()
		for range batch {
			m.Next()
		}
		stepping += time.Since(began)
	}
	b.ReportMetric(float64(seeking)/float64(stepping), "moves/seek")
}
