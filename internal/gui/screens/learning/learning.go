// Package learning is the screen of the lessons, and of predicting a procedure's steps.
//
// A course.Course decides what happens: it hears the player's events, and describes the present step as a
// course.Page. This screen lays that page out, draws it and gives it the keys. It has a player of its own,
// so that the game on the first screen stays as it was and no lesson is saved as a game.
package learning

import (
	"strconv"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/game/link"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/views/code"
	"hanoi/internal/gui/views/lesson"
	"hanoi/internal/gui/views/stack"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/course"
)

// Screen is the learning screen. The stage keeps it between visits, with the pupil's work.
type Screen struct {
	stage  *screens.Stage
	player *screens.Player
	main   *screens.Player // the first screen's, which gets the procedure that the pupil has written

	lessons     []course.Lesson
	firstLesson int            // the one to open, from 1, or 0 for where the pupil left off
	course      *course.Course // nil until the first Enter

	view    lesson.View
	listing code.View
	stack   stack.View

	shown  store.Progress // the lesson and step that the views belong to
	passed bool           // whether that step had been passed at the last Update
	leftAt store.Progress // as it was saved when the screen was last left
}

// New returns the screen of the course, at a lesson from 1, or for 0 where the pupil left off in any window.
func New(stage *screens.Stage, observer screens.Observer, main *screens.Player, lesson int) *Screen {
	return &Screen{
		stage:       stage,
		player:      screens.NewPlayer(play.Options{Speed: 2}, observer),
		main:        main,
		lessons:     course.Lessons(),
		firstLesson: lesson,
	}
}

// NewPredicting returns a screen that asks before each step of a puzzle's procedure.
func NewPredicting(stage *screens.Stage, observer screens.Observer, main *screens.Player, p game.Puzzle) *Screen {
	s := New(stage, observer, main, 1)
	s.lessons = course.Predicting(p)
	return s
}

// Player returns the lessons' own.
func (s *Screen) Player() *screens.Player { return s.player }

// Course returns the course on show.
func (s *Screen) Course() *course.Course { return s.course }

// isCourse is false while the screen is only for predicting.
func (s *Screen) isCourse() bool { return len(s.lessons) > 1 }

// Enter opens the first lesson, or else goes on where the last visit ended.
func (s *Screen) Enter() {
	if s.course != nil {
		s.stage.Display.SetAddress(s.address())
		return
	}
	s.player.Send(play.Begin{Game: game.New(s.main.Now.Puzzle)})
	s.course = course.New(s.lessons, course.Player{Now: &s.player.Now, Send: s.player.Send}, host{s}, s.firstLesson)
}

// Leave gives the address back to the main game.
func (s *Screen) Leave() {
	s.leftAt = host{s}.Progress()
	s.stage.Display.SetAddress(s.main.Address())
}

// Outdated reports whether another window has gone on with the course since this screen was left.
func (s *Screen) Outdated() bool { return s.leftAt != host{s}.Progress() }

// CatchUp follows another window that has the same lesson open.
func (s *Screen) CatchUp() {
	if s.course.CatchUp() {
		s.shown = store.Progress{}
	}
}

// Hear hands an event to the course.
func (s *Screen) Hear(e play.Event) {
	if s.course != nil {
		s.course.Hear(e)
	}
}

// Advance lets time pass for what the course plays out.
func (s *Screen) Advance(elapsed time.Duration) { s.course.Advance(elapsed) }

// Busy reports whether it has more to play out.
func (s *Screen) Busy() bool { return s.course.Busy() }

// Update lets the course go on, and gives each new step fresh views.
func (s *Screen) Update() {
	if s.course.Tick() {
		s.stage.Display.Redraw()
	}
	if at := s.course.Progress; at.Lesson != s.shown.Lesson || at.Step != s.shown.Step {
		s.stage.Display.CancelPointer() // what it holds belongs to the last step
		s.shown = at
		s.view = lesson.View{}
		s.stage.Display.SetAddress(s.address())
		s.stage.Display.Redraw()
	}
	page := s.course.Page()
	if page.Passed != s.passed {
		s.passed = page.Passed
		s.stage.Display.SetAddress(s.address())
	}
}

// address is what a reload should open: the lesson, or the pupil's own procedure once that has passed.
func (s *Screen) address() link.Link {
	if !s.isCourse() {
		return append(s.player.Address(), link.Parameter{Name: "predict"})
	}
	if page := s.course.Page(); page.Own != nil && page.Passed {
		return link.To(*page.Own, nil)
	}
	return link.Link{{Name: "learn"}, {Name: "lesson", Value: strconv.Itoa(s.course.Progress.Lesson)}}
}

// Title names the lesson.
func (s *Screen) Title() string {
	if !s.isCourse() {
		return s.player.Title()
	}
	number := s.course.Progress.Lesson
	values := i18n.Values{"lesson": strconv.Itoa(number), "lessons": strconv.Itoa(len(s.course.Lessons))}
	if s.course.Done(number) {
		return s.stage.Language().Say("Tower of Hanoi: lesson {lesson} of {lessons}, done", values)
	}
	return s.stage.Language().Say("Tower of Hanoi: lesson {lesson} of {lessons}", values)
}
