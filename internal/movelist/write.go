// Package movelist writes lists of moves, reads the lists that other programs
// print, and judges them.
package movelist

import (
	"fmt"
	"io"
	"strconv"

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

// Write prints the machine's next moves, at most count of them, in constant memory.
func Write(w io.Writer, m *stackmachine.Machine, format Format, count uint64) error {
	s := stream{w, m, m.Moves() + min(count, m.Total()-m.Moves())}
	switch format {
	case CSV:
		return s.write([]byte("move,disk,from,to\n"), func(out []byte) []byte {
			move, _ := m.Next()
			out = append(strconv.AppendUint(out, m.Moves(), 10), ',')
			out = strconv.AppendInt(out, int64(move.Disk), 10)
			return append(out, ',', move.From.String()[0], ',', move.To.String()[0], '\n')
		})
	case Trace:
		return s.writeTrace()
	case Pairs:
		return s.writeUnnumbered(func(out []byte, move puzzle.Move) []byte {
			return append(out, '1'+byte(move.From), ' ', '1'+byte(move.To), '\n')
		})
	}
	return s.writeUnnumbered(func(out []byte, move puzzle.Move) []byte {
		return fmt.Appendf(out, "Move a disk from %v to %v\n", move.From, move.To)
	})
}

// stream is a machine's way to a last move, and where to print it.
type stream struct {
	w    io.Writer
	m    *stackmachine.Machine
	last uint64
}

// write prints head, and then what advance appends as it runs the machine on.
func (s stream) write(head []byte, advance func([]byte) []byte) error {
	out := head
	for s.m.Moves() < s.last {
		if out = advance(out); len(out) >= chunk {
			if _, err := s.w.Write(out); err != nil {
				return err
			}
			out = out[:0]
		}
	}
	_, err := s.w.Write(out)
	return err
}

// writeUnnumbered prints a format in which equal calls print equal text. There
// are only six different calls with a given n. So the machine steps through each
// once, and when it makes that call again, steps over it while the text is repeated.
func (s stream) writeUnnumbered(line func([]byte, puzzle.Move) []byte) error {
	const n = 10
	var printed [3][3][]byte // by from and to
	return s.write(nil, func(out []byte) []byte {
		move, _ := s.m.Next()
		if out = line(out, move); move.Disk <= n || s.last-s.m.Moves() < puzzle.TowerMoves(n) {
			return out
		}
		for range move.Disk - n {
			s.m.Step() // each is a call, with one disk fewer
		}
		stack := s.m.Stack()
		call := stack[len(stack)-1]
		text := &printed[call.From][call.To]
		if *text != nil {
			s.m.Out()
		}
		for s.m.Moves() < call.Before+call.Moves {
			move, _ = s.m.Next()
			*text = line(*text, move)
		}
		return append(out, *text...)
	})
}

// writeTrace begins with the calls already in progress, so that an excerpt can be followed.
func (s stream) writeTrace() error {
	m := s.m
	if m.Moves() == s.last {
		return nil
	}
	for m.Step() == stackmachine.Returned {
	}
	m.Back()
	var head []byte
	for depth, call := range m.Stack() {
		head = fmt.Appendf(head, "%*s%v\n", 2*depth, "", call)
	}
	return s.write(head, func(out []byte) []byte {
		for {
			did := m.Step()
			if did == stackmachine.Returned {
				continue
			}
			stack := m.Stack()
			top := stack[len(stack)-1]
			if did == stackmachine.Moved {
				return fmt.Appendf(out, "%*smove disk %d from %v to %v\n", 2*len(stack), "", top.N, top.From, top.To)
			}
			out = fmt.Appendf(out, "%*s%v\n", 2*(len(stack)-1), "", top)
		}
	})
}

// LineBytes returns about how many bytes Write prints for each of a machine's moves.
func LineBytes(m *stackmachine.Machine, format Format) int {
	switch format {
	case Pairs:
		return len("1 3\n")
	case CSV:
		return len(strconv.FormatUint(m.Total(), 10) + ",1,A,C\n")
	case Trace:
		return len("hanoi(1, A, C, B)\nmove disk 1 from A to C\n") + 4*m.Position().Disks()
	}
	return len("Move a disk from A to C\n")
}
