package stage

import (
	"image"

	"hanoi/internal/puzzle"
	"hanoi/internal/scene"
	"hanoi/sprite"
)

// Icon returns the program's icon, size pixels square: a tower of three.
func Icon(size int) scene.Scene {
	c := &canvas{theme: darkTheme(), scale: float64(size) / 32, scene: scene.Scene{Size: image.Pt(size, size)}}
	c.box(rect{0, 0, 32, 32}, 7, c.raised)
	c.box(rect{14, 4, 4, 22}, 2, c.muted)
	for index := 1; index <= 3; index++ {
		width, colour := 4+8*float64(index), sprite.New(index, 3, sprite.Board{}, puzzle.A).Colour()
		c.costume(rect{16 - width/2, 4 + 6*float64(index), width, 6}, colour)
	}
	return c.scene
}
