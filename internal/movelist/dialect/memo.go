package dialect

import (
	"bytes"
	"encoding/binary"
)

// longNumber is the number of digits from which a number is seldom a peg or a disk.
const longNumber = 3

// memo is what makes a long list fast. Once step numbers are masked, it has few
// distinct records, and each is understood only once.
type memo struct {
	known map[string]*meaning
	key   []byte
	tiny  []tinyLine
}

// tinyLine is a move that fits a machine word with its newline, such as "1 3".
// Hashing it would take longer than everything else that is done with it.
type tinyLine struct {
	word, mask uint64
	length     int
	meaning    *meaning
}

const wordSize = 8

// nextTiny takes the next line if it is a known tiny one, and otherwise returns a nil meaning.
func (r *Reader) nextTiny() (record, *meaning) {
	s := r.scan
	if len(s.unread) < wordSize {
		return record{}, nil
	}
	word := binary.LittleEndian.Uint64(s.unread)
	for i := range r.memo.tiny {
		if t := &r.memo.tiny[i]; word&t.mask == t.word {
			rec := record{s.line, s.unread[:t.length]}
			s.line, s.unread = s.line+1, s.unread[t.length+1:]
			return rec, t.meaning
		}
	}
	return record{}, nil
}

func (r *Reader) meaningOf(text []byte) *meaning {
	const mostKnown, longestKnown, mostTiny = 1 << 13, 1 << 9, 12
	memo := &r.memo
	memo.key = maskLongNumbers(memo.key[:0], text)
	if m := memo.known[string(memo.key)]; m != nil {
		return m
	}
	m := &meaning{}
	if tokens := r.lexer.split(text); len(tokens) > 0 {
		*m = r.understand(tokens)
	} else if len(bytes.TrimSpace(text)) > 0 && r.cut == byLine {
		m.class = other
	}
	if len(memo.known) == mostKnown {
		clear(memo.known)
	}
	if !m.unique && len(text) <= longestKnown {
		memo.known[string(memo.key)] = m
	}
	if m.class == isMove && r.cut == byLine && len(text) < wordSize && len(memo.tiny) < mostTiny {
		var padded [wordSize]byte
		padded[copy(padded[:], text)] = r.scan.newline
		memo.tiny = append(memo.tiny, tinyLine{binary.LittleEndian.Uint64(padded[:]), 1<<(8*(len(text)+1)) - 1, len(text), m})
	}
	return m
}

// maskLongNumbers appends text with each long number made 999.
func maskLongNumbers(key, text []byte) []byte {
	digits := 0
	for _, b := range text {
		if b-'0' > 9 {
			key, digits = append(key, b), 0
		} else if digits++; digits < longNumber {
			key = append(key, b)
		} else if digits == longNumber {
			key = append(key[:len(key)-longNumber+1], "999"...)
		}
	}
	return key
}
