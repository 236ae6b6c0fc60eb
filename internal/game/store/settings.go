package store

import (
	"fmt"
	"slices"
	"strconv"

	"hanoi/internal/procedure/listing"
)

// Settings are the choices that are remembered between runs.
type Settings struct {
	Theme        string // "auto", "light" or "dark"
	Panel, Sound bool
	Code         listing.Language // in which procedures are listed
	Language     string           // a tag such as de; empty to follow the system
	Motion       Motion           // empty to follow the system
	Progress
}

// Motion is how much may move.
type Motion string

// The amounts of motion.
const (
	FullMotion    Motion = "full"
	ReducedMotion Motion = "reduced"
)

// Progress is a pupil's place in the course.
type Progress struct {
	Lesson, Step int                // from 1; 0 before the course has been opened
	Done         uint64             // bit n−1 stands for lesson n
	Left         [mostLessons]Place // where each lesson was left
	Edition      int                // of the lessons, by which the course knows what the steps and drafts mean; 0 for the first
}

const mostLessons = 31

// Place is a step of a lesson, and the procedure that is being written there, if any.
type Place struct {
	Step  int
	Draft string
}

// Defaults returns the settings of a first run.
func Defaults() Settings { return Settings{Theme: "auto", Panel: true, Code: listing.Pseudo} }

func settingsFile() file[Settings] {
	return file[Settings]{kind: "settings", name: "settings.txt", fallback: Defaults(), decode: decodeSettings}
}

func encodeSettings(s Settings) string {
	text := fmt.Sprintf("theme %s\npanel %t\nsound %t\ncode %s\n", s.Theme, s.Panel, s.Sound, s.Code)
	if s.Language != "" {
		text += fmt.Sprintf("language %s\n", s.Language)
	}
	if s.Motion != "" {
		text += fmt.Sprintf("motion %s\n", s.Motion)
	}
	if s.Progress != (Progress{}) {
		text += fmt.Sprintf("lesson %d\nstep %d\ndone %d\n", s.Lesson, s.Step, s.Done)
	}
	if s.Edition != 0 {
		text += fmt.Sprintf("edition %d\n", s.Edition)
	}
	for i, place := range s.Left {
		if place != (Place{}) {
			text += fmt.Sprintf("left %d %d %+q\n", i+1, place.Step, place.Draft)
		}
	}
	return text
}

func decodeSettings(d document) (Settings, error) {
	s := Defaults()
	for l := range d.lines() {
		on, isSwitch := l.flag()
		number, notNumber := strconv.ParseUint(l.rest, 10, 31)
		switch {
		case l.key == "lesson" && notNumber == nil:
			s.Lesson = int(number)
		case l.key == "step" && notNumber == nil:
			s.Step = int(number)
		case l.key == "done" && notNumber == nil:
			s.Done = number
		case l.key == "edition" && notNumber == nil:
			s.Edition = int(number)
		case l.key == "left":
			var place Place
			if _, err := fmt.Sscanf(l.rest, "%d %d %q", &number, &place.Step, &place.Draft); err != nil || number < 1 || number > mostLessons {
				return Settings{}, l.refused()
			}
			s.Left[number-1] = place
		case l.key == "theme" && slices.Contains([]string{"auto", "light", "dark"}, l.rest):
			s.Theme = l.rest
		case l.key == "code" && slices.Contains(listing.Languages(), listing.Language(l.rest)):
			s.Code = listing.Language(l.rest)
		case l.key == "language" && l.rest != "": // any tag, so that a language can be added without a new format
			s.Language = l.rest
		case l.key == "motion" && (Motion(l.rest) == FullMotion || Motion(l.rest) == ReducedMotion):
			s.Motion = Motion(l.rest)
		case l.key == "panel" && isSwitch:
			s.Panel = on
		case l.key == "sound" && isSwitch:
			s.Sound = on
		default:
			return Settings{}, l.refused()
		}
	}
	return s, nil
}
