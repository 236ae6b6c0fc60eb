package learning_test

import (
	"fmt"
	"strings"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/stage/stagetest"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views/blocks"
	"hanoi/internal/gui/views/lesson"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// pupil knows the puzzle, and nothing of the course but what is on the screen. A
// careless one first gets each thing wrong.
type pupil struct {
	*stagetest.User
	careless bool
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
	p.InEveryLanguage(stagetest.CheckPicture)
	for _, text := range append(texts, "") {
		p.ExpectText(text)
	}
	p.ExpectNoText("{")
}

func (p pupil) answer(label string, then ...string) {
	p.T.Helper()
	p.look()
	p.Click(label)
	p.look(then...)
}

func (p pupil) move(moves string) {
	for move := range strings.FieldsSeq(moves) {
		if p.Blind {
			p.Keys(move[:1] + " " + move[1:])
		} else {
			p.Drag(p.Peg(puzzle.Peg(move[0]-'A')), p.Peg(puzzle.Peg(move[1]-'A')))
		}
		p.look()
	}
}

// carry takes hold of a disk where it is drawn.
func (p pupil) carry(disk int, to puzzle.Peg) {
	if r := p.Items(scene.Disk)[p.Now().Start.Disks()-disk].Rect; p.Blind {
		p.CarryByKeys(disk, to)
	} else {
		p.Drag(ui.Point{X: float64(r.Min.X+r.Max.X) / 2 / p.Scale(), Y: float64(r.Min.Y+r.Max.Y) / 2 / p.Scale()}, p.Peg(to))
	}
	p.look()
}

func (p pupil) spare() puzzle.Peg { return puzzle.Third(p.Now().Start.PegOf(1), p.Now().Goal) }

func (p pupil) oneDisk() {
	p.look("Move the disk to the flag.")
	if p.careless {
		p.move("AB BC")
		p.answer("Try again")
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
	p.answer("Next", "Bring both disks")
	if p.careless {
		p.move("AC AC")
		p.look("it is larger")
		p.answer("Undo")
	}
	p.move("AB AC BC")
	p.answer("Next")
	p.move("AC AB CB AC BA BC AC")
	p.look("Solved, in 7 moves!")
}

func (p pupil) freeTheLargest() {
	for round := range 3 {
		if round > 0 {
			p.answer("Next")
		}
		if before := p.spare(); p.careless {
			p.answer(fmt.Sprint("On ", p.Now().Goal), "would land on smaller disks")
			p.answer("Try another")
			p.answer(fmt.Sprint("On ", p.Now().Start.PegOf(1)), "still under them", "that leaves only")
			if p.Now().Attempt == nil || p.spare() == before {
				p.T.Fatalf("the wrong answer was not drawn, or the pegs stayed")
			}
			p.answer("Try another")
		}
		p.answer(fmt.Sprint("On ", p.spare()), "out of its way")
	}
}

func (p pupil) threeBigMoves() {
	for i, moves := range []string{"15 moves", "127 moves", "1,048,575 moves"} {
		if i > 0 {
			p.answer("Next")
		}
		n := p.Now().Start.Disks()
		if p.careless {
			p.carry(n, p.Now().Goal)
			p.answer("Take it back")
			p.carry(n-1, p.Now().Goal)
			p.answer("Take it back", fmt.Sprint("Take hold of disk ", n-1))
		}
		p.carry(n-1, p.spare())
		p.carry(n, p.Now().Goal)
		p.carry(n-1, p.Now().Goal)
		p.look(moves)
		if n == 7 {
			p.answer(lesson.SayUnfold(i18n.Language{}, 1), "three smaller blocks", "31")
		}
	}
}

func (p pupil) predict(outcome string, then ...string) {
	p.T.Helper()
	p.answer("Test it")
	p.ExpectNoText("It works")
	p.answer(outcome, then...)
}

func (p pupil) theProcedure() {
	p.Fill(2, "n", "n-1", "from", "from", "to", "to", "via", "via")
	if p.careless {
		p.answer("Try it", "puts them on C")
		p.Expect("ACCC", "")
	}
	p.Fill(2, "to", "via", "via", "to")
	p.answer("Try it", "Yes: disks 1–3")
	p.answer("Next")
	p.Fill(4, "n", "n", "from", "via", "to", "to", "via", "from")
	if p.careless {
		p.answer("Try it", "not the number")
	}
	p.Fill(4, "n", "n-1")
	p.answer("Try it", "Yes: disks 1–3")
	p.answer("Next")
	p.answer(map[bool]string{true: "Solve it", false: "Never stop"}[p.careless], "the calls never stop")
	p.answer("Next")
	if p.careless {
		p.Fill(2, "", "n=1")
		p.predict("Solve it", "Not as you predicted")
	}
	p.Fill(2, "", "n=0")
	p.predict("Solve it", "64 disks!")
}

// recite answers for a call and all that it makes, by plain recursion.
func (p pupil) recite(n int, from, to, via puzzle.Peg, after string, onlyReturns bool) {
	ask := func(right, wrong string) {
		if !onlyReturns || strings.HasPrefix(wrong, "Line") {
			if p.careless {
				p.answer(wrong)
			}
			p.answer(right)
		}
	}
	call := func(from, to, via puzzle.Peg, after string) {
		ask("A call", "A move")
		ask(fmt.Sprintf("hanoi(%d, %v, %v, %v)", n-1, from, to, via), fmt.Sprintf("hanoi(%d, %v, %v, %v)", n-1, from, via, to))
		p.recite(n-1, from, to, via, after, onlyReturns)
	}
	if n > 1 {
		call(from, via, to, "Line 3")
	}
	ask("A move", "A return")
	if n > 1 {
		call(via, to, from, "It ends")
	}
	ask("A return", "A call")
	if after != "" {
		ask(after, "Line 1")
	}
}

func (p pupil) beTheMachine() {
	p.recite(2, puzzle.A, puzzle.C, puzzle.B, "", false)
	p.answer("Next")
	p.recite(3, puzzle.B, puzzle.A, puzzle.C, "", true)
	p.look("The stack is empty")
}

func (p pupil) count() {
	for range 2 {
		right := func() int { return 1<<p.Now().Start.Disks() - 1 }
		if p.careless {
			p.answer(fmt.Sprint(right()-1), "Watch")
			p.answer("Try another")
		}
		p.ExpectNoText(fmt.Sprint(right(), " moves"))
		p.answer(fmt.Sprint(right()), "Yes")
		p.answer("Next")
	}
	p.answer(map[bool]string{true: "Some years", false: "Billions of years"}[p.careless], "585 billion years")
}

func (p pupil) mendAndWrite() {
	for _, mend := range []func(){
		func() { p.Fill(7, "to", "to", "via", "from") },
		func() { p.Fill(5, "n", "n-1") },
		func() {
			p.SelectBlock(2)
			for range 3 {
				p.Click("More", string(blocks.MoveDownText))
			}
		},
	} {
		if p.careless {
			p.predict("Solve it", "Not as you predicted")
			p.answer("Hint")
			p.answer("Find the mistake")
		}
		mend()
		p.predict("Solve it", "64 disks!")
		p.answer("Next")
	}
	if p.careless {
		p.predict("Stop too soon", "As you foresaw")
	}
	p.WriteClassic()
	p.predict("Solve it", "You wrote a recursive procedure")
	p.answer("See it in Python", "in Python")
}

func (p pupil) adjacent() {
	if p.careless {
		p.move("AC")
		p.look("the adjacent rule")
	}
	p.move("AB BC")
	p.answer("Next")
	p.move("AB BC AB CB BA BC AB BC")
	p.answer("Next")
	if p.careless {
		p.predict("Never stop", "Not as you predicted")
	}
	p.WriteAdjacent("hanoi")
	p.predict("Solve it", "40 disks!")
}

func (p pupil) cyclic() {
	if p.careless {
		p.move("AC")
		p.look("the cyclic rule")
	}
	p.move("AB BC AB CA AB")
	p.answer("Next")
	p.move("AB BC AB CA BC AB BC")
	p.answer("Next")
	if p.careless {
		p.predict("Solve it", "Not as you predicted")
	}
	p.Add("far", 13, "to", "via", "via", "to")
	p.Add("move", 14)
	p.Add("far", 15, "from", "via", "via", "from")
	p.predict("Solve it", "44 disks!")
	p.answer("Next")
	p.Add("far", 4)
	p.Add("move", 5, "to", "via")
	p.Add("near", 6, "from", "to", "to", "from")
	p.Add("move", 7, "from", "via")
	p.Add("far", 8)
	p.predict("Solve it", "44 disks!")
}

func (p pupil) takeCourse() {
	p.Click("Learn")
	for i, lesson := range []func(){
		p.oneDisk, p.theRule, p.freeTheLargest, p.threeBigMoves, p.theProcedure, p.beTheMachine, p.count, p.mendAndWrite, p.adjacent, p.cyclic,
	} {
		p.look()
		p.Expect(p.Now().Position.String(), fmt.Sprintf("Tower of Hanoi: lesson %d of 10", i+1))
		lesson()
		p.Heard = nil
		p.Expect(p.Now().Position.String(), fmt.Sprintf("lesson %d of 10, done", i+1))
		p.Click(map[bool]string{false: "Next lesson", true: "Finish"}[i == 9])
	}
	p.Expect("AAA", "3 disks, move 0")
}
