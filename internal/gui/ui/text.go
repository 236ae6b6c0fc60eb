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

// Leading is the distance between a paragraph's lines, in text sizes.
const Leading = 1.28

// font rounds the size down to half a pixel, since each size is baked anew.
func (c *Canvas) font(st Style) scene.Font {
	return scene.Font{Face: st.Face, Japanese: c.Japanese, Size: math.Floor(2*max(st.Size, SmallestText)*c.Scale+0.01) / 2}
}

// Width returns the width of one line.
func (c *Canvas) Width(text string, st Style) float64 {
	return c.Fonts.Width(text, c.font(st)) / c.Scale
}

// Fitted returns the style, shrunk until text is no wider than w, or as far as it goes.
func (c *Canvas) Fitted(text string, st Style, w float64) Style {
	for st.Size > SmallestText && c.Width(text, st) > w {
		st.Size--
	}
	return st
}

// Fits reports whether Line would write all of text in a width.
func (c *Canvas) Fits(text string, st Style, w float64) bool {
	return c.Width(text, Style{Face: st.Face, Size: SmallestText}) <= w
}

// Line writes one line in the middle of r. What does not fit is cut short.
func (c *Canvas) Line(r Rect, text string, st Style) {
	st = c.Fitted(text, st, r.W)
	if c.Width(text, st) > r.W {
		if text = c.prefix(text, st, r.W-c.Width("…", st)); text != "" {
			text += "…"
		}
	}
	left := r.X + (r.W-c.Width(text, st))*float64(st.Align)
	c.add(c.Fonts.Line(text, c.font(st), st.Ink, left*c.Scale, r.Centre().Y*c.Scale))
}

// prefix returns as much of text as fits a width.
func (c *Canvas) prefix(text string, st Style, w float64) string {
	return c.Fonts.Prefix(text, c.font(st), w*c.Scale)
}

// FirstThatFits writes the first of some wordings that fits whole, if any does.
func (c *Canvas) FirstThatFits(r Rect, st Style, wordings ...string) {
	for _, text := range wordings {
		if c.Fits(text, st, r.W) {
			c.Line(r, text, st)
			return
		}
	}
}

// Holds reports whether Paragraph would write all of text in r.
func (c *Canvas) Holds(r Rect, text string, st Style) bool {
	st.Size = SmallestText
	return c.Height(text, st, r.W) <= r.H
}

// Height returns that of text, wrapped to a width.
func (c *Canvas) Height(text string, st Style, w float64) float64 {
	return float64(len(c.Wrap(text, st, w))) * Leading * st.Size
}

// Paragraph wraps text from the top of r, and returns the height that it took.
func (c *Canvas) Paragraph(r Rect, text string, st Style) float64 {
	lines := c.Wrap(text, st, r.W)
	for ; st.Size > SmallestText && float64(len(lines))*Leading*st.Size > r.H; lines = c.Wrap(text, st, r.W) {
		st.Size--
	}
	if most := max(int(r.H/(Leading*st.Size)+0.01), 1); len(lines) > most {
		lines = append(lines[:most-1], strings.Join(lines[most-1:], " "))
	}
	if n := len(lines); n > 1 && c.Width(lines[n-1], st) < r.W/5 { // a word would stand alone
		if narrower := c.Wrap(text, st, 0.85*r.W); len(narrower) == n && r.W > 240 {
			lines = narrower
		}
	}
	for _, line := range lines {
		c.Line(r.CutTop(Leading*st.Size, 0), line, st)
	}
	return float64(len(lines)) * Leading * st.Size
}

// Pill writes a word on a rounded ground.
func (c *Canvas) Pill(r Rect, text string, ground color.NRGBA, st Style) {
	c.Box(r, r.H/2, ground)
	st.Align = Centred
	c.FirstThatFits(r.Inset(4, 0), st, text)
}
