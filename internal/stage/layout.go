package stage

import (
	"image"
	"math"

	"hanoi/internal/puzzle"
	"hanoi/sprite"
)

// layout says where everything goes, in units of scale pixels. It depends on the
// window, the number of disks and the panel only, so nothing shifts during play.
type layout struct {
	scale  float64
	window rect

	title, diskCount   rect
	buttons            []button
	speedWord, slider  rect
	speedValue         rect
	board              rect
	sentence, prompt   rect
	score              rect // on the timeline's card, or else on the board
	sky                rect // above the pegs, where disks fly
	pegs               sprite.Board
	labels             rect
	procedure, stack   rect
	timeline, callTree rect
}

const (
	margin     = 16
	gutter     = 12
	rowHeight  = 40
	buttonGap  = 6
	cardRadius = 12
	roomyWidth = 800 // below this the header and the footer take two rows each
)

func newLayout(size image.Point, density float64, disks int, panel, bare bool) layout {
	w, h := float64(size.X), float64(size.Y)
	upright := h > 1.15*w
	// Everything grows with the window. A small one keeps its text at natural size
	// for as long as the tightest arrangement fits.
	scale := max(min(w/960, h/DefaultHeight), min(max(density, 1), w/roomyWidth, h/600))
	if upright {
		scale = max(min(w/620, h/1000), min(max(density, 1), w/460, h/820))
	}
	l := layout{scale: scale, window: rect{0, 0, w / scale, h / scale}}
	free := l.window.inset(margin, 13)
	if bare {
		free = l.window.inset(margin, margin)
	} else {
		l.placeHeader(&free)
		l.placeFooter(&free, panel)
	}
	// The counters get room for the longest count: 26 characters at 64 disks.
	scoreWidth := 50 + 8*float64(max(len(puzzle.Commas(puzzle.TowerMoves(disks))), 8))
	if panel {
		l.placePanel(&free, upright, scoreWidth)
	}
	l.placeBoard(free, disks, panel, scoreWidth+130)
	return l
}

func (l *layout) add(id commandID, r rect, label string) {
	l.buttons = append(l.buttons, button{id, r, label})
}

func (l *layout) placeHeader(free *rect) {
	top := free.cutTop(rowHeight, 14)
	for _, id := range []commandID{toggleHelp, toggleSound, toggleTheme, togglePanel} {
		l.add(id, top.cutRight(rowHeight, buttonGap), "")
	}
	row := &top
	if l.window.w < roomyWidth {
		free.y, free.h = free.y-6, free.h+6
		second := free.cutTop(rowHeight, gutter)
		l.title, row = top, &second
	} else {
		top.cutRight(clamp(top.w-620, 0, 24), 0)
		l.title = top.cutLeft(clamp(top.w-450, 90, 190), 8)
	}
	l.add(hint, row.cutRight(68, buttonGap), "Hint")
	l.add(shuffle, row.cutRight(84, buttonGap), "Shuffle")
	l.add(restart, row.cutRight(84, buttonGap), "Restart")
	l.add(fewerDisks, row.cutLeft(rowHeight, 4), "")
	l.diskCount = row.cutLeft(80, 4)
	l.add(moreDisks, row.cutLeft(rowHeight, 0), "")
}

