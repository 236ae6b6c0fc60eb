package challenge_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/internal/check/judge"
	"hanoi/internal/check/movelist"
	"hanoi/internal/gui/stage"
	"hanoi/internal/gui/stage/stagetest"
	"hanoi/internal/puzzle"
)

func TestTheAddressHoldsWhatWasDealtFromTheFirstFrame(t *testing.T) {
	if u := stagetest.NewUser(t, stagetest.ChallengeConfig("BAC")); u.Address != "?position=BAC&paused&challenge" {
		t.Errorf("a challenge’s address is %q", u.Address)
	}
	c := stagetest.Config("BAC")
	if u := stagetest.NewUser(t, c); u.Address != "" {
		t.Errorf("an address that says it all becomes %q", u.Address)
	}
	c.Dealt = true
	if u := stagetest.NewUser(t, c); u.Address != "?position=BAC&paused" {
		t.Errorf("a shuffle’s address is %q", u.Address)
	}
}

func TestAChallengesLinkResumesItWhateverWasPlayedBetween(t *testing.T) {
	stagetest.EmptyStore(t)
	stagetest.OpenTab(t, stagetest.ChallengeConfig("AAA")).Play("1 3 1 2 3 2")
	stagetest.OpenTab(t, stagetest.ChallengeConfig("BA")).Play("1 3")
	casual := stagetest.OpenTab(t, stagetest.Config("AAA")).Play("1 2")
	for range 12 {
		casual.Play("+", "1 2")
	}
	b := stagetest.OpenTab(t, stagetest.ChallengeConfig("AAA"))
	b.Expect("ABB", "move 3")
	b.ExpectNoText("Solve")
	b.Play("1 3 2 1 2 3 1 3").ExpectNoText("Time:")

	var copied string
	handIn := func(b stagetest.Tab, labels ...string) {
		t.Helper()
		copied = ""
		b.CopyInto(&copied)
		b.Rest()
		b.Click(labels...)
		if list := stagetest.Must(movelist.Check(strings.NewReader(copied), movelist.Options{})); list.Verdict != judge.Optimal || list.Made != 7 {
			t.Errorf("%q is judged %v", copied, list.Verdict)
		}
	}
	b = stagetest.OpenTab(t, stagetest.ChallengeConfig("AAA"))
	handIn(b, "Copy the moves")
	b.Play("← ←", "Home", "1 2")

	b = stagetest.OpenTab(t, stagetest.ChallengeConfig("AAA"))
	b.Expect("AAB", "move 1")
	handIn(b, "Menu", "Copy the moves of your win")
	b = stagetest.OpenTab(t, stagetest.Config("A"))
	b.Click("Menu", "Saved games and records", "3 disks, solved in 7")
	handIn(b, "Copy the moves")
}

func TestHelpAfterGivingUpNeverGetsIntoTheChallenge(t *testing.T) {
	stagetest.EmptyStore(t)
	b := stagetest.OpenTab(t, stagetest.ChallengeConfig("AAA")).Play("1 3")
	b.Click("Give up")
	b.Click("Resume challenge", "Give up")
	b.Play("H", "End")
	b = stagetest.OpenTab(t, stagetest.ChallengeConfig("AAA"))
	b.Expect("AAC", "move 1")
	b.Play(strings.TrimPrefix(stagetest.WinThree, "1 3")).ExpectText("You solved it!")
}

func TestAPasteOrADropEndsAChallengeOnlyWhenAskedTo(t *testing.T) {
	for _, text := range []string{"7", "CAB", stagetest.FaultyList, stagetest.ClassicProcedure} {
		u := stagetest.NewUser(t, stagetest.ChallengeConfig("AAA"))
		u.Keys("1 3")
		u.PasteText(text)
		u.InEveryLanguage(stagetest.CheckPicture)
		u.Click("No, stay")
		u.Expect("AAC", "move 1")
		u.DropFile("notes.txt", "def f(:\n  what\n")
		u.ExpectText("Give up")
		u.PasteText(text)
		u.Click("Yes, open it")
		u.ExpectNoText("Give up")
	}
}

