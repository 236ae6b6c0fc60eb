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

// Screen is what a drawing is made for.
type Screen struct {
	Theme
	Size        image.Point // in pixels
	Scale       float64     // pixels to a unit
	Touchscreen bool
	Fonts       *scene.Typesetter
	Japanese    bool // draw the characters that it shares with Chinese its way
}

// Drawing builds a scene from shapes and text that are given in the layout's units. It knows nothing of input.
type Drawing struct {
	Screen
	Scene scene.Scene
}

// NewDrawing returns an empty one.
func NewDrawing(s Screen) *Drawing {
	return &Drawing{Screen: s, Scene: scene.Scene{Size: s.Size, Items: make([]scene.Item, 0, 512)}}
}

// Window returns all of the drawing.
func (d *Drawing) Window() Rect {
	return Rect{0, 0, float64(d.Size.X) / d.Scale, float64(d.Size.Y) / d.Scale}
}

// Target returns the height of a small control: as given for a mouse, and more for a finger.
func (d *Drawing) Target(forMouse float64) float64 {
	if d.Touchscreen {
		return FingerSize
	}
	return forMouse
}

func (d *Drawing) px(units float64) int { return int(math.Round(units * d.Scale)) }

func (d *Drawing) pixels(r Rect) image.Rectangle {
	return image.Rectangle{image.Pt(d.px(r.X), d.px(r.Y)), image.Pt(d.px(r.Right()), d.px(r.Bottom()))}
}

// steady rounds the size first, so that a thing in motion does not wobble.
func (d *Drawing) steady(r Rect) image.Rectangle {
	corner := image.Pt(d.px(r.X), d.px(r.Y))
	return image.Rectangle{corner, corner.Add(image.Pt(max(d.px(r.W), 1), max(d.px(r.H), 1)))}
}

func (d *Drawing) add(it scene.Item) {
	if !it.Rect.Empty() {
		d.Scene.Items = append(d.Scene.Items, it)
	}
}

// Box fills a rectangle with round corners.
func (d *Drawing) Box(r Rect, radius float64, colour color.NRGBA) {
	d.add(scene.Item{Shape: scene.Box, Rect: d.pixels(r), Radius: d.px(radius), Colour: colour})
}

// Outline draws the rim of such a rectangle.
func (d *Drawing) Outline(r Rect, radius float64, colour color.NRGBA) {
	d.add(scene.Item{Shape: scene.Outline, Rect: d.pixels(r), Radius: max(d.px(radius), d.px(2), 1), Rim: max(d.px(2), 1), Colour: colour})
}

// Icon draws a sign, size units square.
func (d *Drawing) Icon(shape scene.Shape, centre Point, size float64, colour color.NRGBA) {
	d.add(scene.Item{Shape: shape, Rect: d.steady(Around(centre, size, size)), Colour: colour})
}

// Costume draws a sprite's costume, with a hairline above if it can spare one.
// It returns the place that it took, which is on whole pixels.
func (d *Drawing) Costume(r Rect, colour color.NRGBA) Rect {
	pixels := d.steady(r)
	if r.H*d.Scale < 4 {
		pixels.Max.Y = max(d.px(r.Bottom()), pixels.Min.Y+1) // no gaps among the thinnest
	}
	pixels.Min.Y += pixels.Dy() / 14
	d.add(scene.Item{Shape: scene.Disk, Rect: pixels, Colour: colour})
	units := func(pixels int) float64 { return float64(pixels) / d.Scale }
	return Rect{units(pixels.Min.X), units(pixels.Min.Y), units(pixels.Dx()), units(pixels.Dy())}
}

// CardHeading is the height that TitledCard keeps for itself, margins included.
const CardHeading = 38

// TitledCard draws a card, and returns the room under its heading. The aside is left out if it does not fit.
func (d *Drawing) TitledCard(r Rect, heading, aside string) Rect {
	d.Box(r, CardRadius, d.Card)
	free := r.Inset(8, 6)
	row := free.CutTop(CardHeading-12, 0).Inset(8, 0)
	st := Style{Face: scene.Medium, Size: 14, Ink: d.Muted}
	d.Line(row.CutLeft(min(d.Width(heading, st)+1, row.W), 8), heading, st)
	d.FirstThatFits(row, Style{Size: 14, Ink: d.Muted, Align: FlushRight}, aside)
	return free
}

// LitRow marks the row that matters now, by a bar as well as a colour.
func (d *Drawing) LitRow(r Rect, ground, ink color.NRGBA) {
	d.Box(r, 7, ground)
	d.Box(Rect{r.X, r.Y + 4, 3, r.H - 8}, 1.5, ink)
}
