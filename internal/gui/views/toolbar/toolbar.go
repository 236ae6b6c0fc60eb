// Package toolbar arranges the buttons that stay in view. A narrow window has
// shorter labels and fewer buttons; the menu has the rest.
//
// A row is tried at level 0, then 1, and so on, until it fits. Each item says up to which level it keeps
// each of its forms, and is left out past the last. So the lower its numbers, the sooner it gives way.
package toolbar

import (
	"math"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
)

// The labels and headings.
const (
	GameName      i18n.Phrase = "Tower of Hanoi"
	shortGameName i18n.Phrase = "Hanoi"
	BackLabel     i18n.Phrase = "Back"
	intoLabel     i18n.Phrase = "Into" // “Step into” of a debugger, as short as can be.
	overLabel     i18n.Phrase = "Over" // “Step over”, as short as can be.
	outLabel      i18n.Phrase = "Out"  // “Step out”, as short as can be.
)

// Buttons are all that a toolbar can hold. One with no label is left out.
type Buttons struct {
	Fewer, Disks, More, Rules  ui.Button
	Learn, Restart, Hint, Menu ui.Button
	Undo, Solve, Forward       ui.Button
	Back, Into, Over, Out      ui.Button
	Speed, Panel               ui.Button
	TimeLeft                   string
}

// item is a button, a text or a space, in each of its forms.
type item struct {
	forms []form // from the widest
	space bool   // it takes what the others leave
}

// form is one look of an item. It is used while the row's level is below until.
type form struct {
	until  int
	button ui.Button
	text   string
	style  ui.Style
	width  float64 // of a text
}

const always = math.MaxInt

func button(b ui.Button, until int) item { return item{forms: []form{{until: until, button: b}}} }

// shrinking is a button with its label, and then with its icon alone.
func shrinking(b ui.Button, labelUntil, iconUntil int) item {
	return item{forms: []form{{until: labelUntil, button: plain(b)}, {until: iconUntil, button: icon(b)}}}
}

func icon(b ui.Button) ui.Button {
	b.IconOnly = b.Icon != scene.Box
	return b
}

func plain(b ui.Button) ui.Button {
	b.Icon = scene.Box
	return b
}

func step(b ui.Button, short string, until int) item {
	brief := b
	brief.Label = short
	return item{forms: []form{{until: 2, button: b}, {until: 4, button: brief}, {until: until, button: icon(b)}}}
}

func (b Buttons) puzzle() []item {
	return []item{button(icon(b.Fewer), 9), button(b.Disks, always), button(icon(b.More), 9), button(b.Rules, 5)}
}

func (b Buttons) moves() []item {
	solve := item{forms: []form{{until: 13, button: b.Solve}, {until: always, button: icon(b.Solve)}}}
	return []item{button(icon(b.Undo), always), solve, button(icon(b.Forward), always)}
}

func (b Buttons) steps(language i18n.Language) []item {
	return []item{
		step(b.Back, BackLabel.In(language), 14), step(b.Into, intoLabel.In(language), 14),
		step(b.Over, overLabel.In(language), 11), step(b.Out, outLabel.In(language), 10),
	}
}

func (b Buttons) game() []item {
	menu := item{forms: []form{{until: 7, button: b.Menu}, {until: always, button: plain(b.Menu)}}}
	return []item{button(b.Learn, 13), shrinking(b.Restart, 6, always), shrinking(b.Hint, 7, 15), menu}
}

// panel stands last in its row, so that it stays under the finger when the steps come and go.
func (b Buttons) panel() []item {
	return []item{{forms: []form{{until: 6, button: b.Panel}, {until: 8, button: plain(b.Panel)}, {until: always, button: icon(b.Panel)}}}}
}

