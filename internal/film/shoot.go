package film

import (
	"image"
	"iter"
	"time"

	"hanoi/internal/scene"
	"hanoi/internal/stage"
)

// Tick is the time from one scene of a film to the next. It is the shortest
// delay that browsers honour in a GIF: they stretch a shorter one to 100 ms.
const Tick = 20 * time.Millisecond

const (
	keyRest     = 700 * time.Millisecond // to see what one key did before the next
	closingRest = 2 * time.Second
)

// Still returns what a stage shows now. The theme "auto" is light, for paper.
func Still(s *stage.Stage, size image.Point) scene.Scene {
	s.Update(stage.Input{Size: size, SystemLight: true})
	return s.Scene()
}

// Shoot plays a stage until it is at rest, and yields a scene for each Tick.
// It types the keys one by one, each when all before it has come to rest.
func Shoot(s *stage.Stage, size image.Point, keys ...stage.Key) iter.Seq[scene.Scene] {
	return func(yield func(scene.Scene) bool) {
		play := func(rest time.Duration, typed ...stage.Key) bool {
			in := stage.Input{Size: size, SystemLight: true, Keys: typed}
			for ; rest > 0; in.Elapsed, in.Keys = Tick, nil {
				if !s.Update(in).Busy {
					rest -= Tick
				}
				if !yield(s.Scene()) {
					return false
				}
			}
			return true
		}
		var typed []stage.Key
		for _, key := range keys {
			if !play(keyRest, typed...) {
				return
			}
			typed = []stage.Key{key}
		}
		play(closingRest, typed...)
	}
}
