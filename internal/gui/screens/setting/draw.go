package setting

import (
	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/screens/cards"
	"hanoi/internal/gui/story"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/board"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/gui/views/toolbar"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

const (
	wholeTowerLabel i18n.Phrase = "Whole tower" // A button, beside “Shuffle”.
	playLabel       i18n.Phrase = "Play it"     // The challenge.
)

// Draw draws the card of choices above the board, or beside it.
func (s *Screen) Draw(f views.Frame) screens.Layout {
	const gap, padding, sentenceHeight = 6, 10, 84
	rows := s.buttonRows()
	rowsHeight := float64(len(rows)) * (ui.FingerSize + ui.ButtonGap)

	free := screens.PlainMargins(f.Window())
	header := free.CutTop(ui.FingerSize, gap)
	s.drawHeader(f, header)
	var card ui.Rect
	if screens.IsUpright(f.Window()) {
		card = free.CutTop(sentenceHeight+rowsHeight+2*padding, gap)
	} else {
		card = free.CutRight(ui.Clamp(free.W*0.34, 330, 420), gap)
	}
	f.Box(card, ui.CardRadius, f.Card)

	inside := card.Inset(padding, padding)
	inside.H = min(inside.H, sentenceHeight+rowsHeight)
	buttons := inside.CutBottom(rowsHeight-ui.ButtonGap, gap)
	sentence := describeLength(f.Language, f.Now)
	f.Access.Tell(inside, views.MessageLabel.In(f.Language), sentence)
	f.Paragraph(inside.Inset(4, 0), sentence, ui.Style{Size: 18, Ink: f.Ink})
	for _, row := range rows {
		for i, place := range f.Widgets.Share(buttons.CutTop(ui.FingerSize, ui.ButtonGap), row) {
			f.Widgets.Button(place, row[i])
		}
	}
	cards.Board{Rect: free, Options: board.Options{Locked: true}}.Draw(f, &s.player.Board)
	s.player.Board.DrawFront(f)
	return screens.Layout{Board: free, Others: []ui.Rect{header, card}, NoCaption: true}
}

func (s *Screen) drawHeader(f views.Frame, row ui.Rect) {
	back := toolbar.BackLabel.In(f.Language)
	f.Widgets.Button(row.CutLeft(ui.FingerSize, 12), ui.Button{Label: back, Tip: back, Icon: scene.Previous, IconOnly: true, Do: s.back})
	rules := screens.ChooseRules(s.stage, s.player).Chooser(s.stage, story.RulesName(f.Language, f.Now.Rules))
	f.Widgets.Button(row.CutRight(f.Widgets.ButtonWidth(rules), 8), rules)
	f.FirstThatFits(row, ui.Style{Face: scene.Bold, Size: 22, Ink: f.Ink}, screens.SetChallengeLabel.In(f.Language))
}

func (s *Screen) buttonRows() [][]ui.Button {
	l := s.stage.Language()
	start := s.player.Now.Start

	fewer := screens.FewerDisks(s.player, s.setDisks).Button(s.stage)
	fewer.IconOnly = true
	disks := screens.TypeDisks(s.stage, s.player, s.setDisks).Button(s.stage)
	disks.Label = puzzle.SayDisks(l, start.Disks())
	more := screens.MoreDisks(s.player, s.setDisks).Button(s.stage)
	more.IconOnly = true

	isWhole := puzzle.IsTower(start) && !s.player.Now.HasScatteredGoal()
	whole := ui.Button{Label: wholeTowerLabel.In(l), Disabled: isWhole, Do: func() { s.player.SetDisks(start.Disks()) }}
	shuffle := screens.Shuffle(s.player).Button(s.stage)
	shuffle.Icon = scene.Box

	try := ui.Button{Label: playLabel.In(l), Do: func() { s.stage.Show(screens.Challenge) }}
	copyLink := screens.CopyLink(s.copyLink).Button(s.stage)
	copyLink.Icon = scene.Box
	copyLink.Primary = true
	return [][]ui.Button{{fewer, disks, more}, {whole, shuffle}, {try, copyLink}}
}

// describeLength tells a teacher how long the puzzle on the board is.
func describeLength(l i18n.Language, now *play.Snapshot) string {
	moves := puzzle.SayMoves(l, now.Left)
	length := l.Say("The shortest solution takes {moves}.", i18n.Values{"moves": moves})
	if !now.LeftExact {
		length = l.Say("It can be solved in {moves}, and perhaps in fewer.", i18n.Values{"moves": moves})
	}
	noHints := l.Say("Pupils get no hints.")
	if now.HasScatteredGoal() && now.Start.Disks() <= menus.MostLetters {
		length = i18n.Joined(story.GoalLabel(l, now.Goal)+".", length)
	}
	if puzzle.IsTower(now.Start) || now.Start.Disks() > menus.MostLetters {
		return i18n.Joined(length, noHints)
	}
	return i18n.Joined(story.StartLabel(l, now.Start, false)+".", length, noHints)
}
