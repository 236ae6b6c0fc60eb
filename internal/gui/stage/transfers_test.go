package stage_test

import (
	"io"
	"io/fs"
	"strings"
	"testing"

	"hanoi/internal/check/movelist"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/stage"
	"hanoi/internal/gui/stage/stagetest"
	"hanoi/internal/gui/ui"
	"hanoi/internal/puzzle"
)

func TestADroppedListIsJudgedByItself(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config("AAA"))
	for _, disks := range []int{3, 4, 3} {
		u.DropFile("list.txt", stagetest.TowerList(disks, "A", "B", "C"))
		u.Keys("End")
		u.Expect(strings.Repeat("B", disks), "solved")
	}
}

func TestAHeadingComesBeforeTheRulesOnTheBoard(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.RulesConfig(puzzle.Cyclic, "AAAAA"))
	u.PasteText(movelist.Heading(puzzle.Classic, puzzle.Tower(3, puzzle.A), puzzle.Tower(3, puzzle.C)) + stagetest.RightOnThree)
	u.Keys("End")
	u.ExpectText("Began at AAA.")
	u.Expect("CCC", "move 7, solved")
}

func TestWhateverOverrulesAListIsShownAndCanBeChanged(t *testing.T) {
	stagetest.EveryScreen(t, func() stage.Config { return stagetest.RulesConfig(puzzle.Cyclic, "AAAAA") }, func(u *stagetest.User) {
		u.DropFile("list.txt", stagetest.RightOnThree)
		u.Keys("End")
		u.ExpectText("Not taken from the list: Cyclic.")
		u.InEveryLanguage(stagetest.CheckPicture)
		u.Click("Menu", "Cyclic", "Classic rules")
		u.Keys("End")
		u.Expect("CCC", "move 7, solved")

		u.Click("Menu", "Read as 3 disks")
		u.Keys("4 Enter End")
		u.ExpectText("Not taken from the list: 4 disks.")
		u.InEveryLanguage(stagetest.CheckPicture)
		u.Click("Menu", "As the list says")
		u.Keys("End")
		u.Expect("CCC", "move 7, solved")
	})
}

func TestAListThatFitsOnlyTheScatteredPositionOnTheBoardIsJudgedFromThere(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config("BAC"))
	u.DropFile("list.txt", "C -> A\nB -> C\nA -> B\nA -> C\nB -> C\n")
	u.Keys("End")
	u.Expect("CCC", "move 5, solved")
	u.ExpectText("Position BAC")
	u.DropFile("list.txt", stagetest.RightOnThree)
	u.Keys("End")
	u.Expect("CCC", "move 7, solved")
}

func TestASourceIsKnownByItsContentAndOnlyItsFunctionPasses(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config("AAA"))
	u.DropFile("homework.txt", stagetest.PupilsSource+"\"\"\"\n"+stagetest.RightOnThree+"\"\"\"\n")
	u.Keys("End")
	u.ExpectText("def solve")
	u.ExpectText("This function solved it!")
	u.ExpectText("The rest of the file was not run.")
	u.Keys("E")
	u.ExpectText("Does this function work?")
	u.ExpectText("The rest of the file was not run.")
}

func TestAChangedFileIsShownAsItIsNow(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.ProgramConfig(4, stagetest.NoBaseCase))
	u.SaveFile("mine.hanoi", stagetest.SwappedSecondCall)
	u.ExpectText("mine.hanoi has changed")
	u.SaveFile("mine.hanoi", "hanoi(n:")
	u.ExpectNoText("hanoi(n-1, via, from, to)")
	u.ExpectText("hanoi(n:")
	u.FileChanged(func() (string, io.ReadCloser, error) { return "mine.hanoi", nil, fs.ErrNotExist })
	u.Frame(0)
	u.ExpectText("does not exist")
	u.SaveFile("mine.hanoi", stagetest.ClassicProcedure)
	u.Keys("End")
	u.Expect("CCCC", "move 15, solved")
}

func TestAFileSavedDuringTheCourseIsReloadedAfterIt(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.ProgramConfig(3, stagetest.NoBaseCase))
	u.Keys("K")
	u.SaveFile("mine.hanoi", stagetest.SwappedSecondCall)
	u.Expect("A", "lesson 1 of 12")
	u.Click("Leave the lessons")
	u.ExpectText("hanoi(n-1, via, from, to)")
}

func TestAProcedureThatGoesOnToAnIllegalMoveHasSolvedNothing(t *testing.T) {
	stagetest.EmptyStore(t)
	b := stagetest.OpenTab(t, stagetest.ProgramConfig(1, "f(n, a, b):\n  move disk n: a → b\n  move disk n: a → b")).Play("→")
	b.Expect("C", "move 1")
	b.Play("→", "3 1", "←").Expect("C", "move 1")
	for _, saved := range b.Store.Saved() {
		if saved.Solved {
			t.Errorf("%+v is saved as solved", saved)
		}
	}
}

func TestTheLineWhereARunStopsIsNotBlamed(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config("AAA"))
	u.DropFile("mine.hanoi", stagetest.SwappedSecondCall)
	u.Keys("End")
	u.ExpectText("The cause may be on another line.")
	for _, it := range u.Items(scene.Text) {
		at := ui.Point{X: float64(it.Rect.Min.X), Y: float64(it.Rect.Min.Y)}
		if u.Layout().Procedure.Has(at) && it.Colour == u.Canvas().Warn {
			t.Errorf("%q is red", it.Text)
		}
	}
}
