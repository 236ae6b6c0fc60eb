package stage

import (
	"hanoi/internal/check/movelist"
	"hanoi/internal/game/intake"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/story"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/puzzle"
)

// readAgain puts a list on the board as it reads with other options.
func (t transfers) readAgain(list *play.List, correct func(*movelist.Options)) {
	t.receive(func(r intake.Reader) (intake.Arrival, error) { return r.Again(list, correct) })
}

// corrections returns the buttons that read the list on the board again, as another puzzle.
func (w *watching) corrections() (buttons []ui.Button) {
	list := w.now.List
	if list == nil || list.Text == nil {
		return nil
	}
	again := func(correct func(*movelist.Options)) { w.transfers.readAgain(list, correct) }
	add := func(label string, dialog func() ui.Dialog) {
		buttons = append(buttons, ui.Button{Label: label, Opens: true, Do: func() { w.open(dialog()) }})
	}
	if !list.Headed && list.Options.Position.Disks() == 0 {
		add(sayListDisks(w.language, list.Start.Disks()), func() ui.Dialog {
			return menus.Disks(w.language, list.Rules.MostDisks(), func(n int) { again(func(o *movelist.Options) { o.Disks = n }) })
		})
	}
	if !list.Headed {
		add(story.SayListGoal(w.language, list.Goal), func() ui.Dialog {
			return menus.Goals(w.language, &w.now, func(peg puzzle.Peg) { again(func(o *movelist.Options) { o.To = list.Names[peg] }) })
		})
		add(story.SayRulesName(w.language, list.Rules), func() ui.Dialog {
			return menus.OtherRules(w.language, list.Rules, func(r puzzle.Rules) { again(func(o *movelist.Options) { o.Rules = r }) })
		})
	}
	if list.Overruled() || list.Headed && list.Options.Rules != puzzle.Classic {
		buttons = append(buttons, ui.Button{Label: asListSaysText.In(w.language), Do: func() {
			again(func(o *movelist.Options) {
				*o = movelist.Options{Pattern: o.Pattern, Ignore: o.Ignore}
				if !list.Headed {
					o.Rules = list.Rules
				}
			})
		}})
	}
	return buttons
}
