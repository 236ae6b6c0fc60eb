package mapview

import (
	"math"

	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/puzzle/triangle"
)

// Aim fits the camera to a card, and keeps the present position in view if it is being followed. Draw does so too.
func (v *View) Aim(f views.Frame, o Options) {
	if !Exists(f.Now.Rules) {
		*v = View{}
		return
	}
	area := areaOf(f, o)
	position := f.Now.Position
	v.area = area
	v.here = triangle.PointOf(position)
	roomForLabels := triangle.Place{X: 30, Y: labelDistance + 10}
	whole := triangle.Fit(position.Disks(), triangle.Place{X: area.W, Y: area.H}, roomForLabels)
	if whole != v.whole {
		v.whole = whole
		v.camera = whole.Like(v.camera)
	}
	if v.camera.IsWhole() || o.Plain {
		v.camera = v.whole
		v.strays = false
		return
	}
	at, _ := v.camera.Find(v.here)
	tooFast := f.Now.Running && f.Now.Speed*v.camera.Scale() > 2*area.W // the picture would flicker
	if !v.strays && !tooFast && !area.Inset(area.W/8, area.H/8).Has(v.point(at)) {
		v.camera = v.camera.Centred(v.here)
	}
}

// point turns a place of the camera's picture into a point of the window, and place turns it back.
func (v *View) point(at triangle.Place) ui.Point {
	return ui.Point{X: v.area.X + at.X, Y: v.area.Y + at.Y}
}

func (v *View) place(at ui.Point) triangle.Place {
	return triangle.Place{X: at.X - v.area.X, Y: at.Y - v.area.Y}
}

// factor returns the enlargement of some steps. A step doubles, or does more where that
// would take too long: about ten lead from the whole of any map down to single moves.
func (v *View) factor(steps float64) float64 {
	return math.Exp2(steps * max(float64(v.camera.Disks())/10, 1))
}

// Zoomed reports whether only a part of the map is in view.
func (v *View) Zoomed() bool { return !v.area.Empty() && !v.camera.IsWhole() }

// GoesDeeper reports whether zooming in would show more.
func (v *View) GoesDeeper() bool { return !v.area.Empty() && !v.camera.IsDeepest() }

// Follows reports whether the present position is kept in view.
func (v *View) Follows() bool { return !v.strays }

// Follow brings the present position into the middle and keeps it in view, or else lets it go.
func (v *View) Follow(follows bool) {
	v.strays = !follows
	if follows {
		v.camera = v.camera.Centred(v.here)
	}
}

// Zoom goes some steps in, or out if they are negative: on the present position if that is followed, and else on the middle.
func (v *View) Zoom(steps float64) {
	if v.strays {
		v.camera = v.camera.Zoomed(v.factor(steps), v.place(v.area.Centre()))
		return
	}
	v.camera = v.camera.ZoomedOn(v.factor(steps), v.here)
}

// zoomAt is Zoom for the wheel and for two fingers. Near the present position it stays exactly on that.
func (v *View) zoomAt(steps float64, at ui.Point) {
	const near = 30
	marker, _ := v.camera.Find(v.here)
	v.strays = ui.Distance(v.point(marker), at) > near && (steps > 0 || v.strays)
	if v.strays {
		v.camera = v.camera.Zoomed(v.factor(steps), v.place(at))
		return
	}
	v.Zoom(steps)
}

// Pan looks further right and down, by shares of the view.
func (v *View) Pan(right, down float64) { v.shift(-right*v.area.W, -down*v.area.H) }

func (v *View) shift(x, y float64) {
	if v.Zoomed() {
		v.strays = true
		v.camera = v.camera.Panned(triangle.Place{X: x, Y: y})
	}
}
