package dialect

// memo keeps the meanings of lines that have come before, since a long list has few distinct ones.
type memo struct {
	known  map[string]*meaning
	key    []byte  // room for the next line's
	tokens []token // likewise
}

// These bound the memo's memory.
const (
	mostKnown    = 8192 // lines
	longestKnown = 512  // bytes
)

// meaningOf matches a record, unless it is like one that was matched before.
func (r *Reader) meaningOf(rec record) *meaning {
	key := rec.text
	if !r.longNumbersMatter() {
		r.memo.key = maskLongNumbers(r.memo.key[:0], rec.text)
		key = r.memo.key
	}
	if m := r.memo.known[string(key)]; m != nil {
		return m
	}
	row := r.lexer.row(rec, r.memo.tokens)
	r.memo.tokens = row.tokens
	m := r.match(&row)
	if len(r.memo.known) == mostKnown {
		clear(r.memo.known)
	}
	if len(key) <= longestKnown && m.class != Unknown {
		r.memo.known[string(key)] = &m
	}
	return &m
}

// longNumbersMatter reports whether pegs or disks may be named by long numbers, or the user may ignore lines by them.
// If not, they are steps or times, and lines that differ only in them mean the same.
func (g *grammar) longNumbersMatter() bool {
	hasOddPegNumbers := g.pegs.numeric() && !g.ordered
	return g.disks.step != 1 || hasOddPegNumbers || g.lexer.ignore != nil
}

// maskLongNumbers appends text with each number of three digits or more made 999.
func maskLongNumbers(key, text []byte) []byte {
	const mask = "999"
	digits := 0 // in a row, up to this byte
	for _, b := range text {
		if b >= '0' && b <= '9' {
			digits++
		} else {
			digits = 0
		}
		switch {
		case digits < len(mask):
			key = append(key, b)
		case digits == len(mask):
			numberStart := len(key) - (digits - 1)
			key = append(key[:numberStart], mask...)
		}
	}
	return key
}
