package caption

import (
	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
)

func drawWin(f views.Frame, words, status ui.Rect, o Options) {
	headline := ui.Style{Face: scene.Bold, Size: 24, Ink: f.Accent}
	st := ui.Style{Size: 16, Ink: f.Ink}
	detail := o.HowWell
	all := ui.At(words.X, words.Y, words.W, words.H+status.H)
	switch {
	case status.H > statusHeight && f.Holds(status, detail, st): // beside the offers
		f.Line(words, whoWon(f.Language, f.Now), headline)
		f.Paragraph(status, detail, st)
	case status.H == statusHeight && f.Fits(detail, st, all.W):
		all, headline.Size = all.Inset(0, all.H/12), min(all.H*0.38, 25)
		f.Line(all.CutTop(0.56*all.H, 0), whoWon(f.Language, f.Now), headline)
		f.Line(all, detail, st)
	default:
		headline.Size = 16
		f.Line(all.CutTop(19, 0), whoWon(f.Language, f.Now), headline)
		if status.H > statusHeight {
			all.W = status.W
		}
		f.Paragraph(all, detail, st)
	}
}

// whoWon says who won.
func whoWon(l i18n.Language, now *play.Snapshot) string {
	switch w := now.Win; {
	case now.Moves.Sign() == 0:
		return l.Say("Already solved")
	case w.By == game.Machine && w.Shared:
		return l.Say("The machine finished it")
	case w.By == game.Machine:
		return l.Say("The machine solved it")
	case w.By == game.Program && now.Program.Source != nil:
		return l.Say("This function solved it!")
	case w.By == game.Program:
		return l.Say("Your procedure solved it!")
	case w.By == game.Listed:
		return l.Say("The list solved it")
	case w.Shared:
		return l.Say("You finished it, with help")
	case w.Hinted:
		return l.Say("You solved it, with a hint!")
	}
	return l.Say("You solved it!")
}
