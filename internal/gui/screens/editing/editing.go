// Package editing is the screen on which a procedure is written with blocks, and judged for every tower.
//
// An editor.Workshop holds the procedure, its undo and its verdicts, and sends each change to the main player.
// This screen draws it beside the board, and keeps it in step when the puzzle changes for any other reason.
package editing

import (
	"slices"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/screens/freeplay"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views/blocks"
	"hanoi/internal/gui/views/stack"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/editor"
	"hanoi/internal/procedure/listing"
	"hanoi/internal/puzzle"
)

// Screen is the editing screen.
type Screen struct {
	stage    *screens.Stage
	player   *screens.Player
	controls *freeplay.Controls

	draft    *editor.Workshop
	followed game.Puzzle // the last that the draft was told of
	setAside *game.Game  // the user's own, whose place on the board the editor has taken

	editor *editorCard
	stack  stack.View
}

// New returns the screen for one visit. The draft outlasts it, so that an earlier visit's edits can be undone.
func New(stage *screens.Stage, player *screens.Player, choices *freeplay.Choices, draft *editor.Workshop) *Screen {
	s := &Screen{stage: stage, player: player, draft: draft}
	s.controls = freeplay.New(freeplay.Config{Stage: stage, Screen: s, Choices: choices, SetDisks: draft.Show})
	return s
}

// Player returns the main player, which the screens hand on to one another.
func (s *Screen) Player() *screens.Player { return s.player }

// Draft returns the procedure being written.
func (s *Screen) Draft() *editor.Workshop { return s.draft }

// Enter opens the procedure on the board, at the tower that tells most about it.
func (s *Screen) Enter() {
	s.editor = newCard(s.stage, s.player)
	s.setGameAside()
	s.player.ListIn(listing.Blocks)
	s.draft.Follow(s.player.Now.Puzzle)
	s.draft.ShowTelling()
}

// setGameAside keeps a game for Done to come back to, if the user has made a move in it, or chosen its start or its goal.
func (s *Screen) setGameAside() {
	g := s.player.Engine.Game()
	hasOwnStart := !puzzle.IsTower(g.Puzzle().Start) && s.player.Now.List == nil
	if g.HandMoves() > 0 || hasOwnStart {
		s.setAside = g
	}
	if !g.Puzzle().HasScatteredGoal() {
		return
	}
	if s.player.Now.List == nil { // the keeper holds on to a list anyway
		s.setAside = g
		s.stage.Keeper.Keep(g) // since Done does not come back to it after an edit
	}
	s.player.SetDisks(g.Position().Disks()) // blocks carry a tower
}

// Leave has nothing to undo.
func (s *Screen) Leave() {}

// Hear ignores events: Update finds what they have changed.
func (s *Screen) Hear(play.Event) {}

// Update tells the draft of the puzzle on the board, which a key, a paste or a saved game may have changed.
func (s *Screen) Update() {
	s.draft.Follow(s.player.Now.Puzzle)
	if !s.draft.Editable() {
		s.editor.Blocks = blocks.Editor{} // a block that was being carried has gone
	}
	if s.followed != s.player.Now.Puzzle {
		s.followed = s.player.Now.Puzzle
		s.stage.Display.Redraw()
	}
}

// Advance lets time pass for a block that is being carried.
func (s *Screen) Advance(elapsed time.Duration) { s.editor.Blocks.Advance(elapsed) }

// Busy reports whether such a block scrolls the editor.
func (s *Screen) Busy() bool { return s.editor.Blocks.Busy() }

// Title tells the state of the game.
func (s *Screen) Title() string { return s.player.Title() }

// Commands returns the editor's keys, and then those of the first screen that it leaves free.
func (s *Screen) Commands() screens.Commands {
	var own screens.Commands
	if s.draft.Editable() {
		more := screens.Command{Tip: blocks.MoreLabel, Keys: []ui.Key{"M"}, Run: func() { s.editor.OpenMore(s.moreRows()) }}
		own = append(s.blockCommands(), more)
	}
	done := s.done()
	done.Keys = []ui.Key{"E"}
	if s.player.Now.Held.Disk == 0 && !s.stage.Window().Dragging { // otherwise Escape lets go
		done.Keys = append(done.Keys, ui.Escape)
	}
	return slices.Concat(
		own,
		screens.Commands{s.findMistake(), undoEdit(s.draft), redoEdit(s.draft), done},
		s.controls.MoveCommands(),
		s.controls.ProcedureCommands(),
		screens.Commands{freeplay.Scroll(&s.stack, nil)},
		s.controls.PuzzleCommands(),
		s.controls.WindowCommands())
}

// done goes back to the first screen, and to the game that was set aside unless its procedure has been changed.
func (s *Screen) done() screens.Command {
	return screens.Command{Label: screens.DoneLabel, Tip: screens.DoneLabel, Keys: []ui.Key{ui.Escape}, Run: func() {
		s.stage.Show(screens.Watching)
		if s.setAside != nil && s.setAside.Puzzle().Program == s.player.Now.Program {
			s.player.Send(play.Begin{Game: s.setAside})
		}
	}}
}

func (s *Screen) findMistake() screens.Command {
	return screens.Command{
		Label: "Find the mistake", Tip: "Find the mistake", Icon: scene.Bulb, Keys: []ui.Key{"W"},
		Disabled: s.draft.Optimal() || s.draft.Diagnosis != nil,
		Run:      func() { s.stage.Background(s.draft.Diagnose()) },
	}
}

func (s *Screen) context() blocks.Context {
	d := s.editor.Context(s.draft, s.draft.Do)
	d.Procedures = s.player.Now.Rules != puzzle.Classic
	return d
}

// StartEmptyLabel is on the row of More that removes every block.
const StartEmptyLabel i18n.Phrase = "Start from empty"

func (s *Screen) moreRows() []ui.Button {
	l := s.stage.Language()
	now := &s.player.Now
	d := s.context()
	rows := []ui.Button{
		{Label: StartEmptyLabel.In(l), Do: func() { d.Do(editor.Empty{Pegs: len(now.Rules.Pegs())}) }},
		{Label: freeplay.OriginalLabel.In(l), Disabled: now.Program == nil, Do: func() { s.draft.Replace(nil) }},
		{Label: blocks.AddProcedureLabel.In(l), Do: func() { d.Do(editor.AddProcedure{}) }},
	}
	for _, edit := range s.blockEdits() {
		edit.Keys = edit.Keys[:min(len(edit.Keys), 1)] // enough for a row
		rows = append(rows, edit.Button(s.stage))
	}
	return rows
}
