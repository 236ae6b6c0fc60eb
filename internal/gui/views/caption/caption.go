// Package caption is the words above the board: the sentence or the win, what
// to do next, and a line for the prompt and the score.
package caption

import (
	"errors"

	"hanoi/internal/check/movelist"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/story"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// Options say what the caption shows beside the game.
type Options struct {
	Notice  Notice
	Offers  []ui.Button // the best first; those that do not fit are left out
	Aim     *puzzle.Peg // where the held disk would land
	HowWell string      // the second line of a win
	Invite  bool        // the user has yet to move a disk
	Score   bool        // no other view shows it
	Alone   bool        // there is no panel to tell of a list
	Secret  bool        // nothing may tell how many moves are needed
}

// Notice is a message from outside the game. It stands in for the sentence, and even for the win.
type Notice struct {
	Text    string
	Warning bool
}

const statusHeight = 20

// stacked reports whether the offers go under the sentence, and not beside it.
func stacked(card ui.Rect) bool { return card.W < 480 && card.H > 0.7*card.W }

// Height returns how much of the board's card the caption takes.
func Height(card ui.Rect) float64 {
	switch {
	case stacked(card):
		return 10 + 44 + ui.FingerSize + 2
	case card.H < 330:
		return 6 + 34 + statusHeight
	}
	return 10 + 48 + statusHeight
}

// Draw draws the caption at the top of the board's card.
func Draw(f views.Frame, card ui.Rect, o Options) {
	all := ui.At(card.X, card.Y, card.W, Height(card)).Inset(8, 0)
	all.CutTop(min(all.H/9, 9), 0)
	text, warning := sentence(f, o)
	won := f.Now.Win != nil && text == ""
	describe(f, all, text, o)
	if won {
		f.Box(all, 10, ui.Blend(f.Card, f.Accent, 0.16))
	}
	words := all.Inset(10, 0)
	var status ui.Rect
	if stacked(card) {
		status = words.CutBottom(ui.FingerSize+2, 0)
		status.X = all.X + 2
		status.W = all.W - 4
		drawOffers(f, &status, o.Offers, 0.62*status.W)
		status.CutLeft(8, 0)
	} else {
		offers := all.Inset(6, 0)
		drawOffers(f, &offers, o.Offers, offers.W-max(230, 0.5*offers.W))
		words.W = offers.Right() - words.X
		status = words.CutBottom(statusHeight, 0)
	}
	switch st := (ui.Style{Size: min(words.H/2.3, 20), Ink: f.Ink}); {
	case won:
		drawWin(f, words, status, o)
	case f.Holds(words, text, st) && (stacked(card) || f.Height(text, ui.Style{Size: 14}, words.W) <= words.H+2):
		if warning {
			st.Ink = f.Warn
		}
		f.Paragraph(words, text, st)
		drawStatus(f, status, o)
	default:
		drawLong(f, words, status, text, warning)
	}
}

// describe announces the sentence or the win, but not a sentence that changes with each move or lift.
func describe(f views.Frame, r ui.Rect, text string, o Options) {
	now := f.Now
	lines := []string{text}
	if text == "" && now.Win != nil {
		lines = []string{whoWon(f.Language, now), o.HowWell}
	}
	if !now.Running && now.Held.Disk == 0 {
		f.Access.Announce(lines...)
	}
	f.Access.Describe(r, views.MessageLabel.In(f.Language), func() []string {
		if o.Secret {
			return append(lines, story.MoveCounter(f.Language, now.Moves))
		}
		return append(lines, story.ScoreWordings(f.Language, now)[0])
	})
}

func sentence(f views.Frame, o Options) (text string, warning bool) {
	now := f.Now
	if o.Notice.Text != "" {
		return o.Notice.Text, o.Notice.Warning
	}
	if o.Aim != nil && *o.Aim != now.Held.From && !now.Held.Block {
		_, err := now.Rules.Apply(now.Position, puzzle.Move{From: now.Held.From, To: *o.Aim})
		if refusal, refused := errors.AsType[*puzzle.Refusal](err); refused {
			return puzzle.SayRefusal(f.Language, refusal, [4]string{}), true
		}
	}
	_, ran := now.Note.(play.RanCall)
	unwinding := now.Run != nil && now.Run.Told != nil && now.Run.Told.Move.Disk == 0 && !now.Running
	if now.Win != nil && (now.Note == nil && !unwinding || ran) {
		return "", false
	}
	text, warning = story.Tell(f.Language, now, f.PegNames(), f.Bare || o.Secret)
	if warning && now.List != nil && now.Note == nil && o.Alone {
		text = i18n.Joined(text, movelist.SayExpected(f.Language, now.List.Replay, f.PegNames()))
	}
	return text, warning
}

// drawLong lends a long message the status line, or else as much of the board as it needs.
func drawLong(f views.Frame, words, status ui.Rect, text string, warning bool) {
	st := ui.Style{Size: 15, Ink: f.Ink}
	if warning {
		st.Ink = f.Warn
	}
	if status.W >= words.W {
		words.H += status.H
	}
	if !f.Holds(words, text, st) {
		st.Size = 13
		words.H = min(f.Height(text, st, words.W)+1, f.Window().H-words.Y-8)
		f.Box(words.Inset(-8, -4), 8, f.Raised)
	}
	f.Paragraph(words, text, st)
}

// drawOffers takes their room, up to a width, from the right of a row.
func drawOffers(f views.Frame, row *ui.Rect, offers []ui.Button, most float64) {
	for i, offer := range offers {
		w := f.Widgets.ButtonWidth(offer)
		most -= w + 6
		if most < 0 && i > 0 {
			return
		}
		f.Widgets.Button(ui.Around(row.CutRight(w, 6).Centre(), w, f.Target(38)), offer)
	}
}

// drawStatus gives the score, and tells a newcomer how to play or gives a scattered start's letters.
func drawStatus(f views.Frame, row ui.Rect, o Options) {
	now := f.Now
	st := ui.Style{Size: 15, Ink: f.Muted}
	if _, ran := now.Note.(play.RanCall); ran || now.Held.Block || now.Flight.Block && now.Flight.InAir() {
		return // a flying tower needs the room
	}
	isPuzzlePicture := now.Fresh && f.Bare && !now.Running                            // which must not give its answer away
	needsRoom := now.Fresh && row.W < 420 && (o.Invite || !puzzle.IsTower(now.Start)) // for the invitation or the letters
	if o.Score && !isPuzzlePicture && !needsRoom {
		if width := drawScore(f, row, o.Secret); width > 0 {
			row.CutLeft(width, 24)
			st.Align = ui.FlushRight
		}
	}
	switch {
	case o.Alone && now.List != nil && f.Fonts.Has(now.List.Name):
		f.FirstThatFits(row, st, now.List.Name)
	case now.HasScatteredGoal():
		st.Face = scene.Medium
		goal := story.GoalLabel(f.Language, now.Goal)
		f.FirstThatFits(row, st, story.StartLabel(f.Language, now.Start, !now.Fresh)+" · "+goal, goal)
	case !puzzle.IsTower(now.Start):
		st.Face = scene.Medium
		if now.Fresh {
			st.Ink = f.Ink
			st.Size = 18
		}
		f.FirstThatFits(row, st, story.StartLabel(f.Language, now.Start, !now.Fresh), now.Start.String())
	case o.Invite:
		var hand ui.Rect
		if st.Align == ui.FlushLeft {
			hand = row.CutLeft(16, 6)
		}
		for _, line := range views.Invitations(f.Language, now.Puzzle) {
			if f.Width(line, st) <= 1.1*row.W {
				f.Line(row, line, st)
				if !hand.Empty() {
					f.Icon(scene.Hand, hand.Centre(), 16, f.Muted)
				}
				return
			}
		}
	}
}

// drawScore draws the longest wording that fits at the left of a row, and returns its width, or 0 if none does.
func drawScore(f views.Frame, row ui.Rect, secret bool) float64 {
	st := ui.Style{Face: scene.Medium, Size: 15, Ink: f.Ink}
	wordings := story.ScoreWordings(f.Language, f.Now)
	if secret {
		wordings = []string{story.MoveCounter(f.Language, f.Now.Moves)}
	} else if f.Now.Wasted != nil && f.Now.Wasted.Sign() > 0 {
		st.Ink = f.LitInk
	}
	for _, text := range wordings {
		if f.Fits(text, st, row.W) {
			row.W = min(f.Width(text, st)+1, row.W)
			f.Line(row, text, st)
			return row.W
		}
	}
	return 0
}
