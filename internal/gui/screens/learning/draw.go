package learning

import (
	"cmp"

	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/screens/cards"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/blocks"
	"hanoi/internal/gui/views/board"
	"hanoi/internal/gui/views/lesson"
	"hanoi/internal/gui/views/verdicts"
	"hanoi/internal/learn/course"
	"hanoi/internal/procedure"
)

// Draw draws the present step.
func (s *Screen) Draw(f views.Frame) screens.Layout {
	page := s.course.Page()
	at := newLayout(f, page)
	f.Access.Announce(course.SayWords(f.Language, course.Words{Key: s.course.Lesson().Title}) + ".")
	lesson.DrawPrompt(f, at.prompt, page)
	call := cards.DrawStack(f, &s.stack, at.stack)
	call = s.drawPanel(f, at.panel, page, call)
	if page.Labels.Procedure != nil {
		call = &page.Labels
	}
	options := board.Options{
		Roles:  page.Roles,
		Call:   call,
		Whole:  page.Panel == course.EditorPanel,
		Carry:  page.Carries,
		Locked: !page.Plays,
		Choose: page.ChoosePeg,
		Sober:  page.Mood == course.Wrong,
		Demo:   page.Demo,
	}
	cards.Board{Rect: at.board, Options: options}.Draw(f, &s.player.Board)
	if !at.verdicts.Empty() {
		f.Box(at.verdicts, ui.CardRadius, f.Card)
		verdicts.DrawCells(f, at.verdicts.Inset(8, 6), page.Shop)
	}
	leave := s.leave().Button(s.stage)
	leave.IconOnly = true
	lesson.DrawHeader(f, at.header, s.course, leave, s.lessonsMenu().Button(s.stage), s.hint(page).Button(s.stage))
	s.player.Board.DrawFront(f)
	s.editor.Blocks.DrawFront(f)
	others := []ui.Rect{at.header, at.prompt, at.verdicts}
	return screens.Layout{Board: at.board, Procedure: at.panel, Stack: at.stack, Others: others, NoCaption: true}
}

// drawPanel draws the card beside the board. It returns the call whose names the pegs should wear.
func (s *Screen) drawPanel(f views.Frame, card ui.Rect, page course.Page, call *procedure.Call) *procedure.Call {
	switch page.Panel {
	case course.LogPanel:
		s.view.DrawLog(f, card, page.Entries)
	case course.TablePanel:
		lesson.DrawTable(f, card, page.Entries)
	case course.MachinePanel:
		marks := f.Marks(call)
		marks.Waiting = cmp.Or(page.Line, marks.Waiting)
		free := f.TitledCard(card, views.ProcedureLabel.In(f.Language), "")
		s.listing.Draw(f, card, free, f.Now.Run.Listing, marks)
	case course.PythonPanel:
		free := f.TitledCard(card, f.Language.Say("Your procedure, in Python"), "")
		s.listing.Draw(f, card, free, f.Now.Run.Listing, f.Marks(call))
	case course.EditorPanel:
		desk := s.desk(page)
		var tools []ui.Button
		if !desk.Fixed {
			tools = s.editor.Tools(card, desk, func() []ui.Button { return blocks.Actions(desk) })
		}
		return s.editor.Draw(f, card, desk, call, tools)
	}
	return call
}

func (s *Screen) desk(page course.Page) blocks.Desk {
	d := s.editor.Desk(page.Shop, page.Edit)
	d.Fixed = page.Slot != nil
	d.Slot = page.Slot
	return d
}
