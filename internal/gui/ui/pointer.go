package ui

import (
	"math"
	"slices"
	"time"
)

// Pointer is the mouse or a finger. What it presses keeps it until the release.
type Pointer struct {
	At     Point
	Hovers bool // it is a mouse, and has been used since the last key: a resting one points at nothing

	over      Control
	hoverTime time.Duration // negative once the control has been clicked, and needs no explaining
	held      *Control
	pressedAt Point
	dragged   bool
	untilHold time.Duration // for which a finger has still to rest on the held control; 0 if it need not
	lastClick click
}

const (
	clickWander  = 6
	holdWander   = 10 // a resting finger rolls a little
	holdTime     = 350 * time.Millisecond
	tooltipDelay = 450 * time.Millisecond
)

func frontmost(controls []Control, at Point, suits func(Control) bool) (Control, bool) {
	for _, control := range slices.Backward(controls) {
		if control.Rect.Has(at) && suits(control) {
			return control, true
		}
	}
	return Control{}, false
}

func anyControl(Control) bool { return true }

// Picture is what a pointer works on.
type Picture interface {
	Controls() []Control // as they are now
	Changed()            // one has been used, so the picture must be drawn again
}

// Take acts on the pointer's part of an input.
func (p *Pointer) Take(in Input, scale float64, picture Picture) {
	last := p.At
	p.At = Point{in.Pointer.X / scale, in.Pointer.Y / scale}
	if in.Finger || len(in.Keys) > 0 {
		p.Hovers = false
	} else if p.At != last || len(in.Edges) > 0 {
		p.Hovers = true
	}
	if p.At != last {
		p.move(last, picture.Controls())
		picture.Changed()
	}
	if p.awaitsHold() && len(in.Edges) == 0 {
		p.untilHold = max(p.untilHold-in.Elapsed, 0)
		if p.untilHold == 0 {
			p.held.Hold(p.At)
			picture.Changed()
		}
	}
	for _, edge := range in.Edges {
		if edge == Press {
			p.press(in, picture.Controls())
		} else {
			p.release(in.Clock)
		}
		picture.Changed()
	}
	if in.Wheel != 0 {
		if control, ok := frontmost(picture.Controls(), p.At, func(c Control) bool { return c.Wheel != nil }); ok {
			control.Wheel(in.Wheel, p.At)
			picture.Changed()
		}
	}
	var over Control
	if p.Hovers && !p.Dragging() {
		over, _ = frontmost(picture.Controls(), p.At, anyControl)
	}
	switch {
	case len(in.Edges) > 0:
		p.hoverTime = -1
	case over.Rect != p.over.Rect:
		p.hoverTime = 0
	case p.hoverTime >= 0:
		p.hoverTime += in.Elapsed
	}
	if over.Rect != p.over.Rect || over.Tip != "" {
		picture.Changed()
	}
	p.over = over
}

func (p *Pointer) move(last Point, controls []Control) {
	if p.held == nil {
		if control, _ := frontmost(controls, p.At, anyControl); control.Hover != nil && p.Hovers {
			control.Hover(p.At)
		}
		return
	}
	wander := float64(clickWander)
	if p.awaitsHold() {
		wander = holdWander
	}
	if !p.dragged && Distance(p.At, p.pressedAt) > wander {
		p.beginDrag(controls)
		last = p.pressedAt
	}
	if p.Dragging() {
		p.held.Drag(last, p.At)
	}
}

// beginDrag hands the pointer to the scroll area under the held control, unless the drag is that control's own.
func (p *Pointer) beginDrag(controls []Control) {
	pullsSideways := math.Abs(p.At.X-p.pressedAt.X) > 2*math.Abs(p.At.Y-p.pressedAt.Y)
	swipes := p.awaitsHold() && !(p.held.Sideways && pullsSideways)
	p.dragged = true
	if swipes {
		p.Cancel()
	}
	area, scrolls := frontmost(controls, p.pressedAt, func(c Control) bool { return c.Role == ScrollArea })
	if scrolls && (swipes || p.held.Drag == nil) {
		p.held = &area
	}
}

func (p *Pointer) awaitsHold() bool { return p.held != nil && !p.dragged && p.untilHold > 0 }

func (p *Pointer) press(in Input, controls []Control) {
	p.Cancel()
	control, found := frontmost(controls, p.At, anyControl)
	if !found || p.lastClick.repeatedBy(p.At, in.Clock, controls) {
		return
	}
	p.held = &control
	p.pressedAt = p.At
	p.dragged = false
	p.untilHold = 0
	if in.Finger && control.Hold != nil {
		p.untilHold = holdTime
	}
	if control.Press != nil {
		control.Press(p.At)
	}
}

func (p *Pointer) release(clock time.Duration) {
	held := p.held
	dragged := p.Dragging()
	if held == nil {
		return
	}
	p.held = nil
	if held.Release != nil {
		held.Release(p.At, dragged)
	}
	if held.Click != nil && !dragged && held.Rect.Has(p.At) {
		p.lastClick = click{*held, p.At, clock}
		held.Click(p.At)
	}
}

// Cancel ends a press, so that its release does nothing.
func (p *Pointer) Cancel() {
	held := p.held
	p.held = nil
	if held != nil && held.Cancel != nil {
		held.Cancel()
	}
}

// Dragging reports whether a control is following the pointer.
func (p *Pointer) Dragging() bool { return p.held != nil && p.dragged && p.held.Drag != nil }

// Clickable reports whether the mouse is over something to press.
func (p *Pointer) Clickable() bool {
	return p.over.Role != Backdrop && (p.over.Click != nil || p.over.Press != nil)
}

// Waiting reports whether something will happen if the pointer only stays where it is.
func (p *Pointer) Waiting() bool { return p.awaitsHold() || p.awaitsTooltip() }

func (p *Pointer) awaitsTooltip() bool {
	return p.over.Tip != "" && p.hoverTime >= 0 && p.hoverTime < tooltipDelay
}
