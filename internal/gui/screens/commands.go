package screens

import (
	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// This file has the commands that the tables of several screens list, so that each has the same keys and words on all.

// Sends returns c, made to send an action, and disabled while the game does not allow that.
func (p *Player) Sends(action play.Action, c Command) Command {
	c.Run = func() { p.Send(action) }
	c.Disabled = !p.Now.Can(action)
	return c
}

// PutBack empties the hand.
func (p *Player) PutBack() { p.Send(play.PutBack) }

const usePegTip i18n.Phrase = "Lift a disk, then put it down"

// UsePeg lifts a disk from a peg, or puts it down there.
func UsePeg(p *Player) Command {
	return Command{Tip: usePegTip, Keys: []ui.Key{"1", "2", "3", "4", "A", "B", "C", "D"}, RunKey: func(key ui.Key) bool {
		peg, _ := puzzle.FourPegs.ParsePeg(string(key))
		p.Send(play.Use{Peg: peg})
		return true
	}}
}

// pegKeyNames lists the keys of UsePeg that have a peg under some rules.
func pegKeyNames(rules puzzle.Rules) string {
	if rules == puzzle.FourPegs {
		return "1 2 3 4  A B C D"
	}
	return "1 2 3  A B C"
}

// Grip takes hold of one disk more, or one fewer. It leaves its keys to others while the hand is empty.
func Grip(p *Player) Command {
	if p.Now.Held.Disk == 0 {
		return Command{}
	}
	return Command{Keys: []ui.Key{ui.Up, ui.Down}, RunKey: func(key ui.Key) bool {
		disk := p.Now.Held.Disk + Direction(key)
		if game.CanCarry(p.Now.Position, disk) {
			p.Send(play.LiftTower{Disk: disk})
		}
		return true
	}}
}

// Direction returns −1 for the arrow up, and +1 for the arrow down.
func Direction(arrow ui.Key) int {
	if arrow == ui.Up {
		return -1
	}
	return +1
}

// Undo takes a move back.
func Undo(p *Player) Command {
	return p.Sends(play.Undo, Command{Label: "Undo", Tip: "Undo a move", Icon: scene.Previous, Keys: []ui.Key{ui.Left, ui.CtrlZ}})
}

// Forward makes a move again, or else lets the machine make one.
func Forward(p *Player) Command {
	keys := []ui.Key{ui.Right, ui.CtrlY, ui.CtrlShiftZ}
	return p.Sends(play.Forward, Command{Label: "Next move", Tip: "Redo, or make the next move", Icon: scene.Next, Keys: keys})
}

// Restart goes back to the start of the game.
func Restart(p *Player) Command {
	return p.Sends(play.Restart, Command{Label: "Restart", Tip: "Back to move 0", Icon: scene.First, Keys: []ui.Key{ui.Home, "R"}})
}

// Shuffle scatters the disks.
func Shuffle(p *Player) Command {
	return p.Sends(play.Shuffle, Command{Label: "Shuffle", Tip: "Deal a random position", Icon: scene.Shuffle, Keys: []ui.Key{"S"}})
}

// Hint shows the best move.
func Hint(p *Player) Command {
	return p.Sends(play.Hint, Command{Label: "Hint", Tip: "Show the best move, and why", Icon: scene.Bulb, Keys: []ui.Key{"H"}})
}

// MoreDisks calls setDisks with one more than there are.
func MoreDisks(p *Player, setDisks func(int)) Command {
	disks := p.Now.Start.Disks()
	return Command{
		Label: "One disk more", Tip: "One disk more", Icon: scene.Plus, Keys: []ui.Key{"+", "="},
		Disabled: disks >= p.Now.Rules.MostDisks(),
		Run:      func() { setDisks(disks + 1) },
	}
}

// FewerDisks calls setDisks with one fewer than there are.
func FewerDisks(p *Player, setDisks func(int)) Command {
	disks := p.Now.Start.Disks()
	return Command{
		Label: "One disk fewer", Tip: "One disk fewer", Icon: scene.Minus, Keys: []ui.Key{"-"},
		Disabled: disks <= 1,
		Run:      func() { setDisks(disks - 1) },
	}
}

// TypeDisks asks for the number to call setDisks with.
func TypeDisks(stage *Stage, p *Player, setDisks func(int)) Command {
	return Command{Label: menus.DisksLabel, Tip: "Type the number of disks", Keys: []ui.Key{"N"}, Run: func() {
		stage.Display.Open(menus.Disks(stage.Language(), p.Now.Rules.MostDisks(), setDisks))
	}}
}

// ChooseRules opens the menu of rules.
func ChooseRules(stage *Stage, p *Player) Command {
	return Command{Label: "Rules", Tip: "Choose the rules", Keys: []ui.Key{"P"}, Run: func() {
		stage.Display.Open(menus.Rules(stage.Language(), &p.Now, p.Send))
	}}
}

// CopyLink runs a screen's own way to copy its link.
func CopyLink(run func()) Command {
	return Command{Label: "Copy link", Tip: "Copy a link to this puzzle", Icon: scene.Copy, Keys: []ui.Key{ui.CtrlC}, Run: run}
}

// Menu opens a screen's own menu.
func Menu(run func()) Command {
	return Command{Label: menus.MenuLabel, Tip: "Open the menu", Icon: scene.Menu, Keys: []ui.Key{ui.F10}, Run: run, InDialog: CloseOnly}
}

// OpenMenu opens one that hangs from the button of Menu.
func OpenMenu(stage *Stage, rows []ui.Button) {
	stage.Display.Open(&ui.Menu{Rows: rows, Width: 290, From: []string{menus.MenuLabel.In(stage.Language())}})
}

// Help opens a screen's own help. Unless it is nil, showKeys opens the list that is made from the screen's table.
func Help(stage *Stage, screen Screen, help func(showKeys func()) *ui.Menu) Command {
	keys := []ui.Key{"?", ui.F1}
	return Command{Label: menus.HelpLabel, Tip: menus.HelpLabel, Icon: scene.Help, Keys: keys, InDialog: CloseOnly, Run: func() {
		var showKeys func()
		if stage.Window().Keyboard {
			showKeys = func() { stage.Display.Open(screen.Commands().KeyList(stage, screen.Player())) }
		}
		stage.Display.Open(help(showKeys))
	}}
}

// Words that several screens say.
const (
	DoneLabel         i18n.Phrase = "Done" // Closes the editor.
	LessonsLabel      i18n.Phrase = "Lessons"
	SetChallengeLabel i18n.Phrase = "Set a challenge"
	OwnProcedure      i18n.Phrase = "This is your procedure. It is kept in the Menu, under “Your procedures”."
)
