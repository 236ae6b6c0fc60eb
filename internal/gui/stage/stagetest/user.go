// Package stagetest plays the part of a user, for the tests of the stage and of each screen.
//
// A User gives a stage the ui.Input that a window would, and looks at the scene that comes back: it clicks
// controls by their labels, types keys, lets time pass, and reads the texts and the disks off the picture.
// A Tab is a User with a store, so that several can share a folder as a browser's tabs do.
package stagetest

import (
	"errors"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/stage"
	"hanoi/internal/gui/ui"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// Failer is what testing.T and rapid.T share.
type Failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Must returns a value, and panics at an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// User plays a stage through its Input, as the window would.
type User struct {
	*stage.Stage
	T     Failer
	State ui.Input // what lasts from frame to frame
	Last  stage.Output

	Address string // as a page would have it; empty until the stage changes it

	Blind bool     // uses keys where others point
	Heard []string // by a screen reader

	clipboard *string // nil for none
}

// NewUser opens a stage in a window of the default size.
func NewUser(t Failer, c stage.Config) *User {
	u := &User{T: t, State: ui.Input{Size: image.Pt(stage.DefaultWidth, stage.DefaultHeight)}}
	if c.Host.Copy == nil {
		c.Host.Copy = u.copy
	}
	u.Stage = stage.New(c)
	u.Frame(0)
	return u
}

// OnPhone gives the user a touch screen of a size, and no mouse.
func (u *User) OnPhone(width, height int) *User {
	u.State.Size = image.Pt(width, height)
	u.State.Touchscreen = true
	u.State.Finger = true
	u.Frame(0)
	return u
}

// Input runs a frame with the lasting state and whatever fill adds to it.
func (u *User) Input(fill func(*ui.Input)) {
	in := u.State
	fill(&in)
	u.Last = u.Update(in)
	if u.Last.Puzzle != nil {
		u.Address = u.Last.Puzzle.String()
	}
	if u.Last.Narration != nil && u.Last.Narration.News != "" {
		u.Heard = append(u.Heard, u.Last.Narration.News)
	}
}

// Frame lets time pass in one frame.
func (u *User) Frame(elapsed time.Duration) { u.Input(func(in *ui.Input) { in.Elapsed = elapsed }) }

// Wait lets time pass in frames of 20 ms.
func (u *User) Wait(total time.Duration) {
	for ; total > 0; total -= 20 * time.Millisecond {
		u.Frame(20 * time.Millisecond)
	}
}

// Rest waits until the stage asks for no more frames.
func (u *User) Rest() {
	u.T.Helper()
	for range 2000 {
		u.Frame(100 * time.Millisecond)
		if !u.Last.Busy {
			return
		}
	}
	u.T.Fatalf("still busy at %q", u.Title())
}

// Keys types keys, separated by spaces, all within one frame.
func (u *User) Keys(keys string) {
	u.Input(func(in *ui.Input) {
		for key := range strings.FieldsSeq(keys) {
			in.Keys = append(in.Keys, ui.Key(key))
		}
	})
}

// Point moves the pointer to a place in the layout's units, and works its button.
func (u *User) Point(at ui.Point, edges ...ui.Edge) {
	u.State.Pointer = ui.Point{X: at.X * u.Scale(), Y: at.Y * u.Scale()}
	u.Input(func(in *ui.Input) { in.Edges = edges })
}

// Find returns the frontmost control with a label.
func (u *User) Find(label string) (ui.Control, bool) {
	for _, c := range slices.Backward(u.Controls()) {
		if c.Label == label {
			return c, true
		}
	}
	return ui.Control{}, false
}

// Place returns where the control with a label is.
func (u *User) Place(label string) ui.Rect {
	u.T.Helper()
	c, found := u.Find(label)
	if !found {
		var labels []string
		for _, c := range u.Controls() {
			labels = append(labels, c.Label)
		}
		u.T.Fatalf("no %q among %q", label, labels)
	}
	return c.Rect
}

// Click clicks or taps the controls with some labels, one after another.
func (u *User) Click(labels ...string) {
	u.T.Helper()
	for _, label := range labels {
		if u.Blind {
			u.PressByKeys(label)
		} else {
			u.Point(u.Place(label).Centre(), ui.Press, ui.Release)
		}
	}
}

// Peg returns a point in a peg's column, clear of the words above the board.
func (u *User) Peg(peg puzzle.Peg) ui.Point {
	board := u.Layout().Board.Inset(8, 0)
	return ui.Point{X: board.X + (float64(peg)+0.5)*board.W/float64(len(u.Now().Rules.Pegs())), Y: board.Bottom() - 0.3*board.H}
}

// Drag presses at one point, and lets go at another.
func (u *User) Drag(from, to ui.Point) {
	u.Point(from, ui.Press)
	u.Point(to)
	u.Point(to, ui.Release)
}

// Expect fails unless the disks are at a position, and the title ends so.
func (u *User) Expect(position, titleEnd string) {
	u.T.Helper()
	if u.Now().Position.String() != position || !strings.HasSuffix(u.Last.Title, titleEnd) {
		u.T.Fatalf("at %v, %q; want %s, %q", u.Now().Position, u.Last.Title, position, titleEnd)
	}
}

// Now returns the state of the game on show.
func (u *User) Now() *play.Snapshot { return &u.Screen().Player().Now }

// Settings returns those in force.
func (u *User) Settings() store.Settings { return u.Parts().Preferences.Settings() }

// Language returns the one that the window speaks.
func (u *User) Language() i18n.Language { return u.Parts().Language() }

// Scale returns the pixels to a unit of the layout.
func (u *User) Scale() float64 { return u.Canvas().Scale }

func (u *User) copy(text string) error {
	if u.clipboard == nil {
		return errors.ErrUnsupported
	}
	*u.clipboard = text
	return nil
}

// DragDisk takes hold of a disk where it is drawn, and drops it on a peg.
func (u *User) DragDisk(disk int, to puzzle.Peg) {
	r := u.Items(scene.Disk)[u.Now().Start.Disks()-disk].Rect
	u.Drag(ui.Point{X: float64(r.Min.X+r.Max.X) / 2 / u.Scale(), Y: float64(r.Min.Y+r.Max.Y) / 2 / u.Scale()}, u.Peg(to))
}

// Stop ends whatever random input has left open, and waits for stillness.
func (u *User) Stop() {
	u.Point(ui.Point{X: -99, Y: -99}, ui.Release)
	u.Keys("Esc Esc Esc")
	u.Screen().Player().Send(play.Pause)
	u.Rest()
}

// ScrollMenu drags a menu's rows up by one.
func (u *User) ScrollMenu() {
	for _, c := range u.Controls() {
		if at := c.Rect.Centre(); c.Role == ui.ScrollArea {
			u.Drag(at, ui.Point{X: at.X, Y: at.Y - ui.FingerSize})
		}
	}
}

// Cases returns all the cases of a slow test, or with -short only the first.
func Cases[T any](all ...T) []T {
	if testing.Short() {
		return all[:1]
	}
	return all
}

// SkipIfShort leaves out a test that runs thousands of frames or searches every position.
func SkipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("slow")
	}
}
