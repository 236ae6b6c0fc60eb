package ui

import (
	"image"
	"image/color"
	"math"

	"hanoi/internal/gui/scene"
)

// CardRadius is that of a card's corners.
const CardRadius = 12

// FingerSize is the least width and height of a target on a touch screen.
const FingerSize = 44

// Screen is what a canvas is drawn for.
type Screen struct {
	Theme
	Size        image.Point // in pixels
	Scale       float64     // pixels to a unit
	Touchscreen bool
	Fonts       *scene.Typesetter
	Japanese    bool // draw the characters that it shares with Chinese its way
	Pointer     *Pointer
}

// Canvas builds one frame: a scene from shapes and text given in the layout's
// units, and the list of the controls in it.
type Canvas struct {
	Screen
	Scene    scene.Scene
	Controls []Control // later ones lie in front
	Stops    []Stop    // in the order of Tab
	Dialog   string    // the name of the one that has the controls and the stops to itself
	News     []string
}

// NewCanvas returns an empty canvas.
func NewCanvas(s Screen) *Canvas {
	return &Canvas{Screen: s, Scene: scene.Scene{Size: s.Size, Items: make([]scene.Item, 0, 512)}}
}

// Window returns all of the canvas.
func (c *Canvas) Window() Rect {
	return Rect{0, 0, float64(c.Size.X) / c.Scale, float64(c.Size.Y) / c.Scale}
}

// Target returns the height of a small control: as given for a mouse, and more for a finger.
func (c *Canvas) Target(forMouse float64) float64 {
	if c.Touchscreen {
		return FingerSize
	}
	return forMouse
}

func (c *Canvas) px(units float64) int { return int(math.Round(units * c.Scale)) }

func (c *Canvas) pixels(r Rect) image.Rectangle {
	return image.Rectangle{image.Pt(c.px(r.X), c.px(r.Y)), image.Pt(c.px(r.Right()), c.px(r.Bottom()))}
}

// steady rounds the size first, so that a thing in motion does not wobble.
func (c *Canvas) steady(r Rect) image.Rectangle {
	corner := image.Pt(c.px(r.X), c.px(r.Y))
	return image.Rectangle{corner, corner.Add(image.Pt(max(c.px(r.W), 1), max(c.px(r.H), 1)))}
}

func (c *Canvas) add(it scene.Item) {
	if !it.Rect.Empty() {
		c.Scene.Items = append(c.Scene.Items, it)
	}
}

// Box fills a rectangle with round corners.
func (c *Canvas) Box(r Rect, radius float64, colour color.NRGBA) {
	c.add(scene.Item{Shape: scene.Box, Rect: c.pixels(r), Radius: c.px(radius), Colour: colour})
}

// Outline draws the rim of such a rectangle.
func (c *Canvas) Outline(r Rect, radius float64, colour color.NRGBA) {
	c.add(scene.Item{Shape: scene.Outline, Rect: c.pixels(r), Radius: max(c.px(radius), c.px(2), 1), Rim: max(c.px(2), 1), Colour: colour})
}

// Icon draws a sign, size units square.
func (c *Canvas) Icon(shape scene.Shape, centre Point, size float64, colour color.NRGBA) {
	c.add(scene.Item{Shape: shape, Rect: c.steady(Around(centre, size, size)), Colour: colour})
}

// Costume draws a sprite's costume, with a hairline above if it can spare one.
// It returns the place that it took, which is on whole pixels.
func (c *Canvas) Costume(r Rect, colour color.NRGBA) Rect {
	pixels := c.steady(r)
	if r.H*c.Scale < 4 {
		pixels.Max.Y = max(c.px(r.Bottom()), pixels.Min.Y+1) // no gaps among the thinnest
	}
	pixels.Min.Y += pixels.Dy() / 14
	c.add(scene.Item{Shape: scene.Disk, Rect: pixels, Colour: colour})
	return Rect{float64(pixels.Min.X) / c.Scale, float64(pixels.Min.Y) / c.Scale, float64(pixels.Dx()) / c.Scale, float64(pixels.Dy()) / c.Scale}
}

// CardHeading is the height that TitledCard keeps for itself, margins included.
const CardHeading = 38

// TitledCard draws a card, and returns the room under its heading. The aside is left out if it does not fit.
func (c *Canvas) TitledCard(r Rect, heading, aside string) Rect {
	c.Box(r, CardRadius, c.Card)
	free := r.Inset(8, 6)
	row := free.CutTop(CardHeading-12, 0).Inset(8, 0)
	st := Style{Face: scene.Medium, Size: 14, Ink: c.Muted}
	c.Line(row.CutLeft(min(c.Width(heading, st)+1, row.W), 8), heading, st)
	c.FirstThatFits(row, Style{Size: 14, Ink: c.Muted, Align: FlushRight}, aside)
	return free
}

// LitRow marks the row that matters now, by a bar as well as a colour.
func (c *Canvas) LitRow(r Rect, ground, ink color.NRGBA) {
	c.Box(r, 7, ground)
	c.Box(Rect{r.X, r.Y + 4, 3, r.H - 8}, 1.5, ink)
}
