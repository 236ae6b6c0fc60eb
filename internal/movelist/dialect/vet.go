package dialect

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// ErrEmpty is the error of a list with nothing in it, or only a table's header.
var ErrEmpty = errors.New("it is empty")

var (
	errNoMoves = errors.New("it holds no moves")
	errCrowded = errors.New("several moves share a line, with nothing clear between them")
)

// vet refuses a guess that could as well be something other than moves. A
// solution vouches for itself; a list with a bug must be plain from its shape.
func (s *sample) vet(g guess, moves []candidate, solves bool) error {
	first := moves[0]
	if slices.ContainsFunc(moves, func(c candidate) bool { return c.crowded }) || len(moves) == 1 && first.holdsTwo(g) {
		return errCrowded
	}
	if s.lexer.pattern != nil || solves && len(moves) > 2 {
		return nil
	}
	doubt := func(cause string) error {
		return fmt.Errorf("line %d, “%s”, %s", first.line, Excerpt(first.text), cause)
	}
	onlyCalls := !slices.ContainsFunc(moves, func(c candidate) bool { return !tellsOfCall(c.tokens) })
	switch {
	case onlyCalls && (len(moves) < 3 || g.firmness < 2 || hasRole(first.tokens, pluralWord)):
		return doubt("tells of a task or a call, and no line tells of a single move")
	case s.tooFew(g, moves), s.contrived(g, moves), g.firmness == 0 && s.tooLoose(g, moves),
		s.lexer.unjoins && (g.pegs.inSeries() == nil || first.j > first.i+1), s.lexer.remedial() && (!g.varies() || g.pegs.overlap()):
		return s.noMoves()
	case g.firmness < 2 && g.pegs.numeric() && (namesDisk(first.tokens, first.i) || namesDisk(first.tokens, first.j)):
		return doubt("seems to name a disk and only one peg")
	case g.firmness == 0 && !g.link.bare() && len(moves) > 2 && s.solves(g.pegs, swapped(sightingsOf(moves))):
		return doubt("has no word that tells the source from the target, and the list is right only if the target comes first")
	}
	return nil
}

// tooFew reports whether the moves are so few that they may be a prompt, or a chance likeness in prose.
func (s *sample) tooFew(g guess, moves []candidate) bool {
	crashed := slices.ContainsFunc(s.rows, func(r row) bool { return hasRole(r.tokens, crashWord) })
	// A lone row may be a heading, beside moves that were too few to be noticed. A board names each peg once.
	rivalled := !moves[0].namesItsDisk() && slices.ContainsFunc(s.rows, func(r row) bool {
		n := len(g.pegs.mentions(r.tokens))
		return r.index != moves[0].index && len(r.tokens) > 1 && n > min(g.firmness, 1) && n != len(g.pegs) && !tellsOfCall(r.tokens)
	})
	return !g.familiar && (len(moves) < 3 || len(moves)*8 < len(s.rows)) || len(moves) < 3 && g.pegs.natural() == nil && len(s.rows) > 2*len(moves) ||
		len(moves) == 1 && (crashed || rivalled || g.firmness == 0 && len(s.rows) > 2)
}

// contrived reports whether the pegs may be mere wording, or the moves scraps of lines that were cut up.
func (s *sample) contrived(g guess, moves []candidate) bool {
	const few = 4
	uneven := slices.ContainsFunc(moves, func(c candidate) bool { return c.stem != moves[0].stem })
	if s.cut != byLine && len(moves) <= few && (uneven || !g.familiar && g.pegs.numeric()) {
		return true
	}
	if s.cut == byStop && g.firmness == 0 && strings.Contains(g.link.text, ")(") { // "(1 . 3) (1 . 2)", cut at its dots
		return true
	}
	return !g.familiar && (!g.varies() || g.pegs.index(token{key: article}) >= 0 ||
		s.lexer.remedial() && g.pegs.mixed() || g.firmness == 0 && s.cut != byLine && s.cut != byBracket)
}

// tooLoose reports whether pairs that no word or arrow marks may as well be a board or a call.
func (s *sample) tooLoose(g guess, moves []candidate) bool {
	first := moves[0]
	switch {
	case first.third, g.countsSteps(), repeats(sightingsOf(moves))*2 >= len(moves):
		return true
	case !g.varies() && (len(first.tokens) > 4 || len(moves)*2 < len(s.rows)):
		return true
	case !g.pegs.numeric():
		return false
	case len(moves) < 3 && numbers(first.tokens[first.i:]) > 2:
		return true
	}
	return g.link.bare() && !s.fillsColumns(g, moves)
}

func numbers(tokens []token) (n int) {
	for _, t := range tokens {
		if t.kind == number {
			n++
		}
	}
	return n
}

// fillsColumns tells bare numbers that are moves from those that draw a board:
// moves have few columns, seldom repeat a peg, and are not lost among other rows.
func (s *sample) fillsColumns(g guess, moves []candidate) bool {
	rivals := 0
	for i, r := range s.rows {
		if n := numbers(r.tokens); n > 1 || n > 0 && i > moves[0].index && i < moves[len(moves)-1].index {
			rivals++
		}
	}
	columns := numbers(moves[0].tokens[moves[0].prompt:])
	return g.pegs.inSeries() != nil && columns <= 4 && len(moves)*4 >= rivals*3 && (columns == 2 || repeats(sightingsOf(moves))*5 <= len(moves))
}

// holdsTwo reports whether a row has enough marks, or bare names, for two moves.
func (c candidate) holdsTwo(g guess) bool {
	names := 0
	for _, t := range c.tokens {
		if t.kind == c.tokens[c.i].kind && (t.kind != word || t.role&pegWord != 0 || g.pegs.index(t) >= 0) {
			names++
		}
	}
	return marks(c.tokens) > 4 || g.firmness < 2 && names > 3
}

// marks counts the arrows and the words for "from" and "to".
func marks(tokens []token) (n int) {
	for _, t := range tokens {
		if t.role&(fromWord|toWord) != 0 {
			n++
		}
		n += 2 * t.arrow * t.arrow
	}
	return n
}

func (s *sample) noMoves() error {
	drawn := 0
	for _, r := range s.rows {
		if !slices.ContainsFunc(r.tokens, func(t token) bool { return t.kind == word && t.role&pegWord == 0 }) ||
			bytes.Contains(r.text, []byte("[]")) {
			drawn++
		}
	}
	switch {
	case s.lexer.pattern != nil:
		return fmt.Errorf("%w that fit -pattern", errNoMoves)
	case drawn > 3 && drawn*2 > len(s.rows):
		return fmt.Errorf("%w: it seems to show only boards", errNoMoves)
	case len(s.rows) > 0:
		last := s.rows[len(s.rows)-1]
		return fmt.Errorf("%w: line %d, for one, is “%s”", errNoMoves, last.line, Excerpt(last.text))
	}
	return errNoMoves
}

func strangerError(r record, name string, p pegs) error {
	return fmt.Errorf("it uses four pegs or more, and the puzzle has three: line %d, “%s”, names %s besides %s", r.line, Excerpt(r.text),
		Excerpt([]byte(name)), Excerpt([]byte(p[0].text+", "+p[1].text+" and "+p[2].text)))
}
