package learning_test

import (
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

// atWriteIt opens the last step of lesson 8.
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
	b.WriteWithBaseCase()
	pupil{User: b.User}.predict("Solve it", "You wrote a recursive procedure")
	b.Click("Lessons", "Copy link")
	if !strings.Contains(stagetest.ProcedureIn(copied), "if n=0: return") || b.Address != copied {
		t.Errorf("copied %q, and the address is %q", copied, b.Address)
	}
	b.Play()
	stagetest.ExpectProcedures(t, "if n=0: return")
	if again := reopenCourse(t, 8).Play(); !strings.Contains(strings.Join(again.Now().Program.Lines, "\n"), "if n=0: return") {
		t.Errorf("lesson 8 opens with %q", again.Now().Program.Lines)
	}

	b.Click("See it in Python", "Next lesson", "Leave the lessons")
	b.ExpectText("if n=0: return")
	b.Click("Edit")
	b.Fill(2, "", "n=1")
	b.Play()
	stagetest.ExpectProcedures(t, "if n=1: return")
	reopenCourse(t, 8).ExpectText("1 of 4")
}

func TestAPassedLessonLeadsToTheEditor(t *testing.T) {
	stagetest.EmptyStore(t)
	b := atWriteIt(t)
	b.WriteWithBaseCase()
	pupil{User: b.User}.predict("Solve it", "You wrote a recursive procedure")
	b.Click("Open in the editor")
	b.ExpectText("64 of 64 towers")
	b.ExpectText("n=0")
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
			newer.Add("return", 1)
			newer.Play()
			older.Play("K").ExpectText("4 of 4")
			if _, settings := store.Open(nil); settings.Lesson != 8 || !strings.Contains(settings.Left[7].Draft, "return") {
				t.Errorf("the place is lesson %d, with %+v", settings.Lesson, settings.Left[7])
			}
		})
	}
}

func TestAnOlderWindowInTheSameLessonCatchesUpBeforeItSaves(t *testing.T) {
	stagetest.EmptyStore(t)
	older := reopenCourse(t, 8).Play()
	newer := reopenCourse(t, 8)
	newer.Fill(7, "to", "to", "via", "from")
	pupil{User: newer.User}.predict("Solve it", "64 disks!")
	newer.Click("Next")
	newer.Fill(5, "n", "n-1")
	newer.Play()
	older.Play("↓").ExpectText("2 of 4")
	pupil{User: older.User}.predict("Solve it", "64 disks!")
}
