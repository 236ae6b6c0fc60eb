package stage_test

import (
	"flag"
	"image"
	"image/color"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/screens/learning"
	"hanoi/internal/gui/stage"
	"hanoi/internal/gui/stage/stagetest"
	"hanoi/internal/gui/ui"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/course"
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

func anyStart(t *rapid.T) stage.Config {
	disks := rapid.SampledFrom([]int{1, 2, 3, 4, 7, 12, 33, 64}).Draw(t, "disks")
	switch rapid.IntRange(0, 6).Draw(t, "kind") {
	case 2:
		letters := rapid.StringOfN(rapid.RuneFrom([]rune("ABC")), disks-1, disks-1, -1)
		p := game.Puzzle{Start: stagetest.Must(puzzle.Classic.ParsePosition("A" + letters.Draw(t, "start")))}
		p.Goal = stagetest.Must(puzzle.Classic.ParsePosition("B" + letters.Draw(t, "goal")))
		return stagetest.PuzzleConfig(p)
	case 3:
		rules := rapid.SampledFrom(puzzle.AllRules()).Draw(t, "rules")
		return stagetest.RulesConfig(rules, strings.Repeat("A", min(disks, rules.MostDisks())))
	case 4:
		return stagetest.ProgramConfig(disks, rapid.SampledFrom([]string{stagetest.SwappedSecondCall, stagetest.NoBaseCase}).Draw(t, "program"))
	case 6:
		return stagetest.LessonConfig(rapid.IntRange(1, len(course.Lessons())).Draw(t, "lesson"))
	case 5:
		return stagetest.ListConfig(stagetest.FaultyList)
	}
	return stagetest.Config(strings.Repeat("A", disks))
}

// monkey starts anywhere, and fires random input at random moments.
func monkey(t *rapid.T, host stage.Host, afterEach func(*stagetest.User)) *stagetest.User {
	c := anyStart(t)
	c.Host = host
	c.Map = rapid.IntRange(0, 2).Draw(t, "map") == 2
	c.Paused, c.Speed = rapid.Bool().Draw(t, "paused"), rapid.SampledFrom(play.Speeds()).Draw(t, "speed")
	c.System = rapid.SampledFrom(i18n.Languages()).Draw(t, "language").Tag
	u := stagetest.NewUser(t, c)
	u.State.Size, u.State.Touchscreen = anySize(t), rapid.Bool().Draw(t, "touchscreen")
	u.Frame(0)
	if rapid.IntRange(0, 2).Draw(t, "editing") == 2 {
		u.Keys("E")
	}
	keys := []ui.Key{
		"A", "V", ui.ShiftTab, ui.Enter, ui.Right, ui.PageDown, ui.CtrlZ, ui.Backspace, ui.Delete, ui.Down, ui.Escape, ui.Escape,
		"7", "1", "2", "3", "1", "2", "3", "q", "Y",
	}
	for _, command := range stagetest.NewUser(t, stagetest.Config("A")).Screen().Commands() {
		keys = append(keys, command.Keys[:min(len(command.Keys), 1)]...)
	}
	place := func(t *rapid.T) ui.Point {
		r := rapid.SampledFrom(u.Controls()).Draw(t, "control").Rect
		switch rapid.IntRange(0, 3).Draw(t, "where") {
		case 0:
			r = u.Layout().Board
		case 1:
			r = u.Canvas().Window().Inset(-30, -30)
		}
		return ui.Point{X: r.X + r.W*float64(rapid.IntRange(0, 20).Draw(t, "x"))/20, Y: r.Y + r.H*float64(rapid.IntRange(0, 20).Draw(t, "y"))/20}
	}
	typing := func(t *rapid.T) {
		u.Input(func(in *ui.Input) { in.Keys = rapid.SliceOfN(rapid.SampledFrom(keys), 1, 4).Draw(t, "keys") })
	}
	t.Repeat(map[string]func(*rapid.T){
		"type": typing, "type again": typing,
		"point": func(t *rapid.T) {
			u.Point(place(t), rapid.SliceOfN(rapid.SampledFrom([]ui.Edge{ui.Press, ui.Release}), 0, 2).Draw(t, "edges")...)
		},
		"drag": func(t *rapid.T) { u.Drag(place(t), place(t)) },
		"wait": func(t *rapid.T) { u.Frame(time.Duration(rapid.IntRange(1, 1500).Draw(t, "ms")) * time.Millisecond) },
		"window": func(t *rapid.T) {
			u.State.Unfocused, u.State.Finger = rapid.Bool().Draw(t, "unfocused"), rapid.Bool().Draw(t, "touch")
			if rapid.Bool().Draw(t, "resize") {
				u.State.Size = anySize(t)
			}
			u.Input(func(in *ui.Input) { in.Wheel = float64(rapid.IntRange(-3, 3).Draw(t, "wheel")) })
		},
		"": func(*rapid.T) { afterEach(u) },
	})
	return u
}

func TestSpritesComeToRestWhereTheGameSays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		u := monkey(t, stage.Host{}, func(u *stagetest.User) {
			drawn := len(u.Items(scene.Disk))
			disks := u.Now().Position.Disks()
			want := disks + (len(u.Now().Rules.Pegs())-1)*u.Now().Blurred
			_, isLesson := u.Screen().(*learning.Screen)
			hasCounter := isLesson && drawn == want+disks // with a copy of each disk under it
			if drawn != want && !hasCounter {
				t.Fatalf("%d of %d disks are drawn", drawn, want)
			}
		})
		u.Stop()
		if drawn := u.DrawnPosition(); drawn != u.Now().Position.String() {
			t.Fatalf("the picture shows %s, but the game is at %v", drawn, u.Now().Position)
		}
		u.Parts().Show(screens.Watching)
		if u.Now().Program != nil {
			return // it may be faulty
		}
		// No control is dead: Solve still gets to the goal, twice if a list ends first.
		for range 2 {
			u.Keys(strings.Repeat("] ", len(play.Speeds())) + "Space")
			u.Rest()
		}
		u.SetLanguage(i18n.Language{})
		u.Frame(0)
		u.Expect(u.Now().Goal.String(), "solved")
	})
}

