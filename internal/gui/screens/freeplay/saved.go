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

// This file brings back what is saved.

func (c *Controls) resume() screens.Command {
	return screens.Command{Label: "Resume saved game", Tip: "Resume the last game or list", Keys: []ui.Key{"L"}, Run: c.resumeLatest}
}

func (c *Controls) savedGames() screens.Command {
	return screens.Command{Label: "Saved games and records", Tip: "Saved games and records", Icon: scene.Clock, Run: c.showSaved}
}

func (c *Controls) savedProcedures() screens.Command {
	return screens.Command{Label: menus.ProceduresLabel, Tip: "The procedures that you have written", Run: c.showProcedures}
}

// ResumeOffer returns the button that brings back the last list or the latest unfinished game, if there is one.
func (c *Controls) ResumeOffer() (ui.Button, bool) {
	keeper := c.Stage.Keeper
	if keeper.Saving() || c.Player.Now.List != nil {
		return ui.Button{}, false
	}
	l := c.Stage.Language()
	offer := c.resume().Button(c.Stage)
	switch list, saved := keeper.Latest(); {
	case list != nil:
		offer.Label = l.Say("Back to the list")
	case saved == nil || c.Player.Stepped:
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
func (c *Controls) resumeLatest() {
	keeper := c.Stage.Keeper
	keeper.Refresh(c.Player.Engine.Game())
	switch list, saved := keeper.Latest(); {
	case list != nil:
		c.reopenList(list)
	case saved != nil:
		c.resumeSaved(*saved)
	default:
		c.Player.Send(play.Pause)
		c.Stage.Notices.Tell(c.Stage.Language().Say("There is no other saved game. One is saved whenever you move a disk by hand."))
	}
}

func (c *Controls) reopenList(list *play.List) {
	c.Stage.Receive(func(intake.Reader) (intake.Arrival, error) {
		return intake.Arrival{Command: play.Open{List: list}, Runs: true}, nil
	})
}

func (c *Controls) resumeSaved(saved store.Summary) {
	keeper := c.Stage.Keeper
	g, loaded := keeper.Load(saved.Name)
	if !loaded {
		return
	}
	if saved.Category != store.Procedure { // which may stay in the editor
		c.Stage.Show(screens.Watching)
	}
	c.Player.Send(play.Begin{Game: g})
	switch {
	case keeper.IsChallenge(g):
		c.Stage.Show(screens.Challenge)
	case saved.Category == store.Procedure:
		c.Stage.Notices.Tell(screens.OwnProcedure.In(c.Stage.Language()))
	default:
		c.Stage.Notices.Tell(c.Stage.Language().Say("This is your saved game, with its whole history."))
	}
}

func (c *Controls) showSaved() {
	keeper := c.Stage.Keeper
	kept := menus.Kept{Games: keeper.Games(), Challenges: keeper.Challenges(), Lists: keeper.Lists(), Records: keeper.Records()}
	c.Stage.Display.Open(menus.Saved(c.Stage.Language(), kept, c.savedActions(c.showSaved)))
}

func (c *Controls) showProcedures() {
	c.Stage.Display.Open(menus.Procedures(c.Stage.Language(), c.Stage.Keeper.Procedures(), c.savedActions(c.showProcedures)))
}

// savedActions returns what can be done in a list of saved things, which showAgain opens.
func (c *Controls) savedActions(showAgain func()) menus.SavedActions {
	return menus.SavedActions{
		OnBoard:        c.Stage.Keeper.OnBoard,
		Delete:         c.Stage.Keeper.Delete,
		Resume:         c.resumeSaved,
		Reopen:         c.reopenList,
		Open:           c.Stage.Display.Open,
		ShowAgain:      showAgain,
		ShowProcedures: c.showProcedures,
		StartAfresh:    c.Stage.Common().StartAfresh.Run,
	}
}
