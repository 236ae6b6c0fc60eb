package lesson

import (
	"math/big"
	"strconv"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/story"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/course"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

// DrawLog draws a block for each drag, with the moves that it stands for.
func (v *View) DrawLog(f views.Frame, card ui.Rect, entries []course.Entry) {
	const pitch = ui.FingerSize + 2
	free := f.TitledCard(card, whatYouDidText.In(f.Language), puzzle.SayMoves(f.Language, f.Now.Moves)).Inset(6, 0)
	describeLog(f, card, entries)
	if len(entries) == 0 {
		f.Paragraph(free.Inset(2, 2), logEmptyText.In(f.Language), ui.Style{Size: 15, Ink: f.Muted})
	}
	shown := max(int((free.H-3)/pitch), 1)
	first := v.scroll.First(len(entries) - shown)
	f.Widgets.ScrollArea(free, whatYouDidText.In(f.Language), &v.scroll, pitch)
	rows := entries[first:min(first+shown, len(entries))]
	for i := len(rows) - 1; i >= 0; i-- { // so that each tab lies over the block below it
		drawEntry(f, ui.At(free.X, free.Y+float64(i)*pitch, free.W, ui.FingerSize), rows[i])
	}
	for i, e := range rows {
		if r := blockOf(f, ui.At(free.X, free.Y+float64(i)*pitch, free.W, ui.FingerSize), e); e.Unfold != nil {
			unfold := func(ui.Point) {
				e.Unfold()
				v.scroll.To(first + i)
			}
			f.Widgets.Add(ui.Control{Role: ui.PushButton, Label: SayUnfold(f.Language, first+i+1), Rect: r, Click: unfold})
			f.Access.LastStop().Answer = true
		}
	}
}

// describeLog announces the total and what is unfolded. The drags themselves have been told.
func describeLog(f views.Frame, card ui.Rect, entries []course.Entry) {
	var lines []string
	for _, e := range entries {
		line := i18n.Joined(SayMoved(f.Language, e.Move, e.Tower), puzzle.SayMoves(f.Language, e.Moves)+".")
		if lines = append(lines, line); e.Depth > 0 {
			f.Access.Announce(line)
		}
	}
	if lines != nil {
		total := views.SayValued(f.Language, whatYouDidText.In(f.Language), puzzle.SayMoves(f.Language, f.Now.Moves)) + "."
		f.Access.Announce(total)
		f.Access.Describe(card, whatYouDidText.In(f.Language), func() []string { return append(lines, total) })
	}
}

func wordStyle() ui.Style { return ui.Style{Face: scene.Medium, Size: 15, Ink: ui.RGB(0xffffff)} }

func blockOf(f views.Frame, row ui.Rect, e course.Entry) ui.Rect {
	const values, arrow = 146, 20
	entryWidth := values + max(f.Width(moveDiskText.In(f.Language), wordStyle()), f.Width(carryBlockText.In(f.Language), wordStyle())+arrow)
	row.CutLeft(min(14*float64(e.Depth), max(row.W-entryWidth-64, 0)), 0)
	return row.CutLeft(min(entryWidth, row.W), 0)
}

func drawEntry(f views.Frame, row ui.Rect, e course.Entry) {
	white, block := ui.RGB(0xffffff), blockOf(f, row, e)
	word, colour := moveDiskText.In(f.Language), views.BlockColour(procedure.Moves)
	if e.Tower {
		word, colour = carryBlockText.In(f.Language), views.BlockColour(procedure.Calls)
	}
	f.Box(block, 6, colour)
	f.Box(ui.At(block.X+14, block.Bottom()-4, 22, 8), 4, colour)
	f.FirstThatFits(ui.At(block.Right()+4, row.Y, row.Right()-block.Right()-4, row.H), ui.Style{Size: 16, Ink: f.Muted, Align: ui.FlushRight}, i18n.Number(f.Language, e.Moves))

	block = block.Inset(8, 0)
	value := func(text string) {
		f.Pill(ui.Around(block.CutRight(32, 2).Centre(), 32, 26), text, white, ui.Style{Face: scene.Mono, Size: 15, Ink: ui.RGB(0x1b2030)})
	}
	value(e.Move.To.String())
	f.Icon(scene.Arrow, block.CutRight(16, 2).Centre(), 14, white)
	value(e.Move.From.String())
	block.CutRight(4, 0)
	value(strconv.Itoa(e.Move.Disk))
	if e.Unfold != nil {
		f.Icon(map[bool]scene.Shape{false: scene.Next, true: scene.Down}[e.Open], block.CutLeft(16, 4).Centre(), 14, white)
	}
	f.Line(block, word, wordStyle())
}

// DrawTable lists the moves that each tower takes, with a bar as long. It keeps the last rows in view.
func DrawTable(f views.Frame, card ui.Rect, entries []course.Entry) {
	counter := ""
	if !f.Now.Fresh {
		counter = story.SayMove(f.Language, f.Now.Moves)
	}
	free := f.TitledCard(card, fewestMovesText.In(f.Language), counter).Inset(8, 0)
	var rows []string
	for _, e := range entries {
		if e.Moves != nil {
			rows = append(rows, views.SayValued(f.Language, puzzle.SayDisks(f.Language, e.Move.Disk), puzzle.SayMoves(f.Language, e.Moves))+".")
		}
	}
	f.Access.Tell(card, fewestMovesText.In(f.Language), rows...)
	entries = entries[max(len(entries)-max(int(free.H/24), 1), 0):]
	pitch, longest := min(free.H/float64(len(entries)), 42), new(big.Int).Lsh(big.NewInt(1), uint(entries[len(entries)-1].Move.Disk))
	label := ui.Style{Size: 16, Ink: f.Muted}
	for _, e := range entries {
		row := free.CutTop(pitch, 0)
		f.Line(row.CutLeft(f.Width(puzzle.SayDisks(f.Language, 9), label)+14, 0), puzzle.SayDisks(f.Language, e.Move.Disk), label)
		number, st := row.CutLeft(44, 12), ui.Style{Face: scene.Bold, Size: 19, Ink: f.Ink, Align: ui.FlushRight}
		if e.Moves == nil {
			st.Ink = f.LitInk
			f.Line(number, "?", st)
			continue
		}
		f.Line(number, i18n.Number(f.Language, e.Moves), st)
		f.Box(ui.At(row.X, row.Centre().Y-7, max(row.W*float64(e.Moves.Int64())/float64(longest.Int64()), 2), 14), 4, f.DiskColour(e.Move.Disk))
	}
}
