package watching_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/stage"
	"hanoi/internal/gui/stage/stagetest"
	"hanoi/internal/gui/ui"
	"hanoi/internal/procedure/listing"
	"hanoi/internal/puzzle"
)

func TestThreeStepsOverSolveAnyTower(t *testing.T) {
	for disks, caption := range map[int]string{4: "7 moves", 64: "9,223,372,036,854,775,807 moves"} {
		u := stagetest.NewUser(t, stagetest.Config(strings.Repeat("A", disks)))
		u.Keys("O")
		u.Wait(400 * time.Millisecond)
		middle := func(disk int) int {
			return u.Items(scene.Disk)[disks-disk].Rect.Min.Add(u.Items(scene.Disk)[disks-disk].Rect.Max).X / 2
		}
		u.ExpectText(caption)
		if middle(1)-middle(disks-1) > 1 || middle(disks-1)-middle(1) > 1 || middle(1) <= middle(disks) {
			t.Errorf("%d disks: the sub-tower does not fly as one", disks)
		}
		u.Keys("O O")
		u.Wait(time.Second)
		u.Expect(u.DrawnPosition(), "solved")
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
	u := stagetest.NewUser(t, stagetest.Config("AA"))
	for i, want := range strings.Fields("1 1 3 2 3 1 3 4") {
		u.ExpectText(sentences[i])
		if lit, frame := u.Lit(u.Layout().Procedure), u.Lit(u.Layout().Stack); lit[0] != want || !slices.Contains(frame, want) {
			t.Errorf("step %d lights %q and the frame %q, want line %s in both", i, lit, frame, want)
		}
		u.Keys("PageDown")
	}
	sentences[6] = "The machine solved it" // no disk is in the air this time
	for i := range sentences {
		u.Keys("PageUp")
		u.ExpectText(sentences[len(sentences)-1-i])
	}
}

func TestOnlyOneDiskIsTheBaseCase(t *testing.T) {
	for _, letters := range []string{"AAAA", "CABC", "BCCB"} {
		for u := stagetest.NewUser(t, stagetest.Config(letters)); u.Now().Can(play.StepInto); u.Keys("I") {
			if top, _ := u.Now().Run.Top(); u.Sees("base case") && top.Args[0].String() != "1" {
				t.Fatalf("%v is called the base case", top)
			}
		}
	}
}

func TestGoToAndTheTimelineSeek(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config(strings.Repeat("A", 64)))
	u.Keys("G 1 , 0 2 5 Backspace 4 Enter")
	u.Expect(strings.Repeat("A", 53)+"B"+strings.Repeat("C", 10), "move 1024")
	tree := u.Place("Call tree")
	u.Drag(tree.Centre(), ui.Point{X: tree.Right() + 50})
	u.Expect(strings.Repeat("C", 64), "move 18446744073709551615, solved")
	u.Keys("Home 1 2 2 1 End")
	u.ExpectText("Move 18,446,744,073,709,551,617")
}

func TestTheRunningCallStaysInViewWhenTheWindowShrinks(t *testing.T) {
	c := stagetest.Config(strings.Repeat("A", 64))
	c.PanelAsked = true
	u := stagetest.NewUser(t, c)
	u.Keys("→")
	u.Frames()
	if shown := u.OnPhone(844, 340).Frames(); !slices.Contains(shown, 1) {
		t.Errorf("the stack shows %v", shown)
	}
}

func TestTheLitLineStaysInViewWhenTheWindowShrinks(t *testing.T) {
	blocks, code := stagetest.RulesConfig(puzzle.Cyclic, "AAA"), stagetest.RulesConfig(puzzle.Cyclic, "AAA")
	blocks.Settings.Code, code.Settings.Code = listing.Blocks, listing.Java
	for name, c := range map[string]stage.Config{"blocks": blocks, "code": code, "list": stagetest.ListConfig(strings.Repeat("A -> B\nB -> A\n", 20))} {
		c.PanelAsked = true
		u := stagetest.NewUser(t, c)
		u.State.Size = image.Pt(1400, 1300)
		u.Keys("End ← →")
		u.Rest()
		u.OnPhone(844, 340)
		card := u.Layout().Procedure
		if name == "list" {
			card = u.Layout().Stack
		}
		if len(u.Lit(card)) == 0 {
			t.Errorf("%s: nothing is lit among %q", name, u.Texts())
		}
	}
}

