// This program uses all that the release exports, as another module may: with
// unkeyed literals, comparisons, and the methods of aliased types.
package main

import (
	"crypto/sha256"
	"fmt"
	"image/color"
	"time"

	"hanoi/assets"
	"hanoi/sprite"
	"hanoi/stackmachine"
)

func main() {
	machine()
	disk()
	costume := assets.Costume(6, color.White)
	fmt.Println(costume.Bounds(), costume.RGBAAt(4, 2))
}

func machine() {
	fmt.Println([]stackmachine.Action{stackmachine.Nothing, stackmachine.Called, stackmachine.Moved, stackmachine.Returned})
	fmt.Printf("%v %d\n", []stackmachine.Peg{stackmachine.A, stackmachine.B, stackmachine.C}, []stackmachine.Peg{stackmachine.C})
	for _, letters := range []string{"", "ABD", "AB4", "cab", "123"} {
		p, err := stackmachine.ParsePosition(letters)
		fmt.Println(p, err != nil)
	}
	for _, letters := range []string{"AAA", "CABBA", "CC"} {
		p, _ := stackmachine.ParsePosition(letters)
		fmt.Println(p.String(), p.Disks(), p.PegOf(1).String(), p.Top(stackmachine.A), p.Distance(stackmachine.C), p == stackmachine.Position{})
		m, steps := stackmachine.New(p, stackmachine.C), sha256.New()
		for m.Step() != stackmachine.Nothing {
			fmt.Fprintf(steps, "%v %v %v %#v\n", m.Last(), m.Moves(), m.Position(), m.Stack())
		}
		fmt.Printf("%d %x\n", m.Total(), steps.Sum(nil))
		m.Seek(3)
		fmt.Println(m.Back(), m.Stack())
		m.Over()
		m.Out()
		move, ok := m.Next()
		fmt.Println(move, ok, move == stackmachine.Move{2, stackmachine.A, stackmachine.B}, move.Disk, move.From, move.To)
		for call := range m.Calls(3) {
			fmt.Println(call.String(), call.Gather, call.N, call.From, call.To, call.Via, call.Line, call.Before, call.Moves)
		}
	}
	for _, gathers := range []bool{false, true} {
		fmt.Printf("%q\n", stackmachine.Frame{gathers, 1, 0, 1, 2, 1, 0, 1}.Listing())
	}
}

func disk() {
	var peg sprite.Peg = stackmachine.B
	board := sprite.Board{0, 600, 100, 400}
	d := sprite.New(2, 3, board, peg)
	show := func() { fmt.Printf("%.1f %v %v\n", d.Centre(), d.InFront(), d.Moving()) }
	width, height := d.Size()
	fmt.Printf("%.1f %.1f %.1f %v %v\n", board.PegX(peg), width, height, d.Colour(), d.Touches(sprite.Point{300, 350}))
	d.GoTo(0, 0)
	show()
	d.Glide(2, 1, time.Second)
	fmt.Println(d.Advance(time.Second / 2))
	show()
	d.Lift(1, time.Second)
	fmt.Println(d.Advance(3 * time.Second))
	show()
	d.Grab(d.Centre())
	d.DragTo(sprite.Point{X: 5, Y: 6})
	show()
}
