package stage

import (
	"strings"
	"testing"
	"time"

	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/sound"
	"hanoi/internal/gui/story"
	"hanoi/internal/gui/ui"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

const winThree = "1 3 1 2 3 2 1 3 2 1 2 3 1 3"

func TestEveryWayOfPlayingWins(t *testing.T) {
	for name, move := range map[string]func(u *user, from, to puzzle.Peg){
		"drag": func(u *user, from, to puzzle.Peg) { u.drag(u.peg(from), u.peg(to)) },
		"click and click": func(u *user, from, to puzzle.Peg) {
			u.point(u.peg(from), ui.Press, ui.Release)
			u.point(u.peg(to), ui.Press, ui.Release)
		},
		"tap and tap": func(u *user, from, to puzzle.Peg) {
			u.state.Finger = true
			u.point(u.peg(from), ui.Press, ui.Release)
			u.point(u.peg(to), ui.Press, ui.Release)
		},
		"letters": func(u *user, from, to puzzle.Peg) { u.keys(strings.ToLower(from.String() + " " + to.String())) },
	} {
		t.Run(name, func(t *testing.T) {
			u := newUser(t, config("AAA"))
			for pegs := strings.Fields(winThree); len(pegs) > 0; pegs = pegs[2:] {
				from, _ := puzzle.Classic.ParsePeg(pegs[0])
				to, _ := puzzle.Classic.ParsePeg(pegs[1])
				move(u, from, to)
			}
			u.expect("CCC", "Tower of Hanoi: 3 disks, move 7, solved")
			if u.sees("You solved it") {
				t.Error("the win came before the last disk landed")
			}
			u.rest()
			u.expectText("You solved it! 7 moves: the minimum. A new best!")
			u.click("Try 4 disks")
			u.expect("AAAA", "4 disks, move 0")
		})
	}
}

func TestWhatIsNotAMove(t *testing.T) {
	for name, letGo := range map[string]func(*user){
		"putting back":   func(u *user) { u.point(u.peg(puzzle.A), ui.Release) },
		"off the board":  func(u *user) { u.point(ui.Point{X: -40, Y: 300}, ui.Release) },
		"on the panel":   func(u *user) { u.point(u.parts.layout.stack.Centre(), ui.Release) },
		"Esc":            func(u *user) { u.keys("Esc"); u.point(u.peg(puzzle.C), ui.Release) },
		"losing focus":   func(u *user) { u.state.Unfocused = true; u.point(u.peg(puzzle.C), ui.Release) },
		"resizing":       func(u *user) { u.state.Size.X++; u.point(u.peg(puzzle.C), ui.Release) },
		"opening help":   func(u *user) { u.keys("?"); u.point(u.peg(puzzle.C), ui.Release); u.keys("Esc") },
		"an idle Ctrl+Z": func(u *user) { u.keys("Ctrl+Z"); u.point(u.peg(puzzle.C), ui.Release) },
	} {
		t.Run(name, func(t *testing.T) {
			u := newUser(t, config("AAA"))
			u.point(u.peg(puzzle.A), ui.Press)
			u.point(u.peg(puzzle.C))
			letGo(u)
			u.rest()
			if u.expect("AAA", "move 0"); u.drawnPosition() != "AAA" {
				t.Error("the disk did not go home")
			}
		})
	}
}

func TestRefusalSaysWhy(t *testing.T) {
	u := newUser(t, config("AAC"))
	u.drag(u.peg(puzzle.A), u.peg(puzzle.C))
	u.wait(60 * time.Millisecond)
	u.expectText("Disk 2 can’t go on disk 1: it is larger.")
	u.drag(u.peg(puzzle.C), u.peg(puzzle.B)) // while the refused one is still returning
	u.rest()
	if u.expect("AAB", "move 1"); u.drawnPosition() != "AAB" {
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
		u := newUser(t, config("AAA"))
		u.keys("Space")
		u.wait(300 * time.Millisecond)
		u.keys(keys + " Space")
		u.rest()
		u.expect(u.drawnPosition(), want)
		u.expectText("The machine ")
	}
}

func TestUndoAndRedoCoverHandAndMachine(t *testing.T) {
	u := newUser(t, config("AAA"))
	u.keys("1 2 → → 3 2 Ctrl+Z ← ← ← ←")
	u.expect("AAA", "move 0")
	u.keys("Ctrl+Y Ctrl+Shift+Z")
	u.expect("AAC", "move 2")
	u.keys("Home End")
	u.expect("ABB", "move 4") // as far as was played
}

func TestHintSaysWhyMovesNothingAndSpoilsTheBest(t *testing.T) {
	u := newUser(t, config("AAA"))
	u.keys("H")
	u.expectText("Move disk 1 from A to C: disk 3 must reach C, so disks 1–2 must be on B. First make way for disk 2.")
	u.expect("AAA", "move 0")
	u.keys(winThree)
	u.rest()
	if u.expectText("with a hint"); u.sees("best!") {
		t.Error("a hinted win counted as a best")
	}
}

func TestFirstWastedMove(t *testing.T) {
	u := newUser(t, config("AAA"))
	u.keys("1 3 1 2 3 1 1 3")
	u.expectText("2 wasted")
	u.keys("W")
	u.expect("ABC", "move 2")
	u.expectText("Move 3 was the first wasted one: disk 1 from C to A. Best was disk 1 from C to B.")
}

func TestShuffleShowsItsLetters(t *testing.T) {
	u := newUser(t, config("AAAAAA"))
	u.keys("S")
	u.expectText("Position " + u.drawnPosition())
}

func TestSpeedHoldsWhenFramesAreSlow(t *testing.T) {
	for speed, want := range map[float64]int64{0.5: 5, 2: 20, 8: 80, 1000: 10_000} {
		for _, frame := range []time.Duration{4 * time.Millisecond, 625 * time.Millisecond} {
			c := config(strings.Repeat("A", 20))
			c.Speed = speed
			u := newUser(t, c)
			u.keys("Space")
			for range 10 * time.Second / frame {
				u.frame(frame)
			}
			if got := u.now.Moves.Int64(); got < want-1 || got > want+1 {
				t.Errorf("speed %v in frames of %v: %d moves in 10 s", speed, frame, got)
			}
		}
	}
}

func TestSpeedChangesInMidFlight(t *testing.T) {
	c := config("A")
	c.Speed = play.MinSpeed
	u := newUser(t, c)
	u.keys("Space")
	u.wait(time.Second)
	u.keys("] ] ] ]")
	u.wait(300 * time.Millisecond)
	u.expectText("The machine solved it")
}

func TestTopSpeedFinishesSixtyFourDisksWithinAMinute(t *testing.T) {
	c := config(strings.Repeat("A", 64))
	c.Speed = 1
	u := newUser(t, c)
	u.expectText("585 billion years left")
	u.keys(strings.Repeat("] ", 30) + "Space")
	u.wait(time.Minute)
	u.expect(strings.Repeat("C", 64), "move 18446744073709551615, solved")
}

func TestLandingsSoundOnlyWhenAskedTo(t *testing.T) {
	for keys, want := range map[string][]int{"Space": nil, "M Space": {1, 2, 0}} {
		u := newUser(t, config("AA"))
		var heard []sound.Note
		for u.keys(keys); u.last.Busy; heard = append(heard, u.last.Notes...) {
			u.frame(20 * time.Millisecond)
		}
		if len(heard) != len(want) || len(want) > 0 && (heard[0].Disk != 1 || heard[1].Disk != 2 || heard[2].Kind != sound.Win) {
			t.Errorf("%s: heard %v", keys, heard)
		}
	}
}

func TestADiskCanBeCaughtInTheAir(t *testing.T) {
	u := newUser(t, config("AAA"))
	flier := func() ui.Point {
		r := u.items(scene.Disk)[2].Rect
		return ui.Point{X: float64(r.Min.X+r.Max.X) / 2, Y: float64(r.Min.Y+r.Max.Y) / 2}
	}
	for u.keys("Space"); flier().X < u.peg(puzzle.B).X; {
		u.frame(time.Millisecond)
	}
	u.drag(flier(), u.peg(puzzle.B))
	u.rest()
	u.expect("AAB", "move 2")
}

func TestADropNearTheBoardCountsAndAFarOneSaysWhyNot(t *testing.T) {
	u := newUser(t, config("AAA"))
	u.drag(u.peg(puzzle.A), ui.Point{X: u.peg(puzzle.C).X, Y: u.parts.layout.board.Bottom() + 30})
	u.expect("AAC", "move 1")
	u.drag(u.peg(puzzle.A), u.parts.layout.stack.Centre())
	u.expect("AAC", "move 1")
	u.expectText("Disk 2 goes back to A.")
}

func TestAHintIsRememberedUntilAFreshAttempt(t *testing.T) {
	const firstMove = "1 3 "
	rest := strings.TrimPrefix(winThree, firstMove)
	for keys, want := range map[string]string{
		firstMove + "H ← → " + rest:        "with a hint",
		firstMove + "H G Esc " + rest:      "with a hint",
		firstMove + "H Home End " + rest:   "with a hint",
		"H " + firstMove + "← " + winThree: "with a hint",
		"H Home " + winThree:               "A new best!",
		"1 2 W " + winThree:                "with a hint",
		firstMove + "H Home " + winThree:   "A new best!",
	} {
		u := newUser(t, config("AAA"))
		u.keys(keys)
		u.rest()
		if u.expectText(want); want != "A new best!" {
			u.expectNoText("best!")
		}
	}
}

func TestTheMachineOffersYourTurn(t *testing.T) {
	u := newUser(t, config("ABA"))
	u.keys("End")
	u.click("Your turn")
	u.expect("ABA", "move 0")
	u.keys("End Enter")
	u.expect("ABA", "move 0")
}

// The hints alone lead to the goal, in the number of moves that the books give.
func TestEveryRuleCanBeWatchedAndPlayed(t *testing.T) {
	for rules, want := range map[puzzle.Rules]string{
		puzzle.Adjacent: "move 80, solved", puzzle.Cyclic: "move 59, solved", puzzle.FourPegs: "move 9, solved",
	} {
		u := newUser(t, config("AAAA"))
		u.click("Classic rules", story.SayRulesName(i18n.Language{}, rules), "Solve")
		u.rest()
		u.expect(u.drawnPosition(), want)
		for u.click("Your turn"); !u.now.Solved; {
			u.keys("H")
			u.drag(u.peg(u.now.Best.From), u.peg(u.now.Best.To))
		}
		u.rest()
		u.expect(u.drawnPosition(), want)
		u.expectText("the minimum.")
	}
}

func TestARefusalNamesTheRule(t *testing.T) {
	for rules, want := range map[puzzle.Rules]string{puzzle.Adjacent: "the adjacent rule", puzzle.Cyclic: "the cyclic rule"} {
		u := newUser(t, rulesConfig(rules, "AAA"))
		u.keys("A C")
		u.expect("AAA", "move 0")
		u.expectText(want)
	}
}
