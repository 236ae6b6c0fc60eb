package stage

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/procedure/listing"
	"hanoi/internal/puzzle"
)

func TestThreeStepsOverSolveAnyTower(t *testing.T) {
	for disks, caption := range map[int]string{4: "7 moves", 64: "9,223,372,036,854,775,807 moves"} {
		u := newUser(t, config(strings.Repeat("A", disks)))
		u.keys("O")
		u.wait(400 * time.Millisecond)
		middle := func(disk int) int {
			return u.items(scene.Disk)[disks-disk].Rect.Min.Add(u.items(scene.Disk)[disks-disk].Rect.Max).X / 2
		}
		if u.expectText(caption); middle(1)-middle(disks-1) > 1 || middle(disks-1)-middle(1) > 1 || middle(1) <= middle(disks) {
			t.Errorf("%d disks: the sub-tower does not fly as one", disks)
		}
		u.keys("O O")
		u.wait(time.Second)
		u.expect(u.drawnPosition(), "solved")
	}
}

func TestEachStepIsExplainedAndCanBeTakenBack(t *testing.T) {
	sentences := []string{
		"Bring every disk to C",
		"Disk 2 can move only once disk 1 is out of the way on B, so call hanoi(1, A, B, C).",
		"The base case, n = 1: disk 1 is free, so it moves from A to B.",
		"That call returns with disk 1 on B, so hanoi(2, A, C, B) is free to move disk 2.",
		"Disk 1 is out of the way on B, so disk 2 moves from A to C.",
		"Disk 2 has reached C, so call hanoi(1, B, C, A) to put disk 1 on it.",
		"The base case, n = 1: disk 1 is free, so it moves from B to C.",
		"That call returns. Disks 1–2 are on C, so hanoi(2, A, C, B) is done too.",
	}
	u := newUser(t, config("AA"))
	for i, want := range strings.Fields("1 1 3 2 3 1 3 4") {
		u.expectText(sentences[i])
		if lit, frame := u.lit(u.parts.layout.procedure), u.lit(u.parts.layout.stack); lit[0] != want || !slices.Contains(frame, want) {
			t.Errorf("step %d lights %q and the frame %q, want line %s in both", i, lit, frame, want)
		}
		u.keys("PageDown")
	}
	sentences[6] = "The machine solved it" // no disk is in the air this time
	for i := range sentences {
		u.keys("PageUp")
		u.expectText(sentences[len(sentences)-1-i])
	}
}

func TestOnlyOneDiskIsTheBaseCase(t *testing.T) {
	for _, letters := range []string{"AAAA", "CABC", "BCCB"} {
		for u := newUser(t, config(letters)); u.now.Can(play.StepInto); u.keys("I") {
			if top, _ := u.now.Run.Top(); u.sees("base case") && top.Args[0].String() != "1" {
				t.Fatalf("%v is called the base case", top)
			}
		}
	}
}

func TestGoToAndTheTimelineSeek(t *testing.T) {
	u := newUser(t, config(strings.Repeat("A", 64)))
	u.keys("G 1 , 0 2 5 Backspace 4 Enter")
	u.expect(strings.Repeat("A", 53)+"B"+strings.Repeat("C", 10), "move 1024")
	tree := u.place("Call tree")
	u.drag(tree.Centre(), ui.Point{X: tree.Right() + 50})
	u.expect(strings.Repeat("C", 64), "move 18446744073709551615, solved")
	u.keys("Home 1 2 2 1 End")
	u.expectText("Move 18,446,744,073,709,551,617")
}

// frames returns the n of each row in the stack.
func (u *user) frames() (shown []int) {
	for _, it := range u.items(scene.Text) {
		at := ui.Point{X: float64(it.Rect.Min.X) / u.scale(), Y: float64(it.Rect.Min.Y) / u.scale()}
		if n, err := strconv.Atoi(it.Text); err == nil && it.Font.Face == scene.Bold && u.parts.layout.stack.Has(at) {
			shown = append(shown, n)
		}
	}
	return shown
}

func TestTheRunningCallStaysInViewWhenTheWindowShrinks(t *testing.T) {
	c := config(strings.Repeat("A", 64))
	c.PanelAsked = true
	u := newUser(t, c)
	u.keys("→")
	u.frames()
	if shown := u.onPhone(844, 340).frames(); !slices.Contains(shown, 1) {
		t.Errorf("the stack shows %v", shown)
	}
}

func TestTheLitLineStaysInViewWhenTheWindowShrinks(t *testing.T) {
	blocks, code := rulesConfig(puzzle.Cyclic, "AAA"), rulesConfig(puzzle.Cyclic, "AAA")
	blocks.Settings.Code, code.Settings.Code = listing.Blocks, listing.Java
	for name, c := range map[string]Config{"blocks": blocks, "code": code, "list": listConfig(strings.Repeat("A -> B\nB -> A\n", 20))} {
		c.PanelAsked = true
		u := newUser(t, c)
		u.state.Size = image.Pt(1400, 1300)
		u.keys("End ← →")
		u.rest()
		card := &u.parts.layout.procedure
		if name == "list" {
			card = &u.parts.layout.stack
		}
		if u.onPhone(844, 340); len(u.lit(*card)) == 0 {
			t.Errorf("%s: nothing is lit among %q", name, u.texts())
		}
	}
}

