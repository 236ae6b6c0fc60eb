package main

import (
	"flag"
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/screens/editing"
	"hanoi/internal/gui/screens/freeplay"
	"hanoi/internal/gui/stage"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/blocks"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

var everyRule = flag.Bool("every-rule", false, "write the adjacent and the cyclic procedure by touch too")

// finger touches the page. A canvas tells nothing of its controls, so it finds them
// on a twin: a stage of the same size that gets the same touches.
type finger struct {
	tab
	twin *stage.Stage
	size image.Point
}

func (f finger) touch(kind input.DispatchTouchEventType, at ui.Point, edges ...ui.Edge) {
	f.twin.Update(ui.Input{Size: f.size, Touchscreen: true, Finger: true, Pointer: at, Edges: edges})
	params := input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{{X: at.X, Y: at.Y}}}
	if kind == input.DispatchTouchEventTypeTouchEnd {
		params.TouchPoints = nil
	}
	f.do(command(input.DispatchTouchEvent, params))
}

func (f finger) slide(from, to ui.Point) {
	f.touch(input.DispatchTouchEventTypeTouchStart, from, ui.Press)
	if to != from {
		f.touch(input.DispatchTouchEventTypeTouchMove, to)
	}
	f.touch(input.DispatchTouchEventTypeTouchEnd, to, ui.Release)
}

func (f finger) place(label string) ui.Rect {
	f.t.Helper()
	controls := f.twin.Controls()
	i := slices.IndexFunc(controls, func(c ui.Control) bool { return c.Label == label })
	if i < 0 {
		f.t.Fatalf("there is no %q", label)
	}
	return controls[i].Rect
}

func (f finger) tap(labels ...string) {
	f.t.Helper()
	for _, label := range labels {
		f.slide(f.place(label).Centre(), f.place(label).Centre())
	}
}

// hold rests on a block until it is lifted, and takes it to a place.
func (f finger) hold(from, to ui.Point) {
	f.touch(input.DispatchTouchEventTypeTouchStart, from, ui.Press)
	f.do(chromedp.Sleep(2 * time.Second))
	f.twin.Update(ui.Input{Size: f.size, Touchscreen: true, Finger: true, Pointer: from, Elapsed: 2 * time.Second})
	f.touch(input.DispatchTouchEventTypeTouchMove, to)
	f.touch(input.DispatchTouchEventTypeTouchEnd, to, ui.Release)
}

func block(line int) string { return blocks.BlockName(i18n.Language{}, line) }
func endOf(line int) string { return fmt.Sprint("End of block ", line) }

func (f finger) under(row string) ui.Point {
	f.t.Helper()
	area := slices.IndexFunc(f.twin.Controls(), func(c ui.Control) bool { return c.Role == ui.ScrollArea && c.Label == string(views.ProcedureLabel) })
	if area >= 0 && !slices.ContainsFunc(f.twin.Controls(), func(c ui.Control) bool { return c.Label == row }) {
		r := f.twin.Controls()[area].Rect
		f.slide(ui.Point{X: r.X + 6, Y: r.Y + 150}, ui.Point{X: r.X + 6, Y: r.Y + 78})
	}
	return ui.Point{X: f.place(row).X + 30, Y: f.place(row).Bottom() + 2}
}

// add drags a block from the palette to under a row, where it is a line, and fills some slots, given as label and value.
func (f finger) add(kind, row string, line int, slots ...string) {
	f.t.Helper()
	to := f.under(row)
	f.slide(ui.Point{X: f.place(kind).X + 6, Y: f.place(kind).Y + 2}, to)
	f.fill(line, slots...)
}

func (f finger) fill(line int, slots ...string) {
	f.t.Helper()
	for pair := range slices.Chunk(slots, 2) {
		f.tap(blocks.SlotName(i18n.Language{}, line, pair[0]), pair[1])
		f.do(chromedp.Sleep(time.Second)) // a quicker tap nearby would be the second of a double tap
	}
}

// call adds a test under a line, with a call in it.
func (f finger) call(name string, line int, slots ...string) {
	f.t.Helper()
	f.add("if", block(line), line+1, "", "n>1")
	f.add(name, block(line+1), line+2, slots...)
}

func (f finger) threeBigMoves(header int) {
	f.call("hanoi", header, "to", "via", "via", "to")
	f.add("move", endOf(header+1), header+3)
	f.call("hanoi", header+3, "from", "via", "via", "from")
}

// fiveBigMoves fills lines 2 to 9.
func (f finger) fiveBigMoves(back string) {
	f.call("hanoi", 1)
	f.add("move", endOf(2), 4, "to", "via")
	f.call(back, 4, "from", "to", "to", "from")
	f.add("move", endOf(5), 7, "from", "via")
	f.call("hanoi", 7)
}

func writeByTouch(b tab, page string) {
	for _, c := range []struct {
		rules puzzle.Rules
		moves int
		write func(finger)
	}{
		{puzzle.Classic, 7, func(f finger) {
			f.threeBigMoves(1)
			f.hold(f.place(block(4)).Centre(), f.under(block(1)))
			f.awaitTitle("2 disks, move 0") // disk 2 can’t move first
			f.tap(string(editing.UndoEditLabel))
			f.fill(6, "to", "from", "via", "to")
			f.awaitTitle("2 disks, move 3") // the smallest tower that the swap spoils
			f.fill(6, "to", "to", "via", "from")
		}},
		{puzzle.Adjacent, 26, func(f finger) { f.fiveBigMoves("hanoi") }},
		{puzzle.Cyclic, 21, func(f finger) {
			f.tap(string(blocks.ProcedureTileLabel))
			f.fiveBigMoves("helper")
			f.threeBigMoves(11)
		}},
	} {
		if c.rules != puzzle.Classic && !*everyRule {
			continue
		}
		begin := play.Begin{Game: game.New(game.Puzzle{Rules: c.rules, Start: puzzle.Tower(3, puzzle.A), Goal: puzzle.Tower(3, puzzle.C)})}
		f := finger{b, stage.New(stage.Config{Begin: begin, Paused: true, Options: play.Options{Speed: 100}, Settings: store.Defaults()}), image.Pt(390, 844)}
		f.twin.Update(ui.Input{Size: f.size, Touchscreen: true})
		b.do(chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile, chromedp.EmulateTouch))
		b.do(chromedp.Navigate(fmt.Sprintf("%s?disks=3&paused&speed=100&rule=%v", page, c.rules)))
		b.awaitTitle("3 disks, move 0")
		f.tap(string(views.ProcedureLabel), "Edit", string(blocks.MoreLabel), string(editing.StartEmptyLabel))
		c.write(f)
		f.tap(string(freeplay.RunLabel))
		b.awaitTitle(fmt.Sprintf("3 disks, move %d, solved", c.moves))
		b.await(`new URLSearchParams(location.hash.slice(1)).get("program").startsWith("hanoi(n, from, to, via):")`)
	}
}
