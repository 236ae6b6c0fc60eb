package freeplay

import (
	"math/big"

	"hanoi/internal/game/link"
	"hanoi/internal/gui/screens"
)

// Puzzles brings another puzzle, and copies the link to this one.
type Puzzles struct {
	stage    *screens.Stage
	player   *screens.Player
	setDisks func(disks int)
}

// MoreDisks asks for a taller tower.
func (p Puzzles) MoreDisks() screens.Command { return screens.MoreDisks(p.player, p.setDisks) }

func (p Puzzles) fewerDisks() screens.Command { return screens.FewerDisks(p.player, p.setDisks) }

func (p Puzzles) typeDisks() screens.Command { return screens.TypeDisks(p.stage, p.player, p.setDisks) }

func (p Puzzles) chooseRules() screens.Command { return screens.ChooseRules(p.stage, p.player) }

// copyLink copies what is on the board: the machine's move in a puzzle, or else the position reached.
func (p Puzzles) copyLink() {
	now := &p.player.Now
	shown := now.Puzzle
	move := new(big.Int)
	switch {
	case now.Solved:
	case now.Run != nil && now.Run.Offset.Sign() == 0:
		move = now.Moves
	default:
		shown.Start = now.Position
	}
	p.stage.Clipboard.CopyLink(link.To(shown, move))
}
