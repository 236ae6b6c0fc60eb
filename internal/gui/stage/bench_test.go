package stage_test

import (
	"strings"
	"testing"
	"time"

	"hanoi/internal/gui/stage/stagetest"
)

// BenchmarkScene reports the time to update and build a scene at 64 disks, as a share of a 60 Hz frame.
func BenchmarkScene(b *testing.B) {
	const frame = time.Second / 60
	for name, speed := range map[string]float64{"default-speed": 2, "racing": 1e12} {
		b.Run(name, func(b *testing.B) {
			c := stagetest.Config(strings.Repeat("A", 64))
			c.Speed = speed
			u := stagetest.NewUser(b, c)
			u.Keys("Space")
			for b.Loop() {
				u.Frame(frame)
				u.Scene()
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(frame), "of-a-frame")
		})
	}
}
