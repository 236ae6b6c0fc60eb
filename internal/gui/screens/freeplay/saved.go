package freeplay

import (
	"hanoi/internal/game/intake"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views/menus"
)

// Saved lists what is saved, and brings it back.
type Saved struct {
	stage  *screens.Stage
	player *screens.Player
}

func (s Saved) resume() screens.Command {
	return screens.Command{Label: "Resume saved game", Tip: "Resume the last game or list", Keys: []ui.Key{"L"}, Run: s.resumeLatest}
}

func (s Saved) games() screens.Command {
	return screens.Command{Label: "Saved games and records", Tip: "Saved games and records", Icon: scene.Clock, Run: s.showGames}
}

func (s Saved) procedures() screens.Command {
	return screens.Command{Label: menus.ProceduresLabel, Tip: "The procedures that you have written", Run: s.showProcedures}
}

// ResumeOffer returns the button that brings back the last list or the latest unfinished game, if there is one.
func (s Saved) ResumeOffer() (ui.Button, bool) {
	keeper := s.stage.Keeper
	if keeper.Saving() || s.player.Now.List != nil {
		return ui.Button{}, false
	}
	l := s.stage.Language()
	offer := s.resume().Button(s.stage)
	switch list, saved := keeper.Latest(); {
	case list != nil:
		offer.Label = l.Say("Back to the list")
	case saved == nil || s.player.Stepped:
		return ui.Button{}, false
	case saved.Category == store.Procedure:
		offer.Label = l.Say("Open your procedure")
	case saved.Solved:
		return ui.Button{}, false
	case saved.Category == store.Challenge:
		offer.Label = l.Say("Resume challenge")
		offer.Tip = menus.GameSummary(l, *saved)
	default:
		offer.Tip = menus.GameSummary(l, *saved)
	}
	return offer, true
}

// resumeLatest brings that back, even if another window has saved it since.
func (s Saved) resumeLatest() {
	keeper := s.stage.Keeper
	keeper.Refresh(s.player.Engine.Game())
	switch list, saved := keeper.Latest(); {
	case list != nil:
		s.reopenList(list)
	case saved != nil:
		s.resumeSaved(*saved)
	default:
		s.player.Send(play.Pause)
		s.stage.Notices.Tell(s.stage.Language().Say("There is no other saved game. One is saved whenever you move a disk by hand."))
	}
}

func (s Saved) reopenList(list *play.List) {
	s.stage.Receive(func(intake.Reader) (intake.Arrival, error) {
		return intake.Arrival{Command: play.Open{List: list}, Runs: true}, nil
	})
}

func (s Saved) resumeSaved(saved store.Summary) {
	keeper := s.stage.Keeper
	g, loaded := keeper.Load(saved.Name)
	if !loaded {
		return
	}
	if saved.Category != store.Procedure { // which may stay in the editor
		s.stage.Show(screens.Watching)
	}
	s.player.Send(play.Begin{Game: g})
	switch {
	case keeper.IsChallenge(g):
		s.stage.Show(screens.Challenge)
	case saved.Category == store.Procedure:
		s.stage.Notices.Tell(screens.OwnProcedure.In(s.stage.Language()))
	default:
		s.stage.Notices.Tell(s.stage.Language().Say("This is your saved game, with its whole history."))
	}
}

func (s Saved) showGames() {
	keeper := s.stage.Keeper
	kept := menus.Kept{Games: keeper.Games(), Challenges: keeper.Challenges(), Lists: keeper.Lists(), Records: keeper.Records()}
	s.stage.Display.Open(menus.Saved(s.stage.Language(), kept, s.actions(s.showGames)))
}

func (s Saved) showProcedures() {
	s.stage.Display.Open(menus.Procedures(s.stage.Language(), s.stage.Keeper.Procedures(), s.actions(s.showProcedures)))
}

// actions returns what can be done in a list of saved things, which showAgain opens.
func (s Saved) actions(showAgain func()) menus.SavedActions {
	return menus.SavedActions{
		OnBoard:        s.stage.Keeper.OnBoard,
		Delete:         s.stage.Keeper.Delete,
		Resume:         s.resumeSaved,
		Reopen:         s.reopenList,
		Open:           s.stage.Display.Open,
		ShowAgain:      showAgain,
		ShowProcedures: s.showProcedures,
		StartAfresh:    s.stage.Common().StartAfresh.Run,
	}
}
