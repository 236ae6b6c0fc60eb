package board

import (
	"hanoi/internal/game/play"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/puzzle"
)

// Question lets a locked board take an answer. The board itself then moves no disk.
type Question struct {
	Choose  func(puzzle.Peg) // if the answer is a peg
	Movable int              // a disk that can be taken to that peg, with those above it, or 0
	Touched func()           // is told of a press or a drag that is no answer
}

// questionControl is the board's control while it is locked.
func (v *View) questionControl(f views.Frame, card ui.Rect, q Question) ui.Control {
	control := v.holdingControl(f, card)
	control.Press = func(at ui.Point) { v.liftMovable(f, q, at) }
	control.Release = func(at ui.Point, dragged bool) { v.answer(f, q, at, dragged) }
	return control
}

// liftMovable takes hold of the disks that the question is about, at a press anywhere on their peg.
func (v *View) liftMovable(f views.Frame, q Question, at ui.Point) {
	if f.Now.Held.Disk > 0 {
		v.hand.secondGo = true
		return
	}
	peg, _ := v.shape.pegAt(at)
	if q.Movable > 0 && f.Now.Position.PegOf(q.Movable) == peg {
		v.lift(f, play.LiftTower{Disk: q.Movable}, at)
	}
}

// answer chooses the peg that is pressed, or to which the held disks have been brought.
func (v *View) answer(f views.Frame, q Question, at ui.Point, dragged bool) {
	peg, near := v.shape.pegAt(at)
	held := f.Now.Held
	switch {
	case held.Disk == 0 && q.Choose != nil && !dragged:
		q.Choose(peg)
	case held.Disk == 0:
		q.Touched()
	case !dragged && !v.hand.secondGo:
		v.holdOver(held.From) // a click: the next one says where
	default:
		if near && peg != held.From {
			q.Choose(peg)
		}
		f.Send(play.PutBack) // unless the answer has put them down
	}
}
