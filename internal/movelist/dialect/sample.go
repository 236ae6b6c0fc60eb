package dialect

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"regexp"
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
	lexer     lexer
	cut       string
	rows      []row
	partial   bool            // more follows
	bracketed bool            // some line opens a list
	start     puzzle.Position // the zero value stands for a tower under the first move
}

// dialect is all that was learnt from the sample.
type dialect struct {
	lexer    lexer
	cut      string
	pegs     pegs
	layouts  map[string]*layout // by shape
	pegSlots []int              // where the layouts have their pegs, in pairs
	// Records that fit no layout are compared with these shapes.
	openings map[string]bool // of the moves
	setAside map[string]bool // of rows that name two pegs but are not moves
	disks    numbering

	// How well the sample was read, to compare one way with another.
	moves    int
	score    float64 // the guess's
	familiar bool    // likewise
	solves   bool
	listed   bool // the moves are the items of a list in brackets
	sure     bool // marked by known words, or borne out by being a solution
}

// infer tries each way to cut and spell the beginning of a list. The plain way
// comes first, and another must do clearly better.
func infer(head []byte, partial bool, mostRows int, plain lexer, start puzzle.Position) (best dialect, err error) {
	cuts, thorough := []string{byLine, byBracket, byComma, byQuote, byStop, bySpace}, mostRows <= usualRows
	if !thorough {
		cuts = cuts[:2] // to try everything on a large sample would take seconds
	}
	bracketed := regexp.MustCompile(`(?m)(^|List)\s*[\[({]|[=:?]\s*(\[|\{|\(\()`).Match(head)
	for _, cut := range cuts {
		s := &sample{lexer: plain, cut: cut, start: start, bracketed: bracketed}
		tooLong := s.fill(head, partial, mostRows)
		spellings := []lexer{plain}
		if thorough && plain.pattern == nil {
			spellings = append(spellings, s.remedies()...)
		}
		for i, spelling := range spellings {
			s.respell(spelling)
			d, refusal := s.read()
			noReading := errors.Is(refusal, errNoMoves) || errors.Is(refusal, errCrowded)
			switch {
			case cut == byLine && i == 0 && noReading:
				err = cmp.Or(tooLong, refusal)
			case cut == byLine && i == 0, !noReading && d.beats(best) && (refusal == nil || d.sure && d.moves > best.moves):
				best, err = d, refusal
			}
			if best.solves && best.moves > 2 && (best.moves == len(s.rows) || best.moves > 30 && cut == byLine) {
				return best, err
			}
		}
	}
	return best, err
}

func (d dialect) beats(rival dialect) bool {
	switch {
	case d.moves < 3:
		return d.listed && d.moves > rival.moves
	case rival.solves && rival.moves > 2 && d.cut == rival.cut && !d.solves:
		return false
	case d.cut != rival.cut && d.moves <= rival.moves+2 && rival.moves > 2: // a heading, cut up
		return false
	case d.moves == rival.moves:
		return d.cut == rival.cut && !rival.familiar && d.score > rival.score*1.1
	}
	return d.moves > rival.moves && (d.sure || rival.moves < 3)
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

// remedies returns a lexer for each other spelling that may apply.
func (s *sample) remedies() (spellings []lexer) {
	joined, unjoined, stemmed := s.lexer, s.lexer, s.lexer
	unjoined.unjoins, stemmed.stems = true, true
	for _, eitherWay := range []bool{false, true} {
		if phrases := findPhrases(s.rows, eitherWay); len(phrases) > len(joined.phrases) {
			joined.phrases = phrases
			spellings = append(spellings, joined)
		}
	}
	if s.cut == byLine {
		spellings = append(spellings, stemmed)
	}
	// Only where a capital runs into "to" is the space likely to be forgotten.
	glued := regexp.MustCompile(`[A-Z]to|to[A-Z]`)
	if slices.ContainsFunc(s.rows, func(r row) bool { return glued.Match(r.text) }) {
		unglued := s.lexer
		unglued.unglues = true
		spellings = append(spellings, unglued)
	}
	return append(spellings, unjoined)
}

func (s *sample) respell(l lexer) {
	if s.lexer = l; !l.remedial() {
		return
	}
	for i := range s.rows {
		s.rows[i].tokens = l.split(s.rows[i].text)
	}
}

// read works out the dialect of the sample as it is cut and spelt. With an error
// it still says how many moves there seemed to be.
func (s *sample) read() (dialect, error) {
	g := s.bestGuess()
	if g.score == 0 {
		return dialect{}, s.noMoves()
	}
	d := dialect{lexer: s.lexer, cut: s.cut, pegs: g.pegs, moves: len(g.moves), score: g.score, familiar: g.familiar}
	d.sure = g.firmness > 0 && g.varies() && !g.link.call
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
	d.listed = s.isShortList(g, moves)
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

// isShortList reports whether one or two moves are plainly the items of a list,
// since so few could be cut from almost any text.
func (s *sample) isShortList(g guess, moves []candidate) bool {
	if !s.bracketed || s.cut == byLine || s.lexer.remedial() || !g.familiar || len(s.rows) > len(moves)+2 {
		return false
	}
	if len(moves) == 1 {
		return g.firmness == 2 && s.cut == byBracket && hasRole(moves[0].tokens, fromWord|leftPeg)
	}
	return moves[0].stem == moves[1].stem && moves[1].index <= moves[0].index+2
}

// followHeader takes the order of unmarked pegs from the header of their table.
func (s *sample) followHeader(g guess) {
	first := g.moves[0]
	backwards := g.firmness == 0 && slices.ContainsFunc(s.rows[:first.index], func(r row) bool {
		prompt := len(r.tokens) - len(first.tokens)
		return prompt >= 0 && (prompt == 0 || r.tokens[prompt].answers() && len(g.pegs.mentions(r.tokens)) == 0) &&
			r.tokens[prompt+first.i].role&(toWord|rightPeg) != 0 && r.tokens[prompt+first.j].role&(fromWord|leftPeg) != 0
	})
	for i := range s.rows {
		s.rows[i].backwards = backwards
	}
}
