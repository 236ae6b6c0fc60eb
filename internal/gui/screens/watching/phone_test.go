package watching_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/stage"
	"hanoi/internal/gui/stage/stagetest"
	"hanoi/internal/gui/story"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure/listing"
)

func phoneSizes() []image.Point {
	return []image.Point{{390, 844}, {390, 660}, {360, 560}, {844, 340}, {667, 375}}
}

func TestOnAPhoneThePanelWaitsToBeAskedFor(t *testing.T) {
	for _, size := range phoneSizes() {
		u := stagetest.NewUser(t, stagetest.Config("AAA")).OnPhone(size.X, size.Y)
		if board := u.Layout().Board; board.W*board.H < 0.75*float64(size.X*size.Y) {
			t.Errorf("the board has only %v of %v", board, size)
		}
		u.ExpectNoText("hanoi(n,")
		button := u.Place(string(views.ProcedureLabel))
		thumb := ui.Point{X: button.Right() - 20, Y: button.Centre().Y}
		u.Point(thumb, ui.Press, ui.Release)
		u.ExpectText("hanoi(n,")
		stagetest.CheckPicture(u)
		u.Point(thumb, ui.Press, ui.Release)
		u.ExpectNoText("hanoi(n,")
		u.OnPhone(1120, 680).ExpectText("hanoi(n,")
	}
}

func TestAFlagOrAProcedureOfOnesOwnAsksForThePanel(t *testing.T) {
	flagged := stagetest.Config("AAA")
	flagged.PanelAsked = true
	for _, c := range []stage.Config{flagged, stagetest.ProgramConfig(3, stagetest.SwappedSecondCall)} {
		stagetest.NewUser(t, c).OnPhone(390, 844).ExpectText("hanoi(n,")
	}
}

func TestRestartTheCounterAndTheInvitationAreAlwaysInView(t *testing.T) {
	for _, size := range stagetest.Cases(append(phoneSizes(), image.Pt(640, 320))...) {
		for _, letters := range stagetest.Cases("AAA", "CABBA", strings.Repeat("A", 64)) {
			for _, keys := range []string{"", "V", "H", "V H", "Space", "V Space"} {
				u := stagetest.NewUser(t, stagetest.Config(letters)).OnPhone(size.X, size.Y)
				u.Keys(keys)
				u.Wait(time.Second)
				u.Place("Restart")
				u.ExpectText(story.MoveCounter(i18n.Language{}, u.Now().Moves))
				u.ExpectText("Drag the disks to the flag.")
				stagetest.CheckPicture(u)
			}
		}
	}
}

func TestStepBackIsWhereverStepIntoIs(t *testing.T) {
	const back, into = "Step back: undo one line", "Step into: run one line"
	for _, size := range append(phoneSizes(), image.Pt(640, 480), image.Pt(1120, 680)) {
		for _, keys := range []string{"", "E"} {
			c := stagetest.Config("AAA")
			c.PanelAsked = true
			u := stagetest.NewUser(t, c).OnPhone(size.X, size.Y)
			u.Keys(keys)
			tap := func(tip string) {
				i := slices.IndexFunc(u.Controls(), func(c ui.Control) bool { return c.Tip == tip })
				if i < 0 {
					t.Fatalf("at %v after %q there is no %q", size, keys, tip)
				}
				u.Point(u.Controls()[i].Rect.Centre(), ui.Press, ui.Release)
			}
			u.Place("Restart")
			if size.X == 640 && keys == "" {
				continue // too narrow for the panel
			}
			tap(into)
			tap(into)
			tap(back)
			if depth := u.Now().Run.Depth; depth != 2 {
				t.Errorf("at %v the depth is %d", size, depth)
			}
		}
	}
}

func TestAClickOnALineRunsToIt(t *testing.T) {
	line := func(number int) string { return fmt.Sprint("Run to line ", number) }
	for code, lines := range map[listing.Language]struct{ move, secondCall int }{
		listing.Pseudo: {3, 4}, listing.Blocks: {4, 5}, listing.Python: {4, 6}, listing.Java: {6, 7},
	} {
		c := stagetest.Config("AAA")
		c.Settings.Code = code
		u := stagetest.NewUser(t, c)
		u.Click(line(lines.move))
		u.Expect("AAC", "move 1")
		u.Click(line(lines.secondCall))
		u.Expect("ABC", "move 2")
		if top, _ := u.Now().Run.Top(); top.String() != "hanoi(1, C, B, A)" {
			t.Errorf("%s: the second call has led to %v", code, top)
		}
		u.Click(line(1))
		u.Expect("CBB", "move 4")
		u.Keys("End")
		u.Click(line(lines.move))
		u.ExpectText("does not run again")
		u.Expect("CCC", "move 7, solved")
	}
}

func TestALineThatIsTooFarAheadIsNotRunTo(t *testing.T) {
	const idle = "h(n, a, b, c):\n  s(60)\n  move: a → b\ns(k):\n  if k=0:\n    return\n  s(k-1)\n  s(k-1)\n"
	u := stagetest.NewUser(t, stagetest.ProgramConfig(1, idle))
	u.Click("Run to line 3")
	u.ExpectText("Line 3 does not run in the next 10,000 steps.")
	if !u.Now().Fresh {
		t.Error("the machine has moved")
	}
	u.Click("Run to line 6")
	if u.Now().Run.Depth != 61 {
		t.Errorf("the first return leaves %d calls, want 61", u.Now().Run.Depth)
	}
}

func TestTheStacksHeadingsStandApart(t *testing.T) {
	for _, names := range []string{"disks, source, target, helper", "number, start_peg, end_peg, aux_peg", "n, source, destination, auxiliary"} {
		for _, size := range []image.Point{{390, 844}, {844, 340}, {1120, 680}, {1920, 1080}} {
			params := strings.Split(names, ", ")
			u := stagetest.NewUser(t, stagetest.ProgramConfig(1, "h("+names+"):\n  move: "+params[1]+" → "+params[2])).OnPhone(size.X, size.Y)
			headings := slices.DeleteFunc(u.Items(scene.Text), func(it scene.Item) bool {
				return !slices.Contains(params, it.Text) || it.Font.Face != scene.Mono
			})
			if len(headings) < 4 && size.X > 1000 {
				t.Errorf("%s at %v: only %d headings", names, size, len(headings))
			}
			for i := 1; i < len(headings); i++ {
				if gap := headings[i].Rect.Min.X - headings[i-1].Rect.Max.X; gap < 8 || headings[i].Font != headings[0].Font {
					t.Errorf("%s at %v: %q is %d px from its neighbour, in %v", names, size, headings[i].Text, gap, headings[i].Font)
				}
			}
		}
	}
}
