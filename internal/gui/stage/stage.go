// Package stage is the whole program, less its devices: a ui.Input goes in, and a scene.Scene comes out.
//
// It shows one screen at a time (see package screens), and keeps only what is common to all of them:
//
//   - stage.go: the frame, which lets time pass and then takes the input
//   - input.go: who gets a key, among the focus, a dialog and the screen's table of commands
//   - draw.go: the screen's picture, and the dialog, the focus ring and the notice in front of it
//   - switching.go: which screen is on show
//   - settings.go, commands.go: the settings, and the commands that change them
//   - transfers.go, background.go: drops, pastes and copies, which run beside the window
//   - events.go, narrator.go: what is saved, sounded and spoken of a player's events
//
// It reads no clock and no device, so a test or a film can play the part of a user; see package stagetest.
package stage

import (
	"cmp"
	"time"

	"hanoi/internal/game/intake"
	"hanoi/internal/game/keeper"
	"hanoi/internal/game/link"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/screens/freeplay"
	"hanoi/internal/gui/screens/learning"
	"hanoi/internal/gui/screens/watching"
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

	Map        bool // show it in the place of the panel
	PanelAsked bool // a flag asks for Settings.Panel, so that it holds on a phone too

	Screen intake.Screen
	Dealt  bool // the start was shuffled, so the address must be told of it

	Keeper *keeper.Keeper // nil keeps nothing
	Reader intake.Reader
	Host   Host
}

