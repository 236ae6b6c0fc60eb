package editing

import (
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/ui"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/editor"
	"hanoi/internal/procedure"
)

// blockCommands returns those that work on the selected block.
func (s *Screen) blockCommands() screens.Commands {
	view := &s.editor.Blocks
	selection := screens.Command{Tip: "Select a block or a slot", Keys: []ui.Key{ui.Left, ui.Right, ui.Up, ui.Down}}
	selection.RunKey = func(key ui.Key) bool {
		switch key {
		case ui.Left:
			view.Select(s.context(), 0, -1)
		case ui.Right:
			view.Select(s.context(), 0, +1)
		default:
			view.Select(s.context(), screens.Direction(key), 0)
		}
		return true
	}
	table := screens.Commands{
		selection,
		{Tip: "Change the slot", Keys: []ui.Key{ui.Enter}, Run: func() { view.OpenSelectedSlot(s.context()) }},
		{Tip: "Add a block", Keys: []ui.Key{"A"}, Run: func() {
			view.OpenPalette(s.context())
			view.RevealSelection(s.context())
		}},
	}
	return append(table, s.blockEdits()...)
}

// blockEdits returns the changes to the selected block, which are rows of More too.
func (s *Screen) blockEdits() screens.Commands {
	row := s.draft.Selected
	statement := s.draft.Rows[row].Statement
	takesElse := statement != nil && statement.Verb == procedure.Tests && statement.Else == nil
	up, goesUp := shifted(s.draft, -1)
	down, goesDown := shifted(s.draft, +1)
	return screens.Commands{
		s.edit("Move the block up", up, goesUp, ui.PageUp),
		s.edit("Move the block down", down, goesDown, ui.PageDown),
		s.edit("Duplicate the block", editor.Duplicate{Row: row}, statement != nil, "D"),
		s.edit("Give it an else", editor.AddElse{Row: row}, takesElse),
		s.edit("Remove the block", editor.Remove{Row: row}, row != 0, ui.Delete, ui.Backspace),
	}
}

func (s *Screen) edit(label i18n.Phrase, change editor.Edit, isPossible bool, keys ...ui.Key) screens.Command {
	return screens.Command{Label: label, Tip: label, Keys: keys, Disabled: !isPossible, Run: func() {
		s.context().Do(change)
		s.editor.Blocks.RevealSelection(s.context())
	}}
}

// shifted returns the edit that takes the selected block one row up or down, into and out of tests.
func shifted(draft *editor.Workshop, by int) (move editor.Move, isPossible bool) {
	top := editor.Top(draft.Rows, draft.Selected)
	below := top - 2
	if by > 0 {
		below = top + draft.Rows[top].Rows
	}
	return editor.Move{Row: top, Below: below}, draft.Rows[top].Part == editor.Block && below >= 0 && below < len(draft.Rows)
}
