package board

import (
	"hanoi/internal/game/play"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// Pegs tells what is on each.
func Pegs(l i18n.Language, now *play.Snapshot) (sentences []string) {
	for _, peg := range now.Rules.Pegs() {
		sentences = append(sentences, describePeg(l, now.Position, peg))
	}
	return sentences
}

// describe puts the board into words, and makes each peg a button for those who do not point.
func (v *View) describe(f views.Frame, o Options) {
	f.Access.Describe(o.Card, boardLabel.In(f.Language), func() []string {
		lines := append(Pegs(f.Language, f.Now), describeGoal(f.Language, f.Now)...)
		for _, r := range v.focus.roles {
			lines = append(lines, views.NameAndValue(f.Language, r.name, puzzle.Peg(r.peg).String()))
		}
		return lines
	})
	if o.Locked {
		return
	}
	if o.Carry {
		f.Access.Announce(gripKeysAdvice.In(f.Language))
	}
	for _, peg := range f.Now.Rules.Pegs() {
		column := v.shape.column(peg)
		f.Access.AddStop(ui.Stop{
			Role: ui.PushButton, ID: peg.String(), Label: peg.String(), Do: func() { f.Send(v.Use(f.Now, peg)) },
			Lines: func() []string { return []string{describePeg(f.Language, f.Now.Position, peg)} },
			Rect:  ui.At(column.X, v.shape.space.Tips, column.W, v.shape.space.Floor+plankHeight-v.shape.space.Tips).Inset(4, 0),
		})
	}
}
