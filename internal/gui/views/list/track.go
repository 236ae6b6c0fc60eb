package list

import (
	"math"
	"math/big"

	"hanoi/internal/check/movelist"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
)

// Heading names a list of moves, beside its track.
const Heading i18n.Phrase = "Move list"

// peaks divides a list into stretches, and returns the largest disk that moves in each.
func peaks(list *movelist.Replay) []int {
	const mostStretches = 128
	found := make([]int, min(list.Judged(), mostStretches))
	for i, move := range list.Moves {
		peak := &found[i*len(found)/list.Judged()]
		*peak = max(*peak, move.Disk)
	}
	return found
}

// DrawTrack draws each move as tall as its disk is large. A correct list looks
// like a ruler, so a fault stands out.
func (v *View) DrawTrack(f views.Frame, area ui.Rect) {
	list := f.Now.List
	made := int(f.Now.Moves.Int64())
	v.follow(list)
	length := float64(list.Judged())
	seek := func(at ui.Point) {
		f.Send(play.Scrub{Move: big.NewInt(int64(math.Round(ui.Clamp((at.X-area.X)/area.W, 0, 1) * length)))})
	}
	drag := func(_, at ui.Point) { seek(at) }
	f.Widgets.Add(ui.Control{Role: ui.Surface, Label: Heading.In(f.Language), Rect: area.Inset(-6, -6), Press: seek, Drag: drag})

	track := area
	marks := track.CutTop(18, 2)
	pitch := track.W / float64(len(v.peaks))
	for i, disk := range v.peaks {
		colour := ui.Blend(f.Raised, f.Strong, 0.4)
		if disk > 0 && i*list.Judged() < made*len(v.peaks) {
			colour = f.DiskColour(disk)
		}
		height := track.H * float64(disk) / float64(list.Start.Disks())
		f.Box(ui.At(track.X+pitch*float64(i), track.Bottom()-height, pitch, height).Inset(min(pitch/8, 2), 0), 4, colour)
	}
	f.Box(ui.At(area.X+area.W*float64(made)/length-1, area.Y-4, 2, area.H+8), 1, f.Ink)
	mark := func(move int) ui.Rect {
		return ui.At(marks.X+marks.W*(float64(move)-0.5)/length-9, marks.Y, 18, 18).Within(marks)
	}
	if list.Strays > 0 && list.Strays <= len(list.Moves) {
		f.Line(mark(list.Strays), "!", ui.Style{Face: scene.Bold, Size: 16, Ink: f.LitInk, Align: ui.Centred})
	}
	if list.Illegal {
		f.Box(track.CutRight(pitch, 0).Inset(min(pitch/8, 2), 0), 4, ui.Blend(f.Card, f.Warn, 0.3))
		f.Icon(scene.Cross, mark(list.Judged()).Centre(), 18, f.Warn)
	}
}
