package stage

import (
	"math/big"
	"slices"
	"strings"

	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/gui/views/tree"
	"hanoi/internal/puzzle"
)

type commandID uint8

// The order is that of the list of keys.
const (
	usePeg commandID = iota
	solve
	undo
	forward
	restart
	finish
	goTo
	hint
	firstWaste
	takeOffer
	learn
	predict
	toggleCarry
	edit
	chooseCode
	stepInto
	stepOver
	stepOut
	stepBack
	scroll
	zoomIn
	zoomOut
	earlier
	later
	moreDisks
	fewerDisks
	typeDisks
	chooseRules
	shuffle
	resume
	showSaved
	showProcedures
	setChallenge
	chooseSpeed
	faster
	slower
	copyLink
	paste
	chooseLanguage
	moveFocus
	togglePanel
	toggleTheme
	toggleSound
	toggleMotion
	toggleFullscreen
	showMenu
	showHelp
	escape
	quit
	commandCount
)

// command is one thing that a user can ask for.
type command struct {
	menus.Command
	keys    []ui.Key
	icon    scene.Shape // scene.Box for none
	run     func(key ui.Key)
	enabled func() bool // nil for always
}

// commandTable drives the keys, the buttons, the menus, the tooltips and the help.
type commandTable [commandCount]command

// zoomStep is how many times a button or a key halves the call tree's span.
const zoomStep = 2

