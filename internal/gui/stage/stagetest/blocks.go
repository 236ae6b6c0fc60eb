package stagetest

import (
	"slices"
	"testing"

	"hanoi/internal/gui/screens/editing"
	"hanoi/internal/gui/screens/learning"
	"hanoi/internal/gui/stage"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/blocks"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/course"
	"hanoi/internal/learn/editor"
)

// Reach scrolls the blocks, as a finger would, until a control is in view.
func (u *User) Reach(label string) ui.Rect {
	u.T.Helper()
	for i := range 60 {
		if c, found := u.Find(label); found {
			return c.Rect
		}
		area := u.Place(string(views.ProcedureLabel))
		at := ui.Point{X: area.X + 6, Y: area.Centre().Y}
		u.Drag(at, ui.Point{X: at.X, Y: at.Y + map[bool]float64{true: -36, false: 36}[i < 30]})
	}
	return u.Place(label)
}

// Row returns a row of the blocks on show, counted from 1.
func (u *User) Row(number int) editor.Row {
	return u.Draft().Rows[number-1]
}

func (u *User) RowName(row int) string { return blocks.RowName(i18n.Language{}, u.Row(row)) }

func (u *User) SlotName(row int, label string) string {
	return blocks.SlotName(i18n.Language{}, u.Row(row).Line(), label)
}

func (u *User) SelectBlock(row int) {
	u.T.Helper()
	if u.Blind {
		u.SelectByKeys(row)
		return
	}
	block := u.Reach(u.RowName(row))
	u.Point(ui.Point{X: block.X + 4, Y: block.Centre().Y}, ui.Press, ui.Release)
}

// Add taps a block of the palette, which goes below a row, and fills some of its slots, given as label and value.
func (u *User) Add(kind string, below int, slots ...string) {
	u.T.Helper()
	u.SelectBlock(below)
	if _, inMenu := u.Find(string(blocks.AddLabel)); u.Blind {
		u.Keys("A")
	} else if inMenu {
		u.Click(string(blocks.AddLabel))
	}
	u.Click(kind)
	u.Fill(below+1, slots...)
}

func (u *User) Fill(row int, slots ...string) {
	u.T.Helper()
	for pair := range slices.Chunk(slots, 2) {
		if u.Blind {
			u.FillByKeys(row, pair[0], pair[1])
			continue
		}
		u.Point(u.Reach(u.SlotName(row, pair[0])).Centre(), ui.Press, ui.Release)
		u.Click(pair[1])
	}
}

// AddCall adds a call inside a test, and returns the last row of the two.
func (u *User) AddCall(name string, below int, slots ...string) int {
	u.T.Helper()
	u.Add("if", below, "", "n>1")
	u.Add(name, below+1, slots...)
	return below + 3
}

func (u *User) WriteClassic() {
	u.T.Helper()
	row := u.AddCall("hanoi", 1, "to", "via", "via", "to")
	u.Add("move", row)
	u.AddCall("hanoi", row+1, "from", "via", "via", "from")
}

func (u *User) WriteAdjacent(back string) int {
	u.T.Helper()
	row := u.AddCall("hanoi", 1)
	u.Add("move", row, "to", "via")
	row = u.AddCall(back, row+1, "from", "to", "to", "from")
	u.Add("move", row, "from", "via")
	return u.AddCall("hanoi", row+1)
}

func (u *User) WriteCyclic() {
	u.T.Helper()
	header := u.WriteAdjacent("helper") + 1
	row := u.AddCall("hanoi", header, "to", "via", "via", "to")
	u.Add("move", row)
	u.AddCall("hanoi", row+1, "from", "via", "via", "from")
}

func EveryScreen(t *testing.T, c func() stage.Config, test func(*User)) {
	t.Run("mouse", func(t *testing.T) { test(NewUser(t, c())) })
	t.Run("upright", func(t *testing.T) { test(NewUser(t, c()).OnPhone(390, 844)) })
	t.Run("sideways", func(t *testing.T) { test(NewUser(t, c()).OnPhone(844, 340)) })
}

// Grip returns a point on a control that is clear of any slots in it.
func (u *User) Grip(label string) ui.Point {
	u.T.Helper()
	r := u.Place(label)
	return ui.Point{X: r.X + 5, Y: r.Y + 4}
}

// WriteWithBaseCase writes a right procedure that is not ours.
func (u *User) WriteWithBaseCase() {
	u.Add("if", 1, "", "n=0")
	u.Add("return", 2)
	u.Add("hanoi", 4, "to", "via", "via", "to")
	u.Add("move", 5)
	u.Add("hanoi", 6, "from", "via", "via", "from")
}

// Course returns the course, which must be on show.
func (u *User) Course() *course.Course { return u.Screen().(*learning.Screen).Course() }

// Draft returns the procedure that is being written in the editor, which must be on show.
func (u *User) Draft() *editor.Workshop { return u.Screen().(*editing.Screen).Draft() }
