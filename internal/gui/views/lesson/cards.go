package lesson

import (
	"math/big"
	"slices"
	"strconv"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/course"
	"hanoi/internal/learn/plan"
	"hanoi/internal/puzzle"
)

const cardMargin = 6

const whatYouDid i18n.Phrase = "What you did"

// Heights returns the least that a card needs, and what it would like.
func Heights(card course.Card) (least, wanted float64) {
	switch card := card.(type) {
	case course.Plan:
		return planHeights(card)
	case course.Examples:
		return 100, 210
	case course.Pile:
		return 26 + 22*min(float64(card.Room), 4), ui.CardHeading + 46*float64(card.Room)
	case course.Table:
		return 104, ui.CardHeading + 36*float64(len(card.Moves)) + 8
	case course.Map:
		return 170, 520
	case course.Counter:
		return 72, 200
	case course.Log:
		if len(card.Entries) > 3 { // a carry is open, and is shown with its three blocks
			return ui.CardHeading + 4*editableRow + 4, 300
		}
		return 136, 186
	case course.Listing:
		lines := float64(ui.Clamp(len(card.Program.Lines), 4, 6))
		return ui.CardHeading + 19*lines, ui.CardHeading + 28*lines
	}
	return 104, 230
}

// DrawCard draws one of the course's own cards. More is the button for the edits that a plan's tray lacks.
func (v *View) DrawCard(f views.Frame, r ui.Rect, card course.Card, more ui.Button) {
	switch card := card.(type) {
	case course.Plan:
		if !slices.Equal(card.Blocks, v.plan.card.Blocks) || card.Editor == nil {
			v.plan.held = nil // a key has changed the plan under it
		}
		v.plan.draw(f, r, card, more)
	case course.Examples:
		drawExamples(f, r, card)
	case course.Pile:
		drawPile(f, r, card)
	case course.Table:
		drawTable(f, r, card)
	case course.Counter:
		drawCounter(f, r, card)
	case course.Log:
		v.drawLog(f, r, card.Entries)
	}
}

// titledCard draws a card, and returns the room in it. One that is short of height does without its title.
func titledCard(f views.Frame, r ui.Rect, title string, hasRoom bool) ui.Rect {
	side := 0.0
	if r.W > 420 {
		side = 8
	}
	if hasRoom {
		return f.TitledCard(r, title, "").Inset(side, 2)
	}
	f.Box(r, ui.CardRadius, f.Card)
	return r.Inset(cardMargin+side, cardMargin)
}

// drawExamples stands the pupil's blocks for two towers side by side, and lights what is being named.
func drawExamples(f views.Frame, r ui.Rect, card course.Examples) {
	title := whatYouDid.In(f.Language)
	free := titledCard(f, r, title, r.H >= 160)
	gap := free.W / 40
	width := (free.W - gap) / 2
	pitch := min((free.H-22)/3, 48)
	var lines []string
	for _, job := range card.Jobs {
		column := free.CutLeft(width, gap)
		values := i18n.Values{"disks": puzzle.SayDisks(f.Language, job.Disks), "from": job.From.String(), "to": job.To.String()}
		heading := f.Language.Say("{disks}, {from} to {to}", values) // Heads a tower’s blocks: “4 disks, A to C”.
		f.Line(column.CutTop(min(column.H-3*pitch, 28), 0), heading, ui.Style{Face: scene.Medium, Size: min(pitch*0.3+6, 17), Ink: f.Ink})
		lines = append(lines, heading)
		set := fit(f, roomForWords(width, pitch, job.Block()), plan.Carry, plan.Move)
		for i, general := range plan.Classic.Solution()[1:] {
			b := job.Concrete(general)
			row := column.CutTop(pitch-rowGap, rowGap)
			colour := blockColour(general.Kind)
			lines = append(lines, b.In(f.Language))
			if card.Lit != nil && card.Lit.Block != i {
				colour = dimmed(f, b.Kind)
			}
			set.draw(f, row, b, colour)
			if card.Lit != nil && card.Lit.Block == i {
				ring := set.pill(set.slot(row, b.Kind, card.Lit.Slot)).Inset(-1.5, -2)
				f.Outline(ring, ring.H/2, ui.Marker())
			}
		}
	}
	f.Access.Describe(r, title, func() []string { return lines })
}

