package stage

import (
	"hanoi/internal/game/keeper"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/i18n"
)

// eraser makes the program ready for the next pupil.
type eraser struct {
	display     screens.Display
	notices     screens.Notices
	keeper      *keeper.Keeper
	preferences *preferences
	switcher    *switcher
}

// ask lists all that would be deleted, a line for each kind.
func (e eraser) ask() {
	l := e.preferences.Language()
	item := func(name i18n.Phrase, count int) string {
		return "• " + views.NameAndValue(l, name.In(l), i18n.Number(l, count))
	}
	e.display.Open(menus.Confirm(l, menus.Question{
		Title: "Delete everything?",
		Lines: []string{
			l.Say("All of this is deleted for good. The language and the look stay."),
			"• " + l.Say("The place in the lessons, and the blocks written there"),
			item(menus.ProceduresLabel, len(e.keeper.Procedures())),
			item(menus.GamesLabel, len(e.keeper.Games())),
			item(menus.ChallengesLabel, len(e.keeper.Challenges())),
			item(menus.RecordsLabel, len(e.keeper.Records())),
		},
		No:  "No, keep them",
		Yes: "Yes, start afresh",
		Do:  e.erase,
	}))
}

func (e eraser) erase() {
	e.switcher.startAfresh(func() {
		e.keeper.Clear()
		e.preferences.forgetProgress()
	})
	e.notices.Tell(e.preferences.Language().Say("Everything is deleted. It is ready for the next pupil."))
}
