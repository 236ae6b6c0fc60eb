package film

import (
	"slices"
	"testing"
	"time"

	"hanoi/internal/scene"
)

func TestFilmIsTrueToItsSpeed(t *testing.T) {
	for _, speed := range []float64{1, 2, 7, 16, 100, 1e12} {
		length := func(seconds float64) time.Duration {
			return time.Duration(len(slices.Collect(shot{64, "light", speed, uint64(seconds * speed)}.scenes()))) * Tick
		}
		// A difference leaves out the rests, though not the labels' last easing.
		if more := length(3) - length(1); (more - 2*time.Second).Abs() > 100*time.Millisecond {
			t.Errorf("at speed %v, two seconds' moves take %v", speed, more)
		}
	}
}

func TestFilmEndsWithARest(t *testing.T) {
	scenes := slices.Collect(shot{2, "light", 4, 0}.scenes())
	rest := scenes[len(scenes)-int(closingRest/Tick):]
	if slices.ContainsFunc(rest, func(s scene.Scene) bool { return scene.Changed(rest[0], s) != nil }) {
		t.Error("something moves during the rest")
	}
}
