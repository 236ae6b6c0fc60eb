package stage

import (
	"runtime"
	"slices"
	"strings"

	"hanoi/internal/puzzle"
	"hanoi/internal/scene"
	"hanoi/internal/store"
	"hanoi/stackmachine"
)

type commandID uint8

// The order is that of the help screen.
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
	shuffle
	resume
	stepInto
	stepOver
	stepOut
	stepBack
	scroll
	moreDisks
	fewerDisks
	faster
	slower
	togglePanel
	toggleTheme
	toggleSound
	toggleFullscreen
	toggleHelp
	escape
	quit
	commandCount
)

// command is one thing that a user can ask for.
type command struct {
	does    string
	keys    []Key
	icon    scene.Shape       // scene.Box for none
	run     func(*Stage)      // nil where it matters which of the keys it was
	enabled func(*Stage) bool // nil for always
}

// commandTable drives the keys, the buttons, the tooltips and the help screen.
func commandTable() [commandCount]command {
	unsolved := func(s *Stage) bool { return !s.game.Solved() }
	goesOn := func(s *Stage) bool { return unsolved(s) || s.game.CanRedo() || s.listGoesOn() }
	begun := func(s *Stage) bool { return s.game.Moves().Sign() > 0 }
	stepped := func(s *Stage) bool { return begun(s) || s.game.Plan().Last() != stackmachine.Nothing }
	inCall := func(s *Stage) bool { return !s.listGoesOn() && len(s.game.Plan().Stack()) > 0 }
	steps := func(s *Stage) bool { return inCall(s) || s.listGoesOn() }
	return [commandCount]command{
		usePeg: {does: "Lift a disk, then put it down", keys: []Key{"1", "2", "3", "A", "B", "C"}},
		solve: {"Solve from here, or pause", []Key{Space}, scene.Play, (*Stage).toggleRun,
			func(s *Stage) bool { return unsolved(s) || s.listGoesOn() || s.pace.running }},
		undo:    {"Undo a move", []Key{Left, CtrlZ}, scene.Previous, (*Stage).undo, begun},
		forward: {"Redo, or next move", []Key{Right, CtrlY, CtrlShiftZ}, scene.Next, (*Stage).forward, goesOn},
		restart: {"Back to move 0", []Key{Home, "R"}, scene.First, (*Stage).restart,
			func(s *Stage) bool { return stepped(s) || s.pace.running || s.hand.disk > 0 }},
		finish:     {"On to the end", []Key{End}, scene.Last, (*Stage).finish, goesOn},
		goTo:       {"Go to a move number", []Key{"G"}, scene.Box, (*Stage).askForMove, nil},
		hint:       {"Show the best next move", []Key{"H"}, scene.Box, (*Stage).showHint, unsolved},
		firstWaste: {"Go to the first wasted move", []Key{"W"}, scene.Box, (*Stage).goToFirstWaste, nil},
		shuffle:    {"Deal a random position", []Key{"S"}, scene.Box, (*Stage).shuffle, nil},
		resume:     {"Resume the saved game or list", []Key{"L"}, scene.Box, (*Stage).resume, nil},
		stepInto:   {"Step into: run one line", []Key{"I", PageDown}, scene.StepInto, (*Stage).stepInto, steps},
		stepOver:   {"Step over: run a whole call", []Key{"O"}, scene.StepOver, (*Stage).stepOver, steps},
		stepOut:    {"Step out: finish this call", []Key{"U"}, scene.StepOut, (*Stage).stepOut, inCall},
		stepBack:   {"Step back: undo one line", []Key{PageUp}, scene.StepBack, (*Stage).stepBack, stepped},
		scroll:     {does: "Scroll the stack or the list", keys: []Key{Up, Down}},
		moreDisks: {"One disk more", []Key{"+", "="}, scene.Plus, func(s *Stage) { s.changeDisks(+1) },
			func(s *Stage) bool { return len(s.troupe.disks) < puzzle.MaxDisks }},
		fewerDisks: {"One disk fewer", []Key{"-"}, scene.Minus, func(s *Stage) { s.changeDisks(-1) },
			func(s *Stage) bool { return len(s.troupe.disks) > 1 }},
		faster: {"Faster", []Key{"]"}, scene.Box, func(s *Stage) { s.nudgeSpeed(true) }, nil},
		slower: {"Slower", []Key{"["}, scene.Box, func(s *Stage) { s.nudgeSpeed(false) }, nil},
		togglePanel: {"Show or hide the panel", []Key{Tab}, scene.Panel, func(s *Stage) {
			shown := !s.settings.Panel
			s.choose(func(c *store.Settings) { c.Panel = shown })
			s.pointer.target = onNothing
			s.arrange()
		}, nil},
		toggleTheme: {"Light or dark theme", []Key{"T"}, scene.Theme, func(s *Stage) {
			other := map[bool]string{true: "dark", false: "light"}[s.isLight()]
			s.choose(func(c *store.Settings) { c.Theme = other })
		}, nil},
		toggleSound: {"Sound on or off", []Key{"M"}, scene.SoundOff, func(s *Stage) {
			on := !s.settings.Sound
			s.choose(func(c *store.Settings) { c.Sound = on })
		}, nil},
		toggleFullscreen: {"Full screen", []Key{"F", F11}, scene.Box, func(s *Stage) { s.out.ToggleFullscreen = !s.out.ToggleFullscreen }, nil},
		toggleHelp:       {"Rules and keys", []Key{"?", F1}, scene.Box, (*Stage).showHelp, nil},
		escape:           {"Put down, close, leave full screen", []Key{Escape}, scene.Box, (*Stage).escape, nil},
		quit:             {"Quit", []Key{CtrlQ}, scene.Box, func(s *Stage) { s.out.Quit = true }, nil},
	}
}

// keyNames lists a command's keys as its user's keyboard has them.
func (c command) keyNames() string {
	var names []string
	for _, key := range c.keys {
		names = append(names, string(key))
	}
	if runtime.GOOS == "darwin" {
		return strings.ReplaceAll(strings.Join(names, "  "), "Ctrl", "Cmd")
	}
	return strings.Join(names, "  ")
}

func (s *Stage) can(id commandID) bool {
	enabled := s.commands[id].enabled
	return enabled == nil || enabled(s)
}

func (s *Stage) do(id commandID) {
	if s.can(id) {
		s.commands[id].run(s)
	} else {
		s.putBack() // an undo with nothing to undo still empties the hand
	}
}

func (s *Stage) typed(key Key) {
	if len(key) == 1 {
		key = Key(strings.ToUpper(string(key)))
	}
	id := commandID(0) // ends as commandCount if the key has no command
	for id < commandCount && !slices.Contains(s.commands[id].keys, key) {
		id++
	}
	switch {
	case s.overlayTakes(key, id):
	case id == usePeg:
		peg, _ := puzzle.ParsePeg(string(key))
		s.usePeg(peg)
	case id == scroll:
		s.scrollStack(map[Key]float64{Up: +1, Down: -1}[key])
	case id < commandCount:
		s.do(id)
	}
}
