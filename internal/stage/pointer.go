package stage

import (
	"math"
	"time"

	"hanoi/sprite"
)

// target is what a press landed on. It keeps the pointer until the release.
type target uint8

const (
	onNothing target = iota
	onButton
	onBoard
	onSlider
	onTimeline
	onStack
)

type pointer struct {
	at        sprite.Point
	hovers    bool // it is a mouse, and has been used since the last key: a resting one points at nothing
	target    target
	pressedAt sprite.Point
	pressed   button
	hovered   button // the zero value for none
	dwell     time.Duration
}

const tooltipDelay = 450 * time.Millisecond

func (p *pointer) awaitsTooltip() bool {
	return p.hovered != button{} && p.dwell >= 0 && p.dwell < tooltipDelay
}

// point takes the pointer's part of the input.
func (s *Stage) point(in Input) {
	p := &s.pointer
	before := p.at
	p.at = s.units(in.Pointer)
	moved := p.at != before
	p.hovers = (p.hovers || moved || len(in.Edges) > 0) && !in.Touch && len(in.Keys) == 0
	if moved {
		s.movePointer(before)
	}
	for _, edge := range in.Edges {
		if edge == Press {
			s.press()
		} else {
			s.release()
		}
	}
	if in.Wheel != 0 && s.layout.stack.has(p.at) {
		s.scrollStack(in.Wheel)
	}

	under, hovered := s.targetAt(p.at)
	if !p.hovers || p.target != onNothing && p.target != onButton {
		hovered = button{}
	}
	if hovered.rect != p.hovered.rect {
		p.dwell = 0
	} else if p.dwell >= 0 {
		p.dwell += in.Elapsed
	}
	if p.hovered = hovered; len(in.Edges) > 0 {
		p.dwell = -1 // once it is clicked, a button needs no explaining
	}
	peg, _ := s.layout.pegAt(p.at)
	s.out.Clickable = under == onSlider || under == onTimeline || under == onButton && s.can(hovered.id) ||
		under == onBoard && (s.hand.disk > 0 || s.game.Position().Top(peg) > 0)
}

func (s *Stage) targetAt(at sprite.Point) (target, button) {
	if s.overlay.kind != noOverlay {
		return onNothing, button{}
	}
	for _, b := range s.buttons() {
		if b.rect.has(at) {
			return onButton, b
		}
	}
	switch l := &s.layout; {
	case l.slider.has(at):
		return onSlider, button{faster, l.slider, ""}
	case l.board.has(at):
		return onBoard, button{}
	case l.callTree.inset(-8, -8).has(at) && s.settings.Panel:
		return onTimeline, button{}
	case l.score.has(at) && !s.in.Touch: // the number has to be typed
		return onButton, button{goTo, l.score, ""}
	case l.stack.has(at):
		return onStack, button{}
	}
	return onNothing, button{}
}

func (s *Stage) press() {
	p := &s.pointer
	p.target, p.pressed = s.targetAt(p.at)
	p.pressedAt, s.overlay = p.at, overlay{}
	switch p.target {
	case onBoard:
		peg, _ := s.layout.pegAt(p.at)
		s.pressBoard(peg, p.at)
	case onSlider, onTimeline:
		s.movePointer(p.at)
	case onNothing, onStack:
		s.putBack()
	}
}

func (s *Stage) movePointer(before sprite.Point) {
	at := s.pointer.at
	switch s.pointer.target {
	case onBoard:
		s.dragDisk(at)
	case onSlider:
		track, stops := s.layout.track(), speeds()
		s.pace.speed = stops[int(math.Round(clamp((at.X-track.x)/track.w, 0, 1)*float64(len(stops)-1)))]
	case onTimeline:
		s.scrub(at.X)
	case onStack:
		s.scrollStack((at.Y - before.Y) / smallestRow)
	case onNothing:
		if peg, ok := s.layout.pegAt(at); ok && s.hand.disk > 0 && peg != s.hand.over && s.pointer.hovers {
			s.hover(peg)
		}
	}
}

func (s *Stage) release() {
	p := &s.pointer
	released := p.target
	p.target = onNothing
	switch {
	case released == onBoard:
		s.releaseDisk(p.at)
	case released == onButton && p.pressed.rect.has(p.at):
		s.do(p.pressed.id)
	}
}
