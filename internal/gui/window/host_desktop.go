//go:build !js

package window

import (
	"errors"
	"image"
	"os/exec"
	"runtime"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"

	"hanoi/internal/game/link"
	"hanoi/internal/gui/film"
	"hanoi/internal/gui/stage"
	"hanoi/internal/i18n"
)

// Host returns what the stage needs of the desktop.
func Host() stage.Host {
	// The engine has no clipboard, and on Linux the library runs another program.
	explain := func(err error) error {
		if clipboard.Unsupported {
			return noClipboardProgram
		}
		return err
	}
	return stage.Host{
		Mac: runtime.GOOS == "darwin", Wake: Wake,
		Copy: func(text string) error { return explain(clipboard.WriteAll(text)) },
		Paste: func() (string, error) {
			text, err := clipboard.ReadAll()
			if _, exited := errors.AsType[*exec.ExitError](err); exited {
				return "", nil // as it does when the clipboard holds no text
			}
			return text, explain(err)
		},
	}
}

// Address returns the page's own link. A desktop has none.
func Address() (link.Link, bool) { return nil, false }

func setAddress(link.Link) {}

func keepProcedureFromServer() {}

func setLanguage(i18n.Tag) {}

func setTitle(title string) { ebiten.SetWindowTitle(title) }

func setIcon() {
	var icons []image.Image
	for _, size := range []int{16, 32, 64} {
		icon, _ := film.NewPainter().Paint(stage.Icon(size))
		icons = append(icons, icon)
	}
	ebiten.SetWindowIcon(icons)
}

func setCursor(clickable bool) {
	ebiten.SetCursorShape(map[bool]ebiten.CursorShapeType{true: ebiten.CursorShapePointer}[clickable])
}

func setFullscreen(on bool) { ebiten.SetFullscreen(on) }

func density() float64 {
	if monitor := ebiten.Monitor(); monitor != nil {
		return monitor.DeviceScaleFactor()
	}
	return 1
}

// mirror has nothing to do: the engine gives a desktop's screen reader no way in.
type mirror struct{}

func (mirror) show(*stage.Narration) {}
