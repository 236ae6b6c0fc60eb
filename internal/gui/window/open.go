package window

import (
	"fmt"
	"image"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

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
	keepProcedureFromServer()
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
