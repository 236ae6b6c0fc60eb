package challenge

import (
	"fmt"
	"strings"

	"hanoi/internal/check/movelist"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

const copyMovesLabel i18n.Phrase = "Copy the moves"

// Commands returns what a pupil may do, in the order of the list of keys.
func (s *Screen) Commands() screens.Commands {
	p := s.player
	common := s.stage.Common()
	table := screens.Commands{screens.UsePeg(p), screens.Undo(p), s.redo(), screens.Restart(p), s.mapCard().Toggle()}
	table = append(table, s.mapCard().Commands()...)
	if p.Now.Solved {
		table = append(table, screens.Command{Tip: copyMovesLabel, Keys: []ui.Key{ui.CtrlC, ui.Enter}, Run: s.copyMoves})
	}
	return append(table,
		s.copyLink(), common.Theme, common.Sound, common.Fullscreen, screens.Menu(s.showMenu), s.help(), common.Escape, common.Quit)
}

// redo is Forward without the machine's help.
func (s *Screen) redo() screens.Command {
	c := s.player.Sends(play.Redo, screens.Forward(s.player))
	c.Tip = "Redo a move"
	return c
}

func (s *Screen) copyLink() screens.Command {
	return screens.CopyLink(func() { s.stage.Clipboard.CopyLink(s.player.ChallengeAddress()) })
}

func (s *Screen) help() screens.Command {
	return screens.Help(s.stage, s, func(showKeys func()) *ui.Menu {
		signs := screens.Buttons(s.stage, screens.Undo(s.player), s.redo(), screens.Restart(s.player))
		return menus.ChallengeHelp(s.stage.Language(), &s.player.Now, signs, showKeys)
	})
}

// endButton gives up, or leaves a challenge that is won.
func (s *Screen) endButton() ui.Button {
	giveUp := s.stage.Language().Say("Give up")
	b := ui.Button{Label: giveUp, Others: []string{giveUp}, Do: func() { s.stage.Show(screens.Watching) }}
	if s.player.Now.Solved {
		b.Label = screens.DoneLabel.In(s.stage.Language())
	}
	return b
}

func (s *Screen) showMenu() {
	now := &s.player.Now
	rows := screens.Buttons(s.stage, s.help(), screens.Restart(s.player), s.copyLink())
	copyMoves := s.copyMovesButton()
	copyMoves.Disabled = now.Moves.Sign() == 0
	rows = append(rows, s.mapCard().MenuRow(), copyMoves)
	if won := s.stage.Keeper.WinningMoves(now.Puzzle); won != nil && !now.Solved {
		rows = append(rows, ui.Button{Label: s.stage.Language().Say("Copy the moves of your win"), Primary: true, Do: func() { s.copyList(won) }})
	}
	rows = append(rows, s.stage.Common().Language.Submenu(s.stage), s.endButton())
	screens.OpenMenu(s.stage, rows)
}

func (s *Screen) copyMovesButton() ui.Button {
	return ui.Button{Label: copyMovesLabel.In(s.stage.Language()), Primary: true, Do: s.copyMoves}
}

func (s *Screen) copyMoves() { s.copyList(s.player.Engine.Game().ByHand()) }

// copyList copies moves as a list that the subcommand `check` reads, under a heading that states their puzzle.
func (s *Screen) copyList(moves []puzzle.Move) {
	p := s.player.Now.Puzzle
	var list strings.Builder
	list.WriteString(movelist.Heading(p.Rules, p.Start, p.Goal))
	for _, m := range moves {
		fmt.Fprintf(&list, "Move disk %d from %v to %v\n", m.Disk, m.From, m.To)
	}
	s.stage.Clipboard.CopyText(list.String(), "Your moves are copied. Paste them into a file or a message.")
}