// drawPile heaps the jobs from the bottom of the card. Each has a box for each of its three big moves, ticked once that is done.
func drawPile(f views.Frame, r ui.Rect, pile course.Pile) {
	title := f.Language.Say("Pile of jobs")
	roomy := r.H >= 150
	free := titledCard(f, r, title, roomy)
	if !roomy {
		f.FirstThatFits(free.CutTop(14, 2), ui.Style{Face: scene.Medium, Size: 13, Ink: f.Muted}, title)
	}
	describePile(f, r, title, pile)
	pitch := ui.Clamp(free.H/float64(pile.Room), 21, 46)
	fitting := max(int(free.H/pitch+0.01), 1)
	if pile.Endless {
		fitting--
	}
	jobs := pile.Jobs[max(len(pile.Jobs)-fitting, 0):]
	box := min(pitch-7, 20)
	boxes := 3*(box+3) + 4
	if !pile.Ticks {
		boxes = 0
	}
	widest := plan.Job{Disks: -1, From: puzzle.A, To: puzzle.C}.Block()
	set := fit(f, roomForWords(free.W-boxes, pitch, widest), plan.Carry)
	for i, job := range jobs {
		row := free.CutBottom(pitch-rowGap, rowGap)
		colour := dimmed(f, plan.Carry)
		if i == len(jobs)-1 {
			colour = blockColour(plan.Carry)
		}
		set.draw(f, row, job.Block(), colour)
		for move := 0; boxes > 0 && job.Disks > 0 && move < 3; move++ {
			place := ui.At(row.Right()-boxes+float64(move)*(box+3), row.Centre().Y-box/2, box, box)
			f.Box(place, 4, f.Card)
			f.Box(place.Inset(2, 2), 3, ui.Blend(f.Card, blockColour(plan.Classic.Solution()[1+move].Kind), 0.3))
			if move < job.Done {
				f.Icon(scene.Tick, place.Centre(), box-2, f.Ink)
			}
		}
	}
	if pile.Endless {
		style := ui.Style{Face: scene.Medium, Size: 16, Ink: f.Ink, Align: ui.Centred}
		f.FirstThatFits(free.CutBottom(pitch, 0), style, f.Language.Say("and so on, for ever"), "∞")
	}
}

func describePile(f views.Frame, r ui.Rect, title string, pile course.Pile) {
	var lines []string
	for _, job := range slices.Backward(pile.Jobs) {
		values := i18n.Values{"job": job.Block().In(f.Language), "ticks": strconv.Itoa(job.Done)}
		lines = append(lines, f.Language.Say("{job}, with {ticks} of 3 ticks", values))
	}
	f.Access.Describe(r, title, func() []string { return lines })
	if len(lines) > 0 {
		f.Access.Announce(views.NameAndValue(f.Language, title, lines[0]) + ".")
	}
}

