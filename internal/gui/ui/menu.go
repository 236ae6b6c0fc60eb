package ui

import (
	"slices"
	"strings"

	"hanoi/internal/gui/scene"
)

// Menu is a dialog of rows. A row with no Do is only text, and with no Do and Primary a heading.
// Rows that do not fit one column take more, or else scroll.
type Menu struct {
	Rows  []Button
	Width float64 // of a column
	Dense bool    // its rows of text stand closer, as in a table

	// Either it hangs from a control, the last found of those with these labels,
	From []string
	// or it is a card in the middle of the window.
	Title, Close string

	focus  int  // the row that Enter chooses, from 1; 0 for none
	follow bool // the focus has moved, and must come into view
	scroll Scroll
}

const (
	menuMargin = 8
	rowMargin  = 10
)

func (m *Menu) hasIcons() bool {
	return slices.ContainsFunc(m.Rows, func(b Button) bool { return b.Icon != scene.Box || b.Chosen })
}

// cells divides a row among its icon, its label and its aside.
func (m *Menu) cells(c *Canvas, b Button, row Rect) (icon, label, aside Rect) {
	label = row.Inset(rowMargin, 0)
	if m.hasIcons() && (b.Do != nil || b.Icon != scene.Box) {
		icon = label.CutLeft(iconSize, rowMargin)
	}
	switch {
	case b.Opens:
		aside = label.CutRight(14, 6)
	case b.Keys != "":
		aside = label.CutRight(min(c.Width(b.Keys, asideStyle())+1, 0.62*label.W), 8)
	}
	return icon, label, aside
}

func asideStyle() Style { return Style{Size: 14, Align: FlushRight} }

func rowStyle(b Button) Style {
	if b.Primary && b.Do == nil {
		return Style{Face: scene.Bold, Size: 15}
	}
	return Style{Size: 16}
}

// heights returns the height of each row, in a column of a width.
func (m *Menu) heights(c *Canvas, width float64) (heights []float64) {
	padding := 9.0
	if m.Dense {
		padding = 6
	}
	for _, b := range m.Rows {
		_, label, _ := m.cells(c, b, Rect{W: width})
		h := c.Height(b.Label, rowStyle(b), label.W) + padding
		if b.Do != nil {
			h = max(h, c.Target(36))
		}
		heights = append(heights, h)
	}
	return heights
}

// splitColumns returns where each column begins, when none may be taller than room.
func splitColumns(heights []float64, room float64) (starts []int, tallest float64) {
	used := 0.0
	for i, h := range heights {
		if i == 0 || used+h > room {
			starts = append(starts, i)
			used = 0
		}
		used += h
		tallest = max(tallest, used)
	}
	return starts, tallest
}

// Draw draws the menu.
func (m *Menu) Draw(c *Canvas, done func()) {
	room := c.Window().Inset(6, 6)
	head := 0.0
	if m.Title != "" {
		head = FingerSize + menuMargin
	}
	width := min(m.Width, room.W-2*menuMargin)
	space := room.H - 2*menuMargin - head
	heights := m.heights(c, width)
	starts, height := splitColumns(heights, space)
	if float64(len(starts))*(width+menuMargin)+menuMargin > room.W {
		starts = []int{0}
		height = space
	}
	for len(starts) > 1 { // even the columns out
		shorter, lower := splitColumns(heights, height-1)
		if len(shorter) > len(starts) || lower >= height {
			break
		}
		starts = shorter
		height = lower
	}
	card := m.place(c, float64(len(starts))*(width+menuMargin)+menuMargin, height+head+2*menuMargin).Within(room)
	c.Widgets.cover(m.name(), card, m.Title != "", done)
	free := card.Inset(menuMargin, menuMargin)
	if m.Title != "" {
		c.Widgets.titleRow(free.CutTop(FingerSize, menuMargin), m.Title, m.Close, done)
	}
	if len(starts) == 1 {
		starts[0] = m.firstShown(heights, free.H)
		c.Widgets.ScrollArea(free, m.Title, &m.scroll, FingerSize)
	}
	places := make([]Rect, len(m.Rows))
	for n, first := range starts {
		column := free.CutLeft(width, menuMargin)
		for i := first; i < len(heights) && heights[i] <= column.H+0.01 && !slices.Contains(starts[n+1:], i); i++ {
			places[i] = column.CutTop(heights[i], 0)
			m.drawRow(c, i, places[i], done)
		}
	}
	m.addStops(c, card, places, done)
}

func (m *Menu) name() string {
	if m.Title == "" {
		return m.From[0]
	}
	return m.Title
}

