package board

import (
	"image/color"
	"math"
	"time"

	"hanoi/internal/game/play"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
)

const confettiTime = 2 * time.Second

// confetti falls once, when a move by hand wins, or one of the machine's that is to be cheered.
type confetti struct {
	due  bool // the move that may win has yet to land
	left time.Duration
}

func (c *confetti) follow(now *play.Snapshot, cheersMachine bool) {
	switch {
	case now.Win == nil:
		c.due = c.due && now.Flight.InAir() || cheersMachine
		c.left = 0
	case c.due:
		c.due = false
		c.left = confettiTime
	}
}

func (c *confetti) advance(elapsed time.Duration) { c.left = max(c.left-elapsed, 0) }

// draw throws a handful from the flag. Each piece's way follows from its number.
func (c *confetti) draw(f views.Frame, s *shape) {
	if c.left == 0 {
		return
	}
	t := (confettiTime - c.left).Seconds()
	origin := s.space.PegX(f.Now.Goal.PegOf(1))
	colours := []color.NRGBA{ui.RGB(0xff8f85), ui.RGB(0xf2b134), ui.RGB(0x4cc38a), ui.RGB(0x5cb8ff), ui.RGB(0xb996f5)}
	for piece := range 60 {
		_, spread := math.Modf(float64(piece) * math.Phi)
		_, force := math.Modf(float64(piece) * math.Sqrt2)
		at := ui.Point{
			X: origin + (s.area.X+spread*s.area.W-origin)*(1-math.Exp(-2.5*t)),
			Y: s.space.Tips + s.area.H*t*(0.55*t-0.1-0.35*force),
		}
		if r := ui.Around(at, 9, 3+7*math.Abs(math.Sin(9*t+float64(piece)))); r.Bottom() < s.space.Floor && r == r.Within(s.area) {
			f.Box(r, 2, colours[piece%len(colours)])
		}
	}
}
