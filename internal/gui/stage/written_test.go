package stage

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/game/link"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/procedure/notation"
)

const classicProcedure = `hanoi(n, from, to, via):
  if n>1: hanoi(n-1, from, via, to)
  move disk n: from → to
  if n>1: hanoi(n-1, via, to, from)`

const pupilsSource = `# Ann Example, class 7b
def solve(n, src, dst, aux):
    if n == 0:
        return
    solve(n - 1, src, aux, dst)
    print(src, "->", dst)
    solve(n - 1, aux, dst, src)

solve(3, "A", "C", "B")
`

// expectProcedures wants a part of the text of each, the latest first.
func expectProcedures(t *testing.T, parts ...string) {
	t.Helper()
	kept, _ := store.Open(nil)
	var texts []string
	for _, saved := range kept.Procedures() {
		texts = append(texts, strings.Join(saved.Program.Lines, "\n"))
	}
	if !slices.EqualFunc(texts, parts, strings.Contains) {
		t.Fatalf("the procedures are %q, want %q", texts, parts)
	}
}

// procedureIn returns the text that a link holds.
func procedureIn(address string) string {
	l, _ := link.Parse(address)
	for _, p := range l {
		if p.Name == "program" {
			return p.Value
		}
	}
	return ""
}

// reopenCourse is a new window on the stored settings.
func reopenCourse(t *testing.T, lesson int) tab {
	c := lessonConfig(lesson)
	_, c.Settings = store.Open(nil)
	return openTab(t, c)
}

// atWriteIt opens the last step of lesson 8.
func atWriteIt(t *testing.T) tab {
	kept, _ := store.Open(nil)
	kept.SaveSettings(func(s *store.Settings) { s.Progress = store.Progress{Lesson: 8, Step: 4} })
	kept.Close()
	return reopenCourse(t, 0)
}

// writeWithBaseCase writes a right procedure that is not ours.
func (u *user) writeWithBaseCase() {
	u.add("if", 1, "", "n=0")
	u.add("return", 2)
	u.add("hanoi", 4, "to", "via", "via", "to")
	u.add("move", 5)
	u.add("hanoi", 6, "from", "via", "via", "from")
}

func TestTheProcedureOfALessonIsThePupilsToRunChangeAndSend(t *testing.T) {
	emptyStore(t)
	b := atWriteIt(t)
	var copied string
	b.copyInto(&copied)
	b.writeWithBaseCase()
	pupil{user: b.user}.predict("Solve it", "You wrote a recursive procedure")
	b.click("Lessons", "Copy link")
	if !strings.Contains(procedureIn(copied), "if n=0: return") || b.address != copied {
		t.Errorf("copied %q, and the address is %q", copied, b.address)
	}
	b.play()
	expectProcedures(t, "if n=0: return")
	if again := reopenCourse(t, 8).play(); !strings.Contains(strings.Join(again.now.Program.Lines, "\n"), "if n=0: return") {
		t.Errorf("lesson 8 opens with %q", again.now.Program.Lines)
	}

	b.click("See it in Python", "Next lesson", string(leaveCourseText))
	b.expectText("if n=0: return")
	b.click("Edit")
	b.fill(2, "", "n=1")
	b.play()
	expectProcedures(t, "if n=1: return")
	reopenCourse(t, 8).expectText("1 of 4")
}

func TestAPassedLessonLeadsToTheEditor(t *testing.T) {
	emptyStore(t)
	b := atWriteIt(t)
	b.writeWithBaseCase()
	pupil{user: b.user}.predict("Solve it", "You wrote a recursive procedure")
	b.click("Open in the editor")
	b.expectText("64 of 64 towers")
	b.expectText("n=0")
}

func TestEditsMakeOneProcedureAndAFreshStartAnother(t *testing.T) {
	emptyStore(t)
	b := openTab(t, config("AAA"))
	b.click("Edit")
	b.fill(3, "to", "to")
	b.click("Tower 4")
	b.fill(3, "via", "via")
	b.play()
	const first = "hanoi(n-1, from, to, via)"
	expectProcedures(t, first)
	expectSaved(t)

	b.click("More", string(StartEmptyText))
	b.play()
	expectProcedures(t, first)
	b.add("return", 1)
	b.play()
	expectProcedures(t, "return", first)
	b.play("Ctrl+Z Ctrl+Z")
	expectProcedures(t, first, "return")
	b.click("More", string(backToOursText))
	b.play()
	openTab(t, config("A")).play("L").expectText(first)
}

func TestUndoNeverWritesOneProcedureOverAnother(t *testing.T) {
	emptyStore(t)
	b := openTab(t, programConfig(3, noBaseCase))
	b.click("Edit")
	b.dropFile("other.hanoi", swappedSecondCall)
	b.fill(3, "to", "to")
	b.play("Ctrl+Z Ctrl+Z")
	expectProcedures(t, "hanoi(n, from, to, via):\n  hanoi(n-1", "hanoi(n-1, via, from, to)")
}

func TestAfterAReloadEditsGoOnInTheSameProcedure(t *testing.T) {
	emptyStore(t)
	b := openTab(t, config("AAA"))
	b.click("Edit")
	b.fill(3, "to", "to")
	b.play()
	b = openTab(t, programConfig(3, procedureIn(b.address)))
	b.click("Edit")
	b.fill(3, "via", "via")
	b.play()
	expectProcedures(t, "hanoi(n-1, from, to, via)")
}

