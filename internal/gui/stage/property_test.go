package stage

import (
	"flag"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// The seed is fixed, so that a run can be repeated. -rapid.seed=0 explores.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

// anySize draws a window from a small phone's, either way up, to 3840×2160.
func anySize(t *rapid.T) image.Point {
	switch rapid.IntRange(0, 3).Draw(t, "shape") {
	case 0:
		return rapid.SampledFrom([]image.Point{{844, 340}, {390, 844}, {360, 560}, {640, 320}, {1120, 680}, {1920, 1080}}).Draw(t, "usual")
	case 1:
		w := rapid.IntRange(360, 2160).Draw(t, "width")
		return image.Pt(w, rapid.IntRange(max(560, w*6/5), 3840).Draw(t, "height"))
	}
	return image.Pt(rapid.IntRange(640, 3840).Draw(t, "width"), rapid.IntRange(320, 2160).Draw(t, "height"))
}

func anyStart(t *rapid.T) Config {
	disks := rapid.SampledFrom([]int{1, 2, 3, 4, 7, 12, 33, 64}).Draw(t, "disks")
	switch rapid.IntRange(0, 6).Draw(t, "kind") {
	case 3:
		rules := rapid.SampledFrom(puzzle.AllRules()).Draw(t, "rules")
		return rulesConfig(rules, strings.Repeat("A", min(disks, rules.MostDisks())))
	case 4:
		return programConfig(disks, rapid.SampledFrom([]string{swappedSecondCall, noBaseCase}).Draw(t, "program"))
	case 6:
		return lessonConfig(rapid.IntRange(1, 10).Draw(t, "lesson"))
	case 5:
		return listConfig(faultyList)
	}
	return config(strings.Repeat("A", disks))
}

// monkey starts anywhere, and fires random input at random moments.
func monkey(t *rapid.T, afterEach func(*user)) *user {
	c := anyStart(t)
	c.Paused, c.Speed = rapid.Bool().Draw(t, "paused"), rapid.SampledFrom(play.Speeds()).Draw(t, "speed")
	c.System = rapid.SampledFrom(i18n.Languages()).Draw(t, "language").Tag
	u := newUser(t, c)
	u.state.Size, u.state.Touchscreen = anySize(t), rapid.Bool().Draw(t, "touchscreen")
	u.frame(0)
	if rapid.IntRange(0, 2).Draw(t, "editing") == 2 {
		u.keys("E")
	}
	keys := []ui.Key{"A", "V", ui.ShiftTab, ui.Enter, ui.Right, ui.PageDown, ui.CtrlZ, ui.Backspace, ui.Delete, ui.Down, ui.Escape, ui.Escape, "7", "1", "2", "3", "1", "2", "3", "q"}
	for _, command := range u.commands {
		keys = append(keys, command.keys[:min(len(command.keys), 1)]...)
	}
	place := func(t *rapid.T) ui.Point {
		r := rapid.SampledFrom(u.Controls()).Draw(t, "control").Rect
		switch rapid.IntRange(0, 3).Draw(t, "where") {
		case 0:
			r = u.parts.layout.board
		case 1:
			r = u.canvas.Window().Inset(-30, -30)
		}
		return ui.Point{X: r.X + r.W*float64(rapid.IntRange(0, 20).Draw(t, "x"))/20, Y: r.Y + r.H*float64(rapid.IntRange(0, 20).Draw(t, "y"))/20}
	}
	typing := func(t *rapid.T) {
		u.input(func(in *ui.Input) { in.Keys = rapid.SliceOfN(rapid.SampledFrom(keys), 1, 4).Draw(t, "keys") })
	}
	t.Repeat(map[string]func(*rapid.T){
		"type": typing, "type again": typing,
		"point": func(t *rapid.T) {
			u.point(place(t), rapid.SliceOfN(rapid.SampledFrom([]ui.Edge{ui.Press, ui.Release}), 0, 2).Draw(t, "edges")...)
		},
		"drag": func(t *rapid.T) { u.drag(place(t), place(t)) },
		"wait": func(t *rapid.T) { u.frame(time.Duration(rapid.IntRange(1, 1500).Draw(t, "ms")) * time.Millisecond) },
		"window": func(t *rapid.T) {
			u.state.Unfocused, u.state.Finger = rapid.Bool().Draw(t, "unfocused"), rapid.Bool().Draw(t, "touch")
			if rapid.Bool().Draw(t, "resize") {
				u.state.Size = anySize(t)
			}
			u.input(func(in *ui.Input) { in.Wheel = float64(rapid.IntRange(-3, 3).Draw(t, "wheel")) })
		},
		"": func(*rapid.T) { afterEach(u) },
	})
	return u
}

// stop ends whatever the monkey left open, and waits for stillness.
func (u *user) stop() {
	u.point(ui.Point{X: -99, Y: -99}, ui.Release)
	u.keys("Esc Esc Esc")
	u.send(play.Pause)
	u.rest()
}

func TestSpritesComeToRestWhereTheGameSays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		u := monkey(t, func(u *user) {
			drawn := len(u.items(scene.Disk))
			if want := u.now.Position.Disks(); drawn != want+(len(u.now.Rules.Pegs())-1)*u.now.Blurred {
				t.Fatalf("%d of %d disks are drawn", drawn, want)
			}
		})
		u.stop()
		if drawn := u.drawnPosition(); drawn != u.now.Position.String() {
			t.Fatalf("the picture shows %s, but the game is at %v", drawn, u.now.Position)
		}
		if u.show(&watching{u.Stage}); u.now.Program != nil {
			return // it may be faulty
		}
		// No control is dead: Solve still gets to the goal, twice if a list ends first.
		for range 2 {
			u.keys(strings.Repeat("] ", len(play.Speeds())) + "Space")
			u.rest()
		}
		u.expect(strings.Repeat(u.now.Goal.String(), u.now.Start.Disks()), "solved")
	})
}

