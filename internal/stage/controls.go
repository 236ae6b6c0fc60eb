package stage

import (
	"fmt"
	"math"
	"slices"

	"hanoi/internal/puzzle"
	"hanoi/internal/scene"
	"hanoi/sprite"
)

type button struct {
	id    commandID
	rect  rect
	label string
}

// buttons returns those of the layout, and the one that the board offers, if any.
func (s *Stage) buttons() []button {
	if offered, ok := s.offeredButton(); ok {
		return append(slices.Clip(s.layout.buttons), offered)
	}
	return s.layout.buttons
}

// A notice longer than this, such as why a file is unreadable, may need the row.
const longNotice = 120

// A position longer than this needs the whole row, and gets it until the first move.
const lettersBesideOffer = 40

func (s *Stage) offeredButton() (button, bool) {
	row := s.layout.prompt
	b := button{rect: row.cutRight(166, 0)}
	switch {
	case s.bare || s.moment.caption != "" || len(s.moment.notice) > longNotice:
		return b, false
	case s.game.Moves().Sign() == 0 && s.game.Start().Disks() > lettersBesideOffer && !puzzle.IsTower(s.game.Start()):
		return b, false
	case s.game.Wasted() > 0:
		b.id, b.label = firstWaste, "First wasted move"
	case s.keeper.list != nil:
		b.id, b.label = resume, "Back to the list"
	case s.keeper.offer != nil && !s.keeper.offer.Solved():
		b.id, b.label = resume, "Resume saved game"
	default:
		return b, false
	}
	return b, true
}

func (s *Stage) drawControls(c *canvas) {
	if s.bare {
		return
	}
	l := &s.layout
	title, st := "Tower of Hanoi", style{scene.Bold, 22, c.ink, flushLeft}
	if c.width(title, st) > l.title.w*1.15 {
		title = "Hanoi"
	}
	c.line(l.title.inset(4, 0), title, st)
	c.line(l.diskCount, puzzle.Plural(len(s.troupe.disks), "disk"), style{scene.Medium, 18, c.ink, centred})
	for _, b := range s.buttons() {
		s.drawButton(c, b)
	}
	s.drawSpeed(c)
}

func (s *Stage) drawButton(c *canvas, b button) {
	icon, label := s.commands[b.id].icon, b.label
	ground, ink := c.raised, c.ink
	switch b.id {
	case solve:
		ground, ink = c.accent, c.onAccent
		if s.pace.running {
			icon, label = scene.Pause, "Pause"
		} else if s.listGoesOn() {
			label = "Play"
		}
	case restart:
		if label != "" {
			icon = scene.Box
		}
	case toggleSound:
		if s.settings.Sound {
			icon = scene.SoundOn
		}
	case toggleHelp:
		label = "?"
	}
	hovered := s.pointer.hovered.rect == b.rect
	face := b.rect
	switch {
	case !s.can(b.id):
		ground, ink = blend(c.raised, c.page, 0.6), blend(c.muted, c.page, 0.12)
		if label == "" {
			ink = blend(c.muted, c.page, 0.55)
		}
	case s.pointer.target == onButton && s.pointer.pressed.rect == b.rect && b.rect.has(s.pointer.at):
		ground, face = blend(ground, c.ink, 0.2), face.inset(1, 1)
	case hovered:
		ground = blend(ground, c.ink, 0.11)
	}
	c.box(face, 9, ground)

	st, free := style{scene.Medium, 15, ink, centred}, b.rect.inset(5, 0)
	switch {
	case icon == scene.Box:
	case label == "":
		c.icon(icon, free.centre(), 20, ink)
	default:
		gap := clamp(free.w-20-c.width(label, st), 2, 8)
		free = free.inset(max(free.w-21-gap-c.width(label, st), 0)/2, 0)
		c.icon(icon, free.cutLeft(20, gap).centre(), 20, ink)
	}
	c.line(free, label, st)
}

// track is the line along which the slider's knob runs.
func (l *layout) track() rect { return l.slider.inset(11, (rowHeight-6)/2) }

func (s *Stage) drawSpeed(c *canvas) {
	l := &s.layout
	c.line(l.speedWord, "Speed", style{scene.Regular, 15, c.muted, flushLeft})
	stops := speeds()
	stop, _ := slices.BinarySearch(stops, s.pace.speed)
	track := l.track()
	c.box(track, 3, blend(c.raised, c.peg, 0.3))
	track.w *= float64(stop) / float64(len(stops)-1)
	c.box(track, 3, c.accent)
	knob := 18.0
	if s.pointer.target == onSlider || s.pointer.hovered.rect == l.slider {
		knob = 22
	}
	c.box(around(sprite.Point{X: track.right(), Y: track.centre().Y}, knob, knob), knob/2, c.ink)

	value, left := l.speedValue, s.game.Left()
	if s.listGoesOn() {
		left = uint64(len(s.replay.Moves)) - s.game.Moves().Uint64()
	}
	if left > 0 {
		c.line(value.cutBottom(18, 0), timeInWords(float64(left)/s.pace.speed)+" left", style{scene.Regular, 13, c.muted, flushRight})
	}
	c.line(value, speedInWords(s.pace.speed), style{scene.Medium, 15, c.ink, flushRight})
}

func (s *Stage) drawTooltip(c *canvas) {
	b := s.pointer.hovered
	if b == (button{}) || s.pointer.dwell < tooltipDelay {
		return
	}
	does, keys := s.commands[b.id].does, s.commands[b.id].keyNames()
	switch offer := s.keeper.offer; {
	case b.id == faster:
		does, keys = "Slower or faster", s.commands[slower].keyNames()+"  "+keys
	case b.id == resume && offer != nil && s.keeper.list == nil:
		does = fmt.Sprintf("%s, move %s", puzzle.Plural(offer.Position().Disks(), "disk"), puzzle.Commas(offer.Moves()))
	}
	plain, bold := style{scene.Regular, 14, c.card, flushLeft}, style{scene.Bold, 14, c.card, flushRight}
	keysWidth := math.Ceil(c.width(keys, bold)) + 1
	tip := around(b.rect.centre(), c.width(does, plain)+keysWidth+38, 30)
	if tip.y = b.rect.y - tip.h - 6; b.rect.y < s.layout.window.h/2 {
		tip.y = b.rect.bottom() + 6
	}
	tip = tip.within(s.layout.window.inset(4, 4))
	c.box(tip, 8, c.ink)
	tip = tip.inset(12, 0)
	c.line(tip.cutRight(keysWidth, 0), keys, bold)
	c.line(tip, does, plain)
}
