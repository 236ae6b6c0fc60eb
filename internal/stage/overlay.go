package stage

import (
	"fmt"
	"math/big"

	"hanoi/internal/puzzle"
	"hanoi/internal/scene"
)

// overlay is a card in front of everything. Time stands still behind it. A press
// closes it, and so does any command's key, which then does its job.
type overlay struct {
	kind   overlayKind
	digits string // of the move number being typed
}

type overlayKind uint8

const (
	noOverlay overlayKind = iota
	helpOverlay
	goToOverlay
)

func (s *Stage) showHelp() {
	s.putBack()
	s.troupe.settle(s.game.Position(), 0)
	s.overlay, s.pointer.target = overlay{kind: helpOverlay}, onNothing
}

func (s *Stage) askForMove() {
	s.interrupt()
	s.overlay, s.pointer.target = overlay{kind: goToOverlay}, onNothing
}

// overlayTakes reports whether an open overlay used up a key, which belongs to command id.
func (s *Stage) overlayTakes(key Key, id commandID) bool {
	const mostDigits = 21
	o := &s.overlay
	switch typing := o.kind == goToOverlay; {
	case o.kind == noOverlay || id == toggleTheme || id == toggleFullscreen:
		return false
	case typing && len(key) == 1 && key >= "0" && key <= "9":
		if len(o.digits) < mostDigits {
			o.digits += string(key)
		}
	case typing && key == Backspace:
		o.digits = o.digits[:max(len(o.digits)-1, 0)]
	case typing && key == Enter:
		if move, err := puzzle.ParseCount(o.digits); err == nil {
			s.goToMove(move)
		}
		*o = overlay{}
	case id < commandCount || key == Enter:
		justCloses := id == escape || key == Enter || id == toggleHelp && !typing
		*o = overlay{}
		return justCloses
	}
	return true
}

func (s *Stage) goToMove(move *big.Int) {
	s.jump(func() { s.seek(move) })
	if s.game.Moves().Cmp(move) < 0 && !s.onList() {
		s.moment.notice = fmt.Sprintf("There is no move %s: this is the last.", puzzle.Commas(move))
	}
}

func (s *Stage) drawOverlay(c *canvas) {
	window := s.layout.window
	card := func(w, h float64) rect {
		c.box(window, 0, faded(rgb(0x05060a), 0.62))
		r := around(window.centre(), min(w, window.w-2*gutter), min(h, window.h-2*gutter))
		c.box(r, 16, c.card)
		return r.inset(min(28, r.w/22), 20)
	}
	switch {
	case s.overlay.kind == goToOverlay:
		s.drawGoTo(c, card(540, 196))
	case s.overlay.kind == helpOverlay && window.w < roomyWidth:
		s.drawHelp(c, card(560, 940), 1)
	case s.overlay.kind == helpOverlay:
		s.drawHelp(c, card(940, 600), 2)
	}
}

func (s *Stage) drawGoTo(c *canvas, free rect) {
	c.line(free.cutTop(32, 8), "Go to move", style{scene.Bold, 22, c.ink, flushLeft})
	field := free.cutTop(54, 12)
	c.box(field, 9, c.raised)
	c.outline(field, 9, c.accent)
	field = field.inset(14, 0)
	typed := ""
	if move, err := puzzle.ParseCount(s.overlay.digits); err == nil {
		typed = puzzle.Commas(move)
	}
	st := c.fitted(typed, style{scene.Bold, 26, c.ink, flushLeft}, field.w-6)
	c.line(field, typed, st)
	c.box(rect{field.x + c.width(typed, st) + 2, field.y + 12, 2, field.h - 24}, 1, c.accent)

	last := s.game.Last()
	if s.onList() {
		last = big.NewInt(int64(len(s.replay.Moves)))
	}
	st = style{scene.Regular, 15, c.muted, flushLeft}
	span := "Type a number from 0 to " + puzzle.Commas(last)
	if s.game.CanRedo() && s.game.HandMoves() > 0 && !s.onList() {
		span += ", as you played"
	}
	c.line(free.cutTop(24, 0), span+".", st)
	c.line(free.cutTop(24, 0), "Enter goes there. Esc cancels.", st)
}

func (s *Stage) drawHelp(c *canvas, free rect, columns int) {
	title := free.cutTop(32, 6)
	c.line(title.cutRight(150, 0), "Esc or a click closes", style{scene.Regular, 14, c.muted, flushRight})
	c.line(title, "How to play", style{scene.Bold, 24, c.ink, flushLeft})
	rules := fmt.Sprintf("Bring the whole tower to the flag on peg %v. Move one disk at a time, from the top of a pile, "+
		"and never put it on a smaller disk. Drag a disk, or click its peg and then another; you can take over from the machine "+
		"at any time. Drop a program’s output on the window to replay its moves.", s.game.Goal())
	free.cutTop(c.paragraph(rect{free.x, free.y, free.w, 180 / float64(columns)}, rules, style{scene.Regular, 17, c.ink, flushLeft}), 14)

	rows := (len(s.commands) + columns - 1) / columns
	pitch, width := free.h/float64(rows), (free.w-24*float64(columns-1))/float64(columns)
	for i, command := range s.commands {
		row := rect{free.x + float64(i/rows)*(width+24), free.y + float64(i%rows)*pitch, width, pitch}
		if i%rows%2 == 0 {
			c.box(row, 6, blend(c.card, c.raised, 0.55))
		}
		row = row.inset(8, 0)
		size := min(pitch*0.66, 16)
		keys := style{scene.Bold, size - 1, c.litInk, flushRight}
		c.line(row.cutRight(min(c.width(command.keyNames(), keys)+1, row.w*0.56), 8), command.keyNames(), keys)
		c.line(row, command.does, style{scene.Regular, size, c.ink, flushLeft})
	}
}
