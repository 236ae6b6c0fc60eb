package stage

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/internal/check/judge"
	"hanoi/internal/check/movelist"
	"hanoi/internal/game/intake"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/blocks"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

func lessonConfig(lesson int) Config {
	c := config("AAA")
	c.Screen = intake.Screen{Learn: true, Lesson: lesson}
	return c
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
			p := pupil{newUser(t, config("AAA")), c.careless}
			if c.touch {
				p.onPhone(c.size.X, c.size.Y)
			}
			p.takeCourse()
		})
	}
}

func TestLessonsWorkByKeysAndWithholdTheAnswer(t *testing.T) {
	u := newUser(t, lessonConfig(1))
	play := func(title string, batches ...string) {
		t.Helper()
		for _, keys := range batches {
			u.keys(keys)
			u.rest()
		}
		u.expect(u.now.Position.String(), title)
	}
	play("lesson 1 of 10", "Space End → O")
	play("lesson 1 of 10, done", "A C")
	play("lesson 2 of 10, done", "Enter", "A B", "Enter", "1 2 1 3 2 3", "Enter", winThree)
	play("lesson 3 of 10", "Enter", "B")
	u.expectText("out of its way")
	play("lesson 4 of 10", "F10 ↓ ↓ ↓ Enter", "A ↓ ↓ B", "A C", "B ↓ ↓ C")
	u.expectText("Three drags")
	play("lesson 5 of 10", "F10 ↓ ↓ ↓ ↓ Enter", "Enter → → Enter", "→ Enter → Enter", "→ Enter ← Enter", "→ Enter → → Enter", "Space")
	u.expectText("Yes: disks")
	play("lesson 6 of 10", "F10 ↓ ↓ ↓ ↓ ↓ Enter", "→ Enter")
	u.expectText("Which call")
}

func TestProgressSurvivesAKillAndCanBeReset(t *testing.T) {
	emptyStore(t)
	reopen := func(lesson int) tab {
		c := lessonConfig(lesson)
		_, c.Settings = store.Open(nil)
		return openTab(t, c)
	}
	reopen(0).play("A C", "Enter", "A B")
	b := reopen(0)
	b.expectText("Bring both disks")
	b.play()
	expectSaved(t)
	b = reopen(1)
	b.expect("A", "lesson 1 of 10, done")
	b.click("Lessons", string(menus.ResetCourseText), string(yesResetText))
	b.play()
	reopen(0).expect("A", "lesson 1 of 10")
}

func TestTheCourseLeavesTheGameAsItWas(t *testing.T) {
	emptyStore(t)
	b := openTab(t, config("AAA")).play("1 3", "K", "A C")
	b.click(string(leaveCourseText))
	b.play("1 2").expect("ABC", "move 2")
	expectSaved(t, "ABC 2")
}

func TestAnyProcedureCanBePredicted(t *testing.T) {
	p := pupil{user: newUser(t, programConfig(2, "f(k, a, b, c):\n  if k>1: f(k-1, a, b, c)\n  move disk k: a → b"))}
	p.click("Menu", string(views.ProcedureText), "Predict each step")
	for _, label := range []string{"A call", "f(1, A, C, B)", "A move", "A return", "Line 3"} {
		p.answer(label)
	}
	p.look("Here the procedure stops.", "it is larger")
}

func TestATowerCanBeCarriedInFreePlay(t *testing.T) {
	emptyStore(t)
	p := pupil{user: openTab(t, config("AAAAA")).user}
	p.click("Menu", string(movesMenuText), "Drag whole towers")
	p.carry(4, puzzle.B)
	p.expect("ABBBB", "move 15")
	p.keys("← → G 8 Enter")
	p.expect("ABCCC", "move 8")
	p.carry(4, puzzle.A)
	p.carry(5, puzzle.B)
	p.look("only when disks 1–5 are on one peg")
	p.keys("←")
	p.look()
	p.carry(3, puzzle.B)
	p.carry(5, puzzle.C)
	p.keys("+ L")
	p.expect("CBBBB", "move 16")
	p.carry(4, puzzle.C)
	p.look("You finished it, with help", "31 moves: the minimum.")
	p.expectNoText("new best")
}

func TestAChallengeGivesNothingAwayUntilItIsWon(t *testing.T) {
	c := config("AAA")
	c.Screen.Challenge, c.Paused = true, false
	u, clipboard := withClipboard(t, c)
	u.keys("Space H → End I O W V E G 3 Enter L K")
	u.rest()
	u.expect("AAA", "move 0")
	u.state.Clock = time.Minute
	u.keys("1 2 2 1")
	if texts := u.texts(); slices.ContainsFunc(texts, func(text string) bool { return strings.ContainsAny(text, "79") || strings.Contains(text, "wasted") }) {
		t.Errorf("it shows %q", texts)
	}
	u.state.Clock += 75 * time.Second
	u.keys(winThree)
	u.rest()
	u.expectText("9 moves: 2 more than the minimum of 7. A new best! Time: 1:15.")
	u.click("Copy the moves")
	if list := must(movelist.Load(strings.NewReader(*clipboard), movelist.Options{})); list.Verdict != judge.Solved || len(list.Moves) != 9 {
		t.Errorf("%q is judged %v", *clipboard, list.Verdict)
	}

	c = config("AAA")
	c.Screen.Challenge = true
	u = newUser(t, c)
	u.click("Give up", "Solve")
	u.rest()
	u.expect("CCC", "solved")
}

