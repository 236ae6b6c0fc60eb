package judge_test

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hanoi/internal/puzzle"
)

// BenchmarkJudge reports the part of a 60 Hz frame that it takes to judge every
// tower and to look for the line at fault.
func BenchmarkJudge(b *testing.B) {
	paths, _ := filepath.Glob("testdata/*.hanoi")
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".hanoi")
		rules, _ := puzzle.ParseRules(name) // classic, unless it is named for its rule
		program := parse(b, sample(b, filepath.Base(path)))
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				examine(program, rules)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(time.Second/60), "frames")
		})
	}
}
