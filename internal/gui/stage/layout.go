package stage

import (
	"cmp"
	"image"
	"math"

	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/lesson"
	"hanoi/internal/gui/views/status"
	"hanoi/internal/learn/course"
)

// The size at which one unit of the layout is one logical pixel.
const (
	DefaultWidth  = 1120
	DefaultHeight = 680
)

// scaleFor returns the pixels to a unit. A larger window spends half of its growth
// on larger things and half on more of them. Only one too small for the tightest
// layout has smaller things. A slide is the same picture at any size.
func scaleFor(size image.Point, density float64, bare bool) float64 {
	w, h, density := float64(max(size.X, 1)), float64(max(size.Y, 1)), max(density, 1)
	growth, tightest := min(w/DefaultWidth, h/DefaultHeight), min(w/560, h/300)
	if h > w {
		growth, tightest = min(w/DefaultHeight, h/DefaultWidth), min(w/320, h/480)
	}
	if bare {
		return max(growth, min(tightest, 1))
	}
	return min(density*math.Sqrt(max(growth/density, 1)), tightest)
}

// layout says where the views go. One with no room is left out.
type layout struct {
	header, footer, onlyBar ui.Rect
	steps                   ui.Rect // a row for their buttons, where the footer is too narrow
	board                   ui.Rect
	procedure, stack        ui.Rect
	timeline                ui.Rect // the card of the next two
	score, track            ui.Rect
	verdicts, prompt        ui.Rect
	gap                     float64
	statusHeight            float64 // of the counter at the foot of the board, on a phone
	offersPanel             bool    // a button shows and hides it
	wordless                bool    // the board has no room for a caption
}

// needs is what a layout depends on, beside the window.
type needs struct {
	bare, panel bool
	score       float64                     // the counters' width
	procedure   func(width float64) float64 // the height that it would like; nil on a screen with no panel
}

const leastStack = 104

func isUpright(window ui.Rect) bool {
	return window.W < 700 && window.H >= 470 || window.H > 1.15*window.W
}

// isPhone reports whether a window is so small that the panel would crowd the board.
func isPhone(window ui.Rect) bool { return isNarrow(window) || window.H < 470 }

func isNarrow(window ui.Rect) bool { return window.W < 520 }

// placeBars returns the room between them.
func (l *layout) placeBars(window ui.Rect, bare bool) ui.Rect {
	low, free := window.H < 470, window.Inset(16, 12)
	if l.gap = 12; low || window.W < 700 {
		free, l.gap = window.Inset(8, 6), 6
	}
	switch {
	case bare:
	case low:
		l.onlyBar = free.CutTop(ui.FingerSize, l.gap)
	default:
		l.header, l.footer = free.CutTop(ui.FingerSize, l.gap-2), free.CutBottom(ui.FingerSize, l.gap-2)
	}
	return free
}

func newLayout(window ui.Rect, n needs) layout {
	l := placeCards(window, n)
	if n.bare || !isPhone(window) {
		return l
	}
	l.statusHeight = status.OneLine
	if l.board.H >= 420 {
		l.statusHeight = status.TwoLines
	}
	if n.procedure != nil {
		n.panel = true
		l.offersPanel = !placeCards(window, n).procedure.Empty()
	}
	return l
}

func placeCards(window ui.Rect, n needs) (l layout) {
	free := l.placeBars(window, n.bare)
	switch {
	case !n.panel:
	case isUpright(window) && isNarrow(window) && !n.bare:
		l.placePhonePanel(&free, n)
	case isUpright(window):
		l.placePanelBelow(&free, n)
	case free.W >= 640:
		if free.H >= 400 {
			l.placeTimeline(&free, ui.Clamp(free.H*0.3-64, 92, 330), n)
		}
		l.stack = free.CutRight(ui.Clamp(free.W*0.34, 312, 460), l.gap)
		l.procedure = l.stack.CutTop(min(n.procedure(l.stack.W), max(l.stack.H*0.6, l.stack.H-230), l.stack.H-leastStack-l.gap), l.gap)
	}
	l.board = free
	return l
}

