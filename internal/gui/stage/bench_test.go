package stage

import (
	"strings"
	"testing"
	"time"
)

// BenchmarkScene reports the time to update and build a scene at 64 disks, as a share of a 60 Hz frame.
func BenchmarkScene(b *testing.B) {
	const frame = time.Second / 60
	for name, speed := range map[string]float64{"default-speed": 2, "racing": 1e12} {
		b.Run(name, func(b *testing.B) {
			c := config(strings.Repeat("A", 64))
			c.Speed = speed
			u := newUser(b, c)
			u.keys("Space")
			for b.Loop() {
				u.frame(frame)
				u.Scene()
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(frame), "of-a-frame")
		})
	}
}
