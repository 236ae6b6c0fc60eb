package stage

import (
	"image/color"
	"math"
	"strconv"

	"hanoi/internal/puzzle"
	"hanoi/internal/scene"
	"hanoi/sprite"
)

// diskRect returns where a disk is drawn. The disks of a block ride on the
// flier, and are pressed flat where the sky is too low for them.
func (s *Stage) diskRect(index int) rect {
	t := &s.troupe
	w, h := t.disk(index).Size()
	if !t.rides(index) && !(t.rides(1) && index == t.flier) {
		return around(t.disk(index).Centre(), w, h)
	}
	base := t.disk(t.flier).Centre()
	bottom := base.Y + h/2
	h = min(h, (bottom-s.layout.sky.y)/float64(t.flier))
	return rect{base.X - w/2, bottom - h*float64(t.flier-index+1), w, h}
}

func (s *Stage) inFront(index int) bool {
	return s.troupe.disk(index).InFront() || s.troupe.rides(index)
}

func (s *Stage) drawDisksAtRest(c *canvas) {
	blurred := s.blurredDisks()
	for index := len(s.troupe.disks); index > blurred; index-- {
		if !s.inFront(index) {
			s.drawDisk(c, index, s.diskRect(index))
		}
	}
	for _, peg := range puzzle.Pegs() {
		level := 0
		for _, index := range puzzle.Pile(s.game.Position(), peg) {
			if index > blurred {
				level++
			}
		}
		for index := blurred; index > 0; index-- {
			w, h := s.troupe.disk(index).Size()
			centre := sprite.Point{X: s.layout.pegs.PegX(peg), Y: s.layout.pegs.Floor - (float64(level+blurred-index)+0.5)*h}
			c.costume(around(centre, w, h), blend(c.card, s.troupe.disk(index).Colour(), 0.3))
		}
	}
	// The disk that a press would take answers the pointer.
	if under, _ := s.targetAt(s.pointer.at); under == onBoard && s.pointer.hovers && s.hand.disk == 0 && !s.pace.running {
		peg, _ := s.layout.pegAt(s.pointer.at)
		if top := s.game.Position().Top(peg); top > 0 && !s.inFront(top) {
			r := s.diskRect(top).inset(-3, -2)
			c.outline(r, r.h*0.46, c.ink)
		}
	}
}

// drawDisksInFront comes after the cards, since a dragged disk can leave the board.
func (s *Stage) drawDisksInFront(c *canvas) {
	for index := len(s.troupe.disks); index > s.blurredDisks(); index-- {
		if !s.inFront(index) {
			continue
		}
		r := s.diskRect(index).within(s.layout.window.inset(0, 6))
		if index == s.hand.disk {
			c.box(rect{r.x + 2, r.y + min(5, r.h/4), r.w - 4, r.h}, r.h/2, faded(rgb(0), 0.22))
		}
		s.drawDisk(c, index, r)
	}
	if s.moment.caption != "" && s.troupe.flier > 0 && !s.won() {
		s.drawCaption(c)
	}
}

// drawCaption goes above the block, or under it where the sky is full.
func (s *Stage) drawCaption(c *canvas) {
	st := style{face: scene.Bold, size: 21, ink: c.litInk}
	st = c.fitted(s.moment.caption, st, s.layout.board.w-48)
	base := s.diskRect(s.troupe.flier)
	top := base
	if s.troupe.block {
		top = s.diskRect(1)
	}
	r := around(top.centre(), c.width(s.moment.caption, st)+28, 34)
	if r.y = top.y - r.h - 6; r.y < s.layout.sky.y {
		r.y = base.bottom() + 6
	}
	c.pill(r.within(s.layout.board.inset(8, 8)), s.moment.caption, c.lit, st)
}

func (s *Stage) drawDisk(c *canvas, index int, r rect) {
	// Few shades, since each is baked anew.
	colour := blend(s.troupe.disk(index).Colour(), c.card, math.Round(4*s.focus.dim[index])/4*0.62)
	c.costume(r, colour)
	st := style{scene.Bold, min(math.Round(r.h*0.56), 24), inkOn(colour), centred}
	if r.h < 20 {
		st.size = min(math.Floor(r.h*0.76), smallestText)
	}
	if number := strconv.Itoa(index); st.size*c.scale >= 8 && st.size >= 7 && c.width(number, st) < r.w-4 {
		c.line(r, number, st)
	}
}

// costume leaves a hairline between disks that are thick enough to spare it.
func (c *canvas) costume(r rect, colour color.NRGBA) {
	pixels := c.steady(r)
	if r.h*c.scale < 4 {
		pixels.Max.Y = max(c.px(r.bottom()), pixels.Min.Y+1) // no gaps among the thinnest
	}
	pixels.Min.Y += pixels.Dy() / 14
	c.add(scene.Item{Shape: scene.Disk, Rect: pixels, Colour: colour})
}
