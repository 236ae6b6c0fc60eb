// Package board shows the pegs and the disks, and lets them be dragged. Its
// sprites only ever catch up with the snapshot.
package board

import (
	"image/color"
	"time"

	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

// View is the board.
type View struct {
	shape    shape
	sprites  sprites
	hand     hand
	focus    focus
	confetti confetti
	demo     demo
	headroom float64 // how far a flying tower may rise above the pegs' area
	carries  bool
	bundle   int
	mark     Mark
	asks     bool // a held disk is an answer, so nothing tells how good a peg would be for it
}

// Options say what the board shows beside the game.
type Options struct {
	Card       ui.Rect         // all that answers a press
	Area       ui.Rect         // the part of it that is for the pegs
	Roles      bool            // keep room for the labels of a call's pegs
	Call       *procedure.Call // whose pegs and disks to mark, or nil
	Named      bool            // keep room for names that can be pressed
	Names      []Name          // in place of a call's; the caller draws them, each in its NamePlace
	Mark       Mark
	Bundle     int          // a tower that is taken as one where its disks are too thin to aim at
	JobGoal    *puzzle.Peg  // of a part of the puzzle, which gets the flag and leaves a pale one behind
	NoFlag     bool         // the goal is not marked
	Cheers     bool         // a win gets confetti even if the machine made it
	Invite     bool         // the user has yet to move a disk
	Whole      bool         // the disks outside that call are drawn as the others
	Carry      bool         // a disk brings those above it along
	Tight      bool         // there are words just above the area, so a flying tower must stay in it
	NoConfetti bool         // for a win, unless Cheers is set
	Locked     bool         // it is only to be watched
	Question   *Question    // that a locked board answers, or nil
	Demo       *puzzle.Move // for a hand to show, or nil
}

// Name is what a peg is called for now.
type Name struct {
	Text string
	Peg  puzzle.Peg
}

// NamePlace returns where one of the Names is. They slide from peg to peg, and one that is passing another has no place.
func (v *View) NamePlace(index int) (ui.Rect, bool) {
	place := v.focus.place(index, min(v.shape.column(puzzle.A).W-10, 108), &v.shape)
	return place, place.W >= ui.FingerSize
}

// Hear takes an event of play.
func (v *View) Hear(e play.Event) {
	if _, played := e.(play.Played); played {
		v.confetti.due = true
	}
}

// Advance lets time pass.
func (v *View) Advance(elapsed time.Duration) {
	v.sprites.advance(elapsed)
	v.focus.advance(elapsed)
	v.confetti.advance(elapsed)
	v.demo.left = max(v.demo.left-elapsed, 0)
}

// Busy reports whether anything moves.
func (v *View) Busy() bool {
	return v.sprites.moving() || v.focus.easing() || v.confetti.left > 0 || v.demo.left > 0
}

// Aim returns the peg on which the held disk would land.
func (v *View) Aim() (puzzle.Peg, bool) { return v.hand.over, v.hand.aims }

// Draw draws all but the disks that have left their pegs.
func (v *View) Draw(f views.Frame, o Options) {
	now := f.Now
	v.catchUp(f, o)
	if !o.Locked {
		f.Widgets.Add(v.playControl(f, o.Card))
	} else if o.Question != nil {
		f.Widgets.Add(v.questionControl(f, o.Card, *o.Question))
	}
	v.describe(f, o)

	v.drawTargets(f)
	drawPegs(f, &v.shape, o)
	if o.Names == nil {
		v.focus.drawRoles(f, &v.shape)
	}
	v.drawGoalOutlines(f)
	v.drawDisksAtRest(f, f.Widgets.Hovered(o.Card))
	v.drawHiddenGoal(f)
	if o.Mark.Last > 0 {
		v.drawMark(f, o.Mark)
	} else {
		v.drawBundle(f)
	}
	awaitsFirstMove := now.Fresh && !now.Solved
	showsAMove := v.demo.left > 0 || now.Best != nil
	if o.Invite && awaitsFirstMove && !showsAMove {
		v.drawInvitation(f)
	}
	if now.Best != nil {
		v.drawTrace(f, *now.Best, f.Accent)
	} else if now.Attempt != nil {
		v.drawTrace(f, *now.Attempt, f.Warn)
	}
	if now.Held.Disk == 0 && !now.Flight.InAir() {
		v.demo.draw(f, &v.shape)
	}
	v.confetti.draw(f, &v.shape)
}

// catchUp takes in the options and the snapshot, and lays the board out afresh if its room or its disks have changed.
func (v *View) catchUp(f views.Frame, o Options) {
	now := f.Now
	shape := newShape(o, len(now.Rules.Pegs()), now.Start.Disks(), f.Scale)
	if shape != v.shape {
		v.shape = shape
		v.sprites = newSprites(&shape, now.Position)
		v.hand = hand{}
		v.focus = focus{}
	}
	v.carries = o.Carry
	v.bundle = o.Bundle
	v.mark = o.Mark
	v.asks = o.Question != nil
	v.headroom = min(blockHeadroom, o.Area.Y-o.Card.Y-2)
	if o.Tight {
		v.headroom = 0
	}
	v.sprites.reducedMotion = f.Still
	v.follow(f)
	v.focus.aim(o, now.Blurred > 0 || f.Still)
	v.confetti.follow(now, o.Cheers)
	if o.NoConfetti && !o.Cheers || f.Still {
		v.confetti = confetti{}
	}
	v.demo.follow(o.Demo)
	if f.Still {
		v.demo.left = 0
		v.sprites.advance(liftTime)
	}
}

// follow brings the sprites and the hand into line with the snapshot.
func (v *View) follow(f views.Frame) {
	now := f.Now
	v.sprites.follow(now)
	if now.Held != v.hand.held {
		v.hand = hand{held: now.Held}
		if now.Held.Disk > 0 {
			v.holdOver(now.Held.From)
		}
	}
	v.sprites.carry(v.shape.area.Y - v.headroom)
	v.sprites.stayInside(f.Window().Inset(0, 6))
}

func drawPegs(f views.Frame, s *shape, o Options) {
	width := ui.Clamp(s.column(puzzle.A).W/20, 6, 14)
	names := f.PegNames()
	for _, peg := range f.Now.Rules.Pegs() {
		f.Box(ui.At(s.space.PegX(peg)-width/2, s.space.Tips, width, s.space.Floor-s.space.Tips+7), width/2, f.Strong)
	}
	drawFlag := func(peg puzzle.Peg, colour color.NRGBA) {
		size := 2.2 * width
		f.Icon(scene.Flag, ui.Point{X: s.space.PegX(peg) + width/2 + size/2, Y: s.space.Tips + 1 + size/2}, size, colour)
	}
	switch {
	case o.NoFlag || f.Now.HasScatteredGoal():
	case o.JobGoal != nil && *o.JobGoal != f.Now.GoalPeg():
		drawFlag(f.Now.GoalPeg(), ui.Blend(f.Card, f.Strong, 0.6))
		drawFlag(*o.JobGoal, f.Accent)
	default:
		drawFlag(f.Now.GoalPeg(), f.Accent)
	}
	f.Box(ui.At(s.plank.X, s.space.Floor, s.plank.W, plankHeight), 8, f.Strong)
	st := ui.Style{Face: scene.Bold, Size: 17, Ink: f.Ink, Align: ui.Centred}
	for _, peg := range f.Now.Rules.Pegs() {
		place := ui.At(s.column(peg).X, s.space.Floor, s.column(peg).W, plankHeight)
		if names[peg] == peg.String() {
			f.Line(place, peg.String(), st)
		} else {
			f.FirstThatFits(place.Inset(14, 0), st, pegLabel(peg, names[peg]), peg.String())
		}
	}
	drawWays(f, s)
}

// drawWays puts arrows between the letters, where the rules forbid some moves.
func drawWays(f views.Frame, s *shape) {
	rules := f.Now.Rules
	y := s.space.Floor + plankHeight/2
	if rules.Allows(puzzle.A, puzzle.C) {
		return
	}
	sign := scene.Arrow
	if rules.Allows(puzzle.B, puzzle.A) {
		sign = scene.BothWays
	}
	f.Icon(sign, ui.Point{X: s.column(puzzle.A).Right(), Y: y}, 20, f.Ink)
	f.Icon(sign, ui.Point{X: s.column(puzzle.B).Right(), Y: y}, 20, f.Ink)
	if end := s.plank; rules.Allows(puzzle.C, puzzle.A) {
		letter := ui.Point{X: end.CutRight(20, 0).Centre().X - 2, Y: y}
		f.Line(ui.Around(letter, 16, plankHeight), puzzle.A.String(), ui.Style{Size: 13, Ink: f.Ink, Align: ui.Centred})
		f.Icon(sign, ui.Point{X: end.Right() - 8, Y: y}, 16, f.Ink)
	}
}
