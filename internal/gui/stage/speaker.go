package stage

import (
	"hanoi/internal/game/play"
	"hanoi/internal/gui/sound"
)

// speaker collects the notes that the window is to play.
type speaker struct{ notes []sound.Note }

func (s *speaker) hear(e play.Event, now *play.Snapshot) {
	if note, sounds := noteOf(e, now); sounds {
		s.notes = append(s.notes, note)
	}
}

// take returns those since the last frame.
func (s *speaker) take() []sound.Note {
	notes := s.notes
	s.notes = nil
	return notes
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
