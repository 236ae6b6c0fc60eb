package stage

import (
	"hanoi/internal/game/play"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/sound"
	"hanoi/internal/gui/views/caption"
	"hanoi/internal/i18n"
)

// observer is the stage as every player sees it: a screens.Observer.
type observer struct{ stage *Stage }

// Language returns the stage's.
func (o observer) Language() i18n.Language { return o.stage.language }

// Sending ends the notice, unless the command only stops something.
func (o observer) Sending(c play.Command) {
	if c != play.PutBack && c != play.Pause {
		o.stage.notice = caption.Notice{}
	}
	o.stage.Redraw()
}

// Heard hands an event to the keeper, the screen, the narrator and the speaker.
func (o observer) Heard(player *screens.Player, e play.Event) {
	s := o.stage
	if player == s.main { // a lesson is not saved as a game
		s.keeper.Hear(e, player.Engine.Game())
		switch e.(type) {
		case play.Began, play.Rewrote:
			s.SetAddress(player.Address())
		}
	}
	s.screen.Hear(e)
	if s.host.Page {
		s.narrator.hear(e)
	}
	if note, sounds := noteOf(e, &player.Now); sounds && s.settings.Sound {
		s.out.Notes = append(s.out.Notes, note)
	}
}

// noteOf returns the sound of an event, if it has one.
func noteOf(e play.Event, now *play.Snapshot) (sound.Note, bool) {
	note := sound.Note{Disks: now.Start.Disks(), Volume: 1}
	switch e := e.(type) {
	case play.Refused:
		note.Kind = sound.Refuse
	case play.Landed:
		note.Disk = e.Disk
		if e.Wins {
			note.Kind = sound.Win
		} else if now.Running {
			note.Volume = min(1, 3/now.Speed) // a fast machine is quieter
		}
	default:
		return note, false
	}
	return note, true
}
