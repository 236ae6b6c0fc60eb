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

	reducedMotion bool // a disk is at the end of its flight from the start
}

// follow brings the sprites into line with a snapshot. The game already has each disk at the
// end of its move, so a sprite only glides after it, as far as the flight has got.
func (s *sprites) follow(now *play.Snapshot) {
	flight := now.Flight
	if s.reducedMotion {
		flight.Progress = 1
	}
	if flight.Serial != s.flight.Serial || now.Position != s.position {
		s.beginFlight(now)
	}
	if flight.Disk > 0 {
		s.disk(flight.Disk).Advance(timeFlown(flight) - timeFlown(s.flight))
	}
	s.position = now.Position
	s.flight = flight
	s.held = now.Held
}

// beginFlight puts every disk in its place, but for one that is held or is to glide there.
func (s *sprites) beginFlight(now *play.Snapshot) {
	flight, position := now.Flight, now.Position
	s.flight = play.Flight{}
	if flight.Disk > 0 && !flight.FromHand {
		s.settle(flight.Before, 0) // so that it takes off from its old place, even after a seek
	}
	airborne := max(flight.Disk, now.Held.Disk)
	s.settle(position, airborne)
	if flight.Disk > 0 {
		s.disk(flight.Disk).Glide(position.PegOf(flight.Disk), puzzle.Level(position, flight.Disk), wholeFlight)
	}
}

func timeFlown(flight play.Flight) time.Duration {
	return time.Duration(flight.Progress * float64(wholeFlight))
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
