package watching

import (
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/screens/cards"
	"hanoi/internal/gui/ui"
)

// layout says where the cards go. One with no room is empty.
type layout struct {
	bars             screens.Bars
	board            ui.Rect
	procedure, stack ui.Rect
	timeline         ui.Rect // the card of the next two
	score, track     ui.Rect
	mapCard          ui.Rect // takes the place of those four

	gap          float64 // between cards
	statusHeight float64 // of the counter at the foot of the board, on a phone
	offersPanel  bool    // a button shows and hides the panel
}

// needs is what a layout depends on, beside the window.
type needs struct {
	bare, panel     bool
	showsMap        bool
	scoreWidth      float64
	procedureHeight func(width float64) float64 // that its card would like
}

// leastStack is the least height of the stack's card.
const leastStack = 104

func newLayout(window ui.Rect, n needs) layout {
	l := placeCards(window, n)
	if n.bare || !screens.IsPhone(window) {
		return l
	}
	l.statusHeight = cards.StatusHeight(window, l.board)
	n.panel = true
	n.showsMap = false
	l.offersPanel = !placeCards(window, n).procedure.Empty()
	return l
}

func placeCards(window ui.Rect, n needs) layout {
	free, gap := screens.Margins(window)
	l := layout{gap: gap}
	if !n.bare {
		l.bars = screens.CutBars(window, &free, gap)
	}
	switch {
	case n.showsMap:
		l.mapCard = cards.CutMap(window, &free, gap)
	case !n.panel:
	case screens.IsUpright(window) && screens.IsNarrow(window) && !n.bare:
		l.placePhonePanel(&free, n)
	case screens.IsUpright(window):
		l.placePanelBelow(&free, n)
	case free.W >= 640:
		l.placePanelBeside(&free, n)
	}
	l.board = free
	return l
}

// placePanelBeside puts the procedure and the stack to the right of the board, and the timeline under all three.
func (l *layout) placePanelBeside(free *ui.Rect, n needs) {
	if free.H >= 400 {
		l.placeTimeline(free, ui.Clamp(free.H*0.3-64, 92, 330), n)
	}
	column := free.CutRight(ui.Clamp(free.W*0.34, 312, 460), l.gap)
	fairShare := max(column.H*0.6, column.H-230)
	l.procedure = column.CutTop(min(n.procedureHeight(column.W), fairShare, column.H-leastStack-l.gap), l.gap)
	l.stack = column
}

// placePhonePanel is for a panel that has been asked for, so the board keeps only what it needs.
func (l *layout) placePhonePanel(free *ui.Rect, n needs) {
	const leastBoard, leastProcedure, leastFrames, timeline = 258, 132, 100, 76
	room := free.H - leastBoard - ui.FingerSize - 2*l.gap
	if room < leastProcedure {
		return
	}
	l.bars.Steps = free.CutBottom(ui.FingerSize, l.gap)
	if room >= 400 {
		l.placeTimeline(free, timeline, n)
		room -= timeline + l.gap
	}
	height := min(n.procedureHeight(free.W), room)
	if room >= leastProcedure+leastFrames+l.gap {
		height = min(height, room-leastFrames-l.gap, room*0.6)
		l.stack = free.CutBottom(min(room-height-l.gap, 146), l.gap)
	}
	l.procedure = free.CutBottom(height, l.gap)
}

// placePanelBelow gives the board its share first, and then each view in turn what is left.
func (l *layout) placePanelBelow(free *ui.Rect, n needs) {
	room := free.H - min(max(free.W*0.85, 270), max(free.H*0.44, 270))
	beside := free.W >= 620
	if room >= 390 || beside && room >= 290 {
		l.placeTimeline(free, ui.Clamp(room*0.22, 76, 200), n)
		room -= l.timeline.H + l.gap
	}
	switch {
	case beside && room >= 150:
		l.stack = free.CutBottom(min(room, 420)-l.gap, l.gap)
		l.procedure = l.stack.CutLeft(l.stack.W*0.55, l.gap)
	case room >= 130+leastStack+2*l.gap:
		height := min(n.procedureHeight(free.W), room-leastStack-2*l.gap, room*0.6)
		l.stack = free.CutBottom(min(room-height-2*l.gap, 260), l.gap)
		l.procedure = free.CutBottom(height, l.gap)
	case room >= 116:
		l.procedure = free.CutBottom(min(n.procedureHeight(free.W), room-l.gap), l.gap)
	}
}

func (l *layout) placeTimeline(free *ui.Rect, height float64, n needs) {
	l.timeline = free.CutBottom(height, l.gap)
	l.track = l.timeline.Inset(14, 9)
	if l.track.W-n.scoreWidth >= 440 {
		l.score = l.track.CutLeft(n.scoreWidth, 8)
	}
}
