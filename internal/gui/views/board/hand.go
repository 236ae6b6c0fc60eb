package board

import (
	"time"

	"hanoi/internal/game/play"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/puzzle"
	"hanoi/sprite"
)

const liftTime = 180 * time.Millisecond

// hand is how the held disk is being held.
type hand struct {
	held     play.Held
	over     puzzle.Peg
	aims     bool // it is near enough to that peg to land there
	grabbed  bool // it follows the pointer
	secondGo bool // it was already lifted at the press, so the release is a drop
}

// holdingControl lets whatever is in the hand follow the pointer. The caller says what a press and a release do.
func (v *View) holdingControl(f views.Frame, card ui.Rect) ui.Control {
	return ui.Control{
		Role: ui.Surface, Rect: card,
		Drag:   func(_, at ui.Point) { v.drag(f.Now, at) },
		Cancel: func() { f.Send(play.PutBack) },
		Hover:  func(at ui.Point) { v.hover(f.Now, at) },
	}
}

// playControl is the board's control while the user may move the disks.
func (v *View) playControl(f views.Frame, card ui.Rect) ui.Control {
	control := v.holdingControl(f, card)
	control.Label = boardLabel.In(f.Language)
	control.Press = func(at ui.Point) { v.press(f, at) }
	control.Release = func(at ui.Point, dragged bool) { v.release(f, at, dragged) }
	return control
}

func (v *View) holdOver(peg puzzle.Peg) {
	v.hand.over = peg
	v.hand.aims = true
	v.hand.grabbed = false
	v.sprites.disk(v.hand.held.Disk).Lift(peg, liftTime)
}

func (v *View) press(f views.Frame, at ui.Point) {
	if f.Now.Held.Disk > 0 {
		v.hand.secondGo = true
		return
	}
	peg, _ := v.shape.pegAt(at)
	flier, p := f.Now.Flight, f.Now.Position
	caught := flier.InAir() && !flier.FromHand && v.diskRect(flier.Disk).Has(at)
	if caught && p.Top(p.PegOf(flier.Disk)) == flier.Disk {
		peg = p.PegOf(flier.Disk) // whichever column it is crossing
	}
	if disk := v.diskAt(f.Now, at); disk > 0 && f.Now.Position.PegOf(disk) == peg {
		v.lift(f, play.LiftTower{Disk: disk}, at)
	} else {
		v.lift(f, play.Lift{Peg: peg}, at)
	}
}

// lift sends a command that fills the hand. A disk that is under the pointer then follows it.
func (v *View) lift(f views.Frame, command play.Command, at ui.Point) {
	f.Send(command)
	v.follow(f)
	if f.Now.Held.Disk > 0 && v.diskRect(f.Now.Held.Disk).Has(at) {
		v.grab(at)
	}
}

// diskAt returns the disk that a press would take hold of: its column's top one,
// unless towers may be carried. Disks that are bundled or ringed are then taken as one. It is 0 over an empty peg.
func (v *View) diskAt(now *play.Snapshot, at ui.Point) int {
	peg, _ := v.shape.pegAt(at)
	if disks := v.bundleOn(now, peg); disks > 0 {
		return disks
	}
	disk := now.Position.Top(peg)
	pile := puzzle.Pile(now.Position, peg)
	if level := (v.shape.space.Floor - at.Y) / v.shape.thickness; v.carries && level >= 0 && level < float64(len(pile)) {
		disk = pile[int(level)]
	}
	if v.carries && v.mark.rings(disk) {
		return v.mark.Last
	}
	return disk
}

func (v *View) grab(at ui.Point) {
	v.sprites.disk(v.hand.held.Disk).Grab(sprite.Point(at))
	v.hand.grabbed = true
}

func (v *View) drag(now *play.Snapshot, at ui.Point) {
	if now.Held.Disk == 0 {
		return
	}
	if !v.hand.grabbed {
		v.grab(at)
	}
	v.sprites.disk(now.Held.Disk).DragTo(sprite.Point(at))
	v.hand.over, v.hand.aims = v.shape.pegAt(at)
}

func (v *View) hover(now *play.Snapshot, at ui.Point) {
	if peg, _ := v.shape.pegAt(at); now.Held.Disk > 0 && peg != v.hand.over {
		v.holdOver(peg)
	}
}

func (v *View) release(f views.Frame, at ui.Point, dragged bool) {
	switch peg, near := v.shape.pegAt(at); {
	case f.Now.Held.Disk == 0:
	case !near:
		f.Send(play.Miss{})
	case dragged || v.hand.secondGo:
		f.Send(play.Drop{Peg: peg})
	default:
		v.holdOver(f.Now.Held.From) // a click: the next one says where
	}
}
