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

	"hanoi/internal/scene"
	"hanoi/sprite"
)

// The seed is fixed, so that a run can be repeated. -rapid.seed=0 explores.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

// anySize draws a window from 640×480 to 3840×2160, or an upright one from a phone's.
func anySize(t *rapid.T) image.Point {
	if rapid.Bool().Draw(t, "upright") {
		w := rapid.IntRange(360, 2160).Draw(t, "width")
		return image.Pt(w, rapid.IntRange(max(640, w*6/5), 3840).Draw(t, "height"))
	}
	return image.Pt(rapid.IntRange(640, 3840).Draw(t, "width"), rapid.IntRange(480, 2160).Draw(t, "height"))
}

// monkey starts anywhere, and fires random input at random moments.
func monkey(t *rapid.T, afterEach func(*user)) *user {
	disks := rapid.SampledFrom([]int{1, 2, 3, 4, 7, 12, 33, 64}).Draw(t, "disks")
	c := config(strings.Repeat("A", disks))
	if rapid.IntRange(0, 4).Draw(t, "replay") == 4 {
		c = listConfig(t, faultyList)
	}
	c.Paused, c.Speed = rapid.Bool().Draw(t, "paused"), rapid.SampledFrom(speeds()).Draw(t, "speed")
	u := newUser(t, c)
	u.state.Size = anySize(t)
	u.frame(0)
	keys := []Key{Enter, Backspace, Up, Down, "7", "1", "2", "3", "1", "2", "3", "x"}
	for _, command := range u.commands {
		keys = append(keys, command.keys[0])
	}
	place := func(t *rapid.T) sprite.Point {
		areas := []rect{u.layout.window.inset(-30, -30), u.layout.board, u.layout.board, u.layout.callTree, u.layout.stack}
		if buttons := u.buttons(); rapid.IntRange(0, 3).Draw(t, "on a button") == 0 {
			return rapid.SampledFrom(buttons).Draw(t, "button").rect.centre()
		}
		r := rapid.SampledFrom(areas).Draw(t, "area")
		return sprite.Point{X: r.x + r.w*float64(rapid.IntRange(0, 20).Draw(t, "x"))/20, Y: r.y + r.h*float64(rapid.IntRange(0, 20).Draw(t, "y"))/20}
	}
	typing := func(t *rapid.T) {
		u.send(func(in *Input) { in.Keys = rapid.SliceOfN(rapid.SampledFrom(keys), 1, 4).Draw(t, "keys") })
	}
	t.Repeat(map[string]func(*rapid.T){
		"type": typing, "type again": typing,
		"point": func(t *rapid.T) {
			u.point(place(t), rapid.SliceOfN(rapid.SampledFrom([]Edge{Press, Release}), 0, 2).Draw(t, "edges")...)
		},
		"drag": func(t *rapid.T) { u.drag(place(t), place(t)) },
		"wait": func(t *rapid.T) { u.frame(time.Duration(rapid.IntRange(1, 1500).Draw(t, "ms")) * time.Millisecond) },
		"window": func(t *rapid.T) {
			u.state.Unfocused, u.state.Touch = rapid.Bool().Draw(t, "unfocused"), rapid.Bool().Draw(t, "touch")
			if rapid.Bool().Draw(t, "resize") {
				u.state.Size = anySize(t)
			}
			u.send(func(in *Input) { in.Wheel = float64(rapid.IntRange(-3, 3).Draw(t, "wheel")) })
		},
		"": func(*rapid.T) { afterEach(u) },
	})
	return u
}

// letGo ends whatever the monkey left open, and waits for stillness.
func (u *user) letGo() {
	u.point(sprite.Point{X: -9, Y: -9}, Release)
	u.keys("Esc Esc")
	if u.pace.running {
		u.keys("Space")
	}
	u.rest()
}

func TestSpritesComeToRestWhereTheGameSays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		u := monkey(t, func(u *user) {
			drawn := 0
			for _, it := range u.Scene().Items {
				if it.Shape == scene.Disk {
					drawn++
				}
			}
			if want := u.game.Position().Disks(); drawn != want+2*u.blurredDisks() {
				t.Fatalf("%d of %d disks are drawn", drawn, want)
			}
		})
		u.letGo()
		if drawn := u.drawnPosition(); drawn != u.game.Position().String() {
			t.Fatalf("the picture shows %s, but the game is at %v", drawn, u.game.Position())
		}
		// No control is dead: Solve still gets to the goal, twice if a list ends first.
		for range 2 {
			u.keys(strings.Repeat("] ", len(speeds())) + "Space")
			u.rest()
		}
		u.expect(strings.Repeat(u.game.Goal().String(), len(u.troupe.disks)), "solved")
	})
}

func TestNothingOverlapsOrLeavesTheWindow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		u := monkey(t, checkPicture)
		u.letGo()
		checkPicture(u)
		// At rest nothing may cover text either, but for what points at a disk.
		items := u.Scene().Items
		for i, it := range items {
			for _, over := range items[i+1:] {
				passing := over.Shape == scene.Hand || over.Shape == scene.Outline || u.moment.hint || u.showsAttempt()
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
		if strings.HasSuffix(it.Text, "…") {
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
	l := &u.layout
	areas := []rect{l.title, l.diskCount, l.speedWord, l.slider, l.speedValue, l.board, l.procedure, l.stack, l.timeline}
	for _, b := range l.buttons {
		areas = append(areas, b.rect)
	}
	for i, a := range areas {
		for _, b := range areas[:i] {
			if min(a.right(), b.right())-max(a.x, b.x) > 0.01 && min(a.bottom(), b.bottom())-max(a.y, b.y) > 0.01 {
				u.t.Fatalf("%v overlaps %v in a window of %v", a, b, picture.Size)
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
	for _, th := range []theme{darkTheme(), lightTheme()} {
		pairs := [][2]color.NRGBA{{th.onAccent, th.accent}, {th.litInk, th.lit}, {th.ink, th.peg}, {th.card, th.ink}}
		for _, ground := range []color.NRGBA{th.page, th.card, th.raised} {
			pairs = append(pairs, [][2]color.NRGBA{{th.ink, ground}, {th.muted, ground}, {th.warn, ground}, {th.litInk, ground}}...)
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