func newCommandTable(s *Stage) commandTable {
	words, now, p, first := menus.SayCommands(), &s.now, &s.parts, &watching{s}
	do := func(w menus.Command, icon scene.Shape, run func(), keys ...ui.Key) command {
		return command{Command: w, keys: keys, icon: icon, run: func(ui.Key) { run() }}
	}
	act := func(w menus.Command, icon scene.Shape, a play.Action, keys ...ui.Key) command {
		return do(w, icon, func() { s.send(a) }, keys...).when(func() bool { return now.Can(a) })
	}
	tower := func(disks int) { s.screen.tower(disks) }
	setting := func(change func(now store.Settings, stored *store.Settings)) func() {
		return func() {
			was := s.settings
			s.choose(func(stored *store.Settings) { change(was, stored) })
		}
	}
	treeShown := func() bool { return !p.layout.track.Empty() && tree.Zoomable(now.Run) }
	zoomedIn := func() bool { return treeShown() && p.tree.Zoomed() }
	t := commandTable{
		usePeg: {Command: words.UsePeg, keys: []ui.Key{"1", "2", "3", "4", "A", "B", "C", "D"}, run: func(key ui.Key) {
			peg, _ := puzzle.FourPegs.ParsePeg(string(key))
			s.send(play.Use{Peg: peg})
		}},
		solve:      act(words.Solve, scene.Play, play.Toggle, ui.Space),
		undo:       act(words.Undo, scene.Previous, play.Undo, ui.Left, ui.CtrlZ),
		forward:    act(words.Forward, scene.Next, play.Forward, ui.Right, ui.CtrlY, ui.CtrlShiftZ),
		restart:    act(words.Restart, scene.First, play.Restart, ui.Home, "R"),
		finish:     act(words.Finish, scene.Last, play.Finish, ui.End),
		hint:       act(words.Hint, scene.Bulb, play.Hint, "H"),
		firstWaste: act(words.FirstWaste, scene.Box, play.FirstWaste, "W"),
		stepInto:   act(words.StepInto, scene.StepInto, play.StepInto, "I", ui.PageDown),
		stepOver:   act(words.StepOver, scene.StepOver, play.StepOver, "O"),
		stepOut:    act(words.StepOut, scene.StepOut, play.StepOut, "U"),
		stepBack:   act(words.StepBack, scene.StepBack, play.StepBack, ui.PageUp),
		shuffle:    act(words.Shuffle, scene.Shuffle, play.Shuffle, "S"),
		faster:     act(words.Faster, scene.Box, play.Faster, "]"),
		slower:     act(words.Slower, scene.Box, play.Slower, "["),
		goTo: do(words.GoTo, scene.Box, func() {
			s.open(menus.Move(s.language, s.player.Last(), func(move *big.Int) { s.send(play.GoTo{Move: move}) }))
		}, "G"),
		takeOffer: do(words.Offer, scene.Box, func() { first.offers()[0].Do() }, ui.Enter).when(func() bool { return len(first.offers()) > 0 }),
		scroll: {Command: words.Scroll, keys: []ui.Key{ui.Up, ui.Down}, run: func(key ui.Key) {
			rows := map[ui.Key]float64{ui.Up: -1, ui.Down: +1}[key]
			p.stack.Scroll(rows)
			p.list.Scroll(rows)
		}},
		zoomIn:  do(words.ZoomIn, scene.ZoomIn, func() { p.tree.Zoom(+zoomStep) }, "Z").when(func() bool { return treeShown() && p.tree.GoesDeeper() }),
		zoomOut: do(words.ZoomOut, scene.ZoomOut, func() { p.tree.Zoom(-zoomStep) }, "X").when(zoomedIn),
		earlier: do(words.Earlier, scene.Box, func() { p.tree.Pan(-0.25) }, ",").when(zoomedIn),
		later:   do(words.Later, scene.Box, func() { p.tree.Pan(+0.25) }, ".").when(zoomedIn),

		moreDisks: do(words.MoreDisks, scene.Plus, func() { tower(now.Start.Disks() + 1) }, "+", "=").
			when(func() bool { return now.Start.Disks() < now.Rules.MostDisks() }),
		fewerDisks: do(words.FewerDisks, scene.Minus, func() { tower(now.Start.Disks() - 1) }, "-").
			when(func() bool { return now.Start.Disks() > 1 }),
		typeDisks:   do(words.Disks, scene.Box, func() { s.open(menus.Disks(s.language, now.Rules.MostDisks(), tower)) }, "N"),
		chooseRules: do(words.Rules, scene.Box, func() { s.open(menus.Rules(s.language, now, s.send)) }, "P"),
		chooseSpeed: do(words.Speed, scene.Box, func() { s.open(menus.Speeds(s.language, now, s.send)) }),
		edit:        do(words.Edit, scene.Box, func() { s.show(&editing{watching: watching{s}, shop: s.shop}) }, "E"),
		learn:       do(words.Learn, scene.Box, func() { s.show(s.lessons(0)) }, "K"),
		predict:     do(words.Predict, scene.Box, func() { s.show(newPredicting(s)) }),
		toggleCarry: do(words.Carry, scene.Box, func() {
			if s.carry = !s.carry; s.carry {
				s.tell(carryOnText.In(s.language))
			}
		}),
		chooseCode:     do(words.Code, scene.Box, p.procedure.showCodes),
		resume:         do(words.Resume, scene.Box, first.resumeLatest, "L"),
		showSaved:      do(words.Saved, scene.Clock, first.showSaved),
		showProcedures: do(words.Procedures, scene.Box, first.showProcedures),
		setChallenge:   do(words.SetChallenge, scene.Flag, func() { s.show(&settingChallenge{watching{s}}) }),
		copyLink:       do(words.Copy, scene.Copy, s.transfers.copyLink, ui.CtrlC),
		paste:          do(words.Paste, scene.Paste, s.transfers.paste, ui.CtrlV),

		chooseLanguage: do(words.Language, scene.Globe, s.showLanguages),
		togglePanel:    do(words.Panel, scene.Box, s.togglePanel, ui.Tab, "V"),
		moveFocus:      do(words.Focus, scene.Box, func() {}, ui.ShiftTab), // for the list of keys: the focus takes them first
		toggleMotion: do(words.Motion, scene.Box, func() {
			other := map[bool]store.Motion{true: store.FullMotion, false: store.ReducedMotion}[s.isStill()]
			s.choose(func(c *store.Settings) { c.Motion = other })
		}),
		toggleSound: do(words.Sound, scene.Box, setting(func(was store.Settings, c *store.Settings) { c.Sound = !was.Sound }), "M"),
		toggleTheme: do(words.Theme, scene.Box, func() {
			other := map[bool]string{true: "dark", false: "light"}[s.isLight()]
			s.choose(func(c *store.Settings) { c.Theme = other })
		}, "T"),
		toggleFullscreen: do(words.Fullscreen, scene.Box, func() { s.out.ToggleFullscreen = !s.out.ToggleFullscreen }, "F", ui.F11),
		showMenu:         do(words.Menu, scene.Menu, first.showMenu, ui.F10),
		showHelp:         do(words.Help, scene.Help, first.showHelp, "?", ui.F1),
		escape: do(words.Escape, scene.Box, func() {
			s.out.ToggleFullscreen = s.in.Fullscreen && now.Held.Disk == 0
			s.letGo()
		}, ui.Escape),
		quit: do(words.Quit, scene.Box, func() { s.out.Quit = true }, ui.CtrlQ),
	}
	if s.errands.host.Page {
		t[quit].keys = nil // a page cannot close its tab
		t[togglePanel].keys, t[moveFocus].keys = []ui.Key{"V"}, []ui.Key{ui.Tab, ui.ShiftTab}
	}
	if s.errands.host.Mac {
		t[toggleFullscreen].keys = []ui.Key{"F"} // F11 shows the desktop
	}
	return t
}

