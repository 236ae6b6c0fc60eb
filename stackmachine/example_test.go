package stackmachine_test

import (
	"fmt"
	"log"
	"strings"

	"hanoi/stackmachine"
)

func Example() {
	start, err := stackmachine.ParsePosition("AA")
	if err != nil {
		log.Fatal(err)
	}
	m := stackmachine.New(start, stackmachine.C)
	for move, ok := m.Next(); ok; move, ok = m.Next() {
		fmt.Println("disk", move.Disk, move.From, "→", move.To, m.Stack())
	}
	// Output:
	// disk 1 A → B [hanoi(2, A, C, B) hanoi(1, A, B, C)]
	// disk 2 A → C [hanoi(2, A, C, B)]
	// disk 1 B → C [hanoi(2, A, C, B) hanoi(1, B, C, A)]
}

// Any tower is solved in three steps.
func ExampleMachine_Over() {
	start, err := stackmachine.ParsePosition(strings.Repeat("A", 64))
	if err != nil {
		log.Fatal(err)
	}
	m := stackmachine.New(start, stackmachine.C)
	for range 3 {
		m.Over()
		fmt.Println(m.Moves(), "moves made,", m.Position().Distance(stackmachine.C), "left")
	}
	// Output:
	// 9223372036854775807 moves made, 9223372036854775808 left
	// 9223372036854775808 moves made, 9223372036854775807 left
	// 18446744073709551615 moves made, 0 left
}

// A procedure of your own may go wrong. This one forgets to clear the way.
func ExampleStart() {
	program, err := stackmachine.Parse(`
hasty(n, from, to, via):
  move disk n: from -> to
  if n>1: hasty(n-1, via, to, from)`)
	if err != nil {
		log.Fatal(err)
	}
	start, err := stackmachine.ParsePosition("AA")
	if err != nil {
		log.Fatal(err)
	}
	m := stackmachine.Start(program, stackmachine.Classic, start, stackmachine.C)
	if m.Step() == stackmachine.Stopped {
		fmt.Printf("line %d of %v: %v\n", m.Fault().Line, m.Top(), m.Fault().Refusal)
	}
	// Output: line 3 of hasty(2, A, C, B): illegal move from A to C: wrong disk
}
