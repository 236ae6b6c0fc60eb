package mapview

import (
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// describe tells a screen reader where the user is, and lets the keyboard choose the dot in the middle.
func (v *View) describe(f views.Frame, o Options) {
	l, now := f.Language, f.Now
	where := []string{l.Say("You are at {letters}.", i18n.Values{"letters": now.Position.String()})}
	if o.WayOn {
		where = append(where, describeDistance(f))
	}
	if !now.Running && now.Held.Disk == 0 {
		f.Access.Announce(where...)
	}
	f.Access.Describe(v.area, Label.In(l), func() []string {
		lines := append(v.headings(f)[:1], where...)
		for _, move := range legalMoves(now) {
			lines = append(lines, l.Say("Disk {disk} to {peg} leads to {letters}.", i18n.Values{
				"disk": i18n.Number(l, move.Disk), "peg": move.To.String(), "letters": puzzle.After(now.Position, move).String(),
			}))
		}
		return lines
	})
	if o.Offers != nil && !f.Bare {
		f.Access.AddStop(ui.Stop{
			Role: ui.PushButton, Label: l.Say("Choose the dot in the middle"), Rect: ui.Around(v.area.Centre(), ui.FingerSize, ui.FingerSize),
			Do: func() {
				v.chosen = choice{position: v.camera.Nearest(v.place(v.area.Centre())), madeIn: f.Now.Ways.PresentMark}
			},
		})
	}
}
