package stage

import (
	"strings"
	"testing"
	"time"

	"hanoi/internal/puzzle"
	"hanoi/sprite"
)

func TestThreeStepsOverSolveAnyTower(t *testing.T) {
	for disks, caption := range map[int]string{4: "7 moves", 64: "9,223,372,036,854,775,807 moves"} {
		u := newUser(t, config(strings.Repeat("A", disks)))
		u.keys("O")
		u.wait(400 * time.Millisecond)
		if u.expectText(caption); u.diskRect(1).centre().X != u.diskRect(disks-1).centre().X || !u.troupe.rides(1) {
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
	for i, want := range []int{1, 2, 3, 2, 3, 4, 3, 4} {
		u.expectText(sentences[i])
		if _, lit := u.litLine(); lit != want {
			t.Errorf("step %d lights line %d, want %d", i, lit, want)
		}
		u.keys("PageDown")
	}
	for i := range sentences {
		u.keys("PageUp")
		u.expectText(sentences[len(sentences)-1-i])
	}
}

func TestOnlyOneDiskIsTheBaseCase(t *testing.T) {
	for _, letters := range []string{"AAAA", "CABC", "BCCB"} {
		for u := newUser(t, config(letters)); u.can(stepInto); u.keys("I") {
			if stack := u.game.Plan().Stack(); u.sees("base case") && stack[len(stack)-1].N != 1 {
				t.Fatalf("%v is called the base case", stack)
			}
		}
	}
}

func TestGoToAndTheTimelineSeek(t *testing.T) {
	u := newUser(t, config(strings.Repeat("A", 64)))
	u.keys("G 1 , 0 2 5 Backspace 4 Enter")
	u.expect(strings.Repeat("A", 53)+"B"+strings.Repeat("C", 10), "move 1024")
	tree := u.layout.callTree
	u.drag(tree.centre(), sprite.Point{X: tree.right() + 50})
	u.expect(strings.Repeat("C", 64), "move 18446744073709551615, solved")
	u.keys("Home 1 2 2 1 End")
	u.expectText("Move 18,446,744,073,709,551,617")
}

func TestDeepStackKeepsItsEndsAndScrollsThroughTheRest(t *testing.T) {
	u := newUser(t, config(strings.Repeat("A", 64)))
	u.keys("→")
	seen := map[int]bool{}
	for range 70 {
		rows, counted := u.stackRows(), 0
		for _, row := range rows {
			counted += max(row.hidden, 1)
			seen[row.depth] = seen[row.depth] || row.hidden == 0
		}
		if first, last := rows[0], rows[len(rows)-1]; counted != 64 || first.hidden > 0 || last.depth != 63 || last.hidden > 0 {
			t.Fatalf("rows %v", rows)
		}
		u.keys("↑")
	}
	for depth := range 64 {
		if !seen[depth] {
			t.Errorf("frame %d never came into view", depth)
		}
	}
}

func TestPointingAtAFrameShowsItsPegsAndDisks(t *testing.T) {
	u := newUser(t, config("AAAA"))
	u.keys("→")
	u.point(u.stackRows()[1].rect.centre())
	u.rest()
	if f := u.focus; f.roles != [3]float64{0, 1, 2} || f.dim[3] != 0 || f.dim[4] != 1 {
		t.Errorf("hanoi(3, A, B, C) shows as roles %v, dimming %v", f.roles, f.dim[:5])
	}
	if u.keys("T"); u.focus.call.N != 1 {
		t.Errorf("after a key, the resting pointer still shows %v", u.focus.call)
	}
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
		u := newUser(t, listConfig(t, faultyList))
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
	u.Warn("Can’t replay that file.")
	u.rest()
	u.expect("AAB", "move 1")
	u.expectText("Can’t replay that file.")
}

func TestAScriptThatTheFontsLackIsShownByLetters(t *testing.T) {
	u := newUser(t, listConfig(t, "左 -> 中\n左 -> 右\n中 -> 右\n"))
	u.keys("End")
	if u.expectText("B → C"); strings.ContainsAny(strings.Join(u.texts(), ""), "左中右") {
		t.Errorf("empty boxes among %q", u.texts())
	}
}
