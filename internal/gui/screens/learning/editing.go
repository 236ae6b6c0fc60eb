package learning

import (
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views/lesson"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/course"
)

const moreLabel i18n.Phrase = "More"

// editCommands returns the keys of a plan that can be changed.
func (s *Screen) editCommands(page course.Page, card course.Plan) screens.Commands {
	arrows := screens.Command{Keys: []ui.Key{ui.Left, ui.Right, ui.Up, ui.Down}, RunKey: func(key ui.Key) bool {
		lesson.Select(card, key)
		return true
	}}
	add := screens.Command{Keys: []ui.Key{"A"}, Run: func() {
		var rows []ui.Button
		for _, kind := range lesson.Kinds() {
			label := kind.Name().In(s.stage.Language())
			rows = append(rows, ui.Button{Label: label, Disabled: !card.Blocks.CanAdd(kind), Do: func() { lesson.Add(card, kind) }})
		}
		s.openEditMenu(rows)
	}}
	find := screens.Command{Keys: []ui.Key{"W"}, Run: page.Hint}
	return append(screens.Commands{arrows, add, find, s.more(page)}, blockCommands(card)...)
}

// blockCommands returns what can be done to the ringed block, and to the whole plan.
func blockCommands(card course.Plan) screens.Commands {
	editor, index := card.Editor, -1
	if card.Ring != nil {
		index = card.Ring.Block
	}
	return screens.Commands{
		{Label: "Move the block up", Keys: []ui.Key{ui.PageUp}, Disabled: index < 1, Run: func() { editor.Move(index, index-1) }},
		{
			Label: "Move the block down", Keys: []ui.Key{ui.PageDown},
			Disabled: index < 0 || index == len(card.Blocks)-1,
			Run:      func() { editor.Move(index, index+1) },
		},
		{Label: "Remove the block", Keys: []ui.Key{ui.Delete, ui.Backspace}, Disabled: index < 0, Run: func() { editor.Remove(index) }},
		{Label: "Undo", Keys: []ui.Key{ui.CtrlZ}, Disabled: !editor.CanUndo(), Run: editor.Undo},
		{Label: "Start again", Run: editor.StartAgain},
	}
}

// more opens the menu of those commands.
func (s *Screen) more(page course.Page) screens.Command {
	return screens.Command{Label: moreLabel, Tip: moreLabel, Keys: []ui.Key{"M"}, InDialog: screens.CloseOnly, Run: func() {
		card, _ := page.PlanCard()
		s.openEditMenu(screens.Buttons(s.stage, blockCommands(card)...))
	}}
}

func (s *Screen) openEditMenu(rows []ui.Button) {
	s.stage.Display.Open(&ui.Menu{Rows: rows, Width: 320, From: []string{moreLabel.In(s.stage.Language())}})
}
