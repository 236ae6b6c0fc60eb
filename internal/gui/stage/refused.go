package stage

import (
	"hanoi/internal/check/movelist"
	"hanoi/internal/game/intake"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/board"
	"hanoi/internal/gui/views/code"
	"hanoi/internal/gui/views/toolbar"
	"hanoi/internal/procedure"
)

// refused is the screen of a file that could not be read. It shows nothing of
// the board, so that the last file's verdict cannot pass for this one's.
type refused struct {
	watching
	refusal  *intake.Refusal
	lines    *procedure.Program // only to be listed
	listing  code.View
	previous screen
}

func (s *Stage) showRefusal(refusal *intake.Refusal) {
	previous := s.screen
	if other, isRefusal := previous.(*refused); isRefusal {
		previous = other.previous
	}
	// The listing fits its type to the lines of procedures, so the whole file stands as one.
	lines := &procedure.Program{Lines: refusal.Lines, Procedures: []*procedure.Procedure{{First: 1, Last: len(refusal.Lines)}}}
	s.open(nil)
	s.show(&refused{watching: watching{s}, refusal: refusal, lines: lines, previous: previous})
}

func (r *refused) enter() {
	r.send(play.Forget)
	r.parts.board = board.View{} // or a disk in the air would be drawn
}

func (r *refused) title() string { return refusedTitleText }

func (r *refused) back() {
	r.show(r.previous)
	if _, learns := r.previous.(*learning); !learns && (r.now.Program != nil || r.now.List != nil) {
		r.tell(notTheRefusedText.In(r.language))
	}
}

// wayOn reads a short list as a small tower, or else takes another text.
func (r *refused) wayOn() ui.Button {
	list, disks := r.refusal.Short, r.refusal.Disks
	if list == nil {
		return r.button(paste)
	}
	return ui.Button{Label: sayListDisks(r.language, disks), Primary: true, Do: func() {
		r.transfers.readAgain(list, func(o *movelist.Options) { o.Disks = disks })
	}}
}

func (r *refused) key(key ui.Key) bool {
	switch {
	case key == ui.Enter && r.refusal.Short != nil:
		r.wayOn().Do()
	case key == ui.Escape, key == ui.Enter:
		r.back()
	default:
		return r.withholds(key, paste)
	}
	return true
}

func (r *refused) draw(f views.Frame) {
	const widest, gap = 900, 6
	r.parts.layout = layout{wordless: true}
	free := margins(f.Window())
	free = ui.Around(free.Centre(), min(free.W, widest), free.H)

	header := free.CutTop(ui.FingerSize, gap)
	back := ui.Button{Label: toolbar.BackText.In(f.Language), Icon: scene.Previous, Do: r.back}
	f.Button(header.CutLeft(f.ButtonWidth(back), 12), back)
	next := r.wayOn()
	f.Button(header.CutRight(min(f.ButtonWidth(next), header.W), 12), next)

	r.drawReason(f, &free)
	if len(r.lines.Lines) == 0 {
		return
	}
	card := free
	card.H = min(free.H, r.listing.Height(f.Canvas, r.lines, free.W)+16)
	f.Box(card, ui.CardRadius, f.Card)
	r.listing.Draw(f, card, card.Inset(8, 8), r.lines, views.Marks{Fault: r.refusal.Line})
}

// drawReason takes its room from the top of free.
func (r *refused) drawReason(f views.Frame, free *ui.Rect) {
	const padding, signWidth = 12, 32
	name := r.refusal.Name
	if !f.Fonts.Has(name) {
		name = ""
	}
	heading, reason := sayNotRead(f.Language, name), r.refusal.Reason
	bold, plain := ui.Style{Face: scene.Bold, Size: 20, Ink: f.Warn}, ui.Style{Size: 17, Ink: f.Ink}
	if isPhone(f.Window()) {
		bold.Size, plain.Size = 17, 15
	}
	width := free.W - 2*padding - signWidth
	height := f.Height(heading, bold, width) + f.Height(reason, plain, width) + 2*padding + 4
	card := free.CutTop(min(height, free.H), 6)
	f.Box(card, ui.CardRadius, f.Card)
	f.Tell(card, views.MessageText.In(f.Language), heading, reason)

	text := card.Inset(padding, padding-0.5)
	sign := text.CutLeft(signWidth, 0)
	f.Icon(scene.Cross, ui.Point{X: sign.X + 11, Y: sign.Y + 0.66*bold.Size}, 22, f.Warn)
	text.CutTop(f.Paragraph(text, heading, bold), 4)
	f.Paragraph(text, reason, plain)
}

// margins returns the part of a window that a screen fills.
func margins(window ui.Rect) ui.Rect {
	if isPhone(window) {
		return window.Inset(8, 6)
	}
	return window.Inset(16, 12)
}
