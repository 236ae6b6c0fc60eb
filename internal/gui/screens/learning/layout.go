package learning

import (
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/lesson"
	"hanoi/internal/learn/course"
)

// layout says where the parts of a page go.
type layout struct {
	header, keys  ui.Rect
	main          ui.Rect // the card of the next two
	prompt, board ui.Rect
	cards         []placedCard // one with no room is left out
	gap           float64
}

type placedCard struct {
	course.Card
	rect ui.Rect
}

// newLayout puts the prompt over the board, and the cards beside them or, in an upright window, below.
func newLayout(f views.Frame, page course.Page, showKeys bool) layout {
	window := f.Window()
	free, gap := screens.Margins(window)
	l := layout{header: free.CutTop(ui.FingerSize, gap), gap: gap}
	if showKeys {
		free.H += gap / 2
		l.keys = free.CutBottom(keysHeight(window), 2)
	}
	switch {
	case len(page.Cards) == 0:
	case screens.IsUpright(window) && window.W < max(560, window.H):
		shared := free.H - lesson.PromptHeight(f, free.W, page) - gap
		l.placeCards(free.CutBottom(uprightCardsHeight(page, shared, gap), gap), page.Cards)
	default:
		l.placeCards(free.CutRight(ui.Clamp(free.W*0.44, min(340, free.W*0.49), 560), gap), page.Cards)
	}
	l.main = free
	if len(page.Cards) == 0 && screens.IsLow(window) {
		l.prompt = free.CutRight(max(free.W*0.4, min(300, free.W/2)), 0).Inset(0, 4)
	} else {
		l.prompt = free.CutTop(lesson.PromptHeight(f, free.W, page), 0)
	}
	if free.H > 1 {
		l.board = free
	}
	return l
}

func keysHeight(window ui.Rect) float64 {
	if window.W < 700 && !screens.IsLow(window) {
		return 32 // two lines
	}
	return 17
}

// heights returns the least that a column of cards needs, and what it would like.
func heights(cards []course.Card, gap float64) (least, wanted float64) {
	for _, card := range cards {
		a, b := lesson.Heights(card)
		least += a + gap
		wanted += b + gap
	}
	return least - gap, wanted - gap
}

// uprightCardsHeight returns the cards' part of a height that they share with the board.
func uprightCardsHeight(page course.Page, shared, gap float64) float64 {
	const leastBoard, boardBesideEditor, leastCards = 124, 160, 176
	least, wanted := heights(page.Cards, gap)
	height := ui.Clamp(shared*0.52, least, wanted)
	if card, _ := page.PlanCard(); card.Editor != nil {
		height = ui.Clamp(shared-boardBesideEditor, least, wanted)
	}
	if page.Board.Idle && height > shared-leastBoard {
		return shared
	}
	return min(height, max(shared-leastBoard, leastCards))
}

// placeCards gives each card the same part of what it would like. The last takes what is left over.
func (l *layout) placeCards(column ui.Rect, cards []course.Card) {
	least, wanted := heights(cards, l.gap)
	if least > column.H+0.01 && len(cards) == 2 {
		l.placeCramped(column, cards)
		return
	}
	part := ui.Clamp((column.H-least)/(wanted-least), 0, 1)
	for i, card := range cards {
		a, b := lesson.Heights(card)
		height := a + part*(b-a)
		if i == len(cards)-1 {
			height = column.H
		}
		l.cards = append(l.cards, placedCard{card, column.CutTop(height, l.gap)})
	}
}

// placeCramped is for two cards in a window that has no room for both.
func (l *layout) placeCramped(column ui.Rect, cards []course.Card) {
	switch cards[0].(type) {
	case course.Examples:
		l.placeCards(column, cards[1:])
	case course.Table:
		l.placeCards(column, cards[:1])
	case course.Pile: // it can show just its top, but a plan must be whole
		plan, _ := lesson.Heights(cards[1])
		pile := column.CutTop(max(column.H-plan-l.gap, 50), l.gap)
		l.cards = []placedCard{{cards[0], pile}, {cards[1], column}}
	default:
		first := column.CutTop(column.H*0.48, l.gap)
		l.cards = []placedCard{{cards[0], first}, {cards[1], column}}
	}
}
