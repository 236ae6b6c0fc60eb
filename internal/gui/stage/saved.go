package stage

import (
	"hanoi/internal/game"
	"hanoi/internal/game/intake"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/learn/editor"
	"hanoi/internal/puzzle"
)

// This file brings back what is saved, and deletes it.

// resumeOffer returns the button that brings back the last list or the latest unfinished game, if there is one.
func (w *watching) resumeOffer() []ui.Button {
	if w.keeper.Saving() || w.now.List != nil {
		return nil
	}
	back := w.button(resume)
	switch list, saved := w.keeper.Latest(); {
	case list != nil:
		back.Label = backListText.In(w.language)
	case saved == nil || w.stepped:
		return nil
	case saved.Category == store.Procedure:
		back.Label = backToProcedureText.In(w.language)
	case saved.Solved:
		return nil
	case saved.Category == store.Challenge:
		back.Label = resumeChallengeText.In(w.language)
		back.Tip = menus.SaySavedGame(w.language, *saved)
	default:
		back.Tip = menus.SaySavedGame(w.language, *saved)
	}
	return []ui.Button{back}
}

// resumeLatest brings that back, even if another window has saved it since.
func (w *watching) resumeLatest() {
	w.keeper.Refresh(w.player.Game())
	switch list, saved := w.keeper.Latest(); {
	case list != nil:
		w.reopen(list)
	case saved != nil:
		w.resume(*saved)
	default:
		w.send(play.Pause)
		w.tell(nothingSavedText.In(w.language))
	}
}

func (w *watching) reopen(list *play.List) {
	w.transfers.arrive(intake.Arrival{Command: play.Open{List: list}, Runs: true})
}

func (w *watching) resume(saved store.Summary) {
	g, ok := w.keeper.Load(saved.Name)
	if !ok {
		return
	}
	if saved.Category != store.Procedure { // which may stay in the editor
		w.show(&watching{w.Stage})
	}
	w.send(play.Begin{Game: g})
	switch {
	case w.keeper.IsChallenge(g):
		w.show(newChallenge(w.Stage))
	case saved.Category == store.Procedure:
		w.tell(ownProcedureText.In(w.language))
	default:
		w.tell(resumedText.In(w.language))
	}
}

func (w *watching) showSaved() {
	kept := menus.Kept{Games: w.keeper.Games(), Challenges: w.keeper.Challenges(), Lists: w.keeper.Lists(), Records: w.keeper.Records()}
	w.open(menus.Saved(w.language, kept, w.savedActions(w.showSaved)))
}

func (w *watching) showProcedures() {
	w.open(menus.Procedures(w.language, w.keeper.Procedures(), w.savedActions(w.showProcedures)))
}

// savedActions is for a list that showAgain opens.
func (w *watching) savedActions(showAgain func()) menus.SavedActions {
	return menus.SavedActions{
		OnBoard: w.keeper.OnBoard, Resume: w.resume, Reopen: w.reopen, Delete: w.keeper.Delete,
		Open: w.open, ShowAgain: showAgain, ShowProcedures: w.showProcedures, StartAfresh: w.askToStartAfresh,
	}
}

func (s *Stage) askToStartAfresh() {
	k := s.keeper
	counts := counts{Procedures: len(k.Procedures()), Games: len(k.Games()), Challenges: len(k.Challenges()), Records: len(k.Records())}
	s.open(menus.Confirm(s.language, menus.Question{
		Title: reallyResetText, Lines: sayWhatGoes(s.language, counts),
		No: keepGoingText, Yes: yesResetText, Do: s.startAfresh,
	}))
}

// startAfresh leaves nothing of the last pupil: not in the store, on the board, in the address or behind Undo.
func (s *Stage) startAfresh() {
	_, wasLearning := s.screen.(*learning)
	s.show(&watching{s})
	s.send(play.Begin{Game: game.New(game.Puzzle{Start: puzzle.Tower(3, puzzle.A), Goal: puzzle.C})})
	s.keeper.Clear()
	s.settings.Progress = store.Progress{}
	s.shop = editor.New(s.send)
	s.learning = nil
	s.invite = true
	if wasLearning {
		s.show(s.lessons(1))
	}
	s.tell(allDeletedText.In(s.language))
}
