package menus

import (
	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// Help gives the rules, and then what each sign means. Unless nil, keys opens the list of keys.
func Help(language i18n.Language, now *play.Snapshot, signs []ui.Button, keys func()) *ui.Menu {
	drop := ui.Button{Tip: language.Say("Drop or paste your own program, or its output, to see it run."), Icon: scene.Paste}
	return help(language, howToPlay(language, now.Puzzle), append(signs, drop), keys)
}

// ChallengeHelp is Help for a screen with no machine.
func ChallengeHelp(language i18n.Language, now *play.Snapshot, signs []ui.Button, keys func()) *ui.Menu {
	return help(language, howToPlayChallenge(language, now.Puzzle), signs, keys)
}

func help(language i18n.Language, paragraphs []string, signs []ui.Button, keys func()) *ui.Menu {
	var rows []ui.Button
	for _, paragraph := range paragraphs {
		rows = append(rows, ui.Button{Label: paragraph})
	}
	rows = append(rows,
		heading(language.Say("The signs")),
		ui.Button{Label: language.Say("The peg on which the tower belongs"), Icon: scene.Flag})
	for _, b := range signs {
		rows = append(rows, ui.Button{Label: b.Tip, Icon: b.Icon})
	}
	if keys != nil {
		rows = append(rows, ui.Button{Label: keysLabel.In(language), Icon: scene.Keyboard, Opens: true, Do: keys})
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
	m := card(language, keysLabel.In(language), 430, rows)
	m.Dense = true // so that two columns hold them all in a window of the default size
	return m
}

// howToPlay explains the puzzle on the board, a paragraph at a time.
func howToPlay(l i18n.Language, p game.Puzzle) []string {
	return append(explainPuzzle(l, p),
		l.Say("Drag a disk, or choose its peg and then another. You can take over from the machine at any time."))
}

// howToPlayChallenge explains a challenge, a paragraph at a time.
func howToPlayChallenge(l i18n.Language, p game.Puzzle) []string {
	return append(explainPuzzle(l, p),
		l.Say("Drag a disk, or choose its peg and then another."),
		l.Say("Your moves are saved, so the same link brings you back. When you have won, copy the moves to hand them in."))
}

func explainPuzzle(l i18n.Language, p game.Puzzle) []string {
	paragraphs := []string{
		l.Say("Bring the whole tower to the flag on peg {goal}.", i18n.Values{"goal": p.GoalPeg().String()}),
		l.Say("Move one disk at a time, from the top of a pile, and never put it on a smaller disk."),
	}
	if p.HasScatteredGoal() {
		paragraphs[0] = l.Say("Drag each disk to its outline.")
	}
	switch p.Rules {
	case puzzle.Adjacent:
		paragraphs = append(paragraphs, l.Say("A disk may move only to the next peg: never straight between A and C."))
	case puzzle.Cyclic:
		paragraphs = append(paragraphs, l.Say("A disk may move only one way round: from A to B, from B to C, and from C to A."))
	}
	return paragraphs
}
