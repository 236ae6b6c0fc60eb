package editing

import (
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/screens/cards"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/board"
	"hanoi/internal/gui/views/toolbar"
	"hanoi/internal/gui/views/verdicts"
)

// Draw draws the editor, the verdicts and the board.
func (s *Screen) Draw(f views.Frame) screens.Layout {
	at := newLayout(f.Window())
	context := s.context()
	done := s.done().Button(s.stage)
	done.Primary = true
	tools := append(s.editor.Tools(at.editor, context, s.moreRows), done)

	call := cards.DrawStack(f, &s.stack, at.stack)
	call = s.editor.Draw(f, at.editor, context, call, tools)
	verdicts.Draw(f, at.verdicts, s.draft, s.findMistake().Button(s.stage))
	card := cards.Board{Rect: at.board, Options: board.Options{Roles: true, Whole: s.draft.Diagnosis != nil, Call: call}}
	hasCaption := at.board.H >= 250
	if hasCaption {
		card.Caption = cards.Caption(s.stage, f.Now)
		card.Caption.Score = true
	}
	card.Draw(f, &s.player.Board)
	at.bars.Draw(f, s.toolbar(f.Window()))
	s.player.Board.DrawFront(f)
	s.editor.Blocks.DrawFront(f)
	others := append(at.bars.All(), at.verdicts)
	return screens.Layout{Board: at.board, Procedure: at.editor, Stack: at.stack, Others: others, NoCaption: !hasCaption}
}

func (s *Screen) toolbar(window ui.Rect) toolbar.Buttons {
	b := s.controls.Toolbar(true)
	b.Learn = ui.Button{}
	b.Hint = ui.Button{} // it is about the disks, and would pass for one about the blocks
	if screens.IsNarrow(window) {
		// The steps need their room, and do as much.
		b.Undo = ui.Button{}
		b.Forward = ui.Button{}
	}
	return b
}

// layout says where the cards go. The stack is empty if it has no room.
type layout struct {
	bars                           screens.Bars
	board, editor, verdicts, stack ui.Rect
}

// newLayout gives the blocks all the height that it can.
func newLayout(window ui.Rect) layout {
	const lowVerdicts, tallVerdicts = 110, 196 // without their heading, and with it
	free, gap := screens.Margins(window)
	l := layout{bars: screens.CutBars(window, &free, gap)}
	upright := screens.IsUpright(window)
	if upright && free.H < 900 { // the header gives way to the blocks
		free.H = free.Bottom() - l.bars.Header.Y
		free.Y = l.bars.Header.Y
		l.bars.Header = ui.Rect{}
	}
	if upright {
		l.editor = free.CutBottom(max(min(free.H*0.56, free.H-lowVerdicts-130), 150), gap)
	} else {
		l.editor = free.CutRight(ui.Clamp(free.W*0.42, min(380, free.W*0.55), 560), gap)
	}
	if free.H >= 420 {
		l.verdicts = free.CutBottom(max(tallVerdicts, free.H*0.3), gap)
	} else {
		l.verdicts = free.CutBottom(lowVerdicts, gap)
	}
	if l.verdicts.W >= 590 {
		l.stack = l.verdicts.CutLeft(max(l.verdicts.W*0.38, 232), gap)
	}
	l.board = free
	return l
}
