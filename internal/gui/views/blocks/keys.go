package blocks

import (
	"hanoi/internal/gui/ui"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/editor"
	"hanoi/internal/procedure"
)

// Key takes a key that works on the blocks, and reports whether it was one.
func (e *Editor) Key(key ui.Key, d Desk) bool {
	w := d.Shop
	slots := len(editor.Slots(w.Blocks, w.Rows[w.Selected]))
	switch key {
	case ui.Up:
		w.Selected = max(w.Selected-1, 0)
	case ui.Down:
		w.Selected = min(w.Selected+1, len(w.Rows)-1)
	case ui.Left:
		e.slot = max(e.slot-1, 0)
	case ui.Right:
		e.slot = min(e.slot+1, slots)
	case ui.Enter:
		e.slot = min(max(e.slot, 1), slots)
		if e.slot > 0 {
			e.openSlot(d)
		}
	default:
		if !e.buildingKey(key, d) {
			return false
		}
	}
	e.byKeys, e.list.revealed = true, w.Selected+1
	return true
}

func (e *Editor) buildingKey(key ui.Key, d Desk) bool {
	switch key {
	case "A":
		e.OpenPalette(d)
	case "D":
		d.Do(editor.Duplicate{Row: d.Shop.Selected})
	case ui.Delete, ui.Backspace:
		d.Do(editor.Remove{Row: d.Shop.Selected})
	case ui.PageUp:
		shift(d, -1)
	case ui.PageDown:
		shift(d, +1)
	default:
		return false
	}
	return true
}

// shifted returns the edit that takes the selected block one row up or down, into and out of tests.
func shifted(w *editor.Workshop, by int) (editor.Move, bool) {
	top := editor.Top(w.Rows, w.Selected)
	below := top - 2
	if by > 0 {
		below = top + w.Rows[top].Rows
	}
	return editor.Move{Row: top, Below: below}, w.Rows[top].Part == editor.Block && below >= 0 && below < len(w.Rows)
}

func shift(d Desk, by int) {
	if move, possible := shifted(d.Shop, by); possible {
		d.Do(move)
	}
}

// OpenPalette offers the palette as a menu.
func (e *Editor) OpenPalette(d Desk) {
	m := &ui.Menu{Width: 250, From: []string{MoreEditsText.In(d.Language), AddBlockText.In(d.Language)}}
	for _, kind := range editor.Palette(d.Shop.Blocks) {
		m.Rows = append(m.Rows, ui.Button{Label: sayKindName(d.Language, kind), Do: func() { e.Add(d, kind) }})
	}
	m.Rows = append(m.Rows, ui.Button{Label: AddProcedureText.In(d.Language), Do: func() { d.Do(editor.AddProcedure{}) }})
	d.Open(m)
}

// Actions returns what can be done to the selected block, for a menu.
func Actions(d Desk) []ui.Button {
	w := d.Shop
	_, up := shifted(w, -1)
	_, down := shifted(w, +1)
	s := w.Rows[w.Selected].Statement
	takesElse := s != nil && s.Verb == procedure.Tests && s.Else == nil
	row := func(label i18n.Phrase, key ui.Key, enabled bool, do func()) ui.Button {
		return ui.Button{Label: label.In(d.Language), Keys: string(key), Disabled: !enabled, Do: do}
	}
	return []ui.Button{
		row(moveUpLabel, ui.PageUp, up, func() { shift(d, -1) }),
		row(MoveDownText, ui.PageDown, down, func() { shift(d, +1) }),
		row(DuplicateBlockText, "D", s != nil, func() { d.Do(editor.Duplicate{Row: w.Selected}) }),
		row(addElseLabel, "", takesElse, func() { d.Do(editor.AddElse{Row: w.Selected}) }),
		row(removeBlockLabel, ui.Delete, w.Selected != 0, func() { d.Do(editor.Remove{Row: w.Selected}) }),
	}
}
