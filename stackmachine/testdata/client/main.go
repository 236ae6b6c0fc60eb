// This program, of another module, gives the machine a procedure of its own.
package main

import (
	"fmt"
	"log"

	"hanoi/stackmachine"
)

const slow = `slow(n, from, to, via):
  if n>1: slow(n-1, from, to, via)
  move: from -> via
  if n>1: slow(n-1, to, from, via)
  move: via -> to
  if n>1: slow(n-1, from, to, via)`

func main() {
	program, err := stackmachine.Parse(slow)
	if err != nil {
		log.Fatal(err)
	}
	start, err := stackmachine.ParsePosition("AA")
	if err != nil {
		log.Fatal(err)
	}
	m := stackmachine.Start(program, stackmachine.Adjacent, start, stackmachine.C)
	for m.Step() != stackmachine.Nothing {
	}
	fmt.Println("adjacent:", m.Moves(), "moves to", m.Position())

	m.Seek(4)
	top := m.Stack()[1]
	fmt.Printf("after %d moves: %v in %q\n", m.Moves(), m.Stack(), top.Listing()[top.Line-1])

	m = stackmachine.Start(program, stackmachine.Cyclic, start, stackmachine.C)
	m.Out()
	fmt.Printf("cyclic: line %d: %v, after %d moves\n", m.Fault().Line, m.Fault().Refusal, m.Moves())

	_, err = stackmachine.Parse("f(n, a):jump")
	fmt.Println(err)
}
