// Package stage puts the window together: it lays the views out, holds the table
// of commands, and carries commands to the player and events back.
package stage

import (
	"cmp"
	"slices"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/game/intake"
	"hanoi/internal/game/keeper"
	"hanoi/internal/game/link"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/sound"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views/caption"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/editor"
)

// Config is how a stage begins.
type Config struct {
	play.Options
	Begin    play.Command // a play.Begin or a play.Open
	Paused   bool
	Notice   func(i18n.Language) string // nil, or empty, for none
	Settings store.Settings
	System   i18n.Tag // the language for settings that name none
	Bare     bool     // no controls and no prompts: a picture for a slide

	PanelAsked bool // a flag asks for Settings.Panel, so that it holds on a phone too

	Screen intake.Screen
	Dealt  bool // the start was shuffled, so the address must be told of it

	Keeper *keeper.Keeper // nil keeps nothing
	Reader intake.Reader
	Host   Host
}

// Output is what the stage asks of its window after an Update.
type Output struct {
	Title            string
	Language         i18n.Tag
	Puzzle           link.Link // set when another is on the board
	Busy             bool      // something moves, so the next frame must not wait for input
	Clickable        bool      // a press here would do something
	Typing           bool      // a text field is open
	Notes            []sound.Note
	Narration        *Narration // for a page, unless it can wait
	ToggleFullscreen bool
	Quit             bool
}

// Stage is the whole program, less its devices.
type Stage struct {
	player    *play.Player
	now       play.Snapshot
	keeper    *keeper.Keeper
	settings  store.Settings
	system    i18n.Tag
	language  i18n.Language
	bare      bool
	commands  commandTable
	errands   *errands
	transfers transfers

	in           ui.Input // the latest, for what lasts between frames
	out          Output
	fonts        *scene.Typesetter
	pointer      ui.Pointer
	focus        ui.Focus
	narrator     narrator
	canvas       *ui.Canvas // nil once something has changed since it was drawn
	screen       screen
	shop         *editor.Workshop // kept between edits, for its undo
	learning     *learning        // kept between visits, for the pupil's work
	changedFile  intake.Opener    // of the procedure, until it has been read
	firstAddress link.Link        // for the first Update to hand on
	parts        parts
	dialog       ui.Dialog
	notice       caption.Notice
	shown        time.Duration // for how long the notice has been, while frames ran
	invite       bool          // the user has yet to move a disk
	stepped      bool          // through the puzzle on the board, so invitations would be in the way
	carry        bool          // a dragged disk brings those above it
	typed        bool          // there is a keyboard
}

// noticeTime is how long a notice stands in for the sentence of a running machine.
const noticeTime = 4 * time.Second

// New returns a stage. It has no size, and so no scene, until its first Update.
func New(c Config) *Stage {
	s := &Stage{
		keeper: c.Keeper, settings: c.Settings, system: c.System, bare: c.Bare,
		errands: newErrands(c.Host, c.Reader), fonts: scene.NewTypesetter(), invite: !c.Bare,
	}
	if s.settings.Code == "" {
		s.settings.Code = store.Defaults().Code
	}
	s.speak()
	if s.keeper == nil {
		s.keeper = keeper.New(nil)
	}
	s.player = play.New(c.Options, s.hear)
	s.parts.procedure.Stage, s.shop = s, editor.New(s.send)
	s.parts.phonePanel = phonePanel{asked: c.PanelAsked, shown: c.Settings.Panel}
	s.transfers = transfers{s}
	s.commands = newCommandTable(s)
	s.screen = &watching{s}
	s.send(c.Begin)
	s.screen.enter()
	c.Screen.Challenge = c.Screen.Challenge || s.keeper.IsChallenge(s.player.Game())
	if !s.showScreen(c.Screen) && !c.Paused {
		s.send(play.RunSoon)
	}
	if c.Dealt || c.Screen.Challenge {
		s.firstAddress = s.out.Puzzle
	}
	s.out = Output{}
	if c.Notice != nil && c.Notice(s.language) != "" {
		s.warn(c.Notice(s.language))
	}
	return s
}

// Update lets time pass, and then takes the input.
func (s *Stage) Update(in ui.Input) Output {
	was := s.in
	s.in, s.out, s.canvas = in, Output{Puzzle: s.firstAddress}, nil
	s.firstAddress = nil
	unmoved := cmp.Or(in.Reached, s.focus.ID()) // where a page has its focus
	if s.player.Traced = !s.parts.layout.procedure.Empty(); s.dialog == nil && in.Elapsed > 0 {
		s.advance(in.Elapsed)
	}
	if in.Size != was.Size || in.Density != was.Density || in.Unfocused && !was.Unfocused {
		s.letGo() // so the release that may come with it is no drop
	}
	if was.Unfocused && !in.Unfocused {
		s.keeper.Refresh(s.player.Game())
	}
	if l, learns := s.screen.(*learning); learns && (was.Unfocused && !in.Unfocused || acts(in)) {
		l.catchUp()
	}
	if s.parts.layout.wordless && s.dialog == nil && acts(in) {
		s.notice = caption.Notice{} // it lies over other things
	}
	s.errands.finish()
	s.screen.tick()
	if problem, found := s.nextProblem(); found {
		s.warn(store.SayProblem(s.language, problem))
	}
	s.take(in)
	s.transfers.reload()
	s.screen.tick()
	s.searchFourPegs()
	if s.Controls(); s.errands.host.Page {
		s.out.Narration = s.narration(s.focus.ID() != unmoved)
	}

	_, s.out.Typing = s.dialog.(*ui.Field)
	moving := s.now.Running || s.now.Flight.InAir() || s.parts.board.Busy() || s.parts.editor.Busy()
	s.out.Busy = moving && s.dialog == nil || s.pointer.Waiting()
	s.out.Title, s.out.Language, s.out.Clickable = s.Title(), s.language.Tag(), s.pointer.Clickable()
	return s.out
}

