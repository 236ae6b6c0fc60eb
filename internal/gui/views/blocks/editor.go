package blocks

import (
	"slices"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/editor"
	"hanoi/internal/procedure"
)

// Editor is the blocks, and the palette to add more from.
type Editor struct {
	list   List
	area   ui.Rect // of the rows
	blocks *procedure.Program

	slot     int  // the selected one in the selected row, from 1; 0 for the block itself
	byKeys   bool // the focus follows the selection
	carried  *carried
	swapping *swapping
}

// Context is what the editor works on.
type Context struct {
	Draft      *editor.Workshop
	Language   i18n.Language
	Do         func(editor.Edit)
	Open       func(ui.Dialog)
	Marks      views.Marks
	Procedures bool // the palette offers another, as these rules need
}

const paletteGap = 6

// Draw draws the editor in the room under its card's heading.
func (e *Editor) Draw(f views.Frame, card, free ui.Rect, d Context) {
	if d.Draft.Blocks != e.blocks {
		if e.blocks != nil || d.Draft.Selected != d.Draft.Rows[0].Rows-1 { // it opens at the top, unless a row has been chosen
			e.list.revealed = d.Draft.Selected + 1
		}
		e.blocks = d.Draft.Blocks
		e.carried = nil
		e.swapping = nil
	}
	e.list.sheet.measure(f, d.Draft.Blocks, free.W, f.Target(34))
	if HasPalette(card) {
		e.drawPalette(f, &free, d)
	}
	advice := ui.Style{Size: 13, Ink: f.Muted, Align: ui.Centred}
	if e.byKeys && free.H > 260 {
		f.FirstThatFits(free.CutBottom(18, 0), advice, keyAdvice(f.Language)...)
	} else if f.Touchscreen && free.H > 150 {
		f.FirstThatFits(free.CutBottom(18, 0), advice, holdToMove.In(f.Language))
	}
	e.area = free
	e.list.follow(d.Marks, e.list.firstAbove(len(d.Draft.Rows)-1, free.H))
	if e.carried == nil {
		e.list.arrange(free, 0)
		e.list.paint(e.list.placed, d.Marks, e.lifted)
	} else {
		e.list.arrange(free, gapHeight)
		e.list.paint(e.openGap(f), d.Marks, e.lifted)
	}
	for _, p := range e.list.placed {
		e.addControls(f, p, d)
		e.addStops(f, p, d)
	}
	if len(d.Draft.Rows) == 1 && e.carried == nil && len(e.list.placed) == 1 {
		free.CutTop(e.list.placed[0].row.H+20, 0)
		f.Paragraph(free.Inset(gutter, 0), emptyProcedureAdvice.In(f.Language), ui.Style{Size: 15, Ink: f.Muted})
	}
	if e.carried == nil {
		e.drawSelection(f, d)
	}
}

// HasPalette reports whether there is room for one. Otherwise the card needs a button that adds.
func HasPalette(card ui.Rect) bool { return card.H >= 340 }

func (e *Editor) addControls(f views.Frame, p placed, d Context) {
	r := d.Draft.Rows[p.index]
	control := ui.Control{Role: ui.Surface, Label: RowName(f.Language, r), Rect: p.block}
	if p.index > 0 {
		e.makeDraggable(&control, d, carried{row: editor.Top(d.Draft.Rows, p.index)}, ui.Point{X: p.block.X, Y: p.block.Y})
	}
	choose := func(slot int) {
		d.Draft.Selected = p.index
		e.slot = slot
		e.byKeys = false
	}
	control.Click = func(ui.Point) { choose(0) }
	if r.Part != editor.Block && r.Part != editor.Header {
		control.Rect.W = max(control.Rect.W, p.row.Right()-p.block.X) // it is thin, so make it wide
	}
	f.Widgets.Add(control)
	for i, slot := range slotsOf(p.pieces) {
		control := control
		e.makeSwappable(&control, d, p, slot)
		control.Role = ui.Slot
		control.Label = SlotName(f.Language, r.Line(), slot.label)
		control.Rect = slot.rect
		control.Click = func(ui.Point) {
			choose(i + 1)
			e.openSlot(d)
		}
		f.Widgets.Add(control)
		if f.Widgets.Hovered(slot.rect) {
			f.Outline(slot.pill().Inset(-2, -2), 15, ui.Marker())
		}
	}
}

func slotsOf(all []piece) []piece {
	return slices.DeleteFunc(slices.Clone(all), func(p piece) bool { return !p.isSlot })
}