func TestAChallengesHelpListsOnlyWhatItHas(t *testing.T) {
	for _, open := range []func(*stagetest.User){
		func(u *stagetest.User) { u.Keys("?") },
		func(u *stagetest.User) { u.Click("Menu", "How to play") },
	} {
		u := stagetest.NewUser(t, stagetest.ChallengeConfig("AAA"))
		open(u)
		for range 2 {
			u.ExpectText("Undo a move")
			for _, text := range []string{"Solve", "machine", "best move", "Step", "paste", "Paste", "next move"} {
				u.ExpectNoText(text)
			}
			if _, found := u.Find("Keys"); found {
				u.Click("Keys")
			}
		}
		u.ExpectText("Ctrl+Z")
	}
}

func TestAnOpenMenuLetsNoWithheldKeyThrough(t *testing.T) {
	for _, c := range []stage.Config{stagetest.ChallengeConfig("A"), stagetest.LessonConfig(1)} {
		u := stagetest.NewUser(t, c)
		u.Keys("F10 End F10 O F10 S")
		u.Rest()
		u.Expect("A", "")
	}
}

func TestAChallengeGivesNothingAwayUntilItIsWon(t *testing.T) {
	c := stagetest.Config("AAA")
	c.Screen.Challenge, c.Paused = true, false
	u, clipboard := stagetest.WithClipboard(t, c)
	u.Keys("Space H → End I O W V E G 3 Enter L K")
	u.Rest()
	u.Expect("AAA", "move 0")
	u.State.Clock = time.Minute
	u.Keys("1 2 2 1")
	if texts := u.Texts(); slices.ContainsFunc(texts, func(text string) bool { return strings.ContainsAny(text, "79") || strings.Contains(text, "wasted") }) {
		t.Errorf("it shows %q", texts)
	}
	u.State.Clock += 75 * time.Second
	u.Keys(stagetest.WinThree)
	u.Rest()
	u.ExpectText("9 moves: 2 more than the minimum of 7. A new best! Time: 1:15.")
	u.Click("Copy the moves")
	if list := stagetest.Must(movelist.Load(strings.NewReader(*clipboard), movelist.Options{})); list.Verdict != judge.Solved || len(list.Moves) != 9 {
		t.Errorf("%q is judged %v", *clipboard, list.Verdict)
	}

	c = stagetest.Config("AAA")
	c.Screen.Challenge = true
	u = stagetest.NewUser(t, c)
	u.Click("Give up", "Solve")
	u.Rest()
	u.Expect("CCC", "solved")
}

func TestAChallengeIsResumedUntimedAndHandedInWithItsPuzzle(t *testing.T) {
	stagetest.EmptyStore(t)
	challenge := func() stage.Config {
		c := stagetest.RulesConfig(puzzle.Cyclic, "BA")
		c.Screen.Challenge = true
		return c
	}
	stagetest.OpenTab(t, challenge()).Play("2 3")
	var copied string
	c := challenge()
	c.Host.Copy = func(text string) error { copied = text; return nil }
	b := stagetest.OpenTab(t, c)
	b.ExpectNoText("Solve")
	b.Play("1 2 2 3")
	b.ExpectNoText("Time:")
	b.Click("Copy the moves")
	b.Rest()
	if list := stagetest.Must(movelist.Check(strings.NewReader(copied), movelist.Options{})); list.Verdict != judge.Optimal || list.Rules != puzzle.Cyclic {
		t.Errorf("%q is judged %v", copied, list.Verdict)
	}
}

func TestAChallengeSpeaksOfNoSolve(t *testing.T) {
	c := stagetest.Config("BAC")
	c.Screen.Challenge = true
	u := stagetest.NewUser(t, c)
	u.Keys("C A")
	u.Rest()
	u.ExpectText("Bring every disk")
	u.ExpectNoText("Solve")
}
