package dialect

import (
	"bytes"
	"io"
	"math/bits"
	"slices"
	"strings"

	"hanoi/internal/check/wording"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// The moves that a tower of two disks takes, and one of three. Fewer than the first could be almost anything.
const (
	movesOfTwoDisks   = 3
	movesOfThreeDisks = 7
)

// sample is the beginning of a list, cut into rows in one of the possible ways.
type sample struct {
	lexer   lexer
	cut     cut
	rules   puzzle.Rules
	start   puzzle.Position // the zero value stands for a tower under the first move
	rows    []*row          // those that have tokens
	partial bool            // more follows
}

// fill cuts a text into rows. The error is that of a line which is too long.
func (s *sample) fill(text []byte, mostRows int) error {
	scan := newScanner(bytes.NewReader(text), s.cut, 1)
	for rec, ok := scan.next(); ok; rec, ok = scan.next() {
		mayBeCutOff := s.partial && scan.isUsedUp()
		if len(s.rows) == mostRows || mayBeCutOff {
			s.partial = true
			break
		}
		if r := s.lexer.row(rec, nil); len(r.tokens) > 0 {
			r.index = len(s.rows)
			s.rows = append(s.rows, &r)
		}
	}
	if scan.err != io.EOF {
		return scan.err
	}
	return nil
}

// isTowerLength reports whether a number of moves is 2^n−1 for some n.
func isTowerLength(moves int) bool { return bits.OnesCount(uint(moves+1)) == 1 }

// isFull reports whether a whole list has the length of a solution, as most lists with a bug still do.
func (s *sample) isFull(moves int) bool { return !s.partial && moves > 1 && isTowerLength(moves) }

// play returns the disk of each move up to the first illegal one, and whether the moves solve a puzzle, which is too much for chance.
// It leaves the stricter rules to the judge, since a list that breaks them is a list all the same.
func (s *sample) play(names pegs, moves []route) (disks []int, solves bool) {
	rules := puzzle.Classic
	if s.rules == puzzle.FourPegs {
		rules = s.rules
	}
	at := s.start
	largest := s.start.Disks()
	for _, rt := range moves {
		move := names.move(rt, anyDisk)
		if at.Disks() == 0 {
			at = puzzle.Tower(puzzle.MaxDisks, move.From)
		}
		after, err := rules.Apply(at, move)
		if err != nil {
			return disks, false
		}
		disk := at.Top(move.From)
		disks = append(disks, disk)
		largest = max(largest, disk)
		at = after
	}
	return disks, s.isSolution(at, largest, len(moves))
}

// isSolution reports whether so many legal moves, which end at a position and have moved disks up to the largest, solve a puzzle.
func (s *sample) isSolution(end puzzle.Position, largest, moves int) bool {
	if largest < 2 || moves < movesOfTwoDisks {
		return false
	}
	const convincingDisk = 4 // a list that is legal until this one moves is taken on trust
	if s.partial && largest >= convincingDisk {
		return true
	}
	isLengthKnown := s.rules == puzzle.Classic && s.start.Disks() == 0
	if isLengthKnown && uint64(moves) != puzzle.TowerMoves(largest) {
		return false
	}
	return puzzle.IsTower(puzzle.Smallest(end, largest))
}

// noMoves says what a sample seems to hold instead of moves.
func (s *sample) noMoves() *Refusal {
	if refusal := s.crash(); refusal != nil {
		return refusal
	}
	boards, onePeg := 0, 0
	for _, r := range upTo(s.rows, usualRows) {
		switch {
		case r.isUnformatted():
			return &Refusal{Cause: Placeholder, Line: r.quoted(), Name: r.placeholder()}
		case r.mayBeBoard():
			boards++
		case r.mayBeMoveToOnePeg():
			onePeg++
		}
	}
	refusal := &Refusal{Cause: NoMoves}
	if len(s.rows) > 0 {
		refusal.Line = lastOf(s.rows).quoted()
	}
	switch {
	case s.lexer.pattern != nil:
		refusal.Cause = NoneFitPattern
	case onePeg >= movesOfTwoDisks && onePeg > len(s.rows)/3:
		refusal.Cause = OnlyOnePeg
	case boards > usualPegs && boards > len(s.rows)/2: // one board alone may have a row for each peg
		refusal.Cause = OnlyBoards
	case boards > 0 && strings.Contains(refusal.Line.Text, "["):
		refusal.Cause = OnlyTheEnd
	}
	return refusal
}

// crash returns the refusal for the first row that tells of an overflow, or else for the last error message, or nil.
func (s *sample) crash() (refusal *Refusal) {
	for _, r := range s.rows {
		switch {
		case r.isOverflow():
			return &Refusal{Cause: Overflowed, Line: r.quoted()}
		case r.isCrash():
			refusal = &Refusal{Cause: Crashed, Line: r.quoted()}
		}
	}
	return refusal
}

func (r *row) isCrash() bool { return r.hasRole(wording.CrashWord) }

func (r *row) isOverflow() bool { return r.isCrash() && wording.TellsOfOverflow(r.text) }

// isUnformatted reports whether a row seems to be a move that shows its format instead of its values: "from {source} to {target}".
func (r *row) isUnformatted() bool {
	fields := len(wording.Placeholders(r.text))
	isWorded := r.hasRole(wording.Marker) && slices.ContainsFunc(r.tokens, token.IsPlaceholder)
	isCall := wording.MarksOf(r.tokens).AtLeast(wording.CallMark)
	return !isCall && (fields > 1 || fields == 1 && isWorded)
}

// placeholder returns the first field of a format that a row shows as it stands, or "".
func (r *row) placeholder() string {
	fields := wording.Placeholders(r.text)
	if len(fields) == 0 {
		return ""
	}
	return i18n.Excerpt(fields[0])
}

// mayBeBoard reports whether a row is like "[3, 2] [] [1]" or "left tower: 3 2".
func (r *row) mayBeBoard() bool {
	mayBeOnBoard := func(t token) bool { return !t.IsWord() || t.Is(wording.PegWord|wording.HeadingWord) }
	return strings.Contains(r.text, "[]") || all(r.tokens, mayBeOnBoard)
}

// mayBeMoveToOnePeg reports whether a row is like "Move disk 1 to C".
func (r *row) mayBeMoveToOnePeg() bool {
	return r.hasRole(wording.Marker) && r.hasRole(wording.DiskWord) && wording.MarksOf(r.tokens) == 0
}