func TestAPupilsBlocksOutlastAVisitToTheFirstScreen(t *testing.T) {
	c := lessonConfig(0)
	c.Settings.Progress = store.Progress{Lesson: 8, Step: 4}
	u := newUser(t, c)
	u.click("return", string(leaveCourseText))
	u.expect("AAA", "move 0")
	if u.keys("K"); len(u.learning.course.Page().Shop.Rows) != 2 {
		t.Errorf("the block is not among %q", u.texts())
	}
}

func TestAPupilsBlocksOutlastAVisitToAnotherLesson(t *testing.T) {
	p := pupil{user: newUser(t, lessonConfig(8))}
	p.fill(7, "to", "to", "via", "from")
	p.learning.course.Open(1)
	p.learning.course.Open(8)
	p.frame(0)
	p.predict("Solve it", "64 disks!")
	p.answer("Next")
	p.fill(5, "n", "n-1")
	p.click("Lessons", string(menus.ResetCourseText), string(yesResetText))
	p.learning.course.Open(8)
	p.frame(0)
	p.predict("Solve it", "Not as you predicted")
}

func TestAHintLeavesTheVerdictOnShow(t *testing.T) {
	p := pupil{user: newUser(t, lessonConfig(8))}
	p.predict("Solve it", "Not as you predicted")
	p.answer("Hint", "It should carry the others to via", "breaks a rule")
	p.answer("Hint", "breaks a rule")
	p.expectNoText("It should carry the others to via")
	p.answer("Find the mistake", "wrong order")
}

func TestEachLessonsPlaceAndBlocksOutlastTheWindow(t *testing.T) {
	emptyStore(t)
	b := openTab(t, lessonConfig(8))
	p := pupil{user: b.user}
	p.fill(7, "to", "to", "via", "from")
	p.predict("Solve it", "64 disks!")
	p.answer("Next")
	p.fill(5, "n", "n-1")
	p.learning.course.Open(5)
	b.play()

	c := lessonConfig(8)
	_, c.Settings = store.Open(nil)
	p = pupil{user: newUser(t, c)}
	p.expectText("2 of 4")
	p.keys("Ctrl+Z")
	p.predict("Never stop", "As you foresaw")
	p.keys("Ctrl+Y")
	p.predict("Solve it", "64 disks!")
}

func TestAPegOfTheBoardAnswersWhereTheOthersMustBe(t *testing.T) {
	u := newUser(t, lessonConfig(3))
	u.point(u.peg(puzzle.B), ui.Press, ui.Release)
	u.rest()
	u.expectText("Yes: on B they are out of its way.")
}

func TestTheCallerIsLitWhenItsNextLineIsAsked(t *testing.T) {
	p := pupil{user: newUser(t, lessonConfig(6))}
	for _, answer := range []string{"A call", "hanoi(1, A, B, C)", "A move", "A return"} {
		p.answer(answer)
	}
	p.expectText("Back in hanoi(2, A, C, B)")
	p.expectText("depth 1")
}

func TestAChallengeIsResumedUntimedAndHandedInWithItsPuzzle(t *testing.T) {
	emptyStore(t)
	challenge := func() Config {
		c := rulesConfig(puzzle.Cyclic, "BA")
		c.Screen.Challenge = true
		return c
	}
	openTab(t, challenge()).play("2 3")
	var copied string
	c := challenge()
	c.Host.Copy = func(text string) error { copied = text; return nil }
	b := openTab(t, c)
	b.expectNoText("Solve")
	b.play("1 2 2 3")
	b.expectNoText("Time:")
	b.click("Copy the moves")
	b.rest()
	if list := must(movelist.Check(strings.NewReader(copied), movelist.Options{})); list.Verdict != judge.Optimal || list.Rules != puzzle.Cyclic {
		t.Errorf("%q is judged %v", copied, list.Verdict)
	}
}

func TestAChallengeSpeaksOfNoSolve(t *testing.T) {
	c := config("BAC")
	c.Screen.Challenge = true
	u := newUser(t, c)
	u.keys("C A")
	u.rest()
	u.expectText("Bring every disk")
	u.expectNoText("Solve")
}

func TestABlockThatIsHeldStaysBehindInItsLesson(t *testing.T) {
	for _, next := range []string{"1. One disk", "5. The procedure"} {
		u := newUser(t, lessonConfig(8))
		block := u.place(blocks.SayBlockName(i18n.Language{}, 3))
		u.point(ui.Point{X: block.X + 4, Y: block.Centre().Y}, ui.Press)
		u.input(func(in *ui.Input) { in.Pressed = next })
		u.point(u.peg(puzzle.A))
		u.point(u.peg(puzzle.B), ui.Release)
		if draft := u.settings.Left[7].Draft; draft != "" || !strings.Contains(u.Title(), "esson "+next[:1]) {
			t.Errorf("in %q, lesson 8's blocks have become %q", u.Title(), draft)
		}
	}
}
