package movelist

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"hanoi/internal/check/movelist/boards"
	"hanoi/internal/check/movelist/dialect"
	"hanoi/internal/puzzle"
)

// moveSource streams an output's moves, as a dialect.Reader does.
type moveSource interface {
	Next() *dialect.Item
	Err() error
	Pegs() dialect.Pegs
}

// boardMoves are the moves between the boards of an output.
type boardMoves struct {
	layout *boards.Layout
	reader *boards.Reader
	lines  *bufio.Scanner
	line   int
	pegs   dialect.Pegs
	pegOf  []puzzle.Peg // for each pile of a board
	steps  []boards.Step
	err    error
}

func newBoardMoves(text io.Reader, linesBefore int, layout *boards.Layout, o Options) *boardMoves {
	labels := layout.Labels
	if labels == nil {
		labels = []string{"A", "B", "C", "D"}[:len(o.Rules.Pegs())]
	}
	b := &boardMoves{layout: layout, reader: layout.NewReader(o.Position), lines: bufio.NewScanner(text), line: linesBefore}
	b.lines.Buffer(nil, dialect.LongestLine+1)
	b.pegs = dialect.LabelledPegs(labels, o.Rules)
	for _, label := range labels {
		peg, _ := b.pegs.Find(label)
		b.pegOf = append(b.pegOf, peg)
	}
	return b
}

func (b *boardMoves) Pegs() dialect.Pegs { return b.pegs }

func (b *boardMoves) Err() error {
	if b.err != nil {
		return b.err
	}
	if errors.Is(b.lines.Err(), bufio.ErrTooLong) {
		return &dialect.Refusal{Cause: dialect.LongLine, Line: Line{Number: b.line + 1}}
	}
	return b.lines.Err()
}

func (b *boardMoves) Next() *dialect.Item {
	for room := dialect.LongestSilence; len(b.steps) == 0; room -= len(b.lines.Bytes()) + 1 {
		if room < 0 {
			b.err = &dialect.Refusal{Cause: dialect.LongSilence, Line: Line{Number: b.line}}
		}
		if b.err != nil || !b.lines.Scan() {
			return nil
		}
		b.line++
		b.steps = b.reader.Line(b.line, b.lines.Text())
	}
	step := b.steps[0]
	b.steps = b.steps[1:]
	it := &dialect.Item{Line: step.FirstLine, LastLine: step.LastLine, Text: b.lines.Bytes()}
	if step.FirstLine < step.LastLine {
		it.Text = b.inOneLine(step.Board)
	}
	it.Move = puzzle.Move{Disk: step.Move.Disk, From: b.pegOf[step.Move.From], To: b.pegOf[step.Move.To]}
	if step.Begins {
		it.Tower = b.layout.Disks()
	}
	if step.Jumps {
		it.Unknown = &dialect.Refusal{Cause: dialect.BoardJumps, Line: it.Quoted()}
	}
	return it
}

func (b *boardMoves) inOneLine(board boards.Board) (line []byte) {
	names := b.pegs.Names()
	for i, pile := range board.Piles {
		line = fmt.Appendf(line, "%s: %v ", names[b.pegOf[i]], pile)
	}
	return line
}

// boardsIn returns the layout of the boards that an output shows, or nil, and whether it has moves besides.
// If it has, they are what is judged, even if only the boards are right.
func boardsIn(text *recorder, o Options) (layout *boards.Layout, hasMoves bool) {
	const longestSample, mostLines = 64 << 10, 1500
	lines := linesOf(text.head(longestSample))
	lines = lines[:min(len(lines), mostLines)]
	fewestDisks := 2 // any number could be taken for a board of one
	if o.Disks == 1 {
		fewestDisks = 1
	}
	layout, steps := boards.Learn(lines, boards.Options{Pegs: len(o.Rules.Pegs()), FewestDisks: fewestDisks, Start: o.Position})
	if layout == nil {
		return nil, false
	}
	// A move and its board may share a line, but then only known words tell it from the board.
	if steps[0].FirstLine == steps[0].LastLine && holdsMoves(lines, o, len(steps), true) {
		return layout, true
	}
	return layout, holdsMoves(layout.Without(lines), o, len(steps), false)
}

func linesOf(text []byte) []string {
	return strings.Split(strings.ReplaceAll(string(text), "\r", ""), "\n")
}

// holdsMoves reports whether some lines have a move, even a spoilt one, for at least every other step.
func holdsMoves(lines []string, o Options, steps int, onlyMarked bool) bool {
	list, err := dialect.NewReader(strings.NewReader(strings.Join(lines, "\n")), o.forReading())
	if err != nil {
		return causeOf(err) == dialect.Placeholder
	}
	moves := 0
	for list.Next() != nil {
		moves++
	}
	return moves > 1 && moves*2 >= steps && (list.IsMarked() || !onlyMarked)
}

func (o Options) forReading() dialect.Options {
	return dialect.Options{Rules: o.Rules, Start: o.Position, Pattern: o.Pattern, Ignore: o.Ignore}
}
