package stage

import (
	"image"
	"strings"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/movelist"
	"hanoi/internal/puzzle"
	"hanoi/internal/scene"
	"hanoi/internal/store"
	"hanoi/sprite"
)

// failer is what testing.T and rapid.T share.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// user plays a stage through its Input, as the window would.
type user struct {
	*Stage
	t     failer
	state Input // what lasts from frame to frame
	last  Output
}

func config(letters string) Config {
	start, _ := puzzle.ParsePosition(letters)
	return Config{Game: game.New(start, puzzle.C), Paused: true, Speed: 2, Settings: store.Defaults()}
}

func listConfig(t failer, text string) Config {
	list, err := movelist.Load(strings.NewReader(text), movelist.Options{})
	if err != nil {
		t.Fatalf("%v", err)
	}
	c := config("A")
	c.Replay = list
	return c
}

func newUser(t failer, c Config) *user {
	u := &user{Stage: New(c), t: t, state: Input{Size: image.Pt(DefaultWidth, DefaultHeight)}}
	u.send(func(*Input) {})
	return u
}

func (u *user) send(fill func(*Input)) {
	in := u.state
	fill(&in)
	u.last = u.Update(in)
}

func (u *user) frame(elapsed time.Duration) { u.send(func(in *Input) { in.Elapsed = elapsed }) }

func (u *user) wait(total time.Duration) {
	for ; total > 0; total -= 20 * time.Millisecond {
		u.frame(20 * time.Millisecond)
	}
}

// rest waits until the stage asks for no more frames.
func (u *user) rest() {
	u.t.Helper()
	for range 2000 {
		if u.frame(100 * time.Millisecond); !u.last.Busy {
			return
		}
	}
	u.t.Fatalf("still busy at %q", u.Title())
}

// keys types keys, separated by spaces, all within one frame.
func (u *user) keys(keys string) {
	u.send(func(in *Input) {
		for key := range strings.FieldsSeq(keys) {
			in.Keys = append(in.Keys, Key(key))
		}
	})
}

// point moves the pointer to a place in the layout's units, and works its button.
func (u *user) point(at sprite.Point, edges ...Edge) {
	u.state.Pointer = sprite.Point{X: at.X * u.layout.scale, Y: at.Y * u.layout.scale}
	u.send(func(in *Input) { in.Edges = edges })
}

func (u *user) peg(peg puzzle.Peg) sprite.Point { return u.layout.column(peg).centre() }

func (u *user) drag(from, to sprite.Point) {
	u.point(from, Press)
	u.point(to)
	u.point(to, Release)
}

func (u *user) texts() (texts []string) {
	for _, it := range u.Scene().Items {
		if it.Shape == scene.Text {
			texts = append(texts, it.Text)
		}
	}
	return texts
}

func (u *user) sees(text string) bool { return strings.Contains(strings.Join(u.texts(), " "), text) }

func (u *user) expectText(text string) {
	u.t.Helper()
	if !u.sees(text) {
		u.t.Fatalf("%q is not among %q", text, u.texts())
	}
}

func (u *user) expect(position, titleEnd string) {
	u.t.Helper()
	if u.game.Position().String() != position || !strings.HasSuffix(u.last.Title, titleEnd) {
		u.t.Fatalf("at %v, %q; want %s, %q", u.game.Position(), u.last.Title, position, titleEnd)
	}
}

// drawnPosition reads the position off the picture, and fails unless each peg's
// disks are piled on the floor, centred. Disks at rest are drawn largest first.
func (u *user) drawnPosition() string {
	u.t.Helper()
	var disks []image.Rectangle
	for _, it := range u.Scene().Items {
		if it.Shape == scene.Disk {
			disks = append(disks, it.Rect)
		}
	}
	scale, letters := u.layout.scale, ""
	tops := [3]int{}
	for peg := range tops {
		tops[peg] = int(u.layout.pegs.Floor*scale + 0.5)
	}
	for _, d := range disks {
		x := float64(d.Min.X+d.Max.X) / 2
		peg, _ := u.layout.pegAt(sprite.Point{X: x / scale})
		offCentre, gap := x-u.layout.pegs.PegX(peg)*scale, tops[peg]-d.Max.Y
		if offCentre < -1.5 || offCentre > 1.5 || gap < -1 || gap > 2+d.Dy()/10 {
			u.t.Fatalf("a disk at %v is %.1f off peg %v and %d above its pile", d, offCentre, peg, gap)
		}
		tops[peg], letters = d.Min.Y, letters+peg.String()
	}
	return letters
}
