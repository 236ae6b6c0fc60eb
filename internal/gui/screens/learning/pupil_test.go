package learning_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"hanoi/internal/gui/stage/stagetest"
	"hanoi/internal/gui/ui"
	"hanoi/internal/puzzle"
)

// pupil knows the puzzle, and nothing of the course but what is on the screen. A
// careless one first gets each thing wrong.
type pupil struct {
	*stagetest.User
	careless bool
	actions  map[[2]int]int // presses and drags, by lesson and step
}

func newPupil(u *stagetest.User, careless bool) pupil { return pupil{u, careless, map[[2]int]int{}} }

func (p pupil) countAction() {
	at := p.Course().Progress
	p.actions[[2]int{at.Lesson, at.Step}]++
}

// look waits for the board, and checks the picture.
func (p pupil) look(texts ...string) {
	p.T.Helper()
	p.Rest()
	if p.Blind {
		for _, text := range texts {
			if !strings.Contains(p.Readable(), text) {
				p.T.Fatalf("%q can’t be read in\n%s", text, p.Readable())
			}
			p.ExpectHeard(text)
		}
		return
	}
	if testing.Short() {
		stagetest.CheckPicture(p.User)
	} else {
		p.InEveryLanguage(stagetest.CheckPicture)
	}
	for _, text := range texts {
		p.ExpectText(text)
	}
	p.ExpectNoText("{")
}

func (p pupil) press(label string, then ...string) {
	p.T.Helper()
	p.countAction()
	p.Click(label)
	p.look(then...)
}

func (p pupil) pressAll(labels ...string) {
	p.T.Helper()
	for _, label := range labels {
		p.press(label)
	}
}

// answer takes the right answer and a wrong one from a function, since a miss changes the pegs.
func (p pupil) answer(answers func() (right, wrong string), then ...string) {
	p.T.Helper()
	if p.careless {
		right, wrong := answers()
		p.pressAll(wrong, "Hint")
		p.press(right)
		p.press("Try another")
	}
	right, _ := answers()
	p.press(right, then...)
}

func (p pupil) choose(right, wrong string, then ...string) {
	p.T.Helper()
	p.answer(func() (string, string) { return right, wrong }, then...)
}

func (p pupil) move(moves string) {
	for move := range strings.FieldsSeq(moves) {
		p.countAction()
		if p.Blind {
			p.Keys(move[:1] + " " + move[1:])
		} else {
			p.Drag(p.Peg(puzzle.Peg(move[0]-'A')), p.Peg(puzzle.Peg(move[1]-'A')))
		}
		p.look()
	}
}

func (p pupil) carry(disk int, to puzzle.Peg) {
	p.countAction()
	if p.Blind {
		p.CarryByKeys(disk, to)
	} else {
		p.DragDisk(disk, to)
	}
	p.look()
}

// tower reads the puzzle off the board.
func (p pupil) tower() (disks int, start, goal, spare puzzle.Peg) {
	now := p.Now()
	start = now.Start.PegOf(1)
	return now.Start.Disks(), start, now.GoalPeg(), puzzle.Third(start, now.GoalPeg())
}

// reach scrolls the plan until a block or a slot is in view.
func (p pupil) reach(label string) ui.Rect {
	p.T.Helper()
	for _, rows := range []float64{1, 1, 1, -1, -1, -1, -1} {
		if _, inView := p.Find(label); inView {
			break
		}
		for _, c := range p.Controls() {
			if at := c.Rect.Centre(); c.Role == ui.ScrollArea {
				p.Drag(at, ui.Point{X: at.X, Y: at.Y - rows*46})
			}
		}
	}
	return p.Place(label)
}

// change gives a slot, numbered from 1, of a block another word.
func (p pupil) change(block, slot int, word string) {
	p.T.Helper()
	if p.Blind {
		p.Keys(strings.Repeat("↑ ", 7) + strings.Repeat("↓ ", block-1) + strings.Repeat("→ ", slot))
	} else {
		label := fmt.Sprintf("The %s of block %d", []string{"disk", "from", "to"}[slot-1], block)
		p.reach(label)
		p.press(label)
	}
	p.press(word)
}

func (p pupil) oneDisk() {
	p.look("Move the disk to the flag.")
	if p.careless {
		p.move("AB BC")
		p.press("Try again")
	}
	p.move("AC")
	p.look("You did it, in 1 move!")
}

