package play

import (
	"math/big"
	"time"

	"hanoi/internal/puzzle"
)

// A move takes one beat, its calls and returns included. The machine's flights and waits
// are measured in beats, so that a new speed takes effect in mid-flight. Beats are held
// as a time.Duration: the time that they would take at one move a second.
const (
	beat         = time.Second
	longestLine  = beat / 4     // for one call or return
	allLines     = beat * 2 / 5 // for all of those before a move
	shortestMove = beat / 2

	fastestSingleStep = 3 // beats a second, so that a step that was asked for can be seen
)

// Advance lets time pass. It is the heart of the loop: let the disk fly, wait for it
// to land, and take the next step. Time left over goes to the step after that.
func (p *Player) Advance(elapsed time.Duration) {
	pace := &p.pace
	delayed := min(elapsed, pace.startDelay)
	pace.startDelay -= delayed
	if pace.above(fastestGliding) {
		p.race(elapsed - delayed)
		return
	}
	beatsPerSecond := min(pace.speed, fastestSingleStep)
	if pace.running {
		beatsPerSecond = min(pace.speed, fastestGliding)
		elapsed -= delayed
	}
	if !pace.inBeats {
		elapsed = p.fly(elapsed) // a disk that a hand has let go flies in real time
	}

	beats := time.Duration(float64(elapsed) * beatsPerSecond)
	for beats > 0 {
		beats = p.fly(beats)
		waited := min(beats, pace.wait)
		beats -= waited
		pace.wait -= waited
		if !pace.running || beats == 0 {
			return
		}
		p.takeStep()
	}
}

// takeStep has the machine make its next call, move or return, and says how long that is to take.
// Where nobody could follow the calls, it goes straight on to the next move.
func (p *Player) takeStep() {
	pace := &p.pace
	before := p.board.game.Position()
	driver := p.board.driver() // the machine, or a list that is being replayed; see board.go
	p.note = nil
	if p.Traced && pace.speed <= fastestTraced {
		if pace.spent == 0 {
			lines := max(driver.linesBeforeMove(), 1)
			pace.perLine = min(longestLine, allLines/time.Duration(lines))
		}
		p.change(driver.step)
	} else {
		p.change(driver.next)
	}

	if p.board.game.Position() == before {
		pace.wait = pace.perLine
		pace.spent += pace.perLine
	} else {
		p.beginFlight(before)
	}
	if !driver.stepsOn() || pace.stopsAt(p.board.game.Moves()) {
		pace.running = false
		p.emit(Rested{})
	}
}

// beginFlight gives the move just made what is left of its beat: most of it in the air, and the rest on its peg.
func (p *Player) beginFlight(before puzzle.Position) {
	const partsOfAMove = 8 // the last is the rest after landing
	pace := &p.pace
	duration := max(beat-pace.spent, shortestMove)
	pace.wait = duration / partsOfAMove
	pace.spent = 0
	pace.inBeats = true
	pace.lastMove = lastStep(p.board.game.Plan().Machine, p.board.game.Plan().CallStack())
	p.flight.follow(before, p.board.game.Position(), duration-pace.wait)
}

// fly takes the disk in the air further, and returns the time that is left after it has landed.
// That time is in the flight's own unit: beats for the machine's move, and seconds for a hand's.
func (p *Player) fly(elapsed time.Duration) (spare time.Duration) {
	wasInAir := p.flight.InAir()
	spare = p.flight.advance(elapsed)
	if _, refused := p.note.(Refused); wasInAir && !p.flight.InAir() && !refused {
		p.emit(Landed{p.flight.Disk, p.won()})
	}
	return spare
}

// These are in real time.
const (
	openingDelay = 900 * time.Millisecond
	handGlide    = 280 * time.Millisecond
)

// pace decides when the next step is taken.
type pace struct {
	speed      float64
	stopAt     *big.Int // see Options
	running    bool
	inBeats    bool          // the present flight follows the speed
	startDelay time.Duration // before the first step, in real time
	wait       time.Duration // until the next step, in beats
	spent      time.Duration // of this beat, on calls and returns
	perLine    time.Duration // what each of those gets
	owed       float64       // the part of a move that a race has not made yet
	lastMove   *Step
}

func (p *pace) start() {
	*p = pace{speed: p.speed, stopAt: p.stopAt, inBeats: p.inBeats, running: true}
}

// stopsAt reports whether a film's excerpt has ended by a move.
func (p *pace) stopsAt(move *big.Int) bool { return p.stopAt != nil && move.Cmp(p.stopAt) >= 0 }

func (p *Player) toggle() {
	if p.pace.running {
		p.pause()
		return
	}
	if !p.board.driver().movesOn() { // the user's procedure has ended, and runs again
		Restart.apply(p)
		RunSoon.apply(p)
		return
	}
	p.putBack()
	p.note = nil
	p.pace.start()
}

// pause stops the machine. A disk in flight lands without dawdling.
func (p *Player) pause() {
	if p.pace.running {
		p.emit(Rested{})
	}
	p.pace.running = false
	p.pace.inBeats = p.pace.inBeats && p.pace.speed > 1
}
