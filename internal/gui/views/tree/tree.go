// Package tree shows the machine's whole run as a call tree: a bar for each call,
// as wide as its moves, and a row for each depth. The gaps under a bar are that
// call's own moves. It seeks, zooms and pans.
package tree

import (
	"image/color"
	"math"
	"math/big"
	"slices"
	"strconv"

	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/story"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

// View is the call tree.
type View struct {
	span
	run  runKey
	area ui.Rect
	bars []bar
	top  int // the depth of the first row
	rows int
}

// runKey tells one run from another.
type runKey struct {
	rules    puzzle.Rules
	goal     puzzle.Position
	from     puzzle.Position
	program  *procedure.Program
	language i18n.Tag // of its labels
}

type bar struct {
	procedure.Call
	end         *big.Int
	left, right float64  // as shares of the span
	labels      []string // from the longest
}

// label is a bar that has room for words, as it was drawn.
type label struct {
	place       ui.Rect
	bar         *bar
	ground, ink color.NRGBA
}

const thinnestRow, labelledRow, narrowestBar = 10, 16, 4

// Zoomable reports whether a run is long enough for zooming to show more.
func Zoomable(run *play.Run) bool { return run != nil && run.Total.BitLen() > 5 }

// Zoom halves the span some times, about the present move, or doubles it for a negative count.
func (v *View) Zoom(times int) { v.zoomAbout(times, v.made, 0.5) }

// Zoomed reports whether part of the run is out of view.
func (v *View) Zoomed() bool { return v.zoom > 0 }

// GoesDeeper reports whether zooming in would show more.
func (v *View) GoesDeeper() bool { return v.total == nil || v.zoom < v.deepest() }

// Pan moves the view later by a share of its width.
func (v *View) Pan(share float64) {
	if v.total != nil {
		v.place(v.moveAt(share), 0)
	}
}

// Heading says which part of which run is in view.
func (v *View) Heading(language i18n.Language, run *play.Run) string {
	switch {
	case v.zoom > 0:
		return levelsLabel(language, v.top+1, v.top+v.rows)
	case run.Offset.Sign() > 0 && run.Total.Sign() > 0:
		return story.PlanHeading(language, run.Offset)
	}
	return views.CallTreeLabel.In(language)
}

// Draw draws the tree.
func (v *View) Draw(f views.Frame, area ui.Rect) {
	run := f.Now.Run
	if key := (runKey{f.Now.Rules, f.Now.Goal, run.From, run.Listing, f.Language.Tag()}); key != v.run {
		*v = View{run: key, span: wholeOf(run.Total)}
	}
	if run.Total.Sign() == 0 {
		f.Line(area, whyEmpty(f.Language, f.Now.Solved), ui.Style{Size: 15, Ink: f.Muted, Align: ui.Centred})
		return
	}
	v.follow(run.Made)
	if v.changed || area != v.area {
		v.changed = false
		v.area = area
		v.measure(run)
	}
	f.Widgets.Add(v.control(f))

	// Where the rows are too thin for labels, the first is made tall enough for its own.
	pitch := min(area.H/float64(v.rows), 30)
	first := max(pitch, labelledRow)
	if pitch < first && v.rows > 1 {
		pitch = (area.H - first) / float64(v.rows-1)
	}
	top := area.Y + (area.H-first-pitch*float64(v.rows-1))/2
	gap := 1 - area.W*ratio(big.NewInt(1), v.length)/2
	var labels []label
	for i := range v.bars {
		b := &v.bars[i]
		r := ui.At(area.X+area.W*b.left, top, area.W*(b.right-b.left), first)
		if b.Depth > v.top {
			r.Y = top + first + pitch*float64(b.Depth-v.top-1)
			r.H = pitch
		}
		labelled := r.H >= labelledRow && r.W > 12
		r = r.Inset(ui.Clamp(gap, 0, r.W/8), min(pitch/12, 1.5))
		ground, ink := colours(f, b)
		f.Box(r, 4, ground)
		if labelled {
			labels = append(labels, label{r, b, ground, ink})
		}
	}
	if share := v.shareOf(run.Made); share >= 0 && share <= 1 {
		f.Box(ui.At(area.X+area.W*share-1, area.Y-4, 2, area.H+8), 1, f.Ink)
	}
	for _, l := range slices.Backward(labels) { // in front of the playhead
		drawLabel(f, l.place, l.bar, l.ground, l.ink)
	}
}

// control seeks at a click. A drag seeks too, unless there is somewhere to pan to.
func (v *View) control(f views.Frame) ui.Control {
	share := func(at ui.Point) float64 { return ui.Clamp((at.X-v.area.X)/v.area.W, 0, 1) }
	seek := func(at ui.Point) { f.Send(play.Scrub{Move: v.moveAt(share(at))}) }
	return ui.Control{
		Role: ui.Surface, Label: views.CallTreeLabel.In(f.Language), Rect: v.area.Inset(-6, -6), Click: seek,
		Drag: func(last, at ui.Point) {
			if v.zoom > 0 {
				v.Pan((last.X - at.X) / v.area.W)
			} else {
				seek(at)
			}
		},
		Wheel: func(notches float64, at ui.Point) {
			var whole float64
			whole, v.turned = math.Modf(v.turned + notches)
			v.zoomAbout(int(whole), v.moveAt(share(at)), share(at))
		},
	}
}

// measure finds the bars, which stay the same while the machine runs. The first
// row is that of the outermost calls that fit the view whole.
func (v *View) measure(run *play.Run) {
	fewest := part(v.length, narrowestBar/max(v.area.W, 1))
	if fewest.Sign() == 0 {
		fewest = big.NewInt(1)
	}
	const mostCalls = 4000
	v.bars = v.bars[:0]
	v.top = math.MaxInt
	v.rows = 1
	deepest := 0
	for call := range run.Calls(v.from, new(big.Int).Add(v.from, v.length), fewest) {
		b := bar{Call: call, end: new(big.Int).Add(call.Before, call.Moves)}
		b.left = max(v.shareOf(b.Before), 0)
		b.right = min(v.shareOf(b.end), 1)
		if b.left >= b.right {
			continue
		}
		deepest = max(deepest, call.Depth)
		if call.Moves.Cmp(v.length) <= 0 {
			v.top = min(v.top, call.Depth)
		}
		v.bars = append(v.bars, b)
		if len(v.bars) == mostCalls {
			break
		}
	}
	v.top = min(v.top, deepest)
	v.rows = ui.Clamp(int((v.area.H-labelledRow)/thinnestRow)+1, 1, deepest-v.top+1)
	shown := v.bars[:0]
	for _, b := range v.bars {
		if b.Depth >= v.top && b.Depth < v.top+v.rows {
			shown = append(shown, b)
		}
	}
	v.bars = shown
}

// colours shows the calls on the stack in their disks' colours, and those that are over in grey.
func colours(f views.Frame, b *bar) (ground, ink color.NRGBA) {
	run := f.Now.Run
	switch {
	case b.Depth < len(run.Stack) && run.Stack[b.Depth].Before.Cmp(b.Before) == 0 && run.Stack[b.Depth].Moves.Cmp(b.Moves) == 0:
		ground = f.DiskColour(b.Disks)
		return ground, ui.InkOn(ground)
	case b.end.Cmp(run.Made) <= 0:
		return f.Strong, f.Ink
	}
	return f.Raised, f.Muted
}

// drawLabel writes as much as fits: the call and its moves, the moves, or the number.
func drawLabel(f views.Frame, r ui.Rect, b *bar, ground, ink color.NRGBA) {
	if b.labels == nil {
		b.labels = []string{story.CallLabel(f.Language, b.Call), puzzle.SayMoves(f.Language, b.Moves), i18n.Number(f.Language, b.Moves)}
	}
	if f.Now.Run.Waiting { // the call is not the listed procedure's
		b = &bar{labels: b.labels[1:]}
	}
	st := ui.Style{Face: scene.Medium, Size: min(math.Floor(r.H*0.9), 15), Ink: ink, Align: ui.Centred}
	for _, text := range b.labels {
		if w := f.Width(text, st); w+4 <= r.W {
			f.Box(ui.Around(r.Centre(), w+2, r.H), 4, ground)
			f.Line(r, text, st)
			return
		}
	}
}

// levelsLabel says which of a call tree's levels are in view.
func levelsLabel(l i18n.Language, first, last int) string {
	return l.Say("Levels {first}–{last}", i18n.Values{"first": strconv.Itoa(first), "last": strconv.Itoa(last)})
}

// whyEmpty stands in for the call tree of a run that moves nothing.
func whyEmpty(l i18n.Language, solved bool) string {
	if solved {
		return l.Say("No call is needed from here.")
	}
	return l.Say("No call moves a disk.")
}
