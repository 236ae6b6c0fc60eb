//go:build !js

package window

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"hanoi/internal/stage"
)

// pointer is the mouse. On a desktop the engine reports no touches.
type pointer struct{}

func (pointer) read(in *stage.Input) {
	in.Pointer.X, in.Pointer.Y = ebiten.CursorPositionF()
	_, in.Wheel = ebiten.Wheel()

	const button = ebiten.MouseButtonLeft
	switch pressed, released := inpututil.IsMouseButtonJustPressed(button), inpututil.IsMouseButtonJustReleased(button); {
	case pressed && released && inpututil.MouseButtonPressDuration(button) > 0:
		in.Edges = []stage.Edge{stage.Release, stage.Press}
	case pressed && released:
		in.Edges = []stage.Edge{stage.Press, stage.Release}
	case pressed:
		in.Edges = []stage.Edge{stage.Press}
	case released:
		in.Edges = []stage.Edge{stage.Release}
	}
}
