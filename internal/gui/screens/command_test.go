package screens_test

import (
	"slices"
	"testing"

	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/stage/stagetest"
	"hanoi/internal/gui/ui"
)

func TestAKeyGoesToTheFirstCommandWithAUseForIt(t *testing.T) {
	var ran string
	runs := func(name string) func() { return func() { ran += name } }
	table := screens.Commands{
		{RunKey: func(key ui.Key) bool { return key == "V" }},
		{Keys: []ui.Key{"A"}, Run: runs("first")},
		{Keys: []ui.Key{"D"}, Disabled: true, Run: runs("disabled")},
		{Keys: []ui.Key{"A", "B", "D", "V"}, Run: runs("last")},
	}
	player := stagetest.NewUser(t, stagetest.Config("AAA")).Screen().Player()
	for key, want := range map[ui.Key]string{"A": "first", "B": "last", "D": "", "V": "", "Z": ""} {
		ran = ""
		table.Press(key, player)
		if ran != want {
			t.Errorf("%s runs %q, want %q", key, ran, want)
		}
	}
}

// Other screens put a command of their own before a common one on purpose.
func TestNoKeyOfTheFirstScreenIsTakenTwice(t *testing.T) {
	taken := map[ui.Key]screens.Command{}
	for _, command := range stagetest.NewUser(t, stagetest.Config("AAA")).Screen().Commands() {
		for _, key := range command.Keys {
			if first, isTaken := taken[key]; isTaken {
				t.Errorf("%s is the key of %q, so %q never gets it", key, first.Tip, command.Tip)
			}
			if command.RunKey == nil { // otherwise it may pass the key on
				taken[key] = command
			}
		}
	}
}

func TestTheListOfKeysIsThatOfTheScreenOnShow(t *testing.T) {
	for _, c := range []struct{ enter, key, does string }{
		{"", "W", "Go to the first wasted move"},
		{"", "M", "Sound on or off"},
		{"E", "W", "Find the mistake"},
		{"E", "M", "More"},
		{"E", "Ctrl+Z", "Undo the edit"},
	} {
		u := stagetest.NewUser(t, stagetest.Config("AAA"))
		u.Keys(c.enter)
		var does []string
		for _, row := range u.Screen().Commands().KeyList(u.Parts(), u.Screen().Player()).Rows {
			if row.Keys == c.key {
				does = append(does, row.Label)
			}
		}
		if !slices.Equal(does, []string{c.does}) {
			t.Errorf("after %q, %s is listed for %q, want %q", c.enter, c.key, does, c.does)
		}
	}
}

// A screen may be drawn any number of times in a frame.
func TestDrawingChangesNoGame(t *testing.T) {
	for name := screens.Watching; name < screens.Same; name++ {
		u := stagetest.NewUser(t, stagetest.Config("AAAA"))
		u.Keys("I I I")
		u.Parts().Show(name)
		u.Frame(0)
		title, picture := u.Title(), u.Scene().Items
		u.Redraw()
		if again := u.Canvas().Scene.Items; u.Title() != title || !slices.Equal(again, picture) {
			t.Errorf("screen %d is different when it is drawn again", name)
		}
	}
}
