package film

import (
	"image"
	"iter"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/stage"
	"hanoi/internal/gui/ui"
)

// Tick is the time from one scene of a film to the next. It is the shortest
// delay that browsers honour in a GIF: they stretch a shorter one to 100 ms.
const Tick = 20 * time.Millisecond

const closingRest = 2 * time.Second

// Still returns what a stage shows now. The theme "auto" is light, for paper.
func Still(s *stage.Stage, size image.Point) scene.Scene {
	s.Update(ui.Input{Size: size, SystemLight: true})
	return s.Scene()
}

// Shoot plays a stage until it has been at rest for a while, and yields a scene for each Tick.
func Shoot(s *stage.Stage, size image.Point) iter.Seq[scene.Scene] {
	return func(yield func(scene.Scene) bool) {
		in := ui.Input{Size: size, SystemLight: true}
		for rest := closingRest; rest > 0; in.Elapsed = Tick {
			if !s.Update(in).Busy {
				rest -= Tick
			}
			if !yield(s.Scene()) {
				return
			}
		}
	}
}

// RunsPast reports whether the machine would still be running after so many
// scenes of a stage's film. It plays a copy of the game and draws nothing, so it is quick.
func RunsPast(scenes int, g *game.Game, c stage.Config) bool {
	copied := game.New(g.Puzzle())
	copied.Seek(g.Moves())
	player := play.New(c.Options, func(play.Event) {})
	player.Traced = c.Settings.Panel && !c.Map
	player.Do(play.Begin{Game: copied})
	if !c.Paused {
		player.Do(play.RunSoon)
	}
	for range scenes {
		player.Advance(Tick)
	}
	return player.Snapshot().Running
}
