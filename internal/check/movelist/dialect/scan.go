package dialect

import (
	"bytes"
	"io"
	"slices"
)

// cut is a way to cut text into records, each of which may hold a move.
type cut struct {
	at     string // the bytes that end a record
	before string // the word that begins one, where a program forgot its newlines
}

const (
	byLine    = "\n"
	byBracket = "()[]{}" // an item may then span lines, as in indented JSON
)

// record is a line, or one item of a list.
type record struct {
	line int
	text []byte // valid until the scanner moves on
}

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
	if end < 0 {
		end = len(s.unread)
		used = len(s.unread)
	}
	if end > LongestLine {
		s.unread = nil
		s.err = &Refusal{Cause: LongLine, Line: Line{Number: s.line}}
		return record{}, false
	}
	r := record{s.line, s.unread[:end]}
	passed := s.unread[:used]
	s.unread = s.unread[used:]
	if s.at != byLine {
		s.opened = bytes.ContainsAny(passed[end:], "([{")
		r.text = bytes.TrimLeft(r.text, " \t\r\n")
		r.line += bytes.Count(passed[:end-len(r.text)], []byte{'\n'})
	}
	s.line += bytes.Count(passed, []byte{'\n'})
	return r, used > 0
}

func (s *scanner) readMore() {
	const chunk = 4 << 10
	s.buffer = slices.Grow(append(s.buffer[:0], s.unread...), chunk)
	var n int
	n, s.err = s.source.Read(s.buffer[len(s.buffer):cap(s.buffer)])
	s.unread = s.buffer[:len(s.buffer)+n]
}

// end returns where the next record ends, or −1, and where the one after begins.
func (s *scanner) end() (end, next int) {
	if s.before != "" && len(s.unread) > 0 {
		end = bytes.Index(s.unread[1:], []byte(s.before)) + 1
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
