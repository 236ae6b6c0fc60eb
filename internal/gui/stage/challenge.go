package stage

import (
	"slices"
	"time"

	"hanoi/internal/check/movelist"
	"hanoi/internal/game"
	"hanoi/internal/game/link"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/board"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/gui/views/toolbar"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// challenge is the screen of a puzzle that gives nothing away until it is won or given up.
type challenge struct {
	watching
	begun, resumed bool
	first, taken   time.Duration // when the first move was made, and how long after it the last
}

func newChallenge(s *Stage) *challenge { return &challenge{watching: watching{s}} }

func challengeLink(p game.Puzzle) link.Link { return append(link.To(p, nil), link.Challenge()) }

// enter takes up the latest attempt at the puzzle on the board, unless the board already has a chosen one.
func (c *challenge) enter() {
	c.resumed = c.keeper.IsChallenge(c.player.Game())
	if !c.resumed {
		if g, found := c.keeper.LoadChallenge(c.now.Puzzle); found {
			c.send(play.Begin{Game: g})
			c.resumed = true
		}
	}
	c.keeper.BeginChallenge(c.player.Game())
	c.out.Puzzle = challengeLink(c.now.Puzzle)
	if c.resumed && !c.now.Solved {
		c.tell(challengeGoesOnText.In(c.language))
	}
}

func (c *challenge) leave() {
	c.keeper.EndChallenge(c.player.Game())
	c.showAddress(c.now.Puzzle)
}

func (c *challenge) hear(e play.Event) {
	c.watching.hear(e)
	if !c.begun {
		c.first = c.in.Clock
	}
	if _, played := e.(play.Played); played {
		c.begun = true
		c.taken = c.in.Clock - c.first
	}
}

func (c *challenge) redo() ui.Button {
	b := c.button(forward)
	b.Disabled = !c.now.Can(play.Redo)
	b.Tip = redoMoveText.In(c.language)
	return b
}

func (c *challenge) end() ui.Button {
	giveUp := giveUpText.In(c.language)
	b := ui.Button{Label: giveUp, Others: []string{giveUp}, Do: func() { c.show(&watching{c.Stage}) }}
	if c.now.Solved {
		b.Label = doneText.In(c.language)
	}
	return b
}

// copier returns a button that copies moves under a heading that states their puzzle.
func (c *challenge) copier(label i18n.Phrase, moves func() []puzzle.Move) ui.Button {
	return ui.Button{Label: label.In(c.language), Primary: true, Do: func() {
		p := c.now.Puzzle
		c.transfers.copyText(movelist.Heading(p.Rules, p.Start, p.Goal)+sayMoveLines(moves()), movesCopiedText, sayCantCopyCode)
	}}
}

func (c *challenge) copyMoves() ui.Button { return c.copier(copyMovesText, c.player.Game().ByHand) }

func (c *challenge) copyLink() { c.transfers.copyAddress(challengeLink(c.now.Puzzle)) }

func (c *challenge) showMenu() {
	help, copying, moves := c.button(showHelp), c.button(copyLink), c.copyMoves()
	help.Do = c.showHelp
	copying.Do = c.copyLink
	moves.Disabled = c.now.Moves.Sign() == 0
	rows := []ui.Button{help, c.button(restart), copying, moves}
	if won := c.keeper.WinningMoves(c.now.Puzzle); won != nil && !c.now.Solved {
		rows = append(rows, c.copier(copyWinText, func() []puzzle.Move { return won }))
	}
	c.showRows(append(rows, c.languageRow(), c.end()))
}

func (c *challenge) showHelp() {
	signs := []ui.Button{c.button(undo), c.redo(), c.button(restart)}
	var showKeys func()
	if c.hasKeyboard() {
		pegs := c.button(usePeg)
		pegs.Keys = sayPegKeys(c.now.Rules)
		others := c.buttons(copyLink, toggleTheme, toggleSound, toggleFullscreen, showMenu, showHelp, escape, quit)
		showKeys = func() { c.open(menus.Keys(c.language, slices.Concat([]ui.Button{pegs}, signs, others))) }
	}
	c.open(menus.ChallengeHelp(c.language, &c.now, signs, showKeys))
}

// askToLeave lets the pupil say whether something pasted or dropped should end the challenge.
func (c *challenge) askToLeave(then func()) {
	c.open(menus.Confirm(c.language, menus.Question{
		Title: reallyLeaveText, Lines: []string{pastedInChallengeText.In(c.language)},
		No: stayInChallengeText, Yes: leaveChallengeText, Do: then,
	}))
}

func (c *challenge) draw(f views.Frame) {
	l := &c.parts.layout
	*l = newLayout(f.Window(), needs{})
	words := c.words()
	words.Invite = c.invite
	words.Secret = true
	if c.now.Win != nil {
		words.Offers = []ui.Button{c.copyMoves()}
		if !c.resumed { // otherwise the time is not known
			words.HowWell = sayInTime(f.Language, words.HowWell, c.taken)
		}
	}
	c.drawBoard(f, board.Options{Invite: c.invite}, words)
	menu := c.button(showMenu)
	menu.Do = c.showMenu
	l.drawToolbars(f, toolbar.Buttons{Learn: c.end(), Restart: c.button(restart), Menu: menu, Undo: c.button(undo), Forward: c.redo()})
}

func (c *challenge) key(key ui.Key) bool {
	switch {
	case key == ui.F10:
		c.showMenu()
	case slices.Contains(c.commands[showHelp].keys, key):
		c.showHelp()
	case key == ui.CtrlC && c.now.Solved, key == ui.Enter && c.now.Solved:
		c.copyMoves().Do()
	case key == ui.CtrlC:
		c.copyLink()
	case slices.Contains(c.commands[forward].keys, key):
		c.send(play.Redo)
	default:
		return c.withholds(key, usePeg, undo, restart)
	}
	return true
}