// DrawHeader draws the row above the board: the puzzle, and the game.
func DrawHeader(f views.Frame, row ui.Rect, b Buttons) {
	st := ui.Style{Face: scene.Bold, Size: 22, Ink: f.Ink}
	title := item{forms: []form{
		{until: 1, text: GameName.In(f.Language), style: st, width: f.Width(GameName.In(f.Language), st) + 32},
		{until: 2, text: shortGameName.In(f.Language), style: st, width: f.Width(shortGameName.In(f.Language), st) + 20},
	}}
	draw(f.Canvas, row, []item{title}, b.puzzle(), space(), b.game())
}

// DrawFooter draws the row under it: the moves, the steps and the speed. Leave Restart out of this or the header.
func DrawFooter(f views.Frame, row ui.Rect, b Buttons) {
	timeLeft := item{forms: []form{{until: 1, text: b.TimeLeft, style: ui.Style{Size: 14, Ink: f.Muted, Align: ui.FlushRight}, width: 170}}}
	restart := []item{button(icon(b.Restart), always)}
	draw(f.Canvas, row, restart, b.moves(), space(), b.steps(f.Language), space(), []item{timeLeft, button(b.Speed, 5)}, b.panel())
}

// DrawSteps draws the steps as a row of their own, for a narrow window.
func DrawSteps(f views.Frame, row ui.Rect, b Buttons) {
	steps := []ui.Button{b.Back, b.Into, b.Over, b.Out}
	for i, short := range []i18n.Phrase{BackLabel, intoLabel, overLabel, outLabel} {
		steps[i].Label = short.In(f.Language)
	}
	if f.Widgets.Crowded(steps, row.W) {
		steps = []ui.Button{icon(b.Back), icon(b.Into), icon(b.Over), icon(b.Out)}
	}
	for i, place := range f.Widgets.Share(row, steps) {
		f.Widgets.Button(place, steps[i])
	}
}

// DrawBoth draws them as one row, for a low window.
func DrawBoth(f views.Frame, row ui.Rect, b Buttons) {
	draw(f.Canvas, row, b.puzzle(), space(), b.moves(), space(), b.steps(f.Language), space(), b.game(), b.panel())
}

func space() []item { return []item{{space: true}} }

func (it item) at(c *ui.Canvas, level int) (f form) {
	for _, f := range it.forms {
		if level < f.until {
			if f.button.Label != "" {
				f.width = c.Widgets.ButtonWidth(f.button)
			}
			return f
		}
	}
	return form{}
}

func draw(c *ui.Canvas, row ui.Rect, groups ...[]item) {
	const gap, tightest = 6, 15
	var forms []form
	var spare, spaces float64
	for level := 0; level == 0 || spare < 0 && level <= tightest; level++ {
		forms = forms[:0]
		spare = row.W + gap
		spaces = 0
		for _, group := range groups {
			for _, it := range group {
				if f := it.at(c, level); it.space {
					forms = append(forms, f)
					spaces = spaces + 1
				} else if f.width > 0 {
					forms = append(forms, f)
					spare = spare - f.width - gap
				}
			}
		}
	}
	for _, f := range forms {
		switch {
		case f.width == 0:
			row.CutLeft(math.Floor(max(spare, 0)/spaces), 0)
		case f.button.Label != "":
			c.Widgets.Button(row.CutLeft(f.width, gap), f.button)
		default:
			c.FirstThatFits(row.CutLeft(f.width, gap).Inset(4, 0), f.style, f.text)
		}
	}
}

// DrawPair takes room for two icon buttons from the right of r: one above the other if it can.
func DrawPair(c *ui.Canvas, r *ui.Rect, first, second ui.Button) {
	size := c.Target(36)
	if r.H >= 2*size+4 {
		pair := ui.Around(r.CutRight(size, 12).Centre(), size, 2*size+4)
		c.Widgets.Button(pair.CutTop(size, 4), icon(first))
		c.Widgets.Button(pair, icon(second))
		return
	}
	pair := ui.Around(r.CutRight(2*size+4, 12).Centre(), 2*size+4, size)
	c.Widgets.Button(pair.CutRight(size, 4), icon(first))
	c.Widgets.Button(pair, icon(second))
}
