package board

import (
	"cmp"
	"image/color"
	"math"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/puzzle"
)

// drawInvitation needs no reading: a hand on the top disk, and the tower's
// outline where it belongs.
func (v *View) drawInvitation(f views.Frame) {
	s := &v.shape
	goal := f.Now.GoalPeg()
	if f.Now.Position.Top(goal) == 0 && !f.Now.HasScatteredGoal() {
		for index := 1; index <= s.disks; index++ {
			r := rectOf(s.sprite(index, goal, s.disks-index))
			f.Box(r.Inset(0, math.Floor(r.H/10)/2), r.H*0.42, ui.Faded(f.Accent, 0.16))
		}
	}
	if top := v.diskRect(1); f.Now.Held.Disk == 0 && !v.sprites.inFront(1) {
		drawHand(f, top)
	}
}

// drawHand puts a finger on a disk, clear of its number.
func drawHand(f views.Frame, disk ui.Rect) {
	finger := ui.Point{X: disk.Right() - min(disk.W/8, 8) + 6, Y: disk.Centre().Y + 13}
	for _, edge := range []ui.Point{{X: -1.5}, {X: 1.5}, {Y: -1.5}, {Y: 1.5}} {
		f.Icon(scene.Hand, ui.Around(ui.Point{X: finger.X + edge.X, Y: finger.Y + edge.Y}, 30, 30).Within(f.Window()).Centre(), 30, f.Card)
	}
	f.Icon(scene.Hand, ui.Around(finger, 30, 30).Within(f.Window()).Centre(), 30, f.Ink)
}

// drawTargets shows where the held disk may land, and where an illegal move
// went wrong: by a sign as well as a colour.
func (v *View) drawTargets(f views.Frame) {
	now, h := f.Now, v.hand
	if attempt := now.Attempt; attempt != nil && now.Rules.Has(attempt.From) && now.Rules.Has(attempt.To) {
		if top := now.Position.Top(attempt.From); top == 0 || attempt.Disk != 0 && attempt.Disk != top {
			v.drawTarget(f, attempt.From, false)
		} else {
			v.drawTarget(f, attempt.To, false)
		}
	}
	for _, peg := range now.Rules.Pegs() {
		// A disk lifted straight up has no peg under it yet, so all the others answer.
		liftedStraightUp := h.over == h.held.From && !h.grabbed
		switch {
		case !h.aims || peg == h.held.From:
		case v.asks && peg == h.over:
			f.Box(v.targetArea(peg), ui.CardRadius, f.Raised)
		case !v.asks && (peg == h.over || liftedStraightUp):
			_, err := now.Rules.Apply(now.Position, puzzle.Move{From: h.held.From, To: peg})
			v.drawTarget(f, peg, err == nil || h.held.Block)
		}
	}
}

func (v *View) drawTarget(f views.Frame, peg puzzle.Peg, allowed bool) {
	sign, colour := scene.Cross, f.Warn
	if allowed {
		sign, colour = scene.Tick, f.Accent
	}
	area := v.targetArea(peg)
	f.Box(area, ui.CardRadius, ui.Blend(f.Card, colour, 0.12))
	f.Icon(sign, ui.Point{X: area.X + 18, Y: area.Y + 18}, 24, colour)
}

func (v *View) targetArea(peg puzzle.Peg) ui.Rect {
	area := v.shape.column(peg).Inset(2, 0)
	area.Y = max(v.shape.space.Tips-14, area.Y)
	area.H = v.shape.space.Floor - area.Y + plankHeight/2
	return area
}

// drawTrace dots the way of a move, without making it.
func (v *View) drawTrace(f views.Frame, move puzzle.Move, colour color.NRGBA) {
	p, s := f.Now.Position, &v.shape
	if !f.Now.Rules.Has(move.From) || !f.Now.Rules.Has(move.To) {
		return
	}
	index := cmp.Or(move.Disk, p.Top(move.From)) // an illegal move may name a disk that is not on top
	exists := index >= 1 && index <= s.disks
	if !exists {
		index = 1
	}
	ghost := s.sprite(index, move.From, height(p, move.From))
	ghost.Glide(move.To, height(p, move.To), wholeFlight)
	for dot := rectOf(ghost).Centre(); ghost.Moving(); {
		ghost.Advance(wholeFlight / 400)
		if at := rectOf(ghost).Centre(); ui.Distance(at, dot) > 16 && ghost.Moving() {
			f.Box(ui.Around(at, 6, 6), 3, colour)
			dot = at
		}
	}
	if !exists {
		return
	}
	landing := rectOf(ghost)
	f.Outline(ui.Around(landing.Centre(), landing.W, max(landing.H-2, 6)), landing.H*0.44, colour)
	if r := v.diskRect(index); !v.sprites.inFront(index) {
		f.Outline(r.Inset(-3, -2), r.H/2, colour)
	}
}
