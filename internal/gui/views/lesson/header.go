package lesson

import (
	"strconv"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/course"
)

// DrawHeader draws the lesson's name, a dot for each lesson, and some buttons from the right.
func DrawHeader(f views.Frame, row ui.Rect, at *course.Course, leave ui.Button, buttons ...ui.Button) {
	f.Widgets.Button(row.CutLeft(ui.FingerSize, 10), leave)
	narrow := row.W < 420
	for _, b := range buttons {
		b.IconOnly = narrow
		f.Widgets.Button(row.CutRight(f.Widgets.ButtonWidth(b), 6), b)
	}
	lesson := at.Lesson()
	name := lesson.Title.In(f.Language)
	if count := float64(len(at.Lessons)); count > 1 {
		name = lesson.Name(f.Language, at.Progress.Lesson)
		if pitch := f.Target(30); row.W > pitch*count+400 {
			drawDots(f, row.CutRight(pitch*count+16, 8), pitch, at)
		}
	}
	step := ""
	if lesson.Steps() > 1 {
		step = f.Language.Say("{step} of {steps}", i18n.Values{"step": strconv.Itoa(at.Progress.Step), "steps": strconv.Itoa(lesson.Steps())})
	}
	// The question must stay the largest text.
	title := ui.Style{Face: scene.Bold, Size: 19, Ink: f.Ink}
	aside := ui.Style{Size: 15, Ink: f.Muted}
	if f.Window().H < 470 || narrow {
		title.Size = smallestHeadline
		aside.Size = 13
	}
	if !narrow {
		f.Line(row.CutLeft(min(f.Width(name, title)+1, row.W), 14), name, title)
		drawProgress(f, row, step, aside, at.ShareDone())
		return
	}
	if step != "" && f.Fits(name, title, row.W) {
		drawProgress(f, row.CutBottom(18, 0), step, aside, at.ShareDone())
		row.CutTop(4, 0)
	}
	if f.Fits(name, title, row.W) {
		f.Line(row, name, title)
	} else {
		f.Paragraph(row.Inset(0, 3), name, title)
	}
}

// drawProgress draws the step's number and, where there is room, a bar that grows with each question.
func drawProgress(f views.Frame, row ui.Rect, step string, style ui.Style, share float64) {
	const length, thickness = 96, 6
	f.FirstThatFits(row, style, step)
	row.CutLeft(f.Width(step, style), 10)
	if step == "" || row.W < length/2 {
		return
	}
	bar := ui.At(row.X, row.Centre().Y-thickness/2, min(row.W, length), thickness)
	f.Box(bar, thickness/2, ui.Blend(f.Raised, f.Strong, 0.4))
	if share > 0 {
		bar.W = max(bar.W*share, thickness)
		f.Box(bar, thickness/2, f.Accent)
	}
}

func drawDots(f views.Frame, row ui.Rect, pitch float64, at *course.Course) {
	for i, lesson := range at.Lessons {
		number := i + 1
		place := row.CutLeft(pitch, 0)
		name := lesson.Name(f.Language, number)
		f.Widgets.Add(ui.Control{Role: ui.PushButton, Label: name, Tip: name, Rect: place, Click: func(ui.Point) { at.Open(number) }})
		f.Access.LastStop().Chosen = at.Done(number)
		f.Access.LastStop().Untabbed = true // the menu has them too
		dot := ui.Around(place.Centre(), 18, 18)
		if at.Done(number) {
			f.Box(dot, 9, f.Accent)
			f.Icon(scene.Tick, dot.Centre(), 13, f.OnAccent)
		} else {
			f.Box(dot, 9, ui.Blend(f.Raised, f.Strong, 0.4))
		}
		if number == at.Progress.Lesson {
			f.Outline(dot.Inset(-4, -4), 13, f.LitInk)
		}
	}
}
