package board

import (
	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/puzzle"
)

// Mark is a ring around the disks First to Last, with a label. There is none if Last is 0.
type Mark struct {
	First, Last int
	Label       string
}

func (m Mark) rings(disk int) bool { return m.First <= disk && disk <= m.Last }

// drawMark rings disks that stand together, and labels them: above, or else on the side that has more room.
func (v *View) drawMark(f views.Frame, m Mark) {
	position := f.Now.Position
	if m.Last > v.shape.disks || f.Now.Held.Disk > 0 {
		return
	}
	peg := position.PegOf(m.Last)
	if position.PegOf(m.First) != peg {
		return
	}
	top := v.diskRect(m.First)
	base := v.diskRect(m.Last)
	ring := ui.At(base.X, top.Y, base.W, base.Bottom()-top.Y).Inset(-5, -2).Within(f.Window())
	f.Outline(ring, min(14, ring.H/2), f.LitInk)
	if m.Label == "" || v.sprites.inFront(m.Last) {
		return
	}
	style := ui.Style{Face: scene.Bold, Size: ui.Clamp(v.shape.area.W/30, 13, 17), Ink: f.LitInk}
	label := ui.At(ring.Right()+4, max(ring.Y, min(v.shape.space.Tips+24, ring.Centre().Y)), f.Width(m.Label, style)+16, style.Size+9)
	label.Y = min(label.Y, v.shape.space.Floor-label.H)
	if peg == puzzle.C || peg == puzzle.B && height(position, puzzle.A) < height(position, puzzle.C) {
		label.X = ring.X - label.W - 4
	}
	if above := ring.Y - label.H - 3; above >= v.shape.area.Y {
		const flagHeight = 24
		label.Y = above
		label.X = ring.Centre().X - label.W/2
		hasFlagOrCaption := peg == f.Now.GoalPeg() || peg == puzzle.C // either is to the right of the peg's tip
		if hasFlagOrCaption && above < v.shape.space.Tips+flagHeight {
			label.X = ring.Centre().X - label.W
		}
	}
	f.Pill(label.Within(v.shape.area), m.Label, f.Lit, style)
}

// bundleOn returns the tower that a press on a peg takes as one, or 0.
func (v *View) bundleOn(now *play.Snapshot, peg puzzle.Peg) int {
	const thinnest, most = 24, 8 // disks that a finger can tell apart, and that keys should count off
	hardToAim := v.shape.thickness < thinnest || v.bundle > most
	if v.bundle == 0 || v.bundle > now.Position.Disks() || !hardToAim || now.Position.PegOf(v.bundle) != peg {
		return 0
	}
	return v.bundle
}

// drawBundle shows that such a tower is one thing.
func (v *View) drawBundle(f views.Frame) {
	for _, peg := range f.Now.Rules.Pegs() {
		if disks := v.bundleOn(f.Now, peg); disks > 0 {
			v.drawMark(f, Mark{First: 1, Last: disks, Label: puzzle.SayDisks(f.Language, disks)})
		}
	}
}

// Use returns what a peg's key does: it lifts the top disk or the bundle there, or puts down what is held.
func (v *View) Use(now *play.Snapshot, peg puzzle.Peg) play.Command {
	if disks := v.bundleOn(now, peg); disks > 0 && now.Held.Disk == 0 {
		return play.LiftTower{Disk: disks}
	}
	return play.Use{Peg: peg}
}
