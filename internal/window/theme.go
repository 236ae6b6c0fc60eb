package window

import "github.com/hajimehoshi/ebiten/v2"

// systemTheme asks the desktop for its theme beside the game loop, since on Linux
// the engine runs another program to find out.
type systemTheme struct {
	answer chan bool // nil unless a question is open
	light  bool
}

func (t *systemTheme) ask() {
	if t.answer != nil {
		return
	}
	answer := make(chan bool, 1)
	t.answer = answer
	go func() {
		answer <- ebiten.SystemColorMode() == ebiten.ColorModeLight
		Wake()
	}()
}

// isLight returns the latest answer. The first frame waits for one, so as not to flash.
func (t *systemTheme) isLight(wait bool) bool {
	if t.answer != nil && (wait || len(t.answer) > 0) {
		t.light, t.answer = <-t.answer, nil
	}
	return t.light
}
