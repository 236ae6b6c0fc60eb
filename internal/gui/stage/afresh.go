package stage

import (
	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/screens/learning"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/editor"
	"hanoi/internal/puzzle"
)

// askToStartAfresh lists all that would be deleted, a line for each kind.
func (s *Stage) askToStartAfresh() {
	l := s.language
	item := func(name i18n.Phrase, count int) string {
		return "• " + views.NameAndValue(l, name.In(l), i18n.Number(l, count))
	}
	s.Open(menus.Confirm(l, menus.Question{
		Title: "Delete everything?",
		Lines: []string{
			l.Say("All of this is deleted for good. The language and the look stay."),
			"• " + l.Say("The place in the lessons, and the blocks written there"),
			item(menus.ProceduresLabel, len(s.keeper.Procedures())),
			item(menus.GamesLabel, len(s.keeper.Games())),
			item(menus.ChallengesLabel, len(s.keeper.Challenges())),
			item(menus.RecordsLabel, len(s.keeper.Records())),
		},
		No:  "No, keep them",
		Yes: "Yes, start afresh",
		Do:  s.startAfresh,
	}))
}

// startAfresh leaves nothing of the last pupil: not in the store, on the board, in the address or behind Undo.
func (s *Stage) startAfresh() {
	_, wasLearning := s.screen.(*learning.Screen)
	s.show(s.watching)
	s.main.Send(play.Begin{Game: game.New(game.Puzzle{Start: puzzle.Tower(3, puzzle.A), Goal: puzzle.Tower(3, puzzle.C)})})
	s.keeper.Clear()
	s.settings.Progress = store.Progress{}
	s.draft = editor.New(s.main.Send)
	s.lessons = nil
	s.main.Invite = true
	if wasLearning {
		s.showLesson(1)
	}
	s.Tell(s.language.Say("Everything is deleted. It is ready for the next pupil."))
}
