package stage

import (
	"image"
	"slices"
	"strings"
	"time"

	"hanoi/internal/check/movelist"
	"hanoi/internal/game"
	"hanoi/internal/game/intake"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
)

// failer is what testing.T and rapid.T share.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// user plays a stage through its Input, as the window would.
type user struct {
	*Stage
	t     failer
	state ui.Input // what lasts from frame to frame
	last  Output

	address string // as a page would have it; empty until the stage changes it

	blind bool // uses keys where others point
	heard []string
}

func puzzleConfig(p game.Puzzle) Config {
	return Config{Begin: play.Begin{Game: game.New(p)}, Paused: true, Options: play.Options{Speed: 2}, Settings: store.Defaults()}
}

func rulesConfig(rules puzzle.Rules, letters string) Config {
	return puzzleConfig(game.Puzzle{Rules: rules, Start: must(rules.ParsePosition(letters)), Goal: rules.DefaultGoal(puzzle.A)})
}

func config(letters string) Config { return rulesConfig(puzzle.Classic, letters) }

func programConfig(disks int, text string) Config {
	return puzzleConfig(game.Puzzle{Start: puzzle.Tower(disks, puzzle.A), Goal: puzzle.C, Program: must(notation.Parse([]byte(text)))})
}

func listConfig(text string) Config {
	c := config("A")
	c.Begin = play.Open{List: must(intake.List("out.txt", strings.NewReader(text), movelist.Options{}))}
	return c
}

func newUser(t failer, c Config) *user {
	u := &user{Stage: New(c), t: t, state: ui.Input{Size: image.Pt(DefaultWidth, DefaultHeight)}}
	u.frame(0)
	return u
}

// onPhone gives the user a touch screen of a size, and no mouse.
func (u *user) onPhone(width, height int) *user {
	u.state.Size, u.state.Touchscreen, u.state.Finger = image.Pt(width, height), true, true
	u.frame(0)
	return u
}

func (u *user) input(fill func(*ui.Input)) {
	in := u.state
	fill(&in)
	u.last = u.Update(in)
	if u.last.Puzzle != nil {
		u.address = u.last.Puzzle.String()
	}
	if u.last.Narration != nil && u.last.Narration.News != "" {
		u.heard = append(u.heard, u.last.Narration.News)
	}
}

func (u *user) frame(elapsed time.Duration) { u.input(func(in *ui.Input) { in.Elapsed = elapsed }) }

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
	u.input(func(in *ui.Input) {
		for key := range strings.FieldsSeq(keys) {
			in.Keys = append(in.Keys, ui.Key(key))
		}
	})
}

// point moves the pointer to a place in the layout's units, and works its button.
func (u *user) point(at ui.Point, edges ...ui.Edge) {
	u.state.Pointer = ui.Point{X: at.X * u.scale(), Y: at.Y * u.scale()}
	u.input(func(in *ui.Input) { in.Edges = edges })
}

func (u *user) find(label string) (ui.Control, bool) {
	for _, c := range slices.Backward(u.Controls()) {
		if c.Label == label {
			return c, true
		}
	}
	return ui.Control{}, false
}

// place returns where the control with a label is.
func (u *user) place(label string) ui.Rect {
	u.t.Helper()
	c, found := u.find(label)
	if !found {
		var labels []string
		for _, c := range u.Controls() {
			labels = append(labels, c.Label)
		}
		u.t.Fatalf("no %q among %q", label, labels)
	}
	return c.Rect
}

// click clicks or taps the controls with some labels, one after another.
func (u *user) click(labels ...string) {
	u.t.Helper()
	for _, label := range labels {
		if u.blind {
			u.pressByKeys(label)
		} else {
			u.point(u.place(label).Centre(), ui.Press, ui.Release)
		}
	}
}

// peg returns a point in a peg's column, clear of the words above the board.
func (u *user) peg(peg puzzle.Peg) ui.Point {
	board := u.parts.layout.board.Inset(8, 0)
	return ui.Point{X: board.X + (float64(peg)+0.5)*board.W/float64(len(u.now.Rules.Pegs())), Y: board.Bottom() - 0.3*board.H}
}

func (u *user) drag(from, to ui.Point) {
	u.point(from, ui.Press)
	u.point(to)
	u.point(to, ui.Release)
}

func (u *user) items(shape scene.Shape) []scene.Item {
	return slices.DeleteFunc(slices.Clone(u.Scene().Items), func(it scene.Item) bool { return it.Shape != shape })
}

func (u *user) texts() (texts []string) {
	for _, it := range u.items(scene.Text) {
		texts = append(texts, it.Text)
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

func (u *user) expectNoText(text string) {
	u.t.Helper()
	if u.sees(text) {
		u.t.Fatalf("%q is among %q", text, u.texts())
	}
}

func (u *user) expect(position, titleEnd string) {
	u.t.Helper()
	if u.now.Position.String() != position || !strings.HasSuffix(u.last.Title, titleEnd) {
		u.t.Fatalf("at %v, %q; want %s, %q", u.now.Position, u.last.Title, position, titleEnd)
	}
}

// lit returns the texts in a card that are written in the colour of the present line.
func (u *user) lit(card ui.Rect) (texts []string) {
	for _, it := range u.items(scene.Text) {
		at := ui.Point{X: float64(it.Rect.Min.X) / u.scale(), Y: float64(it.Rect.Min.Y) / u.scale()}
		if card.Has(at) && (it.Colour == u.canvas.LitInk || it.Colour == u.canvas.Warn) {
			texts = append(texts, strings.TrimSpace(it.Text))
		}
	}
	return texts
}

// drawnPosition reads the position off the picture, and fails unless each peg's
// disks are piled on one floor, centred. Disks at rest are drawn largest first.
func (u *user) drawnPosition() (letters string) {
	u.t.Helper()
	disks := u.items(scene.Disk)
	tops := slices.Repeat([]int{disks[0].Rect.Max.Y}, 4)
	for _, it := range disks {
		d := it.Rect
		offCentre := func(peg puzzle.Peg) float64 { return float64(d.Min.X+d.Max.X)/2 - u.peg(peg).X*u.scale() }
		peg := slices.IndexFunc(u.now.Rules.Pegs(), func(p puzzle.Peg) bool { return offCentre(p) > -1.5 && offCentre(p) < 1.5 })
		if peg < 0 {
			u.t.Fatalf("a disk at %v is on no peg", d)
		}
		if gap := tops[peg] - d.Max.Y; gap < -1 || gap > 2+d.Dy()/10 {
			u.t.Fatalf("a disk at %v is %d above its pile", d, gap)
		}
		tops[peg], letters = d.Min.Y, letters+puzzle.Peg(peg).String()
	}
	return letters
}
