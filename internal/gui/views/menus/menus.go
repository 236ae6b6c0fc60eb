// Package menus makes the dialogs that show or ask for something of the game.
package menus

import (
	"math/big"

	"hanoi/internal/game/intake"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/story"
	"hanoi/internal/gui/ui"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

func heading(text string) ui.Button { return ui.Button{Label: text, Primary: true} }

func card(language i18n.Language, title string, width float64, rows []ui.Button) *ui.Menu {
	return &ui.Menu{Title: title, Close: closeText.In(language), Width: width, Rows: rows}
}

// Help gives the rules, and then what each sign means. Unless nil, keys opens the list of keys.
func Help(language i18n.Language, now *play.Snapshot, signs []ui.Button, keys func()) *ui.Menu {
	drop := ui.Button{Tip: dropAdviceText.In(language), Icon: scene.Paste}
	return help(language, sayRules(language, now.Rules, now.Goal), append(signs, drop), keys)
}

// ChallengeHelp is Help for a screen with no machine.
func ChallengeHelp(language i18n.Language, now *play.Snapshot, signs []ui.Button, keys func()) *ui.Menu {
	return help(language, sayChallengeRules(language, now.Rules, now.Goal), signs, keys)
}

func help(language i18n.Language, paragraphs []string, signs []ui.Button, keys func()) *ui.Menu {
	var rows []ui.Button
	for _, paragraph := range paragraphs {
		rows = append(rows, ui.Button{Label: paragraph})
	}
	rows = append(rows, heading(iconsText.In(language)), ui.Button{Label: flagMeansText.In(language), Icon: scene.Flag})
	for _, b := range signs {
		rows = append(rows, ui.Button{Label: b.Tip, Icon: b.Icon})
	}
	if keys != nil {
		rows = append(rows, ui.Button{Label: keysText.In(language), Icon: scene.Keyboard, Opens: true, Do: keys})
	}
	return card(language, HelpLabel.In(language), 620, rows)
}

// Keys lists the commands that have any.
func Keys(language i18n.Language, commands []ui.Button) *ui.Menu {
	var rows []ui.Button
	for _, b := range commands {
		if b.Keys != "" {
			rows = append(rows, ui.Button{Label: b.Tip, Keys: b.Keys})
		}
	}
	return card(language, keysText.In(language), 430, rows)
}

// Speeds chooses the speed.
func Speeds(language i18n.Language, now *play.Snapshot, send func(play.Command)) *ui.Menu {
	m := &ui.Menu{Width: 186, From: []string{MenuLabel.In(language), i18n.Speed(language, now.Speed)}}
	for _, speed := range play.Speeds() {
		m.Rows = append(m.Rows, ui.Button{Label: i18n.Speed(language, speed), Chosen: speed == now.Speed, Do: func() { send(play.SetSpeed{Speed: speed}) }})
	}
	return m
}

// Rules chooses the puzzle.
func Rules(language i18n.Language, now *play.Snapshot, send func(play.Command)) *ui.Menu {
	return OtherRules(language, now.Rules, func(rules puzzle.Rules) { send(play.Tower{Rules: rules, Disks: now.Start.Disks()}) })
}

// OtherRules calls choose if the choice is not the present one.
func OtherRules(language i18n.Language, present puzzle.Rules, choose func(puzzle.Rules)) *ui.Menu {
	m := &ui.Menu{Width: 290, From: []string{MenuLabel.In(language), story.SayRulesName(language, present)}}
	for _, rules := range puzzle.AllRules() {
		m.Rows = append(m.Rows, ui.Button{
			Label: story.SayRulesName(language, rules), Keys: sayRulesInBrief(language, rules), Chosen: rules == present,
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
	m := &ui.Menu{Width: 150, From: []string{MenuLabel.In(language), story.SayListGoal(language, now.Goal)}}
	for _, peg := range now.Rules.Pegs() {
		m.Rows = append(m.Rows, ui.Button{
			Label: story.SayListGoal(language, peg), Chosen: peg == now.Goal, Disabled: puzzle.Misplaced(now.Start, peg) == 0, Do: func() { choose(peg) },
		})
	}
	return m
}

// Move asks for the number of one.
func Move(language i18n.Language, last *big.Int, use func(*big.Int)) *ui.Field {
	return number(language, GoToLabel.In(language), sayAskMove(language, last), func(n *big.Int) bool { use(n); return true })
}

// Disks asks for their number.
func Disks(language i18n.Language, most int, use func(int)) *ui.Field {
	return number(language, DisksLabel.In(language), sayAskDisks(language, most), func(n *big.Int) bool {
		fits := n.Sign() > 0 && n.Cmp(big.NewInt(int64(most))) <= 0
		if fits {
			use(int(n.Int64()))
		}
		return fits
	})
}

func number(language i18n.Language, title, advice string, use func(*big.Int) (inRange bool)) *ui.Field {
	return &ui.Field{
		Title: title, Advice: advice, Close: closeText.In(language), Accept: oKText.In(language), Erase: eraseText.In(language),
		Submit: func(text string) string {
			n, ok := intake.Number(language, text)
			switch {
			case !ok:
				return sayNotANumber(language, advice)
			case !use(n):
				return sayOutOfRange(language, advice)
			}
			return ""
		},
	}
}