// drawLog draws a block for each drag, with the moves that it stands for.
func (v *View) drawLog(f views.Frame, card ui.Rect, entries []course.Entry) {
	const pitch, indent, arrow = editableRow, 24, 22
	title := whatYouDid.In(f.Language)
	free := f.TitledCard(card, title, puzzle.SayMoves(f.Language, f.Now.Moves))
	describeLog(f, card, entries)
	if len(entries) == 0 {
		f.Paragraph(free.Inset(8, 2), f.Language.Say("Each drag writes a block here."), ui.Style{Size: 15, Ink: f.Muted})
	}
	shown := max(int((free.H+rowGap)/pitch), 1)
	if len(entries) > v.logged && len(entries) <= 3 {
		v.logScroll.To(len(entries)) // the latest drag
	}
	v.logged = len(entries)
	first := v.logScroll.First(len(entries) - shown)
	f.Widgets.ScrollArea(free, title, &v.logScroll, pitch)
	widest := plan.Job{Disks: 20, From: puzzle.A, To: puzzle.C}.Block()
	for i := first; i < min(first+shown, len(entries)); i++ {
		e := entries[i]
		row := free.CutTop(ui.FingerSize, rowGap)
		style := ui.Style{Size: 16, Ink: f.Muted, Align: ui.FlushRight}
		f.FirstThatFits(row.CutRight(max(row.W/5, 64), 4).Inset(4, 0), style, puzzle.SayMoves(f.Language, e.Moves), i18n.Number(f.Language, e.Moves))
		for range min(e.Depth, int(row.W/4/indent)) { // an arm of the carry that it is in
			f.Box(ui.At(row.CutLeft(indent, 0).X, row.Y-10, indent-rowGap, row.H+10), 0, blockColour(plan.Carry))
		}
		set := fit(f, roomForWords(row.W-arrow, row.H-6, widest), plan.Carry, plan.Move)
		set.draw(f, row, e.Block, blockColour(e.Block.Kind))
		if e.Unfold == nil {
			continue
		}
		sign := scene.Next
		if e.Open {
			sign = scene.Down
		}
		f.Icon(sign, ui.Point{X: row.Right() - arrow/2 - 3, Y: row.Centre().Y}, 16, white())
		label := f.Language.Say("Unfold block {block}", i18n.Values{"block": strconv.Itoa(i + 1)})
		f.Widgets.Add(ui.Control{Role: ui.PushButton, Label: label, Rect: row, Click: func(ui.Point) {
			e.Unfold()
			v.logScroll.To(i)
		}})
		f.Access.LastStop().Answer = true
	}
}

// describeLog announces the total and what is unfolded. The drags themselves have been told.
func describeLog(f views.Frame, card ui.Rect, entries []course.Entry) {
	if len(entries) == 0 {
		return
	}
	var lines []string
	for _, e := range entries {
		line := views.NameAndValue(f.Language, e.Block.In(f.Language), puzzle.SayMoves(f.Language, e.Moves)) + "."
		lines = append(lines, line)
		if e.Depth > 0 {
			f.Access.Announce(line)
		}
	}
	title := whatYouDid.In(f.Language)
	total := views.NameAndValue(f.Language, title, puzzle.SayMoves(f.Language, f.Now.Moves)) + "."
	f.Access.Announce(total)
	f.Access.Describe(card, title, func() []string { return append(lines, total) })
}

// drawTable lists the moves that each tower takes, with a bar as long. It keeps the last rows in view.
func drawTable(f views.Frame, card ui.Rect, table course.Table) {
	title := f.Language.Say("The fewest moves")
	free := f.TitledCard(card, title, "").Inset(8, 0)
	var lines []string
	for i, moves := range table.Moves {
		if moves != nil {
			lines = append(lines, views.NameAndValue(f.Language, puzzle.SayDisks(f.Language, i+1), puzzle.SayMoves(f.Language, moves))+".")
		}
	}
	f.Access.Tell(card, title, lines...)
	last := len(table.Moves)
	rows := ui.Clamp(int(free.H/21), 1, last)
	pitch := min(free.H/float64(rows), 42)
	longest := new(big.Int).Lsh(big.NewInt(1), uint(last))
	label := ui.Style{Size: 16, Ink: f.Muted}
	for disks := last - rows + 1; disks <= last; disks++ {
		row := free.CutTop(pitch, 0)
		moves := table.Moves[disks-1]
		f.Line(row.CutLeft(f.Width(puzzle.SayDisks(f.Language, 9), label)+14, 0), puzzle.SayDisks(f.Language, disks), label)
		number := row.CutLeft(44, 12)
		style := ui.Style{Face: scene.Bold, Size: min(pitch-4, 19), Ink: f.Ink, Align: ui.FlushRight}
		if moves == nil {
			style.Ink = f.LitInk
			f.Line(number, "?", style)
			continue
		}
		f.Line(number, i18n.Number(f.Language, moves), style)
		length := max(row.W*float64(moves.Int64())/float64(longest.Int64()), 2)
		f.Box(ui.At(row.X, row.Centre().Y-7, length, 14), 4, f.DiskColour(disks))
	}
}
