package watching

import (
	"fmt"
	"math"

	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/screens/cards"
	"hanoi/internal/gui/story"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/board"
	"hanoi/internal/gui/views/verdicts"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

// Draw draws the panel, the board and the toolbars.
func (s *Screen) Draw(f views.Frame) screens.Layout {
	s.layout = newLayout(f.Window(), s.needs(f))
	at := &s.layout
	if s.player.ShowsMap {
		s.drawBoard(f, nil)
		s.drawMap(f) // last, since a chosen position's card may lie over the board
	} else {
		s.drawBoard(f, s.drawPanel(f))
	}
	buttons := s.controls.Toolbar(!at.procedure.Empty())
	if at.offersPanel {
		buttons.Panel = s.controls.Panel.Button()
	}
	at.bars.Draw(f, buttons)
	s.player.Board.DrawFront(f)
	return screens.Layout{Board: at.board, Procedure: at.procedure, Stack: at.stack, Track: at.track, Others: append(at.bars.All(), at.score, at.mapCard)}
}

func (s *Screen) needs(f views.Frame) needs {
	lastMove := f.Now.Minimum
	if !f.Now.End.IsUint64() {
		lastMove = math.MaxUint64
	} else if f.Now.Program != nil {
		lastMove = max(lastMove, f.Now.End.Uint64())
	}
	return needs{
		bare:            f.Bare,
		panel:           s.controls.Panel.Shown(),
		showsMap:        s.player.ShowsMap,
		scoreWidth:      views.ScoreWidth(f, lastMove),
		procedureHeight: func(width float64) float64 { return s.procedureHeight(f, width) },
	}
}

func (s *Screen) drawBoard(f views.Frame, call *procedure.Call) {
	at := &s.layout
	invite := s.player.Invite && !s.player.Stepped && f.Now.List == nil && f.Now.Program == nil
	words := cards.Caption(s.stage, f.Now)
	words.HowWell = i18n.Joined(words.HowWell, caveat(f.Language, f.Now))
	words.Score = at.score.Empty()
	words.Alone = at.procedure.Empty()
	words.Offers = s.offers()
	words.Invite = invite
	options := board.Options{Roles: !at.procedure.Empty(), Call: call, Invite: invite, Carry: s.controls.Choices.CarryTowers}
	cards.Board{Rect: at.board, Options: options, Caption: words, StatusHeight: at.statusHeight}.Draw(f, &s.player.Board)
}

// caveat returns what a win by a list or by a source file must not leave unsaid, or "".
func caveat(l i18n.Language, now *play.Snapshot) string {
	switch {
	case now.Win == nil:
		return ""
	case now.List != nil:
		return describeListsPuzzle(l, now.List)
	case now.Win.By == game.Program && now.Program.Source != nil:
		return verdicts.RestNotRun.In(l)
	}
	return ""
}

// describeListsPuzzle says what a list was judged by, where the board at its end does not show that, or returns "".
// A teacher must see whether the moves that were handed in are those of the challenge that was set.
func describeListsPuzzle(l i18n.Language, list *play.List) string {
	given := story.NotFromList(l, list)
	if given != "" || !list.Headed {
		return given
	}
	if !puzzle.IsTower(list.Goal) {
		return fmt.Sprintf("%s. %s.", story.StartLabel(l, list.Start, true), story.GoalLabel(l, list.Goal))
	}
	if list.Rules != puzzle.Classic {
		return fmt.Sprintf("%s (%s).", story.StartLabel(l, list.Start, true), story.RulesName(l, list.Rules))
	}
	return story.StartLabel(l, list.Start, true) + "."
}

// addTrackStop lets the keyboard and a screen reader do what a click on the timeline does.
func (s *Screen) addTrackStop(f views.Frame) {
	b := s.controls.Playback.GoTo().Button(s.stage)
	f.Access.AddStop(ui.Stop{Label: b.Label, Aside: b.Tip, Keys: b.Keys, Rect: s.layout.track, Do: b.Do, Opens: true})
}
