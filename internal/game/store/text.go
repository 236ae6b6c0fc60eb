package store

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	program = "hanoi-gui"
	version = 3

	// maxSize, in bytes, holds a replayed list of 2^20 moves, even re-saved as UTF-16.
	maxSize = 8 << 20
	// headSize is how much of a file is read to tell its version and to list it.
	headSize = 4 << 10
)

// line is a line that is not blank: a key and the text after it.
type line struct {
	number    int
	key, rest string
}

// refused is the error of a line that makes no sense.
func (l line) refused() error {
	return &Damage{Fault: BadLine, Line: l.number, Text: fmt.Sprintf("%.20s", strings.TrimSpace(l.key+" "+l.rest))}
}

// flag reads a line that says true or false.
func (l line) flag() (value, ok bool) { return l.rest == "true", l.rest == "true" || l.rest == "false" }

// wrap puts a file's lines between its version and an end mark, without which
// a file cut short could pass for a shorter game.
func wrap(kind, body string) []byte {
	return fmt.Appendf(nil, "%s %s %d\n%send\n", program, kind, version, body)
}

// document is a file, or the beginning of one, in a version that we can read.
type document struct {
	version uint64
	text    string // without the last line, which is the end mark or may be cut
	ended   bool
}

// unwrap undoes wrap.
func unwrap(kind string, data []byte) (document, error) {
	if len(data) > maxSize {
		if _, err := unwrapHead(kind, data[:headSize]); err == errNewer { // which may allow more
			return document{}, err
		}
		return document{}, &Damage{Fault: TooLarge}
	}
	d, err := unwrapHead(kind, data)
	if err == nil && !d.ended {
		err = &Damage{Fault: NoEnd}
	}
	return d, err
}

// unwrapHead takes any beginning of a file, and undoes whatever an editor does to
// encoding and line endings.
func unwrapHead(kind string, data []byte) (document, error) {
	data, _, _ = transform.Bytes(encoding.BOMOverride(transform.Nop), data) // it replaces what it cannot decode
	text := strings.ReplaceAll(strings.ReplaceAll(string(data), "\r\n", "\n"), "\r", "\n")
	text = strings.TrimRightFunc(text, unicode.IsSpace)
	last := strings.LastIndexByte(text, '\n') + 1
	d := document{versionOf(kind, text), text[:last], strings.TrimSpace(text[last:]) == "end"}
	switch {
	case d.version > version:
		return d, errNewer
	case d.version == 0:
		return d, &Damage{Fault: NoHeading, Text: fmt.Sprintf("%s %s %d", program, kind, version)}
	}
	return d, nil
}

// versionOf returns the version in a file's first line, or 0.
func versionOf(kind, text string) uint64 {
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	words := strings.Fields(first[:min(len(first), headSize)])
	if len(words) < 3 || words[0] != program || words[1] != kind {
		return 0
	}
	found, _ := strconv.ParseUint(words[2], 10, 64) // 0 if it is no number
	return found
}

// lines yields what stands between the first line and the last.
func (d document) lines() iter.Seq[line] {
	return func(yield func(line) bool) {
		number, begun := 0, false
		for row := range strings.Lines(d.text) {
			number++
			l := line{number: number, key: strings.TrimSpace(row)}
			if l.key == "" {
				continue
			}
			if space := strings.IndexFunc(l.key, unicode.IsSpace); space >= 0 {
				l.key, l.rest = l.key[:space], strings.TrimSpace(l.key[space:])
			}
			if begun && !yield(l) {
				return
			}
			begun = true
		}
	}
}
