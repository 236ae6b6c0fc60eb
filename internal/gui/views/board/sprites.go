package board

import (
	"time"

	"hanoi/internal/game/play"
	"hanoi/internal/gui/ui"
	"hanoi/internal/puzzle"
	"hanoi/sprite"
)

// wholeFlight is the time that a sprite is told a flight takes. The snapshot says how much has passed.
const wholeFlight = time.Second

// sprites is the disks, from the smallest.
type sprites struct {
	disks    []*sprite.Disk
	position puzzle.Position
	flight   play.Flight
	held     play.Held
	still    bool // a disk is at the end of its flight from the start
}

func newSprites(s *shape, p puzzle.Position) sprites {
	all := sprites{flight: play.Flight{Serial: -1}}
	for disk := 1; disk <= s.disks; disk++ {
		all.disks = append(all.disks, s.sprite(disk, p.PegOf(disk), puzzle.Level(p, disk)))
	}
	return all
}

func (s *sprites) disk(index int) *sprite.Disk { return s.disks[index-1] }

// settle puts every disk but one, if any, where a position has it.
func (s *sprites) settle(p puzzle.Position, except int) {
	for index := 1; index <= len(s.disks); index++ {
		if index != except {
			s.disk(index).GoTo(p.PegOf(index), puzzle.Level(p, index))
		}
	}
}

func (s *sprites) follow(now *play.Snapshot) {
	flight, p := now.Flight, now.Position
	if s.still {
		flight.Progress = 1
	}
	flown := s.flight.Progress
	if flight.Serial != s.flight.Serial || p != s.position {
		flown = 0
		if flight.Disk > 0 && !flight.FromHand {
			s.settle(flight.Before, 0)
		}
		s.settle(p, max(flight.Disk, now.Held.Disk))
		if flight.Disk > 0 {
			s.disk(flight.Disk).Glide(p.PegOf(flight.Disk), puzzle.Level(p, flight.Disk), wholeFlight)
		}
	}
	if flight.Disk > 0 {
		s.disk(flight.Disk).Advance(time.Duration(flight.Progress*float64(wholeFlight)) - time.Duration(flown*float64(wholeFlight)))
	}
	s.position = p
	s.flight = flight
	s.held = now.Held
}

// advance moves the held disk, which alone keeps its own time.
func (s *sprites) advance(elapsed time.Duration) {
	if s.held.Disk > 0 {
		s.disk(s.held.Disk).Advance(elapsed)
	}
}

func (s *sprites) moving() bool { return s.held.Disk > 0 && s.disk(s.held.Disk).Moving() }

// block returns the largest disk of the tower that is held or flying as one, or 0.
func (s *sprites) block() int {
	switch {
	case s.held.Block:
		return s.held.Disk
	case s.flight.Block && s.flight.InAir():
		return s.flight.Disk
	}
	return 0
}

// carry makes the disks of that tower ride on its largest, under a ceiling.
func (s *sprites) carry(ceiling float64) {
	largest := s.block()
	for index := 1; index <= len(s.disks); index++ {
		if index <= largest {
			s.disk(index).RideOn(s.disk(largest), ceiling)
		} else {
			s.disk(index).RideOn(nil, 0)
		}
	}
}

// stayInside keeps the disks that have left their pegs from leaving the window too.
func (s *sprites) stayInside(window ui.Rect) {
	for _, d := range s.disks {
		if d.InFront() {
			d.StayInside(sprite.Point{X: window.X, Y: window.Y}, sprite.Point{X: window.Right(), Y: window.Bottom()})
		} else {
			d.StayInside(sprite.Point{}, sprite.Point{})
		}
	}
}

func (s *sprites) inFront(index int) bool { return s.disk(index).InFront() }
