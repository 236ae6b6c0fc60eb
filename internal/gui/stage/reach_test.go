package stage

import (
	"image"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
)

func (u *user) labels(role ui.Role) (labels []string) {
	for _, c := range u.Controls() {
		if c.Role == role {
			labels = append(labels, c.Label)
		}
	}
	return labels
}

func TestTheFirstScreenIsCalm(t *testing.T) {
	if buttons := newUser(t, config("AAAAA")).labels(ui.PushButton); len(buttons) > 18 {
		t.Errorf("%d buttons: %q", len(buttons), buttons)
	}
}

// scrollMenu drags a menu's rows up by one.
func (u *user) scrollMenu() {
	for _, c := range u.Controls() {
		if at := c.Rect.Centre(); c.Role == ui.ScrollArea {
			u.drag(at, ui.Point{X: at.X, Y: at.Y - ui.FingerSize})
		}
	}
}

// What is not in view or in the menu has a gesture of its own.
func TestEveryCommandIsReachedByTouchAndByKeys(t *testing.T) {
	gestures := []commandID{usePeg, takeOffer, scroll, earlier, later, moveFocus, escape, faster, slower}
	for _, size := range []image.Point{{844, 340}, {390, 844}, {360, 560}, {1120, 680}} {
		u := newUser(t, config("AAAAAAA")).onPhone(size.X, size.Y)
		inView, inMenu := u.labels(ui.PushButton), []string{}
		for _, submenu := range []string{"", string(puzzleMenuText), string(movesMenuText), string(views.ProcedureText), string(viewMenuText)} {
			if u.click("Menu"); submenu != "" {
				u.click(submenu)
			}
			for range 6 {
				inMenu = append(inMenu, u.labels(ui.MenuItem)...)
				u.scrollMenu()
			}
			u.keys("Esc")
		}
		for id, c := range u.commands {
			needsTree := (commandID(id) == zoomIn || commandID(id) == zoomOut) && u.parts.layout.track.Empty()
			if !slices.Contains(inMenu, string(c.Label)) && !slices.Contains(inView, string(c.Label)) && !slices.Contains(gestures, commandID(id)) && !needsTree {
				t.Errorf("at %v a finger cannot reach %q", size, c.Does)
			}
			if !slices.Contains(inMenu, string(c.Label)) && len(c.keys) == 0 {
				t.Errorf("no key reaches %q", c.Does)
			}
		}
	}
}

func TestTheMenuWorksByKeys(t *testing.T) {
	u := newUser(t, config("AAA"))
	u.keys("F10 ↓ ↓ ↓ ↓ → ← ↓ ↓ ↓ ↓ Enter ↓ ↓ ↓ ↓ Enter")
	u.expect("AAAA", "4 disks, move 0")
}

func TestAFingerCanTypeANumber(t *testing.T) {
	for _, size := range []image.Point{{844, 340}, {390, 844}} {
		u := newUser(t, config("AAA")).onPhone(size.X, size.Y)
		u.click("3 disks", "1", "3", "Erase", "2", "OK", "Menu", string(movesMenuText), "Go to move", "2", "0", "OK")
		u.expect(u.drawnPosition(), "12 disks, move 20")
	}
}

func TestTheHelpListsOnlyKeysThatWork(t *testing.T) {
	for _, c := range []struct {
		host       Host
		has, lacks string
	}{{Host{}, "Ctrl+Q", "Cmd"}, {Host{Page: true}, "Ctrl+Z", "Ctrl+Q"}, {Host{Mac: true}, "Cmd+Z", "F11"}} {
		config := config("AAA")
		config.Host = c.host
		u := newUser(t, config)
		u.keys("?")
		u.expectText("Bring the whole tower to the flag")
		u.expectNoText(c.has)
		u.click("Keys")
		u.expectText(c.has)
		u.expectNoText(c.lacks)
	}
	u := newUser(t, config("AAA")).onPhone(390, 844)
	u.click("Menu", "How to play")
	u.expectNoText("Keys")
}

// withClipboard returns a user whose clipboard is a string.
func withClipboard(t *testing.T, c Config) (*user, *string) {
	clipboard := new(string)
	c.Host = Host{
		Address: "https://school.example/hanoi/",
		Copy:    func(text string) error { *clipboard = text; return nil },
		Paste:   func() (string, error) { return *clipboard, nil },
	}
	return newUser(t, c), clipboard
}

func TestACopiedLinkShowsTheBoardAndWaits(t *testing.T) {
	u, clipboard := withClipboard(t, config("AAA"))
	for _, c := range [][2]string{{"", "?disks=3&paused"}, {"→ →", "?disks=3&at=2&paused"}, {"3 1", "?position=ABA&paused"}} {
		u.keys(c[0] + " Ctrl+C")
		if u.expectText("Link copied"); *clipboard != "https://school.example/hanoi/"+c[1] {
			t.Errorf("copied %q, want %q", *clipboard, c[1])
		}
	}
	if u.keys("+"); u.last.Puzzle.String() != "?disks=4&paused" {
		t.Errorf("the address becomes %v", u.last.Puzzle)
	}
}

func TestPasteTakesWhateverItIsGiven(t *testing.T) {
	for text, want := range map[string]string{
		" cab\r\n":                 "Position CAB",
		"ABD":                      "letters from A to C",
		"5":                        "Move 5",
		"A -> B\nA -> C\nB -> C\n": "The list",
		"# mine\r\n" + noBaseCase:  "Your procedure",
		"f(n):\n  jump":            "Line 2, column",
		"":                         "no text to paste",
	} {
		u, clipboard := withClipboard(t, config("AAA"))
		*clipboard = text
		u.click("Menu", "Paste")
		u.expectText(want)
	}
	u, clipboard := withClipboard(t, config(strings.Repeat("A", 12)))
	*clipboard = "1,000\n"
	u.keys("G Ctrl+V Enter")
	u.expect(u.drawnPosition(), "move 1000")
}

func TestADroppedListFollowsTheLinkAndCanBeCorrected(t *testing.T) {
	c := config("AAA")
	c.Reader.List.Disks, c.Reader.List.To = 3, "C"
	u := newUser(t, c)
	u.dropFile("ann.txt", "Solving the puzzle\nA -> C\nA -> B\nC -> B\n")
	u.keys("End")
	u.expect("ABB", "3 disks, move 3")
	u.expectText("ann.txt")
	u.expectText("Solving the puzzle")
	u.click("Read as 3 disks")
	u.keys("2 Enter")
	u.click("Goal C", "Goal B")
	u.keys("End")
	u.expect("BB", "2 disks, move 3, solved")
}

func TestAListsFaultIsExplainedWithThePanelHidden(t *testing.T) {
	u := newUser(t, listConfig(faultyList))
	u.keys("Tab End")
	u.expectText("hanoi(2, B, C, A)")
}