func TestNothingOverlapsOrLeavesTheWindow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		u := monkey(t, checkPicture)
		u.stop()
		checkPicture(u)
		// At rest nothing may cover text either, but for what points at a disk.
		items := u.Scene().Items
		for i, it := range items {
			for _, over := range items[i+1:] {
				passing := over.Shape == scene.Hand || over.Shape == scene.Outline || u.now.Best != nil || u.now.Attempt != nil || u.toasts()
				if it.Shape == scene.Text && ink(it).Overlaps(over.Rect) && !passing && over.Shape != scene.Text {
					t.Fatalf("%q is covered by %+v", it.Text, over)
				}
			}
		}
	})
}

// ink is the part of a line that its letters fill.
func ink(it scene.Item) image.Rectangle {
	r := it.Rect
	r.Min.Y, r.Max.Y = r.Min.Y+r.Dy()/5, r.Max.Y-r.Dy()/8
	return r
}

// checkPicture holds at every moment: all is inside the window, and each text is
// whole, legible on its ground, and clear of the other texts on that ground.
func checkPicture(u *user) {
	picture := u.Scene()
	for i, it := range picture.Items {
		if !it.Rect.In(image.Rectangle{Max: picture.Size}) {
			u.t.Fatalf("%+v leaves the window of %v", it, picture.Size)
		}
		if it.Shape != scene.Text {
			continue
		}
		if it.Font.Size < 12 {
			u.t.Fatalf("%q is %v px in a window of %v", it.Text, it.Font.Size, picture.Size)
		}
		if strings.HasSuffix(it.Text, "…") && it.Text != readingText.In(u.language) {
			u.t.Fatalf("%q is cut short in a window of %v", it.Text, picture.Size)
		}
		middle := it.Rect.Min.Add(it.Rect.Max).Div(2)
		for _, under := range slices.Backward(picture.Items[:i]) {
			if under.Shape == scene.Text && ink(under).Overlaps(ink(it)) {
				u.t.Fatalf("%q overlaps %q in a window of %v", it.Text, under.Text, picture.Size)
			}
			solid := (under.Shape == scene.Box || under.Shape == scene.Disk) && under.Colour.A == 255
			if solid && middle.In(under.Rect) && under.Rect.Dx() >= it.Rect.Dx() && under.Rect.Dy() >= ink(it).Dy() {
				if ratio := contrast(it.Colour, under.Colour); ratio < 4.5 {
					u.t.Fatalf("%q has a contrast of %.2f on %v", it.Text, ratio, under.Colour)
				}
				break
			}
		}
	}
	l := &u.parts.layout
	cards, buttons := []ui.Rect{l.header, l.footer, l.onlyBar, l.board, l.procedure, l.stack, l.timeline, l.verdicts, l.prompt}, []ui.Rect{}
	for _, c := range u.Controls() {
		if c.Role != ui.PushButton && c.Role != ui.MenuItem && c.Role != ui.Slot {
			continue
		}
		if buttons = append(buttons, c.Rect); u.state.Touchscreen && min(c.Rect.W, c.Rect.H)*u.scale() < 43.99 {
			u.t.Fatalf("%q is %v in a window of %v: too small for a finger", c.Label, c.Rect, picture.Size)
		}
	}
	for _, areas := range [][]ui.Rect{cards, buttons} {
		for i, a := range areas {
			for _, b := range areas[:i] {
				if min(a.Right(), b.Right())-max(a.X, b.X) > 0.01 && min(a.Bottom(), b.Bottom())-max(a.Y, b.Y) > 0.01 {
					u.t.Fatalf("%v overlaps %v in a window of %v", a, b, picture.Size)
				}
			}
		}
	}
}

// contrast is the ratio that WCAG 2 defines.
func contrast(a, b color.NRGBA) float64 {
	luminance := func(c color.NRGBA) (sum float64) {
		for i, channel := range []uint8{c.R, c.G, c.B} {
			linear := float64(channel) / 255 / 12.92
			if channel > 10 {
				linear = math.Pow((float64(channel)/255+0.055)/1.055, 2.4)
			}
			sum += []float64{0.2126, 0.7152, 0.0722}[i] * linear
		}
		return sum + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func TestThemesKeepTheirContrast(t *testing.T) {
	for _, th := range []ui.Theme{ui.DarkTheme(), ui.LightTheme()} {
		pairs := [][2]color.NRGBA{{th.OnAccent, th.Accent}, {th.LitInk, th.Lit}, {th.Ink, th.Strong}, {th.Card, th.Ink}}
		for _, ground := range []color.NRGBA{th.Page, th.Card, th.Raised} {
			pairs = append(pairs, [][2]color.NRGBA{{th.Ink, ground}, {th.Muted, ground}, {th.Warn, ground}, {th.LitInk, ground}}...)
		}
		for _, pair := range pairs {
			if ratio := contrast(pair[0], pair[1]); ratio < 4.5 {
				t.Errorf("%v on %v: %.2f", pair[0], pair[1], ratio)
			}
		}
	}
}

func TestAnyWindowIsSurvived(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sides := rapid.SampledFrom([]int{1, 2, 7, 50, 300, 5000})
		monkey(t, func(u *user) {
			u.state.Size = image.Pt(sides.Draw(t, "w"), sides.Draw(t, "h"))
			u.frame(time.Millisecond)
			if picture := u.Scene(); picture.Items[0].Rect != (image.Rectangle{Max: u.state.Size}) {
				t.Fatalf("%v does not cover %v", picture.Items[0].Rect, u.state.Size)
			}
		})
	})
}
