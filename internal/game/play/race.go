package play

import (
	"math"
	"math/big"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/puzzle"
)

// race seeks instead of stepping, so that a frame costs the same at any speed.
func (p *Player) race(elapsed time.Duration) {
	var whole float64
	whole, p.pace.owed = math.Modf(p.pace.owed + p.pace.speed*elapsed.Seconds())
	moves, _ := big.NewFloat(whole).Int(nil)
	if p.pace.stopAt != nil {
		if left := new(big.Int).Sub(p.pace.stopAt, p.board.game.Moves()); left.Cmp(moves) < 0 {
			moves = left
		}
	}
	driver := p.board.driver()
	p.change(func() { driver.skip(moves) })
	p.note = nil
	p.flight.land()
	if !driver.movesOn() || p.pace.stopsAt(p.board.game.Moves()) {
		p.pause()
	}
	if p.won() {
		p.emit(Landed{Wins: true})
	}
}

// blurred counts the disks that move more than three times a second in a race.
func (p *pace) blurred(of game.Puzzle) int {
	if !p.above(fastestGliding) {
		return 0
	}
	// Each disk moves so many times as often as the next larger.
	ratio := map[puzzle.Rules]float64{puzzle.Classic: 2, puzzle.Adjacent: 3, puzzle.Cyclic: 1 + math.Sqrt(3), puzzle.FourPegs: 1.15}
	return min(int(math.Log(p.speed/3)/math.Log(ratio[of.Rules])), of.Start.Disks())
}
