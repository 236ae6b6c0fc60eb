package lesson

import (
	"math"
	"slices"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/course"
	"hanoi/internal/learn/plan"
)

// Kinds returns the blocks that can be added to a plan, as the tray offers them.
func Kinds() []plan.Kind { return []plan.Kind{plan.Carry, plan.Move, plan.Stop} }

// Add puts a new block where it most likely belongs: a stop at the top, and any other at the end.
func Add(card course.Plan, kind plan.Kind) {
	if kind == plan.Stop {
		card.Editor.Add(kind, 0)
	} else {
		card.Editor.Add(kind, len(card.Blocks))
	}
}

// drawTray offers new blocks.
func (v *planView) drawTray(f views.Frame, tray ui.Rect, more ui.Button) {
	f.Box(tray, 10, f.Page)
	free := tray.Inset(4, 4)
	if free.W < 400 {
		more.IconOnly = true
		more.Icon = scene.Pencil
	}
	moreRect := free.CutRight(f.Widgets.ButtonWidth(more), 6)
	card := v.card
	width := min((free.W-2*ui.ButtonGap)/3, 130)
	for _, kind := range Kinds() {
		r := free.CutLeft(width, ui.ButtonGap)
		if !card.Blocks.CanAdd(kind) {
			continue // its place stays empty, so that the others do not shift
		}
		name := kind.Name().In(f.Language)
		colour := blockColour(kind)
		control := ui.Control{Role: ui.PushButton, Label: name, Rect: r, Click: func(ui.Point) { Add(card, kind) }}
		v.makeDraggable(&control, heldBlock{block: plan.NewBlock(kind), index: -1}, r)
		f.Widgets.Add(control)
		f.Box(r, 8, colour)
		style := ui.Style{Face: scene.Medium, Size: 16, Ink: ui.InkOn(colour), Align: ui.Centred}
		f.FirstThatFits(r.Inset(2, 0), style, "+ "+name, name)
	}
	f.Widgets.Button(moreRect, more)
}

// addControls lets the blocks in view be dragged, and them and their slots be selected.
func (v *planView) addControls(f views.Frame) {
	card := v.card
	for i, b := range card.Blocks {
		r, inView := v.row(i)
		for _, slot := range append([]plan.Slot{plan.Whole}, b.Kind.Slots()...) {
			at := plan.Place{Block: i, Slot: slot}
			control := ui.Control{Role: ui.Surface, Label: nameOf(f.Language, at), Rect: r}
			if slot != plan.Whole {
				control.Role = ui.Slot
				control.Rect = v.set.slot(r, b.Kind, slot)
			}
			control.Click = func(ui.Point) { card.Editor.Select(at) }
			v.makeDraggable(&control, heldBlock{block: b, index: i}, r)
			stop := ui.Stop{Role: control.Role, Label: control.Label, Untabbed: true, Do: func() { card.Editor.Select(at) }}
			if inView {
				f.Widgets.Add(control)
				stop.Rect = control.Rect
			}
			f.Access.AddStop(stop)
		}
	}
}

// makeDraggable lets a control carry a block that is drawn in r.
func (v *planView) makeDraggable(control *ui.Control, block heldBlock, r ui.Rect) {
	card := v.card
	lift := func(at ui.Point) {
		if v.held == nil && slices.Equal(card.Blocks, v.card.Blocks) {
			block.at = at
			block.grip = ui.Point{X: at.X - r.X, Y: at.Y - r.Y}
			v.held = &block
		}
	}
	if block.index >= 0 && len(card.Blocks) > v.shown {
		control.Hold = lift // so that a swipe scrolls
	}
	control.Drag = func(last, at ui.Point) {
		lift(last)
		block.at = at
		block.moved = true
	}
	control.Cancel = func() { v.held = nil }
	control.Release = func(ui.Point, bool) { v.drop() }
}

// target returns the index that the held block would get, or false if it would be thrown away.
func (v *planView) target() (index int, lands bool) {
	const reach = 24
	held := v.held
	last := len(v.card.Blocks)
	bottom := v.area.Bottom() + 4 // a new block is put back by letting go over the tray
	if held.index >= 0 {
		last--
		bottom = math.MaxInt32 // one of the plan that is dragged too far down becomes the last
	}
	row := v.first + int(math.Floor((held.at.Y-v.area.Y)/v.pitch))
	above := ui.At(v.whole.X-reach, v.whole.Y-reach, v.whole.W+2*reach, bottom-v.whole.Y+reach)
	return ui.Clamp(row, 0, last), above.Has(held.at)
}

func (v *planView) drop() {
	held := v.held
	if held == nil {
		return
	}
	target, lands := v.target()
	v.held = nil
	switch {
	case !held.moved:
	case lands && held.index < 0:
		v.card.Editor.Add(held.block.Kind, target)
	case lands:
		v.card.Editor.Move(held.index, target)
	case held.index >= 0:
		v.card.Editor.Remove(held.index)
	}
}

func (v *planView) drawHeld(f views.Frame) {
	held := v.held
	if held == nil {
		return
	}
	r := ui.At(held.at.X-held.grip.X+6, held.at.Y-held.grip.Y-6, min(v.set.width, v.area.W), v.pitch-rowGap).Within(f.Window().Inset(2, 2))
	v.set.draw(f, r, held.block, blockColour(held.block.Kind))
	if _, lands := v.target(); !lands {
		drawCross(f, r)
	}
}

// Select moves the ring by an arrow key: left and right through all the slots, up and down through the blocks.
func Select(card course.Plan, arrow ui.Key) {
	places := card.Blocks.Places()
	if len(places) == 0 {
		return
	}
	if card.Ring == nil {
		card.Editor.Select(plan.Place{Slot: plan.Whole})
		return
	}
	at := *card.Ring
	switch arrow {
	case ui.Up:
		card.Editor.Select(plan.Place{Block: at.Block - 1, Slot: plan.Whole})
	case ui.Down:
		card.Editor.Select(plan.Place{Block: at.Block + 1, Slot: plan.Whole})
	case ui.Left:
		card.Editor.Select(places[max(slices.Index(places, plan.Place{Block: at.Block, Slot: max(at.Slot, plan.Disks)})-1, 0)])
	case ui.Right:
		next := slices.Index(places, at) + 1
		if at.Slot == plan.Whole {
			next = slices.Index(places, plan.Place{Block: at.Block})
		}
		card.Editor.Select(places[min(next, len(places)-1)])
	}
}

// KeysFor says which keys a page needs.
func KeysFor(l i18n.Language, p course.Page) string {
	card, _ := p.PlanCard()
	switch {
	case card.Editor != nil:
		return l.Say("Arrows select · 1 2 3 fill · A adds · M for more · Space tests · W finds the mistake")
	case p.Board.Plays && p.Board.Carries:
		return l.Say("A B C to lift and drop · ↓ takes one disk more · H for a hint")
	case p.Board.Plays:
		return l.Say("A B C to lift and drop · H for a hint")
	case len(p.Choices) > 0 && p.Choices[0].Answer:
		return l.Say("Arrows and Enter to answer · H for a hint")
	case len(p.Choices) > 0 && p.Choices[0].Primary:
		return l.Say("Space to go on")
	}
	return ""
}
