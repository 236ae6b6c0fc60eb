package dialect

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"

	"hanoi/internal/check/wording"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

const (
	// usualSample and usualRows are enough to show the wording of a list that has no long preamble.
	usualSample = 32 << 10
	usualRows   = 600
)

// sample is the beginning of a list, cut into rows in one of the possible ways.
type sample struct {
	lexer   lexer
	cut     cut
	rules   puzzle.Rules
	start   puzzle.Position // the zero value stands for a tower under the first move
	rows    []*row
	partial bool // more follows
}

// fit counts the rows of a sample that a grammar calls moves, and unknown.
type fit struct {
	moves, unknown int
	crowded        bool // a row holds several moves
}

// infer proposes a grammar for the beginning of a list. It goes by lines, unless
// they show no moves or several, and another cut finds more moves than they could hold.
func (s sample) infer(head []byte, mostRows int) (best *grammar, bestFit fit, refusal error) {
	cuts := []cut{{at: byLine}, {at: byBracket}}
	if mostRows == usualRows { // to try everything on a large sample would take seconds
		cuts = append(cuts, cut{at: "\n,;[]"}, cut{at: "\n\"'"}, cut{at: "\n.;|!"}, cut{at: "\n ,;[]"}, cut{at: byLine})
	}
	for i, c := range cuts {
		if i > 0 && c.at == byLine {
			c.before = repeatedWord(head)
		}
		if i > 0 && c.before == "" && !bytes.ContainsAny(head, strings.TrimPrefix(c.at, "\n")) {
			continue
		}
		for _, splitsPairs := range []bool{false, true} {
			way := s
			first := i == 0 && !splitsPairs
			way.cut, way.lexer.splitsPairs = c, splitsPairs
			tooLong := way.fill(head, mostRows)
			g, f, err := way.learn()
			if first || err == nil && f.moves > bestFit.moves+bestFit.unknown && (f.moves > 3 || refusal != nil || bestFit.unknown > 0) {
				best = g
				bestFit = f
				refusal = err
			}
			if r, ok := errors.AsType[*Refusal](err); first && ok && r.Cause == Placeholder { // another cut could only hide it
				return nil, f, err
			}
			if first && err != nil && tooLong != nil {
				refusal = tooLong
			}
			if refusal == nil && !bestFit.crowded && bestFit.moves > max(2, 2*bestFit.unknown) {
				return best, bestFit, nil
			}
			if !slices.ContainsFunc(way.rows, func(r *row) bool { return twoPegsIn(r.tokens[len(r.tokens)-1]) != nil }) {
				break
			}
		}
	}
	return best, bestFit, refusal
}

// repeatedWord returns the first word that comes again and again on its line, or "".
func repeatedWord(head []byte) string {
	for line := range bytes.Lines(head) {
		for _, w := range wording.Split(nil, string(line[:min(len(line), 200)])) {
			if w.IsWord() && w.Role&wording.Marker == 0 && bytes.Count(line, []byte(w.Text)) > 2 {
				return w.Text
			}
		}
	}
	return ""
}

func (s *sample) fill(head []byte, mostRows int) error {
	scan := newScanner(bytes.NewReader(head), s.cut, 1)
	for rec, ok := scan.next(); ok; rec, ok = scan.next() {
		if len(s.rows) == mostRows || s.partial && len(scan.unread) == 0 && scan.err == io.EOF {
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

// play returns the disk of each move up to the first illegal one, and whether
// the moves are a whole shortest solution, too long for chance.
func (s *sample) play(p pegs, moves []route) (disks []int, solves bool) {
	rules := puzzle.Classic
	at := s.start
	largest := s.start.Disks()
	if s.rules == puzzle.FourPegs {
		rules = s.rules
	}
	for _, m := range moves {
		move := p.move(m, 0)
		if at.Disks() == 0 {
			at = puzzle.Tower(puzzle.MaxDisks, move.From)
		}
		disk := at.Top(move.From)
		after, err := rules.Apply(at, move)
		if err != nil {
			return disks, false
		}
		at = after
		disks = append(disks, disk)
		largest = max(largest, disk)
	}
	shortest := uint64(len(moves)) == puzzle.TowerMoves(largest) || s.rules != puzzle.Classic || s.start.Disks() > 0
	return disks, largest > 1 && len(moves) > 2 && (shortest && puzzle.IsTower(puzzle.Smallest(at, largest)) || s.partial && largest > 3)
}

// noMoves says what a sample seems to hold instead of moves.
func (s *sample) noMoves() *Refusal {
	shown, onePeg := 0, 0
	refusal := &Refusal{Cause: NoMoves}
	for i, r := range s.rows {
		switch {
		case wording.HasRole(r.tokens, wording.CrashWord) && wording.TellsOfOverflow(r.text):
			return &Refusal{Cause: Overflowed, Line: r.quoted()}
		case wording.HasRole(r.tokens, wording.CrashWord):
			refusal = &Refusal{Cause: Crashed, Line: r.quoted()}
		case refusal.Cause != NoMoves || i >= usualRows:
		case r.isUnformatted():
			refusal = &Refusal{Cause: Placeholder, Line: r.quoted(), Name: i18n.Excerpt(wording.Placeholders(r.text)[0])}
		case strings.Contains(r.text, "[]") || all(r.tokens, mayBeOnBoard):
			shown++
		case wording.HasRole(r.tokens, wording.Marker) && wording.HasRole(r.tokens, wording.DiskWord) && wording.MarksOf(r.tokens) == 0:
			onePeg++
		}
		if refusal.Cause == NoMoves {
			refusal.Line = r.quoted()
		}
	}
	switch {
	case refusal.Cause != NoMoves:
	case s.lexer.pattern != nil:
		refusal.Cause = NoneFitPattern
	case onePeg > 2 && onePeg*3 > len(s.rows):
		refusal.Cause = OnlyOnePeg
	case shown > 3 && shown*2 > len(s.rows):
		refusal.Cause = OnlyBoards
	case shown > 0 && strings.Contains(refusal.Line.Text, "["):
		refusal.Cause = OnlyTheEnd
	}
	return refusal
}

// isUnformatted reports whether a row seems to be a move that shows its format instead of its values.
func (r *row) isUnformatted() bool {
	fields := len(wording.Placeholders(r.text))
	isWorded := wording.HasRole(r.tokens, wording.Marker) && slices.ContainsFunc(r.tokens, token.IsPlaceholder)
	return (fields > 1 || fields == 1 && isWorded) && wording.MarksOf(r.tokens) < wording.CallMark
}

func mayBeOnBoard(t token) bool { return !t.IsWord() || t.Is(wording.PegWord|wording.HeadingWord) }
