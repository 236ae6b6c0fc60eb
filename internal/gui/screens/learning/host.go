package learning

import (
	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/screens"
)

// host is the screen as its course sees it: a course.Host.
type host struct{ screen *Screen }

// Progress returns the pupil's place as it is saved now. Predicting has none.
func (h host) Progress() store.Progress {
	if !h.screen.isCourse() {
		return store.Progress{}
	}
	if saved, isKept := h.screen.stage.Keeper.Settings(); isKept {
		return saved.Progress
	}
	return h.screen.stage.Preferences.Settings().Progress
}

// ChangeProgress saves a change to it.
func (h host) ChangeProgress(change func(*store.Progress)) {
	if h.screen.isCourse() {
		h.screen.stage.Preferences.Change(func(stored *store.Settings) { change(&stored.Progress) })
	}
}

// KeepProcedure puts it in the pupil's list.
func (h host) KeepProcedure(lesson int, p game.Puzzle) {
	h.screen.stage.Keeper.KeepFromLesson(lesson, p)
}

// Leave goes to the first screen, and puts there the plan that has passed last.
func (h host) Leave() {
	s := h.screen
	s.stage.Show(screens.Watching)
	if s.course.Written != nil {
		s.main.Send(play.Begin{Game: game.New(*s.course.Written)})
		s.stage.Notices.Tell(screens.OwnProcedure.In(s.stage.Language()))
		s.course.Written = nil
	}
}

// LeaveForEditor opens the procedure on show in the editing screen.
func (h host) LeaveForEditor() {
	h.screen.course.Written = h.screen.course.Page().Own
	h.Leave()
	h.screen.stage.Show(screens.Editing)
}
