package editing_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/stage"
	"hanoi/internal/gui/stage/stagetest"
	"hanoi/internal/gui/ui"
)

// longProcedure has more rows than any window shows, and its one mistake on the last line.
func longProcedure() string {
	return "hanoi(n, from, to, via):\n" + strings.Repeat("  if n=0: return\n", 8) +
		"  if n>1: hanoi(n-1, from, via, to)\n  move disk n: from → to\n  if n>1: hanoi(n-1, via, from, to)\n"
}

func TestASwipeScrollsTheBlocksFromAnywhereAndEditsNothing(t *testing.T) {
	for _, label := range []string{"Block 2", "The test of block 2", "Block 3", "End of block 2"} {
		for _, to := range []ui.Point{{X: 0, Y: -120}, {X: -60, Y: -400}} {
			u := stagetest.NewUser(t, stagetest.ProgramConfig(3, longProcedure())).OnPhone(390, 844)
			u.Keys("E")
			from := u.Place(label).Centre()
			u.Drag(from, ui.Point{X: from.X + to.X, Y: from.Y + to.Y})
			if _, atTop := u.Find("Block 1"); atTop || u.Draft().CanUndo() {
				t.Errorf("a swipe from %q: still at the top %v, edited %v", label, atTop, u.Draft().CanUndo())
			}
		}
	}
}

func TestARestingFingerLiftsTheBlockEvenByAPeg(t *testing.T) {
	for _, label := range []string{"The disk of block 4", "The from of block 4"} {
		u := stagetest.NewUser(t, stagetest.Config("AAA")).OnPhone(390, 844)
		u.Keys("E")
		u.ExpectText("Hold a block to move it")
		u.Point(u.Place(label).Centre(), ui.Press)
		if !u.Last.Busy {
			t.Fatal("the window sleeps while the finger rests")
		}
		u.Wait(400 * time.Millisecond)
		u.ExpectText("Drop it here to remove it")
		header := u.Place("Block 1")
		u.Point(ui.Point{X: u.State.Pointer.X, Y: header.Bottom() + 12})
		u.Input(func(in *ui.Input) { in.Edges = []ui.Edge{ui.Release} })
		if first := u.Draft().Blocks.Lines[1]; !strings.Contains(first, "move") {
			t.Errorf("held by %q: the first block is %q", label, first)
		}
	}
}

func TestAGapOpensWhereTheCarriedBlockWillLand(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config("AAA"))
	u.Click("Edit")
	wordMove := func() scene.Item {
		texts := u.Items(scene.Text)
		return texts[slices.IndexFunc(texts, func(it scene.Item) bool {
			return it.Text == "move" && it.Rect.Min.Y < int(u.Place("if else").Y)-20
		})]
	}
	before, under := wordMove(), u.Place("Block 3")
	u.Point(u.Grip("return"), ui.Press)
	u.Point(ui.Point{X: under.X + 10, Y: under.Bottom() + 4})
	if pushed := wordMove().Rect.Min.Y - before.Rect.Min.Y; pushed < 34 {
		t.Errorf("the blocks below have made way by %d px", pushed)
	}
	stagetest.CheckPicture(u)
	u.Point(u.Peg(0))
	if wordMove() != before {
		t.Error("the gap stays open, though the block has left the card")
	}
}

func TestFindTheMistakeScrollsToItsLine(t *testing.T) {
	stagetest.EveryScreen(t, func() stage.Config { return stagetest.ProgramConfig(3, longProcedure()) }, func(u *stagetest.User) {
		u.Keys("E")
		if _, inView := u.Find("Block 22"); inView {
			t.Fatal("the mistake is in view already")
		}
		u.Click("Find the mistake")
		u.Place("Block 22")
		u.ExpectText("!")
	})
}

func TestABlockIsDuplicatedWithAllThatIsInIt(t *testing.T) {
	stagetest.EveryScreen(t, func() stage.Config { return stagetest.Config("AAA") }, func(u *stagetest.User) {
		u.Keys("E")
		u.SelectBlock(2)
		u.Click("More", "Duplicate the block")
		u.Fill(6, "to", "to")
		want := []string{"  if n>1:", "    hanoi(n-1, from, via, to)", "  if n>1:", "    hanoi(n-1, from, to, to)", "  move disk n: from → to"}
		if got := u.Draft().Blocks.Lines[1:6]; !slices.Equal(got, want) {
			t.Errorf("got %q", got)
		}
	})
	u := stagetest.NewUser(t, stagetest.Config("AAA"))
	u.Keys("E ↑ ↑ ↑ D")
	if strings.Count(strings.Join(u.Draft().Blocks.Lines, ""), "move") != 2 {
		t.Errorf("D has made %q", u.Draft().Blocks.Lines)
	}
}

func TestBlocksAreNamedByTheNumbersBesideThem(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config("AAA"))
	u.Keys("E")
	var names []string
	for _, stop := range u.Canvas().Access.Stops {
		if stop.Role == ui.Surface && strings.Contains(stop.Label, "lock") {
			names = append(names, stop.Label)
		}
	}
	want := []string{"Block 1", "Block 2", "Block 3", "End of block 2", "Block 4", "Block 5", "Block 6", "End of block 5"}
	if !slices.Equal(names, want) {
		t.Errorf("got %q", names)
	}
	if slot := u.Place("The via of block 6"); !u.Place("Block 6").Has(slot.Centre()) {
		t.Errorf("the slots of line 6 are at %v", slot)
	}
}
