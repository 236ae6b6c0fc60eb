// Package watching is the first screen, on which the machine solves the puzzle and the user can take over.
//
// It has the board, the toolbars of package freeplay, and a panel. The panel shows the procedure, its stack
// and its call tree, or else a list of moves that has been opened. The map can take its place.
package watching

import (
	"slices"

	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/screens/freeplay"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views/blocks"
	"hanoi/internal/gui/views/code"
	"hanoi/internal/gui/views/list"
	"hanoi/internal/gui/views/mapview"
	"hanoi/internal/gui/views/stack"
	"hanoi/internal/gui/views/tree"
	"hanoi/internal/i18n"
)

// Screen is the first screen. The stage keeps it between visits, with its zoom and its scrolling.
type Screen struct {
	stage    *screens.Stage
	player   *screens.Player
	controls *freeplay.Controls

	layout layout // as last drawn
	text   code.View
	blocks blocks.List
	stack  stack.View
	tree   tree.View
	list   list.View
}

// New returns the screen of a player.
func New(stage *screens.Stage, player *screens.Player, choices *freeplay.Choices) *Screen {
	s := &Screen{stage: stage, player: player}
	s.controls = freeplay.New(freeplay.Config{Stage: stage, Screen: s, Choices: choices, HasPanel: true, SetDisks: player.SetDisks})
	return s
}

// Player returns the main player, which the screens hand on to one another.
func (s *Screen) Player() *screens.Player { return s.player }

// Enter lists the procedure in the language of the settings.
func (s *Screen) Enter() { s.player.ListIn(s.stage.Preferences.Settings().Code) }

// Leave takes the map's help away.
func (s *Screen) Leave() { s.player.Engine.Guided = false }

// Hear ignores events: the snapshot holds all that is drawn.
func (s *Screen) Hear(play.Event) {}

// Update counts the map as a hint, since it shows the shortest way.
func (s *Screen) Update() {
	s.player.Engine.Guided = s.player.ShowsMap && mapview.Exists(s.player.Now.Rules)
}

// Title tells the state of the game.
func (s *Screen) Title() string { return s.player.Title() }

// Commands returns everything that a user can ask for, in the order of the list of keys.
func (s *Screen) Commands() screens.Commands {
	var grip screens.Commands
	if s.controls.Choices.CarryTowers {
		grip = screens.Commands{screens.Grip(s.player)}
	}
	return slices.Concat(
		grip,
		s.controls.MoveCommands(),
		screens.Commands{s.takeOffer()},
		s.controls.ProcedureCommands(),
		screens.Commands{s.mapCard().Toggle()},
		s.mapCard().Commands(),
		screens.Commands{
			freeplay.Scroll(&s.stack, s.list.Scroll),
			s.zoomIn(),
			s.zoomOut(),
			{Tip: "Pan the call tree left", Keys: []ui.Key{","}, Disabled: !s.zoomedIn(), Run: func() { s.tree.Pan(-panStep) }},
			{Tip: "Pan the call tree right", Keys: []ui.Key{"."}, Disabled: !s.zoomedIn(), Run: func() { s.tree.Pan(+panStep) }},
		},
		s.controls.PuzzleCommands(),
		s.controls.WindowCommands())
}

const (
	zoomStep = 2    // how many times a button or a key halves the call tree's span
	panStep  = 0.25 // of that span
)

func (s *Screen) canZoom() bool { return !s.layout.track.Empty() && tree.Zoomable(s.player.Now.Run) }

func (s *Screen) zoomedIn() bool { return s.canZoom() && s.tree.Zoomed() }

func (s *Screen) zoomIn() screens.Command {
	return screens.Command{
		Label: "Zoom in", Tip: "Zoom in on the call tree", Icon: scene.ZoomIn, Keys: []ui.Key{"Z"},
		Disabled: !s.canZoom() || !s.tree.GoesDeeper(),
		Run:      func() { s.tree.Zoom(+zoomStep) },
	}
}

func (s *Screen) zoomOut() screens.Command {
	return screens.Command{
		Label: "Zoom out", Tip: "Zoom out of the call tree", Icon: scene.ZoomOut, Keys: []ui.Key{"X"},
		Disabled: !s.zoomedIn(),
		Run:      func() { s.tree.Zoom(-zoomStep) },
	}
}

func (s *Screen) takeOffer() screens.Command {
	offers := s.offers()
	return screens.Command{
		Tip: "Take what the board offers", Keys: []ui.Key{ui.Enter},
		Disabled: len(offers) == 0,
		Run:      func() { offers[0].Do() },
	}
}

// offers returns what the board suggests doing next, the best first.
func (s *Screen) offers() []ui.Button {
	if s.stage.Window().Bare {
		return nil
	}
	now := &s.player.Now
	l := s.stage.Language()
	var offers []ui.Button
	switch taller := s.controls.Puzzles.MoreDisks(); {
	case now.Win == nil || now.Moves.Sign() == 0:
	case !now.Win.ByHand():
		offers = append(offers, ui.Button{Label: l.Say("Your turn"), Primary: true, Do: func() { s.player.Send(play.Again) }})
	case !taller.Disabled:
		label := i18n.Plural(l, now.Start.Disks()+1, "Try {n} disk", "Try {n} disks")
		offers = append(offers, ui.Button{Label: label, Primary: true, Do: taller.Run})
	}
	if now.Wasted != nil && now.Wasted.Sign() > 0 && now.Can(play.FirstWaste) && !now.Running {
		offers = append(offers, s.controls.Playback.FirstWaste().Button(s.stage))
	}
	if resume, found := s.controls.Saved.ResumeOffer(); found {
		offers = append(offers, resume)
	}
	return offers
}
