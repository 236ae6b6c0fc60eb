package watching_test

import (
	"strings"
	"testing"
	"time"

	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/sound"
	"hanoi/internal/gui/stage/stagetest"
	"hanoi/internal/gui/story"
	"hanoi/internal/gui/ui"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

func TestATowerCanBeCarriedInFreePlay(t *testing.T) {
	stagetest.EmptyStore(t)
	u := stagetest.OpenTab(t, stagetest.Config("AAAAA"))
	u.Click("Menu", "Moves and steps", "Drag whole towers")
	u.DragDisk(4, puzzle.B)
	u.Rest()
	u.Expect("ABBBB", "move 15")
	u.Keys("← → G 8 Enter")
	u.Rest()
	u.Expect("ABCCC", "move 8")
	u.DragDisk(4, puzzle.A)
	u.Rest()
	u.DragDisk(5, puzzle.B)
	u.Rest()
	u.ExpectText("only when disks 1–5 are on one peg")
	u.Keys("←")
	u.Rest()
	u.DragDisk(3, puzzle.B)
	u.Rest()
	u.DragDisk(5, puzzle.C)
	u.Rest()
	u.Keys("+ L")
	u.Expect("CBBBB", "move 16")
	u.DragDisk(4, puzzle.C)
	u.Rest()
	u.ExpectText("You finished it, with help")
	u.ExpectText("31 moves: the minimum.")
	u.ExpectNoText("new best")
}

func TestEveryWayOfPlayingWins(t *testing.T) {
	for name, move := range map[string]func(u *stagetest.User, from, to puzzle.Peg){
		"drag": func(u *stagetest.User, from, to puzzle.Peg) { u.Drag(u.Peg(from), u.Peg(to)) },
		"click and click": func(u *stagetest.User, from, to puzzle.Peg) {
			u.Point(u.Peg(from), ui.Press, ui.Release)
			u.Point(u.Peg(to), ui.Press, ui.Release)
		},
		"tap and tap": func(u *stagetest.User, from, to puzzle.Peg) {
			u.State.Finger = true
			u.Point(u.Peg(from), ui.Press, ui.Release)
			u.Point(u.Peg(to), ui.Press, ui.Release)
		},
		"letters": func(u *stagetest.User, from, to puzzle.Peg) {
			u.Keys(strings.ToLower(from.String() + " " + to.String()))
		},
	} {
		t.Run(name, func(t *testing.T) {
			u := stagetest.NewUser(t, stagetest.Config("AAA"))
			for pegs := strings.Fields(stagetest.WinThree); len(pegs) > 0; pegs = pegs[2:] {
				from, _ := puzzle.Classic.ParsePeg(pegs[0])
				to, _ := puzzle.Classic.ParsePeg(pegs[1])
				move(u, from, to)
			}
			u.Expect("CCC", "Tower of Hanoi: 3 disks, move 7, solved")
			if u.Sees("You solved it") {
				t.Error("the win came before the last disk landed")
			}
			u.Rest()
			u.ExpectText("You solved it! 7 moves: the minimum. A new best!")
			u.Click("Try 4 disks")
			u.Expect("AAAA", "4 disks, move 0")
		})
	}
}

func TestWhatIsNotAMove(t *testing.T) {
	for name, letGo := range map[string]func(*stagetest.User){
		"putting back":   func(u *stagetest.User) { u.Point(u.Peg(puzzle.A), ui.Release) },
		"off the board":  func(u *stagetest.User) { u.Point(ui.Point{X: -40, Y: 300}, ui.Release) },
		"on the panel":   func(u *stagetest.User) { u.Point(u.Layout().Stack.Centre(), ui.Release) },
		"Esc":            func(u *stagetest.User) { u.Keys("Esc"); u.Point(u.Peg(puzzle.C), ui.Release) },
		"losing focus":   func(u *stagetest.User) { u.State.Unfocused = true; u.Point(u.Peg(puzzle.C), ui.Release) },
		"resizing":       func(u *stagetest.User) { u.State.Size.X++; u.Point(u.Peg(puzzle.C), ui.Release) },
		"opening help":   func(u *stagetest.User) { u.Keys("?"); u.Point(u.Peg(puzzle.C), ui.Release); u.Keys("Esc") },
		"an idle Ctrl+Z": func(u *stagetest.User) { u.Keys("Ctrl+Z"); u.Point(u.Peg(puzzle.C), ui.Release) },
	} {
		t.Run(name, func(t *testing.T) {
			u := stagetest.NewUser(t, stagetest.Config("AAA"))
			u.Point(u.Peg(puzzle.A), ui.Press)
			u.Point(u.Peg(puzzle.C))
			letGo(u)
			u.Rest()
			u.Expect("AAA", "move 0")
			if u.DrawnPosition() != "AAA" {
				t.Error("the disk did not go home")
			}
		})
	}
}

func TestRefusalSaysWhy(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config("AAC"))
	u.Drag(u.Peg(puzzle.A), u.Peg(puzzle.C))
	u.Wait(60 * time.Millisecond)
	u.ExpectText("Disk 2 can’t go on disk 1: it is larger.")
	u.Drag(u.Peg(puzzle.C), u.Peg(puzzle.B)) // while the refused one is still returning
	u.Rest()
	u.Expect("AAB", "move 1")
	if u.DrawnPosition() != "AAB" {
		t.Error("a disk is astray")
	}
}

