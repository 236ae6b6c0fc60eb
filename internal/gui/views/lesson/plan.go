package lesson

import (
	"math"
	"slices"
	"strconv"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/course"
	"hanoi/internal/learn/plan"
)

const (
	rowGap      = 2
	lowestRow   = 24
	tallestRow  = 56
	editableRow = ui.FingerSize + rowGap
	trayHeight  = ui.FingerSize + 8
	gutter      = 22 // for the ticks and the arrow
)

// planHeights returns the least that a plan needs, and what it would like.
func planHeights(card course.Plan) (least, wanted float64) {
	rows := float64(len(card.Blocks))
	if card.Editor != nil {
		fixed := lowestRow + trayHeight + 2*cardMargin + 4.0
		return fixed + 2*editableRow, fixed + 6 + max(rows, 4)*editableRow
	}
	return (rows+1)*lowestRow + 2*cardMargin, (rows+1)*tallestRow + ui.CardHeading + 10
}

// planView is where a plan was last drawn, and the block that is being dragged over it.
type planView struct {
	card   course.Plan
	whole  ui.Rect // the card
	area   ui.Rect // of the rows under the heading
	pitch  float64
	set    typeset
	scroll ui.Scroll
	first  int // the first row in view
	shown  int // how many fit

	revealed plan.Place // the ring, when it was last brought into view
	held     *heldBlock
}

// heldBlock is one in the hand.
type heldBlock struct {
	block    plan.Block
	index    int // that it has in the plan, or −1 for a new one
	at, grip ui.Point
	moved    bool
}

// row returns where the block with an index is, and whether that is in view.
func (v *planView) row(index int) (ui.Rect, bool) {
	place := index - v.first
	return ui.At(v.area.X, v.area.Y+float64(place)*v.pitch, v.area.W, v.pitch-rowGap), place >= 0 && place < v.shown
}

func (v *planView) draw(f views.Frame, whole ui.Rect, card course.Plan, more ui.Button) {
	v.card, v.whole = card, whole
	title := card.Title.In(f.Language)
	least, wanted := planHeights(card)
	if card.Editor == nil {
		wanted = least + 30
	}
	free := titledCard(f, whole, title, whole.H >= wanted+ui.CardHeading)
	f.Access.Describe(whole, title, func() []string { return spoken(f.Language, card) })
	if card.Editor != nil {
		v.drawTray(f, free.CutBottom(trayHeight, 4), more)
	}
	heading := v.arrange(f, free)
	if card.Editor != nil {
		f.Widgets.ScrollArea(v.area, title, &v.scroll, v.pitch)
	}
	v.drawRows(f)
	drawTab(f, heading, blockColour(plan.Heading))
	v.set.draw(f, heading, card.Heading, blockColour(plan.Heading))
	if v.held == nil {
		v.drawRing(f)
	}
	if card.Editor != nil {
		v.addControls(f)
	}
}

// arrange measures and scrolls the rows, and returns the place of the heading.
func (v *planView) arrange(f views.Frame, free ui.Rect) (heading ui.Rect) {
	card := v.card
	if card.Runs {
		free.CutLeft(gutter, 0)
	}
	rows := len(card.Blocks)
	r := room{width: free.W, numbers: plan.Carry.Choices(plan.Disks), pegs: plan.PegNames()}
	v.pitch = min(free.H/float64(rows+1), tallestRow)
	headingPitch := v.pitch
	if card.Editor != nil {
		rows = max(rows, 4)
		r.leastSlot = f.Target(0)
		v.pitch = ui.Clamp(free.H/float64(max(rows, 6)+1), editableRow, tallestRow)
		fitting := min(float64(rows), math.Floor((free.H-lowestRow)/v.pitch))
		headingPitch = ui.Clamp(free.H-fitting*v.pitch, lowestRow, v.pitch)
	}
	r.height = min(v.pitch, headingPitch+12)
	v.set = fit(f, r, plan.Heading, plan.Stop, plan.Carry, plan.Move)
	heading = free.CutTop(headingPitch-rowGap, rowGap)
	v.area = free
	v.shown = max(int(free.H/v.pitch+0.01), 1)
	if card.Ring != nil && *card.Ring != v.revealed {
		v.revealed = *card.Ring
		v.scroll.Reveal(card.Ring.Block, card.Ring.Block, v.shown)
	}
	v.first = v.scroll.First(len(card.Blocks) - v.shown)
	return heading
}

// drawRows draws the blocks from the bottom up, so that each tab lies over the next. A held block leaves a gap where it would land.
func (v *planView) drawRows(f views.Frame) {
	blocks, gap := v.card.Blocks, -1
	if v.held != nil {
		if v.held.index >= 0 {
			blocks = blocks.Without(v.held.index)
		}
		if target, lands := v.target(); lands {
			gap = target
			blocks = blocks.Inserted(gap, v.held.block)
		}
	}
	if r, inView := v.row(0); inView && len(blocks) == 0 {
		drawGap(f, r, f.Language.Say("Press a block below, or drag it here."))
	}
	for i, b := range slices.Backward(blocks) {
		r, inView := v.row(i)
		switch {
		case !inView:
		case i == gap:
			drawGap(f, r, "")
		default:
			v.drawRow(f, r, i, b)
		}
	}
	if v.first > 0 {
		drawMoreSign(f, ui.Point{X: v.area.Centre().X, Y: v.area.Y + 4})
	}
	if v.first+v.shown < len(blocks) {
		drawMoreSign(f, ui.Point{X: v.area.Centre().X, Y: v.area.Y + float64(v.shown)*v.pitch - 1})
	}
}

