package dialect

// memo keeps the meanings of lines that have come before, since a long list has few distinct ones.
type memo struct {
	known  map[string]*meaning
	key    []byte
	tokens []token // room for the next line's
}

// meaningOf matches a record, unless it is like one that was matched before.
func (r *Reader) meaningOf(rec record) *meaning {
	const mostKnown, longestKnown = 1 << 13, 1 << 9
	key := rec.text
	// Long numbers are steps or times, unless pegs or disks are so named, or the user cares.
	if r.disks.step == 1 && (!r.pegs.numeric() || r.ordered) && r.lexer.ignore == nil {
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

// maskLongNumbers appends text with each number of three digits or more made 999.
func maskLongNumbers(key, text []byte) []byte {
	digits := 0
	for _, b := range text {
		if b >= '0' && b <= '9' {
			digits++
		} else {
			digits = 0
		}
		switch {
		case digits < 3:
			key = append(key, b)
		case digits == 3:
			key = append(key[:len(key)-2], "999"...)
		}
	}
	return key
}
