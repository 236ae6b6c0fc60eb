package stage

import (
	"cmp"

	"hanoi/internal/game/keeper"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/i18n"
)

// preferences holds the settings in force, and goes by the system's choice where they make none.
type preferences struct {
	keeper   *keeper.Keeper
	settings store.Settings
	language i18n.Language

	systemLanguage i18n.Tag
	systemLight    bool
	systemStill    bool
}

func newPreferences(settings store.Settings, systemLanguage i18n.Tag, k *keeper.Keeper) *preferences {
	settings.Code = cmp.Or(settings.Code, store.Defaults().Code)
	p := &preferences{keeper: k, settings: settings, systemLanguage: systemLanguage}
	p.loadLanguage()
	return p
}

// Settings returns those in force.
func (p *preferences) Settings() store.Settings { return p.settings }

// Language returns the one that the window speaks.
func (p *preferences) Language() i18n.Language { return p.language }

// Change changes the settings now and for later runs.
func (p *preferences) Change(change func(*store.Settings)) {
	change(&p.settings)
	p.keeper.Choose(change)
}

func (p *preferences) followSystem(in ui.Input) {
	p.systemLight = in.SystemLight
	p.systemStill = in.SystemStill
}

// forgetProgress follows a store that has been cleared.
func (p *preferences) forgetProgress() { p.settings.Progress = store.Progress{} }

func (p *preferences) loadLanguage() {
	tag, _ := i18n.Match(p.settings.Language, string(p.systemLanguage))
	p.language = i18n.Load(tag)
}

func (p *preferences) isLight() bool {
	return p.settings.Theme == "light" || p.settings.Theme == "auto" && p.systemLight
}

func (p *preferences) isStill() bool {
	return p.settings.Motion == store.ReducedMotion || p.settings.Motion == "" && p.systemStill
}

func (p *preferences) toggleTheme() {
	theme := "light"
	if p.isLight() {
		theme = "dark"
	}
	p.Change(func(stored *store.Settings) { stored.Theme = theme })
}

func (p *preferences) toggleSound() {
	on := !p.settings.Sound
	p.Change(func(stored *store.Settings) { stored.Sound = on })
}

func (p *preferences) toggleMotion() {
	motion := store.ReducedMotion
	if p.isStill() {
		motion = store.FullMotion
	}
	p.Change(func(stored *store.Settings) { stored.Motion = motion })
}

// languageMenu returns the menu of languages, which calls chosen once another is in force.
func (p *preferences) languageMenu(chosen func()) *ui.Menu {
	system := i18n.Choice{Name: p.language.Say("As the system")}
	var rows []ui.Button
	for _, choice := range append([]i18n.Choice{system}, i18n.Languages()...) {
		tag := string(choice.Tag)
		rows = append(rows, ui.Button{Label: choice.Name, Chosen: tag == p.settings.Language, Do: func() {
			p.Change(func(stored *store.Settings) { stored.Language = tag })
			p.loadLanguage()
			chosen()
		}})
	}
	return &ui.Menu{Rows: rows, Width: 190, From: []string{menus.MenuLabel.In(p.language), screens.LessonsLabel.In(p.language)}}
}
