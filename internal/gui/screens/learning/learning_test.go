package learning_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/internal/game/store"
	"hanoi/internal/gui/stage/stagetest"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/blocks"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

func TestABlindPupilCanTakeEveryLesson(t *testing.T) {
	for _, size := range []image.Point{{1120, 680}, {640, 320}} {
		p := pupil{stagetest.NewBlindUser(t, stagetest.Config("AAA")), true}
		p.State.Size = size
		p.takeCourse()
	}
}

func TestEveryLessonCanBePlayedThroughRightlyAndWrongly(t *testing.T) {
	for _, c := range []struct {
		size            image.Point
		touch, careless bool
	}{
		{image.Pt(1120, 680), false, false}, {image.Pt(1120, 680), false, true},
		{image.Pt(390, 760), true, true}, {image.Pt(844, 340), true, true},
		{image.Pt(360, 560), true, true}, {image.Pt(640, 320), true, true},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			t.Parallel()
			p := pupil{stagetest.NewUser(t, stagetest.Config("AAA")), c.careless}
			if c.touch {
				p.OnPhone(c.size.X, c.size.Y)
			}
			p.takeCourse()
		})
	}
}

func TestLessonsWorkByKeysAndWithholdTheAnswer(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.LessonConfig(1))
	play := func(title string, batches ...string) {
		t.Helper()
		for _, keys := range batches {
			u.Keys(keys)
			u.Rest()
		}
		u.Expect(u.Now().Position.String(), title)
	}
	play("lesson 1 of 10", "Space End → O")
	play("lesson 1 of 10, done", "A C")
	play("lesson 2 of 10, done", "Enter", "A B", "Enter", "1 2 1 3 2 3", "Enter", stagetest.WinThree)
	play("lesson 3 of 10", "Enter", "B")
	u.ExpectText("out of its way")
	play("lesson 4 of 10", "F10 ↓ ↓ ↓ Enter", "A ↓ ↓ B", "A C", "B ↓ ↓ C")
	u.ExpectText("Three drags")
	play("lesson 5 of 10", "F10 ↓ ↓ ↓ ↓ Enter", "Enter → → Enter", "→ Enter → Enter", "→ Enter ← Enter", "→ Enter → → Enter", "Space")
	u.ExpectText("Yes: disks")
	play("lesson 6 of 10", "F10 ↓ ↓ ↓ ↓ ↓ Enter", "→ Enter")
	u.ExpectText("Which call")
}

func TestProgressSurvivesAKillAndCanBeReset(t *testing.T) {
	stagetest.EmptyStore(t)
	reopen := func(lesson int) stagetest.Tab {
		c := stagetest.LessonConfig(lesson)
		_, c.Settings = store.Open(nil)
		return stagetest.OpenTab(t, c)
	}
	reopen(0).Play("A C", "Enter", "A B")
	b := reopen(0)
	b.ExpectText("Bring both disks")
	b.Play()
	stagetest.ExpectSaved(t)
	b = reopen(1)
	b.Expect("A", "lesson 1 of 10, done")
	b.Click("Lessons", string(menus.StartAfreshLabel), "Yes, start afresh")
	b.Play()
	reopen(0).Expect("A", "lesson 1 of 10")
}

func TestTheCourseLeavesTheGameAsItWas(t *testing.T) {
	stagetest.EmptyStore(t)
	b := stagetest.OpenTab(t, stagetest.Config("AAA")).Play("1 3", "K", "A C")
	b.Click("Leave the lessons")
	b.Play("1 2").Expect("ABC", "move 2")
	stagetest.ExpectSaved(t, "ABC 2")
}

func TestAnyProcedureCanBePredicted(t *testing.T) {
	p := pupil{User: stagetest.NewUser(t, stagetest.ProgramConfig(2, "f(k, a, b, c):\n  if k>1: f(k-1, a, b, c)\n  move disk k: a → b"))}
	p.Click("Menu", string(views.ProcedureLabel), "Predict each step")
	for _, label := range []string{"A call", "f(1, A, C, B)", "A move", "A return", "Line 3"} {
		p.answer(label)
	}
	p.look("Here the procedure stops.", "it is larger")
}

func TestAPupilsBlocksOutlastAVisitToTheFirstScreen(t *testing.T) {
	c := stagetest.LessonConfig(0)
	c.Settings.Progress = store.Progress{Lesson: 8, Step: 4}
	u := stagetest.NewUser(t, c)
	u.Click("return", "Leave the lessons")
	u.Expect("AAA", "move 0")
	u.Keys("K")
	if len(u.Course().Page().Shop.Rows) != 2 {
		t.Errorf("the block is not among %q", u.Texts())
	}
}

func TestAPupilsBlocksOutlastAVisitToAnotherLesson(t *testing.T) {
	p := pupil{User: stagetest.NewUser(t, stagetest.LessonConfig(8))}
	p.Fill(7, "to", "to", "via", "from")
	p.Course().Open(1)
	p.Course().Open(8)
	p.Frame(0)
	p.predict("Solve it", "64 disks!")
	p.answer("Next")
	p.Fill(5, "n", "n-1")
	p.Click("Lessons", string(menus.StartAfreshLabel), "Yes, start afresh")
	p.Course().Open(8)
	p.Frame(0)
	p.predict("Solve it", "Not as you predicted")
}

func TestAHintLeavesTheVerdictOnShow(t *testing.T) {
	p := pupil{User: stagetest.NewUser(t, stagetest.LessonConfig(8))}
	p.predict("Solve it", "Not as you predicted")
	p.answer("Hint", "It should carry the others to via", "breaks a rule")
	p.answer("Hint", "breaks a rule")
	p.ExpectNoText("It should carry the others to via")
	p.answer("Find the mistake", "wrong order")
}

func TestEachLessonsPlaceAndBlocksOutlastTheWindow(t *testing.T) {
	stagetest.EmptyStore(t)
	b := stagetest.OpenTab(t, stagetest.LessonConfig(8))
	p := pupil{User: b.User}
	p.Fill(7, "to", "to", "via", "from")
	p.predict("Solve it", "64 disks!")
	p.answer("Next")
	p.Fill(5, "n", "n-1")
	p.Course().Open(5)
	b.Play()

	c := stagetest.LessonConfig(8)
	_, c.Settings = store.Open(nil)
	p = pupil{User: stagetest.NewUser(t, c)}
	p.ExpectText("2 of 4")
	p.Keys("Ctrl+Z")
	p.predict("Never stop", "As you foresaw")
	p.Keys("Ctrl+Y")
	p.predict("Solve it", "64 disks!")
}

func TestAPegOfTheBoardAnswersWhereTheOthersMustBe(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.LessonConfig(3))
	u.Point(u.Peg(puzzle.B), ui.Press, ui.Release)
	u.Rest()
	u.ExpectText("Yes: on B they are out of its way.")
}

func TestTheCallerIsLitWhenItsNextLineIsAsked(t *testing.T) {
	p := pupil{User: stagetest.NewUser(t, stagetest.LessonConfig(6))}
	for _, answer := range []string{"A call", "hanoi(1, A, B, C)", "A move", "A return"} {
		p.answer(answer)
	}
	p.ExpectText("Back in hanoi(2, A, C, B)")
	p.ExpectText("depth 1")
}

func TestABlockThatIsHeldStaysBehindInItsLesson(t *testing.T) {
	for _, next := range []string{"1. One disk", "5. The procedure"} {
		u := stagetest.NewUser(t, stagetest.LessonConfig(8))
		block := u.Place(blocks.SayBlockName(i18n.Language{}, 3))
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
	for range 12 {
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
