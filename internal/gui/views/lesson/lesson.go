// Package lesson shows whatever page the course is at: its heading, its two
// sentences and its choices. It knows no lesson.
package lesson

import (
	"slices"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/story"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/learn/course"
	"hanoi/internal/learn/editor"
)

// View is a lesson's own part of the window.
type View struct{ scroll ui.Scroll }

// DrawHeader draws the lesson's name, a dot for each lesson, and some buttons.
func DrawHeader(f views.Frame, row ui.Rect, at *course.Course, leave ui.Button, buttons ...ui.Button) {
	f.Widgets.Button(row.CutLeft(ui.FingerSize, 12), leave)
	for _, b := range buttons {
		if row.W < 420 {
			b.IconOnly = true
		}
		if place := row.CutRight(f.Widgets.ButtonWidth(b), 6); b.Do != nil { // it keeps its room, so that the dots stay put
			f.Widgets.Button(place, b)
		}
	}
	st, now := ui.Style{Face: scene.Bold, Size: 22, Ink: f.Ink}, at.Progress
	name := course.SayWords(f.Language, course.Words{Key: at.Lesson().Title})
	if count := float64(len(at.Lessons)); count > 1 {
		name = course.SayLessonName(f.Language, now.Lesson, at.Lesson())
		if pitch := f.Target(30); row.W > pitch*count+300 {
			drawDots(f, row.CutRight(pitch*count+16, 8), pitch, at)
		}
	}
	f.Line(row.CutLeft(min(f.Width(name, st)+1, row.W), 14), name, st)
	if steps := at.Lesson().Steps(); steps > 1 {
		f.FirstThatFits(row, ui.Style{Size: 15, Ink: f.Muted}, sayStepOf(f.Language, now.Step, steps))
	}
}

func drawDots(f views.Frame, row ui.Rect, pitch float64, at *course.Course) {
	for i, l := range at.Lessons {
		place, name := row.CutLeft(pitch, 0), course.SayLessonName(f.Language, i+1, l)
		f.Widgets.Add(ui.Control{Role: ui.PushButton, Label: name, Tip: name, Rect: place, Click: func(ui.Point) { at.Open(i + 1) }})
		f.Access.LastStop().Chosen, f.Access.LastStop().Untabbed = at.Done(i+1), true // the menu has them too
		dot := ui.Around(place.Centre(), 18, 18)
		if at.Done(i + 1) {
			f.Box(dot, 9, f.Accent)
			f.Icon(scene.Tick, dot.Centre(), 13, f.OnAccent)
		} else {
			f.Box(dot, 9, ui.Blend(f.Raised, f.Strong, 0.4))
		}
		if i+1 == at.Progress.Lesson {
			f.Outline(dot.Inset(-4, -4), 13, f.LitInk)
		}
	}
}

func choiceButtons(f views.Frame, p course.Page) (buttons []ui.Button) {
	for _, c := range p.Choices {
		buttons = append(buttons, ui.Button{Label: course.SayWords(f.Language, c.Words), Do: c.Do, Primary: c.Primary, Disabled: c.Tried, Once: true})
	}
	return buttons
}

// PromptHeight returns what the sentences and the choices take. So that the board
// keeps still, it is the same all through a step, unless even small type needs more.
func PromptHeight(f views.Frame, width float64, p course.Page) float64 {
	height := 92.0
	if window := f.Window(); window.H < 700 && window.W < 900 {
		height = 66
	}
	room, detail := width-32, words(f, p, p.Detail)
	if p.Mood != course.Asking {
		room -= signWidth
	}
	if p.Detail.Key == course.Verdict {
		detail = editor.SayShortVerdict(f.Language, p.Shop)
	}
	height = max(height, 18+f.Height(words(f, p, p.Headline), ui.Style{Face: scene.Bold, Size: smallestHeadline}, room)+
		f.Height(detail, ui.Style{Size: ui.SmallestText}, room))
	rows := max(len(f.Widgets.ButtonRows(choiceButtons(f, p), width-24)), 1)
	if p.Asks && width < 600 && f.Window().H >= 660 { // there is room to keep a row free for the next question
		rows = max(rows, 2)
	}
	return height + float64(rows)*choicePitch + 4
}

const signWidth, smallestHeadline, choicePitch = 26.0, 14, ui.FingerSize + ui.ButtonGap

