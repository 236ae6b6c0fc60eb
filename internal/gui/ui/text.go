package ui

import (
	"image/color"
	"math"
	"strings"

	"hanoi/internal/gui/scene"
)

// Alignment is where a line stands in its place.
type Alignment float64

// The alignments.
const (
	FlushLeft  Alignment = 0
	Centred    Alignment = 0.5
	FlushRight Alignment = 1
)

// Style is how to write. Its size is the largest: text shrinks to fit its place.
type Style struct {
	Face  scene.Face
	Size  float64
	Ink   color.NRGBA
	Align Alignment
}

// SmallestText is the size below which text never shrinks.
const SmallestText = 12

// leading is the distance between a paragraph's lines, in text sizes.
const leading = 1.28

// font rounds the size down to half a pixel, since each size is baked anew.
func (d *Drawing) font(st Style) scene.Font {
	return scene.Font{Face: st.Face, Japanese: d.Japanese, Size: math.Floor(2*max(st.Size, SmallestText)*d.Scale+0.01) / 2}
}

// Width returns the width of one line.
func (d *Drawing) Width(text string, st Style) float64 {
	return d.Fonts.Width(text, d.font(st)) / d.Scale
}

// Fitted returns the style, shrunk until text is no wider than w, or as far as it goes.
func (d *Drawing) Fitted(text string, st Style, w float64) Style {
	for st.Size > SmallestText && d.Width(text, st) > w {
		st.Size--
	}
	return st
}

// Fits reports whether Line would write all of text in a width.
func (d *Drawing) Fits(text string, st Style, w float64) bool {
	return d.Width(text, Style{Face: st.Face, Size: SmallestText}) <= w
}

// Line writes one line in the middle of r. What does not fit is cut short.
func (d *Drawing) Line(r Rect, text string, st Style) {
	st = d.Fitted(text, st, r.W)
	if d.Width(text, st) > r.W {
		text = d.prefix(text, st, r.W-d.Width("…", st))
		if text != "" {
			text += "…"
		}
	}
	left := r.X + (r.W-d.Width(text, st))*float64(st.Align)
	d.add(d.Fonts.Line(text, d.font(st), st.Ink, left*d.Scale, r.Centre().Y*d.Scale))
}

// prefix returns as much of text as fits a width.
func (d *Drawing) prefix(text string, st Style, w float64) string {
	return d.Fonts.Prefix(text, d.font(st), w*d.Scale)
}

// FirstThatFits writes the first of some wordings that fits whole, if any does.
func (d *Drawing) FirstThatFits(r Rect, st Style, wordings ...string) {
	for _, text := range wordings {
		if d.Fits(text, st, r.W) {
			d.Line(r, text, st)
			return
		}
	}
}

// Holds reports whether Paragraph would write all of text in r.
func (d *Drawing) Holds(r Rect, text string, st Style) bool {
	st.Size = SmallestText
	return d.Height(text, st, r.W) <= r.H
}

// Height returns the height of text that is wrapped to a width.
func (d *Drawing) Height(text string, st Style, w float64) float64 {
	return float64(len(d.Wrap(text, st, w))) * leading * st.Size
}

// Paragraph wraps text from the top of r, and returns the height that it took.
func (d *Drawing) Paragraph(r Rect, text string, st Style) float64 {
	lines := d.Wrap(text, st, r.W)
	for st.Size > SmallestText && float64(len(lines))*leading*st.Size > r.H {
		st.Size--
		lines = d.Wrap(text, st, r.W)
	}
	if most := max(int(r.H/(leading*st.Size)+0.01), 1); len(lines) > most {
		lines = append(lines[:most-1], strings.Join(lines[most-1:], " "))
	}
	if n := len(lines); n > 1 && d.Width(lines[n-1], st) < r.W/5 { // a word would stand alone
		if narrower := d.Wrap(text, st, 0.85*r.W); len(narrower) == n && r.W > 240 {
			lines = narrower
		}
	}
	for _, line := range lines {
		d.Line(r.CutTop(leading*st.Size, 0), line, st)
	}
	return float64(len(lines)) * leading * st.Size
}

// Pill writes a word on a rounded ground.
func (d *Drawing) Pill(r Rect, text string, ground color.NRGBA, st Style) {
	d.Box(r, r.H/2, ground)
	st.Align = Centred
	d.FirstThatFits(r.Inset(4, 0), st, text)
}
