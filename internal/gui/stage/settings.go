package stage

import (
	"hanoi/internal/game/keeper"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/ui"
	"hanoi/internal/i18n"
)

// Window returns the state of the window and its devices.
func (s *Stage) Window() screens.Window {
	scale := s.scale()
	return screens.Window{
		Rect:       ui.At(0, 0, float64(s.in.Size.X)/scale, float64(s.in.Size.Y)/scale),
		Clock:      s.in.Clock,
		Page:       s.host.Page,
		Mac:        s.host.Mac,
		Keyboard:   s.typed || !s.in.Touchscreen,
		Dragging:   s.pointer.Dragging(),
		Bare:       s.bare,
		Fullscreen: s.in.Fullscreen,
		Light:      s.isLight(),
		Still:      s.isStill(),
	}
}

// Keeper returns what saves games and settings.
func (s *Stage) Keeper() *keeper.Keeper { return s.keeper }

// Settings returns those in force.
func (s *Stage) Settings() store.Settings { return s.settings }

// ChangeSettings changes them now and for later runs.
func (s *Stage) ChangeSettings(change func(*store.Settings)) {
	change(&s.settings)
	s.keeper.Choose(change)
}

// Language returns the one that the window speaks.
func (s *Stage) Language() i18n.Language { return s.language }

// SetLanguage changes it, but not the setting.
func (s *Stage) SetLanguage(l i18n.Language) {
	s.language = l
	s.Redraw()
}

// loadLanguage takes up the language of the settings, or else the system's.
func (s *Stage) loadLanguage() {
	tag, _ := i18n.Match(s.settings.Language, string(s.system))
	s.SetLanguage(i18n.Load(tag))
}

func (s *Stage) isLight() bool {
	return s.settings.Theme == "light" || s.settings.Theme == "auto" && s.in.SystemLight
}

func (s *Stage) isStill() bool {
	return s.settings.Motion == store.ReducedMotion || s.settings.Motion == "" && s.in.SystemStill
}
