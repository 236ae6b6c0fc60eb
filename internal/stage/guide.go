package stage

import (
	"cmp"
	"math"

	"hanoi/internal/puzzle"
	"hanoi/internal/scene"
	"hanoi/sprite"
	"hanoi/stackmachine"
)

// drawInvitation needs no reading: a hand on the top disk, and the tower's
// outline where it belongs.
func (s *Stage) drawInvitation(c *canvas) {
	g := s.game
	if s.coached || s.replay != nil || s.moment.hint || g.Moves().Sign() > 0 || g.Plan().Last() != stackmachine.Nothing || g.Solved() {
		return
	}
	if count := len(s.troupe.disks); g.Position().Top(g.Goal()) == 0 {
		for index := 1; index <= count; index++ {
			ghost := sprite.New(index, count, s.layout.pegs, g.Goal())
			w, h := ghost.Size()
			c.box(around(ghost.Centre(), w, h-math.Floor(h/10)), h*0.42, faded(c.accent, 0.16))
		}
	}
	if top := s.diskRect(1); s.hand.disk == 0 && !s.inFront(1) {
		finger := sprite.Point{X: top.right() - min(top.w/8, 8) + 2, Y: top.centre().Y + 13}
		for _, edge := range []sprite.Point{{X: -1.5}, {X: 1.5}, {Y: -1.5}, {Y: 1.5}} {
			c.icon(scene.Hand, sprite.Point{X: finger.X + edge.X, Y: finger.Y + edge.Y}, 30, c.card)
		}
		c.icon(scene.Hand, finger, 30, c.ink)
	}
}

// drawTargets shows where the held disk may land: by a sign as well as a colour.
func (s *Stage) drawTargets(c *canvas) {
	if s.showsAttempt() {
		s.drawTarget(c, s.replay.Attempt.To, false)
	}
	aim, aimed := s.aim()
	for _, peg := range puzzle.Pegs() {
		// A disk lifted straight up has no peg under it yet, so both others answer.
		if aimed && peg != s.hand.from && (peg == aim || aim == s.hand.from && !s.hand.grabbed) {
			s.drawTarget(c, peg, s.whyNot(peg) == nil)
		}
	}
}

func (s *Stage) drawTarget(c *canvas, peg puzzle.Peg, allowed bool) {
	l := &s.layout
	sign, colour := scene.Cross, c.warn
	if allowed {
		sign, colour = scene.Tick, c.accent
	}
	area := l.column(peg).inset(3, 0)
	area.y, area.h = l.pegs.Tips-14, l.pegs.Floor-l.pegs.Tips+14
	c.box(area, cardRadius, blend(c.card, colour, 0.12))
	c.icon(sign, sprite.Point{X: area.x + 20, Y: area.y + 20}, 24, colour)
}

// drawSuggestion traces a hint, or a list's illegal attempt, without making the move.
func (s *Stage) drawSuggestion(c *canvas) {
	move, colour := puzzle.Move{}, c.accent
	switch {
	case s.moment.hint:
		move, _ = s.game.Best()
	case s.showsAttempt():
		move, colour = s.replay.Attempt, c.warn
	default:
		return
	}
	p, l := s.game.Position(), &s.layout
	index := cmp.Or(move.Disk, p.Top(move.From)) // a list may name a disk that is not on top
	ghost := sprite.New(max(index, 1), p.Disks(), l.pegs, move.From)
	w, h := ghost.Size()
	ghost.GoTo(move.From, len(puzzle.Pile(p, move.From)))
	landing := len(puzzle.Pile(p, move.To))
	ghost.Glide(move.To, landing, beat)
	dot := ghost.Centre()
	for ghost.Moving() {
		ghost.Advance(beat / 400)
		if at := ghost.Centre(); math.Hypot(at.X-dot.X, at.Y-dot.Y) > 16 && ghost.Moving() {
			c.box(around(at, 6, 6), 3, colour)
			dot = at
		}
	}
	if index == 0 {
		return
	}
	c.outline(around(ghost.Centre(), w, max(h-2, 6)), h*0.44, colour)
	if !s.inFront(index) {
		c.outline(around(s.troupe.disk(index).Centre(), w+6, h+4), h/2, colour)
	}
}
