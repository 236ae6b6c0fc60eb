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

// This file chooses the language in which the procedure is listed, and copies it as a program.

// Code returns the chosen language, except for a pupil's own source, which is listed as it is.
func (c *Controls) Code() listing.Language {
	if run := c.Player.Now.Run; run != nil && run.Listing.Source != nil {
		return listing.Pseudo
	}
	return c.Stage.Preferences.Settings().Code
}

func (c *Controls) chooseCode() screens.Command {
	return screens.Command{Label: "List it as", Tip: "List it as blocks, text or code", Run: c.showCodes}
}

// CodeButton returns the button that names the language, and opens the menu of the others.
func (c *Controls) CodeButton() ui.Button {
	return c.chooseCode().Chooser(c.Stage, CodeName(c.Stage.Language(), c.Code()))
}

func (c *Controls) showCodes() {
	l := c.Stage.Language()
	chosen := c.Stage.Preferences.Settings().Code
	var rows []ui.Button
	for _, code := range listing.Languages() {
		rows = append(rows, ui.Button{Label: CodeName(l, code), Chosen: code == chosen, Do: func() {
			c.Stage.Preferences.Change(func(stored *store.Settings) { stored.Code = code })
			c.Stage.Show(screens.Same)
		}})
	}
	rows = append(rows, ui.Button{Label: copyLabel(l, chosen), Icon: scene.Copy, Do: c.copyProgram})
	c.Stage.Display.Open(&ui.Menu{Rows: rows, Width: 230, From: []string{menus.MenuLabel.In(l), CodeName(l, c.Code())}})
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
func (c *Controls) copyProgram() {
	p := c.Player.Now.Puzzle
	text, err := listing.Whole(c.Stage.Preferences.Settings().Code, p.Runs(), p.Rules, p.Start, p.Aim(p.Start))
	if err != nil {
		c.Stage.Notices.Warn(story.WhyNoWholeProgram(c.Stage.Language(), err))
		return
	}
	c.Stage.Clipboard.CopyText(text, "The whole program is copied. Paste it into an editor, and run it.")
}