func (e *Editor) inView(row int) (placed, bool) {
	if i := row - e.list.first; i >= 0 && i < len(e.list.placed) {
		return e.list.placed[i], true
	}
	return placed{}, false
}

func (e *Editor) openSlot(d Context) {
	row := d.Draft.Selected
	p, visible := e.inView(row)
	if !visible {
		e.list.revealed = row + 1
		return
	}
	slot := slotsOf(p.pieces)[e.slot-1]
	values := editor.Choices(d.Draft.Blocks, d.Draft.Rows[row], slot.slot)
	d.Open(&ui.Chooser{
		Name: SlotName(e.list.sheet.language, d.Draft.Rows[row].Line(), slot.label), From: slot.pill(),
		Values: values, Focus: slices.Index(values, slot.text),
		Choose: func(i int) { d.Do(editor.Fill{Row: row, Slot: slot.slot, Choice: i}) },
	})
}

// drawSelection marks the selected slot, and shows where the next block would go.
func (e *Editor) drawSelection(f views.Frame, d Context) {
	p, visible := e.inView(d.Draft.Selected)
	if !visible {
		return
	}
	slots := slotsOf(p.pieces)
	e.slot = min(e.slot, len(slots))
	if e.slot > 0 {
		f.Outline(slots[e.slot-1].pill().Inset(-2, -2), 15, ui.Marker())
	}
	f.Icon(scene.Play, ui.Point{X: p.row.X + gutter - 7, Y: p.block.Bottom()}, 12, f.Accent)
}

func (e *Editor) drawPalette(f views.Frame, free *ui.Rect, d Context) {
	kinds := editor.Palette(d.Draft.Blocks)
	h := f.Target(34)
	var places []ui.Rect
	next := ui.At(8, 8, 0, h)
	var names []string
	for _, kind := range kinds {
		names = append(names, kindName(f.Language, kind))
	}
	if d.Procedures && len(d.Draft.Blocks.Procedures) < editor.MostProcedures {
		names = append(names, ProcedureTileLabel.In(f.Language))
	}
	for _, name := range names {
		next.W = ui.Clamp(f.Width(name, wordStyle())+20, 52, free.W-16)
		if next.Right() > free.W-8 {
			next.X = 8
			next.Y = next.Bottom() + paletteGap + 2
		}
		places = append(places, next)
		next.X += next.W + paletteGap
	}
	tray := free.CutBottom(next.Bottom()+10, 4)
	if c := e.carried; c != nil && c.row >= 0 {
		f.Box(tray, 10, ui.Blend(f.Card, f.Warn, 0.14))
		f.Line(tray, dropToRemove.In(f.Language), ui.Style{Face: scene.Medium, Size: 15, Ink: f.Warn, Align: ui.Centred})
		return
	}
	f.Box(tray, 10, f.Page)
	for i, r := range places {
		r.X = r.X + tray.X
		r.Y = r.Y + tray.Y
		if i == len(kinds) {
			add := func(ui.Point) { d.Do(editor.AddProcedure{}) }
			f.Widgets.Add(ui.Control{Role: ui.PushButton, Label: names[i], Tip: AddProcedureLabel.In(f.Language), Rect: r, Click: add})
			f.Pill(r, names[i], headerColour(), wordStyle())
			break
		}
		control := ui.Control{Role: ui.PushButton, Label: kindName(f.Language, kinds[i]), Tip: kindTip(f.Language, kinds[i]), Rect: r}
		control.Click = func(ui.Point) { e.Add(d, kinds[i]) }
		e.makeDraggable(&control, d, carried{row: -1, kind: kinds[i]}, ui.Point{X: r.X, Y: r.Y})
		f.Widgets.Add(control)
		drawKind(f, r, kinds[i])
	}
}

func drawKind(f views.Frame, r ui.Rect, kind editor.Kind) {
	st := wordStyle()
	st.Align = ui.Centred
	f.Box(r, 6, views.BlockColour(kind.Verb))
	if kind.Verb != procedure.Returns {
		f.Box(ui.At(r.X+14, r.Bottom()-4, 22, 8), 4, views.BlockColour(kind.Verb))
	}
	f.Line(r.Inset(4, 0), kindName(f.Language, kind), st)
}

// Add puts a new block under the selected row.
func (e *Editor) Add(d Context, kind editor.Kind) {
	e.slot = 0
	d.Do(editor.Add{Kind: kind, Below: d.Draft.Selected})
}
