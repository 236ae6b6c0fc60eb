package dialect

import (
	"slices"

	"hanoi/internal/puzzle"
)

// layout says which tokens of a row hold what. The disk is −1 if none is named.
type layout struct{ from, to, disk int }

// shapes yields a row's shape as it would be if each token in turn were the
// second peg: the row's wording up to one token past it, with numbers and pegs
// masked. The rest does not count, nor does the punctuation after the peg, since
// they may be a board.
func shapes(tokens []token, p pegs) func(yield func(int, []byte) bool) {
	return func(yield func(int, []byte) bool) {
		var shape []byte
		if tellsOfCall(tokens) {
			shape = append(shape, '!')
		}
		for i, t := range tokens {
			if t.kind == word && p.index(t) >= 0 {
				t.kind = letter
			}
			if i > 1 && !yield(i-1, append(append(shape, ' '), t.masked()...)) {
				return
			}
			if i > 0 {
				shape = append(append(shape, t.gap...), ' ')
			}
			shape = append(shape, t.masked()...)
		}
		yield(len(tokens)-1, append(shape, '\n'))
	}
}

func shapeOf(tokens []token, secondPeg int, p pegs) string {
	for j, shape := range shapes(tokens, p) {
		if j == secondPeg {
			return string(shape)
		}
	}
	return ""
}

func (d *dialect) learnShapes(candidates, moves []candidate) {
	d.layouts, d.openings, d.setAside = map[string]*layout{}, map[string]bool{}, map[string]bool{}
	for _, c := range candidates {
		d.setAside[shapeOf(c.tokens, len(c.tokens)-1, d.pegs)] = true
	}
	for _, m := range moves {
		d.layouts[m.shape] = new(m.layout())
		if !slices.Contains(d.pegSlots, m.j) {
			d.pegSlots = append(d.pegSlots, m.i, m.j)
		}
		if hasRole(m.tokens[:m.i], fromWord|toWord|diskWord) {
			d.openings[opening(m.tokens, m.i, d.pegs)] = true
		}
	}
}

// meaning is what a record says.
type meaning struct {
	move     puzzle.Move
	class    class
	stranger string // a name that stands where a peg should
	unique   bool   // a long number matters, so a record with another means something else
}

type class uint8

const (
	blank    class = iota
	other          // a title, a total, a board
	nearMove       // names two pegs, but is a heading or a call
	suspect        // may be a move that is damaged or worded apart
	isMove
)

func (d *dialect) layoutOf(tokens []token) *layout {
	for _, shape := range shapes(tokens, d.pegs) {
		if l := d.layouts[string(shape)]; l != nil {
			return l
		}
	}
	return nil
}

func (d *dialect) understand(tokens []token) meaning {
	l := d.layoutOf(tokens)
	for _, slot := range d.pegSlots {
		// It may be a move all the same, with a strange word for one peg.
		if l == nil && !d.pegs.numeric() && slot < len(tokens) && tokens[slot].kind == word {
			masked := slices.Clone(tokens)
			masked[slot].kind = letter
			l = d.layoutOf(masked)
		}
	}
	if l == nil {
		return meaning{class: d.classify(tokens)}
	}
	from, to := d.pegs.index(tokens[l.from]), d.pegs.index(tokens[l.to])
	switch {
	case from < 0 && to < 0:
		return meaning{class: nearMove}
	case from < 0:
		return meaning{class: suspect, stranger: tokens[l.from].text}
	case to < 0:
		return meaning{class: suspect, stranger: tokens[l.to].text}
	}
	m := meaning{class: isMove, move: puzzle.Move{From: puzzle.Peg(from), To: puzzle.Peg(to)}}
	fields := []token{tokens[l.from], tokens[l.to]}
	if l.disk >= 0 && l.disk < len(tokens) {
		m.move.Disk, fields = d.disks.disk(tokens[l.disk]), append(fields, tokens[l.disk])
	}
	m.unique = slices.ContainsFunc(fields, func(t token) bool { return t.kind == number && len(t.text) >= longNumber })
	return m
}

// classify says how much a record that fits no layout resembles a move.
func (d *dialect) classify(tokens []token) class {
	mentions := d.pegs.mentions(tokens)
	if (len(mentions) == 1 && !hasRole(tokens, pluralWord) || hasRole(tokens, voidWord)) && d.fitsButForPegs(tokens) {
		return suspect
	}
	if len(mentions) == 0 {
		return other
	}
	linked := false
	for k := 1; k < len(mentions); k++ {
		firmness, _ := direction(tokens, mentions[k-1], mentions[k])
		linked = linked || firmness > 0
	}
	last := mentions[len(mentions)-1]
	switch whole := shapeOf(tokens, len(tokens)-1, d.pegs); {
	case d.setAside[whole] || linked && tellsOfCall(tokens):
		return nearMove
	case linked || d.endsLikeMove(tokens) || d.openings[opening(tokens, mentions[0], d.pegs)] || d.openings[opening(tokens, last, d.pegs)]:
		return suspect
	}
	return other
}

// fitsButForPegs reports whether a record would be a move if it had pegs where moves do, as "NaN,2" would.
func (d *dialect) fitsButForPegs(tokens []token) bool {
	for slots := range slices.Chunk(d.pegSlots, 2) {
		if slots[1] >= len(tokens) {
			continue
		}
		mended := slices.Clone(tokens)
		for _, slot := range slots {
			mended[slot].kind, mended[slot].key = d.pegs[0].kind, d.pegs[0].key
		}
		if d.layoutOf(mended) != nil {
			return true
		}
	}
	return false
}

// endsLikeMove reports whether a record may be a prompt and a move.
func (d *dialect) endsLikeMove(tokens []token) bool {
	for i, t := range tokens {
		if i > 0 && t.answers() && len(d.pegs.mentions(tokens[i:])) > 0 && d.fitsButForPegs(tokens[i:]) {
			return true
		}
	}
	return false
}

// opening returns the shape of the wording before a row's first peg.
func opening(tokens []token, firstPeg int, p pegs) string {
	return shapeOf(tokens[:firstPeg+1], firstPeg, p)
}
