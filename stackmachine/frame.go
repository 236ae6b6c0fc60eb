package stackmachine

import (
	"iter"
	"math"
	"math/big"
	"strings"

	"hanoi/internal/procedure"
)

// Frame describes a call in the terms of the classic puzzle, whose counts all fit a
// uint64. Call describes one of any shape and length.
type Frame struct {
	// Gather is true for a call of gather.
	Gather bool
	// N is the call's first number: it works on disks 1 to N.
	N int
	// From, To and Via are its pegs, in their order. A call that is given only To, as
	// gather is, comes From the peg of disk N; if that is To, all three are the same.
	From, To, Via Peg
	// Line is the line that the call last ran or waits in, from 1. It resumes after it.
	Line int
	// The call makes Moves moves, after the solution's first Before.
	Before, Moves uint64

	text, listing string
}

// String returns the call as it would be written, such as hanoi(2, B, C, A).
func (f Frame) String() string { return f.text }

// Listing returns the lines of the program that f is part of: Line 1 is element 0.
func (f Frame) Listing() []string { return strings.Split(f.listing, "\n") }

// Moves returns the number of moves made so far, or the largest uint64 if they are more.
func (m *Machine) Moves() uint64 { return capped(m.BigMoves()) }

// Total returns the number of moves in the whole run, or the largest uint64 if they are more.
func (m *Machine) Total() uint64 { return capped(m.BigTotal()) }

// Stack returns a copy of the call stack, outermost frame first.
func (m *Machine) Stack() []Frame {
	frames := make([]Frame, len(m.stack))
	listing := m.listing()
	for i, call := range m.CallStack() {
		frames[i] = frameOf(call, listing)
	}
	return frames
}

// Calls yields every call of the whole run whose N is at least minN, in the order in
// which they are made. It does not look inside smaller calls, nor step the machine.
func (m *Machine) Calls(minN int) iter.Seq[Frame] {
	return func(yield func(Frame) bool) {
		listing := m.listing()
		for call := range m.callsThat(func(v visit) bool { return firstNumber(v.record.args) >= minN }) {
			if !yield(frameOf(call, listing)) {
				return
			}
		}
	}
}

func (m *Machine) listing() string {
	if m.outermost == nil {
		return ""
	}
	return strings.TrimRight(strings.Join(m.outermost.procedure.program.Lines, "\n"), "\n")
}

func frameOf(call Call, listing string) Frame {
	f := Frame{
		Gather:  call.Procedure.Name == "gather",
		N:       firstNumber(call.Args),
		Line:    call.Line,
		Before:  capped(call.Before),
		Moves:   capped(call.Moves),
		text:    call.String(),
		listing: listing,
	}
	var pegs []Peg
	for _, arg := range call.Args {
		if peg, isPeg := arg.Peg(); isPeg {
			pegs = append(pegs, peg)
		}
	}
	if len(pegs) == 1 && f.N >= 1 {
		pegs = []Peg{call.Start.PegOf(f.N), pegs[0]}
	}
	if len(pegs) < 2 {
		return f
	}
	f.From, f.To = pegs[0], pegs[1]
	switch {
	case len(pegs) > 2:
		f.Via = pegs[2]
	case f.From == f.To:
		f.Via = f.To
	default:
		f.Via = otherPeg(procedure.PegValue(f.From), procedure.PegValue(f.To))
	}
	return f
}

func firstNumber(args []Value) int {
	for _, arg := range args {
		if n, isNumber := arg.Number(); isNumber {
			return n
		}
	}
	return 0
}

func capped(count *big.Int) uint64 {
	if !count.IsUint64() {
		return math.MaxUint64
	}
	return count.Uint64()
}
