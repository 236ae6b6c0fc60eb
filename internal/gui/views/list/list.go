// Package list fills the panel during a replay: how the list was read, its lines,
// and a track of its moves.
package list

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strconv"

	"hanoi/internal/check/movelist"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// linesHeading heads the lines of a list that has no name.
const linesHeading i18n.Phrase = "The list"

// View is a replayed list.
type View struct {
	list    *play.List
	scroll  ui.Scroll
	current int   // the move that the lines were last scrolled to
	peaks   []int // the largest disk moved in each stretch of the track
}

// Scroll moves the lines some rows down.
func (v *View) Scroll(rows float64) { v.scroll.By(rows) }

func (v *View) follow(list *play.List) {
	if list != v.list {
		*v = View{list: list, current: -2, peaks: peaks(list.Replay)}
	}
}

// current returns the index of the move just made or attempted, or −1.
func current(now *play.Snapshot) int {
	if now.Attempt != nil {
		return int(now.Moves.Int64())
	}
	return int(now.Moves.Int64()) - 1
}

// leastNotes is the height that the words keep, however many buttons there are.
const leastNotes = 76

// DrawNotes says how the list was read, with buttons to correct that, or where it first goes wrong.
func (v *View) DrawNotes(f views.Frame, card ui.Rect, corrections []ui.Button) {
	list := f.Now.List
	names := f.PegNames()
	heading := f.Language.Say("How it was read")
	text := movelist.SayReading(f.Language, list.Replay, names)
	st := ui.Style{Size: 16, Ink: f.Ink}
	if list.Strays > 0 && (current(f.Now)+1 >= list.Strays || f.Now.Best != nil && current(f.Now)+2 == list.Strays) {
		heading = f.Language.Say("Where it first goes wrong")
		text = movelist.SayExpected(f.Language, list.Replay, names)
		st = ui.Style{Face: scene.Medium, Size: 16, Ink: f.LitInk}
	}
	free := f.TitledCard(card, heading, "")
	f.Access.Tell(card, heading, text)
	for _, row := range slices.Backward(slices.Collect(slices.Chunk(corrections, 2))) {
		if free.H >= f.Target(34)+leastNotes { // the menu has them all
			f.Widgets.Buttons(free.CutBottom(f.Target(34), 4), row)
		}
	}
	f.Paragraph(free.Inset(8, 0), text, st)
}

// DrawLines shows the program's output: its moves, and its other lines between them.
func (v *View) DrawLines(f views.Frame, card ui.Rect) {
	const pitch = 24
	list := f.Now.List
	now := current(f.Now)
	v.follow(list)
	name := list.Name
	if !f.Fonts.Has(name) {
		name = ""
	}
	free := f.TitledCard(card, cmp.Or(name, linesHeading.In(f.Language)), "")
	// othersBefore counts the other lines above a move's.
	othersBefore := func(move int) int {
		if move == len(list.Lines) {
			return len(list.Others)
		}
		return sort.Search(len(list.Others), func(i int) bool { return list.Others[i].Number >= list.Lines[move].Number })
	}
	shown := max(int(free.H/pitch), 1)
	total := len(list.Lines) + len(list.Others)
	if now != v.current || v.scroll.Refitted(total-shown) {
		v.current = now
		v.scroll.To(max(now, 0) + othersBefore(max(now, 0)) - shown/2)
	}
	first := v.scroll.First(total - shown)
	f.Widgets.ScrollArea(free, linesHeading.In(f.Language), &v.scroll, pitch)
	move := sort.Search(len(list.Lines), func(i int) bool { return i+othersBefore(i) >= first })
	numberWidth := 14 + 8*float64(len(strconv.Itoa(total)))
	var inView []movelist.Line
	f.Access.Describe(card, linesHeading.In(f.Language), func() (lines []string) {
		for _, line := range inView {
			lines = append(lines, views.SpokenLine(f.Language, line.Number, line.Text))
		}
		return lines
	})
	for row := first; row < min(first+shown, total); row++ {
		if move < len(list.Lines) && move+othersBefore(move) == row {
			inView = append(inView, list.Lines[move])
			drawMove(f, free.CutTop(pitch, 0), numberWidth, move, now)
			move++
			continue
		}
		line := list.Others[row-move]
		st := ui.Style{Size: 14, Ink: f.Muted}
		inView = append(inView, line)
		if r := drawNumber(f, free.CutTop(pitch, 0), numberWidth, line, st); f.Fonts.Has(line.Text) {
			f.Line(r, line.Text, st)
		}
	}
}

// drawNumber returns the room for the line's text.
func drawNumber(f views.Frame, row ui.Rect, width float64, line movelist.Line, st ui.Style) ui.Rect {
	f.Line(row.CutLeft(width, 6), strconv.Itoa(line.Number), ui.Style{Size: 13, Ink: st.Ink, Align: ui.FlushRight})
	f.Box(row.CutLeft(1, 7), 0, f.Strong) // or the line's number would pass for a step's
	return row
}

func drawMove(f views.Frame, row ui.Rect, numberWidth float64, i, current int) {
	list := f.Now.List
	ground := f.Lit
	st := ui.Style{Face: scene.Mono, Size: 15, Ink: f.Ink}
	illegal := list.Illegal && i == len(list.Moves)
	switch {
	case illegal:
		ground = ui.Blend(f.Card, f.Warn, 0.14)
		st.Ink = f.Warn
	case i == current:
		st.Ink = f.LitInk
	case i > current:
		st.Ink = f.Muted
	}
	if i == current && f.Now.Blurred == 0 {
		f.LitRow(row, ground, st.Ink)
	}
	row = drawNumber(f, row, numberWidth, list.Lines[i], st)
	switch mark := row.CutRight(22, 0); {
	case illegal:
		f.Icon(scene.Cross, mark.Centre(), 18, f.Warn)
	case i+1 == list.Strays:
		f.Line(mark, "!", ui.Style{Face: scene.Bold, Size: 17, Ink: f.LitInk, Align: ui.Centred})
	}
	text := list.Lines[i].Text
	if !f.Fits(text, st, row.W) {
		st.Face = scene.Regular
	}
	// A row of empty boxes, or a line cut off before its pegs, would say nothing.
	switch {
	case f.Fits(text, st, row.W) && f.Fonts.Has(text):
	case i < len(list.Moves):
		text = briefMove(list.Moves[i])
	case illegal:
		text = briefMove(list.Attempt)
	default:
		text = f.Language.Say("not judged")
	}
	f.Line(row, text, st)
}

// briefMove stands in for a line of a list that cannot be shown.
func briefMove(m puzzle.Move) string { return fmt.Sprintf("%v → %v", m.From, m.To) }
