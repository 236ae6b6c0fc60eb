package window

import (
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
)

// asksAreSlow says that only another program can tell what the desktop prefers.
const asksAreSlow = runtime.GOOS != "darwin" && runtime.GOOS != "windows" && !inPage

// preference is a setting of the system.
type preference struct {
	read   func() bool
	answer chan bool // nil unless a question is open
	on     bool
}

// ask reads it beside the game loop if that is slow. Otherwise the engine must be
// running, since macOS may be asked only on the main thread.
func (p *preference) ask() {
	switch {
	case !asksAreSlow:
		ebiten.RunOnMainThread(func() { p.on = p.read() })
	case p.answer == nil:
		answer := make(chan bool, 1)
		p.answer = answer
		go func() {
			answer <- p.read()
			Wake()
		}()
	}
}

// latest returns the last answer, or waits for the one to an open question.
func (p *preference) latest(wait bool) bool {
	if p.answer != nil && (wait || len(p.answer) > 0) {
		p.on, p.answer = <-p.answer, nil
	}
	return p.on
}