// acts reports whether the user has pressed anything.
func acts(in ui.Input) bool {
	return len(in.Keys) > 0 || slices.Contains(in.Edges, ui.Press) || in.Pressed != ""
}

// take acts on what the user did.
func (s *Stage) take(in ui.Input) {
	if slices.Contains(in.Edges, ui.Press) {
		s.focus.Drop()
	}
	s.pointer.Take(in, s.scale(), s)
	if in.Reached != "" || in.Pressed != "" {
		s.Controls()
		s.focus.Reach(s.canvas, in.Reached)
		s.focus.Press(s.canvas, in.Pressed)
		s.Changed()
	}
	for _, key := range in.Keys {
		s.Controls() // a view takes a key where it was last drawn
		s.key(key)
	}
}

func (s *Stage) nextProblem() (store.Problem, bool) {
	if s.notice.Warning {
		return store.Problem{}, false // one at a time
	}
	return s.keeper.Problem()
}

func (s *Stage) advance(elapsed time.Duration) {
	s.parts.board.Advance(elapsed)
	s.parts.editor.Advance(elapsed)
	s.player.Advance(elapsed)
	s.now = s.player.Snapshot()
	if s.shown += elapsed; s.shown > noticeTime && s.now.Running {
		s.notice = caption.Notice{}
	}
}

// Title tells the state of the game to a taskbar or a screen reader.
func (s *Stage) Title() string { return s.screen.title() }

// Scene returns the picture as of the last Update.
func (s *Stage) Scene() scene.Scene { return s.canvas.Scene }

// Controls returns those of the picture, which it draws again if need be.
func (s *Stage) Controls() []ui.Control {
	if s.canvas == nil {
		s.draw()
	}
	return s.canvas.Controls
}

// Changed tells the stage that a control has been used.
func (s *Stage) Changed() { s.canvas = nil }

// send gives the player a command, which ends the last notice.
func (s *Stage) send(c play.Command) {
	if a, simple := c.(play.Action); !simple || a != play.PutBack && a != play.Pause {
		s.notice = caption.Notice{}
	}
	s.stepped = s.stepped || c == play.StepInto || c == play.StepOver || c == play.StepOut
	s.player.Do(c)
	s.now, s.canvas = s.player.Snapshot(), nil
}

func (s *Stage) hear(e play.Event) {
	s.screen.hear(e)
	s.parts.board.Hear(e)
	if s.errands.host.Page {
		s.narrator.hear(e)
	}
	if note, sounds := noteOf(e, &s.now); sounds && s.settings.Sound {
		s.out.Notes = append(s.out.Notes, note)
	}
}

func noteOf(e play.Event, now *play.Snapshot) (sound.Note, bool) {
	note := sound.Note{Disks: now.Start.Disks(), Volume: 1}
	switch e := e.(type) {
	case play.Refused:
		note.Kind = sound.Refuse
	case play.Landed:
		if note.Disk = e.Disk; e.Wins {
			note.Kind = sound.Win
		} else if now.Running {
			note.Volume = min(1, 3/now.Speed)
		}
	default:
		return note, false
	}
	return note, true
}

// letGo ends whatever the pointer or the hand holds.
func (s *Stage) letGo() {
	s.pointer.Cancel()
	s.send(play.PutBack)
}

func (s *Stage) open(d ui.Dialog) {
	s.letGo()
	s.dialog = d
}

// closer returns what closes the open dialog, but not one that has taken its place.
func (s *Stage) closer() func() {
	d := s.dialog
	return func() {
		if s.dialog == d {
			s.dialog = nil
		}
	}
}

// tell shows a notice in place of the sentence.
func (s *Stage) tell(text string) { s.notice, s.shown, s.canvas = caption.Notice{Text: text}, 0, nil }

// warn also stops the machine, so that the notice can be read. The game stays as it was.
func (s *Stage) warn(text string) {
	s.send(play.Pause)
	s.tell(text)
	s.notice.Warning = true
}

// showAddress makes a page's address that of a puzzle.
func (s *Stage) showAddress(p game.Puzzle) { s.out.Puzzle = link.To(p, nil) }

// choose changes a setting, now and for later runs.
func (s *Stage) choose(change func(*store.Settings)) {
	change(&s.settings)
	s.keeper.Choose(change)
}