func TestDeepStackKeepsItsEndsAndScrollsThroughTheRest(t *testing.T) {
	u := newUser(t, config(strings.Repeat("A", 64)))
	u.keys("→")
	seen := map[int]bool{}
	for range 70 {
		shown := u.frames()
		if shown[0] != 64 || shown[len(shown)-1] != 1 {
			t.Fatalf("the stack shows %v", shown)
		}
		for _, n := range shown {
			seen[n] = true
		}
		u.keys("↑")
	}
	if len(seen) != 64 {
		t.Errorf("%d frames came into view", len(seen))
	}
}

func TestALargerWindowShowsMore(t *testing.T) {
	u := newUser(t, config(strings.Repeat("A", 64)))
	u.keys("→")
	rows := len(u.frames())
	u.state.Size = image.Pt(1920, 1080)
	if u.frame(0); len(u.frames()) < rows+4 {
		t.Errorf("%d stack rows by default, and %d at 1920×1080", rows, len(u.frames()))
	}
}

// roles returns the label under each peg.
func (u *user) roles() (roles [3]string) {
	for _, it := range u.items(scene.Text) {
		for peg := range roles {
			if at := u.peg(puzzle.Peg(peg)); it.Colour == u.canvas.LitInk && it.Rect.Min.X < int(at.X) && it.Rect.Max.X > int(at.X) && it.Rect.Min.Y > int(at.Y) {
				roles[peg] = it.Text
			}
		}
	}
	return roles
}

func TestPointingAtAFrameShowsItsPegs(t *testing.T) {
	u := newUser(t, config("AAA"))
	u.keys("→")
	second := u.parts.layout.stack
	u.point(ui.Point{X: second.Centre().X, Y: second.Y + 105})
	if u.rest(); u.roles() != [3]string{"from", "to", "via"} {
		t.Errorf("hanoi(2, A, B, C) shows as %q", u.roles())
	}
	u.keys("T")
	if u.rest(); u.roles() != [3]string{"from", "via", "to"} {
		t.Errorf("after a key, hanoi(1, A, C, B) shows as %q", u.roles())
	}
}

func TestTheRolesStayWhileFramesRemain(t *testing.T) {
	u := newUser(t, config("AA"))
	u.keys("End")
	if u.rest(); u.roles() != [3]string{"via", "from", "to"} {
		t.Errorf("hanoi(1, B, C, A) shows as %q", u.roles())
	}
}

func TestGatherIsListedOnlyOnceItRuns(t *testing.T) {
	u := newUser(t, config("AAAA"))
	u.keys("1 2")
	u.expectText("hanoi(n, from, to, via):")
	u.expectNoText("gather")
	u.keys("I")
	u.expectText("gather(n, to):")
}

func TestTheTreeReachesEveryLevelAndPans(t *testing.T) {
	u := newUser(t, config(strings.Repeat("A", 64)))
	u.keys("G 2 ^ 6 3 + Backspace Enter")
	seen := map[int]bool{1: true, 2: true}
	for u.click("Zoom in"); ; u.click("Zoom in") {
		var first, last int
		for _, text := range u.texts() {
			_, _ = fmt.Sscanf(text, "Levels %d–%d", &first, &last)
		}
		for level := first; level <= last; level++ {
			seen[level] = true
		}
		if u.button(zoomIn).Disabled {
			break
		}
	}
	if len(seen) != 64 || !seen[64] {
		t.Fatalf("the levels seen are %v", seen)
	}
	// Seven moves are in view, so a drag across it pans by seven, and a click finds the very move.
	tree := u.place("Call tree").Inset(6, 6)
	u.drag(ui.Point{X: tree.Right(), Y: tree.Centre().Y}, ui.Point{X: tree.X, Y: tree.Centre().Y})
	u.expect(u.now.Position.String(), "move 9223372036854775808")
	u.point(ui.Point{X: tree.X + tree.W*4/7, Y: tree.Centre().Y}, ui.Press, ui.Release)
	u.expect(u.now.Position.String(), "move 9223372036854775815")
}

