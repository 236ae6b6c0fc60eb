package screens

import (
	"slices"
	"strings"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/i18n"
)

// Command is one thing that a user can ask for. Its button, its tooltip, its row in a menu
// and its line in the help are all made from it. It is made anew whenever it is needed.
type Command struct {
	Label    i18n.Phrase // on its button, and in a menu
	Tip      i18n.Phrase // in its tooltip, and in the list of keys, which leaves it out if this is empty
	Icon     scene.Shape // scene.Box for none
	Keys     []ui.Key    // letters in upper case
	Disabled bool

	Run func()
	// RunKey takes the place of Run where it matters which key was pressed, and reports whether it had a use
	// for it. With no Keys, it is offered every key: that is how a view with keys of its own gets them.
	RunKey func(ui.Key) bool

	InDialog    InDialog
	BeforeFocus bool // while no control has the focus, it gets its keys before the focus does
}

// InDialog is what a command's key does while a dialog is open that has no use for it.
type InDialog uint8

// What it may do.
const (
	CloseAndRun InDialog = iota
	CloseOnly            // so that the key which opens a dialog closes it too
	RunOnly
)

// Button returns the command as a button, or as a row of a menu.
func (c Command) Button(env Environment) ui.Button {
	return ui.Button{
		Label:    c.Label.In(env.Language()),
		Tip:      c.Tip.In(env.Language()),
		Icon:     c.Icon,
		Keys:     keyNames(env.Window(), c.Keys),
		Disabled: c.Disabled,
		Do:       c.Run,
	}
}

// Submenu returns the button of a command that opens a menu.
func (c Command) Submenu(env Environment) ui.Button {
	b := c.Button(env)
	b.Opens = true
	return b
}

// Chooser returns such a button, labelled with the present value. It keeps room for some other values.
func (c Command) Chooser(env Environment, value string, others ...string) ui.Button {
	b := c.Submenu(env)
	b.Label = value
	b.Others = others
	return b
}

// Buttons returns the button of each command.
func Buttons(env Environment, commands ...Command) []ui.Button {
	var buttons []ui.Button
	for _, c := range commands {
		buttons = append(buttons, c.Button(env))
	}
	return buttons
}

// keyNames lists keys as the user's keyboard has them, if there is one.
func keyNames(w Window, keys []ui.Key) string {
	if !w.Keyboard {
		return ""
	}
	var names []string
	for _, key := range keys {
		name := string(key)
		if w.Mac {
			name = strings.Replace(name, "Ctrl+", "Cmd+", 1)
		}
		names = append(names, name)
	}
	return strings.Join(names, "  ")
}

// Commands is a screen's table of keys. Where two commands have the same key, the earlier one gets it.
type Commands []Command

// Find returns the command that has a key among its Keys.
func (table Commands) Find(key ui.Key) (Command, bool) {
	for _, c := range table {
		if slices.Contains(c.Keys, key) {
			return c, true
		}
	}
	return Command{}, false
}

// Press gives a key to its command, if it has one.
func (table Commands) Press(key ui.Key, player *Player) {
	for _, c := range table {
		takesAnyKey := c.Keys == nil && c.RunKey != nil
		if !takesAnyKey && !slices.Contains(c.Keys, key) {
			continue
		}
		switch {
		case c.Disabled:
			player.PutBack() // an undo with nothing to undo still empties the hand
			return
		case c.RunKey == nil:
			c.Run()
			return
		case c.RunKey(key):
			return
		}
	}
}

// KeyList returns the dialog that lists the table's keys, each beside the command that gets it.
func (table Commands) KeyList(env Environment, player *Player) *ui.Menu {
	var rows []ui.Button
	var taken []ui.Key
	for _, c := range table {
		c.Keys = slices.DeleteFunc(slices.Clone(c.Keys), func(key ui.Key) bool { return slices.Contains(taken, key) })
		taken = append(taken, c.Keys...)
		if c.Tip == "" {
			continue
		}
		row := c.Button(env)
		if c.Tip == usePegTip {
			row.Keys = pegKeyNames(player.Now.Rules)
		}
		rows = append(rows, row)
	}
	return menus.Keys(env.Language(), rows)
}

// Common holds the commands that the stage carries out itself.
type Common struct {
	Theme, Sound, Motion, Fullscreen Command
	Language, Paste, StartAfresh     Command
	Escape, Quit                     Command
	MoveFocus                        Command // only for the list of keys, since the focus takes its keys first
	NextAnswer                       Command // the arrows go round the answers to a question
}

// Always returns those that every screen has.
func (c Common) Always() Commands {
	return Commands{c.Theme, c.Sound, c.Fullscreen, c.Escape, c.Quit}
}
