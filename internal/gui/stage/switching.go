package stage

import (
	"hanoi/internal/game/intake"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/screens/challenge"
	"hanoi/internal/gui/screens/editing"
	"hanoi/internal/gui/screens/learning"
	"hanoi/internal/gui/screens/refused"
	"hanoi/internal/gui/screens/setting"
	"hanoi/internal/gui/views/board"
)

// Screen returns the one on show.
func (s *Stage) Screen() screens.Screen { return s.screen }

// Show goes to a screen.
func (s *Stage) Show(name screens.Name) {
	switch name {
	case screens.Watching:
		s.show(s.watching)
	case screens.Editing:
		s.show(editing.New(s, s.main, &s.choices, s.draft))
	case screens.Lessons:
		s.showLesson(0)
	case screens.Predicting:
		p := s.main.Now.Puzzle
		if p.HasScatteredGoal() { // its questions are about a tower
			p = p.WithTower(p.Start.Disks())
		}
		s.show(learning.NewPredicting(s, observer{s}, s.main, p))
	case screens.Challenge:
		s.show(challenge.New(s, s.main))
	case screens.SettingChallenge:
		s.show(setting.New(s, s.main))
	case screens.Same:
		s.show(s.screen)
	}
}

func (s *Stage) show(next screens.Screen) {
	s.letGo()
	s.screen.Player().Send(play.Pause)
	s.screen.Leave()
	if next.Player() != s.screen.Player() {
		next.Player().Board = board.View{} // or its confetti would go on where it stopped
	}
	s.screen = next
	next.Enter()
	s.Redraw()
}

// showLesson opens a lesson, from 1, or for 0 the place where the pupil left off in any window.
func (s *Stage) showLesson(number int) {
	if s.lessons == nil || number != 0 || s.lessons.Outdated() {
		s.lessons = learning.New(s, observer{s}, s.main, number)
	}
	s.show(s.lessons)
}

// showAsked goes to the screen that a flag or a link asks for, and reports false if it asks for none.
func (s *Stage) showAsked(asked intake.Screen) bool {
	switch {
	case asked.Learn:
		s.showLesson(asked.Lesson)
	case asked.Predict:
		s.Show(screens.Predicting)
	case asked.Challenge:
		s.Show(screens.Challenge)
	default:
		return false
	}
	return true
}

// screenBehindRefusal returns the screen on show, or else the one that a refused file has taken the place of.
func (s *Stage) screenBehindRefusal() screens.Screen {
	if _, isRefusal := s.screen.(*refused.Screen); isRefusal {
		return s.beforeRefusal
	}
	return s.screen
}

func (s *Stage) showRefusal(refusal *intake.Refusal) {
	s.beforeRefusal = s.screenBehindRefusal()
	s.Open(nil)
	s.show(refused.New(s, s.main, refusal, s.leaveRefusal))
}

func (s *Stage) leaveRefusal() {
	s.show(s.beforeRefusal)
	showsAFile := s.main.Now.Program != nil || s.main.Now.List != nil
	if s.screen.Player() == s.main && showsAFile {
		s.Tell(s.language.Say("This is what was here before, and not the file that was refused."))
	}
}
