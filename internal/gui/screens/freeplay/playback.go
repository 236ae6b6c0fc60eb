package freeplay

import (
	"math/big"

	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/i18n"
)

// The labels that Solve has at times.
const (
	pauseLabel    i18n.Phrase = "Pause"
	playListLabel i18n.Phrase = "Play" // Plays back a list of moves.
	RunLabel      i18n.Phrase = "Run"  // Runs the pupil’s procedure.
)

// Playback runs a game, sets its speed, and goes to other moves of it.
type Playback struct {
	stage  *screens.Stage
	player *screens.Player
}

func (p Playback) solve() screens.Command {
	return p.player.Sends(play.Toggle, screens.Command{
		Label: "Solve", Tip: "Solve from here, or pause", Icon: scene.Play, Keys: []ui.Key{ui.Space},
	})
}

func (p Playback) finish() screens.Command {
	return p.player.Sends(play.Finish, screens.Command{
		Label: "To the end", Tip: "On to the end", Icon: scene.Last, Keys: []ui.Key{ui.End},
	})
}

// FirstWaste goes back to the first move that was not on a shortest way.
func (p Playback) FirstWaste() screens.Command {
	return p.player.Sends(play.FirstWaste, screens.Command{
		Label: "First wasted move", Tip: "Go to the first wasted move", Keys: []ui.Key{"W"},
	})
}

// GoTo asks for the number of a move, and goes there.
func (p Playback) GoTo() screens.Command {
	return screens.Command{Label: menus.GoToLabel, Tip: "Go to a move by its number", Keys: []ui.Key{"G"}, Run: func() {
		goTo := func(move *big.Int) { p.player.Send(play.GoTo{Move: move}) }
		p.stage.Display.Open(menus.Move(p.stage.Language(), p.player.Engine.Last(), goTo))
	}}
}

func (p Playback) chooseSpeed() screens.Command {
	return screens.Command{Label: "Speed", Tip: "Choose the speed", Run: func() {
		p.stage.Display.Open(menus.Speeds(p.stage.Language(), &p.player.Now, p.player.Send))
	}}
}

func (p Playback) faster() screens.Command {
	return p.player.Sends(play.Faster, screens.Command{Label: "Faster", Tip: "Faster", Keys: []ui.Key{"]"}})
}

func (p Playback) slower() screens.Command {
	return p.player.Sends(play.Slower, screens.Command{Label: "Slower", Tip: "Slower", Keys: []ui.Key{"["}})
}

func (p Playback) solveButton() ui.Button {
	now := &p.player.Now
	l := p.stage.Language()
	b := p.solve().Button(p.stage)
	b.Primary = true
	b.Others = []string{b.Label, pauseLabel.In(l)}
	switch {
	case now.Running:
		b.Label = pauseLabel.In(l)
		b.Icon = scene.Pause
	case now.List != nil && now.Moves.Cmp(now.End) < 0:
		b.Label = playListLabel.In(l)
	case now.Run != nil && !now.Run.Ours:
		b.Label = RunLabel.In(l)
	}
	return b
}

// timeLeft says how long the machine needs. While it rests, only more than a minute is worth saying.
func (p Playback) timeLeft() string {
	now := &p.player.Now
	moves, _ := new(big.Int).Sub(now.End, now.Moves).Float64()
	seconds := moves / now.Speed
	if moves <= 0 || !now.Running && seconds <= 60 {
		return ""
	}
	return i18n.TimeLeft(p.stage.Language(), seconds)
}
