package stage

import (
	"errors"
	"time"

	"hanoi/internal/game/intake"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/screens/challenge"
	"hanoi/internal/gui/screens/editing"
	"hanoi/internal/gui/screens/learning"
	"hanoi/internal/gui/screens/setting"
	"hanoi/internal/gui/ui"
)

// This file takes in dropped files, pasted texts and changed files, and decides which screen shows them.

// Drop takes a dropped file. Any goroutine may call it.
func (s *Stage) Drop(open intake.Opener) {
	s.post(func() {
		s.Receive(func(r intake.Reader) (intake.Arrival, error) { return r.File(open) })
	})
}

// Pasted takes text from the clipboard. Any goroutine may call it.
func (s *Stage) Pasted(text string) { s.post(func() { s.takeText(text) }) }

// FileChanged says that the procedure's file has a new version. Any goroutine may call it.
func (s *Stage) FileChanged(open intake.Opener) { s.post(func() { s.changedFile = open }) }

func (s *Stage) takeText(text string) {
	if field, typing := s.dialog.(*ui.Field); typing {
		field.Type(text)
		s.Redraw()
		return
	}
	s.Receive(func(r intake.Reader) (intake.Arrival, error) { return r.Text(text) })
}

// reloadChangedFile reads a changed file, once no lesson or challenge would be cut short by it.
func (s *Stage) reloadChangedFile() {
	open := s.changedFile
	if open == nil {
		return
	}
	switch s.screen.(type) {
	case *learning.Screen, *challenge.Screen, *setting.Screen:
		return
	}
	s.changedFile = nil
	running := s.main.Now.Running
	s.Receive(func(r intake.Reader) (intake.Arrival, error) {
		arrival, err := r.NewVersion(open)
		arrival.Runs = running
		return arrival, err
	})
}

// Receive puts on the board what read makes of a file or a text. A slow one cannot replace a later one.
func (s *Stage) Receive(read func(intake.Reader) (intake.Arrival, error)) {
	s.lastRead++
	number := s.lastRead
	reader := s.reader
	reader.Puzzle = s.screen.Player().Now.Puzzle
	reader.Language = s.language

	finished := false
	tellIfSlow := func() {
		if !finished && number == s.lastRead {
			s.Tell(s.language.Say("Reading…"))
		}
	}
	timer := time.AfterFunc(time.Second, func() { s.post(tellIfSlow) })
	s.Background(func() func() {
		arrival, err := read(reader)
		timer.Stop()
		return func() {
			finished = true
			switch {
			case number != s.lastRead:
			case err != nil:
				s.refuse(err)
			default:
				s.arrive(arrival)
			}
		}
	})
}

// refuse shows a refused file in place of the last one. A challenge stays, since it has no verdict to mistake.
func (s *Stage) refuse(err error) {
	refusal, isFile := errors.AsType[*intake.Refusal](err)
	_, inChallenge := s.screen.(*challenge.Screen)
	if isFile && !inChallenge {
		s.showRefusal(refusal)
	} else {
		s.Warn(err.Error())
	}
}

// arrive puts something on the board, but asks before that ends a challenge.
func (s *Stage) arrive(a intake.Arrival) {
	screen, inChallenge := s.screen.(*challenge.Screen)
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
func (s *Stage) place(a intake.Arrival) {
	s.Open(nil)
	from := s.screenBehindRefusal()
	_, isList := a.Command.(play.Open)
	_, inEditor := from.(*editing.Screen)
	switch {
	case isList || !inEditor:
		s.show(s.watching)
	case from != s.screen:
		s.show(from)
	}
	s.main.Send(a.Command)
	if !s.showAsked(a.Screen) && a.Runs {
		s.main.Send(play.RunSoon)
	}
	if a.Warning != "" {
		s.Warn(a.Warning)
	} else if a.News != "" {
		s.Tell(a.News)
	}
}
