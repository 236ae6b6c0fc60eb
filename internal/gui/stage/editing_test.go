package stage

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/game/store"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/blocks"
	"hanoi/internal/gui/views/verdicts"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/editor"
	"hanoi/internal/procedure/listing"
	"hanoi/internal/puzzle"
)

// reach scrolls the blocks, as a finger would, until a control is in view.
func (u *user) reach(label string) ui.Rect {
	u.t.Helper()
	for i := range 60 {
		if c, found := u.find(label); found {
			return c.Rect
		}
		area := u.place(string(views.ProcedureText))
		at := ui.Point{X: area.X + 6, Y: area.Centre().Y}
		u.drag(at, ui.Point{X: at.X, Y: at.Y + map[bool]float64{true: -36, false: 36}[i < 30]})
	}
	return u.place(label)
}

// row returns a row of the blocks on show, counted from 1.
func (u *user) row(number int) editor.Row {
	if lessons, learns := u.screen.(*learning); learns {
		return lessons.course.Page().Shop.Rows[number-1]
	}
	return u.shop.Rows[number-1]
}

func (u *user) rowName(row int) string { return blocks.SayRowName(i18n.Language{}, u.row(row)) }

func (u *user) slotName(row int, label string) string {
	return blocks.SaySlotName(i18n.Language{}, u.row(row).Line(), label)
}

func (u *user) selectBlock(row int) {
	u.t.Helper()
	if u.blind {
		u.selectByKeys(row)
		return
	}
	block := u.reach(u.rowName(row))
	u.point(ui.Point{X: block.X + 4, Y: block.Centre().Y}, ui.Press, ui.Release)
}

// add taps a block of the palette, which goes below a row, and fills some of its slots, given as label and value.
func (u *user) add(kind string, below int, slots ...string) {
	u.t.Helper()
	u.selectBlock(below)
	if _, inMenu := u.find(string(blocks.AddBlockText)); u.blind {
		u.keys("A")
	} else if inMenu {
		u.click(string(blocks.AddBlockText))
	}
	u.click(kind)
	u.fill(below+1, slots...)
}

func (u *user) fill(row int, slots ...string) {
	u.t.Helper()
	for pair := range slices.Chunk(slots, 2) {
		if u.blind {
			u.fillByKeys(row, pair[0], pair[1])
			continue
		}
		u.point(u.reach(u.slotName(row, pair[0])).Centre(), ui.Press, ui.Release)
		u.click(pair[1])
	}
}

// addCall adds a call inside a test, and returns the last row of the two.
func (u *user) addCall(name string, below int, slots ...string) int {
	u.t.Helper()
	u.add("if", below)
	u.add(name, below+1, slots...)
	return below + 3
}

func (u *user) writeClassic() {
	u.t.Helper()
	row := u.addCall("hanoi", 1, "to", "via", "via", "to")
	u.add("move", row)
	u.addCall("hanoi", row+1, "from", "via", "via", "from")
}

func (u *user) writeAdjacent(back string) int {
	u.t.Helper()
	row := u.addCall("hanoi", 1)
	u.add("move", row, "to", "via")
	row = u.addCall(back, row+1, "from", "to", "to", "from")
	u.add("move", row, "from", "via")
	return u.addCall("hanoi", row+1)
}

func (u *user) writeCyclic() {
	u.t.Helper()
	header := u.writeAdjacent("helper") + 1
	row := u.addCall("hanoi", header, "to", "via", "via", "to")
	u.add("move", row)
	u.addCall("hanoi", row+1, "from", "via", "via", "from")
}

func everyScreen(t *testing.T, c func() Config, test func(*user)) {
	t.Run("mouse", func(t *testing.T) { test(newUser(t, c())) })
	t.Run("upright", func(t *testing.T) { test(newUser(t, c()).onPhone(390, 844)) })
	t.Run("sideways", func(t *testing.T) { test(newUser(t, c()).onPhone(844, 340)) })
}

