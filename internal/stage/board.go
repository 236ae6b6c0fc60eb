package stage

import (
	"fmt"
	"math"

	"hanoi/internal/puzzle"
	"hanoi/internal/scene"
	"hanoi/sprite"
)

func (s *Stage) drawBoard(c *canvas) {
	l := &s.layout
	c.box(l.board, cardRadius, c.card)
	s.drawTargets(c)
	width := clamp(l.column(puzzle.A).w/20, 6, 14)
	for _, peg := range puzzle.Pegs() {
		post := c.steady(rect{l.pegs.PegX(peg) - width/2, l.pegs.Tips, width, l.pegs.Floor - l.pegs.Tips + 7})
		c.add(scene.Item{Shape: scene.Box, Rect: post, Radius: c.px(width / 2), Colour: c.peg})
	}
	c.box(rect{l.board.x + 12, l.pegs.Floor, l.board.w - 24, 14}, 7, c.peg)
	flag := 2.4 * width
	c.icon(scene.Flag, sprite.Point{X: l.pegs.PegX(s.game.Goal()) + width/2 + flag/2, Y: l.pegs.Tips + 2 + flag/2}, flag, c.accent)
	s.drawPegLabels(c)

	s.drawDisksAtRest(c)
	s.drawInvitation(c)
	s.drawSuggestion(c)
	// A picture of a puzzle must not give its answer away.
	if !s.settings.Panel && !s.isHomework() {
		s.drawBoardScore(c)
	}
	if !s.drawWin(c) {
		s.drawSentence(c)
	}
}

func (s *Stage) isHomework() bool { return s.bare && s.game.Moves().Sign() == 0 && !s.pace.running }

// drawSentence lends the prompt's row to an explanation that needs it.
func (s *Stage) drawSentence(c *canvas) {
	text, warning := s.sentence()
	room, st := s.layout.sentence, style{scene.Regular, math.Floor(s.layout.sentence.h / 2.6), c.ink, flushLeft}
	if warning {
		st.ink = c.warn
	}
	_, offered := s.offeredButton()
	if long := len(c.wrap(text, style{size: 15}, room.w)) > 2; long && !offered && !s.won() && s.moment.caption == "" {
		room.h += s.layout.prompt.h
	} else {
		s.drawPrompt(c)
	}
	c.paragraph(room, text, st)
}

// drawPrompt tells a newcomer how to play, or gives a scattered start's letters.
func (s *Stage) drawPrompt(c *canvas) {
	row, st := s.layout.prompt, style{scene.Regular, 15, c.muted, flushLeft}
	offered, offers := s.offeredButton()
	if offers {
		row.w -= offered.rect.w + 8
	}
	switch start := s.game.Start(); {
	case s.moment.caption != "" || s.won():
	case !puzzle.IsTower(start):
		label := "Position "
		if s.game.Moves().Sign() > 0 {
			label = "Began at "
		} else {
			st.ink, st.size = c.ink, 22
		}
		st.face = scene.Medium
		if text := label + start.String(); c.width(text, c.fitted(text, st, row.w)) <= row.w {
			c.line(row, text, st)
		} else if !offers || start.Disks() <= lettersBesideOffer {
			half := len(text) / 2
			st.size = smallestText
			c.line(row.cutTop(row.h/2, 0), text[:half], st)
			c.line(row, text[half:], st)
		}
	case !s.coached && !s.onList():
		prompt := fmt.Sprintf("Drag a disk to play it yourself. The tower belongs on %v, by the flag.", s.game.Goal())
		if c.width(prompt, st) > row.w*1.1 {
			prompt = "Drag the disks to the flag."
		}
		c.icon(scene.Hand, row.cutLeft(18, 6).centre(), 18, c.muted)
		c.line(row, prompt, st)
	}
}

func (s *Stage) drawPegLabels(c *canvas) {
	l, call := &s.layout, s.focus.call
	at := func(peg, dx float64) sprite.Point {
		return sprite.Point{X: l.pegs.PegX(puzzle.A) + peg*l.column(puzzle.A).w + dx, Y: l.labels.centre().Y}
	}
	for role, word := range []string{"from", "to", "via"} {
		if inPlace := call.From == call.To; call.N > 0 && (!inPlace || word == "to") {
			c.pill(around(at(s.focus.roles[role], 16), 64, 28), word, c.lit, style{face: scene.Medium, size: 16, ink: c.litInk})
		}
	}
	for _, peg := range puzzle.Pegs() {
		name, place := peg.String(), around(at(float64(peg), 0), l.column(peg).w-8, 30)
		if call.N > 0 {
			place = around(at(float64(peg), -34), 28, 30)
			c.box(place, 8, c.card) // the sliding labels pass behind the letters
		} else if s.replay != nil && s.replay.Names[peg] != name && s.replay.Names[peg] != "" {
			name += " (" + s.replay.Names[peg] + ")"
		}
		c.line(place, name, style{scene.Bold, 24, c.ink, centred})
	}
}
