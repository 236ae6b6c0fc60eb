package sprite

import (
	"math"
	"testing"
	"time"

	"hanoi/internal/puzzle"
)

func testBoard() Board { return Board{Left: 10, Right: 910, Tips: 200, Floor: 500} }

func TestEveryTowerFitsAndItsNeighboursDiffer(t *testing.T) {
	lightness := func(d *Disk) float64 { // CIE L*, from 0 to 100
		c, linear := d.Colour(), func(v uint8) float64 { return math.Pow(float64(v)/255, 2.2) }
		return 116*math.Cbrt(0.2126*linear(c.R)+0.7152*linear(c.G)+0.0722*linear(c.B)) - 16
	}
	for count := 1; count <= 64; count++ {
		for index := 1; index <= count; index++ {
			d := New(index, count, testBoard(), puzzle.B)
			if d.width >= 300 || d.Centre().Y-d.height/2 <= 200 || d.Centre().X != 460 {
				t.Fatalf("disk %d of %d: %v wide at %v", index, count, d.width, d.Centre())
			}
			if index == count {
				continue
			}
			under := New(index+1, count, testBoard(), puzzle.B)
			if under.width <= d.width || math.Abs(under.Centre().Y-d.Centre().Y-d.height) > 1e-9 || math.Abs(lightness(d)-lightness(under)) < 5 {
				t.Fatalf("disk %d of %d: %+v lies on %+v", index, count, d, under)
			}
		}
	}
}

func TestAGlideGoesSidewaysOnlyAboveThePegs(t *testing.T) {
	board := testBoard()
	for _, count := range []int{1, 5, 64} {
		for _, to := range []Peg{puzzle.B, puzzle.C} {
			d := New(count, count, board, puzzle.A)
			d.Glide(to, 0, time.Second)
			for last := d.Centre(); d.Moving(); last = d.Centre() {
				d.Advance(time.Millisecond)
				at := d.Centre()
				onAPeg := at.X == board.PegX(puzzle.A) || at.X == board.PegX(to)
				if !onAPeg && at.Y+d.height/2 > board.Tips || math.Hypot(at.X-last.X, at.Y-last.Y) > 4 {
					t.Fatalf("%d disks: from %v to %v", count, last, at)
				}
			}
		}
	}
}

func TestADragKeepsItsGrip(t *testing.T) {
	d := New(1, 1, testBoard(), puzzle.A)
	home := d.Centre()
	d.Grab(Point{home.X + 20, home.Y - 5})
	d.DragTo(Point{400, 100})
	if d.Centre() != (Point{380, 105}) || !d.InFront() {
		t.Errorf("dragged to %v", d.Centre())
	}
	d.Glide(puzzle.A, 0, time.Second)
	if spare := d.Advance(3 * time.Second); spare != 2*time.Second || d.Centre() != home || d.InFront() {
		t.Errorf("returned to %v with %v to spare", d.Centre(), spare)
	}
}
