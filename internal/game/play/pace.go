package play

import (
	"math"
	"math/big"
	"time"

	"hanoi/internal/puzzle"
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

	// A move takes one beat, calls and returns included. Paced flights and waits are
	// measured in beats, so that a new speed takes effect in mid-flight.
	beat = time.Second

	openingRest = 900 * time.Millisecond
	handGlide   = 280 * time.Millisecond
)

// Speeds returns those that are offered, from the slowest.
func Speeds() []float64 {
	return []float64{MinSpeed, 0.5, 1, 2, 4, 8, 16, 32, 100, 1e3, 1e4, 1e5, 1e6, 1e8, 1e10, 1e12, 1e14, 1e16, MaxSpeed}
}

// pace decides when the next step is taken.
type pace struct {
	speed    float64
	running  bool
	inBeats  bool          // the present flight follows the speed
	rest     time.Duration // before the first step, in real time
	wait     time.Duration // until the next step, in beats
	spent    time.Duration // of this beat, on calls and returns
	line     time.Duration // what each of those gets
	owed     float64       // the part of a move that a race has not made yet
	lastMove *Step
}

// above reports whether the machine is under way, faster than a speed.
func (p *pace) above(speed float64) bool { return p.running && p.rest == 0 && p.speed > speed }

// nudge goes to the next speed up or down.
func (p *pace) nudge(faster bool) {
	below := MinSpeed
	for _, stop := range Speeds() {
		if faster && stop > p.speed {
			p.speed = stop
			return
		}
		if stop < p.speed {
			below = stop
		}
	}
	p.speed = below
}

func (p *Player) toggle() {
	if p.pace.running {
		p.pause()
		return
	}
	if !p.driver().movesOn() { // the user's procedure has ended, and runs again
		Restart.apply(p)
		RunSoon.apply(p)
		return
	}
	p.putBack()
	p.note = nil
	p.run()
}

func (p *Player) run() { p.pace = pace{speed: p.pace.speed, inBeats: p.pace.inBeats, running: true} }

// pause stops the machine. A disk in flight lands without dawdling.
func (p *Player) pause() {
	if p.pace.running {
		p.emit(Rested{})
	}
	p.pace.running = false
	p.pace.inBeats = p.pace.inBeats && p.pace.speed > 1
}

// Advance lets time pass. It is the heart of the loop:
// take a step, let the disk fly, and wait for it to land. Time left over goes to the next step.
func (p *Player) Advance(elapsed time.Duration) {
	pace := &p.pace
	rested := min(elapsed, pace.rest)
	pace.rest -= rested
	if pace.above(fastestGliding) {
		p.race(elapsed - rested)
		return
	}
	rate := min(pace.speed, 3) // a single step stays visible
	if pace.running {
		rate = min(pace.speed, fastestGliding)
		elapsed = elapsed - rested
	}
	if !pace.inBeats {
		elapsed = p.fly(elapsed)
	}
	for beats := time.Duration(float64(elapsed) * rate); beats > 0; p.takeStep() {
		beats = p.fly(beats)
		waited := min(beats, pace.wait)
		beats, pace.wait = beats-waited, pace.wait-waited
		if !pace.running || beats == 0 {
			break
		}
	}
}

func (p *Player) fly(elapsed time.Duration) (spare time.Duration) {
	wasInAir := p.flight.InAir()
	spare = p.flight.advance(elapsed)
	if _, refused := p.note.(Refused); wasInAir && !p.flight.InAir() && !refused {
		p.emit(Landed{p.flight.Disk, p.won()})
	}
	return spare
}

func (p *Player) takeStep() {
	pace := &p.pace
	before := p.game.Position()
	driver := p.driver()
	p.note = nil
	if p.Traced && pace.speed <= fastestTraced {
		if pace.spent == 0 {
			pace.line = min(beat/4, beat*2/5/time.Duration(max(driver.linesBeforeMove(), 1)))
		}
		p.change(driver.step)
	} else {
		p.change(driver.next)
	}
	if p.game.Position() == before {
		pace.wait = pace.line
		pace.spent = pace.spent + pace.line
	} else {
		duration := max(beat-pace.spent, beat/2)
		pace.wait = duration / 8
		pace.spent = 0
		pace.inBeats = true
		pace.lastMove = lastStep(p.game.Plan().Machine, p.game.Plan().CallStack())
		p.flight.follow(before, p.game.Position(), duration-pace.wait)
	}
	if !driver.stepsOn() || p.atStop() {
		pace.running = false
		p.emit(Rested{})
	}
}

func (p *Player) atStop() bool { return p.stopAt != nil && p.game.Moves().Cmp(p.stopAt) >= 0 }

// race seeks instead of stepping, so that a frame costs the same at any speed.
func (p *Player) race(elapsed time.Duration) {
	var whole float64
	whole, p.pace.owed = math.Modf(p.pace.owed + p.pace.speed*elapsed.Seconds())
	moves, _ := big.NewFloat(whole).Int(nil)
	if p.stopAt != nil {
		if left := new(big.Int).Sub(p.stopAt, p.game.Moves()); left.Cmp(moves) < 0 {
			moves = left
		}
	}
	driver := p.driver()
	p.change(func() { driver.skip(moves) })
	p.note = nil
	p.flight.land()
	if !driver.movesOn() || p.atStop() {
		p.pause()
	}
	if p.won() {
		p.emit(Landed{Wins: true})
	}
}

// blurred counts the disks that move more than three times a second in a race.
func (p *Player) blurred() int {
	if !p.pace.above(fastestGliding) {
		return 0
	}
	// Each disk moves so many times as often as the next larger.
	ratio := map[puzzle.Rules]float64{puzzle.Classic: 2, puzzle.Adjacent: 3, puzzle.Cyclic: 1 + math.Sqrt(3), puzzle.FourPegs: 1.15}
	return min(int(math.Log(p.pace.speed/3)/math.Log(ratio[p.game.Puzzle().Rules])), p.game.Position().Disks())
}
