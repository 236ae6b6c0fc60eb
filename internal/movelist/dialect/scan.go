package dialect

import (
	"bytes"
	"fmt"
	"io"
	"strings"
)

// longestRecord is the limit on a line, or on one item of a list.
const longestRecord = 64 << 10

// The ways to cut text into records, each of which may hold a move.
const (
	byLine    = "\n"
	byBracket = "()[]{}" // an item may then span lines, as in indented JSON
	byComma   = "\n,;[]"
	byQuote   = "\n\"'"
	byStop    = "\n.;|!"
	bySpace   = "\n ,;[]"
)

// record is a line, or one item of a list.
type record struct {
	line int
	text []byte // valid until the scanner moves on
}

// scanner cuts a stream into records in constant memory.
type scanner struct {
	source  io.Reader
	buffer  []byte
	unread  []byte
	newline byte
	ends    [256]bool // the bytes that end a record
	byLine  bool
	line    int
	err     error // io.EOF once the source is used up
}

func newScanner(source io.Reader, cut string, newline byte) *scanner {
	s := &scanner{source: source, buffer: make([]byte, 2*longestRecord), newline: newline, byLine: cut == byLine, line: 1}
	for _, b := range []byte(strings.ReplaceAll(cut, "\n", string(newline))) {
		s.ends[b] = true
	}
	return s
}

// newlineOf returns what ends a line: a lone CR only if the text has no LF.
func newlineOf(text []byte) byte {
	if bytes.IndexByte(text, '\n') < 0 && bytes.IndexByte(text, '\r') >= 0 {
		return '\r'
	}
	return '\n'
}

// next returns the next record, which may be blank.
func (s *scanner) next() (record, bool) {
	end := s.end()
	for ; end < 0 && s.err == nil && len(s.unread) <= longestRecord; end = s.end() {
		kept := copy(s.buffer, s.unread)
		var n int
		n, s.err = s.source.Read(s.buffer[kept:])
		s.unread = s.buffer[:kept+n]
	}
	used := end + 1
	if end < 0 {
		end, used = len(s.unread), len(s.unread)
	}
	if end > longestRecord {
		s.unread, s.err = nil, fmt.Errorf("line %d is longer than the limit of %d KB", s.line, longestRecord>>10)
		return record{}, false
	}
	r, passed := record{s.line, s.unread[:end]}, s.unread[:used]
	s.unread = s.unread[used:]
	if s.byLine {
		s.line++
		return r, used > 0
	}
	r.text = bytes.TrimLeft(r.text, " \t\r\n")
	r.line += bytes.Count(passed[:end-len(r.text)], []byte{s.newline})
	s.line += bytes.Count(passed, []byte{s.newline})
	return r, used > 0
}

func (s *scanner) end() int {
	if s.byLine {
		return bytes.IndexByte(s.unread, s.newline)
	}
	for i, b := range s.unread {
		if s.ends[b] {
			return i
		}
	}
	return -1
}
