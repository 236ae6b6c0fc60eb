package stage

import (
	"hanoi/internal/game/keeper"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/screens"
	"hanoi/internal/i18n"
)

// observer passes on what happens in any player's game to all that follow it. It is a screens.Observer.
type observer struct {
	display     screens.Display
	preferences screens.Preferences
	notices     *notices
	keeper      *keeper.Keeper
	switcher    *switcher
	speaker     *speaker
	narrator    *narrator // nil unless the window is a page
}

// Language returns the one that the window speaks.
func (o *observer) Language() i18n.Language { return o.preferences.Language() }

// Sending ends the notice, unless the command only stops something.
func (o *observer) Sending(c play.Command) {
	if c != play.PutBack && c != play.Pause {
		o.notices.clear()
	}
	o.display.Redraw()
}

// Heard hands an event to the keeper, the screen, the narrator and the speaker.
func (o *observer) Heard(player *screens.Player, e play.Event) {
	if player == o.switcher.main { // a lesson is not saved as a game
		o.keeper.Hear(e, player.Engine.Game())
		switch e.(type) {
		case play.Began, play.Rewrote:
			o.display.SetAddress(player.Address())
		}
	}
	o.switcher.current.Hear(e)
	if o.narrator != nil {
		o.narrator.hear(e)
	}
	if o.preferences.Settings().Sound {
		o.speaker.hear(e, &player.Now)
	}
}
