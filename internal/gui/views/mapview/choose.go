package mapview

import (
	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
	"hanoi/internal/puzzle/triangle"
	"hanoi/sprite"
)

// choice is a dot that has been pressed. It lasts until the game moves on.
type choice struct {
	position puzzle.Position
	madeIn   game.Mark
}

func (v *View) addControl(f views.Frame, o Options) {
	f.Widgets.Add(ui.Control{
		Role:  ui.Surface,
		Label: Label.In(f.Language),
		Rect:  v.area,
		Click: func(at ui.Point) { v.click(f, o, at) },
		Drag:  func(last, at ui.Point) { v.shift(at.X-last.X, at.Y-last.Y) },
		Wheel: func(notches float64, at ui.Point) { v.zoomAt(notches/2, at) },
	})
}

// dotAt returns the position whose dot is at a point, give or take a fingertip.
func (v *View) dotAt(at ui.Point) (puzzle.Position, bool) {
	nearest := v.camera.Nearest(v.place(at))
	dot, isInView := v.camera.Find(triangle.PointOf(nearest))
	return nearest, isInView && ui.Distance(v.point(dot), at) <= max(v.camera.Scale()/2, 20)
}

func (v *View) click(f views.Frame, o Options, at ui.Point) {
	position, found := v.dotAt(at)
	wasChosen := v.chosen.position == position
	v.chosen = choice{}
	if !found || wasChosen || position == f.Now.Position {
		return
	}
	if move, isNeighbour := moveTo(f.Now, position); isNeighbour && !o.Locked {
		f.Send(play.Show{Disk: move.Disk, To: move.To})
		return
	}
	v.chosen = choice{position: position, madeIn: f.Now.Ways.PresentMark}
}

// legalMoves returns those that can be made now.
func legalMoves(now *play.Snapshot) []puzzle.Move {
	var moves []puzzle.Move
	for _, from := range now.Rules.Pegs() {
		for _, to := range now.Rules.Pegs() {
			move := puzzle.Move{Disk: now.Position.Top(from), From: from, To: to}
			if _, err := now.Rules.Apply(now.Position, move); err == nil {
				moves = append(moves, move)
			}
		}
	}
	return moves
}

func moveTo(now *play.Snapshot, position puzzle.Position) (puzzle.Move, bool) {
	for _, move := range legalMoves(now) {
		if puzzle.After(now.Position, move) == position {
			return move, true
		}
	}
	return puzzle.Move{}, false
}

// drawChoice shows the chosen position with what can be done from it, or else the one that is pointed at.
func (v *View) drawChoice(f views.Frame, o Options) {
	if v.chosen.madeIn != f.Now.Ways.PresentMark {
		v.chosen = choice{}
	}
	if position := v.chosen.position; position.Disks() > 0 {
		var offers []ui.Button
		if o.Offers != nil {
			offers = o.Offers(position)
		}
		v.drawPreview(f, o.Card, position, offers)
		return
	}
	if !f.Widgets.Hovered(v.area) {
		return
	}
	if position, found := v.dotAt(f.Widgets.Pointer.At); found {
		v.drawPreview(f, o.Card, position, nil)
	}
}

// drawPreview rings a dot, and draws its position on a card beside it.
func (v *View) drawPreview(f views.Frame, within ui.Rect, position puzzle.Position, offers []ui.Button) {
	const boardHeight, margin, clearance = 76, 8, 24
	dot, isInView := v.camera.Find(triangle.PointOf(position))
	if !isInView {
		return
	}
	at := v.point(dot)
	ring := v.dotSize() + 14
	f.Outline(ui.Around(at, ring, ring), ring/2, f.Ink)

	width := 150.0
	for _, offer := range offers {
		width = max(width, f.Widgets.ButtonWidth(offer)+2*margin)
	}
	buttonHeight := f.Target(34)
	card := ui.Around(at, width, boardHeight+2*margin+float64(len(offers))*(buttonHeight+4))
	switch {
	case at.Y-clearance-card.H >= within.Y:
		card.Y = at.Y - clearance - card.H
	case at.Y+clearance+card.H <= within.Bottom():
		card.Y = at.Y + clearance
	case at.X > within.Centre().X:
		card.X = at.X - clearance - card.W
	default:
		card.X = at.X + clearance
	}
	card = card.Within(f.Window().Inset(4, 4))

	f.Box(card, 10, f.Page)
	f.Outline(card, 10, f.Strong)
	if len(offers) > 0 {
		f.Widgets.Add(ui.Control{Role: ui.Passage, Rect: card}) // so that a press beside a button chooses no dot under it
	}
	free := card.Inset(margin, margin)
	drawPosition(f, free.CutTop(boardHeight, 4), position)
	for _, offer := range offers {
		f.Widgets.Button(free.CutTop(buttonHeight, 4), offer)
	}
}

// drawPosition draws a small board, with the same sprites as the large one.
func drawPosition(f views.Frame, r ui.Rect, position puzzle.Position) {
	letters := r.CutBottom(16, 0)
	board := sprite.Board{Left: r.X, Right: r.Right(), Tips: r.Y + 2, Floor: r.Bottom() - 2}
	for peg := range puzzle.C + 1 {
		f.Box(ui.At(board.PegX(peg)-1.5, board.Tips, 3, board.Floor-board.Tips), 1.5, f.Strong)
		f.Line(letters.CutLeft(board.ColumnWidth(), 0), peg.String(), ui.Style{Face: scene.Medium, Size: 12, Ink: f.Muted, Align: ui.Centred})
	}
	f.Box(ui.At(r.X, board.Floor, r.W, 2), 1, f.Strong)
	for index := position.Disks(); index >= 1; index-- {
		disk := sprite.New(index, position.Disks(), board, puzzle.A)
		disk.GoTo(position.PegOf(index), puzzle.Level(position, index))
		width, height := disk.Size()
		f.Costume(ui.Around(ui.Point(disk.Centre()), width, height), disk.Colour())
	}
}

// describe tells a screen reader where the user is, and lets the keyboard choose the dot in the middle.
func (v *View) describe(f views.Frame, o Options) {
	l, now := f.Language, f.Now
	where := []string{l.Say("You are at {letters}.", i18n.Values{"letters": now.Position.String()})}
	if o.WayOn {
		where = append(where, sayDistance(f))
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
