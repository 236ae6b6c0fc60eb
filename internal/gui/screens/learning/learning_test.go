package learning_test

import (
	"fmt"
	"image"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/internal/game/store"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/stage/stagetest"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/course"
	"hanoi/internal/puzzle"
)

func TestABlindPupilCanTakeEveryLesson(t *testing.T) {
	if testing.Short() {
		t.Skip("it presses thousands of keys")
	}
	t.Parallel()
	newPupil(stagetest.NewBlindUser(t, stagetest.Config("AAA")), true).takeCourse()
}

func TestEveryLessonCanBePlayedWronglyByMouseAndByTouch(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws each moment in every language")
	}
	for _, size := range []image.Point{{1120, 680}, {390, 760}, {360, 560}, {640, 320}} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			t.Parallel()
			p := newPupil(stagetest.NewUser(t, stagetest.Config("AAA")), true)
			if size.X < 1000 {
				p.OnPhone(size.X, size.Y)
			}
			p.takeCourse()
		})
	}
}

func TestWithoutAMistakeTheCourseIsShort(t *testing.T) {
	p := newPupil(stagetest.NewUser(t, stagetest.Config("AAA")), false)
	p.takeCourse()
	var lessons [12]int
	total := 0
	for at, actions := range p.actions {
		if actions > 25 {
			t.Errorf("lesson %d, step %d takes %d actions", at[0], at[1], actions)
		}
		lessons[at[0]-1] += actions
		if at[0] <= 8 {
			total += actions
		}
	}
	if total > 140 {
		t.Errorf("lessons 1 to 8 take %d actions, and may take 140", total)
	}
	guide := string(stagetest.Must(os.ReadFile("../../../../docs/manual/lesson.md")))
	for i, actions := range lessons {
		if !regexp.MustCompile(fmt.Sprintf(`(?m)^\| %d\. .* \| %d \|\r?$`, i+1, actions)).MatchString(guide) {
			t.Errorf("lesson %d takes %d actions: say so in docs/manual/lesson.md", i+1, actions)
		}
	}
}

// atStep opens a step of a lesson for a careful pupil.
func atStep(t *testing.T, lesson, step int) pupil {
	c := stagetest.LessonConfig(0)
	c.Settings.Progress = store.Progress{Lesson: lesson, Step: step, Edition: 2}
	return newPupil(stagetest.NewUser(t, c), false)
}

func (p pupil) typeAll(batches ...string) {
	for _, keys := range batches {
		p.Keys(keys)
		p.Rest()
	}
}

func TestTheKeysOnScreenWorkAndNoOtherGivesTheAnswer(t *testing.T) {
	p := atStep(t, 1, 1)
	p.typeAll("Space End → O")
	p.Expect("A", "lesson 1 of 12")
	p.typeAll("A C")
	p.ExpectText("You did it")

	p = atStep(t, 2, 1)
	p.typeAll("A B", "Enter", "1 2 1 3 2 3", "Enter", stagetest.WinThree, "Space", "B")
	p.ExpectText("out of its way")

	p = atStep(t, 4, 1)
	p.ExpectText("↓ takes one disk more")
	p.typeAll("A ↓ ↓ B", "A C", "B ↓ ↓ C")
	p.ExpectText("Three drags")

	p = atStep(t, 5, 3)
	p.ExpectText("Arrows and Enter to answer")
	p.typeAll("1", "B", "→ Enter", "3", "2", "3")
	p.ExpectText("You have one plan")

	p = atStep(t, 5, 6)
	p.typeAll("1")
	p.ExpectText("disk 1 would never move")

	p = atStep(t, 8, 1)
	p.ExpectText("M for more · Space tests · W finds the mistake")
	p.typeAll("M")
	p.ExpectText("Move the block up")
	p.typeAll("M", "Space", "W", "3", "Space")
	p.ExpectText("Your plan works!")
	if p.Settings().Sound {
		t.Error("M has turned the sound on")
	}

	p = atStep(t, 8, 4)
	p.typeAll("A ↓ Enter", "3", "1", "2")
	if got := p.Settings().Left[7].Draft; got != "plan;carry,n-1,start,spare" {
		t.Errorf("the keys have written %q", got)
	}
}

func TestAnyTouchOnTwentyDisksTakesTheNineteen(t *testing.T) {
	p := atStep(t, 4, 3)
	p.OnPhone(360, 640)
	for _, disk := range p.Items(scene.Disk) {
		middle := disk.Rect.Min.Add(disk.Rect.Max).Div(2)
		p.Point(ui.Point{X: float64(middle.X), Y: float64(middle.Y)}, ui.Press)
		if held := p.Now().Held; held.Disk != 19 || !held.Block {
			t.Fatalf("a touch at %v takes %+v", middle, held)
		}
		p.Stop()
	}
}

