package watching_test

import (
	"image"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/stage"
	"hanoi/internal/gui/stage/stagetest"
	"hanoi/internal/gui/ui"
	"hanoi/internal/puzzle"
)

func withMap(t *testing.T, c stage.Config) *stagetest.User {
	c.Map = true
	c.Settings.Theme = "dark"
	return stagetest.NewUser(t, c)
}

// dots returns the middles of the round marks of a colour on the map, in the order drawn.
func dots(u *stagetest.User, colour uint32) []ui.Point {
	var middles []ui.Point
	area := u.Place("Map")
	for _, item := range u.Items(scene.Box) {
		r := item.Rect
		middle := ui.Point{X: float64(r.Min.X+r.Max.X) / 2 / u.Scale(), Y: float64(r.Min.Y+r.Max.Y) / 2 / u.Scale()}
		if item.Colour == ui.RGB(colour) && r.Dx() == r.Dy() && area.Has(middle) {
			middles = append(middles, middle)
		}
	}
	return middles
}

const grey, yellow, green = 0xa9b1c4, 0xffd166, 0x4cc38a

func marker(u *stagetest.User) ui.Point {
	marks := dots(u, yellow)
	return marks[len(marks)-1]
}

// wayLength returns the length of the way so far.
func wayLength(u *stagetest.User) (length float64) {
	for _, item := range u.Items(scene.Stroke) {
		if e := item.Ends; item.Colour == ui.RGB(yellow) {
			length += math.Hypot(float64(e.X1-e.X0), float64(e.Y1-e.Y0)) / scene.Fine / u.Scale()
		}
	}
	return length
}

// moveLength returns the least distance between two dots.
func moveLength(u *stagetest.User) float64 {
	all := dots(u, grey)
	least := math.Inf(1)
	for _, dot := range all[1:] {
		least = min(least, ui.Distance(all[0], dot))
	}
	return least
}

func expectWayOf(u *stagetest.User, moves float64) {
	u.T.Helper()
	if got := wayLength(u) / moveLength(u); math.Abs(got-moves) > 0.04*moves {
		u.T.Fatalf("the way is %.2f moves long, want %v", got, moves)
	}
}

// expectSmallBoard looks on the map for a shape in each disk's colour.
func expectSmallBoard(u *stagetest.User) {
	u.T.Helper()
	for _, disk := range u.Items(scene.Disk) {
		if !slices.ContainsFunc(u.Items(scene.Box), func(it scene.Item) bool { return it.Colour == disk.Colour }) {
			u.T.Fatalf("no small disk has the colour %v", disk.Colour)
		}
	}
}

func TestTheMapComesAndGoesByMenuAndKey(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config("AAAA"))
	if _, found := u.Find("Map"); found {
		t.Fatal("the first screen has a button for the map")
	}
	u.Click("Menu", "Map")
	u.ExpectText("Map of all 81 positions")
	u.ExpectText("You are 15 moves from the flag.")
	if !u.Layout().Procedure.Empty() {
		t.Error("the panel is still there")
	}
	u.Keys("j")
	u.ExpectNoText("Map of all")
	u.Keys("j v")
	if u.Layout().Procedure.Empty() {
		t.Error("the panel's key did not bring it back")
	}
}

func TestWanderingDrawsTheWayAndCountsAsHinted(t *testing.T) {
	u := withMap(t, stagetest.Config("AAAA"))
	if got := len(dots(u, grey)); got != 81 {
		t.Fatalf("%d dots", got)
	}
	u.Keys("1 3 1 2 3 2 1 3 2 1")
	u.Rest()
	expectWayOf(u, 5)
	u.Keys("←")
	u.Rest()
	expectWayOf(u, 4)
	if u.Screen().Player().Engine.Game().Unaided() {
		t.Error("moves made with the way on in view count as unaided")
	}
}

func TestChoosingDots(t *testing.T) {
	for name, u := range map[string]*stagetest.User{
		"mouse": withMap(t, stagetest.Config("AAA")),
		"touch": withMap(t, stagetest.Config("AAA")).OnPhone(390, 844),
	} {
		t.Log(name)
		top, step := marker(u), moveLength(u)
		below := func(rows, right float64) ui.Point {
			return ui.Point{X: top.X + right*step, Y: top.Y + rows*step*math.Sqrt(3)/2}
		}
		u.Point(below(1, 0.5), ui.Press, ui.Release)
		u.Rest()
		u.Expect("AAC", "move 1")

		u.Point(below(7, -3.5), ui.Press, ui.Release)
		u.Expect("AAC", "move 1")
		expectSmallBoard(u)
		stagetest.CheckPicture(u)
		u.Click("Start from here")
		u.Expect("BBB", "move 0")
	}
}

