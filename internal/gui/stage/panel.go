package stage

import (
	"hanoi/internal/game/store"
	"hanoi/internal/gui/ui"
)

// phonePanel is what has been asked of the panel in a phone's window. It is not
// remembered between runs, and leaves the setting for larger windows alone.
type phonePanel struct{ asked, shown bool }

func (s *Stage) onPhone() bool {
	return !s.bare && isPhone(ui.At(0, 0, float64(s.in.Size.X)/s.scale(), float64(s.in.Size.Y)/s.scale()))
}

// showsPanel reports whether the panel is wanted. On a phone it waits to be asked
// for, unless it holds the user's own procedure.
func (s *Stage) showsPanel() bool {
	switch {
	case !s.onPhone():
		return s.settings.Panel
	case s.parts.phonePanel.asked:
		return s.parts.phonePanel.shown
	}
	return s.settings.Panel && s.now.Program != nil
}

func (s *Stage) togglePanel() {
	shown := !s.showsPanel()
	if s.onPhone() {
		s.parts.phonePanel = phonePanel{asked: true, shown: shown}
	} else {
		s.choose(func(stored *store.Settings) { stored.Panel = shown })
	}
}
