package scene

import (
	"image"
	"image/color"
	"math"
	"slices"

	"golang.org/x/image/math/fixed"

	"hanoi/assets"
)

// Stamp is part of a baked image, multiplied by Tint and painted over Dst. Along
// each axis Src has Dst's size, or is one pixel that repeats, so nothing is
// filtered and every painter gets the same pixels.
type Stamp[Image any] struct {
	Image    Image
	Src, Dst image.Rectangle
	Tint     color.NRGBA
}

// Atlas bakes each shape and glyph once, into the painter's own kind of image.
type Atlas[Image any] struct {
	text   *Typesetter
	upload func(*image.RGBA) Image
	reset  func()
	baked  map[recipe]baked[Image]
	pixels int
	size   image.Point // of the scenes that it was baked for
}

type recipe struct {
	shape     Shape
	size, rim int
	colour    color.NRGBA // of a costume; all else is white
	font      Font
	glyph     rune
	shift     fixed.Int26_6
	band      band
}

type baked[Image any] struct {
	image  Image
	bounds image.Rectangle
}

// A new size needs new pictures, and each count of disks new colours. So that they
// do not pile up, the atlas starts afresh at a resize, and past this many pixels.
const atlasPixels = 1 << 19

// NewAtlas returns an empty atlas. It hands upload pictures whose bounds start at
// 0, 0, and calls reset when it has no more use for any of them.
func NewAtlas[Image any](upload func(*image.RGBA) Image, reset func()) *Atlas[Image] {
	return &Atlas[Image]{text: NewTypesetter(), upload: upload, reset: reset, baked: map[recipe]baked[Image]{}}
}

// Paint calls stamp for everything in the scene that falls in an area, cut to that area.
func (a *Atlas[Image]) Paint(s Scene, area image.Rectangle, stamp func(Stamp[Image])) {
	if s.Size != a.size || a.pixels > max(atlasPixels, s.Size.X*s.Size.Y/2) {
		a.reset()
		clear(a.baked)
		a.pixels, a.size = 0, s.Size
	}
	a.paint(s.Items, area, stamp)
}

// paint leaves out what lies under a large opaque box, since large fills are what a software renderer pays for.
func (a *Atlas[Image]) paint(items []Item, area image.Rectangle, stamp func(Stamp[Image])) {
	for i := len(items) - 1; i > 0; i-- {
		const large = 1 << 15
		it := &items[i]
		if it.Shape != Box || it.Colour.A < 255 {
			continue
		}
		if covered := it.Rect.Inset(it.Radius).Intersect(area); covered == area || covered.Dx()*covered.Dy() > large {
			for _, rest := range around(covered, area) {
				a.paint(items, rest, stamp)
			}
			items = items[i:]
			area = covered
			break
		}
	}
	for _, it := range items {
		if it.Rect.Empty() || !it.reach().Overlaps(area) {
			continue
		}
		tint := it.Colour
		put := func(img Image, src, dst image.Rectangle) {
			src, dst = clip(src, dst, area)
			if !dst.Empty() {
				stamp(Stamp[Image]{img, src, dst, tint})
			}
		}
		switch it.Shape {
		case Text:
			a.paintText(it, put)
		case Stroke:
			a.paintStroke(it, area, put)
		case Disk:
			tint = color.NRGBA{255, 255, 255, it.Colour.A}
			it.Colour.A = 255
			b := a.get(recipe{shape: Disk, size: it.Rect.Dy(), colour: it.Colour})
			stretch(b, it.Rect, min(b.bounds.Dx(), it.Rect.Dx())/2, it.Rect.Dy()/2, put)
		case Box, Outline:
			radius := min(it.Radius, it.Rect.Dx()/2, it.Rect.Dy()/2)
			stretch(a.get(recipe{shape: it.Shape, size: radius, rim: it.Rim}), it.Rect, radius, radius, put)
		default:
			b := a.get(recipe{shape: it.Shape, size: it.Rect.Dy()})
			put(b.image, b.bounds, b.bounds.Add(it.Rect.Min))
		}
	}
}

