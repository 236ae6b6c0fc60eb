package screens

import (
	"time"

	"hanoi/internal/game/link"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/views/board"
	"hanoi/internal/gui/views/mapview"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure"
	"hanoi/internal/procedure/listing"
	"hanoi/internal/puzzle"
)

// Player is a game being played: the play.Player that runs it, its latest snapshot, and the sprites that show it.
// The lessons have one of their own. The other screens hand the main one on, so that a game outlasts a change of screen.
type Player struct {
	Engine *play.Player // for questions only: commands go through Send
	Now    play.Snapshot
	Board  board.View
	Map    mapview.View

	ShowsMap bool // in the place of the panel

	Invite  bool // the user has yet to move a disk, and is invited to
	Stepped bool // the user has stepped through this puzzle, so an invitation would be in the way

	observer Observer
}

// Observer is the stage as a Player sees it. It is told of all that passes through, and knows the language of the title.
type Observer interface {
	Language() i18n.Language
	Sending(play.Command)
	Heard(*Player, play.Event)
}

// NewPlayer returns a player, which has no game until it is sent one.
func NewPlayer(options play.Options, observer Observer) *Player {
	p := &Player{observer: observer}
	p.Engine = play.New(options, p.hear)
	return p
}

// Send carries out a command, and renews the snapshot.
func (p *Player) Send(c play.Command) {
	p.observer.Sending(c)
	if c == play.StepInto || c == play.StepOver || c == play.StepOut {
		p.Stepped = true
	}
	p.Engine.Do(c)
	p.Now = p.Engine.Snapshot()
}

// Advance lets time pass.
func (p *Player) Advance(elapsed time.Duration) {
	p.Board.Advance(elapsed)
	p.Engine.Advance(elapsed)
	p.Now = p.Engine.Snapshot()
}

// Busy reports whether anything moves.
func (p *Player) Busy() bool { return p.Now.Running || p.Now.Flight.InAir() || p.Board.Busy() }

func (p *Player) hear(e play.Event) {
	switch e.(type) {
	case play.Began, play.Rewrote:
		p.Invite = p.Invite && p.Engine.Game().HandMoves() == 0
		p.Stepped = false
	case play.Played:
		p.Invite = false
	}
	p.observer.Heard(p, e)
	p.Board.Hear(e)
}

// ListIn makes the machine run procedures as they are listed in a language.
func (p *Player) ListIn(language listing.Language) {
	p.Send(play.ListWith{Lister: func(program *procedure.Program) *procedure.Program {
		if language == listing.Pseudo || program.Source != nil {
			return program // with its own comments and line numbers
		}
		return listing.In(language, program)
	}})
}

// SetDisks begins again with a tower of so many disks.
func (p *Player) SetDisks(disks int) { p.Send(play.Tower{Rules: p.Now.Rules, Disks: disks}) }

// Address returns the link to the puzzle.
func (p *Player) Address() link.Link { return link.To(p.Engine.Game().Puzzle(), nil) }

// ChallengeAddress returns the link that opens the puzzle as a challenge.
func (p *Player) ChallengeAddress() link.Link { return append(p.Address(), link.Challenge()) }

// Title tells the state of the game to a taskbar or a screen reader.
// Scripts read the English one, so the move has no separators.
func (p *Player) Title() string {
	l := p.observer.Language()
	disks := puzzle.SayDisks(l, p.Now.Start.Disks())
	move := p.Now.Moves.String()
	if p.Now.Finished && !p.runsSourceFile() {
		return l.Say("Tower of Hanoi: {disks}, move {move}, solved", i18n.Values{"disks": disks, "move": move})
	}
	return l.Say("Tower of Hanoi: {disks}, move {move}", i18n.Values{"disks": disks, "move": move})
}

// runsSourceFile reports whether the moves come from a function in a pupil's file. Its program has only been read, and may not work.
func (p *Player) runsSourceFile() bool {
	run := p.Now.Run
	return run != nil && !run.Ours && run.Listing.Source != nil
}