func (c command) when(enabled func() bool) command {
	c.enabled = enabled
	return c
}

func (c *command) can() bool { return c.enabled == nil || c.enabled() }

// button returns a command as a button.
func (s *Stage) button(id commandID) ui.Button {
	c := &s.commands[id]
	return ui.Button{Label: c.Label.In(s.language), Tip: c.Does.In(s.language), Icon: c.icon, Keys: s.keyNames(c.keys...), Disabled: !c.can(), Do: func() { s.do(id, "") }}
}

// chooser returns a command's button, labelled with its present value.
func (s *Stage) chooser(id commandID, value string, others ...string) ui.Button {
	b := s.button(id)
	b.Label, b.Others, b.Opens = value, others, true
	return b
}

// keyNames lists keys as the user's keyboard has them, if there is one.
func (s *Stage) keyNames(keys ...ui.Key) string {
	if !s.hasKeyboard() {
		return ""
	}
	return sayKeyNames(keys, s.errands.host.Mac)
}

func (s *Stage) hasKeyboard() bool { return s.typed || !s.in.Touchscreen }

func (s *Stage) do(id commandID, key ui.Key) {
	if c := &s.commands[id]; c.can() {
		c.run(key)
	} else {
		s.send(play.PutBack) // an undo with nothing to undo still empties the hand
	}
}

// key goes to the focus and then to the dialog. A command's key that neither takes closes the dialog.
// Then the screen may take it or withhold it, and otherwise it does its job.
func (s *Stage) key(key ui.Key) {
	defer s.Changed()
	s.typed = true
	_, hasPanel := s.screen.(*watching)
	forPanel := key == ui.Tab && hasPanel && s.dialog == nil && s.focus.ID() == ""
	if !forPanel && s.focus.Key(s.canvas, key) || s.dialog != nil && s.dialog.Key(key, s.closer()) {
		return
	}
	if len(key) == 1 {
		key = ui.Key(strings.ToUpper(string(key)))
	}
	id, isCommand := s.commands.find(key)
	if s.dialog != nil {
		if isCommand && id != toggleTheme && id != toggleFullscreen && id != paste {
			s.dialog = nil
		}
		if !isCommand || id == showMenu || id == showHelp {
			return
		}
	}
	if !s.screen.key(key) && isCommand {
		s.do(id, key)
	}
}

// find returns the command that has a key.
func (t *commandTable) find(key ui.Key) (commandID, bool) {
	found := slices.IndexFunc(t[:], func(c command) bool { return slices.Contains(c.keys, key) })
	return commandID(found), found >= 0
}
