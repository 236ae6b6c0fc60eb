package stage

import (
	"io"
	"io/fs"
	"strings"
	"testing"

	"hanoi/internal/check/movelist"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/puzzle"
)

const (
	rightOnThree = "A -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> C\n"
)

// towerList is the shortest solution, by plain recursion.
func towerList(disks int, from, to, via string) string {
	if disks == 0 {
		return ""
	}
	return towerList(disks-1, from, via, to) + from + " -> " + to + "\n" + towerList(disks-1, via, to, from)
}

// saveFile tells the stage that the file of its procedure has changed.
func (u *user) saveFile(name, text string) {
	u.FileChanged(func() (string, io.ReadCloser, error) { return name, io.NopCloser(strings.NewReader(text)), nil })
	u.frame(0)
}

// markedLine returns the texts inside the red outline.
func (u *user) markedLine() (texts []string) {
	for _, outline := range u.items(scene.Outline) {
		for _, it := range u.items(scene.Text) {
			if outline.Colour == u.canvas.Warn && it.Rect.Min.Add(it.Rect.Max).Div(2).In(outline.Rect) {
				texts = append(texts, strings.TrimSpace(it.Text))
			}
		}
	}
	return texts
}

func TestADroppedListIsJudgedByItself(t *testing.T) {
	u := newUser(t, config("AAA"))
	for _, disks := range []int{3, 4, 3} {
		u.dropFile("list.txt", towerList(disks, "A", "B", "C"))
		u.keys("End")
		u.expect(strings.Repeat("B", disks), "solved")
	}
}

func TestAHeadingComesBeforeTheRulesOnTheBoard(t *testing.T) {
	u := newUser(t, rulesConfig(puzzle.Cyclic, "AAAAA"))
	u.pasteText(movelist.Heading(puzzle.Classic, puzzle.Tower(3, puzzle.A), puzzle.C) + rightOnThree)
	u.keys("End")
	u.expectText("Began at AAA.")
	u.expect("CCC", "move 7, solved")
}

func TestWhateverOverrulesAListIsShownAndCanBeChanged(t *testing.T) {
	everyScreen(t, func() Config { return rulesConfig(puzzle.Cyclic, "AAAAA") }, func(u *user) {
		u.dropFile("list.txt", rightOnThree)
		u.keys("End")
		u.expectText("Not taken from the list: Cyclic.")
		u.inEveryLanguage(checkPicture)
		u.click("Menu", "Cyclic", "Classic rules")
		u.keys("End")
		u.expect("CCC", "move 7, solved")

		u.click("Menu", "Read as 3 disks")
		u.keys("4 Enter End")
		u.expectText("Not taken from the list: 4 disks.")
		u.inEveryLanguage(checkPicture)
		u.click("Menu", string(asListSaysText))
		u.keys("End")
		u.expect("CCC", "move 7, solved")
	})
}

func TestAListThatFitsOnlyTheScatteredPositionOnTheBoardIsJudgedFromThere(t *testing.T) {
	u := newUser(t, config("BAC"))
	u.dropFile("list.txt", "C -> A\nB -> C\nA -> B\nA -> C\nB -> C\n")
	u.keys("End")
	u.expect("CCC", "move 5, solved")
	u.expectText("Position BAC")
	u.dropFile("list.txt", rightOnThree)
	u.keys("End")
	u.expect("CCC", "move 7, solved")
}

func TestAShortListPassesOnlyOnceTheUserSaysItsDisks(t *testing.T) {
	for _, board := range []string{"AA", "BAC"} {
		everyScreen(t, func() Config { return config(board) }, func(u *user) {
			u.dropFile("list.txt", towerList(2, "A", "C", "B"))
			u.expect(board, "file refused")
			u.inEveryLanguage(checkPicture)
			u.click("Read as 2 disks")
			u.keys("End")
			u.expect("CC", "move 3, solved")
			u.expectText("Not taken from the list: 2 disks.")
		})
	}
}

func TestASourceIsKnownByItsContentAndOnlyItsFunctionPasses(t *testing.T) {
	u := newUser(t, config("AAA"))
	u.dropFile("homework.txt", pupilsSource+"\"\"\"\n"+rightOnThree+"\"\"\"\n")
	u.keys("End")
	u.expectText("def solve")
	u.expectText("This function solved it!")
	u.expectText("The rest of the file was not run.")
	u.keys("E")
	u.expectText("Does this function work?")
	u.expectText("The rest of the file was not run.")
}