// drawMoreSign shows that there are blocks out of view.
func drawMoreSign(f views.Frame, at ui.Point) {
	f.Box(ui.Around(at, 36, 8), 4, f.Raised)
	for dot := -1.0; dot <= 1; dot++ {
		f.Box(ui.Around(ui.Point{X: at.X + 8*dot, Y: at.Y}, 4, 4), 2, f.Ink)
	}
}

func drawGap(f views.Frame, r ui.Rect, text string) {
	f.Box(r, 8, ui.Blend(f.Card, f.Accent, 0.12))
	f.Outline(r, 8, f.Accent)
	f.FirstThatFits(r.Inset(6, 0), ui.Style{Size: 15, Ink: f.Ink, Align: ui.Centred}, text)
}

func (v *planView) drawRow(f views.Frame, r ui.Rect, index int, b plan.Block) {
	colour := blockColour(b.Kind)
	sign := ui.Point{X: r.X - gutter/2 - 2, Y: r.Centre().Y}
	switch {
	case index < v.card.Ticked && b.Kind != plan.Stop:
		f.Icon(scene.Tick, sign, 18, f.Accent)
		colour = dimmed(f, b.Kind)
	case index+1 == v.card.Lit:
		f.Icon(scene.Arrow, sign, 18, f.Ink)
	}
	drawTab(f, r, colour)
	v.set.draw(f, r, b, colour)
	if v.card.Editor == nil {
		return
	}
	for _, slot := range b.Kind.Slots() { // a word that can be pressed has a rim, here as under the pegs
		pill := v.set.pill(v.set.slot(r, b.Kind, slot)).Inset(-1, -1)
		f.Outline(pill, pill.H/2, ui.Blend(colour, ui.RGB(0), 0.6))
	}
}

func (v *planView) drawRing(f views.Frame) {
	at := v.card.Ring
	if at == nil {
		return
	}
	r, inView := v.row(at.Block)
	b := v.card.Blocks[at.Block]
	f.Access.Announce(nameOf(f.Language, *at) + ": " + b.In(f.Language) + ".")
	if !inView {
		return
	}
	ring := r.Inset(-1, -1)
	radius := 9.0
	if at.Slot != plan.Whole {
		pill := v.set.pill(v.set.slot(r, b.Kind, at.Slot))
		if b.Words[at.Slot] == plan.Empty {
			f.Line(pill, "?", ui.Style{Face: scene.Bold, Size: v.set.size, Ink: ui.Marker(), Align: ui.Centred})
		}
		ring = pill.Inset(-4, -4) // apart from the word, which may be yellow too
		radius = ring.H / 2
	} else {
		f.Outline(ring.Inset(-1.5, -1.5), radius+1.5, f.Ink) // yellow alone is faint on a light card
	}
	f.Outline(ring, radius, ui.Marker())
	f.Outline(ring.Inset(1, 1), radius-1, ui.Marker())
	if v.card.Wrong {
		drawCross(f, ring)
	}
}

// slotAt returns the slot in view that is at a point.
func (v *planView) slotAt(point ui.Point) (plan.Place, bool) {
	for _, at := range v.card.Blocks.Places() {
		r, inView := v.row(at.Block)
		if inView && v.set.slot(r, v.card.Blocks[at.Block].Kind, at.Slot).Inset(-8, -1).Has(point) {
			return at, true
		}
	}
	return plan.Place{}, false
}

// spoken reads a plan out.
func spoken(l i18n.Language, card course.Plan) []string {
	lines := []string{card.Heading.In(l)}
	for i, b := range card.Blocks {
		line := views.NameAndValue(l, nameOf(l, plan.Place{Block: i, Slot: plan.Whole}), b.In(l))
		switch {
		case i < card.Ticked && b.Kind != plan.Stop:
			line = l.Say("{block}, ticked", i18n.Values{"block": line})
		case i+1 == card.Lit:
			line = l.Say("{block}, with the arrow", i18n.Values{"block": line})
		}
		lines = append(lines, line)
	}
	return lines
}

// nameOf names a block or a slot, for a screen reader.
func nameOf(l i18n.Language, at plan.Place) string {
	block := strconv.Itoa(at.Block + 1)
	if at.Slot == plan.Whole {
		return l.Say("Block {block}", i18n.Values{"block": block})
	}
	labels := [...]i18n.Phrase{plan.Disks: "disk", plan.From: "from", plan.To: "to"}
	return l.Say("The {label} of block {block}", i18n.Values{"label": labels[at.Slot].In(l), "block": block})
}
