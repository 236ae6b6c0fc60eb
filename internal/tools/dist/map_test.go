package main

import (
	"fmt"
	"math"
	"strings"

	"github.com/chromedp/chromedp"

	"hanoi/internal/puzzle"
	"hanoi/internal/puzzle/triangle"
)

func useTheMap(first tab, s *site) {
	p := newPhone(first)
	wanderToAGoal(p, s.page)
	pinchToOneMove(p, s.page)
}

// dot returns where a position is on the whole map.
func (p *phone) dot(letters string) spot {
	p.t.Helper()
	position, err := puzzle.Classic.ParsePosition(letters)
	check(p.t, err)
	const picture = `(() => {
		const box = [...document.querySelectorAll("[data-stop^=Map]")].at(-1).getBoundingClientRect()
		return {X: box.x, Y: box.y, Width: box.width, Height: box.height}
	})()`
	area, err := chromedp.Run(p.ctx, chromedp.Evaluate[struct{ X, Y, Width, Height float64 }](picture))
	check(p.t, err)
	camera := triangle.Fit(position.Disks(), triangle.Place{X: area.Width, Y: area.Height}, triangle.Place{X: 30, Y: 28})
	at, _ := camera.Find(triangle.PointOf(position))
	return spot{area.X + at.X, area.Y + at.Y}
}

func wanderToAGoal(p *phone, page string) {
	p.open(page + "?disks=4&paused&speed=30")
	p.tap("Menu", "Map")
	p.read("Map of all 81 positions")
	for i, letters := range []string{"AAAC", "AABC", "AABA", "AABB", "ACBB"} {
		p.tapAt(p.dot(letters))
		p.awaitTitle(fmt.Sprint("4 disks, move ", i+1))
	}
	p.read("You are at ACBB.")

	p.tapAt(p.dot("CBAB"))
	p.read("Make it the goal")
	p.tap("Make it the goal")
	p.awaitTitle("4 disks, move 0")
	p.read("from the flag.")
	p.tap("Solve")
	p.await(`document.title.endsWith("solved")`)
	p.read("You are at CBAB.")
}

func pinchToOneMove(p *phone, page string) {
	const middle uint64 = 1 << 63 // the largest disk's move
	p.open(fmt.Sprintf("%s?disks=64&at=%d&map&paused", page, middle-1))
	p.read("Map of all")
	here := p.dot("A" + strings.Repeat("B", 63))
	for range 4 {
		p.pinch(here, 20, 160)
	}
	p.read("Zoomed in: 4 moves across")
	p.await("visualViewport.scale === 1")

	// The next dot is one move of 72 pixels down the triangle's right side, and is found only if the map has followed the drag.
	dragged := spot{here.X - 120, here.Y - 50}
	p.slide(here, dragged)
	p.tapAt(spot{dragged.X + 72*math.Cos(math.Pi/3), dragged.Y + 72*math.Sin(math.Pi/3)})
	p.awaitTitle(fmt.Sprint("64 disks, move ", middle))
	p.read("You are at C" + strings.Repeat("B", 63))

	onTheBoard := spot{195, 250}
	p.pinch(onTheBoard, 40, 240)
	p.await("visualViewport.scale > 1")
	p.awaitTitle(fmt.Sprint("64 disks, move ", middle))
}