func TestANameCanBeDraggedFromItsPegIntoASlot(t *testing.T) {
	p := atStep(t, 9, 3)
	p.Drag(p.Place("goal").Centre(), p.Place("The from of block 4").Centre())
	if got := p.Settings().Left[8].Draft; !strings.Contains(got, "carry,n-1,,;move,n,start,spare;carry,n-1,goal,;") {
		t.Errorf("the plan is %q", got)
	}

	p = atStep(t, 5, 3)
	slots := slices.DeleteFunc(p.Items(scene.Text), func(it scene.Item) bool { return it.Text != "?" })
	ringed := ui.Point{X: float64(slots[0].Rect.Min.X), Y: float64(slots[0].Rect.Min.Y + 8)}
	p.Drag(p.Place("goal").Centre(), ui.Point{X: ringed.X, Y: ringed.Y + 56})
	p.look("drag it into the gap") // another block's slot is no answer, and no miss
	p.Drag(p.Place("start").Centre(), ringed)
	p.look("Where must the smaller disks wait?")
}

func TestABlockThatIsDraggedTooFarDownBecomesTheLast(t *testing.T) {
	p := atStep(t, 8, 3)
	p.Drag(p.Place("Block 2").Centre(), p.Place("move").Centre())
	if got := p.Settings().Left[7].Draft; got != "plan;stop,0,,;carry,n-1,start,spare;carry,n-1,spare,goal;move,n,start,goal" {
		t.Errorf("the plan is %q", got)
	}
}

func TestABlockCanBeDraggedInAndOut(t *testing.T) {
	p := atStep(t, 8, 1)
	p.Drag(p.Place("move").Centre(), p.Place("Block 2").Centre())
	p.Drag(p.Place("Block 1").Centre(), p.Peg(puzzle.B))
	if got := p.Settings().Left[7].Draft; !strings.HasPrefix(got, "plan;move,,,;carry,n-1,start,spare;") {
		t.Errorf("the plan is %q", got)
	}
}

func TestEveryStepFitsTheSmallestWindows(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws each step in every language")
	}
	t.Parallel()
	for i, lesson := range course.Lessons() {
		for step := 1; step <= lesson.Steps(); step++ {
			p := atStep(t, i+1, step)
			for _, size := range []image.Point{{320, 480}, {560, 300}, {560, 470}, {470, 500}} {
				p.State.Size = size
				p.look()
			}
		}
	}
}

func TestTheTitleFollowsTheLanguage(t *testing.T) {
	p := atStep(t, 5, 1)
	p.SetLanguage(i18n.Load("de"))
	if got := p.Title(); !strings.Contains(got, "Lektion 5") {
		t.Errorf("it is %q", got)
	}
}

func TestProgressSurvivesAKillAndCanBeReset(t *testing.T) {
	stagetest.EmptyStore(t)
	b := reopenCourse(t, 0)
	p := newPupil(b.User, false)
	p.oneDisk()
	p.press("Next lesson")
	b.Play()
	reopenCourse(t, 0).Play().Expect(b.Now().Position.String(), "lesson 2 of 12")
	stagetest.ExpectSaved(t)

	b = reopenCourse(t, 1)
	b.Expect(b.Now().Position.String(), "lesson 1 of 12, done")
	b.Click("Lessons", string(menus.StartAfreshLabel), "Yes, start afresh")
	b.Play()
	b = reopenCourse(t, 0)
	if b.Course().Progress.Lesson != 1 || b.Course().Done(1) {
		t.Errorf("after a fresh start the title is %q", b.Title())
	}
}

func TestTheCourseLeavesTheGameAsItWas(t *testing.T) {
	stagetest.EmptyStore(t)
	b := stagetest.OpenTab(t, stagetest.Config("AAA")).Play("1 3", "K", "A C")
	b.Click("Leave the lessons")
	b.Play("1 2").Expect("ABC", "move 2")
	stagetest.ExpectSaved(t, "ABC 2")
}

func TestAnyProcedureCanBePredicted(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.ProgramConfig(2, "f(k, a, b, c):\n  if k>1: f(k-1, a, b, c)\n  move disk k: a → b"))
	u.Click("Menu", string(views.ProcedureLabel), "Predict each step")
	p := newPupil(u, false)
	p.pressAll("A call", "f(1, A, C, B)", "A move")
	p.press("A return", "Back in f(2, A, C, B)", "depth 1")
	p.press("Line 3", "Here the procedure stops.", "it is larger")
}

func TestAPupilsBlocksOutlastAVisitToTheFirstScreen(t *testing.T) {
	p := atStep(t, 8, 4)
	p.Click("stop", "Leave the lessons")
	p.Expect("AAA", "move 0")
	p.Keys("K")
	p.ExpectText("then stop")
}

