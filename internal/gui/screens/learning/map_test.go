package learning_test

import (
	"fmt"

	"hanoi/internal/puzzle"
)

func (p pupil) theMap() {
	p.look("watch your dot")
	p.move("AB AC BC")
	p.press("Next")
	p.move("AC AB CB AC BA BC AC")
	p.press("Next")
	for range 3 {
		p.answer(func() (string, string) {
			_, _, goal, _ := p.tower()
			return fmt.Sprint("On ", goal), fmt.Sprint("On ", (goal+1)%3)
		}, "is always on")
		p.press("Next")
	}
	p.choose("3", "1", "only the largest disk")
	p.press("Next")
	p.answer(func() (string, string) {
		n, _, _, _ := p.tower()
		return fmt.Sprint(1<<(n-1) - 1), fmt.Sprint(1 << (n - 1))
	}, "straight line")
	for range 2 {
		p.press("Next")
		p.answer(func() (string, string) {
			n, _, _, _ := p.tower()
			return fmt.Sprint(1<<n - 1), fmt.Sprint(1<<n - 2)
		}, "No way can be shorter")
	}
}

// byTheRule makes moves as lesson 12 teaches: the disk is that of the counter's last 0, and disk 1 goes round by C.
func (p pupil) byTheRule(moves int) {
	for range moves {
		disk := 1
		for p.Now().Moves.Bit(disk-1) == 1 {
			disk++
		}
		at := p.Now().Position
		from := at.PegOf(disk)
		to := (from + 2) % 3
		if disk > 1 {
			to = puzzle.Third(from, at.PegOf(1))
		}
		p.move(from.String() + to.String())
	}
}

func (p pupil) thePattern() {
	p.pressAll("Add 1", "Add 1", "Add 1")
	p.press("Add 1", "The digit of disk 3 turns on")
	p.pressAll("Add 1", "Add 1", "Add 1")
	for _, disk := range []string{"3", "1", "2"} {
		p.press("Next")
		p.choose(disk, "4", "turns on")
	}
	p.press("Next", "the counter is the pile of jobs")
	p.press("Next")
	p.choose("1 1 0", "0 1 1")
	p.press("Next")
	p.choose("0 1 0", "1 0 1")
	p.press("Next")
	if p.careless {
		p.move("AB")
		p.Expect("AAA", "")
		p.press("Hint", "belongs to disk 1")
	}
	p.byTheRule(7)
	p.press("Next")
	p.byTheRule(16)
	p.press("Next")
	p.byTheRule(15)
	p.look("Five disks")
	p.Expect("CCCCC", "done")
}
