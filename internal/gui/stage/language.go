package stage

import (
	"hanoi/internal/game/store"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views/caption"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/i18n"
)

// speak takes up the language of the settings, or else the system's.
func (s *Stage) speak() {
	tag, _ := i18n.Match(s.settings.Language, string(s.system))
	s.language = i18n.Load(tag)
}

// languageRow has a sign, for those who cannot read its label.
func (s *Stage) languageRow() ui.Button {
	b := s.button(chooseLanguage)
	b.Opens = true
	return b
}

func (s *Stage) showLanguages() {
	m := &ui.Menu{Width: 190, From: []string{menus.MenuText.In(s.language), lessonsText.In(s.language)}}
	for _, t := range append([]i18n.Choice{{Name: systemLanguageText.In(s.language)}}, i18n.Languages()...) {
		m.Rows = append(m.Rows, ui.Button{Label: t.Name, Chosen: string(t.Tag) == s.settings.Language, Do: func() {
			s.choose(func(stored *store.Settings) { stored.Language = string(t.Tag) })
			s.speak()
			s.notice = caption.Notice{} // it was in the last language
		}})
	}
	s.open(m)
}
