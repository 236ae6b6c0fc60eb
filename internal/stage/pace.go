package stage

import (
	"math"
	"time"

	"hanoi/internal/sound"
	"hanoi/stackmachine"
)

// The range of speeds, in moves a second. At the top, 64 disks take 19 seconds.
const (
	MinSpeed = 0.25
	MaxSpeed = 1e18
)

const (
	fastestNarrated = 0.5 // above this, only moves get a sentence
	fastestTraced   = 2   // above this, calls and returns would flicker
	fastestGliding  = 16  // above this, a flight would last under four frames

	// A move takes one beat, calls and returns included. Paced glides and waits are
	// measured in beats, so that a new speed takes effect in mid-flight.
	beat = time.Second

	openingRest = 900 * time.Millisecond
	handGlide   = 280 * time.Millisecond
)

// speeds are the stops of the slider and of the [ and ] keys.
func speeds() []float64 {
	return []float64{MinSpeed, 0.5, 1, 2, 4, 8, 16, 32, 100, 1e3, 1e4, 1e5, 1e6, 1e8, 1e10, 1e12, 1e14, 1e16, MaxSpeed}
}

// pace decides when the machine takes its next step.
type pace struct {
	speed   float64
	running bool
	inBeats bool          // the present glide follows the speed
	rest    time.Duration // before the first step, in real time
	wait    time.Duration // until the next step, in beats
	spent   time.Duration // of this beat, on calls and returns
	line    time.Duration // what each of those gets
	owed    float64       // the part of a move that a fast run has not made yet
	said    string        // the sentence for the run's last move
}

func (s *Stage) run() {
	s.pace = pace{speed: s.pace.speed, inBeats: s.pace.inBeats, running: !s.game.Solved() || s.listGoesOn()}
}

// runAfterBeat gives the viewer time to take in the board first.
func (s *Stage) runAfterBeat() {
	s.run()
	s.pace.rest = openingRest
	s.pace.running = s.pace.running && !s.atListEnd()
}

// pause stops the machine. A disk in flight lands without dawdling.
func (s *Stage) pause() {
	s.pace.running = false
	s.pace.inBeats = s.pace.inBeats && s.pace.speed > 1
}

// racing reports whether the machine runs too fast to animate.
func (s *Stage) racing() bool {
	return s.pace.running && s.pace.rest == 0 && s.pace.speed > fastestGliding
}

// advance is the heart of the loop: ask the machine for a move, let the disk
// glide, and wait for it to land. Time left over goes to the next step.
func (s *Stage) advance(elapsed time.Duration) {
	p := &s.pace
	if !s.troupe.flying() {
		s.moment.confetti = max(s.moment.confetti-elapsed, 0)
	}
	rested := min(elapsed, p.rest)
	p.rest -= rested
	if s.racing() {
		s.race(elapsed - rested)
		return
	}
	rate := min(p.speed, 3) // a single step stays visible
	if p.running {
		rate, elapsed = min(p.speed, fastestGliding), elapsed-rested
	}
	if !p.inBeats {
		elapsed = s.fly(elapsed)
	}
	for beats := time.Duration(float64(elapsed) * rate); beats > 0; {
		beats = s.fly(beats)
		waited := min(beats, p.wait)
		beats, p.wait = beats-waited, p.wait-waited
		if !p.running || beats == 0 {
			return
		}
		s.takeStep()
	}
}

// fly moves the sprites, and sounds a landing.
func (s *Stage) fly(elapsed time.Duration) (spare time.Duration) {
	wasFlying := s.troupe.flying()
	spare = s.troupe.advance(elapsed)
	if wasFlying && !s.troupe.flying() {
		if s.game.Solved() {
			s.play(sound.Win, 0)
		} else if !s.moment.warning {
			s.play(sound.Land, s.troupe.flier)
		}
	}
	return spare
}

func (s *Stage) play(kind sound.Kind, disk int) {
	volume := 1.0
	if s.pace.running && kind == sound.Land {
		volume = min(1, 3/s.pace.speed)
	}
	if s.settings.Sound {
		s.out.Notes = append(s.out.Notes, sound.Note{Kind: kind, Disk: disk, Disks: len(s.troupe.disks), Volume: volume})
	}
}

func (s *Stage) takeStep() {
	p, before := &s.pace, s.game.Position()
	s.moment, s.scroll = moment{}, 0
	switch {
	case s.listGoesOn():
		s.seekBy(1)
		p.running = s.listGoesOn()
	case s.settings.Panel && p.speed <= fastestTraced:
		if p.spent == 0 {
			p.line = min(beat/4, beat*2/5/time.Duration(max(s.linesBeforeMove(), 1)))
		}
		s.game.Run(func(m *stackmachine.Machine) { p.running = m.Step() != stackmachine.Nothing })
	default:
		s.game.Run(func(m *stackmachine.Machine) { _, p.running = m.Next() })
	}
	if s.game.Position() == before {
		p.wait, p.spent = p.line, p.spent+p.line
		return
	}
	flight := max(beat-p.spent, beat/2)
	p.wait, p.spent, p.inBeats, p.said = flight/8, 0, true, s.narrate()
	p.running = p.running && s.game.Plan().Moves() < s.stopAt
	s.troupe.follow(before, s.game.Position(), flight-p.wait)
}

// linesBeforeMove looks ahead, so that the calls and returns can share their time evenly.
func (s *Stage) linesBeforeMove() (lines int) {
	s.game.Run(func(m *stackmachine.Machine) {
		did := m.Step()
		for ; did == stackmachine.Called || did == stackmachine.Returned; did = m.Step() {
			lines++
		}
		if did == stackmachine.Moved {
			m.Back()
		}
		for range lines {
			m.Back()
		}
	})
	return lines
}

// race seeks instead of stepping, so that a frame costs the same at any speed.
func (s *Stage) race(elapsed time.Duration) {
	p := &s.pace
	var whole float64
	whole, p.owed = math.Modf(p.owed + p.speed*elapsed.Seconds())
	moves := uint64(min(whole, 1<<63))
	s.moment = moment{}
	if s.listGoesOn() {
		s.seekBy(moves)
		p.running = s.listGoesOn()
	} else {
		moves = min(moves, s.game.Left(), s.stopAt-s.game.Plan().Moves())
		s.game.Run(func(m *stackmachine.Machine) { m.Seek(m.Moves() + moves) })
		p.running = !s.game.Solved() && s.game.Plan().Moves() < s.stopAt
	}
	s.troupe.settle(s.game.Position(), 0)
	if s.game.Solved() {
		s.play(sound.Win, 0)
	}
}

// blurredDisks counts the disks that move more than three times a second in a
// race. They are drawn as a steady haze, since they would flash.
func (s *Stage) blurredDisks() int {
	if !s.racing() {
		return 0
	}
	return min(int(math.Log2(s.pace.speed/3)), len(s.troupe.disks))
}

// nudgeSpeed goes to the next stop up or down.
func (s *Stage) nudgeSpeed(faster bool) {
	below := MinSpeed
	for _, stop := range speeds() {
		if faster && stop > s.pace.speed {
			s.pace.speed = stop
			return
		}
		if stop < s.pace.speed {
			below = stop
		}
	}
	if !faster {
		s.pace.speed = below
	}
}