func TestARefusedFileIsShownWithItsLineMarkedAndNoVerdict(t *testing.T) {
	for _, c := range []struct{ name, text, marked string }{
		{"bob.py", strings.Replace(pupilsSource, "n == 0:", "n == 0", 1), "3 if n == 0"},
		{"bob.hanoi", "hanoi(n, from, to, via):\n  jump\n", "2 jump"},
		{"bob.txt", strings.Replace(rightOnThree, "C -> B", "{source} -> {target}", 1), "3 {source} -> {target}"},
		{"bob.rb", "puts 1\n", ""},
		{"bob.png", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00", ""},
		{"long.py", strings.Repeat("#"+strings.Repeat("x", 3000)+"\n", 100), ""},
	} {
		everyScreen(t, func() Config { return programConfig(3, classicProcedure) }, func(u *user) {
			u.keys("E End")
			u.expectText("64")
			u.dropFile(c.name, c.text)
			u.rest()
			u.expectText(c.name)
			u.expectNoText("solves")
			u.expect("CCC", "file refused")
			if got := strings.Join(u.markedLine(), " "); got != c.marked || len(u.items(scene.Tick))+len(u.items(scene.Disk)) > 0 {
				t.Errorf("%s: %q is marked among %q", c.name, got, u.texts())
			}
			u.inEveryLanguage(checkPicture)
			u.dropFile("ann.py", pupilsSource)
			u.expectText("64")
		})
	}
}

func TestAPastedProcedureIsRefusedAsAFileIsButStrayWordsAreNot(t *testing.T) {
	u := newUser(t, config("AAA"))
	u.pasteText("see you tomorrow")
	u.expect("AAA", "move 0")
	u.pasteText("f(n): jump")
	u.expect("AAA", "file refused")
}

func TestBackFromARefusedFileSaysWhatIsOnTheBoard(t *testing.T) {
	u := newUser(t, programConfig(3, classicProcedure))
	u.keys("1 3")
	u.dropFile("bob.hanoi", "f(n):\n  jump\n")
	u.keys("1 2 Esc")
	u.expect("AAC", "move 1")
	u.expectText("This is what was here before, and not the file that was refused.")
}

func TestAChangedFileIsShownAsItIsNow(t *testing.T) {
	u := newUser(t, programConfig(4, noBaseCase))
	u.saveFile("mine.hanoi", swappedSecondCall)
	u.expectText("mine.hanoi has changed")
	u.saveFile("mine.hanoi", "hanoi(n:")
	u.expectNoText("hanoi(n-1, via, from, to)")
	u.expectText("hanoi(n:")
	u.FileChanged(func() (string, io.ReadCloser, error) { return "mine.hanoi", nil, fs.ErrNotExist })
	u.frame(0)
	u.expectText("does not exist")
	u.saveFile("mine.hanoi", classicProcedure)
	u.keys("End")
	u.expect("CCCC", "move 15, solved")
}

func TestAFileSavedDuringTheCourseIsReloadedAfterIt(t *testing.T) {
	u := newUser(t, programConfig(3, noBaseCase))
	u.keys("K")
	u.saveFile("mine.hanoi", swappedSecondCall)
	u.expect("A", "lesson 1 of 10")
	u.click(string(leaveCourseText))
	u.expectText("hanoi(n-1, via, from, to)")
}

func TestAProcedureThatGoesOnToAnIllegalMoveHasSolvedNothing(t *testing.T) {
	emptyStore(t)
	b := openTab(t, programConfig(1, "f(n, a, b):\n  move disk n: a → b\n  move disk n: a → b")).play("→")
	b.expect("C", "move 1")
	b.play("→", "3 1", "←").expect("C", "move 1")
	for _, saved := range b.store.Saved() {
		if saved.Solved {
			t.Errorf("%+v is saved as solved", saved)
		}
	}
}

func TestTheLineWhereARunStopsIsNotBlamed(t *testing.T) {
	u := newUser(t, config("AAA"))
	u.dropFile("mine.hanoi", swappedSecondCall)
	u.keys("End")
	u.expectText("The cause may be on another line.")
	for _, it := range u.items(scene.Text) {
		at := ui.Point{X: float64(it.Rect.Min.X), Y: float64(it.Rect.Min.Y)}
		if u.parts.layout.procedure.Has(at) && it.Colour == u.canvas.Warn {
			t.Errorf("%q is red", it.Text)
		}
	}
}
