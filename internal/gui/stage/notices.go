package stage

import (
	"time"

	"hanoi/internal/game/keeper"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/views/caption"
	"hanoi/internal/i18n"
)

// noticeTime is how long a notice stands in for the sentence of a running machine.
const noticeTime = 4 * time.Second

// notices holds the one message that is on show.
type notices struct {
	redraw func()
	pause  func() // stops the machine

	current caption.Notice
	age     time.Duration // counted only while frames run
}

// Current returns the one on show.
func (n *notices) Current() caption.Notice { return n.current }

// Tell shows a notice in place of the sentence.
func (n *notices) Tell(text string) {
	n.current = caption.Notice{Text: text}
	n.age = 0
	n.redraw()
}

// Warn also stops the machine, so that the notice can be read. The game stays as it was.
func (n *notices) Warn(text string) {
	n.pause()
	n.Tell(text)
	n.current.Warning = true
}

func (n *notices) clear() { n.current = caption.Notice{} }

// advance lets time pass. An old notice gives way only to a running machine.
func (n *notices) advance(elapsed time.Duration, running bool) {
	n.age += elapsed
	if n.age > noticeTime && running {
		n.clear()
	}
}

// warnOfProblem tells of the next thing that could not be saved or read, once the last warning has gone.
func (n *notices) warnOfProblem(l i18n.Language, k *keeper.Keeper) {
	if n.current.Warning {
		return
	}
	if problem, found := k.Problem(); found {
		n.Warn(store.Explain(l, problem))
	}
}