// Host is what the stage needs of the system. Its zero value has no clipboard,
// and makes the stage wait for whatever it reads.
type Host struct {
	Page, Mac bool
	Address   string // of the page, which a copied link begins with
	Wake      func() // makes the window run a frame; any goroutine may call it
	Copy      func(text string) error
	Paste     func() (string, error)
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

// Stage shows one screen at a time, and is the screens.Stage of all of them.
type Stage struct {
	host     Host
	keeper   *keeper.Keeper
	settings store.Settings
	system   i18n.Tag
	language i18n.Language
	bare     bool

	// The screen on show, and what outlasts a visit to one.
	screen        screens.Screen
	beforeRefusal screens.Screen // the one that a refused file has taken the place of
	main          *screens.Player
	watching      *watching.Screen
	lessons       *learning.Screen // nil until the first visit
	draft         *editor.Workshop
	choices       freeplay.Choices

	// The input.
	in      ui.Input // the latest, for what lasts between frames
	typed   bool     // a key has been pressed, so there is a keyboard
	pointer ui.Pointer
	focus   ui.Focus

	// The output.
	out          Output
	firstAddress link.Link // for the first Update to hand on
	fonts        *scene.Typesetter
	canvas       *ui.Canvas     // nil once something has changed since it was drawn
	layout       screens.Layout // as last drawn
	dialog       ui.Dialog
	notice       caption.Notice
	noticeAge    time.Duration // counted only while frames run
	narrator     narrator

	// Work beside the window.
	queue       queue
	reader      intake.Reader
	lastRead    int           // the number of the latest file or text that was asked for
	changedFile intake.Opener // of the procedure, until it has been read
	search      fourPegSearch
}

// noticeTime is how long a notice stands in for the sentence of a running machine.
const noticeTime = 4 * time.Second

// New returns a stage. It has no size, and so no scene, until its first Update.
func New(c Config) *Stage {
	s := &Stage{
		host:     c.Host,
		keeper:   c.Keeper,
		settings: c.Settings,
		system:   c.System,
		bare:     c.Bare,
		choices:  freeplay.Choices{PhonePanelChosen: c.PanelAsked, PhonePanelShown: c.Settings.Panel},
		fonts:    scene.NewTypesetter(),
		reader:   c.Reader,
	}
	s.settings.Code = cmp.Or(s.settings.Code, store.Defaults().Code)
	s.loadLanguage()
	if s.keeper == nil {
		s.keeper = keeper.New(nil)
	}
	s.main = screens.NewPlayer(c.Options, observer{s})
	s.main.Invite = !c.Bare
	s.main.ShowsMap = c.Map
	s.draft = editor.New(s.main.Send)
	s.watching = watching.New(s, s.main, &s.choices)
	s.screen = s.watching
	s.main.Send(c.Begin)
	s.screen.Enter()

	c.Screen.Challenge = c.Screen.Challenge || s.keeper.IsChallenge(s.main.Engine.Game())
	if !s.showAsked(c.Screen) && !c.Paused {
		s.main.Send(play.RunSoon)
	}
	if c.Dealt || c.Screen.Challenge {
		s.firstAddress = s.out.Puzzle
	}
	s.out = Output{}
	if c.Notice != nil && c.Notice(s.language) != "" {
		s.Warn(c.Notice(s.language))
	}
	return s
}

// Update runs one frame: it lets time pass, takes the input, and draws.
func (s *Stage) Update(in ui.Input) Output {
	last := s.in
	s.in = in
	s.out = Output{Puzzle: s.firstAddress}
	s.firstAddress = nil
	s.Redraw()
	pageFocus := cmp.Or(in.Reached, s.focus.ID())

	s.advance(in.Elapsed)
	s.followWindow(last)
	s.queue.run()
	s.screen.Update()
	s.showStoreProblem()
	s.takeInput()
	s.reloadChangedFile()
	s.screen.Update()
	s.searchFourPegs()
	s.Canvas()

	if s.host.Page {
		s.out.Narration = s.narration(s.focus.ID() != pageFocus)
	}
	_, s.out.Typing = s.dialog.(*ui.Field)
	s.out.Busy = s.moving() || s.pointer.Waiting()
	s.out.Title = s.Title()
	s.out.Language = s.language.Tag()
	s.out.Clickable = s.pointer.Clickable()
	return s.out
}

// advance lets time pass, which stands still behind a dialog.
func (s *Stage) advance(elapsed time.Duration) {
	player := s.screen.Player()
	player.Engine.Traced = !s.layout.Procedure.Empty()
	if s.dialog != nil || elapsed <= 0 {
		return
	}
	if screen, animated := s.screen.(screens.Animated); animated {
		screen.Advance(elapsed)
	}
	player.Advance(elapsed)
	s.noticeAge += elapsed
	if s.noticeAge > noticeTime && player.Now.Running {
		s.notice = caption.Notice{}
	}
}

// moving reports whether time would change the picture.
func (s *Stage) moving() bool {
	if s.dialog != nil {
		return false
	}
	screen, animated := s.screen.(screens.Animated)
	return s.screen.Player().Busy() || animated && screen.Busy()
}

// followWindow acts on a change of the window's size or focus since the last input.
func (s *Stage) followWindow(last ui.Input) {
	resized := s.in.Size != last.Size || s.in.Density != last.Density
	lostFocus := s.in.Unfocused && !last.Unfocused
	gotFocus := last.Unfocused && !s.in.Unfocused
	if resized || lostFocus {
		s.letGo() // so that a release which comes with it is no drop
	}
	if gotFocus { // another window may have saved something meanwhile
		s.keeper.Refresh(s.screen.Player().Engine.Game())
	}
	if lessons, learns := s.screen.(*learning.Screen); learns && (gotFocus || hasPress(s.in)) {
		lessons.CatchUp()
	}
	if s.layout.NoCaption && s.dialog == nil && hasPress(s.in) {
		s.notice = caption.Notice{} // it lies over other things
	}
}

// showStoreProblem warns of the next thing that could not be saved or read, once the last warning has gone.
func (s *Stage) showStoreProblem() {
	if s.notice.Warning {
		return
	}
	if problem, found := s.keeper.Problem(); found {
		s.Warn(store.Explain(s.language, problem))
	}
}

// Title tells the state of the game to a taskbar or a screen reader.
func (s *Stage) Title() string { return s.screen.Title() }

// SetAddress sets the address of the web page.
func (s *Stage) SetAddress(address link.Link) { s.out.Puzzle = address }

// Notice returns the one on show.
func (s *Stage) Notice() caption.Notice { return s.notice }

// Tell shows a notice in place of the sentence.
func (s *Stage) Tell(text string) {
	s.notice = caption.Notice{Text: text}
	s.noticeAge = 0
	s.Redraw()
}

// Warn also stops the machine, so that the notice can be read. The game stays as it was.
func (s *Stage) Warn(text string) {
	s.screen.Player().Send(play.Pause)
	s.Tell(text)
	s.notice.Warning = true
}
