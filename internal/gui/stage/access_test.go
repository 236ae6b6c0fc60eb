package stage

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"hanoi/internal/game/store"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/puzzle"
)

// newBlindUser has only keys, and knows only what a page would hand a screen reader.
func newBlindUser(t failer, c Config) *user {
	c.Host.Page = true
	u := newUser(t, c)
	u.blind = true
	return u
}

// focused returns the stop with the focus, with its label as it is spoken.
func (u *user) focused() (s ui.Stop) {
	n := u.last.Narration
	if i := slices.IndexFunc(n.Stops, func(s ui.Stop) bool { return s.ID == n.Focus }); i >= 0 {
		s = n.Stops[i]
	}
	return s
}

// seek presses a key until the focus is on a label.
func (u *user) seek(key, label string) {
	u.t.Helper()
	var passed []string
	for u.focused().Label != label {
		if passed = append(passed, u.focused().Label); len(passed) > 60 {
			u.t.Fatalf("%s does not reach %q, only %q", key, label, passed)
		}
		u.keys(key)
	}
}

func (u *user) pressByKeys(label string) {
	u.t.Helper()
	u.seek("Shift+Tab", label)
	u.keys("Enter")
}

func (u *user) selectByKeys(block int) {
	u.t.Helper()
	u.keys(strings.Repeat("↑ ", 30) + strings.Repeat("← ", 5))
	u.seek("↓", u.rowName(block))
}

func (u *user) fillByKeys(block int, label, value string) {
	u.t.Helper()
	u.selectByKeys(block)
	u.seek("→", u.slotName(block, label))
	u.keys("Enter")
	u.pressByKeys(value)
	if spoken := u.focused().Lines()[0]; !strings.HasSuffix(spoken, ": "+value) {
		u.t.Fatalf("after choosing %s the focus is on %q", value, spoken)
	}
}

func (u *user) carryByKeys(disk int, to puzzle.Peg) {
	u.keys(u.now.Position.PegOf(disk).String())
	for i := 0; i < disk && !regexp.MustCompile(fmt.Sprintf(`Holding (disk|disks 1 to) %d,`, disk)).MatchString(u.heard[len(u.heard)-1]); i++ {
		u.keys("↓")
	}
	u.keys(to.String())
}

// readable is all that a screen reader can be asked for.
func (u *user) readable() (text string) {
	for _, s := range u.last.Narration.Stops {
		if text += s.Label + "\n"; s.Lines != nil {
			text += strings.Join(s.Lines(), "\n") + "\n"
		}
	}
	return text
}

func (u *user) expectHeard(text string) {
	u.t.Helper()
	if !strings.Contains(strings.Join(u.heard, " "), text) {
		u.t.Fatalf("%q is not among what was said: %q", text, u.heard)
	}
}

func TestABlindPupilCanTakeEveryLesson(t *testing.T) {
	for _, size := range []image.Point{{1120, 680}, {640, 320}} {
		p := pupil{newBlindUser(t, config("AAA")), true}
		p.state.Size = size
		p.takeCourse()
	}
}

func TestABlindPupilCanWriteAProcedure(t *testing.T) {
	u := newBlindUser(t, config("AAA"))
	u.click("Edit", "More", string(StartEmptyText))
	u.expectHeard("With 1 disk it ends without making a move.")
	u.writeClassic()
	u.expectHeard("64")
	u.selectByKeys(3)
	if got, want := u.focused().Lines()[0], "Line 3: hanoi, n: n-1, from: from, to: via, via: to"; got != want {
		t.Errorf("the block is read as %q, want %q", got, want)
	}
}

func TestWhatIsSaidOfAGame(t *testing.T) {
	u := newBlindUser(t, config("AAA"))
	u.expectHeard("Peg A has disks 1 to 3. Peg B is empty. Peg C is empty. Bring every disk to C")
	const refusal = "Disk 2 can’t go on disk 1: it is larger."
	for _, c := range []struct{ keys, want string }{
		{"A", "Holding disk 1, from A."},
		{"C", "Disk 1 from A to C. Move 1. Peg A has disks 2, 3. Peg B is empty. Peg C has disk 1. Bring every disk to C. Solve goes on from here, if you want it to."},
		{"A C", refusal}, {"A C", refusal},
		{"A B", "Disk 2 from A to B. Move 2. Peg A has disk 3. Peg B has disk 2. Peg C has disk 1. Bring every disk to C. Solve goes on from here, if you want it to."},
		{"C", "Holding disk 1, from C."},
		{"B", "Disk 1 from C to B. Move 3. Peg A has disk 3. Peg B has disks 1, 2. Peg C is empty."},
		{"←", "Disk 1 from B to C. Move 2. Peg A has disk 3. Peg B has disk 2. Peg C has disk 1."},
		{"T", ""},
	} {
		u.heard = nil
		u.keys(c.keys)
		if u.rest(); strings.Join(u.heard, " ") != c.want {
			t.Errorf("after %s it says %q, want %q", c.keys, u.heard, c.want)
		}
	}
	u.keys("→ A C B A B C A C")
	u.rest()
	u.expectHeard("You solved it")
}