// placePhonePanel is for a panel that has been asked for, so the board keeps only what it needs.
func (l *layout) placePhonePanel(free *ui.Rect, n needs) {
	const leastBoard, leastProcedure, leastFrames, timeline = 258, 132, 100, 76
	room := free.H - leastBoard - ui.FingerSize - 2*l.gap
	if room < leastProcedure {
		return
	}
	l.steps = free.CutBottom(ui.FingerSize, l.gap)
	if room >= 400 {
		l.placeTimeline(free, timeline, n)
		room -= timeline + l.gap
	}
	height := min(n.procedure(free.W), room)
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
		height := min(n.procedure(free.W), room-leastStack-2*l.gap, room*0.6)
		l.stack = free.CutBottom(min(room-height-2*l.gap, 260), l.gap)
		l.procedure = free.CutBottom(height, l.gap)
	case room >= 116:
		l.procedure = free.CutBottom(min(n.procedure(free.W), room-l.gap), l.gap)
	}
}

func (l *layout) placeTimeline(free *ui.Rect, height float64, n needs) {
	l.timeline = free.CutBottom(height, l.gap)
	l.track = l.timeline.Inset(14, 9)
	if l.track.W-n.score >= 440 {
		l.score = l.track.CutLeft(n.score, 8)
	}
}

// newEditingLayout gives the blocks all the height that it can.
func newEditingLayout(window ui.Rect) (l layout) {
	free := l.placeBars(window, false)
	if isUpright(window) && free.H < 900 { // the header gives way to the blocks
		free.Y, free.H, l.header = l.header.Y, free.Bottom()-l.header.Y, ui.Rect{}
	}
	l.placeEditor(free, isUpright(window))
	return l
}

func (l *layout) placeEditor(free ui.Rect, upright bool) {
	const low, tall = 110, 196 // the verdicts, without their heading and with it
	if upright {
		l.procedure = free.CutBottom(max(min(free.H*0.56, free.H-low-130), 150), l.gap)
	} else {
		l.procedure = free.CutRight(ui.Clamp(free.W*0.42, min(380, free.W*0.55), 560), l.gap)
	}
	if free.H >= 420 {
		l.verdicts = free.CutBottom(max(tall, free.H*0.3), l.gap)
	} else {
		l.verdicts = free.CutBottom(low, l.gap)
	}
	if l.verdicts.W >= 590 {
		l.stack = l.verdicts.CutLeft(max(l.verdicts.W*0.38, 232), l.gap)
	}
	l.board, l.wordless = free, free.H < 250
}

// newLessonLayout puts the prompt over the board, or beside it in a low window that has no panel.
func newLessonLayout(f views.Frame, p course.Page) (l layout) {
	window := f.Window()
	free, low := window.Inset(16, 12), window.H < 470
	if l.gap, l.wordless = 12, true; low || window.W < 700 {
		free, l.gap = window.Inset(8, 6), 6
	}
	l.header = free.CutTop(ui.FingerSize, l.gap)
	prompt := func() {
		l.prompt = free.CutTop(lesson.PromptHeight(f, free.W, p), l.gap)
	}
	share := map[course.Panel]float64{course.EditorPanel: 0.68, course.MachinePanel: 0.62, course.PythonPanel: 0.5}[p.Panel]
	switch {
	case p.Panel == course.NoPanel && low:
		l.prompt = free.CutRight(max(free.W*0.4, min(300, free.W/2)), l.gap)
	case p.Panel == course.NoPanel:
		prompt()
	case isUpright(window):
		prompt()
		height := min(free.H*cmp.Or(share, 0.36), free.H-110)
		if p.Panel == course.MachinePanel { // the questions are about the stack, so the board gives way
			height = max(height, 216)
		}
		l.procedure = free.CutBottom(height, l.gap)
	default:
		l.procedure = free.CutRight(ui.Clamp(free.W*0.38, min(356, free.W*0.46), 520), l.gap)
		prompt()
	}
	switch {
	case p.Panel == course.MachinePanel:
		l.stack = l.procedure
		l.procedure = l.stack.CutTop(ui.Clamp(l.stack.H*0.42, 114, 190), l.gap)
	case p.Stack && l.procedure.H >= 380:
		l.stack = l.procedure.CutBottom(l.procedure.H-230, l.gap)
	case p.Stack && free.W >= 400:
		l.stack = free.CutRight(230, l.gap)
	case p.Stack:
		l.stack = l.procedure.CutBottom(max(l.procedure.H-230, 130), l.gap)
	case p.Verdicts && free.H >= 190:
		l.verdicts = free.CutBottom(ui.FingerSize+12, l.gap)
	}
	l.board = free
	return l
}
