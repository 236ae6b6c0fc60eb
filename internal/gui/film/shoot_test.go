package film

import (
	"image"
	"math/big"
	"slices"
	"testing"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/stage"
	"hanoi/internal/puzzle"
)

func TestFilmIsTrueToItsSpeed(t *testing.T) {
	if testing.Short() {
		t.Skip("it shoots whole films")
	}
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

func TestRunsPastAgreesWithTheFilmItself(t *testing.T) {
	for _, speed := range []float64{1, 2, 8, 100} {
		g := game.New(game.Puzzle{Start: puzzle.Tower(3, puzzle.A), Goal: puzzle.Tower(3, puzzle.C)})
		g.Seek(big.NewInt(2))
		c := stage.Config{Begin: play.Begin{Game: g}, Bare: true, Options: play.Options{Speed: speed}, Settings: store.Defaults()}
		foreseen := 0
		for RunsPast(foreseen, g, c) {
			foreseen++
		}
		filmed := -int(closingRest / Tick)
		for range Shoot(stage.New(c), image.Pt(640, 480)) {
			filmed++
		}
		if landing := int(time.Second / Tick); filmed < foreseen-1 || filmed > foreseen+landing {
			t.Errorf("at %v moves a second: %d scenes foreseen, %d filmed", speed, foreseen, filmed)
		}
	}
}
