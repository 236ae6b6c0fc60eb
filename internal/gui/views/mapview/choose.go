package mapview

import (
	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/puzzle"
	"hanoi/internal/puzzle/triangle"
)

// choice is a dot that has been pressed. It lasts until the game moves on.
type choice struct {
	position puzzle.Position
	madeIn   game.Mark
}

// HasChoice reports whether a dot has been chosen.
func (v *View) HasChoice() bool { return v.chosen.position.Disks() > 0 }

// DropChoice leaves none chosen.
func (v *View) DropChoice() { v.chosen = choice{} }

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
	v.DropChoice()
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
	if position := v.chosen.position; v.HasChoice() {
		var offers []ui.Button
		if o.Offers != nil {
			offers = o.Offers(position)
		}
		v.drawPreview(f, position, offers)
		return
	}
	if !f.Widgets.Hovered(v.area) {
		return
	}
	if position, found := v.dotAt(f.Widgets.Pointer.At); found {
		v.drawPreview(f, position, nil)
	}
}
