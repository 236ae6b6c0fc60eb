package mapview

import (
	"image/color"
	"math"
	"slices"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
	"hanoi/internal/puzzle/triangle"
)

// keptMesh is the map's own lines, which change only with the camera.
type keptMesh struct {
	triangle.Mesh
	camera triangle.Camera
	rules  puzzle.Rules
}

func (v *View) stroke(f views.Frame, line triangle.Line, width float64, colour color.NRGBA) {
	f.Stroke(v.point(line.From), v.point(line.To), width, colour)
}

// dotSize returns the diameter of a position's dot.
func (v *View) dotSize() float64 { return ui.Clamp(v.camera.Scale()/4.5, 4, 14) }

func (v *View) drawMesh(f views.Frame) {
	rules := f.Now.Rules
	if v.mesh.camera != v.camera || v.mesh.rules != rules {
		v.mesh = keptMesh{v.camera.Mesh(rules), v.camera, rules}
	}
	f.Scene.Items = slices.Grow(f.Scene.Items, len(v.mesh.Lines)+2*len(v.mesh.Arrows)+len(v.mesh.Dots)+500)
	colour := ui.Blend(f.Strong, f.Muted, 0.15)
	width := ui.Clamp(v.camera.Scale()/20, 1, 2.5)
	for _, line := range v.mesh.Lines {
		v.stroke(f, line, width, colour)
	}
	for _, move := range v.mesh.Arrows {
		v.drawArrowhead(f, move, f.Muted)
	}
	for _, at := range v.mesh.Dots {
		f.Dot(v.point(at), v.dotSize(), f.Muted)
	}
}

func (v *View) drawArrowhead(f views.Frame, move triangle.Line, colour color.NRGBA) {
	size := ui.Clamp(move.Length()/6, 4.5, 9)
	tip := v.point(move.At(0.5 + size/2/move.Length()))
	heading := math.Atan2(move.To.Y-move.From.Y, move.To.X-move.From.X)
	for _, barb := range []float64{heading - math.Pi/6, heading + math.Pi/6} {
		f.Stroke(tip, ui.Point{X: tip.X - size*math.Cos(barb), Y: tip.Y - size*math.Sin(barb)}, 1.5, colour)
	}
}

// drawLit fills a triangle with level strips, and covers their steps with its sides.
func (v *View) drawLit(f views.Frame, t triangle.Triangle) {
	const strip = 4
	for y := 0.0; y+strip <= v.area.H; y += strip {
		if left, right, isInView := v.camera.Span(t, y+strip/2); isInView {
			f.Box(ui.At(v.area.X+left, v.area.Y+y, right-left, strip), 0, f.Lit)
		}
	}
	for peg := range puzzle.C + 1 {
		if side, isInView := v.camera.Join(t.Corner(peg), t.Corner((peg+1)%3)); isInView {
			v.stroke(f, side, 5, ui.Blend(f.Lit, ui.Marker(), 0.25))
		}
	}
}

const (
	largestMarker = 28
	labelDistance = largestMarker/2 + 10 // from a corner to the middle of its label
)

func overlap(a, b ui.Rect) bool {
	return a.X < b.Right() && b.X < a.Right() && a.Y < b.Bottom() && b.Y < a.Bottom()
}

// drawCorners names the three towers, clear of the flag and the present position.
func (v *View) drawCorners(f views.Frame) {
	st := ui.Style{Size: 14, Ink: f.Muted, Align: ui.Centred}
	side := v.camera.Scale() * float64(puzzle.TowerMoves(v.camera.Disks()))
	marker, _ := v.marker(f)
	goal, _ := v.camera.Find(triangle.PointOf(f.Now.Goal))
	flag := ui.At(v.point(goal).X-9, v.point(goal).Y-30, 32, 39)
	for peg := range puzzle.C + 1 {
		at, isInView := v.camera.Find(triangle.Whole(v.camera.Disks()).Corner(peg))
		if !isInView {
			continue
		}
		if peg == puzzle.A {
			at.Y -= labelDistance
		} else {
			at.Y += labelDistance
		}
		text := f.Language.Say("all on {peg}", i18n.Values{"peg": peg.String()})
		if 1.5*f.Width(text, st) > side {
			text = peg.String()
		}
		label := ui.Around(v.point(at), f.Width(text, st)+2, 18).Within(v.area)
		if overlap(label, flag) {
			label.X = flag.X - label.W - 2
		}
		if !overlap(label, ui.Around(v.point(marker), largestMarker, largestMarker)) && label.X >= v.area.X {
			f.Line(label, text, st)
		}
	}
}

