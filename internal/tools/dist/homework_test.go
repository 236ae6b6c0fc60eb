package main

import (
	"context"
	"fmt"
	"math/big"
	"net/url"
	"strings"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"hanoi/internal/game/store"
	"hanoi/internal/gui/views/blocks"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// fill swipes a line into view, and fills some of its slots, given as label and value.
func (p *phone) fill(line int, slots ...string) {
	p.t.Helper()
	for above := line - 1; above > 0 && !p.has(block(line)); above-- {
		if p.has(block(above)) {
			from := p.find(block(above))
			p.slide(from, spot{from.X, from.Y - 120})
		}
	}
	for i := 0; i < len(slots); i += 2 {
		p.tap(blocks.SaySlotName(i18n.Language{}, line, slots[i]), slots[i+1])
	}
}

// passLesson8 mends the three procedures, and then writes one that is not ours.
func passLesson8(p *phone) {
	passes := func() {
		p.tap("Test it", "Solve it")
		p.read("It works for every tower")
	}
	p.tap("Learn", "Lessons", "8. Mend it, write it")
	p.fill(6, "to", "to", "via", "from")
	passes()
	p.tap("Next")
	p.fill(4, "n", "n-1")
	passes()
	p.tap("Next")
	first := p.find(block(2))
	first.X = 60 // clear of its slots
	p.slide(first, first)
	p.tap("More", string(blocks.MoveDownText), "More", string(blocks.MoveDownText), "More", string(blocks.MoveDownText))
	passes()
	p.tap("Next", "if")
	p.fill(2, "", "n>0")
	p.tap("hanoi")
	p.fill(3, "to", "via", "via", "to")
	p.tap("move", "hanoi")
	p.fill(5, "from", "via", "via", "from")
	passes()
}

func sendAProcedure(first tab, s *site) {
	pupil, friend := newPhone(first), newPhone(first)
	pupil.open(s.page)
	passLesson8(pupil)
	pupil.tap("Lessons", "Copy link")
	pupil.read("Link copied. It opens this procedure.")
	link := pupil.clipboard()
	pupil.do(chromedp.Reload())
	pupil.read("Line 2: if n>0:")
	pupil.tap("Menu", "Saved games and records", "Your procedures")
	pupil.read("Lesson 8: hanoi, 5 lines")

	friend.open(link)
	friend.read("Line 2: if n>0:")
	friend.tap("Edit")
	friend.read("It solves every tower")

	// This link differs only after its #, which by itself loads no page.
	waiting, cancel := context.WithTimeout(friend.ctx, patience)
	defer cancel()
	loads := chromedp.Events(waiting, cdppage.LoadEventFired)
	friend.do(script(`location.hash = location.hash.replace("%%3E0", "%%3E1")`))
	for _, err := range loads {
		check(first.t, err)
		break
	}
	friend.read("Line 2: if n>1:")
	for _, seen := range s.requests() {
		if strings.Contains(seen, "program") {
			first.t.Errorf("the server saw %s", seen)
		}
	}
}

// shortestWay tries each move, and takes the one that comes nearer to C.
func shortestWay(p puzzle.Position) (moves []puzzle.Move) {
	for way := puzzle.Peg(0); p.Distance(puzzle.C) > 0; way = (way + 1) % 9 {
		move := puzzle.Move{From: way / 3, To: way % 3}
		if next, err := puzzle.Classic.Apply(p, move); err == nil && next.Distance(puzzle.C) < p.Distance(puzzle.C) {
			p = next
			moves = append(moves, move)
		}
	}
	return moves
}

func (p *phone) move(moves ...puzzle.Move) {
	p.t.Helper()
	for _, m := range moves {
		p.slide(p.find(m.From.String()), p.find(m.To.String()))
	}
}

func doHomework(first tab, s *site) {
	teacher, pupil := newPhone(first), newPhone(first)
	teacher.open(s.page)
	teacher.tap("Menu", "Set a challenge", "One disk fewer", "Shuffle", "Copy link")
	teacher.read("Link copied. It opens this challenge.")
	link := teacher.clipboard()
	address, err := url.Parse(link)
	check(first.t, err)
	start, err := puzzle.Classic.ParsePosition(address.Query().Get("position"))
	if err != nil { // now and then a shuffle deals a tower
		from, _ := puzzle.Classic.ParsePeg(address.Query().Get("from"))
		start = puzzle.Tower(4, from)
	}
	moves := shortestWay(start)
	teacher.read(fmt.Sprintf("The shortest solution takes %d moves.", len(moves)))

	pupil.open(link + ".")
	pupil.move(moves[:3]...)
	pupil.awaitTitle("4 disks, move 3")
	pupil.tap("Give up", "One disk more")
	pupil.move(puzzle.Move{From: puzzle.A, To: puzzle.C}, puzzle.Move{From: puzzle.B, To: puzzle.C})

	pupil.open(link)
	pupil.read("Your challenge is as you left it.")
	pupil.awaitTitle("4 disks, move 3")
	pupil.move(moves[3:]...)
	pupil.read("You solved it!")
	pupil.tap("Done", "One disk more", "Menu", "Saved games and records")
	pupil.read("Challenges")
	won := store.Summary{Category: store.Challenge, Start: start, Solved: true, Moves: big.NewInt(int64(len(moves)))}
	pupil.tap(menus.SaySavedName(i18n.Language{}, won), "Copy the moves")
	pupil.read("Your moves are copied.")

	teacher.front()
	teacher.tap("Back", "Menu", "Paste")
	teacher.await(`document.title.includes("move 1")`)
	teacher.tap("Menu", "Moves and steps", "To the end")
	teacher.read(fmt.Sprintf("%d moves: the minimum. Began at %v.", len(moves), start))
	teacher.awaitTitle(fmt.Sprintf("4 disks, move %d, solved", len(moves)))
}
