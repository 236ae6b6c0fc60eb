package freeplay

import (
	"hanoi/internal/check/movelist"
	"hanoi/internal/game/intake"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/story"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

const asListSaysLabel i18n.Phrase = "As the list says" // A button: judge a list of moves by itself again.

// Corrections returns the buttons that read the list on the board again, as another puzzle.
func Corrections(stage *screens.Stage, player *screens.Player) []ui.Button {
	list := player.Now.List
	if list == nil || list.Text == nil {
		return nil
	}
	l := stage.Language()
	readAgain := func(correct func(*movelist.Options)) {
		stage.Receive(func(r intake.Reader) (intake.Arrival, error) { return r.Again(list, correct) })
	}
	setDisks := func(disks int) { readAgain(func(o *movelist.Options) { o.Disks = disks }) }
	setGoal := func(peg puzzle.Peg) { readAgain(func(o *movelist.Options) { o.To = list.Names[peg] }) }
	setRules := func(rules puzzle.Rules) { readAgain(func(o *movelist.Options) { o.Rules = rules }) }
	reset := func(o *movelist.Options) {
		*o = movelist.Options{Pattern: o.Pattern, Ignore: o.Ignore}
		if !list.Headed {
			o.Rules = list.Rules
		}
	}

	var buttons []ui.Button
	add := func(label string, dialog func() ui.Dialog) {
		buttons = append(buttons, ui.Button{Label: label, Opens: true, Do: func() { stage.Display.Open(dialog()) }})
	}
	if !list.Headed && list.Options.Position.Disks() == 0 {
		add(story.ReadAsLabel(l, list.Start.Disks()), func() ui.Dialog { return menus.Disks(l, list.Rules.MostDisks(), setDisks) })
	}
	if !list.Headed && puzzle.IsTower(list.Goal) {
		add(story.GoalLabel(l, list.Goal), func() ui.Dialog { return menus.Goals(l, &player.Now, setGoal) })
		add(story.RulesName(l, list.Rules), func() ui.Dialog { return menus.OtherRules(l, list.Rules, setRules) })
	}
	overrulesHeading := list.Headed && list.Options.Rules != puzzle.Classic // rules were given, though the list states its own
	if list.Overruled() || overrulesHeading {
		buttons = append(buttons, ui.Button{Label: asListSaysLabel.In(l), Do: func() { readAgain(reset) }})
	}
	return buttons
}