// drawWays draws the way so far, the way on, the goal and the present position.
func (v *View) drawWays(f views.Frame, o Options) {
	now := f.Now
	marker, markerInView := v.marker(f)
	if o.WayOn && !now.Solved && now.Blurred == 0 { // a racing machine needs no signposts
		v.drawDotted(f, v.wayOn.get(v.camera, now.Rules, now.Ways.Onward, now.Ways.PresentMark))
	}
	past := slices.Concat(
		v.wayBefore.get(v.camera, now.Rules, now.Ways.Before, now.Ways.Mark),
		v.waySince.get(v.camera, now.Rules, now.Ways.Since, now.Ways.PresentMark))
	if end, _ := v.camera.Find(v.here); len(past) > 0 && past[len(past)-1].EndsAt(end) && markerInView {
		past[len(past)-1].To = marker
	}
	width := v.wayWidth(now.Rules)
	for _, line := range past {
		v.stroke(f, line, width, wayColour(f))
		if width > 3 {
			f.Dot(v.point(line.From), width, wayColour(f))
		}
	}
	if at, isInView := v.camera.Find(triangle.PointOf(now.Goal)); isInView {
		if at.Y >= 30 && at.X <= v.area.W-20 {
			f.Box(ui.At(v.point(at).X-1.5, v.point(at).Y-30, 3, 30), 1.5, f.Accent)
			f.Icon(scene.Flag, ui.Point{X: v.point(at).X + 12, Y: v.point(at).Y - 19}, 22, f.Accent)
		}
		f.Dot(v.point(at), v.dotSize()+3, f.Accent)
	}
	if markerInView {
		v.drawMarker(f, v.point(marker))
	}
}

// wayWidth is less where a way winds so closely that a wide one would be a blot.
func (v *View) wayWidth(rules puzzle.Rules) float64 {
	if rules != puzzle.Classic && !v.camera.ShowsDots() {
		return 2
	}
	return 4
}

// wayColour stands out on a dark card, and on a light one.
func wayColour(f views.Frame) color.NRGBA { return ui.Blend(ui.Marker(), f.LitInk, 0.35) }

// marker returns where the present position is drawn: on its dot, or on its way there while the machine's disk flies.
func (v *View) marker(f views.Frame) (triangle.Place, bool) {
	at, isInView := v.camera.Find(v.here)
	flight := f.Now.Flight
	if !flight.InAir() || flight.FromHand || flight.Block || f.Still {
		return at, isInView
	}
	from, wasInView := v.camera.Find(triangle.PointOf(flight.Before))
	return triangle.Line{From: from, To: at}.At(flight.Progress), isInView && wasInView
}

func (v *View) drawMarker(f views.Frame, at ui.Point) {
	size := ui.Clamp(v.camera.Scale()/2, 14, largestMarker-4)
	f.Dot(at, size+4, f.Card)
	if f.Now.Attempt == nil {
		f.Dot(at, size, wayColour(f))
		return
	}
	f.Dot(at, size+2, f.Warn) // the way ends here, at an illegal move
	f.Icon(scene.Cross, at, size-2, f.Card)
}

func (v *View) drawDotted(f views.Frame, lines []triangle.Line) {
	const spacing = 9
	next := float64(spacing) // how far along the line the next dot is
	for _, line := range lines {
		length := line.Length()
		for ; next < length; next += spacing {
			f.Dot(v.point(line.At(next/length)), v.wayWidth(f.Now.Rules)+1, f.Accent)
		}
		next -= length
	}
}
