package main

import (
	"context"
	"fmt"
	"math/big"
	"net/url"
	"strings"
	"time"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"hanoi/internal/game/store"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// passLesson8 mends the three plans, and then writes one.
func passLesson8(p *phone) {
	passes := func() {
		p.tap("Test it")
		p.read("Your plan works!")
	}
	p.tap("Learn", "Lessons", "8. Fix it, write it", "The to of block 4", "goal")
	passes()
	p.tap("Next", "The disk of block 2", "n − 1")
	passes()
	p.tap("Next")
	from, to := p.find("Block 2"), p.find("Block 3")
	p.slide(spot{40, from.Y}, spot{40, to.Y})
	time.Sleep(time.Second) // Test it stands where Next did, and a quicker tap would be the second of a double tap
	passes()
	p.tap("Next", "stop", "0", "carry", "n − 1", "start", "spare", "move", "n", "start", "goal", "carry", "n − 1", "spare", "goal")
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
	pupil.read("Line 2: if n=0: return")
	pupil.tap("Menu", "Saved games and records", "Your procedures")
	pupil.read("Lesson 8: carry, 5 lines")

	friend.open(link)
	friend.read("Line 2: if n=0: return")
	friend.tap("Edit")
	friend.read("It solves every tower")

	// This link differs only after its #, which by itself loads no page.
	waiting, cancel := context.WithTimeout(friend.ctx, patience)
	defer cancel()
	loads := chromedp.Events(waiting, cdppage.LoadEventFired)
	friend.do(script(`location.hash = location.hash.replace("%%3D0", "%%3D1")`))
	for _, err := range loads {
		check(first.t, err)
		break
	}
	friend.read("Line 2: if n=1: return")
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
	pupil.tap(menus.SavedName(i18n.Language{}, won), "Copy the moves")
	pupil.read("Your moves are copied.")

	teacher.front()
	teacher.tap("Back", "Menu", "Paste")
	teacher.await(`document.title.includes("move 1")`)
	teacher.tap("Menu", "Moves and steps", "To the end")
	teacher.read(fmt.Sprintf("%d moves: the minimum. Began at %v.", len(moves), start))
	teacher.awaitTitle(fmt.Sprintf("4 disks, move %d, solved", len(moves)))
}
