package scene

import (
	"image"
	"image/color"
	"slices"
	"testing"
)

func TestChangedCoversMovesAndChangesOfOrder(t *testing.T) {
	box := func(x int) Item {
		return Item{Rect: image.Rect(x, 0, x+20, 20), Colour: color.NRGBA{uint8(x), 0, 0, 255}}
	}
	of := func(items ...Item) Scene { return Scene{Size: image.Pt(200, 20), Items: items} }
	for name, c := range map[string]struct {
		before, after Scene
		want          []image.Rectangle
	}{
		"same":      {of(box(0)), of(box(0)), nil},
		"moved far": {of(box(0), box(50)), of(box(0), box(150)), []image.Rectangle{box(150).Rect, box(50).Rect}},
		"nudged":    {of(box(50)), of(box(55)), []image.Rectangle{image.Rect(50, 0, 75, 20)}},
		"to front":  {of(box(0), box(10)), of(box(10), box(0)), []image.Rectangle{box(0).Rect}},
		"resized":   {Scene{}, of(box(0)), []image.Rectangle{image.Rect(0, 0, 200, 20)}},
	} {
		if got := Changed(c.before, c.after); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestAtlasStaysBoundedThroughEndlessColoursAndSizes(t *testing.T) {
	held := 0
	atlas := NewAtlas(func(*image.RGBA) int { held++; return 0 }, func() { held = 0 })
	paint := func(size image.Point, shade int) {
		disk := Item{Shape: Disk, Rect: image.Rect(0, 0, 90, 20), Colour: color.NRGBA{uint8(shade), uint8(shade >> 8), 0, 255}}
		atlas.Paint(Scene{Size: size, Items: []Item{disk}}, disk.Rect, func(Stamp[int]) {})
	}
	for shade := range 5000 {
		paint(image.Pt(100, 100), shade)
		if held > 1000 {
			t.Fatalf("%d images are held after %d colours", held, shade)
		}
	}
	paint(image.Pt(101, 100), 0)
	if held != 1 {
		t.Errorf("%d images outlive a resize", held)
	}
}
