// Command empty is the baseline of the window's benchmarks: an Ebitengine game
// with nothing in it. It prints a byte for each frame.
package main

import (
	"fmt"
	"image/color"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
)

type empty struct{}

func (empty) Update() error              { return nil }
func (empty) Layout(w, h int) (int, int) { return w, h }

func (empty) Draw(screen *ebiten.Image) {
	screen.Fill(color.White) // in place of the engine's clearing, so that the first frame can be seen
	fmt.Print(".")
}

func main() {
	ebiten.SetWindowTitle("Not the Tower of Hanoi")
	ebiten.SetWindowSize(1120, 680)
	ebiten.SetScreenClearedEveryFrame(false)
	if err := ebiten.RunGame(empty{}); err != nil {
		log.Fatal(err)
	}
}
