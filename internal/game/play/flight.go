package play

import (
	"time"

	"hanoi/internal/puzzle"
)

// Flight is a disk on its way to where the game already has it.
type Flight struct {
	Serial   int  // changes whenever a flight begins or is cut short
	Disk     int  // 0 if there has been none since
	Block    bool // the smaller disks ride on it
	FromHand bool
	Before   puzzle.Position // unless FromHand
	Progress float64         // from 0 to 1
}

// InAir reports whether the disk has yet to land.
func (f Flight) InAir() bool { return f.Disk > 0 && f.Progress < 1 }

type flight struct {
	Flight
	total, left time.Duration
}

func (f *flight) begin(next Flight, duration time.Duration) {
	next.Serial = f.Serial + 1
	*f = flight{next, duration, duration}
}

// land puts every disk in its place at once.
func (f *flight) land() { f.begin(Flight{}, 0) }

// follow shows a change of position: as a flight if one disk or one tower of the
// smallest disks moved, and otherwise at once.
func (f *flight) follow(before, after puzzle.Position, duration time.Duration) {
	largest, changed := 0, 0
	for disk := 1; disk <= before.Disks(); disk++ {
		if before.PegOf(disk) != after.PegOf(disk) {
			largest = disk
			changed = changed + 1
		}
	}
	switch {
	case changed == 1:
		f.begin(Flight{Disk: largest, Before: before}, duration)
	case changed > 1 && puzzle.IsTower(puzzle.Smallest(before, largest)) && puzzle.IsTower(puzzle.Smallest(after, largest)):
		f.begin(Flight{Disk: largest, Block: true, Before: before}, 2*duration) // it stands for more, so it gets a longer look
	default:
		f.land()
	}
}

// advance lets time pass, and returns what is left of it after the landing.
func (f *flight) advance(elapsed time.Duration) (spare time.Duration) {
	used := min(elapsed, f.left)
	f.left -= used
	if used > 0 {
		f.Progress = 1 - float64(f.left)/float64(f.total)
	}
	return elapsed - used
}
