package views

import (
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/puzzle"
	"hanoi/sprite"
)

// DrawPosition draws a small board of three pegs, whose disks size themselves as those of the large one do.
func DrawPosition(f Frame, r ui.Rect, position puzzle.Position) {
	letters := r.CutBottom(16, 0)
	board := sprite.Board{Left: r.X, Right: r.Right(), Tips: r.Y + 2, Floor: r.Bottom() - 2}
	for peg := range puzzle.C + 1 {
		f.Box(ui.At(board.PegX(peg)-1.5, board.Tips, 3, board.Floor-board.Tips), 1.5, f.Strong)
		f.Line(letters.CutLeft(board.ColumnWidth(), 0), peg.String(), ui.Style{Face: scene.Medium, Size: 12, Ink: f.Muted, Align: ui.Centred})
	}
	f.Box(ui.At(r.X, board.Floor, r.W, 2), 1, f.Strong)
	for index := position.Disks(); index >= 1; index-- {
		disk := sprite.New(index, position.Disks(), board, puzzle.A)
		disk.GoTo(position.PegOf(index), puzzle.Level(position, index))
		width, height := disk.Size()
		f.Box(ui.Around(ui.Point(disk.Centre()), width, height), height/2, disk.Colour())
	}
}
