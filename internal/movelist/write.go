// Package movelist writes lists of moves, reads the lists that other programs
// print, and judges them.
package movelist

import (
	"fmt"
	"io"
	"strconv"
	"strings"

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

// chunk is the size of one write: small enough to stay in the CPU's cache.
const chunk = 96 << 10

// Write prints the machine's next moves, at most count of them, in constant memory.
func Write(w io.Writer, m *stackmachine.Machine, format Format, count uint64) error {
	count = min(count, m.Total()-m.Moves())
	switch format {
	case CSV:
		return stream(w, []byte("move,disk,from,to\n"), count, func(out []byte) []byte {
			move, _ := m.Next()
			out = append(strconv.AppendUint(out, m.Moves(), 10), ',')
			out = strconv.AppendInt(out, int64(move.Disk), 10)
			return append(out, ',', move.From.String()[0], ',', move.To.String()[0], '\n')
		})
	case Trace:
		return writeTrace(w, m, count)
	}
	return writeFixed(w, m, format, count)
}

// stream writes head, and then what appendMove adds for each move.
func stream(w io.Writer, head []byte, count uint64, appendMove func([]byte) []byte) error {
	out := head
	for range count {
		if out = appendMove(out); len(out) >= chunk {
			if _, err := w.Write(out); err != nil {
				return err
			}
			out = out[:0]
		}
	}
	_, err := w.Write(out)
	return err
}

// writeFixed prints a format whose lines differ only in two bytes. The buffer is
// filled with the wording once, and a move costs two stores.
func writeFixed(w io.Writer, m *stackmachine.Machine, format Format, count uint64) error {
	wording, firstPeg := "Move a disk from ? to ?\n", byte('A')
	if format == Pairs {
		wording, firstPeg = "? ?\n", '1'
	}
	width, from, to := len(wording), strings.Index(wording, "?"), strings.LastIndex(wording, "?")
	buffer := []byte(strings.Repeat(wording, chunk/width))
	for count > 0 {
		lines := min(count, uint64(chunk/width))
		out := buffer[:int(lines)*width]
		for i := 0; i < len(out); i += width {
			move, _ := m.Next()
			out[i+from], out[i+to] = firstPeg+byte(move.From), firstPeg+byte(move.To)
		}
		if _, err := w.Write(out); err != nil {
			return err
		}
		count -= lines
	}
	return nil
}

// writeTrace begins with the calls already in progress, so that an excerpt can be followed.
func writeTrace(w io.Writer, m *stackmachine.Machine, count uint64) error {
	if count == 0 {
		return nil
	}
	for m.Step() == stackmachine.Returned {
	}
	m.Back()
	var head []byte
	for depth, call := range m.Stack() {
		head = fmt.Appendf(head, "%*s%v\n", 2*depth, "", call)
	}
	return stream(w, head, count, func(out []byte) []byte {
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
