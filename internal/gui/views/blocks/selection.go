package blocks

import (
	"hanoi/internal/gui/ui"
	"hanoi/internal/learn/editor"
)

// This file has what can be done to the selected block without a pointer. The editing screen gives each its keys.

// Select moves the selection by some rows down and some slots to the right.
func (e *Editor) Select(c Context, down, right int) {
	draft := c.Draft
	if right != 0 {
		e.slot = ui.Clamp(e.slot+right, 0, selectedSlots(draft))
	}
	draft.Selected = ui.Clamp(draft.Selected+down, 0, len(draft.Rows)-1)
	e.RevealSelection(c)
}

// OpenSelectedSlot offers the choices for the selected slot, or else for the block's first.
func (e *Editor) OpenSelectedSlot(c Context) {
	e.slot = min(max(e.slot, 1), selectedSlots(c.Draft))
	if e.slot > 0 {
		e.openSlot(c)
	}
	e.RevealSelection(c)
}

// RevealSelection rings the selected block, and scrolls to it.
func (e *Editor) RevealSelection(c Context) {
	e.byKeys = true
	e.list.revealed = c.Draft.Selected + 1
}

func selectedSlots(draft *editor.Workshop) int {
	return len(editor.Slots(draft.Blocks, draft.Rows[draft.Selected]))
}

// OpenPalette offers the palette as a menu.
func (e *Editor) OpenPalette(c Context) {
	m := &ui.Menu{Width: 250, From: []string{MoreLabel.In(c.Language), AddLabel.In(c.Language)}}
	for _, kind := range editor.Palette(c.Draft.Blocks) {
		m.Rows = append(m.Rows, ui.Button{Label: kindName(c.Language, kind), Do: func() { e.Add(c, kind) }})
	}
	m.Rows = append(m.Rows, ui.Button{Label: AddProcedureLabel.In(c.Language), Do: func() { c.Do(editor.AddProcedure{}) }})
	c.Open(m)
}
