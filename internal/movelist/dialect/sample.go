package dialect

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"hanoi/internal/puzzle"
)

// row is a record of the sample.
type row struct {
	record
	tokens    []token
	index     int
	backwards bool // a table's header puts the target first
}

// sample is the beginning of a list, cut into rows in one of the possible ways.
type sample struct {
	lexer   lexer
	cut     string
	rows    []row
	partial bool            // more follows
	start   puzzle.Position // the zero value stands for a tower under the first move
}

// dialect is all that was learnt from the sample.
type dialect struct {
	lexer   lexer
	cut     string
	pegs    pegs
	layouts map[string]*layout // by shape
	// Records that fit no layout are compared with these shapes.
	openings map[string]bool // of the moves
	setAside map[string]bool // of rows that name two pegs but are not moves
	disks    numbering
	moves    int // in the sample
	score    float64
	solves   bool
	sure     bool // marked by known words, or borne out by being a solution
}

// infer tries each way to cut and spell the beginning of a list, and keeps the
// one that finds the most moves.
func infer(head []byte, partial bool, mostRows int, plain lexer, start puzzle.Position) (best dialect, err error) {
	doubted := 0 // moves in the largest reading that was refused
	for _, cut := range []string{byLine, byBracket, byComma, byQuote, byStop, bySpace} {
		s := &sample{lexer: plain, cut: cut, start: start}
		if tooLong := s.fill(head, partial, mostRows); tooLong != nil && cut == byLine {
			err = tooLong
		}
		for _, spelling := range s.spellings() {
			s.respell(spelling)
			d, refusal := s.read()
			switch {
			case refusal != nil:
				if cut == byLine && err == nil || d.sure && d.moves > doubted && !errors.Is(refusal, errCrowded) {
					err = refusal
				}
				if d.sure && !errors.Is(refusal, errCrowded) {
					doubted = max(doubted, d.moves)
				}
			case d.moves == best.moves && d.score > best.score*1.1,
				d.moves > best.moves && (d.sure || best.moves < 3 && d.moves >= 3 || best.moves == 0 && cut == byLine):
				best = d
			}
			if best.solves && best.moves > max(doubted, 2) && (best.moves == len(s.rows) || cut == byLine && best.moves > 30) {
				return best, nil
			}
		}
	}
	if best.moves == 0 || best.moves < doubted {
		return dialect{}, err
	}
	return best, nil
}

func (s *sample) fill(head []byte, partial bool, mostRows int) error {
	scan := newScanner(bytes.NewReader(head), s.cut, newlineOf(head))
	for r, ok := scan.next(); ok; r, ok = scan.next() {
		if len(s.rows) == mostRows || partial && len(scan.unread) == 0 && scan.err == io.EOF {
			partial = true
			break
		}
		if tokens := s.lexer.split(r.text); len(tokens) > 0 {
			s.rows = append(s.rows, row{record: record{r.line, bytes.Clone(r.text)}, tokens: tokens, index: len(s.rows)})
		}
	}
	if s.partial = partial; scan.err != io.EOF {
		return scan.err
	}
	return nil
}

// spellings returns the plain lexer, and one for each remedy that may apply.
func (s *sample) spellings() []lexer {
	spellings := []lexer{s.lexer}
	if s.lexer.pattern != nil {
		return spellings
	}
	joined, unjoined, stemmed := s.lexer, s.lexer, s.lexer
	joined.phrases, unjoined.unjoins, stemmed.stems = findPhrases(s.rows), true, true
	if len(joined.phrases) > 0 {
		spellings = append(spellings, joined)
	}
	if s.cut == byLine {
		spellings = append(spellings, stemmed)
	}
	return append(spellings, unjoined)
}

func (s *sample) respell(l lexer) {
	if s.lexer = l; l.phrases == nil && !l.unjoins && !l.stems {
		return
	}
	for i := range s.rows {
		s.rows[i].tokens = l.split(s.rows[i].text)
	}
}

// ErrNoMoves is the error of a list in which nothing looks like a move.
var ErrNoMoves = errors.New("it holds no moves")

var errCrowded = errors.New("several moves share a line, with nothing clear between them")

// read works out the dialect of the sample as it is cut and spelt. With an error
// it still says how many moves there seemed to be.
func (s *sample) read() (dialect, error) {
	g := s.bestGuess()
	if g.score == 0 {
		return dialect{}, s.noMoves()
	}
	d := dialect{lexer: s.lexer, cut: s.cut, pegs: g.pegs, moves: len(g.moves), score: g.score, sure: g.firmness > 0 && g.varies && !g.link.call}
	s.followHeader(g)
	candidates := s.candidates(g)
	moves, err := s.chooseMoves(g, candidates)
	if err != nil {
		return d, err
	}
	solves := s.solves(g.pegs, sightingsOf(moves))
	if err := s.vet(g, moves, solves); err != nil {
		return d, err
	}
	d.moves, d.solves, d.sure = len(moves), solves, d.sure || solves && len(moves) > 2
	d.learnShapes(candidates, moves)
	d.disks = s.findDisks(g.pegs, moves, d.layouts)
	for i := range s.rows {
		// A bare line before the moves, such as "3 7", is a count and not a fourth peg.
		if r := &s.rows[i]; g.firmness > 0 || i > moves[0].index {
			if m := d.understand(r.tokens); m.stranger != "" {
				return d, strangerError(r.record, m.stranger, d.pegs)
			}
		}
	}
	return d, nil
}

