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
			if d.width >= 300 || d.Centre().Y-d.thickness/2 <= 200 || d.Centre().X != 460 {
				t.Fatalf("disk %d of %d: %v wide at %v", index, count, d.width, d.Centre())
			}
			if index == count {
				continue
			}
			under := New(index+1, count, testBoard(), puzzle.B)
			if under.width <= d.width || math.Abs(under.Centre().Y-d.Centre().Y-d.thickness) > 1e-9 || math.Abs(lightness(d)-lightness(under)) < 5 {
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
				if !onAPeg && at.Y+d.thickness/2 > board.Tips || math.Hypot(at.X-last.X, at.Y-last.Y) > 4 {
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

// edges returns those of what is drawn.
func edges(d *Disk) (left, top, right, bottom float64) {
	c := d.Centre()
	width, height := d.Size()
	return c.X - width/2, c.Y - height/2, c.X + width/2, c.Y + height/2
}

func TestFittedDisksStayInTheirRoomAndClearThePegs(t *testing.T) {
	const rounding = 1e-6
	for _, room := range []Room{
		{Left: 10, Right: 910, Top: 50, Floor: 500},
		{Left: 10, Right: 910, Top: 50, Floor: 500, Pegs: 4, Scale: 1.5},
		{Left: 0, Right: 360, Top: 0, Floor: 400, Pegs: 4, Touch: true, Scale: 3},
		{Left: 0, Right: 1200, Top: 300, Floor: 420, Pegs: 3, Towers: true},
	} {
		for count := 1; count <= 64; count++ {
			board := Fit(room, count)
			last := Peg(max(room.Pegs, 3) - 1)
			if _, top, _, _ := edges(New(1, count, board, puzzle.A)); top <= board.Tips {
				t.Fatalf("%+v: a tower of %d hides its peg", room, count)
			}
			d := New(count, count, board, puzzle.A)
			d.Glide(last, 0, time.Second)
			for d.Moving() {
				d.Advance(5 * time.Millisecond)
				left, top, right, bottom := edges(d)
				inside := left >= room.Left && right <= room.Right && top >= room.Top-rounding && bottom <= room.Floor+rounding
				onAPeg := d.Centre().X == board.PegX(puzzle.A) || d.Centre().X == board.PegX(last)
				if !inside || !onAPeg && bottom > board.Tips {
					t.Fatalf("%+v, %d disks: the largest is at %v, and the tips at %v", room, count, d.Centre(), board.Tips)
				}
			}
			if board.PegAt(d.Centre()) != last {
				t.Fatalf("%+v: it landed on %v", room, board.PegAt(d.Centre()))
			}
		}
	}
}

func TestACarriedTowerIsPressedUnderItsCeiling(t *testing.T) {
	board := testBoard()
	small, base := New(1, 2, board, puzzle.A), New(2, 2, board, puzzle.A)
	_, full := base.Size()
	base.Grab(base.Centre())
	base.DragTo(Point{400, 100})
	bottom := 100 + full/2
	for ceiling, want := range map[float64]float64{-500: full, bottom - 60: 30} {
		small.RideOn(base, ceiling)
		base.RideOn(base, ceiling)
		_, height := small.Size()
		if math.Abs(height-want) > 1e-9 || small.Centre() != (Point{400, bottom - 1.5*height}) || !small.InFront() {
			t.Errorf("under %v the small disk is %v thick at %v", ceiling, height, small.Centre())
		}
	}
}

func TestADraggedDiskStaysInside(t *testing.T) {
	d := New(1, 1, testBoard(), puzzle.A)
	d.StayInside(Point{0, 0}, Point{920, 600})
	d.Grab(d.Centre())
	d.DragTo(Point{2000, -50})
	if _, top, right, _ := edges(d); top != 0 || right != 920 {
		t.Errorf("it is at %v", d.Centre())
	}
}
