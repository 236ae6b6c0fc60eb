package sprite

import (
	"cmp"
	"math"
)

// Board is the space that the pegs share equally. Let Fit make one from the room
// that there is, or else say where the pegs end. A glide then also needs room above
// the tips: a disk's thickness, and a fifth of the pegs' height.
type Board struct {
	Left, Right float64
	Tips, Floor float64 // where the pegs end, above and below
	Pegs        int     // 3 or 4; 0 stands for 3

	fitted measures // zero unless Fit made the board
}

// measures are what all the disks of a board have in common.
type measures struct {
	thickness float64
	clearY    float64 // a disk whose centre is this high is clear of the pegs
	bulge     float64 // the most that a glide rises above that
	steepness float64 // a short glide rises only so much for each unit that it goes across
}

// PegX returns the middle of a peg.
func (b Board) PegX(peg Peg) float64 { return b.Left + (float64(peg)+0.5)*b.ColumnWidth() }

// PegAt returns the peg that is nearest to a point.
func (b Board) PegAt(p Point) Peg {
	column := (p.X - b.Left) / b.ColumnWidth()
	return Peg(max(0, min(column, float64(b.pegs()-1))))
}

// ColumnWidth returns the width that each peg has to itself.
func (b Board) ColumnWidth() float64 { return (b.Right - b.Left) / float64(b.pegs()) }

func (b Board) pegs() int { return cmp.Or(b.Pegs, 3) }

// The proportions of a board that has all the height that it wants.
const (
	slender  = 6.5      // a column's width, in thicknesses
	gapShare = 1.0 / 30 // of the pegs' height, between their tips and a disk that has cleared them
	arcShare = 1.0 / 7  // of the pegs' height, by which a glide rises further
	arcSlope = 1.0 / 6  // the rise of a short glide, over its length
)

// pegHeight returns the height of a peg for so many disks, in thicknesses.
func pegHeight(count int) float64 { return 1.1*float64(count) + 1 }

func (b Board) measures(count int) measures {
	if b.fitted != (measures{}) {
		return b.fitted
	}
	height := b.Floor - b.Tips
	thickness := min(height/pegHeight(count), b.ColumnWidth()/slender)
	return measures{
		thickness: thickness,
		clearY:    b.Tips - thickness/2 - height*gapShare,
		bulge:     height * arcShare,
		steepness: arcSlope,
	}
}

// Room is all the space that the disks have, on the pegs and in the air, in units of about a pixel.
type Room struct {
	Left, Right float64
	Top, Floor  float64
	Pegs        int // 3 or 4; 0 stands for 3

	Towers bool    // whole towers are to be carried, which takes a taller sky
	Touch  bool    // the disks should be thick enough for a finger
	Scale  float64 // pixels to a unit, if the disks are to be whole pixels thick
}

// Fit returns the board on which count disks fill a room, and never glide out of it.
func Fit(room Room, count int) Board {
	b := Board{Left: room.Left, Right: room.Right, Floor: room.Floor, Pegs: room.Pegs}
	n := float64(count)
	thickness := room.thickness(count, b.ColumnWidth())

	// Above a full tower a disk climbs until it is clear of the pegs, and then arcs.
	// Those two are in thicknesses here: longer ones over a low tower, and shorter ones under a low sky.
	climb := pegHeight(count)*(1+gapShare) + 1 - n
	arc := pegHeight(count) * arcShare
	sky := max(room.Floor-room.Top-n*thickness, 1)
	unit := min(thickness*max(1, 5/(n+1)), sky/(climb+arc))

	b.fitted = measures{
		thickness: thickness,
		clearY:    room.Floor - (n-0.5)*thickness - climb*unit,
		bulge:     arc * unit,
		steepness: arcSlope * unit / min(thickness, b.ColumnWidth()/slender),
	}
	const gap = 3 // between the tips and a disk that has cleared them
	b.Tips = b.fitted.clearY + thickness/2 + gap
	return b
}

// thickness is as much as the height allows, as long as the smallest disk still looks like a disk.
func (r Room) thickness(count int, column float64) float64 {
	smallest := column * widthShare(1, max(count, 4))
	thickest := min(column/4.4, max(0.72*smallest, column/slender))
	if r.Touch {
		thickest = min(column/2.9, max(0.95*smallest, column/4.4))
	}
	const (
		tips   = 22   // the height that is kept for the pegs to show above a full tower
		flying = 1.75 // the thicknesses that a glide needs there
	)
	height := r.Floor - r.Top - tips
	if r.Towers {
		height *= 0.6
	}
	allowed := height / (float64(count) + flying)
	thickness := max(min(allowed, thickest), 0.1)
	if pixels := thickness * r.Scale; pixels >= 4 {
		return math.Floor(pixels) / r.Scale // or equal disks would look unequal
	}
	return thickness
}
