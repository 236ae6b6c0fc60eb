package stage_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/gui/stage"
	"hanoi/internal/gui/stage/stagetest"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
)

func TestTheFirstScreenIsCalm(t *testing.T) {
	if buttons := stagetest.NewUser(t, stagetest.Config("AAAAA")).Labels(ui.PushButton); len(buttons) > 18 {
		t.Errorf("%d buttons: %q", len(buttons), buttons)
	}
}

// What is not in view or in the menu has a gesture of its own.
func TestEveryCommandIsReachedByTouchAndByKeys(t *testing.T) {
	gestures := []i18n.Phrase{"", "Faster", "Slower"} // a command with no label is a drag, a tap or a swipe
	for _, size := range []image.Point{{844, 340}, {390, 844}, {360, 560}, {1120, 680}} {
		u := stagetest.NewUser(t, stagetest.Config("AAAAAAA")).OnPhone(size.X, size.Y)
		inView, inMenu := u.Labels(ui.PushButton), []string{}
		for _, submenu := range []string{"", "Another puzzle", "Moves and steps", string(views.ProcedureLabel), "View and sound"} {
			u.Click("Menu")
			if submenu != "" {
				u.Click(submenu)
			}
			for range 6 {
				inMenu = append(inMenu, u.Labels(ui.MenuItem)...)
				u.ScrollMenu()
			}
			u.Keys("Esc")
		}
		for _, c := range u.Screen().Commands() {
			needsTree := strings.HasPrefix(string(c.Label), "Zoom") && u.Layout().Track.Empty()
			if !slices.Contains(inMenu, string(c.Label)) && !slices.Contains(inView, string(c.Label)) && !slices.Contains(gestures, c.Label) && !needsTree {
				t.Errorf("at %v a finger cannot reach %q", size, c.Tip)
			}
			if !slices.Contains(inMenu, string(c.Label)) && len(c.Keys) == 0 {
				t.Errorf("no key reaches %q", c.Tip)
			}
		}
	}
}

func TestTheMenuWorksByKeys(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config("AAA"))
	u.Keys("F10 ↓ ↓ ↓ ↓ ↓ → ← ↓ ↓ ↓ ↓ ↓ Enter ↓ ↓ ↓ ↓ Enter")
	u.Expect("AAAA", "4 disks, move 0")
}

func TestAFingerCanTypeANumber(t *testing.T) {
	for _, size := range []image.Point{{844, 340}, {390, 844}} {
		u := stagetest.NewUser(t, stagetest.Config("AAA")).OnPhone(size.X, size.Y)
		u.Click("3 disks", "1", "3", "Erase", "2", "OK", "Menu", "Moves and steps", "Go to move", "2", "0", "OK")
		u.Expect(u.DrawnPosition(), "12 disks, move 20")
	}
}

func TestTheHelpListsOnlyKeysThatWork(t *testing.T) {
	for _, c := range []struct {
		host       stage.Host
		has, lacks string
	}{{stage.Host{}, "Ctrl+Q", "Cmd"}, {stage.Host{Page: true}, "Ctrl+Z", "Ctrl+Q"}, {stage.Host{Mac: true}, "Cmd+Z", "F11"}} {
		config := stagetest.Config("AAA")
		config.Host = c.host
		u := stagetest.NewUser(t, config)
		u.Keys("?")
		u.ExpectText("Bring the whole tower to the flag")
		u.ExpectNoText(c.has)
		u.Click("Keys")
		u.ExpectText(c.has)
		u.ExpectNoText(c.lacks)
	}
	u := stagetest.NewUser(t, stagetest.Config("AAA")).OnPhone(390, 844)
	u.Click("Menu", "How to play")
	u.ExpectNoText("Keys")
}

func TestACopiedLinkShowsTheBoardAndWaits(t *testing.T) {
	u, clipboard := stagetest.WithClipboard(t, stagetest.Config("AAA"))
	for _, c := range [][2]string{{"", "?disks=3&paused"}, {"→ →", "?disks=3&at=2&paused"}, {"3 1", "?position=ABA&paused"}} {
		u.Keys(c[0] + " Ctrl+C")
		u.ExpectText("Link copied")
		if *clipboard != "https://school.example/hanoi/"+c[1] {
			t.Errorf("copied %q, want %q", *clipboard, c[1])
		}
	}
	u.Keys("+")
	if u.Last.Puzzle.String() != "?disks=4&paused" {
		t.Errorf("the address becomes %v", u.Last.Puzzle)
	}
}

func TestPasteTakesWhateverItIsGiven(t *testing.T) {
	for text, want := range map[string]string{
		" cab\r\n":                          "Position CAB",
		"ABD":                               "letters from A to C",
		"5":                                 "Move 5",
		"A -> B\nA -> C\nB -> C\n":          "The list",
		"# mine\r\n" + stagetest.NoBaseCase: "Your procedure",
		"f(n):\n  jump":                     "Line 2, column",
		"":                                  "no text to paste",
	} {
		u, clipboard := stagetest.WithClipboard(t, stagetest.Config("AAA"))
		*clipboard = text
		u.Click("Menu", "Paste")
		u.ExpectText(want)
	}
	u, clipboard := stagetest.WithClipboard(t, stagetest.Config(strings.Repeat("A", 12)))
	*clipboard = "1,000\n"
	u.Keys("G Ctrl+V Enter")
	u.Expect(u.DrawnPosition(), "move 1000")
}

func TestADroppedListFollowsTheLinkAndCanBeCorrected(t *testing.T) {
	c := stagetest.Config("AAA")
	c.Reader.List.Disks, c.Reader.List.To = 3, "C"
	u := stagetest.NewUser(t, c)
	u.DropFile("ann.txt", "Solving the puzzle\nA -> C\nA -> B\nC -> B\n")
	u.Keys("End")
	u.Expect("ABB", "3 disks, move 3")
	u.ExpectText("ann.txt")
	u.ExpectText("Solving the puzzle")
	u.Click("Read as 3 disks")
	u.Keys("2 Enter")
	u.Click("Goal C", "Goal B")
	u.Keys("End")
	u.Expect("BB", "2 disks, move 3, solved")
}

func TestAListsFaultIsExplainedWithThePanelHidden(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.ListConfig(stagetest.FaultyList))
	u.Keys("Tab End")
	u.ExpectText("hanoi(2, B, C, A)")
}
