package views

import (
	"math"
	"math/big"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/story"
	"hanoi/internal/gui/ui"
	"hanoi/internal/puzzle"
)

// ScoreWidth returns the room that the counters need all through a run of so many moves.
func ScoreWidth(f Frame, moves uint64) float64 {
	moves = max(moves, 1_000_000) // so that it stays the same for all the usual towers
	width := f.Width(story.MoveCounter(f.Language, new(big.Int).SetUint64(moves)), ui.Style{Face: scene.Bold, Size: 14})
	for _, exact := range []bool{true, f.Now.Rules != puzzle.FourPegs} {
		width = max(width, f.Width(story.MovesLeft(f.Language, moves, exact), ui.Style{}))
	}
	return math.Ceil(width) + 8
}

// DrawScore writes the counters beside a timeline, under its heading.
func DrawScore(f Frame, free ui.Rect, heading string) {
	now := f.Now
	small := ui.Style{Size: 13, Ink: f.Muted}
	free = ui.Around(free.Centre(), free.W, min(free.H, 96))
	unit := free.H / 4.5
	large := f.Fitted(story.MoveCounter(f.Language, now.End), ui.Style{Face: scene.Bold, Size: 23, Ink: f.Ink}, free.W) // one size all the way
	f.FirstThatFits(free.CutTop(unit, 0), ui.Style{Face: scene.Medium, Size: 13, Ink: f.Muted}, heading, CallTreeLabel.In(f.Language))
	f.Line(free.CutTop(1.5*unit, 0), story.MoveCounter(f.Language, now.Moves), large)
	outOf := small
	if now.Wasted != nil && now.Wasted.Sign() > 0 {
		outOf.Face = scene.Bold
		outOf.Ink = f.LitInk
	}
	f.FirstThatFits(free.CutTop(unit, 0), outOf, story.OutOf(f.Language, now))
	if !now.Solved {
		f.Line(free, story.MovesLeft(f.Language, now.Left, now.LeftExact), small)
	}
}