func TestAFieldTakesAllTypingAndReadsANumberOrRefusesIt(t *testing.T) {
	for typed, want := range map[string]string{
		"1 e 6": "move 1000000", "1 Space 0 0 0": "move 1000", "1 , 0 0 0": "move 1000",
		"- 5": "", "Space": "", "1 . 0 0 0": "", "s": "", "": "",
	} {
		u := newUser(t, config(strings.Repeat("A", 20)))
		u.keys("G " + typed + " Enter")
		if u.rest(); want == "" {
			u.expectText("That is not a whole number")
			want = "move 0"
		}
		u.expect(u.now.Position.String(), "20 disks, "+want)
	}
	u := newUser(t, config("AAA"))
	u.keys("N 6 5 Enter")
	u.expectText("out of range")
	u.keys("Backspace 4 Enter")
	u.expect(strings.Repeat("A", 64), "64 disks, move 0")
}

const faultyList = `Move a disk from A to C
Move a disk from A to B
Move a disk from C to B
Move a disk from A to C
Move a disk from B to A
Move a disk from B to A
Move a disk from A to C
`

func TestReplayStopsAtTheIllegalMoveAndSolveGoesOn(t *testing.T) {
	for _, keys := range []string{"Space", "] ] ] ] ] ] ] ] Space", "End End", "G 9 9 Enter", "→ 1 2 ← ← 1 2 ← Space"} {
		u := newUser(t, listConfig(faultyList))
		u.keys(keys)
		u.rest()
		u.expect("CBA", "move 5")
		u.expectText("can’t go on disk 1")
		u.keys("Space")
		u.rest()
		u.expect("CCC", "move 7, solved")
	}
}

func TestAProblemLeavesTheGameAsItWas(t *testing.T) {
	u := newUser(t, config("AAA"))
	u.drag(u.peg(puzzle.A), u.peg(puzzle.B))
	u.warn("Can’t replay that file.")
	u.rest()
	u.expect("AAB", "move 1")
	u.expectText("Can’t replay that file.")
}

func TestAScriptThatCannotBeSetIsShownByLetters(t *testing.T) {
	u := newUser(t, listConfig("א -> ג\nא -> ב\nג -> ב\nא -> ג\nב -> א\nב -> ג\nא -> ג\n"))
	u.keys("End")
	if u.expectText("A → C"); strings.ContainsAny(strings.Join(u.texts(), ""), "אבג") {
		t.Errorf("empty boxes among %q", u.texts())
	}
}

func TestAListScrollsAtTheFirstPress(t *testing.T) {
	u := newUser(t, listConfig(strings.Repeat("A -> B\nB -> C\nC -> A\n", 30)))
	before := u.texts()
	if u.keys("↓"); slices.Equal(before, u.texts()) {
		t.Error("the list did not move")
	}
}

func TestAMessageIsNeverHidden(t *testing.T) {
	for _, keys := range []string{"?", "End", "G", "F10"} {
		u := newUser(t, config("AAA"))
		u.keys(keys)
		u.warn("The disk is full.")
		u.frame(0)
		items := u.Scene().Items
		last := len(items) - 1
		for last >= 0 && items[last].Text != "The disk is full." {
			last--
		}
		if last < 0 || slices.ContainsFunc(items[last+1:], func(over scene.Item) bool { return over.Rect.Overlaps(items[last].Rect) }) {
			t.Errorf("after %s the message is missing or covered", keys)
		}
	}
}

const swappedSecondCall = `hanoi(n, from, to, via):
  if n>1: hanoi(n-1, from, via, to)
  move disk n: from → to
  if n>1: hanoi(n-1, via, from, to)
`

const noBaseCase = `hanoi(n, from, to, via):
  hanoi(n-1, from, via, to)
  move disk n: from → to
`

func TestAFaultyProcedureStopsWithItsStack(t *testing.T) {
	for _, keys := range []string{"Space", "Tab Space Tab", strings.Repeat("] ", 9) + "Space", "End", "U", "O O", strings.Repeat("I ", 40), "→ → → → →"} {
		u := newUser(t, programConfig(3, swappedSecondCall))
		u.keys(keys)
		u.rest()
		u.expect("ABA", "move 3")
		u.expectText("Line 3 makes an illegal move. The top disk of A is disk 1, not disk 3.")
		if !slices.Equal(u.frames(), []int{3}) || len(u.items(scene.Cross)) != 1 {
			t.Errorf("after %s: frames %v, and %d crosses", keys, u.frames(), len(u.items(scene.Cross)))
		}
		u.keys("W")
		u.expectText("Move 3 was the first wasted one")
		u.keys("C B Space")
		u.rest()
		u.expect("CCC", "move 7, solved")
	}
}

func TestAProcedureThatEndsHasNotWon(t *testing.T) {
	u := newUser(t, programConfig(2, swappedSecondCall))
	u.keys("Space")
	u.rest()
	u.expect("CA", "move 3")
	u.expectText("The procedure has finished, but the tower is not on C.")
}

func TestNoBaseCaseOverflowsTheStack(t *testing.T) {
	u := newUser(t, programConfig(3, noBaseCase))
	u.keys("Space")
	u.rest()
	u.expectText("The stack overflows")
	u.expectText("depth 500")
}
