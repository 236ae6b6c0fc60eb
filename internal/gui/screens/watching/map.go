package watching

import (
	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/screens/cards"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/mapview"
	"hanoi/internal/puzzle"
	"hanoi/internal/puzzle/triangle"
)

func (s *Screen) mapCard() cards.Map { return cards.Map{Stage: s.stage, Player: s.player} }

// drawMap draws the map, with the triangle of the running call lit.
func (s *Screen) drawMap(f views.Frame) {
	options := mapview.Options{Card: s.layout.mapCard, WayOn: true, Offers: s.offersAt}
	hasBegun := f.Now.Running || !f.Now.Fresh
	if call, inCall := f.Now.Run.Top(); inCall && hasBegun && mapview.Exists(f.Now.Rules) {
		options.Lit = []triangle.Triangle{triangle.Around(call.Start, call.Disks)}
	}
	s.mapCard().Draw(f, options)
}

// offersAt returns what can be done with a position that has been chosen on the map.
func (s *Screen) offersAt(position puzzle.Position) []ui.Button {
	now := &s.player.Now
	if position == now.Goal {
		return nil
	}
	l := s.stage.Language()
	fromThere := now.Puzzle
	fromThere.Start = position
	fromThere.Program = nil
	return []ui.Button{
		{Label: l.Say("Start from here"), Do: func() { s.player.Send(play.Begin{Game: game.New(fromThere)}) }},
		{Label: l.Say("Make it the goal"), Do: func() { s.setGoal(position) }},
	}
}

// setGoal begins the puzzle that leads from the present position to another.
func (s *Screen) setGoal(goal puzzle.Position) {
	now := &s.player.Now
	if now.Rules != puzzle.Classic && !puzzle.IsTower(goal) {
		s.stage.Notices.Warn(s.stage.Language().Say("Under these rules the goal must be a whole tower. The classic rules allow any."))
		return
	}
	s.player.Send(play.Begin{Game: game.New(game.Puzzle{Rules: now.Rules, Start: now.Position, Goal: goal})})
}
