package stage_test

import (
	"testing"

	"hanoi/internal/gui/stage/stagetest"
)

func TestTheChooserOverridesTheSystemsLanguageAndIsRemembered(t *testing.T) {
	c := stagetest.Config("AAA")
	c.System = "de"
	u := stagetest.NewUser(t, c)
	u.Click("Menü", "Sprache", "Русский")
	u.ExpectText("3 диска")
	u.Expect("AAA", "Ханойская башня: 3 диска, ход 0")
	if u.Settings().Language != "ru" || u.Last.Language != "ru" {
		t.Errorf("the setting is %q, and the window is told %q", u.Settings().Language, u.Last.Language)
	}
	u.Keys("K")
	u.Click("Уроки", "Язык", u.Language().Say("As the system"))
	u.ExpectText("Scheibe")
}
