// Package refused is the screen of a file that could not be read: the reason, and the file with the line at fault marked.
// It shows nothing of the board, so that the last file's verdict cannot pass for this one's.
package refused

import (
	"fmt"

	"hanoi/internal/check/movelist"
	"hanoi/internal/game/intake"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/story"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/board"
	"hanoi/internal/gui/views/code"
	"hanoi/internal/gui/views/toolbar"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure"
)

// Screen is the screen of one refused file.
type Screen struct {
	stage   *screens.Stage
	player  *screens.Player
	refusal *intake.Refusal
	back    func()

	file    *procedure.Program // only to be listed
	listing code.View
}

// New returns the screen of a refusal. It calls back when the user asks for what was there before.
func New(stage *screens.Stage, player *screens.Player, refusal *intake.Refusal, back func()) *Screen {
	// The listing fits its type to the lines of procedures, so the whole file stands as one.
	file := &procedure.Program{Lines: refusal.Lines, Procedures: []*procedure.Procedure{{First: 1, Last: len(refusal.Lines)}}}
	return &Screen{stage: stage, player: player, refusal: refusal, back: back, file: file}
}

// Player returns the main one, which rests meanwhile.
func (s *Screen) Player() *screens.Player { return s.player }

// Enter takes the last file's verdict and its confetti off the board.
func (s *Screen) Enter() {
	s.player.Send(play.Forget)
	s.player.Board = board.View{}
}

// Leave has nothing to undo.
func (s *Screen) Leave() {}

// Hear ignores events.
func (s *Screen) Hear(play.Event) {}

// Update has nothing to follow.
func (s *Screen) Update() {}

// Title says that a file was refused.
func (s *Screen) Title() string { return s.stage.Language().Say("Tower of Hanoi: file refused") }

// Commands returns the keys that go back, or take another text.
func (s *Screen) Commands() screens.Commands {
	var table screens.Commands
	if s.refusal.Short != nil {
		table = append(table, screens.Command{Keys: []ui.Key{ui.Enter}, Run: s.readAsShort})
	}
	common := s.stage.Common()
	table = append(table, screens.Command{Keys: []ui.Key{ui.Escape, ui.Enter}, Run: s.back}, common.Paste)
	return append(table, common.Always()...)
}

// readAsShort reads a list that is too short to be sure of as that of a small tower.
func (s *Screen) readAsShort() {
	list := s.refusal.Short
	disks := s.refusal.Disks
	s.stage.Receive(func(r intake.Reader) (intake.Arrival, error) {
		return r.Again(list, func(o *movelist.Options) { o.Disks = disks })
	})
}

// Draw draws two buttons, the reason, and as much of the file as has room.
func (s *Screen) Draw(f views.Frame) screens.Layout {
	const widest = 900
	free := screens.PlainMargins(f.Window())
	free = ui.Around(free.Centre(), min(free.W, widest), free.H)
	s.drawHeader(f, free.CutTop(ui.FingerSize, gap))
	s.drawReason(f, &free)
	if len(s.file.Lines) > 0 {
		card := free
		card.H = min(free.H, s.listing.Height(f.Canvas, s.file, free.W)+16)
		f.Box(card, ui.CardRadius, f.Card)
		s.listing.Draw(f, card, card.Inset(8, 8), s.file, views.Marks{Fault: s.refusal.Line})
	}
	return screens.Layout{NoCaption: true}
}

// gap is the space between the cards.
const gap = 6

func (s *Screen) drawHeader(f views.Frame, row ui.Rect) {
	back := ui.Button{Label: toolbar.BackLabel.In(f.Language), Icon: scene.Previous, Do: s.back}
	f.Widgets.Button(row.CutLeft(f.Widgets.ButtonWidth(back), 12), back)
	next := s.stage.Common().Paste.Button(s.stage)
	if s.refusal.Short != nil {
		next = ui.Button{Label: story.ReadAsLabel(f.Language, s.refusal.Disks), Primary: true, Do: s.readAsShort}
	}
	f.Widgets.Button(row.CutRight(min(f.Widgets.ButtonWidth(next), row.W), 12), next)
}

// drawReason takes its room from the top of free.
func (s *Screen) drawReason(f views.Frame, free *ui.Rect) {
	const padding, signWidth = 12, 32
	heading := s.heading(f)
	reason := s.refusal.Reason
	bold := ui.Style{Face: scene.Bold, Size: 20, Ink: f.Warn}
	plain := ui.Style{Size: 17, Ink: f.Ink}
	if screens.IsPhone(f.Window()) {
		bold.Size = 17
		plain.Size = 15
	}
	width := free.W - 2*padding - signWidth
	height := f.Height(heading, bold, width) + f.Height(reason, plain, width) + 2*padding + 4
	card := free.CutTop(min(height, free.H), gap)
	f.Box(card, ui.CardRadius, f.Card)
	f.Access.Tell(card, views.MessageLabel.In(f.Language), heading, reason)

	text := card.Inset(padding, padding-0.5)
	sign := text.CutLeft(signWidth, 0)
	f.Icon(scene.Cross, ui.Point{X: sign.X + 11, Y: sign.Y + 0.66*bold.Size}, 22, f.Warn)
	text.CutTop(f.Paragraph(text, heading, bold), 4)
	f.Paragraph(text, reason, plain)
}

// heading names the file, if it has a name that the fonts can write.
func (s *Screen) heading(f views.Frame) string {
	name := s.refusal.Name
	if name == "" || !f.Fonts.Has(name) {
		return f.Language.Say("This can’t be read, so it gets no verdict.")
	}
	return f.Language.Say("{name} can’t be read, so it gets no verdict.", i18n.Values{"name": fmt.Sprintf("%.60s", name)})
}
