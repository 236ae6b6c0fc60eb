package ui

import (
	"strings"
	"unicode"

	"hanoi/internal/gui/scene"
)

// Field is a dialog that asks for a number. It takes all typing, and on a touch
// screen has a keypad.
type Field struct {
	Title, Close, Accept, Erase string
	Advice                      string
	// Submit acts on the text, or else returns why not, and the field stays open.
	Submit func(text string) (refusal string)

	text    []rune
	refusal string
}

// mostTyped is more than any number needs.
const mostTyped = 48

// Type adds text, as typed or pasted.
func (f *Field) Type(text string) {
	for _, letter := range strings.Trim(text, "\r\n") {
		if !unicode.IsGraphic(letter) {
			letter = '?' // so that two lines cannot pass for one number
		}
		if len(f.text) < mostTyped {
			f.text = append(f.text, letter)
		}
	}
	f.refusal = ""
}

// Key takes every key but the one that pastes, which comes back as text.
func (f *Field) Key(key Key, done func()) bool {
	switch key {
	case CtrlV, CtrlQ:
		return false
	case Escape:
		done()
	case Enter:
		f.refusal = f.Submit(string(f.text))
		if f.refusal == "" {
			done()
		}
	case Backspace:
		f.text = f.text[:max(len(f.text)-1, 0)]
		f.refusal = ""
	default:
		f.Type(key.Text())
	}
	return true
}

// Draw draws the card.
func (f *Field) Draw(c *Canvas, done func()) {
	const gap, keypadHeight, keypadWidth = 6, 4*FingerSize + 3*6, 180
	room := c.Window().Inset(6, 6)
	w := 500.0
	h := 226.0
	beside := room.W > room.H
	if c.Touchscreen && beside {
		w += keypadWidth
	} else if c.Touchscreen {
		h += keypadHeight
	}
	card := Around(room.Centre(), min(w, room.W), min(h, room.H))
	c.Widgets.cover(f.Title, card, true, done)
	free := card.Inset(14, 12)
	if c.Touchscreen && beside {
		f.drawKeypad(c, free.CutRight(keypadWidth, 14), gap)
	} else if c.Touchscreen {
		f.drawKeypad(c, free.CutBottom(keypadHeight, gap), gap)
	}
	c.Widgets.titleRow(free.CutTop(FingerSize, 10), f.Title, f.Close, done)

	box := free.CutTop(54, 12)
	accept := Button{Label: f.Accept, Primary: true, Do: func() { f.Key(Enter, done) }}
	c.Widgets.Button(box.CutRight(max(c.Widgets.ButtonWidth(accept), 64), 8), accept)
	c.Widgets.Add(Control{Role: TextField, Label: f.Title, Rect: box})
	c.Access.AddStop(Stop{
		Role: TextField, Label: f.Title, Aside: f.Advice, Rect: box, Selected: true,
		Do: func() {}, Lines: func() []string { return []string{string(f.text)} },
	})
	c.Access.Announce(string(f.text), f.refusal)
	c.Box(box, 9, c.Raised)
	c.Outline(box, 9, c.Accent)
	box = box.Inset(12, 0)
	st := Style{Face: scene.Bold, Size: 26, Ink: c.Ink}
	shown := f.text
	for len(shown) > 0 && !c.Fits(string(shown), st, box.W-6) {
		shown = shown[1:]
	}
	st = c.Fitted(string(shown), st, box.W-6)
	c.Line(box, string(shown), st)
	c.Box(Rect{box.X + c.Width(string(shown), st) + 2, box.Y + 12, 2, box.H - 24}, 1, c.Accent)

	if f.refusal != "" {
		c.Paragraph(free.Inset(4, 0), f.refusal, Style{Size: 16, Ink: c.Warn})
	} else {
		c.Paragraph(free.Inset(4, 0), f.Advice, Style{Size: 16, Ink: c.Muted})
	}
}

func (f *Field) drawKeypad(c *Canvas, pad Rect, gap float64) {
	w := (pad.W - 2*gap) / 3
	h := (pad.H - 3*gap) / 4
	place := func(i int) Rect { return Rect{pad.X + float64(i%3)*(w+gap), pad.Y + float64(i/3)*(h+gap), w, h} }
	for i, digit := range "123456789 0" {
		if digit != ' ' {
			c.Widgets.Button(place(i), Button{Label: string(digit), Do: func() { f.Type(string(digit)) }})
		}
	}
	c.Widgets.Button(place(11), Button{Label: f.Erase, Icon: scene.Erase, IconOnly: true, Do: func() { f.Key(Backspace, nil) }})
}
