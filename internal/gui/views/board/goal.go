package board

import (
	"image/color"
	"strconv"

	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// drawGoalOutlines shows a scattered goal: an outline in each disk's colour, where it belongs. They lie behind the disks.
func (v *View) drawGoalOutlines(f views.Frame) {
	for index := f.Now.Target.Disks(); index >= 1; index-- {
		r, isCovered := v.goalPlace(f.Now, index)
		f.Outline(r, r.H*0.42, outlineColour(f, index))
		if !isCovered && r.H >= 18 {
			f.Box(ui.Around(r.Centre(), min(r.W-8, 20), r.H-6), 4, f.Card) // hides the peg
			f.Line(r, strconv.Itoa(index), ui.Style{Face: scene.Medium, Size: min(r.H/2, 18), Ink: f.Muted, Align: ui.Centred})
		}
	}
}

// drawHiddenOutlines puts a small copy of an outline at the end of another disk that lies in its place.
func (v *View) drawHiddenOutlines(f views.Frame) {
	now := f.Now
	for index := now.Target.Disks(); index >= 1; index-- {
		r, isCovered := v.goalPlace(now, index)
		peg := now.Target.PegOf(index)
		isThere := now.Position.PegOf(index) == peg && puzzle.Level(now.Position, index) == puzzle.Level(now.Target, index)
		if !isCovered || isThere || r.H < 16 {
			continue
		}
		const width = 28
		small := ui.Around(ui.Point{X: v.shape.column(peg).Right() - width/2 - 1, Y: r.Centre().Y}, width, min(r.H, 22))
		f.Box(small, small.H*0.42, f.Card)
		f.Outline(small, small.H*0.42, outlineColour(f, index))
		f.Line(small, strconv.Itoa(index), ui.Style{Face: scene.Medium, Size: 13, Ink: f.Ink, Align: ui.Centred})
	}
}

// goalPlace returns where a disk belongs, and whether any disk lies there.
func (v *View) goalPlace(now *play.Snapshot, index int) (place ui.Rect, isCovered bool) {
	peg, level := now.Target.PegOf(index), puzzle.Level(now.Target, index)
	place = rectOf(v.shape.sprite(index, peg, level))
	return place.Inset(1, place.H/12), level < height(now.Position, peg)
}

func outlineColour(f views.Frame, index int) color.NRGBA {
	return ui.Blend(f.DiskColour(index), f.Ink, 0.2)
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
