package learning_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hanoi/internal/game/store"
	"hanoi/internal/gui/stage/stagetest"
)

// reopenCourse is a new window on the stored settings.
func reopenCourse(t *testing.T, lesson int) stagetest.Tab {
	c := stagetest.LessonConfig(lesson)
	_, c.Settings = store.Open(nil)
	return stagetest.OpenTab(t, c)
}

// atWriteIt opens the step of lesson 8 in which the plan is written.
func atWriteIt(t *testing.T) stagetest.Tab {
	kept, _ := store.Open(nil)
	kept.SaveSettings(func(s *store.Settings) { s.Progress = store.Progress{Lesson: 8, Step: 4} })
	kept.Close()
	return reopenCourse(t, 0)
}

func TestTheProcedureOfALessonIsThePupilsToRunChangeAndSend(t *testing.T) {
	stagetest.EmptyStore(t)
	b := atWriteIt(t)
	var copied string
	b.CopyInto(&copied)
	p := newPupil(b.User, false)
	p.writeThePlan()
	p.test("yours to keep")
	b.Click("Lessons", "Copy link")
	if !strings.Contains(stagetest.ProcedureIn(copied), "carry(n-1, spare, goal, start)") || b.Address != copied {
		t.Errorf("copied %q, and the address is %q", copied, b.Address)
	}
	b.Play()
	stagetest.ExpectProcedures(t, "if n=0: return")
	reopenCourse(t, 8).Play().ExpectText("Can your plan carry 64 disks?")

	p.pressAll("Next", "Go!", "Next", "Next lesson")
	b.Click("Leave the lessons")
	b.ExpectText("if n=0: return")
	b.Click("Edit")
	b.Fill(2, "", "n=1")
	b.Play()
	stagetest.ExpectProcedures(t, "if n=1: return")
	reopenCourse(t, 8).ExpectText("1 of 6")
}

func TestAPassedLessonLeadsToTheEditor(t *testing.T) {
	p := atStep(t, 8, 6)
	p.Click("Open in the editor")
	p.ExpectText("64 of 64 towers")
	p.ExpectText("n=0")
}

func TestADraftOfTheReleaseOpensAsBlocksAndIsKeptWhole(t *testing.T) {
	for _, format := range []string{"2", "3"} {
		stagetest.EmptyStore(t)
		const draft = "hanoi(n, from, to, via):\n  if n>1: hanoi(n-1, from, via, to)\n  move disk n: from → to\n  if n>1: hanoi(n-1, via, to, from)"
		folder := filepath.Join(stagetest.Must(os.UserConfigDir()), "hanoi-gui")
		text := fmt.Sprintf("hanoi-gui settings %s\nlesson 8\nstep 4\ndone 127\nleft 8 4 %q\nend\n", format, draft)
		if err := errors.Join(os.MkdirAll(folder, 0o700), os.WriteFile(filepath.Join(folder, "settings.txt"), []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
		reopenCourse(t, 0).Play()
		b := reopenCourse(t, 0).Play()
		stagetest.ExpectProcedures(t, draft)
		newPupil(b.User, false).test("Your plan works!", "4 of 6")
		b.Play()
	}
}

func TestAnOlderWindowTakesUpTheCourseWhereANewerLeftIt(t *testing.T) {
	for name, before := range map[string]func(stagetest.Tab){
		"before its first lesson": func(stagetest.Tab) {},
		"after a visit":           func(b stagetest.Tab) { b.Play("K"); b.Click("Leave the lessons") },
	} {
		t.Run(name, func(t *testing.T) {
			stagetest.EmptyStore(t)
			older := stagetest.OpenTab(t, stagetest.Config("AAA"))
			before(older)
			older.Play()
			newer := atWriteIt(t)
			newer.Click("stop")
			newer.Play()
			older.Play("K").ExpectText("4 of 6")
			if _, settings := store.Open(nil); settings.Lesson != 8 || !strings.Contains(settings.Left[7].Draft, "stop") {
				t.Errorf("the place is lesson %d, with %+v", settings.Lesson, settings.Left[7])
			}
		})
	}
}

func TestAnOlderWindowInTheSameLessonCatchesUpBeforeItSaves(t *testing.T) {
	stagetest.EmptyStore(t)
	older := reopenCourse(t, 8).Play()
	newer := reopenCourse(t, 8)
	p := newPupil(newer.User, false)
	p.change(4, 3, "goal")
	p.pressAll("Test it", "Next")
	p.change(2, 1, "n − 1")
	newer.Play()
	older.Play("↓").ExpectText("2 of 6")
	newPupil(older.User, false).test("Your plan works!")
}
