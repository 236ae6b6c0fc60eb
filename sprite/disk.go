// Package sprite is the disk as a Scratch sprite. Every disk is the same type:
// told its index and the count, it takes its own size, colour and starting place.
// It goes to a place, glides, goes to the front and can be dragged. It knows no
// rules, draws nothing and reads no clock.
package sprite

import (
	"image/color"
	"math"
	"time"

	"hanoi/internal/puzzle"
)

// Peg is 0, 1 or 2 from the left: the same type as stackmachine.Peg.
type Peg = puzzle.Peg

// Point is a place in the caller's units, with Y growing downwards.
type Point struct{ X, Y float64 }

// Board is the space that the three pegs share equally. A glide also needs room
// above the tips: a disk's thickness, and a fifth of the pegs' height.
type Board struct {
	Left, Right float64
	Tips, Floor float64 // where the pegs end, above and below
}

// PegX returns the middle of a peg.
func (b Board) PegX(peg Peg) float64 { return b.Left + (float64(peg)+0.5)*b.column() }

func (b Board) column() float64 { return (b.Right - b.Left) / 3 }

func (b Board) height() float64 { return b.Floor - b.Tips }

// Disk is one disk on a Board. Make one with New.
type Disk struct {
	board         Board
	width, height float64
	colour        color.NRGBA
	centre        Point
	glide         glide
	held          bool
	grip          Point // from the pointer to the centre, in a drag
	slack         Point // how far the disk still lags behind its grip
}

// New returns disk index of count, where 1 is the smallest. It sizes and colours
// itself, and takes its place in a full tower on a peg.
func New(index, count int, board Board, peg Peg) *Disk {
	share := 0.6
	if count > 1 {
		smallest, largest := 0.12+1/float64(count+1), 0.94
		share = smallest + (largest-smallest)*float64(index-1)/float64(count-1)
	}
	d := &Disk{
		board:  board,
		width:  share * board.column(),
		height: min(board.height()/(1.1*float64(count)+1), board.column()/6.5),
		colour: colourOf(index, count),
	}
	d.GoTo(peg, count-index)
	return d
}

// Size returns the disk's width, which comes from its index, and its thickness,
// which comes from the count.
func (d *Disk) Size() (width, height float64) { return d.width, d.height }

// Colour returns the colour in which the disk wears assets.Costume.
func (d *Disk) Colour() color.NRGBA { return d.colour }

// Centre returns where the disk is now.
func (d *Disk) Centre() Point { return Point{d.centre.X + d.slack.X, d.centre.Y + d.slack.Y} }

// InFront reports whether the disk has gone to the front, as it does while it is
// held or gliding. Draw such a disk after the others.
func (d *Disk) InFront() bool { return d.held || d.Moving() }

// Moving reports whether Advance would move the disk.
func (d *Disk) Moving() bool { return d.glide.left > 0 || d.slack != Point{} }

// GoTo puts the disk on a peg at once, with level disks under it.
func (d *Disk) GoTo(peg Peg, level int) { d.Glide(peg, level, 0) }

// Glide takes the disk clear of the pegs, across, and down onto level disks.
func (d *Disk) Glide(peg Peg, level int, duration time.Duration) {
	d.travel(Point{d.board.PegX(peg), d.board.Floor - (float64(level)+0.5)*d.height}, duration)
	d.held = false
}

// Lift glides the disk to just above a peg, and holds it there.
func (d *Disk) Lift(peg Peg, duration time.Duration) {
	d.travel(Point{d.board.PegX(peg), d.clearY()}, duration)
	d.held = true
}

// Touches reports whether a point is on the disk.
func (d *Disk) Touches(p Point) bool {
	c := d.Centre()
	return math.Abs(p.X-c.X) <= d.width/2 && math.Abs(p.Y-c.Y) <= d.height/2
}

// Grab begins a drag, which GoTo, Glide or Lift ends. A disk that is touched keeps
// its offset from the pointer; any other hurries to it.
func (d *Disk) Grab(pointer Point) {
	c := d.Centre()
	gap := Point{c.X - pointer.X, c.Y - pointer.Y}
	if d.Touches(pointer) {
		d.grip, d.slack = gap, Point{}
	} else {
		d.grip, d.slack = Point{}, gap
	}
	d.glide, d.held = glide{}, true
	d.DragTo(pointer)
}

// DragTo makes a grabbed disk follow the pointer.
func (d *Disk) DragTo(pointer Point) { d.centre = Point{pointer.X + d.grip.X, pointer.Y + d.grip.Y} }

// Advance lets time pass. It returns the part that a glide did not need, so that
// a slow frame loses none.
func (d *Disk) Advance(elapsed time.Duration) (spare time.Duration) {
	remains := math.Exp(-elapsed.Seconds() / 0.04)
	if d.slack = (Point{d.slack.X * remains, d.slack.Y * remains}); math.Hypot(d.slack.X, d.slack.Y) < d.width/500 {
		d.slack = Point{}
	}
	used := min(elapsed, d.glide.left)
	if used > 0 {
		d.glide.left -= used
		d.centre = d.glide.at()
	}
	return elapsed - used
}

// clearY returns the height at which the disk is clear of the pegs.
func (d *Disk) clearY() float64 { return d.board.Tips - d.height/2 - d.board.height()/30 }

func (d *Disk) travel(to Point, duration time.Duration) {
	d.centre, d.slack = d.Centre(), Point{}
	d.glide = glide{from: d.centre, to: to, clearY: d.clearY(), total: duration, left: max(duration, 0)}
	d.glide.bulge = min(math.Abs(to.X-d.centre.X)/6, d.board.height()/7)
	if duration <= 0 {
		d.centre = to
	}
}