func (p pupil) theRule() {
	if p.careless {
		p.move("BC")
		p.look("Take disk 2")
	}
	p.move("AB")
	p.press("Next", "Bring both disks")
	if p.careless {
		p.move("AC AC")
		p.look("it is larger")
		p.press("Undo")
	}
	p.move("AB AC BC")
	p.press("Next")
	p.move("AC AB CB AC BA BC AC")
	p.look("in 7 moves!")
}

func (p pupil) freeTheLargest() {
	for step := range 3 {
		if step > 0 {
			p.press("Next")
		}
		p.answer(func() (string, string) {
			_, _, goal, spare := p.tower()
			return fmt.Sprint("On ", spare), fmt.Sprint("On ", goal)
		}, "out of its way")
	}
}

func (p pupil) threeBigMoves() {
	for step, moves := range []string{"15 moves", "127 moves", "1,048,575 moves"} {
		if step > 0 {
			p.press("Next")
		}
		n, _, goal, spare := p.tower()
		if p.careless {
			p.carry(n-1, goal)
			p.press("Take it back")
			p.press("Hint", fmt.Sprint("Take hold of disk ", n-1))
		}
		p.carry(n-1, spare)
		p.carry(n, goal)
		p.carry(n-1, goal)
		p.look(moves)
		if n == 7 {
			p.press("Unfold block 1", "three smaller blocks", "31")
		}
	}
}

func (p pupil) onePlan() {
	p.answer(func() (string, string) {
		n, _, _, _ := p.tower()
		return fmt.Sprint(n - 1), fmt.Sprint(n)
	}, "one fewer")
	p.pressAll("Next", "Next")
	p.choose("n − 1", "n")
	p.choose("n", "n − 1")
	p.choose("n − 1", "n + 1", "any size")
	p.pressAll("Next", "Next")
	p.answer(func() (string, string) {
		_, start, _, spare := p.tower()
		return spare.String(), start.String()
	}, "the names follow")
	p.press("Next")
	for _, names := range [][2]string{{"start", "goal"}, {"spare", "goal"}, {"start", "spare"}, {"goal", "spare"}, {"spare", "start"}} {
		p.choose(names[0], names[1])
	}
	p.choose("goal", "start", "one plan for every tower")
	p.press("Next")
	p.choose("With this plan", "All at once", "uses itself")
	p.press("Next")
	p.answer(func() (string, string) {
		_, _, goal, spare := p.tower()
		return spare.String(), goal.String()
	}, "its own n")
	p.press("Next")
	if p.careless {
		p.press("It works", "Surprise: it never stops!")
	} else {
		p.press("It never stops", "You were right")
	}
	p.press("Next")
	p.choose("0", "1", "by itself")
	if !p.Now().Solved {
		p.T.Fatalf("the plan has left the disks at %v", p.Now().Position)
	}
}

func (p pupil) beTheMachine() {
	// block chooses between two, in which S, G and X stand for the first job's start, goal and spare.
	block := func(right, wrong string, then ...string) {
		p.T.Helper()
		p.answer(func() (string, string) {
			_, start, goal, spare := p.tower()
			pegs := strings.NewReplacer("S", start.String(), "G", goal.String(), "X", spare.String())
			return pegs.Replace(right), pegs.Replace(wrong)
		}, then...)
	}
	p.press("Do the carry", "new job")
	p.press("Do the carry", "0 disks")
	p.press("End the job", "left the pile")
	p.press("Do the move", "one disk")
	p.press("Do the carry", "All three boxes")
	p.press("End the job", "goes on where it stopped")
	p.press("Watch the rest", "The pile is empty")
	p.press("Next")
	block("carry 2 from S to X", "carry 2 from S to G")
	block("carry 1 from S to G", "carry 1 from S to X")
	block("move disk 1 from S to G", "move disk 2 from S to G")
	p.press("Next")
	block("move disk 2 from S to X", "carry 1 from S to G")
	block("It is done", "carry 1 from G to X")
	block("move disk 3 from S to G", "It is done", "the pile remembers")
}

func (p pupil) count() {
	for range 2 {
		p.answer(func() (string, string) {
			n, _, _, _ := p.tower()
			return fmt.Sprint(1<<n - 1), fmt.Sprint(1 << n)
		}, "Yes")
		p.press("Next")
	}
	p.press("Some days", "585 billion years")
}

