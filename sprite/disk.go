// Package sprite is the disk as a Scratch sprite. Every disk is the same type:
// told its index and the count, it takes its own size, colour and starting place.
// It goes to a place, glides, goes to the front and can be dragged. It knows no
// rules, draws nothing and reads no clock: draw its Size at its Centre.
package sprite

import (
	"image/color"
	"math"
	"time"

	"hanoi/internal/puzzle"
)

// Peg is 0, 1, 2 or 3 from the left: the same type as stackmachine.Peg.
type Peg = puzzle.Peg

// Point is a place in the caller's units, with Y growing downwards.
type Point struct{ X, Y float64 }

// Disk is one disk on a Board. Make one with New.
type Disk struct {
	measures
	board  Board
	index  int
	width  float64
	colour color.NRGBA
	centre Point
	glide  glide
	held   bool
	grip   Point // from the pointer to the centre, in a drag
	slack  Point // how far the disk still lags behind its grip
	ride   ride
	fence  fence
}

// New returns disk index of count, where 1 is the smallest. It sizes and colours
// itself, and takes its place in a full tower on a peg.
func New(index, count int, board Board, peg Peg) *Disk {
	d := &Disk{
		measures: board.measures(count),
		board:    board,
		index:    index,
		width:    widthShare(index, count) * board.ColumnWidth(),
		colour:   colourOf(index, count),
	}
	d.GoTo(peg, count-index)
	return d
}

// widthShare returns how much of its column a disk covers.
func widthShare(index, count int) float64 {
	if count <= 1 {
		return 0.6
	}
	smallest := 0.12 + 1/float64(count+1)
	largest := 0.94
	return smallest + (largest-smallest)*float64(index-1)/float64(count-1)
}

// Size returns the disk's width, which comes from its index, and its thickness,
// which comes from the count.
func (d *Disk) Size() (width, height float64) {
	if d.ride.base != nil {
		return d.width, d.ride.thickness()
	}
	return d.width, d.thickness
}

// Colour returns the colour in which the disk wears assets.Costume.
func (d *Disk) Colour() color.NRGBA { return d.colour }

// Centre returns where the disk is now.
func (d *Disk) Centre() Point {
	if base := d.ride.base; base != nil {
		return d.fence.hold(d.ride.centreOf(d.index), base.width, d.ride.thickness())
	}
	return d.fence.hold(d.ownCentre(), d.width, d.thickness)
}

// ownCentre returns where the disk would be with no ride and no fence.
func (d *Disk) ownCentre() Point { return Point{d.centre.X + d.slack.X, d.centre.Y + d.slack.Y} }

// InFront reports whether the disk has gone to the front, as it does while it is
// held, gliding or riding. Draw such a disk after the others.
func (d *Disk) InFront() bool { return d.held || d.Moving() || d.ride.base != nil }

// Moving reports whether Advance would move the disk.
func (d *Disk) Moving() bool { return d.glide.left > 0 || d.slack != Point{} }

// GoTo puts the disk on a peg at once, with level disks under it.
func (d *Disk) GoTo(peg Peg, level int) { d.Glide(peg, level, 0) }

// Glide takes the disk clear of the pegs, across, and down onto level disks.
func (d *Disk) Glide(peg Peg, level int, duration time.Duration) {
	d.travel(Point{d.board.PegX(peg), d.board.Floor - (float64(level)+0.5)*d.thickness}, duration)
	d.held = false
}

// Lift glides the disk to just above a peg, and holds it there.
func (d *Disk) Lift(peg Peg, duration time.Duration) {
	d.travel(Point{d.board.PegX(peg), d.clearY}, duration)
	d.held = true
}

// Touches reports whether a point is on the disk.
func (d *Disk) Touches(p Point) bool {
	c := d.Centre()
	width, height := d.Size()
	return math.Abs(p.X-c.X) <= width/2 && math.Abs(p.Y-c.Y) <= height/2
}

// Grab begins a drag, which GoTo, Glide or Lift ends. A disk that is touched keeps
// its offset from the pointer; any other hurries to it.
func (d *Disk) Grab(pointer Point) {
	c := d.ownCentre()
	gap := Point{c.X - pointer.X, c.Y - pointer.Y}
	if d.Touches(pointer) {
		d.grip = gap
		d.slack = Point{}
	} else {
		d.grip = Point{}
		d.slack = gap
	}
	d.glide = glide{}
	d.held = true
	d.DragTo(pointer)
}

// DragTo makes a grabbed disk follow the pointer.
func (d *Disk) DragTo(pointer Point) { d.centre = Point{pointer.X + d.grip.X, pointer.Y + d.grip.Y} }

// Advance lets time pass. It returns the part that a glide did not need, so that
// a slow frame loses none.
func (d *Disk) Advance(elapsed time.Duration) (spare time.Duration) {
	remains := math.Exp(-elapsed.Seconds() / 0.04)
	d.slack = Point{d.slack.X * remains, d.slack.Y * remains}
	if math.Hypot(d.slack.X, d.slack.Y) < d.width/500 {
		d.slack = Point{}
	}
	used := min(elapsed, d.glide.left)
	if used > 0 {
		d.glide.left -= used
		d.centre = d.glide.at()
	}
	return elapsed - used
}

func (d *Disk) travel(to Point, duration time.Duration) {
	d.centre = d.ownCentre()
	d.slack = Point{}
	d.glide = glide{from: d.centre, to: to, clearY: d.clearY, total: duration, left: max(duration, 0)}
	d.glide.bulge = min(math.Abs(to.X-d.centre.X)*d.steepness, d.bulge)
	if duration <= 0 {
		d.centre = to
	}
}
