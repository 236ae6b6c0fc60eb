// Package window is the only importer of Ebitengine. It turns devices into a
// ui.Input and paints a scene.Scene, and decides nothing.
package window

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hanoi/internal/gui/sound"
	"hanoi/internal/gui/stage"
	"hanoi/internal/gui/ui"
)

// Update is the first half of Ebitengine's loop. It gives the stage all that has happened, and does what that asks for.
func (w *window) Update() error {
	if ebiten.IsWindowMinimized() {
		w.stayAwake(false)
		return nil
	}
	in := w.readInput()
	out := w.stage.Update(in)
	if out.Quit {
		return ebiten.Termination
	}
	w.carryOut(out, in)
	w.last = out
	w.settling = max(w.settling-1, 0)
	w.stayAwake(out.Busy || w.settling > 0 || w.devices.repeating())
	return nil
}

// Draw is the second half. It paints the stage's scene, in which each disk is its sprite's costume at its sprite's place.
func (w *window) Draw(screen *ebiten.Image) {
	if w.started && !w.tooLarge() {
		w.painter.paint(screen, w.stage.Scene())
	}
}

// window is the ebiten.Game.
type window struct {
	stage        *stage.Stage
	options      Options
	devices      devices
	painter      painter
	speaker      sound.Speaker
	light, still preference
	mirror       mirror

	started, focused bool
	size             image.Point
	density          float64
	settling         int // frames for which to stay awake whatever happens
	last             stage.Output
	opened, lastTick time.Time
	awake            bool
	paced            bool // the engine has been told of awake
}

// While the engine shows or resizes a window it takes events off the queue. If it
// then went to sleep, they would wait unseen for the next one.
const settlingFrames = 4

// readInput returns what the user has done since the last frame, with the time and the window's state.
func (w *window) readInput() ui.Input {
	now := time.Now()
	in := w.devices.read(w.stage, now, w.last.Typing)
	if w.awake {
		// Time asleep does not count, and nor does a suspended computer's.
		in.Elapsed = min(now.Sub(w.lastTick), 2*time.Second)
	}
	if !w.started || !in.Unfocused && !w.focused { // the answers change only while the user is elsewhere
		w.still.ask()
		if w.options.AutoTheme {
			w.light.ask()
		}
	}
	if largest := ebiten.MaxImageSize(); w.tooLarge() {
		ebiten.SetWindowSize(int(float64(min(w.size.X, largest/2))/w.density), int(float64(min(w.size.Y, largest/2))/w.density))
		w.settling = settlingFrames
	}
	in.Clock = now.Sub(w.opened)
	in.Size = w.size
	in.Density = w.density
	in.SystemLight = w.light.latest(!w.started) // so as not to flash
	in.SystemStill = w.still.latest(false)
	w.started = true
	w.focused = !in.Unfocused
	w.lastTick = now
	return in
}

// carryOut does what the stage asks of the window.
func (w *window) carryOut(out stage.Output, in ui.Input) {
	if out.Title != w.last.Title {
		setTitle(out.Title)
	}
	if out.Language != w.last.Language {
		setLanguage(out.Language)
	}
	if out.Puzzle != nil {
		setAddress(out.Puzzle)
	}
	w.mirror.show(out.Narration)
	if out.Clickable != w.last.Clickable {
		setCursor(out.Clickable)
	}
	if out.ToggleFullscreen {
		setFullscreen(!in.Fullscreen)
		w.settling = settlingFrames
	}
	for _, note := range out.Notes {
		w.speaker.Play(note)
	}
}

// tooLarge reports whether the window has outgrown the largest texture. The
// engine would panic at presenting it, but presents no frame that draws nothing.
func (w *window) tooLarge() bool {
	largest := ebiten.MaxImageSize()
	return largest > 0 && max(w.size.X, w.size.Y) >= largest
}

func (w *window) Layout(int, int) (int, int) { panic("unused: the engine prefers LayoutF") }

// LayoutF asks for every pixel of the display, so that HiDPI stays sharp.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	w.density = density()
	if !inPage {
		width = width * w.density
		height = height * w.density
	}
	w.size = image.Pt(max(int(math.Round(width)), 1), max(int(math.Round(height)), 1))
	return float64(w.size.X), float64(w.size.Y)
}

// DrawFinalScreen copies where the engine would blend, which a software renderer pays for in every pixel of every frame.
func (w *window) DrawFinalScreen(screen ebiten.FinalScreen, painted *ebiten.Image, place ebiten.GeoM) {
	if place.Element(0, 0) != 1 {
		ebiten.DefaultDrawFinalScreen(screen, painted, place)
		return
	}
	screen.DrawImage(painted, &ebiten.DrawImageOptions{GeoM: place, Blend: ebiten.BlendCopy})
}
