package course

import (
	"slices"
	"testing"

	"hanoi/internal/learn/plan"
)

// eachBuild opens every step that has a plan to fix or to write.
func eachBuild(t *testing.T, test func(*desk, *building)) {
	for i, lesson := range Lessons() {
		for j, step := range lesson.steps {
			if _, isBuild := step.(build); isBuild {
				d := openAt(t, i+1, j+1)
				test(d, d.doing.(*building))
			}
		}
	}
}

func TestAfterAWrongGuessAPlanMustBeRightAtTheFirstTryOnOtherPegs(t *testing.T) {
	eachBuild(t, func(d *desk, b *building) {
		right := b.task.Solution()
		guess := right.With(plan.Place{Block: 2, Slot: plan.From}, plan.Goal)
		for range 4 {
			pegs := *d.Page().Board.Names
			b.change(guess)
			d.pressLabel("Test it")
			b.change(right)
			d.pressLabel("Test it")
			if d.Page().Passed {
				t.Fatalf("lesson %d, step %d is passed by a guess", d.Progress.Lesson, d.Progress.Step)
			}
			d.pressLabel("Try another")
			if *d.Page().Board.Names == pegs || slices.Equal(d.plan().Blocks, right) {
				t.Fatalf("after %+v comes %+v, with %s", pegs, *d.Page().Board.Names, d.plan().Blocks.Draft())
			}
		}
		b.change(right)
		d.pressLabel("Test it")
		if !d.Page().Passed {
			t.Errorf("lesson %d, step %d says %q", d.Progress.Lesson, d.Progress.Step, d.text())
		}
	})
}

func TestAPlanThatWorksIsKeptEvenAfterAMiss(t *testing.T) {
	d := openAt(t, 8, 4)
	b := d.doing.(*building)
	b.change(plan.Classic.Solution().With(plan.Place{Block: 1, Slot: plan.To}, plan.Goal))
	d.pressLabel("Test it")
	b.change(plan.Classic.Solution())
	d.pressLabel("Test it")
	d.pressLabel("Try another")
	if got := d.plan().Blocks.Draft(); len(d.kept) != 1 || got != "plan;stop,0,,;carry,,,;move,n,start,goal;carry,n-1,spare,goal" {
		t.Errorf("%q are kept, and the plan is now %s", d.kept, got)
	}
}

func TestTryingOutHalfAPlanIsNoMiss(t *testing.T) {
	d := openAt(t, 8, 4)
	b := d.doing.(*building)
	for blocks := 1; blocks <= len(plan.Classic.Solution()); blocks++ {
		b.change(plan.Classic.Solution()[:blocks])
		d.pressLabel("Test it")
	}
	if !d.Page().Passed {
		t.Errorf("it says %q", d.text())
	}
}

func TestAHintRingsTheDisksThatItSpeaksOf(t *testing.T) {
	d := openAt(t, 8, 3)
	d.Page().Hint()
	d.expect("The order is carry, move, carry.")
	if mark := d.Page().Board.Mark; mark.First != 1 || mark.Last != 3 {
		t.Errorf("it rings %+v", mark)
	}
}

func TestAFailedTestStopsAtTheFaultyBlockAndShowsWhatThatDoes(t *testing.T) {
	for step, want := range map[int]struct {
		block            int
		position, advice string
	}{
		1: {3, "CAAA", "goes to the wrong peg. To change this name"},
		2: {1, "BBBB", "wrong number. To change this number"},
		3: {1, "AAAA", "too early. Drag it further down"},
	} {
		d := openAt(t, 8, step)
		d.pressLabel("Test it")
		d.expect(want.advice)
		card := d.plan()
		if card.Ring.Block != want.block || !card.Wrong || d.now.Position.String() != want.position {
			t.Errorf("step %d stops at block %d, with the disks at %v", step, card.Ring.Block, d.now.Position)
		}
	}
}

func TestSpoilingARightWordIsToldAtOnceAndIsAMiss(t *testing.T) {
	d := openAt(t, 8, 1)
	at := plan.Place{Block: 1, Slot: plan.To}
	d.plan().Editor.Fill(at, plan.Goal)
	d.expect("was right before")
	if card := d.plan(); *card.Ring != at || !card.Wrong {
		t.Errorf("the ring is on %v", card.Ring)
	}
	d.pressLabel("Undo")
	d.expect("The old mistake is still there")
	d.plan().Editor.Fill(plan.Place{Block: 3, Slot: plan.To}, plan.Goal)
	d.pressLabel("Test it")
	d.expect("fix one more plan")
	d.pressLabel("Try another")
	d.expect("has one mistake")
}

func TestAFixThatFailsCanBeUndone(t *testing.T) {
	d := openAt(t, 8, 1)
	before := d.plan().Blocks.Draft()
	d.plan().Editor.Fill(plan.Place{Block: 3, Slot: plan.To}, plan.Spare)
	d.settle()
	d.expect("goes to the wrong peg")
	if ring := d.plan().Ring; ring == nil || ring.Block != 3 {
		t.Errorf("the ring is on %v", ring)
	}
	d.pressLabel("Undo")
	if got := d.plan().Blocks.Draft(); got != before {
		t.Errorf("the plan is %s, and was %s", got, before)
	}
}

func TestWhileOnlyTheOrderIsWrongNothingSpeaksOfWords(t *testing.T) {
	right := plan.Classic.Solution()
	for from := 1; from < len(right); from++ {
		for to := 1; to < len(right); to++ {
			for again := 1; again < len(right); again++ {
				d := openAt(t, 8, 3)
				d.plan().Editor.Move(from, to)
				d.settle()
				d.plan().Editor.Move(again, 1)
				d.settle()
				switch blocks := d.plan().Blocks; {
				case slices.Equal(blocks, right):
					d.expect("Now test it.")
				case slices.Equal(blocks, d.doing.(*building).given):
					d.expect("mistake")
				default:
					d.expect("too early")
				}
			}
		}
	}
}

func TestABlockOfOnesOwnThatCannotBeDoneIsRinged(t *testing.T) {
	d := openAt(t, 8, 4)
	d.plan().Editor.Add(plan.Move, 0)
	for _, word := range []string{"n", "start", "goal"} {
		d.pressLabel(word)
	}
	d.expect("cannot be done now")
	if card := d.plan(); card.Ring == nil || !card.Wrong {
		t.Errorf("the ring is on %v", card.Ring)
	}
}
