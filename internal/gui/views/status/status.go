// Package status keeps the move counter and the invitation to drag in view on a
// phone, where a long sentence or a button would crowd them out of the caption.
package status

import (
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/story"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
)

// The heights in which Draw writes on one line, and on two.
const (
	OneLine  = 26
	TwoLines = 64
)

// Options say what the status shows.
type Options struct {
	Invite bool // the user has yet to move a disk
	Secret bool // nothing may tell how many moves are needed
}

const handWidth = 22

// Draw writes the counter, with the invitation beside it or under it.
func Draw(f views.Frame, area ui.Rect, o Options) {
	o.Invite = o.Invite && !f.Now.Solved
	scores := story.ScoreWordings(f.Language, f.Now)
	counter := ui.Style{Face: scene.Medium, Size: 15, Ink: f.Ink}
	if o.Secret || f.Now.Solved {
		scores = []string{story.MoveCounter(f.Language, f.Now.Moves)}
	} else if f.Now.Wasted != nil && f.Now.Wasted.Sign() > 0 {
		counter.Ink = f.LitInk
	}
	invitations := views.Invitations(f.Language, f.Now.Puzzle)
	invitation := invitations[len(invitations)-1]
	plain := ui.Style{Size: 15, Ink: f.Muted}

	area = area.Inset(16, 0)
	area.CutBottom(6, 0)
	var place ui.Rect // of the invitation
	switch {
	case area.H > OneLine:
		counter.Face = scene.Bold
		counter.Size = 20
		counter.Align = ui.Centred
		plain.Size = 16
		under := area.CutBottom(28, 0)
		place = ui.Around(under.Centre(), min(f.Width(invitation, plain)+handWidth+1, under.W), under.H)
	case o.Invite:
		spare := area.W - f.Width(scores[len(scores)-1], ui.Style{Face: counter.Face}) - 8
		place = area.CutRight(min(f.Width(invitation, plain)+handWidth+1, spare), 8)
	}
	f.FirstThatFits(area, counter, scores...)
	if !o.Invite {
		return
	}
	if f.Fits(invitation, plain, place.W-handWidth) {
		f.Icon(scene.Hand, place.CutLeft(16, handWidth-16).Centre(), 16, f.Muted)
	}
	f.FirstThatFits(place, plain, invitation)
}
