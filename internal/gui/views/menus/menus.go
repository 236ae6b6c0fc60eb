// Package menus makes the dialogs that show or ask for something of the game.
// Each function takes what to show and what to call, and returns a ui.Menu or a ui.Field for a screen to open.
package menus

import (
	"hanoi/internal/game/play"
	"hanoi/internal/gui/story"
	"hanoi/internal/gui/ui"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// The labels and headings.
const (
	closeLabel i18n.Phrase = "Close"
	MenuLabel  i18n.Phrase = "Menu"
	HelpLabel  i18n.Phrase = "How to play"
	keysLabel  i18n.Phrase = "Keys" // Of the keyboard.
	GoToLabel  i18n.Phrase = "Go to move"
	DisksLabel i18n.Phrase = "Number of disks"
)

func heading(text string) ui.Button { return ui.Button{Label: text, Primary: true} }

func card(language i18n.Language, title string, width float64, rows []ui.Button) *ui.Menu {
	return &ui.Menu{Title: title, Close: closeLabel.In(language), Width: width, Rows: rows}
}

// Speeds chooses the speed.
func Speeds(language i18n.Language, now *play.Snapshot, send func(play.Command)) *ui.Menu {
	m := &ui.Menu{Width: 186, From: []string{MenuLabel.In(language), i18n.Speed(language, now.Speed)}}
	for _, speed := range play.Speeds() {
		m.Rows = append(m.Rows, ui.Button{
			Label:  i18n.Speed(language, speed),
			Chosen: speed == now.Speed,
			Do:     func() { send(play.SetSpeed{Speed: speed}) },
		})
	}
	return m
}

// Rules chooses the puzzle.
func Rules(language i18n.Language, now *play.Snapshot, send func(play.Command)) *ui.Menu {
	return OtherRules(language, now.Rules, func(rules puzzle.Rules) { send(play.Tower{Rules: rules, Disks: now.Start.Disks()}) })
}

// OtherRules calls choose if the choice is not the present one.
func OtherRules(language i18n.Language, present puzzle.Rules, choose func(puzzle.Rules)) *ui.Menu {
	m := &ui.Menu{Width: 290, From: []string{MenuLabel.In(language), story.RulesName(language, present)}}
	for _, rules := range puzzle.AllRules() {
		m.Rows = append(m.Rows, ui.Button{
			Label: story.RulesName(language, rules), Keys: rulesSummary(language, rules), Chosen: rules == present,
			Do: func() {
				if rules != present {
					choose(rules)
				}
			},
		})
	}
	return m
}

// Goals chooses a peg.
func Goals(language i18n.Language, now *play.Snapshot, choose func(puzzle.Peg)) *ui.Menu {
	m := &ui.Menu{Width: 150, From: []string{MenuLabel.In(language), story.GoalLabel(language, now.Goal)}}
	for _, peg := range now.Rules.Pegs() {
		m.Rows = append(m.Rows, ui.Button{
			Label:    story.GoalLabel(language, puzzle.Tower(now.Goal.Disks(), peg)),
			Chosen:   peg == now.GoalPeg(),
			Disabled: puzzle.Misplaced(now.Start, peg) == 0,
			Do:       func() { choose(peg) },
		})
	}
	return m
}

// rulesSummary says what sets some rules apart.
func rulesSummary(l i18n.Language, r puzzle.Rules) string {
	return [...]string{
		puzzle.Classic:  l.Say("any peg to any"),
		puzzle.Adjacent: "A ↔ B ↔ C",
		puzzle.Cyclic:   "A → B → C → A",
		puzzle.FourPegs: l.Say("two to spare"),
	}[r]
}
