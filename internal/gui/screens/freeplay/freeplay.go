// Package freeplay has the commands, the toolbar and the menu of the two screens on which everything is allowed:
// watching and editing.
//
// Each command is written once, beside others about the same thing: Playback, Puzzles, Panel, Listing and Saved.
// Controls and the menu only arrange them. A screen holds a Controls, and makes its table from the groups in this file.
package freeplay

import (
	"hanoi/internal/gui/screens"
)

// Config says which screen some controls are for.
type Config struct {
	Stage    *screens.Stage
	Screen   screens.Screen // which must have its player already
	Choices  *Choices
	HasPanel bool
	SetDisks func(disks int) // what the screen does when the user asks for so many
}

// Controls arranges a screen's commands into the groups of its table, and into its toolbar.
type Controls struct {
	Playback Playback
	Puzzles  Puzzles
	Panel    Panel
	Listing  Listing
	Saved    Saved
	Choices  *Choices

	stage  *screens.Stage
	player *screens.Player
	help   func() screens.Command
	menu   *menu
}

// New returns the controls of a screen.
func New(config Config) *Controls {
	stage := config.Stage
	player := config.Screen.Player()
	c := &Controls{
		Playback: Playback{stage: stage, player: player},
		Puzzles:  Puzzles{stage: stage, player: player, setDisks: config.SetDisks},
		Panel:    Panel{stage: stage, player: player, choices: config.Choices, hasRoom: config.HasPanel},
		Listing:  Listing{stage: stage, player: player},
		Saved:    Saved{stage: stage, player: player},
		Choices:  config.Choices,
		stage:    stage,
		player:   player,
	}
	c.help = func() screens.Command { return help(stage, config.Screen, c.Playback) }
	c.menu = &menu{
		stage:    stage,
		player:   player,
		choices:  c.Choices,
		playback: c.Playback,
		puzzles:  c.Puzzles,
		panel:    c.Panel,
		listing:  c.Listing,
		saved:    c.Saved,
		help:     c.help,
	}
	return c
}

// The next four methods are the groups of a screen's table. The order in each is that of the list of keys.

// MoveCommands returns the commands that go back and forth in the game.
func (c *Controls) MoveCommands() screens.Commands {
	p := c.player
	return screens.Commands{
		screens.UsePeg(p), c.Playback.solve(), screens.Undo(p), screens.Forward(p), screens.Restart(p),
		c.Playback.finish(), c.Playback.GoTo(), screens.Hint(p), c.Playback.FirstWaste(),
	}
}

// ProcedureCommands returns those that are about the procedure.
func (c *Controls) ProcedureCommands() screens.Commands {
	p := c.player
	return screens.Commands{
		learn(c.stage), predict(c.stage), carryTowers(c.stage, c.Choices), Edit(c.stage), c.Listing.choose(),
		stepInto(p), stepOver(p), stepOut(p), stepBack(p),
	}
}

// PuzzleCommands returns those that bring another puzzle, or change the speed.
func (c *Controls) PuzzleCommands() screens.Commands {
	return screens.Commands{
		c.Puzzles.MoreDisks(), c.Puzzles.fewerDisks(), c.Puzzles.typeDisks(), c.Puzzles.chooseRules(), screens.Shuffle(c.player),
		c.Saved.resume(), c.Saved.games(), c.Saved.procedures(), setChallenge(c.stage),
		c.Playback.chooseSpeed(), c.Playback.faster(), c.Playback.slower(),
	}
}

// WindowCommands returns those that are about the window: its look, its menu and the clipboard.
func (c *Controls) WindowCommands() screens.Commands {
	common := c.stage.Common()
	return screens.Commands{
		screens.CopyLink(c.Puzzles.copyLink), common.Paste, common.Language, common.MoveFocus, c.Panel.command(),
		common.Theme, common.Sound, common.Motion, common.Fullscreen, screens.Menu(c.menu.show), c.help(), common.Escape, common.Quit,
	}
}