func TestDeepStackKeepsItsEndsAndScrollsThroughTheRest(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config(strings.Repeat("A", 64)))
	u.Keys("→")
	seen := map[int]bool{}
	for range 70 {
		shown := u.Frames()
		if shown[0] != 64 || shown[len(shown)-1] != 1 {
			t.Fatalf("the stack shows %v", shown)
		}
		for _, n := range shown {
			seen[n] = true
		}
		u.Keys("↑")
	}
	if len(seen) != 64 {
		t.Errorf("%d frames came into view", len(seen))
	}
}

func TestALargerWindowShowsMore(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config(strings.Repeat("A", 64)))
	u.Keys("→")
	rows := len(u.Frames())
	u.State.Size = image.Pt(1920, 1080)
	u.Frame(0)
	if len(u.Frames()) < rows+4 {
		t.Errorf("%d stack rows by default, and %d at 1920×1080", rows, len(u.Frames()))
	}
}

func TestPointingAtAFrameShowsItsPegs(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config("AAA"))
	u.Keys("→")
	second := u.Layout().Stack
	u.Point(ui.Point{X: second.Centre().X, Y: second.Y + 105})
	u.Rest()
	if u.Roles() != [3]string{"from", "to", "via"} {
		t.Errorf("hanoi(2, A, B, C) shows as %q", u.Roles())
	}
	u.Keys("T")
	u.Rest()
	if u.Roles() != [3]string{"from", "via", "to"} {
		t.Errorf("after a key, hanoi(1, A, C, B) shows as %q", u.Roles())
	}
}

func TestTheRolesStayWhileFramesRemain(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config("AA"))
	u.Keys("End")
	u.Rest()
	if u.Roles() != [3]string{"via", "from", "to"} {
		t.Errorf("hanoi(1, B, C, A) shows as %q", u.Roles())
	}
}

func TestGatherIsListedOnlyOnceItRuns(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config("AAAA"))
	u.Keys("1 2")
	u.ExpectText("hanoi(n, from, to, via):")
	u.ExpectNoText("gather")
	u.Keys("I")
	u.ExpectText("gather(n, to):")
}

func TestTheTreeReachesEveryLevelAndPans(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config(strings.Repeat("A", 64)))
	u.Keys("G 2 ^ 6 3 + Backspace Enter")
	seen := map[int]bool{1: true, 2: true}
	for u.Click("Zoom in"); ; u.Click("Zoom in") {
		var first, last int
		for _, text := range u.Texts() {
			_, _ = fmt.Sscanf(text, "Levels %d–%d", &first, &last)
		}
		for level := first; level <= last; level++ {
			seen[level] = true
		}
		if zoomIn, _ := u.Find("Zoom in"); zoomIn.Click == nil {
			break
		}
	}
	if len(seen) != 64 || !seen[64] {
		t.Fatalf("the levels seen are %v", seen)
	}
	// Seven moves are in view, so a drag across it pans by seven, and a click finds the very move.
	tree := u.Place("Call tree").Inset(6, 6)
	u.Drag(ui.Point{X: tree.Right(), Y: tree.Centre().Y}, ui.Point{X: tree.X, Y: tree.Centre().Y})
	u.Expect(u.Now().Position.String(), "move 9223372036854775808")
	u.Point(ui.Point{X: tree.X + tree.W*4/7, Y: tree.Centre().Y}, ui.Press, ui.Release)
	u.Expect(u.Now().Position.String(), "move 9223372036854775815")
}

