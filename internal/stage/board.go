package stage

import (
	"fmt"
	"image/color"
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
		c.box(rect{l.pegs.PegX(peg) - width/2, l.pegs.Tips, width, l.pegs.Floor - l.pegs.Tips + 7}, width/2, c.peg)
	}
	c.box(rect{l.board.x + 12, l.pegs.Floor, l.board.w - 24, 14}, 7, c.peg)
	flag := 2.4 * width
	c.icon(scene.Flag, sprite.Point{X: l.pegs.PegX(s.game.Goal()) + width/2 + flag/2, Y: l.pegs.Tips + 2 + flag/2}, flag, c.accent)
	s.drawPegLabels(c)

	text, warning := s.sentence()
	st := style{scene.Regular, 18, c.ink, flushLeft}
	if warning {
		st.ink = c.warn
	}
	sentence := l.sentence
	if warning || s.onList() && s.atListEnd() {
		sentence = s.roomForLongSentence(c, text, st)
	}
	c.paragraph(sentence, text, st)
	if sentence == l.sentence {
		s.drawPrompt(c)
	}
	if !s.settings.Panel {
		s.drawBoardScore(c)
	}
	s.drawDisksAtRest(c)
	s.drawSuggestion(c)
	s.drawWin(c)
}

// roomForLongSentence lends the prompt's row to an explanation that needs it.
func (s *Stage) roomForLongSentence(c *canvas, text string, st style) rect {
	room := s.layout.sentence
	st.size = 15
	if _, offered := s.offeredButton(); !offered && len(c.wrap(text, st, room.w)) > 2 {
		room.h += s.layout.prompt.h
	}
	return room
}

// drawPrompt tells a newcomer how to play, or gives a scattered start's letters.
func (s *Stage) drawPrompt(c *canvas) {
	row, st := s.layout.prompt, style{scene.Regular, 15, c.muted, flushLeft}
	if offered, ok := s.offeredButton(); ok {
		row.w -= offered.rect.w + 8
	}
	switch start := s.game.Start(); {
	case s.moment.caption != "" || s.won():
	case !puzzle.IsTower(start):
		letters := start.String()
		st.face, st.size = scene.Medium, 17
		if text := "Position " + letters; c.width(text, c.fitted(text, st, row.w)) > row.w {
			letters = letters[:len(letters)/2] + " " + letters[len(letters)/2:] // a place to wrap
			st.size = smallestText
			c.paragraph(row, "Position "+letters, st)
		} else {
			c.line(row, text, st)
		}
	case !s.coached && !s.onList():
		prompt := fmt.Sprintf("Drag a disk to play it yourself. The tower belongs on %v, by the flag.", s.game.Goal())
		if c.width(prompt, st) > row.w*1.1 {
			prompt = "Drag the disks to the flag."
		}
		c.line(row, prompt, st)
	}
}

func (s *Stage) drawPegLabels(c *canvas) {
	l, call := &s.layout, s.focus.call
	at := func(peg, dx float64) sprite.Point {
		return sprite.Point{X: l.pegs.PegX(puzzle.A) + peg*l.column(puzzle.A).w + dx, Y: l.labels.centre().Y}
	}
	for _, peg := range puzzle.Pegs() {
		name, dx := peg.String(), 0.0
		if s.replay != nil && s.replay.Names[peg] != name && s.replay.Names[peg] != "" && call.N == 0 {
			name += " (" + s.replay.Names[peg] + ")"
		}
		if call.N > 0 {
			dx = -36
		}
		c.line(around(at(float64(peg), dx), l.column(peg).w-8, 30), name, style{scene.Bold, 24, c.ink, centred})
	}
	for role, word := range []string{"from", "to", "via"} {
		if inPlace := call.From == call.To; call.N > 0 && (!inPlace || word == "to") {
			c.pill(around(at(s.focus.roles[role], 14), 64, 28), word, c.lit, style{face: scene.Medium, size: 16, ink: c.litInk})
		}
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
			_, err := puzzle.Apply(s.game.Position(), puzzle.Move{From: s.hand.from, To: peg})
			s.drawTarget(c, peg, err == nil)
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
	index := p.Top(move.From)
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
	if s.hand.disk != index {
		c.outline(around(s.troupe.disk(index).Centre(), w+6, h+4), h/2, colour)
	}
}

func (s *Stage) won() bool {
	return s.game.Solved() && !s.troupe.flying() && s.hand.disk == 0 && !s.listGoesOn() && !s.showsAttempt()
}

func (s *Stage) drawWin(c *canvas) {
	if !s.won() {
		return
	}
	s.drawConfetti(c)
	l := &s.layout
	headline, detail := s.verdict()
	large, small := style{scene.Bold, 26, c.onAccent, centred}, style{scene.Regular, 16, c.onAccent, centred}
	// The banner takes the sky if it can, and else the tops of the empty pegs too.
	room := l.sky
	if _, offered := s.offeredButton(); offered {
		room.cutTop(l.prompt.h+4, 0)
	}
	width := min(max(c.width(headline, large), c.width(detail, small))+48, room.w)
	height := 54 + 20*float64(min(len(c.wrap(detail, small, width-24)), 2))
	banner := around(room.centre(), width, height)
	banner.y = max(banner.y, room.y)
	c.box(banner, cardRadius, c.accent)
	banner = banner.inset(12, 8)
	c.line(banner.cutTop(34, 2), headline, large)
	c.paragraph(banner, detail, small)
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