func (l *layout) placeFooter(free *rect, panel bool) {
	row := free.cutBottom(rowHeight, gutter)
	transport, side, play := &row, float64(rowHeight), 104.0
	if l.window.w < roomyWidth {
		free.h += 4
		first := free.cutBottom(rowHeight, gutter)
		transport, side = &first, (first.w-4*buttonGap)/6
		play = 2 * side
	}
	l.add(restart, transport.cutLeft(side, buttonGap), "")
	l.add(undo, transport.cutLeft(side, buttonGap), "")
	l.add(solve, transport.cutLeft(play, buttonGap), "Solve")
	l.add(forward, transport.cutLeft(side, buttonGap), "")
	l.add(finish, transport.cutLeft(side, 0), "")

	// The steps keep their room when hidden, so that the slider stays put.
	stepWidth, labels := 118.0, [3]string{"Step into", "Step over", "Step out"}
	switch {
	case row.w < 475:
		stepWidth, labels = rowHeight, [3]string{}
	case row.w < 740:
		stepWidth, labels = 68+clamp((row.w-480)/10, 0, 14), [3]string{"Into", "Over", "Out"}
	}
	if transport == &row {
		row.cutLeft(clamp((row.w-3*stepWidth-390)/2, gutter, math.Inf(1)), 0)
	}
	steps := row.cutLeft(rowHeight+3*(stepWidth+buttonGap), gutter)
	if panel {
		l.add(stepBack, steps.cutLeft(rowHeight, buttonGap), "")
		for i, id := range []commandID{stepInto, stepOver, stepOut} {
			l.add(id, steps.cutLeft(stepWidth, buttonGap), labels[i])
		}
	}
	l.speedValue = row.cutRight(clamp(row.w-110, 112, 132), 4)
	l.slider = row.cutRight(min(row.w, 136), 0)
	if row.w >= 48 {
		l.speedWord = row.cutRight(48, 0)
	}
}

func (l *layout) placePanel(free *rect, upright bool, scoreWidth float64) {
	l.timeline = free.cutBottom(clamp(free.h/5, 92, 128), gutter)
	l.callTree = l.timeline.inset(margin, 9)
	l.score = l.callTree.cutLeft(min(scoreWidth, l.callTree.w*0.55), 8)
	if upright {
		l.stack = free.cutBottom(clamp(free.h*0.34, 172, 300), gutter)
		l.procedure = l.stack.cutLeft(l.stack.w*0.54, 8)
		return
	}
	l.stack = free.cutRight(clamp(l.window.w*0.34, 316, 372), gutter)
	l.procedure = l.stack.cutTop(clamp(l.stack.h*0.37, 138, 172), gutter)
}

func (l *layout) placeBoard(board rect, disks int, panel bool, scoreWidth float64) {
	l.board = board
	free := board.inset(20, 12)
	if !panel && scoreWidth > free.w*0.4 {
		l.score = free.cutTop(44, 6)
	}
	l.sentence = free.cutTop(clamp(board.h/7.7, 48, 56), 0)
	if !panel && l.score.w == 0 {
		l.score = l.sentence.cutRight(scoreWidth, gutter)
	}
	l.sky = free
	l.prompt = free.cutTop(30, 0)
	l.labels = free.cutBottom(36, 6)

	floor := math.Round((free.bottom()-14)*l.scale) / l.scale
	l.pegs = sprite.Board{Left: board.x + 8, Right: board.right() - 8, Floor: floor}
	// A disk, and the arc of its flight, must fit above the pegs.
	_, share := sprite.New(1, max(disks, 5), sprite.Board{Right: math.MaxInt16, Floor: 1}, puzzle.A).Size()
	slots := 1 / share // the pegs' height, in disks
	thickness := min((floor-free.y)/(1.2*slots+1), (l.pegs.Right-l.pegs.Left)/3/6.5)
	if pixels := thickness * l.scale; pixels >= 4 {
		thickness = math.Floor(pixels) / l.scale // whole pixels, or equal disks would look unequal
	}
	l.pegs.Tips = floor - slots*thickness
	l.sky.h = l.pegs.Tips - l.sky.y
}

// column returns the part of the board that belongs to a peg.
func (l *layout) column(peg puzzle.Peg) rect {
	w := (l.pegs.Right - l.pegs.Left) / 3
	return rect{l.pegs.PegX(peg) - w/2, l.board.y, w, l.board.h}
}

// pegAt returns the peg whose column has a point, or false outside the board.
func (l *layout) pegAt(p sprite.Point) (puzzle.Peg, bool) {
	share := (p.X - l.pegs.Left) / (l.pegs.Right - l.pegs.Left)
	return puzzle.Peg(clamp(3*share, 0, 2)), l.board.has(p)
}
