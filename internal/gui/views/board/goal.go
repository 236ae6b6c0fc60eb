package board

import (
	"strconv"

	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// drawGoalOutlines shows a scattered goal: an outline in each disk's colour, where it belongs, until it lies there.
func (v *View) drawGoalOutlines(f views.Frame) {
	now := f.Now
	for index := now.Target.Disks(); index >= 1; index-- {
		peg, level := now.Target.PegOf(index), puzzle.Level(now.Target, index)
		isThere := now.Position.PegOf(index) == peg && puzzle.Level(now.Position, index) == level
		if isThere && !v.sprites.inFront(index) {
			continue
		}
		r := rectOf(v.shape.sprite(index, peg, level))
		r = r.Inset(0, r.H/20)
		colour := ui.Blend(f.DiskColour(index), f.Ink, 0.2)
		isCovered := level < height(now.Position, peg)
		if isCovered && r.H >= 12 {
			f.Outline(r.Inset(2, 2), r.H*0.42-2, f.Card) // parts it from the disk behind
		}
		f.Outline(r, r.H*0.42, colour)
		if !isCovered && r.H >= 18 {
			f.Box(ui.Around(r.Centre(), min(r.W-8, 20), r.H-6), 4, f.Card) // hides the peg
			f.Line(r, strconv.Itoa(index), ui.Style{Face: scene.Medium, Size: min(r.H/2, 18), Ink: f.Muted, Align: ui.Centred})
		}
	}
}

// sayGoal tells a screen reader what the flag or the outlines show.
func sayGoal(l i18n.Language, now *play.Snapshot) []string {
	if !now.HasTarget() {
		return []string{sayGoalPeg(l, now.Goal)}
	}
	lines := []string{l.Say("The outlines show this goal:")}
	for _, peg := range now.Rules.Pegs() {
		lines = append(lines, sayPegHolds(l, now.Target, peg))
	}
	return lines
}
