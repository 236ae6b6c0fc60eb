package stage_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"hanoi/internal/game/store"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/stage"
	"hanoi/internal/gui/stage/stagetest"
	"hanoi/internal/gui/ui"
	"hanoi/internal/puzzle"
)

func TestABlindPupilCanWriteAProcedure(t *testing.T) {
	u := stagetest.NewBlindUser(t, stagetest.Config("AAA"))
	u.Click("Edit", "More", "Start from empty")
	u.ExpectHeard("With 1 disk it ends without making a move.")
	u.WriteClassic()
	u.ExpectHeard("64")
	u.SelectByKeys(3)
	if got, want := u.Focused().Lines()[0], "Line 3: hanoi, n: n-1, from: from, to: via, via: to"; got != want {
		t.Errorf("the block is read as %q, want %q", got, want)
	}
}

func TestWhatIsSaidOfAGame(t *testing.T) {
	u := stagetest.NewBlindUser(t, stagetest.Config("AAA"))
	u.ExpectHeard("Peg A has disks 1 to 3. Peg B is empty. Peg C is empty. Bring every disk to C")
	const refusal = "Disk 2 can’t go on disk 1: it is larger."
	for _, c := range []struct{ keys, want string }{
		{"A", "Holding disk 1, from A."},
		{"C", "Disk 1 from A to C. Move 1. Peg A has disks 2, 3. Peg B is empty. Peg C has disk 1. " +
			"Bring every disk to C. Solve goes on from here, if you want it to."},
		{"A C", refusal}, {"A C", refusal},
		{"A B", "Disk 2 from A to B. Move 2. Peg A has disk 3. Peg B has disk 2. Peg C has disk 1. " +
			"Bring every disk to C. Solve goes on from here, if you want it to."},
		{"C", "Holding disk 1, from C."},
		{"B", "Disk 1 from C to B. Move 3. Peg A has disk 3. Peg B has disks 1, 2. Peg C is empty."},
		{"←", "Disk 1 from B to C. Move 2. Peg A has disk 3. Peg B has disk 2. Peg C has disk 1."},
		{"T", ""},
	} {
		u.Heard = nil
		u.Keys(c.keys)
		u.Rest()
		if strings.Join(u.Heard, " ") != c.want {
			t.Errorf("after %s it says %q, want %q", c.keys, u.Heard, c.want)
		}
	}
	u.Keys("→ A C B A B C A C")
	u.Rest()
	u.ExpectHeard("You solved it")
}

func TestTheMachineIsToldAtAPaceThatCanBeHeard(t *testing.T) {
	stagetest.SkipIfShort(t)
	for _, speed := range []float64{0.5, 2, 16, 1000} {
		c := stagetest.Config(strings.Repeat("A", 20))
		c.Speed = speed
		u := stagetest.NewBlindUser(t, c)
		u.Heard = nil
		u.Keys("Space")
		u.Wait(20 * time.Second)
		said := strings.Join(u.Heard, "")
		const lettersASecond = 18
		if len(said) > 22*lettersASecond || len(u.Heard) < 8 {
			t.Errorf("at %g moves a second, in 20 seconds it says %q", speed, u.Heard)
		}
		for move := range 8 {
			if speed == 0.5 {
				u.ExpectHeard(fmt.Sprintf(". Move %d.", move+1))
			}
		}
		u.Keys("Space")
		u.ExpectHeard("Peg A has disks")
	}
}

func TestWhateverHappensEveryStopHasANameAndCanBePressed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		monkey(t, stage.Host{Page: true}, func(u *stagetest.User) {
			stop := rapid.SampledFrom(u.Canvas().Access.Stops).Draw(t, "stop")
			u.Input(func(in *ui.Input) { in.Pressed = stop.ID })
			stops := u.Last.Narration.Stops
			if slices.ContainsFunc(stops, func(s ui.Stop) bool { return s.Label == "" }) || u.Focused().ID != u.Last.Narration.Focus {
				t.Fatalf("a stop has no name, or the focus is on %q, which is not among\n%s", u.Last.Narration.Focus, u.Readable())
			}
			if text := u.Readable() + strings.Join(u.Heard, " "); strings.Contains(text, "%!") {
				t.Fatalf("it says %q", text)
			}
		})
	})
}

func TestTabRingsEveryButtonInTurn(t *testing.T) {
	for _, keys := range stagetest.Cases("", "E", "K", "F10", "G", "F1", "E ↓ Enter") {
		u := stagetest.NewUser(t, stagetest.Config("AAAAA"))
		u.Keys(keys + " Shift+Tab")
		var reached []string
		for range 50 {
			ringed := u.Ringed()
			if len(ringed) != 1 {
				t.Fatalf("after %q and %q, the rings are on %q", keys, reached, ringed)
			}
			reached = append(reached, ringed[0])
			u.Keys("Tab")
		}
		for _, c := range u.Controls() {
			inMenuToo := regexp.MustCompile(`^\d+\. `).MatchString(c.Label) // a lesson's dot
			if (c.Role == ui.PushButton || c.Role == ui.MenuItem) && c.Click != nil && !slices.Contains(reached, c.Label) && !inMenuToo {
				t.Errorf("after %q, Tab never reaches %q", keys, c.Label)
			}
		}
	}
}

func TestTabAndSpaceKeepTheirMeaningsUntilAControlHasTheFocus(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config("AAA"))
	u.Keys("Tab")
	if u.Settings().Panel || u.Ringed() != nil {
		t.Error("Tab did not hide the panel")
	}
	for u.Keys("Shift+Tab"); u.Ringed()[0] != "One disk more"; {
		u.Keys("Tab")
	}
	u.Keys("Space Enter")
	u.Expect("AAAAA", "5 disks, move 0")
	u.Keys("F10 ↓ Esc")
	if !slices.Equal(u.Ringed(), []string{"One disk more"}) {
		t.Errorf("after a menu the focus is on %q", u.Ringed())
	}
	u.Keys("Esc Tab Space")
	if !u.Settings().Panel || !u.Now().Running {
		t.Error("after Esc, Tab and Space are not the panel's and the machine's")
	}
}

func TestWithReducedMotionNothingIsSeenOnItsWay(t *testing.T) {
	stagetest.EmptyStore(t)
	b := stagetest.OpenTab(t, stagetest.Config("AA"))
	b.State.SystemStill = true
	for _, keys := range []string{"Space", "Home A B", "A C", "B C"} {
		b.Keys(keys)
		for range 150 {
			b.Frame(30 * time.Millisecond)
			if b.Now().Flight.InAir() && keys != "Space" || b.Now().Win != nil {
				before := slices.Clone(b.Items(scene.Disk))
				b.Frame(time.Millisecond)
				if !slices.Equal(before, b.Items(scene.Disk)) {
					t.Fatalf("after %s a disk glides", keys)
				}
			}
			for _, disk := range b.Items(scene.Disk) {
				middle := float64(disk.Rect.Min.X+disk.Rect.Max.X) / 2
				if !slices.ContainsFunc(b.Now().Rules.Pegs(), func(p puzzle.Peg) bool { return b.Peg(p).X-2 < middle && middle < b.Peg(p).X+2 }) {
					t.Fatalf("after %s a disk is between the pegs", keys)
				}
			}
		}
	}
	for _, want := range []store.Motion{store.FullMotion, store.ReducedMotion} {
		b.Click("Menu", "View and sound", "Reduce motion")
		b.Play()
		if _, kept := store.Open(nil); kept.Motion != want {
			t.Errorf("it remembers %q, want %q", kept.Motion, want)
		}
	}
}
