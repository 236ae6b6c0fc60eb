package freeplay

import (
	"hanoi/internal/game/store"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/story"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure/listing"
)

// Listing chooses the language in which the procedure is listed, and copies it as a program.
type Listing struct {
	stage  *screens.Stage
	player *screens.Player
}

// Language returns the chosen language, except for a pupil's own source, which is listed as it is.
func (li Listing) Language() listing.Language {
	if run := li.player.Now.Run; run != nil && run.Listing.Source != nil {
		return listing.Pseudo
	}
	return li.stage.Preferences.Settings().Code
}

func (li Listing) choose() screens.Command {
	return screens.Command{Label: "List it as", Tip: "List it as blocks, text or code", Run: li.showMenu}
}

// Button returns the button that names the language, and opens the menu of the others.
func (li Listing) Button() ui.Button {
	return li.choose().Chooser(li.stage, CodeName(li.stage.Language(), li.Language()))
}

func (li Listing) showMenu() {
	l := li.stage.Language()
	chosen := li.stage.Preferences.Settings().Code
	var rows []ui.Button
	for _, code := range listing.Languages() {
		rows = append(rows, ui.Button{Label: CodeName(l, code), Chosen: code == chosen, Do: func() {
			li.stage.Preferences.Change(func(stored *store.Settings) { stored.Code = code })
			li.stage.Show(screens.Same)
		}})
	}
	rows = append(rows, ui.Button{Label: copyLabel(l, chosen), Icon: scene.Copy, Do: li.copyProgram})
	li.stage.Display.Open(&ui.Menu{Rows: rows, Width: 230, From: []string{menus.MenuLabel.In(l), CodeName(l, li.Language())}})
}

// CodeName names a way to list a procedure.
func CodeName(l i18n.Language, code listing.Language) string {
	return map[listing.Language]string{
		listing.Pseudo:     l.Say("Text"),
		listing.Blocks:     l.Say("Blocks"),
		listing.Python:     "Python",
		listing.Java:       "Java",
		listing.C:          "C",
		listing.CPP:        "C++",
		listing.JavaScript: "JavaScript",
		listing.Go:         "Go",
	}[code]
}

func copyLabel(l i18n.Language, code listing.Language) string {
	if code == listing.Pseudo || code == listing.Blocks {
		return l.Say("Copy as text")
	}
	return l.Say("Copy as {language}", i18n.Values{"language": CodeName(l, code)})
}

// copyProgram copies what the subcommand `code` prints for the puzzle on the board.
func (li Listing) copyProgram() {
	p := li.player.Now.Puzzle
	text, err := listing.Whole(li.stage.Preferences.Settings().Code, p.Runs(), p.Rules, p.Start, p.Aim(p.Start))
	if err != nil {
		li.stage.Notices.Warn(story.WhyNoWholeProgram(li.stage.Language(), err))
		return
	}
	li.stage.Clipboard.CopyText(text, "The whole program is copied. Paste it into an editor, and run it.")
}
