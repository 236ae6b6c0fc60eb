package course

import (
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/plan"
	"hanoi/internal/puzzle"
)

// desk is a course with a board and a store, but no window.
type desk struct {
	*Course
	t      *testing.T
	player *play.Player
	now    play.Snapshot
	saved  store.Progress
	kept   []string
}

func (d *desk) send(c play.Command) {
	d.player.Do(c)
	d.now = d.player.Snapshot()
}

type deskHost struct{ *desk }

func (h deskHost) Progress() store.Progress                    { return h.saved }
func (h deskHost) ChangeProgress(change func(*store.Progress)) { change(&h.saved) }
func (h deskHost) Leave()                                      {}
func (h deskHost) LeaveForEditor()                             {}

func (h deskHost) KeepProcedure(_ int, p game.Puzzle) {
	h.kept = append(h.kept, strings.Join(p.Program.Lines, "\n"))
}

func openSaved(t *testing.T, saved store.Progress) *desk {
	d := &desk{t: t, saved: saved}
	d.player = play.New(play.Options{Speed: 2}, func(e play.Event) {
		if d.Course != nil {
			d.Hear(e)
		}
	})
	d.send(play.Begin{Game: game.New(tower(job(1, puzzle.A, puzzle.C)))})
	d.Course = New(Lessons(), Player{Now: &d.now, Send: d.send}, deskHost{d}, 0)
	d.settle()
	return d
}

func openAt(t *testing.T, lesson, step int) *desk {
	return openSaved(t, store.Progress{Lesson: lesson, Step: step, Edition: edition})
}

// settle lets the course play out all that it has begun.
func (d *desk) settle() {
	for d.Tick(); d.Busy(); d.Tick() {
		d.Advance(time.Second)
		d.player.Advance(time.Second)
		d.now = d.player.Snapshot()
	}
}

func (d *desk) press(c Choice) {
	c.Do()
	d.settle()
}

func (d *desk) pressLabel(label string) {
	d.t.Helper()
	choices := d.Page().Choices
	i := slices.IndexFunc(choices, func(c Choice) bool { return c.Label.In(i18n.Language{}) == label })
	if i < 0 {
		d.t.Fatalf("no %q is offered under %q", label, d.text())
	}
	d.press(choices[i])
}

func (d *desk) text() string {
	p := d.Page()
	return p.Headline.In(i18n.Language{}) + " " + p.Detail.In(i18n.Language{})
}

func (d *desk) expect(text string) {
	d.t.Helper()
	if !strings.Contains(d.text(), text) {
		d.t.Fatalf("it says %q, want %q", d.text(), text)
	}
}

func (d *desk) plan() Plan {
	card, _ := d.Page().PlanCard()
	return card
}

// eachQuiz opens every step that asks what a pupil can know.
func eachQuiz(t *testing.T, test func(*desk)) {
	for i, lesson := range Lessons() {
		for j, step := range lesson.steps {
			d := openAt(t, i+1, j+1)
			if _, isQuiz := step.(quiz); isQuiz && !d.doing.(*quizzing).question.guess {
				test(d)
			}
		}
	}
}

func TestPressingTheAnswersInOrderFinishesNoStep(t *testing.T) {
	eachQuiz(t, func(d *desk) {
		for range 200 {
			choices := d.Page().Choices
			d.press(choices[slices.IndexFunc(choices, func(c Choice) bool { return !c.Tried })])
			if d.Page().Passed {
				t.Fatalf("lesson %d, step %d is passed", d.Progress.Lesson, d.Progress.Step)
			}
		}
	})
}

func TestAfterAMissTheSameIdeaComesWithOtherPegs(t *testing.T) {
	d := openAt(t, 5, 3)
	before := *d.Page().Board.Names
	d.pressLabel("goal")
	if p := d.Page(); p.DetailMood != Wrong || d.now.Attempt == nil || !d.plan().Wrong {
		t.Errorf("the miss is not shown: %q", d.text())
	}
	d.pressLabel("start")
	d.pressLabel("Try another")
	d.expect("Where are the smaller disks now?")
	if after := *d.Page().Board.Names; after.From == before.From && after.To == before.To || d.now.Position != puzzle.Tower(5, after.From) {
		t.Errorf("after %+v it asks about %+v, at %v", before, after, d.now.Position)
	}
	d.pressLabel("start")
	d.expect("Where must the smaller disks wait?")
}

func TestAGuessNeverGetsACross(t *testing.T) {
	for _, at := range [][2]int{{5, 5}, {7, 3}} {
		for i := range 3 {
			d := openAt(t, at[0], at[1])
			d.press(d.Page().Choices[i])
			if p := d.Page(); !p.Passed || p.Mood == Wrong || p.DetailMood == Wrong || (p.Mood == Right) != (i == 2) {
				t.Errorf("lesson %d, answer %d: %q in mood %v", at[0], i+1, d.text(), p.Mood)
			}
		}
	}
}

