package stage

import (
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views/blocks"
)

// longProcedure has more rows than any window shows, and its one mistake on the last line.
func longProcedure() string {
	return "hanoi(n, from, to, via):\n" + strings.Repeat("  if n=0: return\n", 8) +
		"  if n>1: hanoi(n-1, from, via, to)\n  move disk n: from → to\n  if n>1: hanoi(n-1, via, from, to)\n"
}

// grip returns a point on a control that is clear of any slots in it.
func (u *user) grip(label string) ui.Point {
	u.t.Helper()
	r := u.place(label)
	return ui.Point{X: r.X + 5, Y: r.Y + 4}
}

func TestASwipeScrollsTheBlocksFromAnywhereAndEditsNothing(t *testing.T) {
	for _, label := range []string{"Block 2", "The test of block 2", "Block 3", "End of block 2"} {
		for _, to := range []ui.Point{{X: 0, Y: -120}, {X: -60, Y: -400}} {
			u := newUser(t, programConfig(3, longProcedure())).onPhone(390, 844)
			u.keys("E")
			from := u.place(label).Centre()
			u.drag(from, ui.Point{X: from.X + to.X, Y: from.Y + to.Y})
			if _, atTop := u.find("Block 1"); atTop || u.shop.CanUndo() {
				t.Errorf("a swipe from %q: still at the top %v, edited %v", label, atTop, u.shop.CanUndo())
			}
		}
	}
}

func TestARestingFingerLiftsTheBlockEvenByAPeg(t *testing.T) {
	for _, label := range []string{"The disk of block 4", "The from of block 4"} {
		u := newUser(t, config("AAA")).onPhone(390, 844)
		u.keys("E")
		u.expectText(string(blocks.HoldToMoveText))
		u.point(u.place(label).Centre(), ui.Press)
		if !u.last.Busy {
			t.Fatal("the window sleeps while the finger rests")
		}
		u.wait(400 * time.Millisecond)
		u.expectText(string(blocks.DropToRemoveText))
		header := u.place("Block 1")
		u.point(ui.Point{X: u.state.Pointer.X, Y: header.Bottom() + 12})
		u.input(func(in *ui.Input) { in.Edges = []ui.Edge{ui.Release} })
		if first := u.shop.Blocks.Lines[1]; !strings.Contains(first, "move") {
			t.Errorf("held by %q: the first block is %q", label, first)
		}
	}
}

func TestAGapOpensWhereTheCarriedBlockWillLand(t *testing.T) {
	u := newUser(t, config("AAA"))
	u.click("Edit")
	wordMove := func() scene.Item {
		texts := u.items(scene.Text)
		return texts[slices.IndexFunc(texts, func(it scene.Item) bool {
			return it.Text == "move" && it.Rect.Min.Y < int(u.place("if else").Y)-20
		})]
	}
	before, under := wordMove(), u.place("Block 3")
	u.point(u.grip("return"), ui.Press)
	u.point(ui.Point{X: under.X + 10, Y: under.Bottom() + 4})
	if pushed := wordMove().Rect.Min.Y - before.Rect.Min.Y; pushed < 34 {
		t.Errorf("the blocks below have made way by %d px", pushed)
	}
	checkPicture(u)
	u.point(u.peg(0))
	if wordMove() != before {
		t.Error("the gap stays open, though the block has left the card")
	}
}

func TestFindTheMistakeScrollsToItsLine(t *testing.T) {
	everyScreen(t, func() Config { return programConfig(3, longProcedure()) }, func(u *user) {
		u.keys("E")
		if _, inView := u.find("Block 22"); inView {
			t.Fatal("the mistake is in view already")
		}
		u.click(string(showLineText))
		u.place("Block 22")
		u.expectText("!")
	})
}

func TestABlockIsDuplicatedWithAllThatIsInIt(t *testing.T) {
	everyScreen(t, func() Config { return config("AAA") }, func(u *user) {
		u.keys("E")
		u.selectBlock(2)
		u.click("More", string(blocks.DuplicateBlockText))
		u.fill(6, "to", "to")
		want := []string{"  if n>1:", "    hanoi(n-1, from, via, to)", "  if n>1:", "    hanoi(n-1, from, to, to)", "  move disk n: from → to"}
		if got := u.shop.Blocks.Lines[1:6]; !slices.Equal(got, want) {
			t.Errorf("got %q", got)
		}
	})
	u := newUser(t, config("AAA"))
	if u.keys("E ↑ ↑ ↑ D"); strings.Count(strings.Join(u.shop.Blocks.Lines, ""), "move") != 2 {
		t.Errorf("D has made %q", u.shop.Blocks.Lines)
	}
}

func TestBlocksAreNamedByTheNumbersBesideThem(t *testing.T) {
	u := newUser(t, config("AAA"))
	u.keys("E")
	var names []string
	for _, stop := range u.canvas.Stops {
		if stop.Role == ui.Surface && strings.Contains(stop.Label, "lock") {
			names = append(names, stop.Label)
		}
	}
	want := []string{"Block 1", "Block 2", "Block 3", "End of block 2", "Block 4", "Block 5", "Block 6", "End of block 5"}
	if !slices.Equal(names, want) {
		t.Errorf("got %q", names)
	}
	if slot := u.place("The via of block 6"); !u.place("Block 6").Has(slot.Centre()) {
		t.Errorf("the slots of line 6 are at %v", slot)
	}
}

func TestADoubleTapAnswersOneQuestion(t *testing.T) {
	u := newUser(t, lessonConfig(6)).onPhone(390, 844)
	for range 12 {
		u.state.Clock += time.Second
		answer := slices.IndexFunc(u.canvas.Stops, func(s ui.Stop) bool { return s.Answer && s.Do != nil })
		at := u.canvas.Stops[answer].Rect.Centre()
		u.point(at, ui.Press, ui.Release)
		seen := u.texts()
		u.state.Clock += 150 * time.Millisecond
		u.point(at, ui.Press, ui.Release)
		if !slices.Equal(u.texts(), seen) {
			t.Fatalf("the second tap turned %q into %q", seen, u.texts())
		}
		u.rest()
	}
}
