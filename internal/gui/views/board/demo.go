package board

import (
	"time"

	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/puzzle"
)

// A showing is a pause, the drag, and a pause. After the last the window can sleep.
const showing, showings = 2600 * time.Millisecond, 4

// demo is a hand that shows a move, for those who read nothing.
type demo struct {
	move puzzle.Move
	left time.Duration
}

func (d *demo) follow(move *puzzle.Move) {
	if move == nil {
		*d = demo{}
	} else if *move != d.move {
		*d = demo{*move, showings * showing}
	}
}

func (d *demo) draw(f views.Frame, s *shape) {
	if d.left == 0 && (!f.Still || d.move.Disk == 0) {
		return
	}
	p := f.Now.Position
	ghost := s.sprite(d.move.Disk, d.move.From, puzzle.Level(p, d.move.Disk))
	ghost.Glide(d.move.To, height(p, d.move.To), showing*6/10)
	ghost.Advance(max((showings*showing-d.left)%showing-showing/5, 0))
	if f.Still {
		ghost.Advance(showing) // it only shows where the disk goes
	}
	r := rectOf(ghost)
	f.Box(r, 0.44*r.H, ui.Faded(ghost.Colour(), 0.5))
	drawHand(f, r)
}
