package stagetest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/stage"
	"hanoi/internal/gui/ui"
	"hanoi/internal/puzzle"
)

// NewBlindUser has only keys, and knows only what a page would hand a screen reader.
func NewBlindUser(t Failer, c stage.Config) *User {
	c.Host.Page = true
	u := NewUser(t, c)
	u.Blind = true
	return u
}

// Focused returns the stop with the focus, with its label as it is spoken.
func (u *User) Focused() (s ui.Stop) {
	n := u.Last.Narration
	if i := slices.IndexFunc(n.Stops, func(s ui.Stop) bool { return s.ID == n.Focus }); i >= 0 {
		s = n.Stops[i]
	}
	return s
}

// Seek presses a key until the focus is on a label.
func (u *User) Seek(key, label string) {
	u.T.Helper()
	var passed []string
	for u.Focused().Label != label {
		passed = append(passed, u.Focused().Label)
		if len(passed) > 60 {
			u.T.Fatalf("%s does not reach %q, only %q", key, label, passed)
		}
		u.Keys(key)
	}
}

// PressByKeys takes the focus to a label, and presses Enter.
func (u *User) PressByKeys(label string) {
	u.T.Helper()
	u.Seek("Shift+Tab", label)
	u.Keys("Enter")
}

// SelectByKeys selects a block with the arrows.
func (u *User) SelectByKeys(block int) {
	u.T.Helper()
	u.Keys(strings.Repeat("↑ ", 30) + strings.Repeat("← ", 5))
	u.Seek("↓", u.RowName(block))
}

// FillByKeys chooses the value of a slot with the arrows.
func (u *User) FillByKeys(block int, label, value string) {
	u.T.Helper()
	u.SelectByKeys(block)
	u.Seek("→", u.SlotName(block, label))
	u.Keys("Enter")
	u.PressByKeys(value)
	if spoken := u.Focused().Lines()[0]; !strings.HasSuffix(spoken, ": "+value) {
		u.T.Fatalf("after choosing %s the focus is on %q", value, spoken)
	}
}

// CarryByKeys carries a tower to a peg with the keys alone.
func (u *User) CarryByKeys(disk int, to puzzle.Peg) {
	u.Keys(u.Now().Position.PegOf(disk).String())
	for i := 0; i < disk && !regexp.MustCompile(fmt.Sprintf(`Holding (disk|disks 1 to) %d,`, disk)).MatchString(u.Heard[len(u.Heard)-1]); i++ {
		u.Keys("↓")
	}
	u.Keys(to.String())
}

// Readable is all that a screen reader can be asked for.
func (u *User) Readable() (text string) {
	for _, s := range u.Last.Narration.Stops {
		text += s.Label + "\n"
		if s.Lines != nil {
			text += strings.Join(s.Lines(), "\n") + "\n"
		}
	}
	return text
}

// ExpectHeard fails unless a screen reader has said a text.
func (u *User) ExpectHeard(text string) {
	u.T.Helper()
	if !strings.Contains(strings.Join(u.Heard, " "), text) {
		u.T.Fatalf("%q is not among what was said: %q", text, u.Heard)
	}
}

// Ringed returns the labels of the stops that have a ring of ink around them.
func (u *User) Ringed() (labels []string) {
	for _, s := range u.Canvas().Access.Stops {
		ring := s.Rect.Inset(-3, -3).Within(u.Canvas().Window())
		isRing := func(it scene.Item) bool {
			r := ui.At(float64(it.Rect.Min.X), float64(it.Rect.Min.Y), float64(it.Rect.Dx()), float64(it.Rect.Dy()))
			return it.Colour == u.Canvas().Ink && ui.Distance(r.Centre(), ring.Centre()) < 1.5 && r.W > s.Rect.W+3 && r.W < s.Rect.W+8
		}
		if slices.ContainsFunc(u.Items(scene.Outline), isRing) {
			labels = append(labels, s.Label)
		}
	}
	return labels
}
