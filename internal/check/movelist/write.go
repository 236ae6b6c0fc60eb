// Package movelist writes lists of moves (write.go), and judges the lists that other programs print (check.go).
//
// Package dialect finds the moves in an output, or else package boards finds them between its boards (checker.go). The moves
// are cut into runs (runs.go), and each run is played by the rules (referee.go). What the user left open, the number of disks
// and the goal, is inferred afterwards (infer.go), and a common bug is known by the list that it prints (mistakes.go). Last,
// doubt.go takes back any verdict that another reading could overturn: a refusal is better than a wrong verdict.
package movelist

import (
	"fmt"
	"io"
	"math/big"
	"strconv"

	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// Format is a form in which Write prints moves.
type Format string

// The formats.
const (
	Text  Format = "text"
	Pairs Format = "pairs"
	CSV   Format = "csv"
	Trace Format = "trace"
)

// chunk is about the size of one write: small enough for a pipe to take it whole.
const chunk = 24 << 10

// output gathers text, and writes it a chunk at a time.
type output struct {
	to   io.Writer
	text []byte
}

func (o *output) flush() error {
	_, err := o.to.Write(o.text)
	o.text = o.text[:0]
	return err
}

func (o *output) isFull() bool { return len(o.text) >= chunk }

// Write prints a machine's next moves, at most count of them, in constant memory. If
// it comes to an illegal move it prints that too, and leaves the machine at its fault.
func Write(w io.Writer, m *stackmachine.Machine, format Format, count uint64) error {
	out := &output{to: w}
	if format == Trace {
		return writeTrace(out, m, count)
	}
	if format == CSV {
		out.text = append(out.text, "move,disk,from,to\n"...)
	}
	if count == 0 || m.Fault() != nil {
		return out.flush()
	}
	last := new(big.Int).Add(m.BigMoves(), new(big.Int).SetUint64(count))
	lines := newMoveLines(format, m.BigMoves())
	for move := range m.Ahead() {
		out.text = lines.add(out.text, move)
		if out.isFull() {
			if err := out.flush(); err != nil {
				return err
			}
		}
		count--
		if count == 0 {
			break
		}
	}
	m.SeekBig(last)
	if fault := m.Fault(); fault != nil && fault.Cause == procedure.IllegalMove {
		out.text = lines.add(out.text, fault.Refusal.Move)
	}
	return out.flush()
}

// increment adds one to decimal digits, which is faster than writing a big number afresh.
func increment(digits []byte) []byte {
	for i := len(digits) - 1; i >= 0; i-- {
		digits[i]++
		if digits[i] <= '9' {
			return digits
		}
		digits[i] = '0'
	}
	return append([]byte{'1'}, digits...)
}

// moveLines makes the line for each move.
type moveLines struct {
	byPegs [4][4]string // the part that depends only on the two pegs, from and to
	number []byte       // of the last move, if each line begins with that and the disk
}

// newMoveLines returns those of a format other than Trace, for the moves after some that are made.
func newMoveLines(format Format, made *big.Int) *moveLines {
	var lines moveLines
	for _, from := range puzzle.FourPegs.Pegs() {
		for _, to := range puzzle.FourPegs.Pegs() {
			line := fmt.Sprintf("Move a disk from %v to %v\n", from, to)
			switch format {
			case Pairs:
				line = fmt.Sprintf("%d %d\n", from+1, to+1)
			case CSV:
				line = fmt.Sprintf(",%v,%v\n", from, to)
			}
			lines.byPegs[from][to] = line
		}
	}
	if format == CSV {
		lines.number = made.Append(nil, 10)
	}
	return &lines
}

// add appends the next move's line to a text.
func (l *moveLines) add(text []byte, move puzzle.Move) []byte {
	if l.number != nil {
		text = l.addNumbers(text, move.Disk)
	}
	return append(text, l.byPegs[move.From][move.To]...)
}

func (l *moveLines) addNumbers(text []byte, disk int) []byte {
	l.number = increment(l.number)
	text = append(text, l.number...)
	text = append(text, ',')
	return strconv.AppendInt(text, int64(disk), 10)
}

func (o *output) addTracedMove(move puzzle.Move) {
	o.text = fmt.Appendf(o.text, "move disk %d from %v to %v\n", move.Disk, move.From, move.To)
}

func (o *output) addCall(call procedure.Call) {
	o.indent(call.Depth)
	o.text = append(o.text, call.String()...)
	o.text = append(o.text, '\n')
}

func (o *output) indent(depth int) {
	for range depth {
		o.text = append(o.text, "  "...)
	}
}

// writeTrace begins with the calls already in progress, so that an excerpt can be followed.
func writeTrace(out *output, m *stackmachine.Machine, count uint64) error {
	_, fault := m.Ending()
	finished := fault == nil && m.BigMoves().Cmp(m.BigTotal()) == 0
	if count == 0 || finished || m.Fault() != nil {
		return nil
	}
	for m.Step() == stackmachine.Returned {
	}
	m.Back()
	stack := m.CallStack()
	for _, call := range stack {
		out.addCall(call)
	}
	// Calls that move nothing can be as many as moves, and no count would end them.
	const mostIdleCalls = 1000 // between two moves; after that, what is inside them is left out
	depth := len(stack)
	idleCalls := 0
	for count > 0 {
		switch m.Step() {
		case stackmachine.Called:
			call := m.Top()
			out.addCall(call)
			idleCalls++
			if idleCalls > mostIdleCalls && call.Returns && call.Disks == 0 {
				m.Out()
			} else {
				depth++
			}
		case stackmachine.Returned:
			depth--
		case stackmachine.Moved:
			out.indent(depth)
			out.addTracedMove(m.LastMove())
			idleCalls = 0
			count--
		case stackmachine.Stopped:
			if fault.Cause == procedure.IllegalMove {
				out.indent(depth)
				out.addTracedMove(fault.Refusal.Move)
			}
		case stackmachine.Nothing:
			return out.flush()
		}
		if out.isFull() {
			if err := out.flush(); err != nil {
				return err
			}
		}
	}
	return out.flush()
}

// LineBytes returns about how many bytes Write prints for each of so many moves.
func LineBytes(format Format, moves *big.Int, disks int) int {
	switch format {
	case Pairs:
		return len("1 3\n")
	case CSV:
		return len(moves.String() + ",1,A,C\n")
	case Trace:
		return len("hanoi(1, A, C, B)\nmove disk 1 from A to C\n") + 4*disks
	}
	return len("Move a disk from A to C\n")
}
