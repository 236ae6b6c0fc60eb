package stage

import (
	"sync"
	"testing"

	"hanoi/internal/i18n"
)

var languages = sync.OnceValue(func() (all []i18n.Language) {
	for _, t := range i18n.Languages() {
		all = append(all, i18n.Load(t.Tag))
	}
	return all
})

// inEveryLanguage draws the same moment in each, and ends in English.
func (u *user) inEveryLanguage(check func(*user)) {
	for _, u.language = range append(languages()[1:len(languages()):len(languages())], i18n.Language{}) {
		u.draw()
		check(u)
	}
}

func TestTheChooserOverridesTheSystemsLanguageAndIsRemembered(t *testing.T) {
	c := config("AAA")
	c.System = "de"
	u := newUser(t, c)
	u.click("Menü", "Sprache", "Русский")
	u.expectText("3 диска")
	if u.expect("AAA", "Tower of Hanoi: 3 disks, move 0"); u.settings.Language != "ru" || u.last.Language != "ru" {
		t.Errorf("the setting is %q, and the window is told %q", u.settings.Language, u.last.Language)
	}
	u.keys("K")
	u.click("Уроки", "Язык", systemLanguageText.In(u.language))
	u.expectText("Scheibe")
}
