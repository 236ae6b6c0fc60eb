package learning

import (
	"cmp"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/screens/cards"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/board"
	"hanoi/internal/gui/views/lesson"
	"hanoi/internal/gui/views/mapview"
	"hanoi/internal/learn/course"
	"hanoi/internal/learn/plan"
	"hanoi/internal/procedure"
)

// Draw draws the present step.
func (s *Screen) Draw(f views.Frame) screens.Layout {
	page := s.course.Page()
	at := newLayout(f, page, s.stage.Window().Keyboard)
	drawn := screens.Layout{Board: at.board, Others: []ui.Rect{at.header, at.prompt, at.keys}, NoCaption: true}
	f.Access.Announce(s.course.Lesson().Title.In(f.Language) + ".")
	f.Box(at.main, ui.CardRadius, f.Card)
	s.view.DrawPrompt(f, at.prompt, page)

	for _, card := range at.cards {
		if _, isStack := card.Card.(course.Stack); isStack {
			drawn.Stack = card.rect
		}
	}
	call := cards.DrawStack(f, &s.stack, drawn.Stack)
	if !at.board.Empty() {
		s.drawBoard(f, at.board, page, call)
		defer s.player.Board.DrawFront(f) // a disk in the air passes over the cards
	}
	for _, card := range at.cards {
		switch shown := card.Card.(type) {
		case course.Stack:
		case course.Map:
			drawn.Others = append(drawn.Others, card.rect)
			s.player.Map.Draw(f, mapview.Options{Card: card.rect, Lit: shown.Lit, Locked: !page.Board.Plays, Plain: true})
		case course.Listing:
			drawn.Procedure = card.rect
			s.drawListing(f, card.rect, shown, call)
		default:
			drawn.Others = append(drawn.Others, card.rect)
			s.view.DrawCard(f, card.rect, shown, s.more(page).Submenu(s.stage))
		}
	}

	if keys := lesson.KeysFor(f.Language, page); keys != "" && !at.keys.Empty() {
		style := ui.Style{Size: 13, Ink: f.Muted, Align: ui.Centred}
		if labelled := views.NameAndValue(f.Language, f.Language.Say("Keys"), keys); f.Holds(at.keys, labelled, style) {
			keys = labelled
		}
		f.Paragraph(at.keys, keys, style)
	}
	leave := s.leave().Button(s.stage)
	leave.IconOnly = true
	lesson.DrawHeader(f, at.header, s.course, leave, s.lessonsMenu().Button(s.stage), s.hint(page).Button(s.stage))
	s.view.DrawFront(f)
	return drawn
}

func (s *Screen) drawListing(f views.Frame, card ui.Rect, listed course.Listing, call *procedure.Call) {
	var marks views.Marks
	if listed.Running {
		marks = f.Marks(call)
		marks.Waiting = cmp.Or(listed.Line, marks.Waiting)
	}
	s.listing.Draw(f, card, f.TitledCard(card, listed.Title.In(f.Language), ""), listed.Program, marks)
}

// drawBoard draws the pegs, with their names under them and a caption in the corner.
func (s *Screen) drawBoard(f views.Frame, r ui.Rect, page course.Page, call *procedure.Call) {
	look := page.Board
	options := board.Options{
		Card:       r,
		Area:       r,
		Roles:      look.Roles,
		Named:      look.Named,
		Carry:      look.Carries,
		Bundle:     look.Bundle,
		Mark:       board.Mark{First: look.Mark.First, Last: look.Mark.Last, Label: look.Mark.Label.In(f.Language)},
		Tight:      true,
		Locked:     !look.Plays,
		NoConfetti: page.Mood != course.Right,
		NoFlag:     look.NoFlag,
		Cheers:     look.Cheers,
		Demo:       look.Demo,
	}
	if f.Now.Start.Disks() > 20 { // the tower reaches the top, where the caption is
		options.Area.CutTop(26, 0)
	}
	if look.Touched != nil {
		options.Question = &board.Question{Choose: look.ChoosePeg, Movable: look.Movable, Touched: look.Touched}
	}
	if look.Roles {
		options.Call = call
	}
	if look.Names != nil {
		options.JobGoal = &look.Names.To
		for _, name := range plan.PegNames() {
			options.Names = append(options.Names, board.Name{Text: name.In(f.Language), Peg: look.Names.Peg(name)})
		}
	}
	view := &s.player.Board
	view.Draw(f, options)
	for i := range options.Names {
		if place, shown := view.NamePlace(i); shown {
			s.view.DrawName(f, place, plan.PegNames()[i], page)
		}
	}
	if caption := look.Caption.In(f.Language); caption != "" {
		style := ui.Style{Face: scene.Bold, Size: 15, Ink: f.LitInk}
		place := ui.At(r.X, r.Y+min(r.H/40, 10), min(f.Width(caption, style)+22, r.W-16), 24)
		place.X = r.Right() - place.W - 8
		f.Pill(place, caption, f.Lit, style)
		f.Access.Describe(place, caption, func() []string { return []string{caption} })
	}
}