func TestAPupilsBlocksOutlastAVisitToAnotherLessonButNotAFreshStart(t *testing.T) {
	p := atStep(t, 8, 1)
	p.change(4, 3, "goal")
	p.pressAll("1. One disk", "8. Fix it, write it")
	p.test("Your plan works!")
	p.press("Next")
	p.change(2, 1, "n − 1")
	p.Click("Lessons", string(menus.StartAfreshLabel), "Yes, start afresh", "8. Fix it, write it")
	p.test("the wrong peg")
	p.ExpectText("1 of 6")
}

func TestEachLessonsPlaceAndBlocksOutlastTheWindow(t *testing.T) {
	stagetest.EmptyStore(t)
	b := stagetest.OpenTab(t, stagetest.LessonConfig(8))
	p := newPupil(b.User, false)
	p.change(4, 3, "goal")
	p.pressAll("Test it", "Next")
	p.change(2, 1, "n − 1")
	p.Course().Open(5)
	b.Play()

	p = newPupil(reopenCourse(t, 8).User, false)
	p.test("Your plan works!", "2 of 6")
}

func TestAPegOfTheBoardAnswersWhereTheOthersMustBe(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.LessonConfig(3))
	u.Point(u.Peg(puzzle.B), ui.Press, ui.Release)
	u.Rest()
	u.ExpectText("Yes: on B they are out of its way.")
}

func TestTheDisksCanBeTakenToThePegThatIsTheAnswer(t *testing.T) {
	p := atStep(t, 3, 1)
	p.DragDisk(1, puzzle.A) // put back, which is no answer
	p.look("must go to the flag")
	p.DragDisk(1, puzzle.B)
	p.look("Yes: on B", "Next")
	p.Expect("CBB", "lesson 3 of 12")

	p = atStep(t, 3, 1)
	p.Point(p.Peg(puzzle.A), ui.Press, ui.Release)
	p.State.Clock += time.Second
	p.Point(p.Peg(puzzle.C), ui.Press, ui.Release)
	p.look("would land on smaller disks")

	p = atStep(t, 5, 3)
	p.press("start")
	p.DragDisk(2, puzzle.B)
	p.look("Where is the largest disk?")
}

func TestTheBoardSaysSoWhereItTakesNoAnswer(t *testing.T) {
	p := atStep(t, 5, 1)
	p.DragDisk(9, puzzle.B)
	p.look("Press one of the buttons.")
	p.press("9", "one fewer", "Next")
	p.DragDisk(10, puzzle.C)
	p.look("Press “Next” to go on.")
}

func TestNothingBesideAPlanLooksLiveAndIsDead(t *testing.T) {
	p := atStep(t, 8, 2)
	p.ExpectNoText("+ stop")
	name := slices.IndexFunc(p.Items(scene.Text), func(it scene.Item) bool { return it.Text == "spare" }) // the board is drawn first
	under := p.Items(scene.Text)[name].Rect
	p.Point(ui.Point{X: float64(under.Min.X + 4), Y: float64(under.Min.Y + 4)}, ui.Press, ui.Release)
	p.look("Only your plan moves the disks", "Test it first")
}

func TestARingedTowerIsTakenWholeByAnyOfItsDisks(t *testing.T) {
	p := atStep(t, 4, 1)
	p.DragDisk(1, puzzle.B)
	p.Expect("ABBB", "lesson 4 of 12")
}

func TestABlockThatIsHeldStaysBehindInItsLesson(t *testing.T) {
	for _, next := range []string{"1. One disk", "5. One plan for every tower"} {
		u := stagetest.NewUser(t, stagetest.LessonConfig(8))
		block := u.Place("Block 3")
		u.Point(ui.Point{X: block.X + 4, Y: block.Centre().Y}, ui.Press)
		u.Input(func(in *ui.Input) { in.Pressed = next })
		u.Point(u.Peg(puzzle.A))
		u.Point(u.Peg(puzzle.B), ui.Release)
		if draft := u.Settings().Left[7].Draft; draft != "" || !strings.Contains(u.Title(), "esson "+next[:1]) {
			t.Errorf("in %q, lesson 8's blocks have become %q", u.Title(), draft)
		}
	}
}

func TestADoubleTapAnswersOneQuestion(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.LessonConfig(6)).OnPhone(390, 844)
	for range 8 {
		u.State.Clock += time.Second
		answer := slices.IndexFunc(u.Canvas().Access.Stops, func(s ui.Stop) bool { return s.Answer && s.Do != nil })
		at := u.Canvas().Access.Stops[answer].Rect.Centre()
		u.Point(at, ui.Press, ui.Release)
		seen := u.Texts()
		u.State.Clock += 150 * time.Millisecond
		u.Point(at, ui.Press, ui.Release)
		if !slices.Equal(u.Texts(), seen) {
			t.Fatalf("the second tap turned %q into %q", seen, u.Texts())
		}
		u.Rest()
	}
}
