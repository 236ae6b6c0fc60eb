package stage

import (
	"fmt"
	"strconv"
	"strings"

	"hanoi/internal/scene"
	"hanoi/stackmachine"
)

func (s *Stage) drawPanel(c *canvas) {
	if s.onList() {
		s.drawList(c)
		return
	}
	s.drawProcedure(c)
	s.drawStack(c)
}

// litLine returns the line just run. After a call that is the caller's, unless
// the caller runs the other procedure.
func (s *Stage) litLine() (top stackmachine.Frame, line int) {
	stack := s.focus.stack
	if len(stack) == 0 {
		return top, 0
	}
	top = stack[len(stack)-1]
	switch {
	case s.focus.pointed:
		return s.focus.call, s.focus.call.Line
	case s.calm():
		return top, 0
	case s.game.Plan().Last() == stackmachine.Called && stack[len(stack)-2].Gather == top.Gather:
		return top, stack[len(stack)-2].Line
	}
	return top, top.Line
}

func (s *Stage) drawProcedure(c *canvas) {
	top, lit := s.litLine()
	aside := ""
	if top.Gather {
		aside = "from: where disk n is"
	}
	free := c.titledCard(s.layout.procedure, "Procedure", aside)
	listing := top.Listing()
	st := style{scene.Mono, 17, c.ink, flushLeft}
	const numberWidth = 18
	room := free.w - numberWidth - 11
	if room < 240 {
		st.face = scene.Regular // narrower, for a phone
	}
	for i := range listing {
		if st.face == scene.Mono {
			listing[i] = strings.Replace(listing[i], "  ", " ", 1)
		}
		st = c.fitted(listing[i], st, room)
	}
	pitch := min(free.h/float64(len(listing)), 34)
	for i, code := range listing {
		row := free.cutTop(pitch, 0)
		number := style{scene.Regular, min(st.size, 14), c.muted, centred}
		if st.ink = c.ink; i+1 == lit {
			c.box(row, 7, c.lit)
			c.box(rect{row.x, row.y + 4, 3, row.h - 8}, 1.5, c.litInk)
			st.ink, number.ink = c.litInk, c.litInk
		}
		row.cutLeft(3, 0)
		c.line(row.cutLeft(numberWidth, 3), strconv.Itoa(i+1), number)
		c.line(row, code, st)
	}
}

// stackRow is a frame, or a note that stands for hidden frames.
type stackRow struct {
	rect          rect
	depth, hidden int
}

const (
	smallestRow  = 22
	stackHeading = 58 // the card's own, and the lists' names
)

func (s *Stage) stackCapacity() int { return int((s.layout.stack.h - stackHeading - 4) / smallestRow) }

// tooFast counts the levels under the frames that a calm stack shows.
func (s *Stage) tooFast() int {
	if !s.calm() || len(s.focus.stack) == 0 {
		return 0
	}
	return s.focus.stack[len(s.focus.stack)-1].N - 1
}

func (s *Stage) scrollStack(rows float64) {
	least, most := 0, max(len(s.focus.stack)+min(s.tooFast(), 1)-s.stackCapacity(), 0)
	if s.onList() {
		most = int(s.game.Moves().Int64())
		least = most - len(s.replay.Lines)
	}
	s.scroll = clamp(s.scroll+rows, float64(least), float64(most))
}

// stackRows keeps the outermost and the innermost frame in view. The frames
// between them scroll, and a note stands for those hidden above or below.
func (s *Stage) stackRows() []stackRow {
	var rows []stackRow
	for depth := range s.focus.stack {
		rows = append(rows, stackRow{depth: depth})
	}
	if s.tooFast() > 0 {
		rows = append(rows, stackRow{depth: len(rows), hidden: s.tooFast()})
	}
	fold := func(from, count int) {
		if count > 1 {
			rows[from].hidden = count
			rows = append(rows[:from+1], rows[from+count:]...)
		}
	}
	if over := len(rows) - s.stackCapacity(); over > 0 {
		below := clamp(int(s.scroll), 0, over)
		fold(len(rows)-2-below, below+1)
		fold(1, over-below+1)
	}
	free := s.layout.stack.inset(8, 0)
	free.cutTop(stackHeading, 0)
	pitch := min((free.h-4)/float64(min(len(s.troupe.disks), s.stackCapacity())), 37)
	for i := range rows {
		rows[i].rect = free.cutTop(pitch, 0)
	}
	return rows
}

func (s *Stage) drawStack(c *canvas) {
	f := &s.focus
	heading, aside := "Call stack", fmt.Sprint("depth ", f.depth)
	waiting := s.game.Plan().Last() == stackmachine.Nothing && f.depth > 0 && !s.bare
	if waiting && s.layout.stack.w > 260 {
		heading, aside = "Solve would call", f.stack[0].String()
	} else if waiting {
		heading, aside = "Solve would call", ""
	} else if s.calm() {
		aside = ""
	}
	free := c.titledCard(s.layout.stack, heading, aside)
	cells := func(row rect, texts [5]string, st style) {
		for i, share := range [5]float64{0.19, 0.19, 0.17, 0.17, 0.28} {
			c.line(row.cutLeft(share*free.w, 0), texts[i], st)
		}
	}
	names := [5]string{"n", "from", "to", "via", "at line"}
	if free.w < 200 {
		names[4] = "line"
	}
	cells(free.cutTop(20, 0), names, style{scene.Mono, min(free.w/15, 14), c.muted, centred})
	if f.depth == 0 {
		c.paragraph(free.inset(10, 12), "Empty: no call is left to finish.", style{scene.Regular, 15, c.muted, centred})
	}
	for _, row := range s.stackRows() {
		r := row.rect.inset(0, min(row.rect.h/18, 2))
		if row.hidden > 0 {
			note := fmt.Sprintf("… %d more", row.hidden)
			if row.depth == len(f.stack) {
				note = "… deeper calls: too fast to see"
			} else if !s.bare {
				note += ": scroll to see"
			}
			c.line(r, note, style{scene.Regular, 13, c.muted, centred})
			continue
		}
		call := f.stack[row.depth]
		ground, st := c.raised, style{scene.Mono, min(r.h*0.72, 18), c.ink, centred}
		if row.depth == len(f.stack)-1 {
			ground, st.ink = c.lit, c.litInk
		}
		c.box(r, 7, ground)
		if f.pointed && f.call == call {
			c.outline(r, 7, c.ink)
		}
		texts := [5]string{"", call.From.String(), call.To.String(), call.Via.String(), strconv.Itoa(call.Line)}
		if call.From == call.To {
			texts[3] = "–"
		}
		if call.Gather { // its lines are not hanoi's
			texts[4] = ""
			c.line(rect{r.x + 0.72*r.w, r.y, 0.28 * r.w, r.h}, "gather "+strconv.Itoa(call.Line), style{scene.Regular, min(st.size, 15), st.ink, centred})
		}
		cells(r, texts, st)
		colour := s.troupe.disk(call.N).Colour()
		badge := around(r.cutLeft(0.19*free.w, 0).centre(), min(42, 0.19*free.w-4), min(r.h-4, 24))
		c.pill(badge, strconv.Itoa(call.N), colour, style{face: scene.Bold, size: min(badge.h*0.78, 15), ink: inkOn(colour)})
	}
}