func TestTheMachineIsToldAtAPaceThatCanBeHeard(t *testing.T) {
	for _, speed := range []float64{0.5, 2, 16, 1000} {
		c := config(strings.Repeat("A", 20))
		c.Speed = speed
		u := newBlindUser(t, c)
		u.heard = nil
		u.keys("Space")
		u.wait(20 * time.Second)
		said := strings.Join(u.heard, "")
		if len(said) > 22*lettersASecond || len(u.heard) < 8 {
			t.Errorf("at %g moves a second, in 20 seconds it says %q", speed, u.heard)
		}
		for move := range 8 {
			if speed == 0.5 {
				u.expectHeard(fmt.Sprintf(". Move %d.", move+1))
			}
		}
		u.keys("Space")
		u.expectHeard("Peg A has disks")
	}
}

func TestWhateverHappensEveryStopHasANameAndCanBePressed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		monkey(t, func(u *user) {
			u.errands.host.Page = true
			stop := rapid.SampledFrom(u.canvas.Stops).Draw(t, "stop")
			u.input(func(in *ui.Input) { in.Pressed = stop.ID })
			stops := u.last.Narration.Stops
			if slices.ContainsFunc(stops, func(s ui.Stop) bool { return s.Label == "" }) || u.focused().ID != u.last.Narration.Focus {
				t.Fatalf("a stop has no name, or the focus is on %q, which is not among\n%s", u.last.Narration.Focus, u.readable())
			}
			if text := u.readable() + strings.Join(u.heard, " "); strings.Contains(text, "%!") {
				t.Fatalf("it says %q", text)
			}
		})
	})
}

// ringed returns the labels of the stops that have a ring of ink around them.
func (u *user) ringed() (labels []string) {
	for _, s := range u.canvas.Stops {
		ring := s.Rect.Inset(-3, -3).Within(u.canvas.Window())
		if slices.ContainsFunc(u.items(scene.Outline), func(it scene.Item) bool {
			return it.Colour == u.canvas.Ink && ui.Distance(ui.At(float64(it.Rect.Min.X), float64(it.Rect.Min.Y), float64(it.Rect.Dx()), float64(it.Rect.Dy())).Centre(), ring.Centre()) < 1.5 &&
				float64(it.Rect.Dx()) > s.Rect.W+3 && float64(it.Rect.Dx()) < s.Rect.W+8
		}) {
			labels = append(labels, s.Label)
		}
	}
	return labels
}

func TestTabRingsEveryButtonInTurn(t *testing.T) {
	for _, keys := range []string{"", "E", "K", "F10", "G", "F1", "E ↓ Enter"} {
		u := newUser(t, config("AAAAA"))
		u.keys(keys + " Shift+Tab")
		var reached []string
		for range 50 {
			ringed := u.ringed()
			if len(ringed) != 1 {
				t.Fatalf("after %q and %q, the rings are on %q", keys, reached, ringed)
			}
			reached = append(reached, ringed[0])
			u.keys("Tab")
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
	u := newUser(t, config("AAA"))
	if u.keys("Tab"); u.settings.Panel || u.ringed() != nil {
		t.Error("Tab did not hide the panel")
	}
	for u.keys("Shift+Tab"); u.ringed()[0] != "One disk more"; {
		u.keys("Tab")
	}
	u.keys("Space Enter")
	u.expect("AAAAA", "5 disks, move 0")
	if u.keys("F10 ↓ Esc"); !slices.Equal(u.ringed(), []string{"One disk more"}) {
		t.Errorf("after a menu the focus is on %q", u.ringed())
	}
	if u.keys("Esc Tab Space"); !u.settings.Panel || !u.now.Running {
		t.Error("after Esc, Tab and Space are not the panel's and the machine's")
	}
}

func TestWithReducedMotionNothingIsSeenOnItsWay(t *testing.T) {
	emptyStore(t)
	b := openTab(t, config("AA"))
	b.state.SystemStill = true
	for _, keys := range []string{"Space", "Home A B", "A C", "B C"} {
		b.keys(keys)
		for range 150 {
			b.frame(30 * time.Millisecond)
			if b.now.Flight.InAir() && keys != "Space" || b.now.Win != nil {
				before := slices.Clone(b.items(scene.Disk))
				if b.frame(time.Millisecond); !slices.Equal(before, b.items(scene.Disk)) {
					t.Fatalf("after %s a disk glides", keys)
				}
			}
			for _, disk := range b.items(scene.Disk) {
				middle := float64(disk.Rect.Min.X+disk.Rect.Max.X) / 2
				if !slices.ContainsFunc(b.now.Rules.Pegs(), func(p puzzle.Peg) bool { return b.peg(p).X-2 < middle && middle < b.peg(p).X+2 }) {
					t.Fatalf("after %s a disk is between the pegs", keys)
				}
			}
		}
	}
	for _, want := range []store.Motion{store.FullMotion, store.ReducedMotion} {
		b.click("Menu", string(viewMenuText), "Reduce motion")
		b.play()
		if _, kept := store.Open(nil); kept.Motion != want {
			t.Errorf("it remembers %q, want %q", kept.Motion, want)
		}
	}
}
