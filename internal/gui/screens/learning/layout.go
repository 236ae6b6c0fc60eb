package learning

import (
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/lesson"
	"hanoi/internal/learn/course"
)

// layout says where the cards go. One that the step does not have, or that has no room, is empty.
type layout struct {
	header, prompt  ui.Rect
	board, panel    ui.Rect
	stack, verdicts ui.Rect
}

// newLayout puts the prompt over the board, or beside it in a low window that has no panel.
func newLayout(f views.Frame, page course.Page) layout {
	var l layout
	window := f.Window()
	free, gap := screens.Margins(window)
	l.header = free.CutTop(ui.FingerSize, gap)
	promptOnTop := func() { l.prompt = free.CutTop(lesson.PromptHeight(f, free.W, page), gap) }
	switch {
	case page.Panel == course.NoPanel && screens.IsLow(window):
		l.prompt = free.CutRight(max(free.W*0.4, min(300, free.W/2)), gap)
	case page.Panel == course.NoPanel:
		promptOnTop()
	case screens.IsUpright(window):
		promptOnTop()
		l.panel = free.CutBottom(uprightPanelHeight(page.Panel, free.H), gap)
	default:
		l.panel = free.CutRight(ui.Clamp(free.W*0.38, min(356, free.W*0.46), 520), gap)
		promptOnTop()
	}
	switch {
	case page.Panel == course.MachinePanel:
		l.stack = l.panel
		l.panel = l.stack.CutTop(ui.Clamp(l.stack.H*0.42, 114, 190), gap)
	case page.Stack && l.panel.H >= 380:
		l.stack = l.panel.CutBottom(l.panel.H-230, gap)
	case page.Stack && free.W >= 400:
		l.stack = free.CutRight(230, gap)
	case page.Stack:
		l.stack = l.panel.CutBottom(max(l.panel.H-230, 130), gap)
	case page.Verdicts && free.H >= 190:
		l.verdicts = free.CutBottom(ui.FingerSize+12, gap)
	}
	l.board = free
	return l
}

// uprightPanelHeight returns a panel's part of a height that it shares with the board.
func uprightPanelHeight(panel course.Panel, height float64) float64 {
	const leastBoard = 110
	share := func(part float64) float64 { return min(height*part, height-leastBoard) }
	switch panel {
	case course.EditorPanel:
		return share(0.68)
	case course.MachinePanel:
		return max(share(0.62), 216) // the questions are about the stack, so the board gives way
	case course.PythonPanel:
		return share(0.5)
	}
	return share(0.36)
}
