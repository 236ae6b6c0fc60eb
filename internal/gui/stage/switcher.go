package stage

import (
	"hanoi/internal/game"
	"hanoi/internal/game/intake"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/screens/challenge"
	"hanoi/internal/gui/screens/editing"
	"hanoi/internal/gui/screens/freeplay"
	"hanoi/internal/gui/screens/learning"
	"hanoi/internal/gui/screens/setting"
	"hanoi/internal/gui/screens/watching"
	"hanoi/internal/gui/views/board"
	"hanoi/internal/learn/editor"
	"hanoi/internal/puzzle"
)

// switcher knows which screen is on show, and keeps what outlasts a visit to one.
type switcher struct {
	stage    *screens.Stage // for the screens that it makes
	observer screens.Observer

	current       screens.Screen
	beforeRefusal screens.Screen // the one that a refused file has taken the place of

	main     *screens.Player
	watching *watching.Screen
	lessons  *learning.Screen // nil until the first visit
	draft    *editor.Workshop
	choices  freeplay.Choices
}

// begin puts the first game on the board, and reports whether it is a challenge.
func (s *switcher) begin(c Config) (isChallenge bool) {
	s.choices = freeplay.Choices{PhonePanelChosen: c.PanelAsked, PhonePanelShown: c.Settings.Panel}
	s.main = screens.NewPlayer(c.Options, s.observer)
	s.main.Invite = !c.Bare
	s.main.ShowsMap = c.Map
	s.draft = editor.New(s.main.Send)
	s.watching = watching.New(s.stage, s.main, &s.choices)
	s.current = s.watching
	s.main.Send(c.Begin)
	s.current.Enter()

	asked := c.Screen
	asked.Challenge = asked.Challenge || s.stage.Keeper.IsChallenge(s.main.Engine.Game())
	if !s.showAsked(asked) && !c.Paused {
		s.main.Send(play.RunSoon)
	}
	return asked.Challenge
}

// player returns that of the screen on show.
func (s *switcher) player() *screens.Player { return s.current.Player() }

func (s *switcher) showNamed(name screens.Name) {
	switch name {
	case screens.Watching:
		s.show(s.watching)
	case screens.Editing:
		s.show(editing.New(s.stage, s.main, &s.choices, s.draft))
	case screens.Lessons:
		s.showLesson(0)
	case screens.Predicting:
		p := s.main.Now.Puzzle
		if p.HasScatteredGoal() { // its questions are about a tower
			p = p.WithTower(p.Start.Disks())
		}
		s.show(learning.NewPredicting(s.stage, s.observer, s.main, p))
	case screens.Challenge:
		s.show(challenge.New(s.stage, s.main))
	case screens.SettingChallenge:
		s.show(setting.New(s.stage, s.main))
	case screens.Same:
		s.show(s.current)
	}
}

func (s *switcher) show(next screens.Screen) {
	s.stage.Display.CancelPointer()
	s.player().PutBack()
	s.player().Send(play.Pause)
	s.current.Leave()
	if next.Player() != s.player() {
		next.Player().Board = board.View{} // or its confetti would go on where it stopped
	}
	s.current = next
	next.Enter()
	s.stage.Display.Redraw()
}

// showLesson opens a lesson, from 1, or for 0 the place where the pupil left off in any window.
func (s *switcher) showLesson(number int) {
	if s.lessons == nil || number != 0 || s.lessons.Outdated() {
		s.lessons = learning.New(s.stage, s.observer, s.main, number)
	}
	s.show(s.lessons)
}

// showAsked goes to the screen that a flag or a link asks for, and reports false if it asks for none.
func (s *switcher) showAsked(asked intake.Screen) bool {
	switch {
	case asked.Learn:
		s.showLesson(asked.Lesson)
	case asked.Predict:
		s.showNamed(screens.Predicting)
	case asked.Challenge:
		s.showNamed(screens.Challenge)
	default:
		return false
	}
	return true
}

// startAfresh leaves nothing of the last pupil on the board, in the address or behind Undo.
// It calls erase once no screen has anything more to save.
func (s *switcher) startAfresh(erase func()) {
	_, wasLearning := s.current.(*learning.Screen)
	s.show(s.watching)
	s.main.Send(play.Begin{Game: game.New(game.ToTower(puzzle.Classic, puzzle.Tower(3, puzzle.A), puzzle.C))})
	erase()
	s.draft = editor.New(s.main.Send)
	s.lessons = nil
	s.main.Invite = true
	if wasLearning {
		s.showLesson(1)
	}
}