func (p pupil) test(then ...string) {
	p.T.Helper()
	p.press("Test it", then...)
}

func (p pupil) writeThePlan() {
	p.pressAll("carry", "n − 1", "start", "spare", "move", "n", "start", "goal", "carry", "n − 1", "spare", "goal")
	if p.careless {
		p.test("never stops")
		p.press("Find the mistake", "Add a “stop” block.")
	}
	p.pressAll("stop", "0")
}

func (p pupil) moveBlockDown(block int) {
	p.countAction()
	if p.Blind {
		p.Keys(strings.Repeat("↑ ", 7) + strings.Repeat("↓ ", block-1) + "PageDown")
		return
	}
	p.reach(fmt.Sprint("Block ", block+1))
	r := p.reach(fmt.Sprint("Block ", block))
	grip := ui.Point{X: r.X + 8, Y: r.Centre().Y}
	p.Point(grip, ui.Press)
	p.Wait(400 * time.Millisecond)
	grip.Y += r.H
	p.Point(grip)
	p.Point(grip, ui.Release)
}

func (p pupil) fixAndWrite() {
	for _, step := range []struct {
		failure, hint string
		fix           func()
	}{
		{"the wrong peg", "must end on the largest one", func() { p.press("goal") }},
		{"the wrong number", "all the disks but the largest", func() { p.press("n − 1") }},
		{"too early", "carry, move, carry", func() { p.moveBlockDown(2) }},
	} {
		p.test(step.failure)
		if p.careless {
			p.press("Hint", step.hint)
		}
		step.fix()
		p.look("Now test it.")
		p.test("Your plan works!")
		p.press("Next")
	}
	p.writeThePlan()
	p.test("yours to keep")
	p.press("Next")
	p.press("Go!", "carried 64 disks")
	p.Expect(strings.Repeat("C", 64), "")
	p.press("Next", "in Python")
	if !p.Blind {
		p.ExpectText("def carry(n, start, goal, spare):")
	}
}

func (p pupil) adjacent() {
	if p.careless {
		p.move("AC")
		p.look("only to the next peg")
	}
	p.move("AB BC")
	p.press("Next")
	p.move("AB BC AB CB BA BC AB BC")
	p.pressAll("Next", "start", "goal", "goal", "start", "start")
	if p.careless {
		p.press("spare")
		p.test("the wrong peg")
		p.press("Hint", "must end on the largest one")
		p.press("goal")
		p.test("Now try the same")
		p.press("Try another", "Fill the gaps")
		p.pressAll("n − 1", "start")
	}
	p.press("goal")
	p.test("Your plan works!")
}

func (p pupil) cyclic() {
	if p.careless {
		p.move("AC")
		p.look("only follow the arrows")
	}
	p.move("AB BC AB CA AB")
	p.press("Next")
	p.move("AB BC AB CA BC AB BC")
	p.pressAll("Next", "start", "spare", "spare", "goal")
	p.test("Your plan works!")
	p.press("Next")
	if p.careless {
		p.test("This plan")
		p.press("Hint", "Add a “carry” block.")
	}
	p.pressAll("carry", "n − 1", "goal", "start", "move", "n", "spare", "goal", "carry", "n − 1", "start", "goal")
	p.test("use each other")
}

func (p pupil) takeCourse() {
	p.Click("Learn")
	for i, lesson := range []func(){
		p.oneDisk, p.theRule, p.freeTheLargest, p.threeBigMoves, p.onePlan, p.beTheMachine, p.count, p.fixAndWrite, p.adjacent, p.cyclic,
		p.theMap, p.thePattern,
	} {
		p.look()
		p.Expect(p.Now().Position.String(), fmt.Sprintf("Tower of Hanoi: lesson %d of 12", i+1))
		lesson()
		p.Heard = nil
		if at := p.Course().Progress; !p.Course().Done(i + 1) {
			p.T.Fatalf("the pupil stops at lesson %d, step %d: teach them the rest in pupil_test.go", at.Lesson, at.Step)
		}
		p.Expect(p.Now().Position.String(), fmt.Sprintf("lesson %d of 12, done", i+1))
		if i < 11 {
			p.press("Next lesson")
		}
	}
	p.Click("Finish")
	p.Expect("AAA", "3 disks, move 0")
}