// around returns what an area has above, below and beside a part of it.
func around(part, area image.Rectangle) []image.Rectangle {
	return slices.DeleteFunc([]image.Rectangle{
		image.Rect(area.Min.X, area.Min.Y, area.Max.X, part.Min.Y), image.Rect(area.Min.X, part.Max.Y, area.Max.X, area.Max.Y),
		image.Rect(area.Min.X, part.Min.Y, part.Min.X, part.Max.Y), image.Rect(part.Max.X, part.Min.Y, area.Max.X, part.Max.Y),
	}, image.Rectangle.Empty)
}

type putter[Image any] func(img Image, src, dst image.Rectangle)

func (a *Atlas[Image]) paintText(it Item, put putter[Image]) {
	pen := float64(it.Rect.Min.X)
	baseline := it.Rect.Min.Y + ascent(it.Font)
	for _, r := range it.Text {
		quarters := int(math.Round(4 * pen)) // whole pixels would space small letters unevenly
		b := a.get(recipe{shape: Text, font: it.Font, glyph: r, shift: fixed.Int26_6(quarters & 3 * 16)})
		put(b.image, b.bounds.Sub(b.bounds.Min), b.bounds.Add(image.Pt(quarters>>2, baseline)))
		pen += a.text.advance(it.Font, r) * it.Font.Size
	}
}

// stretch paints the corners as they are, and repeats the middle row and column.
func stretch[Image any](b baked[Image], dst image.Rectangle, endX, endY int, put putter[Image]) {
	cuts := func(size, from, to, end int) (src, dst [3][2]int) {
		return [3][2]int{{0, end}, {size / 2, size/2 + 1}, {size - end, size}},
			[3][2]int{{from, from + end}, {from + end, to - end}, {to - end, to}}
	}
	srcX, dstX := cuts(b.bounds.Dx(), dst.Min.X, dst.Max.X, endX)
	srcY, dstY := cuts(b.bounds.Dy(), dst.Min.Y, dst.Max.Y, endY)
	for y := range 3 {
		for x := range 3 {
			put(b.image, image.Rect(srcX[x][0], srcY[y][0], srcX[x][1], srcY[y][1]), image.Rect(dstX[x][0], dstY[y][0], dstX[x][1], dstY[y][1]))
		}
	}
}

func clip(src, dst, area image.Rectangle) (image.Rectangle, image.Rectangle) {
	cut := dst.Intersect(area)
	if src.Dx() > 1 {
		src.Min.X = src.Min.X + cut.Min.X - dst.Min.X
		src.Max.X = src.Max.X + cut.Max.X - dst.Max.X
	}
	if src.Dy() > 1 {
		src.Min.Y = src.Min.Y + cut.Min.Y - dst.Min.Y
		src.Max.Y = src.Max.Y + cut.Max.Y - dst.Max.Y
	}
	return src, cut
}

func (a *Atlas[Image]) get(r recipe) baked[Image] {
	b, found := a.baked[r]
	if found {
		return b
	}
	var picture *image.RGBA
	switch r.shape {
	case Text:
		picture = a.text.picture(r.font, r.glyph, r.shift)
	case Stroke:
		picture = r.band.picture()
	case Disk:
		picture = assets.Costume(r.size, r.colour)
	case Box, Outline:
		picture = roundel(r.size, r.rim)
	default:
		picture = icon(r.shape, r.size)
	}
	b.bounds = picture.Rect
	picture.Rect = b.bounds.Sub(b.bounds.Min)
	if b.bounds.Empty() {
		picture = image.NewRGBA(image.Rect(0, 0, 1, 1)) // a space: a GPU has no empty image
	}
	b.image = a.upload(picture)
	a.baked[r] = b
	a.pixels += len(picture.Pix)/4 + 128 // with the bookkeeping that even a tiny image needs
	return b
}
