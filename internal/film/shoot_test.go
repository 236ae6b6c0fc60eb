package film

import (
	"image"
	"slices"
	"testing"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/puzzle"
	"hanoi/internal/scene"
	"hanoi/internal/stage"
	"hanoi/internal/store"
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

func TestShootTypesEachKeyOnce(t *testing.T) {
	g := game.New(puzzle.Tower(3, puzzle.A), puzzle.C)
	s := stage.New(stage.Config{Game: g, Paused: true, Speed: 2, Settings: store.Defaults()})
	var positions []string
	for range Shoot(s, image.Pt(640, 480), "1", "2", "1", "3") {
		positions = append(positions, g.Position().String())
	}
	if got, want := slices.Compact(positions), []string{"AAA", "AAB", "ACB"}; !slices.Equal(got, want) {
		t.Errorf("the film shows %v, want %v", got, want)
	}
}
