package freeplay

import (
	"math/big"

	"hanoi/internal/game/link"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/gui/views/stack"
)

// The next four methods are the groups of a screen's table. The order in each is that of the list of keys.

// MoveCommands returns the commands that go back and forth in the game.
func (c *Controls) MoveCommands() screens.Commands {
	p := c.Player
	return screens.Commands{
		screens.UsePeg(p), c.solve(), screens.Undo(p), screens.Forward(p), screens.Restart(p),
		c.finish(), c.GoTo(), screens.Hint(p), c.FirstWaste(),
	}
}

// ProcedureCommands returns those that are about the procedure.
func (c *Controls) ProcedureCommands() screens.Commands {
	return screens.Commands{
		c.learn(), c.predict(), c.carryTowers(), c.Edit(), c.chooseCode(),
		c.stepInto(), c.stepOver(), c.stepOut(), c.stepBack(),
	}
}

// PuzzleCommands returns those that bring another puzzle, or change the speed.
func (c *Controls) PuzzleCommands() screens.Commands {
	p := c.Player
	return screens.Commands{
		c.MoreDisks(), c.fewerDisks(), c.typeDisks(), screens.ChooseRules(c.Stage, p), screens.Shuffle(p),
		c.resume(), c.savedGames(), c.savedProcedures(), c.setChallenge(), c.chooseSpeed(),
		p.Sends(play.Faster, screens.Command{Label: "Faster", Tip: "Faster", Keys: []ui.Key{"]"}}),
		p.Sends(play.Slower, screens.Command{Label: "Slower", Tip: "Slower", Keys: []ui.Key{"["}}),
	}
}

// WindowCommands returns the rest. If the screen has a panel, Tab shows and hides it until a control has the focus.
func (c *Controls) WindowCommands() screens.Commands {
	common := c.Stage.Common()
	panel := c.panel()
	panel.BeforeFocus = c.HasPanel
	return screens.Commands{
		screens.CopyLink(c.copyLink), common.Paste, common.Language, common.MoveFocus, panel,
		common.Theme, common.Sound, common.Motion, common.Fullscreen, screens.Menu(c.showMenu), c.help(), common.Escape, common.Quit,
	}
}

func (c *Controls) solve() screens.Command {
	return c.Player.Sends(play.Toggle, screens.Command{
		Label: "Solve", Tip: "Solve from here, or pause", Icon: scene.Play, Keys: []ui.Key{ui.Space},
	})
}

func (c *Controls) finish() screens.Command {
	return c.Player.Sends(play.Finish, screens.Command{
		Label: "To the end", Tip: "On to the end", Icon: scene.Last, Keys: []ui.Key{ui.End},
	})
}

// FirstWaste goes back to the first move that was not on a shortest way.
func (c *Controls) FirstWaste() screens.Command {
	return c.Player.Sends(play.FirstWaste, screens.Command{
		Label: "First wasted move", Tip: "Go to the first wasted move", Keys: []ui.Key{"W"},
	})
}

func (c *Controls) stepInto() screens.Command {
	return c.Player.Sends(play.StepInto, screens.Command{
		Label: "Step into", Tip: "Step into: run one line", Icon: scene.StepInto, Keys: []ui.Key{"I", ui.PageDown},
	})
}

func (c *Controls) stepOver() screens.Command {
	return c.Player.Sends(play.StepOver, screens.Command{
		Label: "Step over", Tip: "Step over: run a whole call", Icon: scene.StepOver, Keys: []ui.Key{"O"},
	})
}

func (c *Controls) stepOut() screens.Command {
	return c.Player.Sends(play.StepOut, screens.Command{
		Label: "Step out", Tip: "Step out: finish this call", Icon: scene.StepOut, Keys: []ui.Key{"U"},
	})
}

func (c *Controls) stepBack() screens.Command {
	return c.Player.Sends(play.StepBack, screens.Command{
		Label: "Step back", Tip: "Step back: undo one line", Icon: scene.StepBack, Keys: []ui.Key{ui.PageUp},
	})
}

// GoTo asks for the number of a move, and goes there.
func (c *Controls) GoTo() screens.Command {
	return screens.Command{Label: menus.GoToLabel, Tip: "Go to a move by its number", Keys: []ui.Key{"G"}, Run: func() {
		goTo := func(move *big.Int) { c.Player.Send(play.GoTo{Move: move}) }
		c.Stage.Display.Open(menus.Move(c.Stage.Language(), c.Player.Engine.Last(), goTo))
	}}
}

