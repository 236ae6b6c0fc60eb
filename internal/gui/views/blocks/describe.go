package blocks

import (
	"strings"

	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/editor"
)

// addStops lets the focus follow the selection through a row's block and slots. Tab reaches only what is selected.
func (e *Editor) addStops(f views.Frame, p placed, d Context) {
	row := d.Draft.Rows[p.index]
	slots := slotsOf(p.pieces)
	add := func(slot int, s ui.Stop) {
		here := d.Draft.Selected == p.index && min(e.slot, len(slots)) == slot
		s.Selected = here && e.byKeys
		s.Untabbed = !here
		s.Select = func() {
			d.Draft.Selected = p.index
			e.slot = slot
			e.byKeys = true
		}
		f.Access.AddStop(s)
	}
	block := ui.Stop{
		Role: ui.Surface, Label: RowName(f.Language, row), Aside: keyAdvice(f.Language)[0],
		Rect: p.block, Do: func() {},
	}
	block.Lines = func() []string { return []string{spoken(f.Language, row, p.pieces)} }
	add(0, block)
	for i, slot := range slots {
		s := ui.Stop{Role: ui.Slot, Label: SlotName(f.Language, row.Line(), slot.label), Rect: slot.pill(), Opens: true}
		s.Lines = func() []string { return []string{views.NameAndValue(f.Language, s.Label, slot.text)} }
		s.Do = func() { e.openSlot(d) }
		add(i+1, s)
	}
}

// spoken reads a row out, with the line's number by which a verdict speaks of it.
func spoken(l i18n.Language, row editor.Row, all []piece) string {
	if row.Part == editor.End {
		return endOfIfLabel.In(l)
	}
	var words []string
	for _, p := range all {
		if p.label == "" {
			words = append(words, p.text)
		} else {
			words = append(words, views.NameAndValue(l, p.label, p.text))
		}
	}
	if row.Line() == 0 {
		return strings.Join(words, ", ")
	}
	return views.SpokenLine(l, row.Line(), strings.Join(words, ", "))
}
