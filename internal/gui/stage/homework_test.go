package stage

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"hanoi/internal/check/judge"
	"hanoi/internal/check/movelist"
	"hanoi/internal/puzzle"
)

func challengeConfig(letters string) Config {
	c := config(letters)
	c.Screen.Challenge = true
	return c
}

// copyInto gives a user a clipboard that is a string.
func (u *user) copyInto(clipboard *string) {
	u.errands.host.Copy = func(text string) error {
		*clipboard = text
		return nil
	}
}

func (u *user) pasteText(text string) {
	u.Pasted(text)
	u.frame(0)
}

// classicDistance searches every position of the classic puzzle.
func classicDistance(start puzzle.Position) int {
	moves := map[puzzle.Position]int{start: 0}
	for queue := []puzzle.Position{start}; ; queue = queue[1:] {
		if queue[0] == puzzle.Tower(start.Disks(), puzzle.C) {
			return moves[queue[0]]
		}
		for i := range 9 {
			next, err := puzzle.Classic.Apply(queue[0], puzzle.Move{From: puzzle.Peg(i / 3), To: puzzle.Peg(i % 3)})
			if _, seen := moves[next]; err == nil && !seen {
				moves[next] = moves[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
}

func TestATeacherSetsAChallengeFromTheMenu(t *testing.T) {
	for _, size := range []image.Point{{1120, 680}, {390, 844}, {844, 340}, {360, 560}, {640, 320}} {
		u, clipboard := withClipboard(t, config("AAA"))
		u.onPhone(size.X, size.Y)
		u.click("Menu")
		for range 8 {
			u.scrollMenu()
		}
		u.click("Set a challenge")
		u.expectText("7 moves")
		u.click("Shuffle", "One disk more")
		start := u.now.Start
		if start.Disks() != 4 || puzzle.IsTower(start) && start.PegOf(1) == puzzle.A {
			t.Fatalf("the position is %v", start)
		}
		u.expectText(fmt.Sprint(classicDistance(start), " moves"))
		u.inEveryLanguage(checkPicture)
		u.click("Copy link")
		if !strings.HasSuffix(*clipboard, "&challenge") || !strings.HasSuffix(*clipboard, u.address) {
			t.Errorf("copied %q, and the address is %q", *clipboard, u.address)
		}
		u.click(string(playChallengeText))
		u.expect(start.String(), "move 0")
		u.expectText("Give up")
	}
}

func TestTheAddressHoldsWhatWasDealtFromTheFirstFrame(t *testing.T) {
	if u := newUser(t, challengeConfig("BAC")); u.address != "?position=BAC&paused&challenge" {
		t.Errorf("a challenge’s address is %q", u.address)
	}
	c := config("BAC")
	if u := newUser(t, c); u.address != "" {
		t.Errorf("an address that says it all becomes %q", u.address)
	}
	c.Dealt = true
	if u := newUser(t, c); u.address != "?position=BAC&paused" {
		t.Errorf("a shuffle’s address is %q", u.address)
	}
}

func TestAChallengesLinkResumesItWhateverWasPlayedBetween(t *testing.T) {
	emptyStore(t)
	openTab(t, challengeConfig("AAA")).play("1 3 1 2 3 2")
	openTab(t, challengeConfig("BA")).play("1 3")
	casual := openTab(t, config("AAA")).play("1 2")
	for range 12 {
		casual.play("+", "1 2")
	}
	b := openTab(t, challengeConfig("AAA"))
	b.expect("ABB", "move 3")
	b.expectNoText("Solve")
	b.play("1 3 2 1 2 3 1 3").expectNoText("Time:")

	var copied string
	handIn := func(b tab, labels ...string) {
		t.Helper()
		copied = ""
		b.copyInto(&copied)
		b.rest()
		b.click(labels...)
		if list := must(movelist.Check(strings.NewReader(copied), movelist.Options{})); list.Verdict != judge.Optimal || list.Made != 7 {
			t.Errorf("%q is judged %v", copied, list.Verdict)
		}
	}
	b = openTab(t, challengeConfig("AAA"))
	handIn(b, string(copyMovesText))
	b.play("← ←", "Home", "1 2")

	b = openTab(t, challengeConfig("AAA"))
	b.expect("AAB", "move 1")
	handIn(b, "Menu", string(copyWinText))
	b = openTab(t, config("A"))
	b.click("Menu", "Saved games and records", "3 disks, solved in 7")
	handIn(b, string(copyMovesText))
}

func TestHelpAfterGivingUpNeverGetsIntoTheChallenge(t *testing.T) {
	emptyStore(t)
	b := openTab(t, challengeConfig("AAA")).play("1 3")
	b.click("Give up")
	b.click(string(resumeChallengeText), "Give up")
	b.play("H", "End")
	b = openTab(t, challengeConfig("AAA"))
	b.expect("AAC", "move 1")
	b.play(strings.TrimPrefix(winThree, "1 3")).expectText("You solved it!")
}

func TestAPasteOrADropEndsAChallengeOnlyWhenAskedTo(t *testing.T) {
	for _, text := range []string{"7", "CAB", faultyList, classicProcedure} {
		u := newUser(t, challengeConfig("AAA"))
		u.keys("1 3")
		u.pasteText(text)
		u.inEveryLanguage(checkPicture)
		u.click(string(stayInChallengeText))
		u.expect("AAC", "move 1")
		u.dropFile("notes.txt", "def f(:\n  what\n")
		u.expectText("Give up")
		u.pasteText(text)
		u.click(string(leaveChallengeText))
		u.expectNoText("Give up")
	}
}

func TestAChallengesHelpListsOnlyWhatItHas(t *testing.T) {
	for _, open := range []func(*user){
		func(u *user) { u.keys("?") },
		func(u *user) { u.click("Menu", "How to play") },
	} {
		u := newUser(t, challengeConfig("AAA"))
		open(u)
		for range 2 {
			u.expectText("Undo a move")
			for _, text := range []string{"Solve", "machine", "best move", "Step", "paste", "Paste", "next move"} {
				u.expectNoText(text)
			}
			if _, found := u.find("Keys"); found {
				u.click("Keys")
			}
		}
		u.expectText("Ctrl+Z")
	}
}

func TestAnOpenMenuLetsNoWithheldKeyThrough(t *testing.T) {
	for _, c := range []Config{challengeConfig("A"), lessonConfig(1)} {
		u := newUser(t, c)
		u.keys("F10 End F10 O F10 S")
		u.rest()
		u.expect("A", "")
	}
}
