package stage

import (
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views/menus"
)

// common returns the commands that work alike on any screen that lists them in its table.
func (s *Stage) common() screens.Common {
	toggleFullscreen := func() { s.out.ToggleFullscreen = !s.out.ToggleFullscreen }
	paste := func() { s.clipboard.paste(s.takeText) }
	showLanguages := func() { s.Open(s.preferences.languageMenu(s.notices.clear)) } // a notice would stay in the last language
	c := screens.Common{
		Theme: screens.Command{
			Label: "Dark theme", Tip: "Light or dark theme", Keys: []ui.Key{"T"}, Run: s.preferences.toggleTheme, InDialog: screens.RunOnly,
		},
		Fullscreen: screens.Command{
			Label: "Full screen", Tip: "Full screen", Keys: []ui.Key{"F", ui.F11}, Run: toggleFullscreen, InDialog: screens.RunOnly,
		},
		Paste: screens.Command{
			Label: "Paste", Tip: "Paste a link, list or procedure", Icon: scene.Paste, Keys: []ui.Key{ui.CtrlV},
			Run: paste, InDialog: screens.RunOnly,
		},
		Sound:       screens.Command{Label: "Sound", Tip: "Sound on or off", Keys: []ui.Key{"M"}, Run: s.preferences.toggleSound},
		Motion:      screens.Command{Label: "Reduce motion", Tip: "Disks jump instead of flying", Run: s.preferences.toggleMotion},
		Language:    screens.Command{Label: "Language", Tip: "Choose the language", Icon: scene.Globe, Run: showLanguages},
		StartAfresh: screens.Command{Label: menus.StartAfreshLabel, Run: s.eraser.ask},
		Escape:      screens.Command{Tip: "Put down, close, leave full screen", Keys: []ui.Key{ui.Escape}, Run: s.escape},
		Quit:        screens.Command{Label: "Quit", Tip: "Quit", Keys: []ui.Key{ui.CtrlQ}, Run: func() { s.out.Quit = true }},
		MoveFocus:   screens.Command{Tip: "Go from control to control", Keys: []ui.Key{ui.ShiftTab}, Run: func() {}},
		NextAnswer:  screens.Command{RunKey: func(key ui.Key) bool { return s.focus.Arrow(s.Canvas().Access, key) }},
	}
	if s.host.Page {
		c.Quit.Keys = nil // a page cannot close its tab
		c.MoveFocus.Keys = []ui.Key{ui.Tab, ui.ShiftTab}
	}
	if s.host.Mac {
		c.Fullscreen.Keys = []ui.Key{"F"} // F11 shows the desktop
	}
	return c
}

// escape puts a disk down, or else leaves full screen.
func (s *Stage) escape() {
	s.out.ToggleFullscreen = s.in.Fullscreen && s.switcher.player().Now.Held.Disk == 0
	s.letGo()
}
