package dialect

import (
	"bytes"
	"io"
	"slices"

	"hanoi/internal/i18n"
)

// cut is a way to cut text into records, each of which may hold a move.
type cut struct {
	at     string // the bytes that end a record
	before string // the word that begins one, where a program forgot its newlines
}

// The sets of bytes that may end a record.
const (
	byLine     = "\n"
	byBracket  = "()[]{}"  // [(A, C), (A, B)]; an item may then span lines, as in indented JSON
	byComma    = "\n,;[]"  // [A to C, A to B]
	byQuote    = "\n\"'"   // ['A, C', 'A, B']
	bySentence = "\n.;|!"  // Move A to C. Move A to B.
	bySpace    = "\n ,;[]" // A->C A->B
)

// record is a line, or one item of a list.
type record struct {
	line int
	text []byte // valid until the scanner moves on
}

func (r record) quoted() Line { return Line{Number: r.line, Text: i18n.Excerpt(string(r.text))} }

// scanner cuts a stream into records in constant memory.
type scanner struct {
	cut
	source io.Reader
	buffer []byte
	unread []byte
	line   int
	opened bool  // the next record follows an opening bracket
	err    error // io.EOF once the source is used up
}

func newScanner(source io.Reader, c cut, firstLine int) *scanner {
	return &scanner{cut: c, source: source, line: firstLine}
}

// next returns the next record, which may be blank.
func (s *scanner) next() (record, bool) {
	end, used := s.end()
	for end < 0 && s.err == nil && len(s.unread) <= LongestLine {
		s.readMore()
		end, used = s.end()
	}
	if end < 0 { // the last record has no ending, or this one is too long
		end = len(s.unread)
		used = len(s.unread)
	}
	if end > LongestLine {
		s.unread = nil
		s.err = &Refusal{Cause: LongLine, Line: Line{Number: s.line}}
		return record{}, false
	}
	r := record{line: s.line, text: s.unread[:end]}
	passed := s.unread[:used]
	s.unread = s.unread[used:]
	if s.at != byLine {
		s.opened = bytes.ContainsAny(passed[end:], "([{")
		r.text = bytes.TrimLeft(r.text, " \t\r\n")
		leadingSpace := passed[:end-len(r.text)]
		r.line += bytes.Count(leadingSpace, []byte{'\n'})
	}
	s.line += bytes.Count(passed, []byte{'\n'})
	return r, used > 0
}

// isUsedUp reports whether the record that was just returned is the last.
func (s *scanner) isUsedUp() bool { return len(s.unread) == 0 && s.err == io.EOF }

func (s *scanner) readMore() {
	const chunk = 4 << 10
	s.buffer = append(s.buffer[:0], s.unread...)
	s.buffer = slices.Grow(s.buffer, chunk)
	free := s.buffer[len(s.buffer):cap(s.buffer)]
	n, err := s.source.Read(free)
	s.err = err
	s.unread = s.buffer[:len(s.buffer)+n]
}

// end returns where the next record ends, or −1, and where the one after begins.
func (s *scanner) end() (end, next int) {
	if s.before != "" && len(s.unread) > 0 {
		end = bytes.Index(s.unread[1:], []byte(s.before)) + 1 // not the word that begins this record
		if end > 0 && bytes.IndexByte(s.unread[:end], '\n') < 0 {
			return end, end
		}
	}
	enders := s.at
	if s.at == byBracket && !s.opened { // only an item may span lines
		enders = byBracket + "\r\n"
	}
	end = bytes.IndexAny(s.unread, enders)
	return end, end + 1
}