func TestEveryStepHasAHintThatChangesThePage(t *testing.T) {
	for i, lesson := range Lessons() {
		for step := 1; step <= lesson.Steps(); step++ {
			d := openAt(t, i+1, step)
			before := d.text()
			d.Page().Hint()
			if d.text() == before && !d.Page().Story {
				t.Errorf("lesson %d, step %d still says %q", i+1, step, before)
			}
		}
	}
}

func TestAHintSpeaksOfTheFaultThatTheBlocksHaveNow(t *testing.T) {
	d := openAt(t, 8, 1)
	hint := func(text string, ring plan.Place) {
		t.Helper()
		d.Page().Hint()
		d.expect(text)
		if got := d.plan().Ring; got == nil || *got != ring {
			t.Fatalf("the ring is on %v, want %v", got, ring)
		}
	}
	hint("must end on the largest one", plan.Place{Block: 3, Slot: plan.To})
	d.pressLabel("goal")
	d.plan().Editor.Fill(plan.Place{Block: 2, Slot: plan.From}, plan.Spare)
	hint("where the largest disk is", plan.Place{Block: 2, Slot: plan.From})
	hint("Put “start”", plan.Place{Block: 2, Slot: plan.From})
	d.pressLabel("start")
	d.Page().Hint()
	d.expect("Nothing is wrong now")
}

func TestAFilledSlotIsPlayedOnTheBoardAtOnce(t *testing.T) {
	d := openAt(t, 8, 4)
	d.plan().Editor.Add(plan.Stop, 0)
	if got := d.plan().Blocks[0]; got.Filled() {
		t.Errorf("a new stop block is %v", got)
	}
	d.pressLabel("0")
	d.plan().Editor.Add(plan.Carry, 1)
	d.pressLabel("n − 1")
	if mark := d.Page().Board.Mark; mark.First != 1 || mark.Last != 3 {
		t.Errorf("n − 1 marks %+v", mark)
	}
	d.pressLabel("start")
	d.pressLabel("goal")
	if got := d.now.Position.String(); got != "ACCC" {
		t.Errorf("the board is at %s", got)
	}
}

func TestADraftIsKeptThoughAnotherWindowHasStartedAfresh(t *testing.T) {
	d := openAt(t, 8, 4)
	d.saved = store.Progress{}
	d.plan().Editor.Add(plan.Stop, 0)
	d = openSaved(t, d.saved)
	d.Open(8)
	if got := d.plan().Blocks.Draft(); got != "plan;stop,,," {
		t.Errorf("it opens with %s", got)
	}
}

func TestPlacesAndDraftsOfTheFirstEditionMigrate(t *testing.T) {
	const adjacent = "hanoi(n, from, to, via):\n  if n>1: hanoi(n-2, from, to, via)\n  move disk n: from → via"
	const cyclic = "far(n, from, to, via):\n  if n=0: return\nnear(n, from, to, via):\n  if n=0: return\n  far(n-1, from, via, to)"
	old := store.Progress{Lesson: 5, Step: 3, Done: 0b1111}
	old.Left[4] = store.Place{Step: 3}
	old.Left[5] = store.Place{Step: 2}
	old.Left[8] = store.Place{Step: 3, Draft: adjacent}
	old.Left[9] = store.Place{Step: 3, Draft: cyclic}
	d := openSaved(t, old)
	d.expect("What will happen")
	if !d.Done(4) || d.Done(5) || !slices.Equal(d.kept, []string{adjacent, cyclic}) {
		t.Errorf("%b are done, and %q are kept", d.saved.Done, d.kept)
	}

	d = openSaved(t, d.saved)
	d.expect("What will happen")
	d.Open(6)
	d.expect("keeps a pile")
	for lesson, want := range map[int]string{9: "plan;stop,0,,;carry,,start,goal;move,n,start,spare", 10: "plan;stop,0,,;carry,n-1,start,spare"} {
		d.Open(lesson)
		if got := d.plan().Blocks.Draft(); got != want {
			t.Errorf("lesson %d opens with %s", lesson, got)
		}
	}
	if d.kept != nil {
		t.Errorf("%q are kept a second time", d.kept)
	}
}

func TestABlockAddedByASlipCanBeUndoneAtOnce(t *testing.T) {
	d := openAt(t, 8, 2)
	before := d.plan().Blocks.Draft()
	d.plan().Editor.Add(plan.Move, 1)
	d.pressLabel("Undo")
	if got := d.plan().Blocks.Draft(); got != before {
		t.Errorf("the plan is %s, and was %s", got, before)
	}
}

func TestEachAnswerBringsTheLessonFurther(t *testing.T) {
	d := openAt(t, 5, 3)
	for _, name := range []string{"start", "spare", "start", "goal", "spare", "goal"} {
		before := d.ShareDone()
		d.pressLabel(name)
		if d.ShareDone() <= before {
			t.Errorf("after %s it is at %v, and was at %v", name, d.ShareDone(), before)
		}
	}
	if got := d.ShareDone(); got != 0.5 {
		t.Errorf("three steps of six are %v", got)
	}
}