func TestAnEmptyProcedureIsNotScolded(t *testing.T) {
	u := newUser(t, config("AAA"))
	u.click("Edit", "More", string(StartEmptyText))
	u.expectText("The procedure is empty.")
}

func TestEachProcedureCanBeWrittenFromEmpty(t *testing.T) {
	for rules, write := range map[puzzle.Rules]func(*user){
		puzzle.Classic:  (*user).writeClassic,
		puzzle.Adjacent: func(u *user) { u.writeAdjacent("hanoi") },
		puzzle.Cyclic:   func(u *user) { u.click("More", string(blocks.AddProcedureText)); u.writeCyclic() },
	} {
		everyScreen(t, func() Config { return rulesConfig(rules, "AAA") }, func(u *user) {
			if u.state.Touchscreen {
				u.click(string(views.ProcedureText))
			}
			u.click("Edit", "More", string(StartEmptyText))
			u.expectText("With 1 disk it ends without making a move.")
			write(u)
			u.expectText(fmt.Sprintf("It solves every tower of 1 to %d disks", rules.MostDisks()))
			checkPicture(u)
			u.click("Done", "Run")
			u.rest()
			u.expectText("Your procedure solved it!")
		})
	}
}

func TestTheClassicProcedureCanBeWrittenByKeysAlone(t *testing.T) {
	u := newUser(t, config("AAA"))
	const addMove, addCall, addIf = "A ↓ Enter ", "A ↓ ↓ Enter ", "A ↓ ↓ ↓ Enter "
	u.keys("E M ↓ Enter " + addMove + addIf + addCall + "→ → → Enter → Enter → Enter ← Enter")
	u.keys("↑ PageUp ↓ ↓ ↓ " + addIf + addCall + "→ → Enter ← Enter → → Enter → Enter")
	u.expectText("64 of 64 towers")
	u.keys("Delete")
	u.expectText("1 of 64 towers")
	u.keys("Ctrl+Z")
	u.expectText("64 of 64 towers")
}

func TestBlocksAreDraggedInAroundAndOut(t *testing.T) {
	u := newUser(t, config("AAA"))
	u.click("Edit")
	grip := u.grip
	under := func(label string) ui.Point { r := u.place(label); return ui.Point{X: r.X + 30, Y: r.Bottom() + 2} }
	expect := func(want ...string) {
		t.Helper()
		var got []string
		for _, line := range u.shop.Blocks.Lines[1:] {
			got = append(got, line[2:min(len(line), 6)])
		}
		if !slices.Equal(got, want) {
			t.Fatalf("the blocks are %q, want %q", got, want)
		}
	}
	u.drag(grip("Block 4"), under("Block 1"))
	expect("move", "if n", "  ha", "if n", "  ha")
	u.expectText("is illegal")
	u.drag(grip("return"), under("Block 3"))
	expect("move", "if n", "  re", "  ha", "if n", "  ha")
	u.drag(grip("Block 3"), grip("return"))
	expect("move", "if n", "  ha")
	u.drag(grip("move"), u.peg(puzzle.A))
	expect("move", "if n", "  ha")
	u.click("More", string(backToOursText))
	expect("if n", "  ha", "move", "if n", "  ha")
}

func TestASwappedCallIsFoundOnRequestAndMended(t *testing.T) {
	everyScreen(t, func() Config { return programConfig(5, swappedSecondCall) }, func(u *user) {
		u.click("Edit")
		u.expect("CA", "2 disks, move 3")
		u.expectText("With 2 disks every move is legal")
		u.expectNoText("!")
		u.click("Tower 3")
		u.expect("ABA", "3 disks, move 3")
		u.expectText("With 3 disks, move 4, made by line 4, is illegal.")
		u.click(string(RunCodeText))
		u.expect("AAA", "move 0")
		u.rest()
		u.expect("ABA", "move 3")
		u.click(string(showLineText))
		u.expectText("The call on line 6 has its pegs in the wrong order.")
		u.expectText("!")
		u.fill(7, "to", "to", "via", "from")
		u.expectText("It solves every tower")
	})
}

