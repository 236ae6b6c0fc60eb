package ui

import (
	"strings"
	"testing"
	"time"
)

// rig is a pointer on some controls, with a log of what they were told.
type rig struct {
	pointer  Pointer
	controls []Control
	finger   bool
	clock    time.Duration
	log      []string
}

func (r *rig) Controls() []Control { return r.controls }
func (r *rig) Changed()            {}

func (r *rig) note(event string) {
	if len(r.log) == 0 || r.log[len(r.log)-1] != event {
		r.log = append(r.log, event)
	}
}

func (r *rig) after(milliseconds time.Duration, x, y float64, edges ...Edge) {
	elapsed := milliseconds * time.Millisecond
	r.clock += elapsed
	r.pointer.Take(Input{Elapsed: elapsed, Clock: r.clock, Finger: r.finger, Pointer: Point{x, y}, Edges: edges}, 1, r)
}

func TestAFingerScrollsUnlessItClearlyMeansToDrag(t *testing.T) {
	for name, c := range map[string]struct {
		mouse, sideways, fixed bool
		rest                   time.Duration
		to                     Point
		want                   string
	}{
		"a swipe":                      {rest: 50, to: Point{50, 10}, want: "scroll"},
		"a swipe aside":                {rest: 50, to: Point{90, 50}, want: "scroll"},
		"a swipe with no scrolling":    {fixed: true, rest: 50, to: Point{50, 10}},
		"a hold":                       {rest: 400, to: Point{50, 10}, want: "lift drag drop"},
		"a slow tap":                   {rest: 400, to: Point{52, 51}, want: "lift click"},
		"a mouse":                      {mouse: true, to: Point{50, 10}, want: "drag drop"},
		"a pull that is allowed":       {sideways: true, to: Point{90, 55}, want: "drag drop"},
		"a slanting swipe, not a pull": {sideways: true, to: Point{80, 20}, want: "scroll"},
	} {
		r := &rig{finger: !c.mouse}
		if !c.fixed {
			r.controls = []Control{{Role: ScrollArea, Rect: Rect{0, 0, 100, 100}, Drag: func(_, _ Point) { r.note("scroll") }}}
		}
		r.controls = append(r.controls, Control{
			Role: Surface, Rect: Rect{0, 0, 100, 100}, Sideways: c.sideways,
			Hold:  func(Point) { r.note("lift") },
			Drag:  func(_, _ Point) { r.note("drag") },
			Click: func(Point) { r.note("click") },
			Release: func(_ Point, dragged bool) {
				if dragged {
					r.note("drop")
				}
			},
		})
		r.after(0, 50, 50, Press)
		r.after(c.rest, 50, 50)
		r.after(20, c.to.X, c.to.Y)
		r.after(500, c.to.X, c.to.Y) // a swipe that ends in a rest is still a swipe
		r.after(20, c.to.X, c.to.Y, Release)
		if got := strings.Join(r.log, " "); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestTheSecondOfADoubleTapPressesNothingUnseen(t *testing.T) {
	for name, c := range map[string]struct {
		first, second Control
		pause         time.Duration
		x             float64
		want          int
	}{
		"another button has come":    {Control{Label: "Next"}, Control{Label: "B"}, 150, 55, 1},
		"the next page has the same": {Control{Label: "Next", Once: true}, Control{Label: "Next", Once: true}, 150, 50, 1},
		"after a look":               {Control{Label: "Next", Once: true}, Control{Label: "B"}, 600, 50, 2},
		"somewhere else":             {Control{Label: "Next", Once: true}, Control{Label: "B"}, 150, 150, 2},
		"a button to tap and tap":    {Control{Label: "+"}, Control{Label: "+"}, 150, 50, 2},
		"one that tells its state":   {Control{Label: "Solve", Tip: "Run"}, Control{Label: "Pause", Tip: "Run"}, 150, 50, 2},
	} {
		r, clicks := &rig{finger: true}, 0
		show := func(control Control) {
			control.Rect = Rect{0, 0, 200, 100}
			control.Click = func(Point) { clicks++ }
			r.controls = []Control{control}
		}
		show(c.first)
		r.after(1000, 50, 50, Press, Release)
		show(c.second)
		r.after(c.pause, c.x, 50, Press, Release)
		if clicks != c.want {
			t.Errorf("%s: %d clicks, want %d", name, clicks, c.want)
		}
	}
}

func TestAQuickTapOnANeighbourCounts(t *testing.T) {
	r := &rig{finger: true}
	for i, label := range []string{"1", "2"} {
		r.controls = append(r.controls, Control{Label: label, Rect: Rect{50 * float64(i), 0, 50, 50}, Click: func(Point) { r.note(label) }})
	}
	r.after(1000, 45, 20, Press, Release)
	r.after(100, 55, 20, Press, Release)
	if got := strings.Join(r.log, ""); got != "12" {
		t.Errorf("got %q", got)
	}
}
