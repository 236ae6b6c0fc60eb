package sprite_test

import (
	"fmt"
	"math"
	"time"

	"hanoi/assets"
	"hanoi/sprite"
	"hanoi/stackmachine"
)

// Each disk is told only its index and the count.
func ExampleNew() {
	board := sprite.Board{Left: 0, Right: 600, Tips: 114, Floor: 200}
	for index := 1; index <= 3; index++ {
		disk := sprite.New(index, 3, board, stackmachine.A)
		width, height := disk.Size()
		costume := assets.Costume(int(math.Round(height)), disk.Colour())
		fmt.Printf("disk %d: %.0f×%.0f at %.0f, costume %v\n", index, width, height, disk.Centre(), costume.Bounds().Size())
	}
	// Output:
	// disk 1: 74×20 at {100 150}, costume (25,20)
	// disk 2: 131×20 at {100 170}, costume (25,20)
	// disk 3: 188×20 at {100 190}, costume (25,20)
}

// A game loop glides a disk and waits for it to land.
func ExampleDisk_Glide() {
	disk := sprite.New(1, 3, sprite.Board{Left: 0, Right: 600, Tips: 114, Floor: 200}, stackmachine.A)
	disk.Glide(stackmachine.C, 0, time.Second)
	frames := 0
	for ; disk.Moving(); frames++ {
		disk.Advance(20 * time.Millisecond)
	}
	fmt.Printf("%d frames to %.0f\n", frames, disk.Centre())
	// Output: 50 frames to {500 190}
}

// Told only how much room there is, the disks make the most of it.
func ExampleFit() {
	for _, count := range []int{3, 20} {
		board := sprite.Fit(sprite.Room{Right: 800, Floor: 300, Pegs: 4, Scale: 1}, count)
		largest := sprite.New(count, count, board, stackmachine.D)
		width, height := largest.Size()
		fmt.Printf("the largest of %d: %.0f×%.0f at %.1f\n", count, width, height, largest.Centre())
	}
	// Output:
	// the largest of 3: 188×45 at {700.0 277.5}
	// the largest of 20: 188×12 at {700.0 294.0}
}
