package stage

import (
	"fmt"
	"image/color"
	"math"

	"hanoi/internal/game"
	"hanoi/internal/puzzle"
	"hanoi/internal/scene"
	"hanoi/sprite"
)

// won reports whether the last disk has landed.
func (s *Stage) won() bool {
	return s.game.Solved() && !s.troupe.flying() && s.hand.disk == 0 && !s.listGoesOn() && !s.showsAttempt()
}

// drawWin puts a banner in the sky. Where the sky is too low it takes the
// sentence's place, and reports so.
func (s *Stage) drawWin(c *canvas) (tookSentence bool) {
	if !s.won() {
		return false
	}
	headline, detail := s.verdict()
	large, small := style{scene.Bold, 26, c.onAccent, centred}, style{scene.Regular, 16, c.onAccent, centred}
	sky := s.layout.sky
	width := max(c.width(headline, large), c.width(detail, small)) + 48
	if b, offered := s.offeredButton(); offered && sky.h-b.rect.h < 78 {
		sky.cutRight(b.rect.w, 8)
	} else if offered {
		sky.cutTop(b.rect.h, 4)
	}
	banner := around(sky.centre(), width, 70)
	if tookSentence = banner.h+4 > sky.h || banner.w > sky.w; tookSentence && s.moment.warning {
		return false
	} else if tookSentence {
		banner, large.size, small.size = s.layout.sentence, 19, 14
		banner.y, banner.h = banner.y-4, banner.h+1
	}
	s.drawConfetti(c)
	c.box(banner, cardRadius, c.accent)
	banner = banner.inset(8, banner.h/12)
	c.line(banner.cutTop(0.58*banner.h, 0), headline, large)
	c.line(banner, detail, small)
	return tookSentence
}

// verdict says who won, and how well.
func (s *Stage) verdict() (headline, detail string) {
	g := s.game
	byHand := g.MadeBy(game.Hand) || g.MadeBy(game.Hinted)
	switch {
	case g.Moves().Sign() == 0:
		return "Already solved", "Every disk began on the goal."
	case g.LastBy(game.Machine) && (byHand || g.MadeBy(game.Listed)):
		headline = "The machine finished it"
	case g.LastBy(game.Machine):
		headline = "The machine solved it"
	case g.LastBy(game.Listed):
		headline = "The list solved it"
	case g.MadeBy(game.Machine) || g.MadeBy(game.Listed):
		headline = "You finished it, with help"
	case g.MadeBy(game.Hinted):
		headline = "You solved it, with a hint!"
	default:
		headline = "You solved it!"
	}
	detail = puzzle.Plural(g.Moves(), "move") + ": the minimum."
	if g.Wasted() > 0 {
		detail = fmt.Sprintf("%s: %s more than the minimum", puzzle.Plural(g.Moves(), "move"), puzzle.Commas(g.Wasted()))
		if g.Minimum() < 1e6 { // a longer one would not fit twice
			detail += " of " + puzzle.Commas(g.Minimum())
		}
		detail += "."
	}
	if best, known := s.keeper.best[g.Start().Disks()]; s.moment.record {
		detail += " A new best!"
	} else if known && puzzle.IsTower(g.Start()) {
		detail += fmt.Sprintf(" Your best: %s.", puzzle.Commas(best))
	}
	return headline, detail
}

const confettiTime = 2 * beat

// drawConfetti throws a handful from the flag. Each piece's way follows from its number.
func (s *Stage) drawConfetti(c *canvas) {
	if s.moment.confetti == 0 {
		return
	}
	l, t := &s.layout, (confettiTime - s.moment.confetti).Seconds()
	colours := []color.NRGBA{rgb(0xff8f85), rgb(0xf2b134), rgb(0x4cc38a), rgb(0x5cb8ff), rgb(0xb996f5)}
	for piece := range 60 {
		_, spread := math.Modf(float64(piece) * math.Phi)
		_, force := math.Modf(float64(piece) * math.Sqrt2)
		origin := l.pegs.PegX(s.game.Goal())
		at := sprite.Point{
			X: origin + (l.board.x+spread*l.board.w-origin)*(1-math.Exp(-2.5*t)),
			Y: l.pegs.Tips + l.board.h*t*(0.55*t-0.2-0.45*force),
		}
		if r := around(at, 9, 3+7*math.Abs(math.Sin(9*t+float64(piece)))); at.Y < l.pegs.Floor && r == r.within(l.board) {
			c.box(r, 2, colours[piece%len(colours)])
		}
	}
}
