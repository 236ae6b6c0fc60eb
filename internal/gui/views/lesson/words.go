package lesson

import (
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/learn/course"
	"hanoi/internal/learn/plan"
)

// heldWord is a word on its way to a slot.
type heldWord struct {
	word plan.Word
	rect ui.Rect
}

// DrawName draws a peg's name in its place under the board. If it is one of the page's choices, it can be pressed or dragged.
func (v *View) DrawName(f views.Frame, place ui.Rect, name plan.Word, p course.Page) {
	choice := course.Choice{Word: name}
	for _, c := range p.Choices {
		if c.Word == name {
			choice = c
		}
	}
	v.drawChip(f, place, choice, p.Board.Touched)
}

// drawChip draws a word that may be a choice. While a plan is being edited, it can be dragged to any slot of its kind.
// If it is no choice now, a press goes to touched, which may be nil.
func (v *View) drawChip(f views.Frame, place ui.Rect, choice course.Choice, touched func()) {
	pill := ui.Around(place.Centre(), place.W, min(place.H, 38))
	control := ui.Control{Role: ui.Surface, Rect: place}
	if choice.Do != nil {
		control.Role = ui.PushButton
		control.Label = choice.Word.In(f.Language)
		control.Once = true
	}
	if choice.Do != nil && !choice.Tried {
		control.Click = func(ui.Point) { choice.Do() }
		rim := f.Muted
		if f.Widgets.Hovered(place) {
			rim = f.Ink
		}
		f.Box(pill, pill.H/2, rim)
		pill = ui.At(pill.X+1.5, pill.Y+1.5, pill.W-3, pill.H-5)
	}
	if control.Click != nil || v.plan.card.Editor != nil {
		control.Drag = func(_, at ui.Point) { v.word = &heldWord{choice.Word, ui.Around(at, pill.W, pill.H)} }
		control.Cancel = func() { v.word = nil }
		control.Release = func(at ui.Point, dragged bool) {
			v.word = nil
			if dragged {
				v.dropWord(choice, at)
			}
		}
	}
	if choice.Do == nil && touched != nil {
		control.Click = func(ui.Point) { touched() }
	}
	if control.Drag != nil || choice.Do != nil {
		f.Widgets.Add(control)
	}
	if choice.Do != nil {
		f.Access.LastStop().Answer = true
	}
	drawWord(f, pill, choice.Word, 17)
	if choice.Tried {
		f.Outline(pill, pill.H/2, f.Strong)
		drawCross(f, pill)
	}
}

// dropWord fills the slot under a point. Anywhere between the slots means the slot with the ring.
func (v *View) dropWord(choice course.Choice, point ui.Point) {
	at, onSlot := v.plan.slotAt(point)
	switch {
	case onSlot && v.plan.card.Editor != nil:
		v.plan.card.Editor.Fill(at, choice.Word)
	case onSlot && v.plan.card.Ring != nil && at != *v.plan.card.Ring: // it answers no question, so it only goes back
	case choice.Do != nil && v.plan.whole.Has(point):
		choice.Do()
	}
}

// DrawFront draws the word or the block that is being dragged, which can leave its card.
func (v *View) DrawFront(f views.Frame) {
	v.plan.drawHeld(f)
	if v.word != nil {
		pill := v.word.rect.Within(f.Window().Inset(3, 3))
		f.Box(pill.Inset(-2, -2), pill.H/2+2, f.Muted)
		drawWord(f, pill, v.word.word, 17)
	}
}