func TestPointingShowsAPosition(t *testing.T) {
	u := withMap(t, stagetest.Config("AAA"))
	u.Point(dots(u, grey)[10])
	expectSmallBoard(u)
}

func TestZoomingToOneMoveInTheMiddleOfTheTallestTower(t *testing.T) {
	u := withMap(t, stagetest.Config(strings.Repeat("A", 64)))
	u.Screen().Player().Send(play.GoTo{Move: new(big.Int).SetUint64(1<<63 - 1)})
	u.Keys("z z z z z z z z z z z")
	before := marker(u)
	u.Keys("→")
	u.Rest()
	if moved := ui.Distance(before, marker(u)); math.Abs(moved-moveLength(u)) > 1.5 || moved < 60 {
		t.Errorf("the largest disk's move is %.1f long, and the others %.1f", moved, moveLength(u))
	}

	u.Keys(". . . . . .")
	u.Click("Follow")
	if away := ui.Distance(marker(u), u.Place("Map").Centre()); away > 1.5 {
		t.Errorf("the position is %.1f from the middle", away)
	}
	for range 30 {
		u.Point(u.Place("Map").Centre())
		u.Input(func(in *ui.Input) { in.Wheel = -1 })
	}
	u.ExpectText("Map of all")
}

func TestAChallengesMapGivesNothingAway(t *testing.T) {
	c := stagetest.ChallengeConfig("BACA")
	c.Host.Page = true // so that it is narrated
	u := withMap(t, c)
	u.ExpectText("Map of all 81 positions")
	u.ExpectNoText("from the flag")
	if got := len(dots(u, green)); got != 1 {
		t.Errorf("%d green dots, want only the goal's", got)
	}
	if strings.Contains(u.Readable(), "from the flag") {
		t.Error("a screen reader hears the distance")
	}
	u.Point(dots(u, grey)[0], ui.Press, ui.Release)
	u.ExpectNoText("Start from here")
}

func TestAFaultyWayEndsAtItsIllegalMove(t *testing.T) {
	for name, c := range map[string]stage.Config{
		"list":      stagetest.ListConfig(stagetest.FaultyList),
		"procedure": stagetest.ProgramConfig(3, stagetest.SwappedSecondCall),
	} {
		u := withMap(t, c)
		u.Keys("End")
		u.Rest()
		expectWayOf(u, float64(u.Now().Moves.Int64()))
		if len(dots(u, 0xff9a8f)) != 1 {
			t.Errorf("%s: the end is not marked", name)
		}
	}
}

func TestTheRunningCallsTriangleIsLit(t *testing.T) {
	u := withMap(t, stagetest.Config("AAAA"))
	u.Screen().Player().Send(play.GoTo{Move: big.NewInt(4)}) // the call for three disks has moved its own
	u.Frame(0)
	var lit image.Rectangle
	for _, item := range u.Items(scene.Box) {
		if item.Colour == ui.DarkTheme().Lit {
			lit = lit.Union(item.Rect)
		}
	}
	if moves := float64(lit.Dx()) / u.Scale() / moveLength(u); math.Abs(moves-7) > 0.4 {
		t.Errorf("the lit triangle is %.1f moves wide, want 7", moves)
	}
}

func TestEveryRuleSaysWhatItsMapIs(t *testing.T) {
	for rules, want := range map[puzzle.Rules]string{
		puzzle.Adjacent: "One road leads through every position.",
		puzzle.Cyclic:   "Each move goes one way only.",
		puzzle.FourPegs: "Four pegs have no map.",
	} {
		u := withMap(t, stagetest.RulesConfig(rules, "AAA"))
		u.Keys("z x y , → →")
		u.ExpectText(want)
	}
	u := withMap(t, stagetest.RulesConfig(puzzle.Adjacent, "AAA"))
	u.Keys("End")
	u.Rest()
	expectWayOf(u, 26)
}

func TestAScreenReaderHearsWhereYouAre(t *testing.T) {
	c := stagetest.Config("AAA")
	c.Map = true
	u := stagetest.NewBlindUser(t, c)
	u.Keys("1 3")
	u.Rest()
	u.ExpectHeard("You are at AAC.")
	if text := u.Readable(); !strings.Contains(text, "Disk 2 to B leads to ABC.") {
		t.Errorf("the neighbours are not in %q", text)
	}
}

func TestTheMapFitsEveryWindow(t *testing.T) {
	for _, size := range [][2]int{{320, 480}, {390, 844}, {844, 390}, {768, 1024}, {1920, 1080}} {
		u := withMap(t, stagetest.Config("ABCAB")).OnPhone(size[0], size[1])
		u.InEveryLanguage(stagetest.CheckPicture)
		u.Keys("z z")
		stagetest.CheckPicture(u)
	}
}
