// Package window is the only importer of Ebitengine. It turns devices into a
// ui.Input and paints a scene.Scene, and decides nothing.
package window

import (
	"fmt"
	"image"
	"math"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hanoi/internal/gui/sound"
	"hanoi/internal/gui/stage"
)

const inPage = runtime.GOOS == "js"

// Options say how the window opens.
type Options struct {
	Size       image.Point // in logical pixels
	Exact      bool        // the user asked for that size
	Fullscreen bool
	AutoTheme  bool // ask the desktop whether it prefers light
}

// Run shows a stage until the user quits.
func Run(s *stage.Stage, o Options) (err error) {
	w := newWindow(s, o)
	defer func() {
		if w.started {
			return
		}
		// Without a display or a GL library the engine may panic instead of failing.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
		if err != nil {
			err = explain(err)
		}
	}()
	return w.run(w)
}

func newWindow(s *stage.Stage, o Options) *window {
	w := &window{stage: s, options: o, painter: newPainter(), density: 1, settling: settlingFrames, opened: time.Now()}
	w.light.read = func() bool { return ebiten.SystemColorMode() == ebiten.ColorModeLight }
	w.still.read = wantsStill
	if o.AutoTheme && asksAreSlow {
		w.light.ask() // while the window opens
	}
	return w
}

// run takes the game apart from the window so that a benchmark can count its frames.
func (w *window) run(game ebiten.Game) error {
	setIcon()
	hideProcedure()
	ebiten.SetWindowTitle(w.stage.Title())
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	size := w.options.Size
	if monitor := ebiten.Monitor(); monitor != nil {
		if screen := image.Pt(monitor.Size()); !w.options.Exact || size.X > screen.X || size.Y > screen.Y {
			size = fitScreen(size, screen)
		}
	}
	ebiten.SetWindowSize(size.X, size.Y)
	setFullscreen(w.options.Fullscreen)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return ebiten.RunGameWithOptions(game, &ebiten.RunGameOptions{
		X11ClassName: "hanoi-gui", X11InstanceName: "hanoi-gui",
		DisableHiDPI: inPage, // there the engine would read the density only once, so the page counts in pixels for it
	})
}

// fitScreen leaves room for a title bar, a taskbar and a dock.
func fitScreen(size, screen image.Point) image.Point {
	const beside, aboveAndBelow = 80, 112
	if screen.X <= 2*beside || screen.Y <= 2*aboveAndBelow {
		return size
	}
	return image.Pt(min(size.X, screen.X-beside), min(size.Y, screen.Y-aboveAndBelow))
}

// While the engine shows or resizes a window it takes events off the queue. If it
// then went to sleep, they would wait unseen for the next one.
const settlingFrames = 4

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

func (w *window) Layout(int, int) (int, int) { panic("unused: the engine prefers LayoutF") }

// LayoutF asks for every pixel of the display, so that HiDPI stays sharp.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	w.density = density()
	if !inPage {
		width, height = width*w.density, height*w.density
	}
	w.size = image.Pt(max(int(math.Round(width)), 1), max(int(math.Round(height)), 1))
	return float64(w.size.X), float64(w.size.Y)
}

func (w *window) Update() error {
	if ebiten.IsWindowMinimized() {
		w.stayAwake(false)
		return nil
	}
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

	out := w.stage.Update(in)
	if out.Quit {
		return ebiten.Termination
	}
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
	w.last, w.settling = out, max(w.settling-1, 0)
	w.stayAwake(out.Busy || w.settling > 0 || w.devices.repeating())
	return nil
}

// tooLarge reports whether the window has outgrown the largest texture. The
// engine would panic at presenting it, but presents no frame that draws nothing.
func (w *window) tooLarge() bool {
	largest := ebiten.MaxImageSize()
	return largest > 0 && max(w.size.X, w.size.Y) >= largest
}

func (w *window) Draw(screen *ebiten.Image) {
	if w.started && !w.tooLarge() {
		w.painter.paint(screen, w.stage.Scene())
	}
}

// DrawFinalScreen copies where the engine would blend, which a software renderer pays for in every pixel of every frame.
func (w *window) DrawFinalScreen(screen ebiten.FinalScreen, painted *ebiten.Image, place ebiten.GeoM) {
	if place.Element(0, 0) != 1 {
		ebiten.DefaultDrawFinalScreen(screen, painted, place)
		return
	}
	screen.DrawImage(painted, &ebiten.DrawImageOptions{GeoM: place, Blend: ebiten.BlendCopy})
}