// Scroll scrolls a screen's stack, and calls other, unless nil, with the number of rows too.
func Scroll(view *stack.View, other func(rows float64)) screens.Command {
	return screens.Command{Tip: "Scroll the stack or the list", Keys: []ui.Key{ui.Up, ui.Down}, RunKey: func(key ui.Key) bool {
		rows := float64(screens.Direction(key))
		view.Scroll(rows)
		if other != nil {
			other(rows)
		}
		return true
	}}
}

// goesTo returns a command, made to go to another screen.
func (c *Controls) goesTo(name screens.Name, command screens.Command) screens.Command {
	command.Run = func() { c.Stage.Show(name) }
	return command
}

func (c *Controls) learn() screens.Command {
	return c.goesTo(screens.Lessons, screens.Command{
		Label: "Learn", Tip: "Short lessons, from one disk to recursion", Keys: []ui.Key{"K"},
	})
}

func (c *Controls) predict() screens.Command {
	return c.goesTo(screens.Predicting, screens.Command{Label: "Predict each step", Tip: "Ask what comes next, before each step"})
}

// Edit goes to the editor.
func (c *Controls) Edit() screens.Command {
	return c.goesTo(screens.Editing, screens.Command{Label: "Edit", Tip: "Change the procedure, with blocks", Keys: []ui.Key{"E"}})
}

func (c *Controls) setChallenge() screens.Command {
	return c.goesTo(screens.SettingChallenge, screens.Command{
		Label: screens.SetChallengeLabel, Tip: "Choose a puzzle for homework, and copy its link", Icon: scene.Flag,
	})
}

func (c *Controls) carryTowers() screens.Command {
	return screens.Command{Label: "Drag whole towers", Tip: "A dragged disk brings those above it", Run: func() {
		c.Choices.CarryTowers = !c.Choices.CarryTowers
		if c.Choices.CarryTowers {
			c.Stage.Notices.Tell(c.Stage.Language().Say("Take hold of any disk, and those above it come along. That counts as the machine’s help."))
		}
	}}
}

// MoreDisks asks for a taller tower.
func (c *Controls) MoreDisks() screens.Command { return screens.MoreDisks(c.Player, c.SetDisks) }

func (c *Controls) fewerDisks() screens.Command { return screens.FewerDisks(c.Player, c.SetDisks) }

func (c *Controls) typeDisks() screens.Command {
	return screens.TypeDisks(c.Stage, c.Player, c.SetDisks)
}

func (c *Controls) chooseSpeed() screens.Command {
	return screens.Command{Label: "Speed", Tip: "Choose the speed", Run: func() {
		c.Stage.Display.Open(menus.Speeds(c.Stage.Language(), &c.Player.Now, c.Player.Send))
	}}
}

func (c *Controls) panel() screens.Command {
	keys := []ui.Key{ui.Tab, "V"}
	if c.Stage.Window().Page || !c.HasPanel {
		keys = []ui.Key{"V"} // Tab only moves the focus
	}
	return screens.Command{Label: "Procedure and stack", Tip: "Show or hide the panel", Keys: keys, Run: c.togglePanel}
}

func (c *Controls) help() screens.Command {
	p := c.Player
	return screens.Help(c.Stage, c.Screen, func(showKeys func()) *ui.Menu {
		signs := screens.Buttons(c.Stage,
			c.solve(), screens.Undo(p), screens.Forward(p), screens.Restart(p), screens.Hint(p),
			c.stepBack(), c.stepInto(), c.stepOver(), c.stepOut())
		return menus.Help(c.Stage.Language(), &p.Now, signs, showKeys)
	})
}

// copyLink copies what is on the board: the machine's move in a puzzle, or else the position reached.
func (c *Controls) copyLink() {
	now := &c.Player.Now
	shown := now.Puzzle
	move := new(big.Int)
	switch {
	case now.Solved:
	case now.Run != nil && now.Run.Offset.Sign() == 0:
		move = now.Moves
	default:
		shown.Start = now.Position
	}
	c.Stage.Clipboard.CopyLink(link.To(shown, move))
}