// DrawPrompt draws a page's two sentences, and its choices under them.
func DrawPrompt(f views.Frame, card ui.Rect, p course.Page) {
	f.Box(card, ui.CardRadius, f.Card)
	free := card.Inset(12, 8)
	free.H = min(free.H, 290) // where it stands beside the board
	first, second := words(f, p, p.Headline), words(f, p, p.Detail)
	describe(f, card, p, first, second)
	if rows := f.Widgets.ButtonRows(choiceButtons(f, p), free.W); len(rows) > 0 {
		drawChoices(f, free.CutBottom(float64(len(rows))*choicePitch-ui.ButtonGap, 4), rows)
	}

	free = free.Inset(4, 0)
	headline, detail := ui.Style{Face: scene.Bold, Size: 22, Ink: f.Ink}, ui.Style{Size: 17, Ink: f.Muted}
	// The sentence that answers the pupil carries a sign as well as a colour.
	answers := &headline
	if p.Mood != course.Asking && (p.Plays || p.Panel == course.MachinePanel && len(p.Choices) != 1) {
		answers = &detail
	}
	sign, signRoom := scene.Tick, signWidth
	switch p.Mood {
	case course.Right:
		answers.Ink = f.Accent
	case course.Wrong:
		answers.Ink, sign = f.Warn, scene.Cross
	default:
		signRoom = 0
	}
	free.CutLeft(signRoom, 0)
	for headline.Size > smallestHeadline && f.Height(first, headline, free.W)+f.Height(second, detail, free.W)+2 > free.H {
		headline.Size, detail.Size = headline.Size-1, max(min(detail.Size, headline.Size-3), ui.SmallestText)
	}
	if f.Height(first, headline, free.W)+f.Height(second, detail, free.W)+2 > free.H && p.Detail.Key == course.Verdict {
		if p.Shop.Diagnosis != nil && f.Holds(free, second, detail) {
			first = "" // the mistake says more
		} else {
			second = editor.SayShortVerdict(f.Language, p.Shop)
		}
	}
	lines := []struct {
		text  string
		style *ui.Style
	}{{first, &headline}, {second, &detail}}
	if p.DetailFirst {
		slices.Reverse(lines)
	}
	for _, line := range lines {
		if line.style == answers && signRoom > 0 && line.text != "" {
			f.Icon(sign, ui.Point{X: free.X - 15, Y: free.Y + 0.66*answers.Size}, 20, answers.Ink)
		}
		free.CutTop(f.Paragraph(free, line.text, *line.style), 2)
	}
}

// describe announces the two sentences, and how to answer them.
func describe(f views.Frame, card ui.Rect, p course.Page, first, second string) {
	var labels []string
	for _, c := range p.Choices {
		if !c.Tried {
			labels = append(labels, course.SayWords(f.Language, c.Words))
		}
	}
	how := ""
	switch {
	case len(labels) == 1 && p.Choices[0].Primary:
		how = sayWayOn(f.Language, labels[0])
	case len(labels) > 0:
		how = sayAnswers(f.Language, labels)
	}
	if p.Detail.Key == course.Story && (f.Now.Running || f.Now.Held.Disk > 0) {
		second = "" // it would change with each move or lift
	}
	if p.DetailFirst {
		first, second = second, first
	}
	f.Access.Tell(card, views.MessageLabel.In(f.Language), first, second, how)
}

func words(f views.Frame, p course.Page, w course.Words) string {
	switch w.Key {
	case course.Story:
		text, _ := story.Tell(f.Language, f.Now, f.PegNames(), true)
		return text
	case course.Verdict:
		return editor.SayTowerVerdict(f.Language, p.Shop)
	case course.Brief:
		return editor.SayShortVerdict(f.Language, p.Shop)
	}
	return course.SayWords(f.Language, w)
}

// drawChoices makes them all one width if it can, so that none stands out.
func drawChoices(f views.Frame, area ui.Rect, rows [][]ui.Button) {
	widest := 120.0
	for _, b := range slices.Concat(rows...) {
		widest = max(widest, f.Widgets.ButtonWidth(b))
	}
	for _, buttons := range rows {
		row := area.CutTop(ui.FingerSize, ui.ButtonGap)
		row.W = min(row.W, float64(len(buttons))*(widest+ui.ButtonGap)-ui.ButtonGap)
		for i, r := range f.Widgets.Share(row, buttons) {
			f.Widgets.Button(r, buttons[i])
			f.Access.LastStop().Answer = true
		}
	}
}