func TestAPegDraggedOntoAnotherSwapsThem(t *testing.T) {
	everyScreen(t, func() Config { return programConfig(5, swappedSecondCall) }, func(u *user) {
		u.click("Edit")
		slot := func(label string) ui.Point { return u.reach(u.slotName(7, label)).Centre() }
		u.drag(slot("to"), slot("n"))
		u.expectText("With 2 disks every move is legal")
		u.drag(slot("to"), slot("via"))
		u.expectText("It solves every tower")
	})
	u := newUser(t, config("AAA"))
	u.click("Edit")
	u.point(u.place(blocks.SaySlotName(i18n.Language{}, 3, "to")).Centre(), ui.Press)
	u.point(ui.Point{X: -20, Y: 2000})
	checkPicture(u)
	u.point(u.peg(puzzle.A), ui.Release)
	if rows := len(u.shop.Rows); rows != 8 {
		t.Errorf("dragging a peg away left %d rows of 8", rows)
	}
}

func TestEveryLanguageLightsTheLineThatRuns(t *testing.T) {
	emptyStore(t)
	b := openTab(t, config("AAA")).play("I I I")
	shown := listing.Pseudo
	for _, language := range listing.Languages()[2:] {
		b.click(sayCodeName(i18n.Language{}, shown), sayCodeName(i18n.Language{}, language))
		b.point(ui.Point{}) // off the stack, where it would choose another call
		shown = language
		lit, frame := b.lit(b.parts.layout.procedure), b.lit(b.parts.layout.stack)
		if !strings.HasPrefix(lit[1], "move(n, ") || !slices.Contains(frame, lit[0]) {
			t.Errorf("%s lights %q, and the frame is %q", language, lit, frame)
		}
		checkPicture(b.user)
	}
	b.play()
	if _, settings := store.Open(nil); settings.Code != shown {
		t.Errorf("the language remembered is %q", settings.Code)
	}
}

func TestCopyGivesTheWholeProgram(t *testing.T) {
	c := programConfig(4, swappedSecondCall)
	c.Settings.Code = listing.Python
	u, clipboard := withClipboard(t, c)
	u.click("Python", "Copy as Python")
	if want := must(listing.Whole(listing.Python, u.now.Program, puzzle.Classic, puzzle.Tower(4, puzzle.A), puzzle.C)); *clipboard != want {
		t.Errorf("copied %q", *clipboard)
	}
}

func TestAPupilsSourceIsListedAsItIsAndJudged(t *testing.T) {
	const text = `# 하노이
def solve(src, aux, dst, disks):
    if disks == 0:
        return
    solve(src, dst, aux, disks - 1)
    print(src, "->", dst)
    solve(aux, dst, src, disks - 1)

solve("A", "B", "C", 3)
`
	emptyStore(t)
	c := config("AAA")
	c.Settings.Code = listing.Java
	b := openTab(t, c)
	b.dropFile("hanoi.py", text)
	b.keys("Space I I I")
	b.expectText("def solve(src, aux, dst, disks):")
	b.expectText("src aux dst disks")
	b.click(string(verdicts.DoesFunctionWorkText), string(showLineText))
	b.expectText("The call on line 7 has its pegs in the wrong order.")
	checkPicture(b.user)
	b.click("Done")
	b.play("1 2")
	openTab(t, config("A")).play("L Home").expectText("solve(aux, dst, src, disks - 1)")
}

func TestTheEditorOpensAtTheTopOfTheProcedure(t *testing.T) {
	u := newUser(t, config("AAA")).onPhone(844, 340)
	u.keys("E")
	u.expectText("hanoi(n, from, to, via)")
}