func TestAProcedureOutlastsAnyNumberOfGamesUntilItIsDeleted(t *testing.T) {
	emptyStore(t)
	b := openTab(t, config("AAA"))
	b.dropFile("ann.py", pupilsSource)
	b.play("End")
	expectProcedures(t)
	b.play("3 1", "P ↓ Enter")
	for range 12 {
		b.play("1 2", "+")
	}
	b.click("Menu", "Saved games and records", "Your procedures")
	checkPicture(b.user)
	b.click("solve in Python, 9 lines")
	b.expectText("def solve")

	b.click("Menu", "Saved games and records", "Your procedures", string(menus.DeleteOneText), "solve in Python, 9 lines", string(menus.KeepItText))
	b.play()
	expectProcedures(t, "Ann Example")
	b.click(string(menus.DeleteOneText), "solve in Python, 9 lines")
	b.inEveryLanguage(checkPicture)
	b.click(string(menus.YesDeleteText))
	b.play()
	expectProcedures(t)
}

func TestAGameCanBeDeleted(t *testing.T) {
	emptyStore(t)
	b := openTab(t, config("AAA")).play("1 2", "+", "1 3")
	b.click("Menu", "Saved games and records", string(menus.DeleteOneText), "4 disks, move 1", string(menus.YesDeleteText))
	b.play("Esc", "-")
	expectSaved(t, "AAB 1")
}

func TestAnOlderWindowTakesUpTheCourseWhereANewerLeftIt(t *testing.T) {
	for name, before := range map[string]func(tab){
		"before its first lesson": func(tab) {},
		"after a visit":           func(b tab) { b.play("K"); b.click(string(leaveCourseText)) },
	} {
		t.Run(name, func(t *testing.T) {
			emptyStore(t)
			older := openTab(t, config("AAA"))
			before(older)
			older.play()
			newer := atWriteIt(t)
			newer.add("return", 1)
			newer.play()
			older.play("K").expectText("4 of 4")
			if _, settings := store.Open(nil); settings.Lesson != 8 || !strings.Contains(settings.Left[7].Draft, "return") {
				t.Errorf("the place is lesson %d, with %+v", settings.Lesson, settings.Left[7])
			}
		})
	}
}

func TestAnOlderWindowInTheSameLessonCatchesUpBeforeItSaves(t *testing.T) {
	emptyStore(t)
	older := reopenCourse(t, 8).play()
	newer := reopenCourse(t, 8)
	newer.fill(7, "to", "to", "via", "from")
	pupil{user: newer.user}.predict("Solve it", "64 disks!")
	newer.click("Next")
	newer.fill(5, "n", "n-1")
	newer.play()
	older.play("↓").expectText("2 of 4")
	pupil{user: older.user}.predict("Solve it", "64 disks!")
}

func TestStartAfreshSaysWhatGoesAndClearsItAll(t *testing.T) {
	emptyStore(t)
	challenge := challengeConfig("BAC")
	openTab(t, challenge).play("3 1")
	b := openTab(t, config("AAA")).play(winThree, "T")
	b.dropFile("list.txt", faultyList)
	b.dropFile("ann.py", pupilsSource)
	b.play("Home", "1 2", "E", "K", "A C")
	b.click("Lessons", string(menus.ResetCourseText))
	for _, text := range []string{"blocks written there", "Your procedures: 1", "Saved games: 2", "Challenges: 1", "Your best results: 1"} {
		b.expectText(text)
	}
	b.inEveryLanguage(checkPicture)
	b.click(string(yesResetText))
	b.play().expect("A", "lesson 1 of 10")

	b.click(string(leaveCourseText))
	b.play("L").expectText("no other saved game")
	b.play("E Ctrl+Z").expectNoText("def solve")
	if procedureIn(b.address) != "" {
		t.Errorf("the address is %q", b.address)
	}
	folder, _ := os.UserConfigDir()
	for _, path := range must(filepath.Glob(filepath.Join(folder, "hanoi-gui", "*.txt"))) {
		text := string(must(os.ReadFile(path)))
		if filepath.Base(path) != "settings.txt" || !strings.Contains(text, "theme light") || !strings.Contains(text, "done 0") {
			t.Errorf("%s is left, with %q", path, text)
		}
	}
}

func TestNoServerSeesAProcedure(t *testing.T) {
	u, clipboard := withClipboard(t, config("AAA"))
	*clipboard = pupilsSource
	u.keys("Ctrl+V Ctrl+C")
	for _, address := range []string{u.address, *clipboard} {
		sent, _, _ := strings.Cut(address, "#")
		if strings.Contains(sent, "Ann") || procedureIn(address) != strings.Join(notation.Split([]byte(pupilsSource)), "\n") {
			t.Errorf("the link is %q", address)
		}
	}
}

func TestResumeOffersTheLatestUnfinishedGameThatIsSound(t *testing.T) {
	emptyStore(t)
	openTab(t, config("AAAA")).play("1 2")
	spoilt := openTab(t, config("AAAAA")).play("1 2 1 3")
	folder, _ := os.UserConfigDir()
	path := filepath.Join(folder, "hanoi-gui", string(spoilt.store.Games()[0].Name)+".txt")
	if err := os.WriteFile(path, []byte(strings.Replace(string(must(os.ReadFile(path))), "AB AC", "AB AB", 1)), 0o600); err != nil {
		t.Fatal(err)
	}
	b := openTab(t, config("AAA"))
	b.expectText("is damaged")
	b.play(winThree)
	b = openTab(t, config("AA"))
	b.click(string(menus.ResumeText))
	b.expect("AAAB", "4 disks, move 1")
}

func TestAGameResumedFromTheEditorIsPlayedOnTheFirstScreen(t *testing.T) {
	emptyStore(t)
	b := openTab(t, config("AAA")).play("1 2", "+", "1 3", "E")
	b.click("Menu", "Saved games and records", "3 disks, move 1")
	b.play("Esc").expect("AAB", "move 1")
}
