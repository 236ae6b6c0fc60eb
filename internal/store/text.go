package store

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	program = "hanoi-gui"
	version = 1

	// maxSize holds a replayed list of 2^20 moves, even re-saved as UTF-16.
	maxSize = 8 << 20
)

var errNewer = errors.New("it is from a newer version")

// line is a line that is not blank: a key and the words after it.
type line struct {
	number    int
	key, rest string
}

// refused is the error of a line that makes no sense. It quotes only a little
// of it, escaped, because the message goes on screen.
func (l line) refused() error {
	return fmt.Errorf("line %d reads %+.20q", l.number, strings.TrimSpace(l.key+" "+l.rest))
}

// wrap puts a file's lines between its version and an end mark, without which
// a file cut short could pass for a shorter game.
func wrap(kind, body string) []byte {
	return fmt.Appendf(nil, "%s %s %d\n%send\n", program, kind, version, body)
}

// unwrap undoes wrap, and whatever an editor does to encoding and white space.
func unwrap(kind string, data []byte) ([]line, error) {
	tooLarge := len(data) > maxSize
	if tooLarge {
		data = data[:1024] // only the version matters: a newer one may allow more
	}
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(data))
	if err != nil {
		return nil, err
	}
	lines := split(text)
	found := versionOf(kind, lines)
	switch {
	case found > version:
		return nil, errNewer
	case tooLarge:
		return nil, fmt.Errorf("it is larger than %d MiB", maxSize>>20)
	case found != version:
		return nil, fmt.Errorf("it does not begin with “%s %s %d”", program, kind, version)
	}
	if last := lines[len(lines)-1]; last.key != "end" || last.rest != "" {
		return nil, errors.New("its last line is not “end”")
	}
	return lines[1 : len(lines)-1], nil
}

func split(text string) []line {
	var lines []line
	number := 0
	for row := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)) {
		number++
		if words := strings.Fields(row); len(words) > 0 {
			lines = append(lines, line{number, words[0], strings.Join(words[1:], " ")})
		}
	}
	return lines
}

// versionOf returns the version in a file's first line, or 0.
func versionOf(kind string, lines []line) uint64 {
	if len(lines) == 0 || lines[0].key != program {
		return 0
	}
	words := strings.Fields(lines[0].rest)
	if len(words) < 2 || words[0] != kind {
		return 0
	}
	found, _ := strconv.ParseUint(words[1], 10, 64) // 0 if it is no number
	return found
}
