// Package cards draws the cards that several screens have: the board with its caption, the stack,
// the listing and the map. Each joins a view or two to a screen's player. A screen
// holds the cards that it needs, and tells them where to go.
package cards

import (
	"hanoi/internal/game/play"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/board"
	"hanoi/internal/gui/views/caption"
	"hanoi/internal/gui/views/stack"
	"hanoi/internal/gui/views/status"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

// Board is the card with the pegs. It is made anew for each frame.
type Board struct {
	Rect         ui.Rect
	Options      board.Options    // all but its Card and Area
	Caption      *caption.Options // nil for none
	StatusHeight float64          // of the counter at its foot, or 0 for none
}

// StatusHeight returns the height of the counter at the foot of a board, which only a phone has.
func StatusHeight(window, card ui.Rect) float64 {
	switch {
	case !screens.IsPhone(window):
		return 0
	case card.H >= 420:
		return status.TwoLines
	}
	return status.OneLine
}

// Draw draws all but a disk in the air, which view.DrawFront draws once the other cards are there.
func (b Board) Draw(f views.Frame, view *board.View) {
	options := b.Options
	options.Card = b.Rect
	options.Area = b.Rect
	if !options.Roles || f.Now.Held.Disk > 0 || f.Now.Best != nil {
		options.Call = nil
	}
	var words caption.Options
	if b.Caption == nil {
		options.Area.CutTop(6, 0)
	} else {
		words = *b.Caption
		options.Area.CutTop(caption.Height(b.Rect), 0)
	}
	f.Box(b.Rect, ui.CardRadius, f.Card)
	if b.StatusHeight > 0 {
		status.Draw(f, options.Area.CutBottom(b.StatusHeight, -4), status.Options{Invite: words.Invite, Secret: words.Secret})
		words.Score = false
		words.Invite = false
		options.Area.CutTop(-20, 0) // the line that the caption would have had for them
		options.Tight = true
	}
	view.Draw(f, options)
	if peg, aims := view.Aim(); aims {
		words.Aim = &peg
	}
	if b.Caption != nil {
		caption.Draw(f, b.Rect, words)
	}
}

// Caption returns what the caption says on any screen: the notice, and how good a win was.
func Caption(stage *screens.Stage, now *play.Snapshot) *caption.Options {
	words := &caption.Options{Notice: stage.Notices.Current()}
	if now.Win != nil {
		result := stage.Keeper.Result()
		words.HowWell = rateWin(stage.Language(), now, result.Best, result.New)
	}
	return words
}

// rateWin compares a win with the minimum, where that is known, and with the user's best result, if there is one.
func rateWin(l i18n.Language, now *play.Snapshot, best uint64, isNewBest bool) string {
	if now.Moves.Sign() == 0 {
		return l.Say("Every disk began on the goal.")
	}
	result := compareWithMinimum(l, now)
	switch {
	case isNewBest:
		return i18n.Joined(result, l.Say("A new best!"))
	case best > 0:
		return i18n.Joined(result, l.Say("Your best: {best}.", i18n.Values{"best": i18n.Number(l, best)}))
	}
	return result
}

func compareWithMinimum(l i18n.Language, now *play.Snapshot) string {
	moves := puzzle.SayMoves(l, now.Moves)
	switch {
	case now.Wasted == nil:
		return l.Say("{moves}. There may be a shorter way.", i18n.Values{"moves": moves})
	case now.Wasted.Sign() == 0:
		return l.Say("{moves}: the minimum.", i18n.Values{"moves": moves})
	case now.Minimum < 1e6: // a longer one would not fit twice
		return l.Say("{moves}: {wasted} more than the minimum of {minimum}.",
			i18n.Values{"moves": moves, "wasted": i18n.Number(l, now.Wasted), "minimum": i18n.Number(l, now.Minimum)})
	}
	return l.Say("{moves}: {wasted} more than the minimum.", i18n.Values{"moves": moves, "wasted": i18n.Number(l, now.Wasted)})
}

// DrawStack draws the stack, unless its card is empty. It returns the call that the other
// cards should illustrate: the one that is pointed at, or else the running one, or nil.
func DrawStack(f views.Frame, view *stack.View, card ui.Rect) *procedure.Call {
	if !card.Empty() && f.Now.Run != nil {
		if call := view.Draw(f, card); call != nil {
			return call
		}
	}
	if top, inCall := f.Now.Run.Top(); inCall {
		return &top
	}
	return nil
}
