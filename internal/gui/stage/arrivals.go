package stage

import (
	"errors"

	"hanoi/internal/game/intake"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/screens/challenge"
	"hanoi/internal/gui/screens/editing"
	"hanoi/internal/gui/screens/learning"
	"hanoi/internal/gui/screens/refused"
	"hanoi/internal/gui/screens/setting"
)

// This file decides which screen shows what the inbox has read.

// canReload reports whether a new version of the procedure's file would cut nothing short.
func (s *switcher) canReload() bool {
	switch s.current.(type) {
	case *learning.Screen, *challenge.Screen, *setting.Screen:
		return false
	}
	return true
}

// arrive puts something on the board, but asks before that ends a challenge.
func (s *switcher) arrive(a intake.Arrival) {
	screen, inChallenge := s.current.(*challenge.Screen)
	if !inChallenge {
		s.place(a)
		return
	}
	begin, begins := a.Command.(play.Begin)
	isItsOwnLink := begins && a.Screen.Challenge && begin.Game.Puzzle() == s.main.Now.Puzzle
	if !isItsOwnLink {
		screen.AskToLeave(func() { s.place(a) })
	}
}

// place puts it on the first screen, unless it is a procedure and the editor is open.
func (s *switcher) place(a intake.Arrival) {
	s.stage.Display.Open(nil)
	from := s.behindRefusal()
	_, isList := a.Command.(play.Open)
	_, inEditor := from.(*editing.Screen)
	switch {
	case isList || !inEditor:
		s.show(s.watching)
	case from != s.current:
		s.show(from)
	}
	s.main.Send(a.Command)
	if !s.showAsked(a.Screen) && a.Runs {
		s.main.Send(play.RunSoon)
	}
	if a.Warning != "" {
		s.stage.Notices.Warn(a.Warning)
	} else if a.News != "" {
		s.stage.Notices.Tell(a.News)
	}
}

// refuse shows a refused file in place of the last one. A challenge stays, since it has no verdict to mistake.
func (s *switcher) refuse(err error) {
	refusal, isFile := errors.AsType[*intake.Refusal](err)
	_, inChallenge := s.current.(*challenge.Screen)
	if !isFile || inChallenge {
		s.stage.Notices.Warn(err.Error())
		return
	}
	s.beforeRefusal = s.behindRefusal()
	s.stage.Display.Open(nil)
	s.show(refused.New(s.stage, s.main, refusal, s.leaveRefusal))
}

// behindRefusal returns the screen on show, or else the one that a refused file has taken the place of.
func (s *switcher) behindRefusal() screens.Screen {
	if _, isRefusal := s.current.(*refused.Screen); isRefusal {
		return s.beforeRefusal
	}
	return s.current
}

func (s *switcher) leaveRefusal() {
	s.show(s.beforeRefusal)
	showsAFile := s.main.Now.Program != nil || s.main.Now.List != nil
	if s.player() == s.main && showsAFile {
		s.stage.Notices.Tell(s.stage.Language().Say("This is what was here before, and not the file that was refused."))
	}
}
