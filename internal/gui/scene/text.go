package scene

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"
	"unicode"

	"golang.org/x/image/math/fixed"
)

// Face is one of the Go fonts.
type Face uint8

// The faces.
const (
	Regular Face = iota
	Medium
	Bold
	Mono
)

// Font is a face at a size: the height of an em.
type Font struct {
	Face     Face
	Japanese bool // the characters that it shares with Chinese are drawn its way
	Size     float64
}

// lineHeight is the height of a line of text, in ems.
const lineHeight = 1.2

// Typesetter measures text and draws glyphs.
type Typesetter struct {
	embedded [japanese + 1]outlines
	system   systemFonts
	known    map[letter]glyph
	ascii    [Mono + 1][128]float64 // the advances of the letters that are measured in every frame
}

// letter is a rune in a font of any size.
type letter struct {
	rune     rune
	face     Face
	japanese bool
}

// glyph is where a letter was found.
type glyph struct {
	source
	ems     float64 // its advance; unhinted, so it serves every size
	missing bool    // the source draws a box
}

// source is a font, or the system's fonts.
type source interface {
	advance(r rune) (ems float64, has bool)
	// draw draws a rune in white, with the pen shift/64 of a pixel right of the origin.
	draw(r rune, size float64, shift fixed.Int26_6) *image.RGBA
}

// NewTypesetter returns a Typesetter for the embedded fonts, which falls back on the system's.
func NewTypesetter() *Typesetter { return &Typesetter{known: map[letter]glyph{}} }

// Width returns the width of a line of text, in the units of the font's size.
func (t *Typesetter) Width(text string, f Font) float64 {
	ems := 0.0
	for _, r := range text {
		ems += t.advance(f, r)
	}
	return ems * f.Size
}

// Prefix returns as much of text as fits a width.
func (t *Typesetter) Prefix(text string, f Font, width float64) string {
	ems := 0.0
	for i, r := range text {
		ems += t.advance(f, r)
		if ems*f.Size > width {
			return text[:i]
		}
	}
	return text
}

// Has reports whether every rune of text can be drawn.
func (t *Typesetter) Has(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return t.find(Font{}, r).missing })
}

// Line returns the item for text that starts at left, with its middle at y.
func (t *Typesetter) Line(text string, f Font, colour color.NRGBA, left, y float64) Item {
	corner := image.Pt(int(math.Round(left)), int(math.Round(y+0.36*f.Size))-ascent(f))
	size := image.Pt(int(t.Width(text, f)), int(lineHeight*f.Size))
	return Item{Shape: Text, Rect: image.Rectangle{corner, corner.Add(size)}, Colour: colour, Text: text, Font: f}
}

func ascent(f Font) int { return int(math.Round(0.95 * f.Size)) }

func (t *Typesetter) advance(f Font, r rune) float64 {
	if r >= 128 {
		return t.find(f, r).ems
	}
	if t.ascii[f.Face][r] == 0 {
		t.ascii[f.Face][r] = t.find(f, r).ems
	}
	return t.ascii[f.Face][r]
}

func (t *Typesetter) find(f Font, r rune) glyph {
	key := letter{r, f.Face, f.Japanese}
	g, known := t.known[key]
	if known {
		return g
	}
	file, has := t.File(f, r)
	g.source = t.outlines(file)
	if !has && standsAlone(r) {
		if found, ok := t.system.find(r); ok {
			g.source = found
		}
	}
	g.ems, has = g.advance(r)
	g.missing = !has
	t.known[key] = g
	return g
}

// standsAlone reports whether a rune can be read when set by itself, from left to right, which is
// all that is done here. The letters of Arabic, Hebrew and the scripts of India would be jumbled.
func standsAlone(r rune) bool {
	return unicode.IsGraphic(r) && unicode.In(r, unicode.Common, unicode.Inherited, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Armenian,
		unicode.Georgian, unicode.Ethiopic, unicode.Thai, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Bopomofo, unicode.Hangul)
}

// picture draws a glyph in white. Only the Go fonts have a bold face, so any other is struck twice.
func (t *Typesetter) picture(f Font, r rune, shift fixed.Int26_6) *image.RGBA {
	g := t.find(f, r)
	once := g.draw(r, f.Size, shift)
	if file, has := t.File(f, r); f.Face != Bold || file == File(Bold) && (has || g.missing) {
		return once
	}
	again := g.draw(r, f.Size, shift+fixed.Int26_6(64*f.Size/28))
	both := image.NewRGBA(once.Rect.Union(again.Rect))
	draw.Draw(both, once.Rect, once, once.Rect.Min, draw.Src)
	draw.Draw(both, again.Rect, again, again.Rect.Min, draw.Over)
	return both
}
