package stage_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hanoi/internal/gui/stage/stagetest"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/procedure/notation"
)

func TestEditsMakeOneProcedureAndAFreshStartAnother(t *testing.T) {
	stagetest.EmptyStore(t)
	b := stagetest.OpenTab(t, stagetest.Config("AAA"))
	b.Click("Edit")
	b.Fill(3, "to", "to")
	b.Click("Tower 4")
	b.Fill(3, "via", "via")
	b.Play()
	const first = "hanoi(n-1, from, to, via)"
	stagetest.ExpectProcedures(t, first)
	stagetest.ExpectSaved(t)

	b.Click("More", "Start from empty")
	b.Play()
	stagetest.ExpectProcedures(t, first)
	b.Add("return", 1)
	b.Play()
	stagetest.ExpectProcedures(t, "return", first)
	b.Play("Ctrl+Z Ctrl+Z")
	stagetest.ExpectProcedures(t, first, "return")
	b.Click("More", "Back to the original")
	b.Play()
	stagetest.OpenTab(t, stagetest.Config("A")).Play("L").ExpectText(first)
}

func TestUndoNeverWritesOneProcedureOverAnother(t *testing.T) {
	stagetest.EmptyStore(t)
	b := stagetest.OpenTab(t, stagetest.ProgramConfig(3, stagetest.NoBaseCase))
	b.Click("Edit")
	b.DropFile("other.hanoi", stagetest.SwappedSecondCall)
	b.Fill(3, "to", "to")
	b.Play("Ctrl+Z Ctrl+Z")
	stagetest.ExpectProcedures(t, "hanoi(n, from, to, via):\n  hanoi(n-1", "hanoi(n-1, via, from, to)")
}

func TestAfterAReloadEditsGoOnInTheSameProcedure(t *testing.T) {
	stagetest.EmptyStore(t)
	b := stagetest.OpenTab(t, stagetest.Config("AAA"))
	b.Click("Edit")
	b.Fill(3, "to", "to")
	b.Play()
	b = stagetest.OpenTab(t, stagetest.ProgramConfig(3, stagetest.ProcedureIn(b.Address)))
	b.Click("Edit")
	b.Fill(3, "via", "via")
	b.Play()
	stagetest.ExpectProcedures(t, "hanoi(n-1, from, to, via)")
}

func TestAProcedureOutlastsAnyNumberOfGamesUntilItIsDeleted(t *testing.T) {
	stagetest.EmptyStore(t)
	b := stagetest.OpenTab(t, stagetest.Config("AAA"))
	b.DropFile("ann.py", stagetest.PupilsSource)
	b.Play("End")
	stagetest.ExpectProcedures(t)
	b.Play("3 1", "P ↓ Enter")
	for range 12 {
		b.Play("1 2", "+")
	}
	b.Click("Menu", "Saved games and records", "Your procedures")
	stagetest.CheckPicture(b.User)
	b.Click("solve in Python, 9 lines")
	b.ExpectText("def solve")

	b.Click("Menu", "Saved games and records", "Your procedures", "Delete one of these", "solve in Python, 9 lines", "No, keep it")
	b.Play()
	stagetest.ExpectProcedures(t, "Ann Example")
	b.Click("Delete one of these", "solve in Python, 9 lines")
	b.InEveryLanguage(stagetest.CheckPicture)
	b.Click("Yes, delete it")
	b.Play()
	stagetest.ExpectProcedures(t)
}

func TestAGameCanBeDeleted(t *testing.T) {
	stagetest.EmptyStore(t)
	b := stagetest.OpenTab(t, stagetest.Config("AAA")).Play("1 2", "+", "1 3")
	b.Click("Menu", "Saved games and records", "Delete one of these", "4 disks, move 1", "Yes, delete it")
	b.Play("Esc", "-")
	stagetest.ExpectSaved(t, "AAB 1")
}

func TestStartAfreshSaysWhatGoesAndClearsItAll(t *testing.T) {
	stagetest.EmptyStore(t)
	challenge := stagetest.ChallengeConfig("BAC")
	stagetest.OpenTab(t, challenge).Play("3 1")
	b := stagetest.OpenTab(t, stagetest.Config("AAA")).Play(stagetest.WinThree, "T")
	b.DropFile("list.txt", stagetest.FaultyList)
	b.DropFile("ann.py", stagetest.PupilsSource)
	b.Play("Home", "1 2", "E", "K", "A C")
	b.Click("Lessons", string(menus.StartAfreshLabel))
	for _, text := range []string{"blocks written there", "Your procedures: 1", "Saved games: 2", "Challenges: 1", "Your best results: 1"} {
		b.ExpectText(text)
	}
	b.InEveryLanguage(stagetest.CheckPicture)
	b.Click("Yes, start afresh")
	b.Play().Expect("A", "lesson 1 of 12")

	b.Click("Leave the lessons")
	b.Play("L").ExpectText("no other saved game")
	b.Play("E Ctrl+Z").ExpectNoText("def solve")
	if stagetest.ProcedureIn(b.Address) != "" {
		t.Errorf("the address is %q", b.Address)
	}
	folder, _ := os.UserConfigDir()
	for _, path := range stagetest.Must(filepath.Glob(filepath.Join(folder, "hanoi-gui", "*.txt"))) {
		text := string(stagetest.Must(os.ReadFile(path)))
		if filepath.Base(path) != "settings.txt" || !strings.Contains(text, "theme light") || !strings.Contains(text, "done 0") {
			t.Errorf("%s is left, with %q", path, text)
		}
	}
}

func TestNoServerSeesAProcedure(t *testing.T) {
	u, clipboard := stagetest.WithClipboard(t, stagetest.Config("AAA"))
	*clipboard = stagetest.PupilsSource
	u.Keys("Ctrl+V Ctrl+C")
	for _, address := range []string{u.Address, *clipboard} {
		sent, _, _ := strings.Cut(address, "#")
		if strings.Contains(sent, "Ann") || stagetest.ProcedureIn(address) != strings.Join(notation.Split([]byte(stagetest.PupilsSource)), "\n") {
			t.Errorf("the link is %q", address)
		}
	}
}

func TestResumeOffersTheLatestUnfinishedGameThatIsSound(t *testing.T) {
	stagetest.EmptyStore(t)
	stagetest.OpenTab(t, stagetest.Config("AAAA")).Play("1 2")
	spoilt := stagetest.OpenTab(t, stagetest.Config("AAAAA")).Play("1 2 1 3")
	folder, _ := os.UserConfigDir()
	path := filepath.Join(folder, "hanoi-gui", string(spoilt.Store.Games()[0].Name)+".txt")
	if err := os.WriteFile(path, []byte(strings.Replace(string(stagetest.Must(os.ReadFile(path))), "AB AC", "AB AB", 1)), 0o600); err != nil {
		t.Fatal(err)
	}
	b := stagetest.OpenTab(t, stagetest.Config("AAA"))
	b.ExpectText("is damaged")
	b.Play(stagetest.WinThree)
	b = stagetest.OpenTab(t, stagetest.Config("AA"))
	b.Click("Resume saved game")
	b.Expect("AAAB", "4 disks, move 1")
}

func TestAGameResumedFromTheEditorIsPlayedOnTheFirstScreen(t *testing.T) {
	stagetest.EmptyStore(t)
	b := stagetest.OpenTab(t, stagetest.Config("AAA")).Play("1 2", "+", "1 3", "E")
	b.Click("Menu", "Saved games and records", "3 disks, move 1")
	b.Play("Esc").Expect("AAB", "move 1")
}
