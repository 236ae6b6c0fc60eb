// Package stage is the whole program, less its devices: a ui.Input goes in, and a scene.Scene comes out.
//
// A Stage runs the frame (stage.go). It gives the input to the focus, a dialog or the screen on show (input.go), and
// draws that screen with the dialog in front (draw.go). See package screens for what a screen is. All else is the job
// of one of its parts, each in the file of that name:
//
//   - switcher: which screen is on show, and which shows a file that arrives
//   - preferences, notices: the settings in force, and the message on show
//   - inbox, clipboard, fourPegSearch: reading, copying and searching, which the worker runs beside the window
//   - observer: passes a game's events on to the keeper, the screen, the speaker and the narrator
//   - eraser: starts afresh for the next pupil
//
// It reads no clock and no device, so a test or a film can play the part of a user; see package stagetest.
package stage

import (
	"cmp"
	"time"

	"hanoi/internal/game/keeper"
	"hanoi/internal/game/link"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/screens/learning"
	"hanoi/internal/gui/ui"
	"hanoi/internal/i18n"
)

// Stage runs the frames of the screen on show, and is its screens.Display.
type Stage struct {
	host Host
	bare bool

	parts       *screens.Stage // those of the following that a screen sees
	keeper      *keeper.Keeper
	switcher    *switcher
	preferences *preferences
	notices     *notices
	worker      *worker
	inbox       *inbox
	clipboard   *clipboard
	search      fourPegSearch
	eraser      eraser
	speaker     speaker
	narrator    *narrator // nil unless the window is a page

	// The input.
	in      ui.Input // the latest, for what lasts between frames
	typed   bool     // a key has been pressed, so there is a keyboard
	pointer ui.Pointer
	focus   ui.Focus
	dialog  ui.Dialog

	// The output.
	out          Output
	firstAddress link.Link // for the first Update to hand on
	fonts        *scene.Typesetter
	canvas       *ui.Canvas     // nil once something has changed since it was drawn
	layout       screens.Layout // as last drawn
}

// New returns a stage. It has no size, and so no scene, until its first Update.
func New(c Config) *Stage {
	s := &Stage{host: c.Host, bare: c.Bare, keeper: cmp.Or(c.Keeper, keeper.New(nil)), fonts: scene.NewTypesetter()}
	s.assemble(c)
	isChallenge := s.switcher.begin(c)
	if c.Dealt || isChallenge {
		s.firstAddress = s.out.Puzzle
	}
	if c.Notice != nil {
		if text := c.Notice(s.preferences.Language()); text != "" {
			s.notices.Warn(text)
		}
	}
	return s
}

// assemble makes the parts, and gives each the others that it needs.
func (s *Stage) assemble(c Config) {
	s.parts = new(screens.Stage)
	s.switcher = &switcher{stage: s.parts}
	s.preferences = newPreferences(c.Settings, c.System, s.keeper)
	language := s.preferences.Language
	s.notices = &notices{redraw: s.Redraw, pause: func() { s.switcher.player().Send(play.Pause) }}
	s.worker = &worker{wake: c.Host.Wake}
	s.inbox = &inbox{reader: c.Reader, worker: s.worker, switcher: s.switcher, notices: s.notices, language: language}
	s.clipboard = &clipboard{host: c.Host, worker: s.worker, notices: s.notices, language: language}
	s.search = fourPegSearch{worker: s.worker}
	s.eraser = eraser{display: s, notices: s.notices, keeper: s.keeper, preferences: s.preferences, switcher: s.switcher}
	if c.Host.Page {
		s.narrator = new(narrator)
	}
	s.switcher.observer = &observer{
		display:     s,
		preferences: s.preferences,
		notices:     s.notices,
		keeper:      s.keeper,
		switcher:    s.switcher,
		speaker:     &s.speaker,
		narrator:    s.narrator,
	}
	*s.parts = screens.Stage{
		Display:     s,
		Preferences: s.preferences,
		Notices:     s.notices,
		Clipboard:   s.clipboard,
		Keeper:      s.keeper,
		Show:        s.switcher.showNamed,
		Common:      s.common,
		Background:  s.worker.run,
		Receive:     s.inbox.receive,
	}
}

// Update runs one frame: it lets time pass, takes the input, and draws.
func (s *Stage) Update(in ui.Input) Output {
	last := s.in
	s.in = in
	s.preferences.followSystem(in)
	s.out = Output{Puzzle: s.firstAddress}
	s.firstAddress = nil
	s.Redraw()
	pageFocus := cmp.Or(in.Reached, s.focus.ID())

	s.advance(in.Elapsed)
	s.followWindow(last)
	s.worker.callPosted()
	s.Screen().Update()
	s.notices.warnOfProblem(s.preferences.Language(), s.keeper)
	s.takeInput()
	s.inbox.reloadChangedFile()
	s.Screen().Update()
	if s.search.supply(s.switcher.player()) {
		s.Redraw()
	}
	canvas := s.Canvas()

	if s.narrator != nil {
		s.out.Narration = s.narrator.narrate(moment{
			language: s.preferences.Language(),
			now:      &s.switcher.player().Now,
			in:       in,
			canvas:   canvas,
			inDialog: s.dialog != nil,
			focus:    s.focus.ID(),
			jumped:   s.focus.ID() != pageFocus,
		})
	}
	s.out.Notes = s.speaker.take()
	_, s.out.Typing = s.dialog.(*ui.Field)
	s.out.Busy = s.moving() || s.pointer.Waiting()
	s.out.Title = s.Title()
	s.out.Language = s.preferences.Language().Tag()
	s.out.Clickable = s.pointer.Clickable()
	return s.out
}

// advance lets time pass, which stands still behind a dialog.
func (s *Stage) advance(elapsed time.Duration) {
	player := s.switcher.player()
	player.Engine.Traced = !s.layout.Procedure.Empty()
	if s.dialog != nil || elapsed <= 0 {
		return
	}
	if screen, animated := s.Screen().(screens.Animated); animated {
		screen.Advance(elapsed)
	}
	player.Advance(elapsed)
	s.notices.advance(elapsed, player.Now.Running)
}

// moving reports whether time would change the picture.
func (s *Stage) moving() bool {
	if s.dialog != nil {
		return false
	}
	screen, animated := s.Screen().(screens.Animated)
	return s.switcher.player().Busy() || animated && screen.Busy()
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
		s.keeper.Refresh(s.switcher.player().Engine.Game())
	}
	if lessons, learns := s.Screen().(*learning.Screen); learns && (gotFocus || hasPress(s.in)) {
		lessons.CatchUp()
	}
	if s.layout.NoCaption && s.dialog == nil && hasPress(s.in) {
		s.notices.clear() // it lies over other things
	}
}

// Screen returns the one on show.
func (s *Stage) Screen() screens.Screen { return s.switcher.current }

// Parts returns the stage as its screens see it.
func (s *Stage) Parts() *screens.Stage { return s.parts }

// Title tells the state of the game to a taskbar or a screen reader.
func (s *Stage) Title() string { return s.Screen().Title() }

// SetAddress sets the address of the web page.
func (s *Stage) SetAddress(address link.Link) { s.out.Puzzle = address }

// SetLanguage changes the one that the window speaks, but not the setting.
func (s *Stage) SetLanguage(l i18n.Language) {
	s.preferences.language = l
	s.Redraw()
}
