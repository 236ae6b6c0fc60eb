package watching

import (
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/screens/cards"
	"hanoi/internal/gui/screens/freeplay"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/list"
	"hanoi/internal/gui/views/toolbar"
	"hanoi/internal/gui/views/tree"
	"hanoi/internal/gui/views/verdicts"
	"hanoi/internal/procedure"
	"hanoi/internal/procedure/listing"
)

// drawPanel draws the cards that have room. It returns the call that the board should illustrate, if any.
func (s *Screen) drawPanel(f views.Frame) (call *procedure.Call) {
	if f.Now.List != nil {
		s.drawListPanel(f)
	} else {
		call = s.drawRunPanel(f)
	}
	if !s.layout.track.Empty() {
		s.addTrackStop(f)
	}
	return call
}

func (s *Screen) drawListPanel(f views.Frame) {
	at := &s.layout
	if !at.procedure.Empty() {
		s.list.DrawNotes(f, at.procedure, freeplay.Corrections(s.stage, s.player))
	}
	if !at.stack.Empty() {
		s.list.DrawLines(f, at.stack)
	}
	if !at.track.Empty() {
		f.Box(at.timeline, ui.CardRadius, f.Card)
		s.list.DrawTrack(f, at.track)
	}
	if !at.score.Empty() {
		views.DrawScore(f, at.score, list.Heading.In(f.Language))
	}
}

func (s *Screen) drawRunPanel(f views.Frame) *procedure.Call {
	at := &s.layout
	call := cards.DrawStack(f, &s.stack, at.stack)
	if !at.procedure.Empty() {
		s.drawProcedure(f, at.procedure, call)
	}
	if track := at.track; !track.Empty() {
		f.Box(at.timeline, ui.CardRadius, f.Card)
		if tree.Zoomable(f.Now.Run) && !f.Bare {
			toolbar.DrawPair(f.Canvas, &track, s.zoomIn().Button(s.stage), s.zoomOut().Button(s.stage))
		}
		s.tree.Draw(f, track)
	}
	if !at.score.Empty() {
		views.DrawScore(f, at.score, s.tree.Heading(f.Language, f.Now.Run))
	}
	return call
}

// procedureHeight returns the height that the panel's first card would like, at a width.
func (s *Screen) procedureHeight(f views.Frame, width float64) float64 {
	if f.Now.List != nil {
		return 230
	}
	heading := f.Widgets.ToolHeading()
	if f.Bare {
		heading = ui.CardHeading
	}
	if s.controls.Listing.Language() == listing.Blocks {
		return s.blocks.Height(f, f.Now.Run.Listing, width-16) + heading
	}
	return s.text.Height(f.Canvas, f.Now.Run.Listing, width) + heading
}

// drawProcedure lists the running procedure in the chosen language.
func (s *Screen) drawProcedure(f views.Frame, card ui.Rect, call *procedure.Call) {
	run := f.Now.Run
	isOurs := run.Ours && (!run.Waiting || f.Now.Program == nil)
	heading := cards.ProcedureHeading(f.Language, isOurs)
	if run.Listing.Source != nil {
		heading = cards.SourceHeading.In(f.Language)
	}
	var tools []ui.Button
	switch {
	case f.Bare:
	case run.Listing.Source != nil:
		headingWidth := f.Width(heading, ui.Style{Face: scene.Medium, Size: 14})
		tools = []ui.Button{s.judgeButton(f, card.W-headingWidth-32)}
	default:
		tools = []ui.Button{s.controls.Listing.Button(), freeplay.Edit(s.stage).Button(s.stage)}
	}
	free := f.Widgets.ToolCard(card, heading, tools)
	var lines []views.LinePlace
	if s.controls.Listing.Language() == listing.Blocks {
		lines = s.blocks.Draw(f, free, run.Listing, f.Marks(call))
	} else {
		lines = s.text.Draw(f, card, free, run.Listing, f.Marks(call))
	}
	cards.RunOnClick(f, s.stage, s.player, run.Listing, lines)
}

// judgeButton stands for Edit beside a source file, which the editor only judges. It has the longest label that fits a width.
func (s *Screen) judgeButton(f views.Frame, width float64) ui.Button {
	b := freeplay.Edit(s.stage).Button(s.stage)
	b.Tip = f.Language.Say("Judge it for every tower")
	b.Label = verdicts.DoesFunctionWork.In(f.Language)
	if f.Widgets.ButtonWidth(b) > width {
		b.Label = verdicts.DoesItWork.In(f.Language)
	}
	return b
}