// addStops makes one passage of all the text, and a stop of each row that can be chosen, even if it is scrolled away.
func (m *Menu) addStops(c *Canvas, card Rect, places []Rect, done func()) {
	var lines []string
	for _, b := range m.Rows {
		if b.Do == nil {
			lines = append(lines, strings.TrimSuffix(b.Label+" — "+b.Keys, " — "))
		}
	}
	if lines != nil {
		c.Access.Describe(card, m.name(), func() []string { return lines })
	}
	for i, b := range m.Rows {
		stop := Stop{Role: MenuItem, Label: b.Label, Aside: b.Keys, Rect: places[i], Chosen: b.Chosen, Opens: b.Opens, Selected: m.focus == i+1}
		if !b.Disabled {
			stop.Do = func() { m.choose(i, done) }
			stop.Select = func() { m.focusOn(i) }
		}
		if b.Do != nil {
			c.Access.AddStop(stop)
		}
	}
}

func (m *Menu) place(c *Canvas, w, h float64) Rect {
	card := Around(c.Window().Centre(), w, h)
	for _, label := range m.From {
		i := slices.IndexFunc(c.Widgets.Controls, func(from Control) bool { return from.Label == label })
		if i < 0 {
			continue
		}
		from := c.Widgets.Controls[i].Rect
		card.X = from.X
		card.Y = from.Bottom() + 4
		if from.Y > c.Window().H/2 {
			card.Y = from.Y - h - 4
		}
		if from.X > c.Window().W/2 {
			card.X = from.Right() - w
		}
	}
	return card
}

func (m *Menu) firstShown(heights []float64, room float64) int {
	// above returns the first row in view when a given one is the last.
	above := func(last int) int {
		for left := room + 0.01; last >= 0 && heights[last] <= left; last-- {
			left -= heights[last]
		}
		return last + 1
	}
	if row := m.focus - 1; m.follow {
		m.scroll.Reveal(row, row, row-above(row)+1)
	}
	m.follow = false
	return m.scroll.First(min(above(len(heights)-1), len(heights)-1))
}

func (m *Menu) drawRow(c *Canvas, i int, row Rect, done func()) {
	b := m.Rows[i]
	st := rowStyle(b)
	quiet := asideStyle()
	st.Ink = c.Ink
	quiet.Ink = c.Muted
	if b.Disabled {
		st.Ink = Blend(c.Muted, c.Card, 0.15)
	}
	if b.Do != nil {
		b.Do = func() { m.choose(i, done) }
		c.Widgets.Add(b.control(MenuItem, row))
		if !b.Disabled && (c.Widgets.Hovered(row) || c.Widgets.Pressed(row) || m.focus == i+1) {
			c.Box(row, 8, c.Raised)
		}
	}
	icon, label, aside := m.cells(c, b, row)
	switch {
	case b.Chosen:
		c.Icon(scene.Tick, icon.Centre(), iconSize, c.Accent)
	case b.Icon != scene.Box:
		c.Icon(b.Icon, icon.Centre(), iconSize, st.Ink)
	}
	if b.Opens {
		c.Icon(scene.Next, aside.Centre(), 14, c.Muted)
	} else {
		c.FirstThatFits(aside, quiet, b.Keys)
	}
	c.Paragraph(label.Inset(0, (row.H-c.Height(b.Label, st, label.W))/2-0.01), b.Label, st)
}

// choose closes the menu before its row acts, since that may open another.
func (m *Menu) choose(row int, done func()) {
	done()
	m.Rows[row].Do()
}

func (m *Menu) focusOn(row int) {
	m.focus = row + 1
	m.follow = true
}

// Key moves the focus, chooses its row, or closes the menu.
func (m *Menu) Key(key Key, done func()) bool {
	switch key {
	case Down:
		m.step(+1)
	case Up:
		m.step(-1)
	case Enter, Space, Right:
		if m.focus == 0 && key != Right {
			done()
		} else if m.focus > 0 && (key != Right || m.Rows[m.focus-1].Opens) {
			m.choose(m.focus-1, done)
		}
	case Left:
		if len(m.Rows) > 0 && m.Rows[0].Icon == scene.Previous { // the way back
			m.choose(0, done)
		}
	case Escape:
		done()
	default:
		return false
	}
	return true
}

// step moves the focus to the next row that can be chosen. Text on the way is scrolled through first.
func (m *Menu) step(by int) {
	from := m.focus - 1
	if m.focus == 0 {
		from = slices.IndexFunc(m.Rows, func(b Button) bool { return b.Chosen })
		if from < 0 && by < 0 {
			from = len(m.Rows)
		}
	}
	for i := from + by; i >= 0 && i < len(m.Rows); i += by {
		if b := m.Rows[i]; b.Do != nil && !b.Disabled {
			if top := int(m.scroll.rows + 0.5); m.focus == 0 && by > 0 && m.Rows[top].Do == nil && top < min(i, int(m.scroll.most)) {
				break
			}
			m.focusOn(i)
			return
		}
	}
	m.scroll.By(float64(by))
}
