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

// drawGoalOutlines shows a scattered goal: an outline in each disk's colour, where it belongs. They lie behind the disks.
func (v *View) drawGoalOutlines(f views.Frame) {
	if !f.Now.HasScatteredGoal() {
		return
	}
	goal := f.Now.Goal
	for index := goal.Disks(); index >= 1; index-- {
		r := v.drawOutline(f, index)
		isCovered := puzzle.Level(goal, index) < height(f.Now.Position, goal.PegOf(index))
		if !isCovered && r.H >= 18 {
			f.Box(ui.Around(r.Centre(), min(r.W-8, 20), r.H-6), 4, f.Card) // hides the peg
			f.Line(r, strconv.Itoa(index), ui.Style{Face: scene.Medium, Size: min(r.H/2, 18), Ink: f.Muted, Align: ui.Centred})
		}
	}
}

func (v *View) drawOutline(f views.Frame, index int) ui.Rect {
	r := rectOf(v.shape.sprite(index, f.Now.Goal.PegOf(index), puzzle.Level(f.Now.Goal, index)))
	r = r.Inset(1, r.H/12)
	f.Outline(r, r.H*0.42, ui.Blend(f.DiskColour(index), f.Ink, 0.2))
	return r
}

// drawHiddenGoal shows what the disks may hide of a scattered goal: as a picture in a corner, or
// where there is no room for that, by drawing the outlines behind larger disks again in front.
func (v *View) drawHiddenGoal(f views.Frame) {
	if !f.Now.HasScatteredGoal() {
		return
	}
	goal := f.Now.Goal
	if picture, hasRoom := v.goalPicture(); hasRoom {
		f.Box(picture, 10, ui.Blend(f.Card, f.Accent, 0.1))
		f.Icon(scene.Flag, ui.Point{X: picture.X + 14, Y: picture.Y + 13}, 14, f.Accent)
		views.DrawPosition(f, picture.Inset(6, 4), goal)
		return
	}
	for index := goal.Disks(); index >= 1; index-- {
		pile := puzzle.Pile(f.Now.Position, goal.PegOf(index))
		level := puzzle.Level(goal, index)
		if level < len(pile) && pile[level] > index {
			v.drawOutline(f, index)
		}
	}
}

// goalPicture returns a place above the pegs, or else to the right of the last one's tip.
func (v *View) goalPicture() (place ui.Rect, hasRoom bool) {
	const width, height, leastWidth = 160, 76, 96
	area, space := v.shape.area, v.shape.space
	place = ui.At(area.Right()-width-4, area.Y+8, width, height)
	if place.Bottom() > space.Tips-4 {
		place.CutLeft(max(space.PegX(puzzle.C)+12-place.X, 0), 0)
		place.H *= 0.8
	}
	return place, place.W >= leastWidth && place.Bottom() < (space.Tips+space.Floor)/2
}

// describeGoal tells a screen reader what the flag or the outlines show.
func describeGoal(l i18n.Language, now *play.Snapshot) []string {
	if !now.HasScatteredGoal() {
		return []string{describeFlag(l, now.GoalPeg())}
	}
	lines := []string{l.Say("The outlines show this goal:")}
	for _, peg := range now.Rules.Pegs() {
		lines = append(lines, describePeg(l, now.Goal, peg))
	}
	return lines
}