func TestSolveGoesOnAfterAnyInterruption(t *testing.T) {
	for keys, want := range map[string]string{
		"R":           "move 7, solved",
		"Space 3 2":   "move 9, solved",
		"3 +":         "4 disks, move 15, solved",
		"← ← Tab T M": "move 7, solved",
	} {
		u := stagetest.NewUser(t, stagetest.Config("AAA"))
		u.Keys("Space")
		u.Wait(300 * time.Millisecond)
		u.Keys(keys + " Space")
		u.Rest()
		u.Expect(u.DrawnPosition(), want)
		u.ExpectText("The machine ")
	}
}

func TestUndoAndRedoCoverHandAndMachine(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config("AAA"))
	u.Keys("1 2 → → 3 2 Ctrl+Z ← ← ← ←")
	u.Expect("AAA", "move 0")
	u.Keys("Ctrl+Y Ctrl+Shift+Z")
	u.Expect("AAC", "move 2")
	u.Keys("Home End")
	u.Expect("ABB", "move 4") // as far as was played
}

func TestHintSaysWhyMovesNothingAndSpoilsTheBest(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config("AAA"))
	u.Keys("H")
	u.ExpectText("Move disk 1 from A to C: disk 3 must reach C, so disks 1–2 must be on B. First make way for disk 2.")
	u.Expect("AAA", "move 0")
	u.Keys(stagetest.WinThree)
	u.Rest()
	u.ExpectText("with a hint")
	if u.Sees("best!") {
		t.Error("a hinted win counted as a best")
	}
}

func TestFirstWastedMove(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config("AAA"))
	u.Keys("1 3 1 2 3 1 1 3")
	u.ExpectText("2 wasted")
	u.Keys("W")
	u.Expect("ABC", "move 2")
	u.ExpectText("Move 3 was the first wasted one: disk 1 from C to A. Best was disk 1 from C to B.")
}

func TestShuffleShowsItsLetters(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config("AAAAAA"))
	u.Keys("S")
	u.ExpectText("Position " + u.DrawnPosition())
}

func TestSpeedHoldsWhenFramesAreSlow(t *testing.T) {
	stagetest.SkipIfShort(t)
	for speed, want := range map[float64]int64{0.5: 5, 2: 20, 8: 80, 1000: 10_000} {
		for _, frame := range []time.Duration{4 * time.Millisecond, 625 * time.Millisecond} {
			c := stagetest.Config(strings.Repeat("A", 20))
			c.Speed = speed
			u := stagetest.NewUser(t, c)
			u.Keys("Space")
			for range 10 * time.Second / frame {
				u.Frame(frame)
			}
			if got := u.Now().Moves.Int64(); got < want-1 || got > want+1 {
				t.Errorf("speed %v in frames of %v: %d moves in 10 s", speed, frame, got)
			}
		}
	}
}

func TestSpeedChangesInMidFlight(t *testing.T) {
	c := stagetest.Config("A")
	c.Speed = play.MinSpeed
	u := stagetest.NewUser(t, c)
	u.Keys("Space")
	u.Wait(time.Second)
	u.Keys("] ] ] ]")
	u.Wait(300 * time.Millisecond)
	u.ExpectText("The machine solved it")
}

func TestTopSpeedFinishesSixtyFourDisksWithinAMinute(t *testing.T) {
	stagetest.SkipIfShort(t)
	c := stagetest.Config(strings.Repeat("A", 64))
	c.Speed = 1
	u := stagetest.NewUser(t, c)
	u.ExpectText("585 billion years left")
	u.Keys(strings.Repeat("] ", 30) + "Space")
	u.Wait(time.Minute)
	u.Expect(strings.Repeat("C", 64), "move 18446744073709551615, solved")
}

