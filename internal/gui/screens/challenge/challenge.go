// Package challenge is the screen of a puzzle set as homework. It gives nothing away until the puzzle is won or given up.
//
// Its table of commands has no Solve, no Hint and no steps, it draws no panel, and its map has no way on. The keeper saves
// the attempt apart from other games, so that the same link brings it back.
package challenge

import (
	"time"

	"hanoi/internal/game/play"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/screens/cards"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/board"
	"hanoi/internal/gui/views/mapview"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/gui/views/toolbar"
	"hanoi/internal/i18n"
)

// Screen is one visit to a challenge.
type Screen struct {
	stage  *screens.Stage
	player *screens.Player

	resumed   bool          // the attempt began before this visit, so its time is not known
	begun     bool          // a move has been made
	firstMove time.Duration // the clock at that move
	taken     time.Duration // from then to the latest move
}

// New returns the challenge of the puzzle that a player has.
func New(stage *screens.Stage, player *screens.Player) *Screen {
	return &Screen{stage: stage, player: player}
}

// Player returns the main player, which the screens hand on to one another.
func (s *Screen) Player() *screens.Player { return s.player }

// Enter takes up the latest attempt at the puzzle, unless the board already has a chosen one.
func (s *Screen) Enter() {
	keeper := s.stage.Keeper
	s.resumed = keeper.IsChallenge(s.player.Engine.Game())
	if !s.resumed {
		if g, found := keeper.LoadChallenge(s.player.Now.Puzzle); found {
			s.player.Send(play.Begin{Game: g})
			s.resumed = true
		}
	}
	keeper.BeginChallenge(s.player.Engine.Game())
	s.stage.Display.SetAddress(s.player.ChallengeAddress())
	if s.resumed && !s.player.Now.Solved {
		s.stage.Notices.Tell(s.stage.Language().Say("Your challenge is as you left it."))
	}
}

// Leave makes the game an ordinary one, so that later help never gets into the saved attempt.
func (s *Screen) Leave() {
	s.stage.Keeper.EndChallenge(s.player.Engine.Game())
	s.stage.Display.SetAddress(s.player.Address())
}

// Hear times the moves.
func (s *Screen) Hear(e play.Event) {
	if _, played := e.(play.Played); !played {
		return
	}
	clock := s.stage.Window().Clock
	if !s.begun {
		s.begun = true
		s.firstMove = clock
	}
	s.taken = clock - s.firstMove
}

// Update has nothing to follow.
func (s *Screen) Update() {}

// Title tells the state of the game.
func (s *Screen) Title() string { return s.player.Title() }

// AskToLeave lets the pupil say whether something pasted or dropped should end the challenge.
func (s *Screen) AskToLeave(leave func()) {
	l := s.stage.Language()
	s.stage.Display.Open(menus.Confirm(l, menus.Question{
		Title: "Leave the challenge?",
		Lines: []string{l.Say("Something was pasted or dropped here. Opening it leaves the challenge. Your moves stay saved.")},
		No:    "No, stay",
		Yes:   "Yes, open it",
		Do:    leave,
	}))
}

// Draw draws the board between the toolbars.
func (s *Screen) Draw(f views.Frame) screens.Layout {
	free, gap := screens.Margins(f.Window())
	bars := screens.CutBars(f.Window(), &free, gap)
	var mapCard ui.Rect
	if s.player.ShowsMap {
		mapCard = cards.CutMap(f.Window(), &free, gap)
	}
	words := cards.Caption(s.stage, f.Now)
	words.Score = true
	words.Alone = true
	words.Secret = true
	words.Invite = s.player.Invite
	if f.Now.Win != nil {
		words.Offers = []ui.Button{s.copyMovesButton()}
		if !s.resumed {
			clock := i18n.Clock(int(s.taken.Round(time.Second).Seconds()))
			words.HowWell = i18n.Joined(words.HowWell, f.Language.Say("Time: {clock}.", i18n.Values{"clock": clock}))
		}
	}
	cards.Board{
		Rect:         free,
		Options:      board.Options{Invite: s.player.Invite},
		Caption:      words,
		StatusHeight: cards.StatusHeight(f.Window(), free),
	}.Draw(f, &s.player.Board)
	if s.player.ShowsMap {
		s.mapCard().Draw(f, mapview.Options{Card: mapCard})
	}
	bars.Draw(f, toolbar.Buttons{
		Learn:   s.endButton(),
		Restart: screens.Restart(s.player).Button(s.stage),
		Menu:    screens.Menu(s.showMenu).Button(s.stage),
		Undo:    screens.Undo(s.player).Button(s.stage),
		Forward: s.redo().Button(s.stage),
	})
	s.player.Board.DrawFront(f)
	return screens.Layout{Board: free, Others: append(bars.All(), mapCard)}
}

func (s *Screen) mapCard() cards.Map { return cards.Map{Stage: s.stage, Player: s.player} }