func TestNothingOverlapsOrLeavesTheWindow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		u := monkey(t, stage.Host{}, stagetest.CheckPicture)
		u.Stop()
		stagetest.CheckPicture(u)
		// At rest nothing may cover text either, but for what points at a disk.
		items := u.Scene().Items
		for i, it := range items {
			for _, over := range items[i+1:] {
				toasts := u.Parts().Notices.Current().Text != "" && u.Layout().NoCaption
				points := over.Shape == scene.Hand || over.Shape == scene.Outline
				passing := points || toasts || u.Now().Best != nil || u.Now().Attempt != nil
				if it.Shape == scene.Text && stagetest.Ink(it).Overlaps(over.Rect) && !passing && over.Shape != scene.Text {
					t.Fatalf("%q is covered by %+v", it.Text, over)
				}
			}
		}
	})
}

func TestThemesKeepTheirContrast(t *testing.T) {
	for _, th := range []ui.Theme{ui.DarkTheme(), ui.LightTheme()} {
		pairs := [][2]color.NRGBA{{th.OnAccent, th.Accent}, {th.LitInk, th.Lit}, {th.Ink, th.Strong}, {th.Card, th.Ink}}
		for _, ground := range []color.NRGBA{th.Page, th.Card, th.Raised} {
			pairs = append(pairs, [][2]color.NRGBA{{th.Ink, ground}, {th.Muted, ground}, {th.Warn, ground}, {th.LitInk, ground}}...)
		}
		for _, pair := range pairs {
			if ratio := stagetest.Contrast(pair[0], pair[1]); ratio < 4.5 {
				t.Errorf("%v on %v: %.2f", pair[0], pair[1], ratio)
			}
		}
	}
}

func TestAnyWindowIsSurvived(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sides := rapid.SampledFrom([]int{1, 2, 7, 50, 300, 5000})
		monkey(t, stage.Host{}, func(u *stagetest.User) {
			u.State.Size = image.Pt(sides.Draw(t, "w"), sides.Draw(t, "h"))
			u.Frame(time.Millisecond)
			if picture := u.Scene(); picture.Items[0].Rect != (image.Rectangle{Max: u.State.Size}) {
				t.Fatalf("%v does not cover %v", picture.Items[0].Rect, u.State.Size)
			}
		})
	})
}