func TestLandingsSoundOnlyWhenAskedTo(t *testing.T) {
	for keys, want := range map[string][]int{"Space": nil, "M Space": {1, 2, 0}} {
		u := stagetest.NewUser(t, stagetest.Config("AA"))
		var heard []sound.Note
		for u.Keys(keys); u.Last.Busy; heard = append(heard, u.Last.Notes...) {
			u.Frame(20 * time.Millisecond)
		}
		if len(heard) != len(want) || len(want) > 0 && (heard[0].Disk != 1 || heard[1].Disk != 2 || heard[2].Kind != sound.Win) {
			t.Errorf("%s: heard %v", keys, heard)
		}
	}
}

func TestADiskCanBeCaughtInTheAir(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config("AAA"))
	flier := func() ui.Point {
		r := u.Items(scene.Disk)[2].Rect
		return ui.Point{X: float64(r.Min.X+r.Max.X) / 2, Y: float64(r.Min.Y+r.Max.Y) / 2}
	}
	for u.Keys("Space"); flier().X < u.Peg(puzzle.B).X; {
		u.Frame(time.Millisecond)
	}
	u.Drag(flier(), u.Peg(puzzle.B))
	u.Rest()
	u.Expect("AAB", "move 2")
}

func TestADropNearTheBoardCountsAndAFarOneSaysWhyNot(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config("AAA"))
	u.Drag(u.Peg(puzzle.A), ui.Point{X: u.Peg(puzzle.C).X, Y: u.Layout().Board.Bottom() + 30})
	u.Expect("AAC", "move 1")
	u.Drag(u.Peg(puzzle.A), u.Layout().Stack.Centre())
	u.Expect("AAC", "move 1")
	u.ExpectText("Disk 2 goes back to A.")
}

func TestAHintIsRememberedUntilAFreshAttempt(t *testing.T) {
	const firstMove = "1 3 "
	rest := strings.TrimPrefix(stagetest.WinThree, firstMove)
	for keys, want := range map[string]string{
		firstMove + "H ← → " + rest:                  "with a hint",
		firstMove + "H G Esc " + rest:                "with a hint",
		firstMove + "H Home End " + rest:             "with a hint",
		"H " + firstMove + "← " + stagetest.WinThree: "with a hint",
		"H Home " + stagetest.WinThree:               "A new best!",
		"1 2 W " + stagetest.WinThree:                "with a hint",
		firstMove + "H Home " + stagetest.WinThree:   "A new best!",
	} {
		u := stagetest.NewUser(t, stagetest.Config("AAA"))
		u.Keys(keys)
		u.Rest()
		u.ExpectText(want)
		if want != "A new best!" {
			u.ExpectNoText("best!")
		}
	}
}

func TestTheMachineOffersYourTurn(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config("ABA"))
	u.Keys("End")
	u.Click("Your turn")
	u.Expect("ABA", "move 0")
	u.Keys("End Enter")
	u.Expect("ABA", "move 0")
}

// The hints alone lead to the goal, in the number of moves that the books give.
func TestEveryRuleCanBeWatchedAndPlayed(t *testing.T) {
	for rules, want := range map[puzzle.Rules]string{
		puzzle.Adjacent: "move 80, solved", puzzle.Cyclic: "move 59, solved", puzzle.FourPegs: "move 9, solved",
	} {
		u := stagetest.NewUser(t, stagetest.Config("AAAA"))
		u.Click("Classic rules", story.RulesName(i18n.Language{}, rules), "Solve")
		u.Rest()
		u.Expect(u.DrawnPosition(), want)
		for u.Click("Your turn"); !u.Now().Solved; {
			u.Keys("H")
			u.Drag(u.Peg(u.Now().Best.From), u.Peg(u.Now().Best.To))
		}
		u.Rest()
		u.Expect(u.DrawnPosition(), want)
		u.ExpectText("the minimum.")
	}
}

func TestARefusalNamesTheRule(t *testing.T) {
	for rules, want := range map[puzzle.Rules]string{puzzle.Adjacent: "the adjacent rule", puzzle.Cyclic: "the cyclic rule"} {
		u := stagetest.NewUser(t, stagetest.RulesConfig(rules, "AAA"))
		u.Keys("A C")
		u.Expect("AAA", "move 0")
		u.ExpectText(want)
	}
}

func TestTheTitleDoesNotPassAFunctionThatWasOnlyRead(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config("AAA"))
	u.DropFile("ann.py", stagetest.PupilsSource)
	u.Keys("End")
	u.Rest()
	u.Expect("CCC", "move 7")

	u.Keys("Home " + stagetest.WinThree)
	u.Rest()
	u.Expect("CCC", "move 7, solved")
}
