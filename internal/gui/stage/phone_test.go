package stage

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/internal/gui/scene"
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
		u := newUser(t, config("AAA")).onPhone(size.X, size.Y)
		if board := u.parts.layout.board; board.W*board.H < 0.75*float64(size.X*size.Y) {
			t.Errorf("the board has only %v of %v", board, size)
		}
		u.expectNoText("hanoi(n,")
		button := u.place(string(views.ProcedureText))
		thumb := ui.Point{X: button.Right() - 20, Y: button.Centre().Y}
		u.point(thumb, ui.Press, ui.Release)
		u.expectText("hanoi(n,")
		checkPicture(u)
		u.point(thumb, ui.Press, ui.Release)
		u.expectNoText("hanoi(n,")
		u.onPhone(1120, 680).expectText("hanoi(n,")
	}
}

func TestAFlagOrAProcedureOfOnesOwnAsksForThePanel(t *testing.T) {
	flagged := config("AAA")
	flagged.PanelAsked = true
	for _, c := range []Config{flagged, programConfig(3, swappedSecondCall)} {
		newUser(t, c).onPhone(390, 844).expectText("hanoi(n,")
	}
}

func TestRestartTheCounterAndTheInvitationAreAlwaysInView(t *testing.T) {
	for _, size := range append(phoneSizes(), image.Pt(640, 320)) {
		for _, letters := range []string{"AAA", "CABBA", strings.Repeat("A", 64)} {
			for _, keys := range []string{"", "V", "H", "V H", "Space", "V Space"} {
				u := newUser(t, config(letters)).onPhone(size.X, size.Y)
				u.keys(keys)
				u.wait(time.Second)
				u.place("Restart")
				u.expectText(story.SayMove(i18n.Language{}, u.now.Moves))
				u.expectText("Drag the disks to the flag.")
				checkPicture(u)
			}
		}
	}
}

func TestStepBackIsWhereverStepIntoIs(t *testing.T) {
	const back, into = "Step back: undo one line", "Step into: run one line"
	for _, size := range append(phoneSizes(), image.Pt(640, 480), image.Pt(1120, 680)) {
		for _, keys := range []string{"", "E"} {
			c := config("AAA")
			c.PanelAsked = true
			u := newUser(t, c).onPhone(size.X, size.Y)
			u.keys(keys)
			tap := func(tip string) {
				i := slices.IndexFunc(u.Controls(), func(c ui.Control) bool { return c.Tip == tip })
				if i < 0 {
					t.Fatalf("at %v after %q there is no %q", size, keys, tip)
				}
				u.point(u.Controls()[i].Rect.Centre(), ui.Press, ui.Release)
			}
			u.place("Restart")
			if size.X == 640 && keys == "" {
				continue // too narrow for the panel
			}
			tap(into)
			tap(into)
			tap(back)
			if depth := u.now.Run.Depth; depth != 2 {
				t.Errorf("at %v the depth is %d", size, depth)
			}
		}
	}
}

func TestAClickOnALineRunsToIt(t *testing.T) {
	line := func(number int) string { return sayRunToLine(i18n.Language{}, number) }
	for code, lines := range map[listing.Language]struct{ move, secondCall int }{
		listing.Pseudo: {3, 4}, listing.Blocks: {4, 5}, listing.Python: {4, 6}, listing.Java: {6, 7},
	} {
		c := config("AAA")
		c.Settings.Code = code
		u := newUser(t, c)
		u.click(line(lines.move))
		u.expect("AAC", "move 1")
		u.click(line(lines.secondCall))
		u.expect("ABC", "move 2")
		if top, _ := u.now.Run.Top(); top.String() != "hanoi(1, C, B, A)" {
			t.Errorf("%s: the second call has led to %v", code, top)
		}
		u.click(line(1))
		u.expect("CBB", "move 4")
		u.keys("End")
		u.click(line(lines.move))
		u.expectText("does not run again")
		u.expect("CCC", "move 7, solved")
	}
}

func TestALineThatIsTooFarAheadIsNotRunTo(t *testing.T) {
	const idle = "h(n, a, b, c):\n  s(60)\n  move: a → b\ns(k):\n  if k=0:\n    return\n  s(k-1)\n  s(k-1)\n"
	u := newUser(t, programConfig(1, idle))
	u.click(sayRunToLine(i18n.Language{}, 3))
	u.expectText("Line 3 does not run in the next 10,000 steps.")
	if !u.now.Fresh {
		t.Error("the machine has moved")
	}
	u.click(sayRunToLine(i18n.Language{}, 6))
	if u.now.Run.Depth != 61 {
		t.Errorf("the first return leaves %d calls, want 61", u.now.Run.Depth)
	}
}

func TestTheStacksHeadingsStandApart(t *testing.T) {
	for _, names := range []string{"disks, source, target, helper", "number, start_peg, end_peg, aux_peg", "n, source, destination, auxiliary"} {
		for _, size := range []image.Point{{390, 844}, {844, 340}, {1120, 680}, {1920, 1080}} {
			params := strings.Split(names, ", ")
			u := newUser(t, programConfig(1, "h("+names+"):\n  move: "+params[1]+" → "+params[2])).onPhone(size.X, size.Y)
			headings := slices.DeleteFunc(u.items(scene.Text), func(it scene.Item) bool {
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
