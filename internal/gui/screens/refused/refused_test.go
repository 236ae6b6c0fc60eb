package refused_test

import (
	"strings"
	"testing"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/stage"
	"hanoi/internal/gui/stage/stagetest"
)

func TestAShortListPassesOnlyOnceTheUserSaysItsDisks(t *testing.T) {
	for _, board := range []string{"AA", "BAC"} {
		stagetest.EveryScreen(t, func() stage.Config { return stagetest.Config(board) }, func(u *stagetest.User) {
			u.DropFile("list.txt", stagetest.TowerList(2, "A", "C", "B"))
			u.Expect(board, "file refused")
			u.InEveryLanguage(stagetest.CheckPicture)
			u.Click("Read as 2 disks")
			u.Keys("End")
			u.Expect("CC", "move 3, solved")
			u.ExpectText("Not taken from the list: 2 disks.")
		})
	}
}

func TestARefusedFileIsShownWithItsLineMarkedAndNoVerdict(t *testing.T) {
	for _, c := range []struct{ name, text, marked string }{
		{"bob.py", strings.Replace(stagetest.PupilsSource, "n == 0:", "n == 0", 1), "3 if n == 0"},
		{"bob.hanoi", "hanoi(n, from, to, via):\n  jump\n", "2 jump"},
		{"bob.txt", strings.Replace(stagetest.RightOnThree, "C -> B", "{source} -> {target}", 1), "3 {source} -> {target}"},
		{"bob.rb", "puts 1\n", ""},
		{"bob.png", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00", ""},
		{"long.py", strings.Repeat("#"+strings.Repeat("x", 3000)+"\n", 100), ""},
	} {
		stagetest.EveryScreen(t, func() stage.Config { return stagetest.ProgramConfig(3, stagetest.ClassicProcedure) }, func(u *stagetest.User) {
			u.Keys("E End")
			u.ExpectText("64")
			u.DropFile(c.name, c.text)
			u.Rest()
			u.ExpectText(c.name)
			u.ExpectNoText("solves")
			u.Expect("CCC", "file refused")
			if got := strings.Join(u.MarkedLine(), " "); got != c.marked || len(u.Items(scene.Tick))+len(u.Items(scene.Disk)) > 0 {
				t.Errorf("%s: %q is marked among %q", c.name, got, u.Texts())
			}
			u.InEveryLanguage(stagetest.CheckPicture)
			u.DropFile("ann.py", stagetest.PupilsSource)
			u.ExpectText("64")
		})
	}
}

func TestAPastedProcedureIsRefusedAsAFileIsButStrayWordsAreNot(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config("AAA"))
	u.PasteText("see you tomorrow")
	u.Expect("AAA", "move 0")
	u.PasteText("f(n): jump")
	u.Expect("AAA", "file refused")
}

func TestBackFromARefusedFileSaysWhatIsOnTheBoard(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.ProgramConfig(3, stagetest.ClassicProcedure))
	u.Keys("1 3")
	u.DropFile("bob.hanoi", "f(n):\n  jump\n")
	u.Keys("1 2 Esc")
	u.Expect("AAC", "move 1")
	u.ExpectText("This is what was here before, and not the file that was refused.")
}
