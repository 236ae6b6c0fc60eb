package stackmachine_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// quickest keeps the shortest of many short timings, which other processes disturb least.
type quickest struct{ time.Duration }

func (q *quickest) time(work func()) {
	began := time.Now()
	work()
	if took := time.Since(began); q.Duration == 0 || took < q.Duration {
		q.Duration = took
	}
}

// BenchmarkStep reports the cost of a move, which is three steps, as a multiple of Go
// recursion's: of one that only reports each move, and of one that has the rules make it too.
func BenchmarkStep(b *testing.B) {
	const disks = 12
	m := stackmachine.New(puzzle.Tower(disks, puzzle.A), puzzle.C)
	var plain, playing, stepping quickest
	var sum int
	for b.Loop() {
		plain.time(func() {
			recurse(disks, puzzle.A, puzzle.C, puzzle.B, func(move puzzle.Move) { sum += move.Disk })
		})
		playing.time(func() {
			position := puzzle.Tower(disks, puzzle.A)
			recurse(disks, puzzle.A, puzzle.C, puzzle.B, func(move puzzle.Move) { position, _ = puzzle.Classic.Apply(position, move) })
		})
		m.Seek(0)
		stepping.time(func() {
			for m.Step() != stackmachine.Nothing {
			}
		})
	}
	b.ReportMetric(float64(stepping.Duration)/float64(m.Total()), "ns/move")
	b.ReportMetric(float64(stepping.Duration)/float64(plain.Duration), "x-recursion")
	b.ReportMetric(float64(stepping.Duration)/float64(playing.Duration), "x-recursion-with-rules")
}

// BenchmarkSeek reports the cost of a seek at 64 disks in stepped moves.
func BenchmarkSeek(b *testing.B) {
	const batch = 100
	m := stackmachine.New(puzzle.Tower(64, puzzle.A), puzzle.C)
	var seeking, stepping quickest
	var target uint64
	for b.Loop() {
		seeking.time(func() {
			for range batch {
				target += 0x9E3779B97F4A7C15 // scattered, so that no branch is predictable
				m.Seek(target | 1)           // odd moves have the deepest stack
			}
		})
		stepping.time(func() {
			for range batch {
				m.Next()
			}
		})
	}
	b.ReportMetric(float64(seeking.Duration)/float64(stepping.Duration), "moves/seek")
}

// BenchmarkStart times what the window does after each move by hand.
func BenchmarkStart(b *testing.B) {
	for _, rules := range puzzle.AllRules() {
		goal := rules.DefaultGoal(puzzle.A)
		start := rules.Shuffled(rules.MostDisks(), goal, rand.New(rand.NewPCG(1, 1)))
		b.Run(rules.String(), func(b *testing.B) {
			for b.Loop() {
				ours(rules, start, goal)
			}
		})
	}
}

// BenchmarkLimits times the worst cases: a spent budget, and reading a full stack.
func BenchmarkLimits(b *testing.B) {
	start := puzzle.Tower(3, puzzle.A)
	b.Run("budget", func(b *testing.B) {
		program := parse(b, "f(k):\n if k<99999999:\n  f(2*k)\n  f(2*k+1)")
		b.ReportAllocs()
		for b.Loop() {
			stackmachine.Start(program, puzzle.Classic, start, puzzle.C)
		}
	})
	b.Run("stack", func(b *testing.B) {
		r := stackmachine.Start(parse(b, "f(k): f(k-1)"), puzzle.Classic, start, puzzle.C)
		r.Out()
		for b.Loop() {
			r.CallStack()
		}
	})
}

// BenchmarkBetween reports the cost of the distance between two positions of 64 disks, in stepped moves.
func BenchmarkBetween(b *testing.B) {
	const batch = 100
	random := rand.New(rand.NewPCG(1, 2))
	var positions [batch + 1]puzzle.Position
	for i := range positions {
		positions[i] = puzzle.Classic.Shuffled(64, puzzle.Peg(i%3), random)
	}
	m := stackmachine.New(puzzle.Tower(64, puzzle.A), puzzle.C)
	var measuring, stepping quickest
	var sum uint64
	for b.Loop() {
		measuring.time(func() {
			for i := range batch {
				sum += puzzle.Between(positions[i], positions[i+1])
			}
		})
		stepping.time(func() {
			for range batch {
				m.Next()
			}
		})
	}
	b.ReportMetric(float64(measuring.Duration)/float64(stepping.Duration), "moves/distance")
}
