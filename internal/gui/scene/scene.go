// Package scene says what a picture is: a list of tinted shapes and lines of
// text, in pixels. It measures text, and breaks a picture into stretched images,
// which is all that a painter has to be able to draw.
package scene

import (
	"image"
	"image/color"
	"slices"
)

// Scene is one picture. Items are painted in order, and the first covers it all.
type Scene struct {
	Size  image.Point
	Items []Item
}

// Shape is what an Item draws.
type Shape uint8

// The shapes. Those after Text are icons, drawn to fill a square.
const (
	Box     Shape = iota // a rectangle with corners of Radius
	Outline              // the rim of such a box
	Disk                 // the costume
	Stroke               // a straight line; see NewStroke
	Text

	Plus
	Minus
	Play
	Pause
	First
	Previous
	Next
	Last
	StepBack
	StepInto
	StepOver
	StepOut
	Theme
	Globe
	Flag
	Tick
	Cross
	Hand
	Down
	Menu
	Erase
	Keyboard
	Redo
	Pencil
	Diamond
	Shuffle
	Bulb
	Copy
	Paste
	Help
	Clock
	ZoomIn
	ZoomOut
	Arrow
	BothWays
	Code
	Map
	Target
)

// Item is one shape or one line of text. Items can be compared with ==.
type Item struct {
	Shape  Shape
	Rect   image.Rectangle
	Colour color.NRGBA
	Radius int    // of a Box or an Outline
	Rim    int    // the thickness of an Outline or a Stroke
	Ends   Ends   // of a Stroke
	Text   string // of a Text, with its Font; see Typesetter.Line
	Font   Font
}

// reach returns the pixels that the item may touch: a glyph can overhang its line.
func (it Item) reach() image.Rectangle {
	if it.Shape == Text {
		return it.Rect.Inset(-1 - int(it.Font.Size/4))
	}
	return it.Rect
}

// Changed returns a few rectangles, apart from each other, outside which two
// scenes paint the same pixels. Painters redraw only these.
func Changed(before, after Scene) []image.Rectangle {
	whole := image.Rectangle{Max: after.Size}
	if before.Size != after.Size {
		return []image.Rectangle{whole}
	}
	if slices.Equal(before.Items, after.Items) {
		return nil
	}
	order := make(map[Item]int, len(before.Items))
	for i, it := range before.Items {
		order[it] = i
	}
	var areas []image.Rectangle
	kept := make([]bool, len(before.Items))
	last := -1
	for _, it := range after.Items {
		// An item that changed places with another may now cover it.
		if i, found := order[it]; found && i > last {
			kept[i], last = true, i
		} else {
			areas = merge(areas, it.reach().Intersect(whole))
		}
	}
	for i, it := range before.Items {
		if !kept[i] {
			areas = merge(areas, it.reach().Intersect(whole))
		}
	}
	return areas
}

// merge adds an area, and joins it with those near it, since each costs a pass over the scene.
func merge(areas []image.Rectangle, added image.Rectangle) []image.Rectangle {
	const near = 8
	if added.Empty() {
		return areas
	}
	for {
		i := slices.IndexFunc(areas, added.Inset(-near).Overlaps)
		if i < 0 {
			return append(areas, added)
		}
		added = added.Union(areas[i])
		areas = slices.Delete(areas, i, i+1)
	}
}
