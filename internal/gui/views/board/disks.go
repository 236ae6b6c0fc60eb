package board

import (
	"math"
	"strconv"

	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/puzzle"
	"hanoi/sprite"
)

// blockHeadroom is how far a flying tower may rise into the row above the board, which is kept clear for it.
const blockHeadroom = 18

// diskRect returns where a disk is drawn.
func (v *View) diskRect(index int) ui.Rect { return rectOf(v.sprites.disk(index)) }

func (v *View) drawDisksAtRest(f views.Frame, hovered bool) {
	now := f.Now
	for index := v.shape.disks; index > now.Blurred; index-- {
		if !v.sprites.inFront(index) {
			v.drawDisk(f, index, v.diskRect(index))
		}
	}
	if now.Blurred > 0 {
		v.drawHaze(f)
	}
	// The disk that a press would take answers the pointer.
	if peg, _ := v.shape.pegAt(f.Widgets.Pointer.At); hovered && now.Held.Disk == 0 && !now.Running {
		top := now.Position.Top(peg)
		taken := v.diskAt(now, f.Widgets.Pointer.At)
		if top > 0 && !v.sprites.inFront(top) {
			r := v.diskRect(taken).Inset(-3, -2)
			radius := r.H * 0.46
			above := v.diskRect(top).Y - 2
			f.Outline(ui.At(r.X, above, r.W, r.Bottom()-above), radius, f.Ink)
			if v.carries && v.bundle == 0 && v.shape.thickness < ui.SmallestText { // it is too thin for its number
				v.drawCount(f, diskName(f.Language, taken), top, false)
			}
		}
	}
}

// drawHaze draws the fastest disks faintly on every peg, since they would flash.
func (v *View) drawHaze(f views.Frame) {
	s, blurred := &v.shape, f.Now.Blurred
	var levels [4]int
	for index := s.disks; index > blurred; index-- {
		levels[f.Now.Position.PegOf(index)]++
	}
	for _, peg := range f.Now.Rules.Pegs() {
		for index := blurred; index > 0; index-- {
			ghost := s.sprite(index, peg, levels[peg]+blurred-index)
			f.Costume(rectOf(ghost), ui.Blend(f.Card, ghost.Colour(), 0.3))
		}
	}
}

// DrawFront comes after the other views, since a dragged disk can leave the board.
func (v *View) DrawFront(f views.Frame) {
	now := f.Now
	for index := v.shape.disks; index > now.Blurred; index-- {
		if !v.sprites.inFront(index) {
			continue
		}
		r := v.diskRect(index)
		if index == now.Held.Disk {
			f.Box(ui.At(r.X+2, r.Y+min(5, r.H/4), r.W-4, r.H), r.H/2, ui.Faded(ui.RGB(0), 0.22))
		}
		v.drawDisk(f, index, r)
	}
	if ran, ok := now.Note.(play.RanCall); ok && now.Flight.Disk > 0 && now.Win == nil {
		v.drawCount(f, puzzle.SayMoves(f.Language, ran.Moves), now.Flight.Disk, now.Flight.Block)
	} else if held := now.Held; held.Block && !v.asks {
		to := v.hand.over
		if to == held.From {
			to = now.Rules.DefaultGoal(to)
		}
		moves, _ := now.Rules.Distance(puzzle.Tower(held.Disk, held.From), to)
		v.drawCount(f, puzzle.SayMoves(f.Language, moves), held.Disk, true)
	}
}

// drawCount says how many moves a disk or a block stands for: above it, or under it where the sky is full.
func (v *View) drawCount(f views.Frame, count string, disk int, block bool) {
	room := v.shape.area.Inset(8, 0)
	st := f.Fitted(count, ui.Style{Face: scene.Bold, Size: 19, Ink: f.LitInk}, room.W-32)
	base := v.diskRect(disk)
	top := base
	if block {
		top = v.diskRect(1)
	}
	r := ui.Around(top.Centre(), f.Width(count, st)+26, 30)
	r.Y = top.Y - r.H - 4
	if r.Y < room.Y-v.headroom {
		if !v.sprites.inFront(disk) {
			return // it has landed, so other disks are there
		}
		r.Y = base.Bottom() + 4
	}
	r = r.Within(ui.At(room.X, 0, room.W, f.Window().H))
	f.Pill(r, count, f.Lit, st)
}

// drawDisk hollows a disk that is outside the call, so that it stays its own colour.
func (v *View) drawDisk(f views.Frame, index int, r ui.Rect) {
	colour := v.sprites.disk(index).Colour()
	numbered := r.H >= ui.SmallestText
	ink := ui.InkOn(colour)
	body := f.Costume(r, colour)
	if hollow := v.focus.outside[index]; hollow > 0 && body.H*f.Scale >= 4 {
		rim := min(body.H/6, 6)
		if numbered {
			rim = min(rim, (body.H-11)/2) // room for the number
		}
		rim = max(math.Floor(rim*f.Scale), 1) / f.Scale
		numbered = numbered && body.H-2*rim >= 10.5
		inside := ui.Blend(colour, f.Card, 0.72*hollow)
		ink = ui.InkOn(inside)
		f.Box(body.Inset(rim, rim), 0.44*body.H-rim, inside)
	}
	if numbered {
		st := ui.Style{Face: scene.Bold, Size: min(math.Round(r.H*0.56), 26), Ink: ink, Align: ui.Centred}
		f.FirstThatFits(r.Inset(2, 0), st, strconv.Itoa(index))
	}
}

func height(p puzzle.Position, peg puzzle.Peg) int { return len(puzzle.Pile(p, peg)) }

// DrawIcon draws a tower of three, 32 units square.
func DrawIcon(c *ui.Drawing) {
	c.Box(ui.At(0, 0, 32, 32), 7, c.Raised)
	c.Box(ui.At(14, 4, 4, 22), 2, c.Muted)
	for index := 1; index <= 3; index++ {
		width := 4 + 8*float64(index)
		c.Costume(ui.At(16-width/2, 4+6*float64(index), width, 6), sprite.New(index, 3, sprite.Board{}, puzzle.A).Colour())
	}
}
