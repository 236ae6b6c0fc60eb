// Package verdicts answers "Does it work?" for every tower at once.
package verdicts

import (
	"fmt"
	"slices"
	"strconv"

	"hanoi/internal/check/judge"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/editor"
)

const cellHeight, gap = ui.FingerSize, 4

// Draw draws a cell for each tower, the verdict for the one on the board, and a button.
func Draw(f views.Frame, card ui.Rect, w *editor.Workshop, button ui.Button) {
	roomy := card.H >= 186
	free := card.Inset(8, 6)
	question := DoesItWork.In(f.Language)
	if w.Blocks.Source != nil {
		question = DoesFunctionWork.In(f.Language)
	}
	if roomy {
		free = f.TitledCard(card, question, sayTowersSolved(f.Language, w.Towers)).Inset(4, 0)
	} else {
		f.Box(card, ui.CardRadius, f.Card)
	}
	text, st := editor.SayTowerVerdict(f.Language, w), ui.Style{Size: 16, Ink: f.Ink}
	if w.Blocks.Source != nil && w.Optimal() {
		text = i18n.Joined(text, RestNotRun.In(f.Language))
	}
	f.Access.Tell(card, question, text)
	words := ui.At(0, 0, free.W-ui.FingerSize-gap, free.H-cellHeight-6)
	if roomy {
		words.W, words.H = free.W, words.H-f.Target(34)-2
	}
	// The line at fault takes more words, and the cells give way to them where room is short.
	if w.Diagnosis == nil || f.Holds(words, text, st) {
		DrawCells(f, free.CutTop(cellHeight, 6), w)
	}
	if roomy {
		f.Widgets.Buttons(free.CutBottom(f.Target(34), 2), []ui.Button{button})
	} else {
		place := free.CutRight(ui.FingerSize, gap)
		button.IconOnly = true
		f.Widgets.Button(place.CutBottom(ui.FingerSize, 0), button)
	}
	if !f.Holds(free, text, st) {
		text = editor.SayShortVerdict(f.Language, w)
	}
	f.Paragraph(free, text, st)
}

// DrawCells gives each of the small towers its own, and all the rest one.
func DrawCells(f views.Frame, row ui.Rect, w *editor.Workshop) {
	const lastWidth = 72
	single := ui.Clamp(int((row.W-lastWidth)/(f.Target(36)+gap)), 1, 12)
	width := min((row.W-lastWidth)/float64(single)-gap, 52)
	for i := range single {
		drawCell(f, row.CutLeft(width, gap), w, strconv.Itoa(i+1), w.Towers[i:i+1])
	}
	drawCell(f, row.CutLeft(min(row.W, 110), 0), w, fmt.Sprintf("%d–%d", single+1, len(w.Towers)), w.Towers[single:])
}

func drawCell(f views.Frame, r ui.Rect, w *editor.Workshop, label string, towers []judge.Result) {
	shown := towers[max(slices.IndexFunc(towers, func(t judge.Result) bool { return t.Verdict != judge.Optimal }), 0)]
	if i := slices.IndexFunc(towers, func(t judge.Result) bool { return t.Verdict.Fails() }); i >= 0 {
		shown = towers[i]
	}
	f.Widgets.Add(ui.Control{Role: ui.PushButton, Label: sayTowerName(f.Language, label), Rect: r, Click: func(ui.Point) { w.Show(shown.Start.Disks()) }})
	f.Access.LastStop().Aside = editor.SayBriefResult(f.Language, shown)
	ground := f.Raised
	if f.Widgets.Hovered(r) || f.Widgets.Pressed(r) {
		ground = ui.Blend(ground, f.Ink, 0.11)
	}
	f.Box(r, 8, ground)
	if n := w.Shown().Start.Disks(); n >= towers[0].Start.Disks() && n <= towers[len(towers)-1].Start.Disks() {
		f.Outline(r, 8, f.Ink)
	}
	r = r.Inset(2, 4)
	f.Line(r.CutTop(18, 0), label, ui.Style{Face: scene.Medium, Size: 14, Ink: f.Ink, Align: ui.Centred})
	switch {
	case shown.Verdict == judge.Optimal:
		f.Icon(scene.Tick, r.Centre(), 17, f.Accent)
	case shown.Verdict == judge.Solved:
		f.Icon(scene.Clock, r.Centre(), 15, f.LitInk)
	case shown.Verdict.Fails():
		f.Icon(scene.Cross, r.Centre(), 17, f.Warn)
	default:
		f.Icon(scene.Help, r.Centre(), 15, f.Muted)
	}
}
