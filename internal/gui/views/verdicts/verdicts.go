// Package verdicts answers "Does it work?" for every tower at once. It has a cell for each tower, with
// a tick or a cross, and the verdict for the one on the board. A click on a cell puts that tower on the board.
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

// The question that the card answers, and what a pass by a source file must not leave unsaid.
const (
	RestNotRun       i18n.Phrase = "The rest of the file was not run."
	DoesFunctionWork i18n.Phrase = "Does this function work?"
	DoesItWork       i18n.Phrase = "Does it work?"
)

const cellHeight, gap = ui.FingerSize, 4

// Draw draws a cell for each tower, the verdict for the one on the board, and a button.
func Draw(f views.Frame, card ui.Rect, draft *editor.Workshop, button ui.Button) {
	roomy := card.H >= 186
	free := card.Inset(8, 6)
	question := DoesItWork.In(f.Language)
	if draft.Blocks.Source != nil {
		question = DoesFunctionWork.In(f.Language)
	}
	if roomy {
		free = f.TitledCard(card, question, countSolved(f.Language, draft.Towers)).Inset(4, 0)
	} else {
		f.Box(card, ui.CardRadius, f.Card)
	}
	text := editor.SayTowerVerdict(f.Language, draft)
	st := ui.Style{Size: 16, Ink: f.Ink}
	if draft.Blocks.Source != nil && draft.Optimal() {
		text = i18n.Joined(text, RestNotRun.In(f.Language))
	}
	f.Access.Tell(card, question, text)
	words := ui.At(0, 0, free.W-ui.FingerSize-gap, free.H-cellHeight-6)
	if roomy {
		words.W = free.W
		words.H = words.H - f.Target(34) - 2
	}
	// The line at fault takes more words, and the cells give way to them where room is short.
	if draft.Diagnosis == nil || f.Holds(words, text, st) {
		drawCells(f, free.CutTop(cellHeight, 6), draft)
	}
	if roomy {
		f.Widgets.Buttons(free.CutBottom(f.Target(34), 2), []ui.Button{button})
	} else {
		place := free.CutRight(ui.FingerSize, gap)
		button.IconOnly = true
		f.Widgets.Button(place.CutBottom(ui.FingerSize, 0), button)
	}
	if !f.Holds(free, text, st) {
		text = editor.SayShortVerdict(f.Language, draft)
	}
	f.Paragraph(free, text, st)
}

// drawCells gives each of the small towers its own, and all the rest one.
func drawCells(f views.Frame, row ui.Rect, draft *editor.Workshop) {
	const lastWidth = 72
	single := ui.Clamp(int((row.W-lastWidth)/(f.Target(36)+gap)), 1, 12)
	width := min((row.W-lastWidth)/float64(single)-gap, 52)
	for i := range single {
		drawCell(f, row.CutLeft(width, gap), draft, strconv.Itoa(i+1), draft.Towers[i:i+1])
	}
	drawCell(f, row.CutLeft(min(row.W, 110), 0), draft, fmt.Sprintf("%d–%d", single+1, len(draft.Towers)), draft.Towers[single:])
}

func drawCell(f views.Frame, r ui.Rect, draft *editor.Workshop, label string, towers []judge.Result) {
	shown := towers[max(slices.IndexFunc(towers, func(t judge.Result) bool { return t.Verdict != judge.Optimal }), 0)]
	if i := slices.IndexFunc(towers, func(t judge.Result) bool { return t.Verdict.Fails() }); i >= 0 {
		shown = towers[i]
	}
	show := func(ui.Point) { draft.Show(shown.Start.Disks()) }
	f.Widgets.Add(ui.Control{Role: ui.PushButton, Label: cellName(f.Language, label), Rect: r, Click: show})
	f.Access.LastStop().Aside = editor.SayBriefResult(f.Language, shown)
	ground := f.Raised
	if f.Widgets.Hovered(r) || f.Widgets.Pressed(r) {
		ground = ui.Blend(ground, f.Ink, 0.11)
	}
	f.Box(r, 8, ground)
	if n := draft.Shown().Start.Disks(); n >= towers[0].Start.Disks() && n <= towers[len(towers)-1].Start.Disks() {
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

// cellName names the cell of one tower or of several.
func cellName(l i18n.Language, disks string) string {
	return l.Say("Tower {number}", i18n.Values{"number": disks})
}

// countSolved counts them.
func countSolved(l i18n.Language, towers []judge.Result) string {
	solved := 0
	for _, t := range towers {
		if t.Verdict == judge.Optimal || t.Verdict == judge.Solved {
			solved++
		}
	}
	return l.Say("{solved} of {all} towers", i18n.Values{"solved": strconv.Itoa(solved), "all": strconv.Itoa(len(towers))})
}
