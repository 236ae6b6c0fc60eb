package stage

import (
	"image"
	"image/color"
	"math"
	"strings"

	"hanoi/internal/scene"
	"hanoi/sprite"
)

// canvas builds a scene from shapes and text given in the layout's units.
type canvas struct {
	theme
	scene scene.Scene
	scale float64
	text  *scene.Typesetter
}

func newCanvas(s *Stage) *canvas {
	c := &canvas{theme: darkTheme(), scale: s.layout.scale, text: s.text}
	if s.isLight() {
		c.theme = lightTheme()
	}
	c.scene = scene.Scene{Size: s.in.Size, Items: make([]scene.Item, 0, 256)}
	return c
}

func (c *canvas) px(units float64) int { return int(math.Round(units * c.scale)) }

func (c *canvas) pixels(r rect) image.Rectangle {
	return image.Rectangle{image.Pt(c.px(r.x), c.px(r.y)), image.Pt(c.px(r.right()), c.px(r.bottom()))}
}

func (c *canvas) add(it scene.Item) {
	if !it.Rect.Empty() {
		c.scene.Items = append(c.scene.Items, it)
	}
}

func (c *canvas) box(r rect, radius float64, colour color.NRGBA) {
	c.add(scene.Item{Shape: scene.Box, Rect: c.pixels(r), Radius: c.px(radius), Colour: colour})
}

func (c *canvas) outline(r rect, radius float64, colour color.NRGBA) {
	c.add(scene.Item{Shape: scene.Outline, Rect: c.pixels(r), Radius: max(c.px(radius), c.px(2), 1), Rim: max(c.px(2), 1), Colour: colour})
}

// steady rounds the size first, so that a thing in motion does not wobble.
func (c *canvas) steady(r rect) image.Rectangle {
	corner := image.Pt(c.px(r.x), c.px(r.y))
	return image.Rectangle{corner, corner.Add(image.Pt(max(c.px(r.w), 1), max(c.px(r.h), 1)))}
}

func (c *canvas) icon(shape scene.Shape, centre sprite.Point, size float64, colour color.NRGBA) {
	c.add(scene.Item{Shape: shape, Rect: c.steady(around(centre, size, size)), Colour: colour})
}

type alignment float64

const (
	flushLeft  alignment = 0
	centred    alignment = 0.5
	flushRight alignment = 1
)

// style is how to write. Its size is the largest: text shrinks to fit its place.
type style struct {
	face  scene.Face
	size  float64
	ink   color.NRGBA
	align alignment
}

const smallestText = 11

// font rounds the size down to half a pixel, since each size is baked anew.
func (c *canvas) font(st style) scene.Font {
	return scene.Font{Face: st.face, Size: math.Floor(2*st.size*c.scale+0.01) / 2}
}

func (c *canvas) width(text string, st style) float64 {
	return c.text.Width(text, c.font(st)) / c.scale
}

// fitted returns the style, shrunk until text is no wider than w.
func (c *canvas) fitted(text string, st style, w float64) style {
	for st.size > smallestText && c.width(text, st) > w {
		st.size -= 0.5
	}
	return st
}

// line writes one line in the middle of r. What still does not fit is cut short.
func (c *canvas) line(r rect, text string, st style) {
	st = c.fitted(text, st, r.w)
	if letters := []rune(text); c.width(text, st) > r.w {
		letters = letters[:min(len(letters), int(max(r.w, 0)/2))]
		for text = ""; len(letters) > 0 && text == ""; letters = letters[:len(letters)-1] {
			if cut := string(letters) + "…"; c.width(cut, st) <= r.w {
				text = cut
			}
		}
	}
	left := r.x + (r.w-c.width(text, st))*float64(st.align)
	c.add(c.text.Line(text, c.font(st), st.ink, left*c.scale, r.centre().Y*c.scale))
}

// paragraph wraps text from the top of r, and returns the height that it took.
func (c *canvas) paragraph(r rect, text string, st style) float64 {
	const leading = 1.28
	lines := c.wrap(text, st, r.w)
	for ; st.size > smallestText && float64(len(lines))*leading*st.size > r.h; lines = c.wrap(text, st, r.w) {
		st.size--
	}
	if most := max(int(r.h/(leading*st.size)), 1); len(lines) > most {
		lines = append(lines[:most-1], strings.Join(lines[most-1:], " "))
	}
	for _, line := range lines {
		c.line(r.cutTop(leading*st.size, 0), line, st)
	}
	return float64(len(lines)) * leading * st.size
}

func (c *canvas) wrap(text string, st style, w float64) (lines []string) {
	for _, word := range words(text) {
		if n := len(lines); n > 0 && c.width(lines[n-1]+" "+word, st) <= w {
			lines[n-1] += " " + word
			continue
		}
		lines = append(lines, word)
	}
	return lines
}

// words splits text where a line may break: not inside a call such as hanoi(3, A, B, C).
func words(text string) (found []string) {
	inCall := false
	for word := range strings.FieldsSeq(text) {
		if inCall {
			found[len(found)-1] += " " + word
		} else {
			found = append(found, word)
		}
		inCall = (inCall || strings.HasPrefix(word, "hanoi(") || strings.HasPrefix(word, "gather(")) && !strings.Contains(word, ")")
	}
	return found
}

// pill writes a word on a rounded ground.
func (c *canvas) pill(r rect, text string, ground color.NRGBA, st style) {
	c.box(r, r.h/2, ground)
	st.align = centred
	c.line(r.inset(4, 0), text, st)
}

// titledCard draws a card, and returns the room under its heading.
func (c *canvas) titledCard(r rect, heading, aside string) rect {
	c.box(r, cardRadius, c.card)
	free := r.inset(8, 8)
	row := free.cutTop(26, 2).inset(10, 0)
	st := style{scene.Medium, 14, c.muted, flushLeft}
	c.line(row.cutLeft(min(c.width(heading, st)+1, row.w), 8), heading, st)
	c.line(row, aside, style{scene.Regular, 14, c.muted, flushRight})
	return free
}
