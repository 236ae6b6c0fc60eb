package stage_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/internal/gui/stage/stagetest"
	"hanoi/internal/puzzle"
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

// BenchmarkMapScene is BenchmarkScene with the map, at top speed. It reports the median frame of the slowest zoom.
// The map is moved a little before each frame, so that nothing kept from the last one is of use.
func BenchmarkMapScene(b *testing.B) {
	const frame, framesEach, zooms = time.Second / 60, 20, 12
	for _, rules := range []puzzle.Rules{puzzle.Classic, puzzle.Adjacent, puzzle.Cyclic} {
		b.Run(rules.String(), func(b *testing.B) {
			c := stagetest.RulesConfig(rules, strings.Repeat("A", rules.MostDisks()))
			c.Speed = 1e18
			c.Map = true
			var taken [zooms][]time.Duration
			for b.Loop() {
				u := stagetest.NewUser(b, c)
				u.Keys("Space")
				for zoom := range taken {
					for range framesEach {
						start := time.Now()
						u.Screen().Player().Map.Pan(0.001, 0)
						u.Frame(frame)
						u.Scene()
						taken[zoom] = append(taken[zoom], time.Since(start))
					}
					u.Keys("z")
				}
			}
			var slowest time.Duration
			for _, times := range taken {
				slices.Sort(times)
				slowest = max(slowest, times[len(times)/2])
			}
			b.ReportMetric(float64(slowest)/float64(frame), "of-a-frame")
		})
	}
}
