package stage

import (
	"hanoi/internal/game/store"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views/caption"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/i18n"
)

// Common returns the commands that work alike on any screen that lists them in its table.
func (s *Stage) Common() screens.Common {
	c := screens.Common{
		Theme: screens.Command{
			Label: "Dark theme", Tip: "Light or dark theme", Keys: []ui.Key{"T"}, Run: s.toggleTheme, InDialog: screens.RunOnly,
		},
		Fullscreen: screens.Command{
			Label: "Full screen", Tip: "Full screen", Keys: []ui.Key{"F", ui.F11}, Run: s.toggleFullscreen, InDialog: screens.RunOnly,
		},
		Paste: screens.Command{
			Label: "Paste", Tip: "Paste a link, list or procedure", Icon: scene.Paste, Keys: []ui.Key{ui.CtrlV},
			Run: s.paste, InDialog: screens.RunOnly,
		},
		Sound:       screens.Command{Label: "Sound", Tip: "Sound on or off", Keys: []ui.Key{"M"}, Run: s.toggleSound},
		Motion:      screens.Command{Label: "Reduce motion", Tip: "Disks jump instead of flying", Run: s.toggleMotion},
		Language:    screens.Command{Label: "Language", Tip: "Choose the language", Icon: scene.Globe, Run: s.showLanguages},
		StartAfresh: screens.Command{Label: menus.StartAfreshLabel, Run: s.askToStartAfresh},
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

func (s *Stage) toggleTheme() {
	theme := "light"
	if s.isLight() {
		theme = "dark"
	}
	s.ChangeSettings(func(stored *store.Settings) { stored.Theme = theme })
}

func (s *Stage) toggleSound() {
	on := !s.settings.Sound
	s.ChangeSettings(func(stored *store.Settings) { stored.Sound = on })
}

func (s *Stage) toggleMotion() {
	motion := store.ReducedMotion
	if s.isStill() {
		motion = store.FullMotion
	}
	s.ChangeSettings(func(stored *store.Settings) { stored.Motion = motion })
}

func (s *Stage) toggleFullscreen() { s.out.ToggleFullscreen = !s.out.ToggleFullscreen }

// escape puts a disk down, or else leaves full screen.
func (s *Stage) escape() {
	s.out.ToggleFullscreen = s.in.Fullscreen && s.screen.Player().Now.Held.Disk == 0
	s.letGo()
}

func (s *Stage) showLanguages() {
	system := i18n.Choice{Name: s.language.Say("As the system")}
	var rows []ui.Button
	for _, choice := range append([]i18n.Choice{system}, i18n.Languages()...) {
		tag := string(choice.Tag)
		rows = append(rows, ui.Button{Label: choice.Name, Chosen: tag == s.settings.Language, Do: func() {
			s.ChangeSettings(func(stored *store.Settings) { stored.Language = tag })
			s.loadLanguage()
			s.notice = caption.Notice{} // it was in the last language
		}})
	}
	s.Open(&ui.Menu{Rows: rows, Width: 190, From: []string{menus.MenuLabel.In(s.language), screens.LessonsLabel.In(s.language)}})
}