// followHeader takes the order of unmarked pegs from the header of their table.
func (s *sample) followHeader(g guess) {
	first := g.moves[0]
	backwards := g.firmness == 0 && slices.ContainsFunc(s.rows[:first.index], func(r row) bool {
		return len(r.tokens) == len(first.tokens) &&
			r.tokens[first.i].role&(toWord|rightPeg) != 0 && r.tokens[first.j].role&(fromWord|leftPeg) != 0
	})
	for i := range s.rows {
		s.rows[i].backwards = backwards
	}
}

// vet refuses a guess that could as well be something other than moves. A
// solution vouches for itself; a list with a bug must be plain from its shape.
func (s *sample) vet(g guess, moves []candidate, solves bool) error {
	first, last := moves[0], moves[len(moves)-1]
	if slices.ContainsFunc(moves, func(c candidate) bool { return c.crowded }) {
		return errCrowded
	}
	if s.lexer.pattern != nil || solves && len(moves) > 2 {
		return nil
	}
	doubt := func(cause string) error {
		return fmt.Errorf("line %d, “%s”, %s", first.line, Excerpt(first.text), cause)
	}
	crashed := slices.ContainsFunc(s.rows, func(r row) bool { return hasRole(r.tokens, crashWord) })
	bare := g.link.frame != "" && g.firmness == 0
	switch {
	case !slices.ContainsFunc(moves, func(c candidate) bool { return !tellsOfCall(c.tokens) }) &&
		(len(moves) < 3 || g.firmness < 2 || hasRole(first.tokens, pluralWord)):
		return doubt("tells of a task or a call, and no line tells of a single move")
	case len(moves) == 1 && g.firmness < 2 && len(s.rows) > 1 && (crashed || g.firmness == 0 && (len(s.rows) > 2 || s.cut != byLine)),
		len(moves) == 1 && g.pegs.numeric() && crashed,
		g.firmness == 0 && (first.third || s.lexer.unjoins && g.pegs.natural() == nil),
		g.firmness == 0 && !g.varies && (len(first.tokens) > 4 || len(moves)*2 < len(s.rows)),
		bare && g.pegs.numeric() && !s.fillsColumns(g, moves, last.index-first.index+1):
		return s.noMoves()
	case g.firmness < 2 && g.pegs.numeric() && namesDisk(first.tokens, first.i):
		return doubt("seems to name a disk and only one peg")
	case g.firmness == 0 && !bare && len(moves) > 2 && s.solves(g.pegs, swapped(sightingsOf(moves))):
		return doubt("has no word that tells the source from the target, and the list is right only if the target comes first")
	}
	return nil
}

// fillsColumns tells bare numbers that are moves from those that draw a board:
// moves have few columns, seldom repeat a peg, and are not lost among other rows.
func (s *sample) fillsColumns(g guess, moves []candidate, span int) bool {
	numbers := func(r *row) (n int) {
		for _, t := range r.tokens {
			if t.kind == number {
				n++
			}
		}
		return n
	}
	rivals, repeats := 0, 0
	for i := range s.rows {
		if inside := i >= moves[0].index && i < moves[0].index+span; numbers(&s.rows[i]) > 1 || inside && numbers(&s.rows[i]) > 0 {
			rivals++
		}
	}
	for _, m := range moves {
		if from, to := m.fromTo(); from.key == to.key {
			repeats++
		}
	}
	columns := numbers(moves[0].row)
	return g.pegs.inSeries() != nil && columns <= 4 && len(moves)*4 >= rivals*3 && (columns == 2 || repeats*5 <= len(moves))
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
		return fmt.Errorf("%w that fit -pattern", ErrNoMoves)
	case drawn > 3 && drawn*2 > len(s.rows):
		return fmt.Errorf("%w: it seems to show only boards", ErrNoMoves)
	case len(s.rows) > 0:
		last := s.rows[len(s.rows)-1]
		return fmt.Errorf("%w: line %d, for one, is “%s”", ErrNoMoves, last.line, Excerpt(last.text))
	}
	return ErrNoMoves
}

func strangerError(r record, name string, p pegs) error {
	return fmt.Errorf("it uses four pegs or more, and the puzzle has three: line %d, “%s”, names %s besides %s", r.line, Excerpt(r.text),
		Excerpt([]byte(name)), Excerpt([]byte(p[0].text+", "+p[1].text+" and "+p[2].text)))
}
