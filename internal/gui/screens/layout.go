package screens

import (
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/toolbar"
)

// Layout is what a screen tells the stage of where it has drawn things. A card that it left out is empty.
type Layout struct {
	Board     ui.Rect
	Procedure ui.Rect // while there is one, a running machine stops at each line
	Stack     ui.Rect
	Track     ui.Rect   // the call tree, or a list's timeline
	Others    []ui.Rect // the rest of its cards and bars, none of which may overlap
	NoCaption bool      // so the stage must show the notice itself
}

// IsUpright reports whether a window has its panel below the board, and not beside it.
func IsUpright(window ui.Rect) bool {
	return window.W < 700 && !IsLow(window) || window.H > 1.15*window.W
}

// IsPhone reports whether a window is so small that a panel would crowd the board.
func IsPhone(window ui.Rect) bool { return IsNarrow(window) || IsLow(window) }

// IsNarrow reports whether a window is like a phone held upright.
func IsNarrow(window ui.Rect) bool { return window.W < 520 }

// IsLow reports whether a window is like a phone on its side.
func IsLow(window ui.Rect) bool { return window.H < 470 }

// Margins returns the part of a window that a screen of cards fills, and the gap between the cards.
func Margins(window ui.Rect) (free ui.Rect, gap float64) {
	if IsLow(window) || window.W < 700 {
		return window.Inset(8, 6), 6
	}
	return window.Inset(16, 12), 12
}

// PlainMargins is Margins for a screen with no toolbars, which is short of room only on a phone.
func PlainMargins(window ui.Rect) ui.Rect {
	if IsPhone(window) {
		return window.Inset(8, 6)
	}
	return window.Inset(16, 12)
}

// Bars says where the toolbars go. One with no room is left out.
type Bars struct {
	Header, Footer ui.Rect
	Single         ui.Rect // takes the place of both in a low window
	Steps          ui.Rect // a row for the step buttons, where the footer is too narrow for them
}

// CutBars takes the room for the toolbars out of free.
func CutBars(window ui.Rect, free *ui.Rect, gap float64) Bars {
	if IsLow(window) {
		return Bars{Single: free.CutTop(ui.FingerSize, gap)}
	}
	return Bars{
		Header: free.CutTop(ui.FingerSize, gap-2),
		Footer: free.CutBottom(ui.FingerSize, gap-2),
	}
}

// All returns the place of each.
func (b Bars) All() []ui.Rect { return []ui.Rect{b.Header, b.Footer, b.Single, b.Steps} }

// Draw deals the buttons out among the bars, and draws them.
func (b Bars) Draw(f views.Frame, buttons toolbar.Buttons) {
	if !b.Single.Empty() {
		toolbar.DrawBoth(f, b.Single, buttons)
	}
	if !b.Header.Empty() {
		above := buttons
		if IsNarrow(f.Window()) {
			above.Restart = ui.Button{}
		} else {
			buttons.Restart = ui.Button{}
		}
		toolbar.DrawHeader(f, b.Header, above)
	}
	if !b.Steps.Empty() {
		toolbar.DrawSteps(f, b.Steps, buttons)
		buttons.Back = ui.Button{}
		buttons.Into = ui.Button{}
		buttons.Over = ui.Button{}
		buttons.Out = ui.Button{}
	}
	if !b.Footer.Empty() {
		toolbar.DrawFooter(f, b.Footer, buttons)
	}
}