func TestAFieldTakesAllTypingAndReadsANumberOrRefusesIt(t *testing.T) {
	for typed, want := range map[string]string{
		"1 e 6": "move 1000000", "1 Space 0 0 0": "move 1000", "1 , 0 0 0": "move 1000",
		"- 5": "", "Space": "", "1 . 0 0 0": "", "s": "", "": "",
	} {
		u := stagetest.NewUser(t, stagetest.Config(strings.Repeat("A", 20)))
		u.Keys("G " + typed + " Enter")
		u.Rest()
		if want == "" {
			u.ExpectText("That is not a whole number")
			want = "move 0"
		}
		u.Expect(u.Now().Position.String(), "20 disks, "+want)
	}
	u := stagetest.NewUser(t, stagetest.Config("AAA"))
	u.Keys("N 6 5 Enter")
	u.ExpectText("out of range")
	u.Keys("Backspace 4 Enter")
	u.Expect(strings.Repeat("A", 64), "64 disks, move 0")
}

func TestReplayStopsAtTheIllegalMoveAndSolveGoesOn(t *testing.T) {
	for _, keys := range []string{"Space", "] ] ] ] ] ] ] ] Space", "End End", "G 9 9 Enter", "→ 1 2 ← ← 1 2 ← Space"} {
		u := stagetest.NewUser(t, stagetest.ListConfig(stagetest.FaultyList))
		u.Keys(keys)
		u.Rest()
		u.Expect("CBA", "move 5")
		u.ExpectText("can’t go on disk 1")
		u.Keys("Space")
		u.Rest()
		u.Expect("CCC", "move 7, solved")
	}
}

func TestAProblemLeavesTheGameAsItWas(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config("AAA"))
	u.Drag(u.Peg(puzzle.A), u.Peg(puzzle.B))
	u.Parts().Notices.Warn("Can’t replay that file.")
	u.Rest()
	u.Expect("AAB", "move 1")
	u.ExpectText("Can’t replay that file.")
}

func TestAScriptThatCannotBeSetIsShownByLetters(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.ListConfig("א -> ג\nא -> ב\nג -> ב\nא -> ג\nב -> א\nב -> ג\nא -> ג\n"))
	u.Keys("End")
	u.ExpectText("A → C")
	if strings.ContainsAny(strings.Join(u.Texts(), ""), "אבג") {
		t.Errorf("empty boxes among %q", u.Texts())
	}
}

func TestAListScrollsAtTheFirstPress(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.ListConfig(strings.Repeat("A -> B\nB -> C\nC -> A\n", 30)))
	before := u.Texts()
	u.Keys("↓")
	if slices.Equal(before, u.Texts()) {
		t.Error("the list did not move")
	}
}

func TestAMessageIsNeverHidden(t *testing.T) {
	for _, keys := range []string{"?", "End", "G", "F10"} {
		u := stagetest.NewUser(t, stagetest.Config("AAA"))
		u.Keys(keys)
		u.Parts().Notices.Warn("The disk is full.")
		u.Frame(0)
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

func TestAFaultyProcedureStopsWithItsStack(t *testing.T) {
	for _, keys := range []string{
		"Space", "Tab Space Tab", strings.Repeat("] ", 9) + "Space", "End", "U", "O O", strings.Repeat("I ", 40), "→ → → → →",
	} {
		u := stagetest.NewUser(t, stagetest.ProgramConfig(3, stagetest.SwappedSecondCall))
		u.Keys(keys)
		u.Rest()
		u.Expect("ABA", "move 3")
		u.ExpectText("Line 3 makes an illegal move. The top disk of A is disk 1, not disk 3.")
		if !slices.Equal(u.Frames(), []int{3}) || len(u.Items(scene.Cross)) != 1 {
			t.Errorf("after %s: frames %v, and %d crosses", keys, u.Frames(), len(u.Items(scene.Cross)))
		}
		u.Keys("W")
		u.ExpectText("Move 3 was the first wasted one")
		u.Keys("C B Space")
		u.Rest()
		u.Expect("CCC", "move 7, solved")
	}
}

func TestAProcedureThatEndsHasNotWon(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.ProgramConfig(2, stagetest.SwappedSecondCall))
	u.Keys("Space")
	u.Rest()
	u.Expect("CA", "move 3")
	u.ExpectText("The procedure has finished, but the tower is not on C.")
}

func TestNoBaseCaseOverflowsTheStack(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.ProgramConfig(3, stagetest.NoBaseCase))
	u.Keys("Space")
	u.Rest()
	u.ExpectText("The stack overflows")
	u.ExpectText("depth 500")
}
