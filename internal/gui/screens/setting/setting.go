// Package setting is the screen on which a teacher sets a challenge: chooses a puzzle, sees its length and copies its link.
// The puzzle is the main player's, on a board that cannot be played, and the page's address follows it.
package setting

import (
	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/ui"
	"hanoi/internal/puzzle"
)

// Screen is the screen for setting a challenge.
type Screen struct {
	stage  *screens.Stage
	player *screens.Player
}

// New returns the screen of a player.
func New(stage *screens.Stage, player *screens.Player) *Screen {
	return &Screen{stage: stage, player: player}
}

// Player returns the main player, which the screens hand on to one another.
func (s *Screen) Player() *screens.Player { return s.player }

// Enter begins with the puzzle on the board, from where any moves by hand have left it.
func (s *Screen) Enter() {
	now := &s.player.Now
	p := now.Puzzle
	p.Program = nil
	if s.player.Engine.Game().LastByHand() && !now.Solved {
		p.Start = now.Position
	}
	if p.Start == p.Goal {
		p.Start = puzzle.Tower(p.Start.Disks(), p.Home())
	}
	s.player.Send(play.Begin{Game: game.New(p)})
}

// Leave makes the address that of an ordinary puzzle again.
func (s *Screen) Leave() { s.stage.Display.SetAddress(s.player.Address()) }

// Hear makes the address that of each challenge chosen.
func (s *Screen) Hear(e play.Event) {
	if _, began := e.(play.Began); began {
		s.stage.Display.SetAddress(s.player.ChallengeAddress())
	}
}

// Update has nothing to follow.
func (s *Screen) Update() {}

// Title tells the state of the game.
func (s *Screen) Title() string { return s.player.Title() }

// Commands returns the keys that choose a puzzle and copy its link.
func (s *Screen) Commands() screens.Commands {
	table := screens.Commands{
		{Keys: []ui.Key{ui.Escape}, Run: s.back},
		{Keys: []ui.Key{ui.Enter}, Run: s.copyLink},
		screens.CopyLink(s.copyLink),
		screens.Shuffle(s.player),
		screens.MoreDisks(s.player, s.setDisks),
		screens.FewerDisks(s.player, s.setDisks),
		screens.TypeDisks(s.stage, s.player, s.setDisks),
		screens.ChooseRules(s.stage, s.player),
	}
	return append(table, s.stage.Common().Always()...)
}

func (s *Screen) back() { s.stage.Show(screens.Watching) }

func (s *Screen) copyLink() { s.stage.Clipboard.CopyLink(s.player.ChallengeAddress()) }

// setDisks deals again if the disks were scattered.
func (s *Screen) setDisks(disks int) {
	scattered := !puzzle.IsTower(s.player.Now.Start)
	s.player.SetDisks(disks)
	if scattered {
		s.player.Send(play.Shuffle)
	}
}
