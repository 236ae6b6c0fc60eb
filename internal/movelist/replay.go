package movelist

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"hanoi/internal/puzzle"
)

// Options make a reading strict. What is left at its zero value is inferred.
type Options struct {
	Disks    int
	From, To string
	Position puzzle.Position
	Pattern  string
}

// Line is a line of a list, or one item of a bracketed list.
type Line struct {
	Number int
	Text   string
}

// Replay is a judged list, held whole so that it can be watched.
type Replay struct {
	Start    puzzle.Position
	Goal     puzzle.Peg
	Names    [3]string
	Moves    []puzzle.Move
	Lines    []Line
	Illegal  bool
	Attempt  puzzle.Move
	Reading  string
	Outcome  string
	Strays   int
	Expected string
}

// Load reads a list in the text format of Write.
func Load(r io.Reader, o Options) (*Replay, error) {
	replay := &Replay{Start: puzzle.Tower(max(o.Disks, 3), puzzle.A), Goal: puzzle.C, Names: [3]string{"A", "B", "C"}}
	at := replay.Start
	for lines := bufio.NewScanner(r); lines.Scan() && !replay.Illegal; {
		var from, to rune
		if _, err := fmt.Sscanf(lines.Text(), "Move a disk from %c to %c", &from, &to); err != nil || min(from, to) < 'A' || max(from, to) > 'C' {
			return nil, errors.New("a line is not a move such as “Move a disk from A to C”")
		}
		move := puzzle.Move{Disk: at.Top(puzzle.Peg(from - 'A')), From: puzzle.Peg(from - 'A'), To: puzzle.Peg(to - 'A')}
		replay.Lines = append(replay.Lines, Line{len(replay.Lines) + 1, fmt.Sprintf("Move a disk from %c to %c", from, to)})
		var err error
		if at, err = puzzle.Apply(at, move); err != nil {
			replay.Illegal, replay.Attempt, replay.Outcome = true, move, err.Error()
		} else {
			replay.Moves = append(replay.Moves, move)
		}
	}
	return replay, nil
}
