package dialect

import (
	"bytes"
	"io"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const escape = 0x1b

// PlainText decodes a file as UTF-8, or as UTF-16 if a mark says so, and undoes what is meant for a terminal.
func PlainText(r io.Reader) io.Reader {
	decoded := transform.NewReader(r, utf.BOMOverride(transform.Nop))
	return transform.NewReader(decoded, terminal{})
}

// terminal removes control sequences such as ESC [ 3 2 m, and makes a lone CR the end of a line.
type terminal struct{ transform.NopResetter }

func (terminal) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	const longestSequence = 64
	for read < len(src) {
		rest := src[read:]
		switch {
		case written == len(dst):
			return written, read, transform.ErrShortDst
		case rest[0] != escape && rest[0] != '\r':
			dst[written] = rest[0]
		case len(rest) < longestSequence && !atEOF:
			return written, read, transform.ErrShortSrc
		case sequenceLength(rest) > 0:
			read += sequenceLength(rest)
			continue
		case beginsWithLoneCR(rest):
			dst[written] = '\n'
		default:
			dst[written] = rest[0]
		}
		written++
		read++
	}
	return written, read, nil
}

func beginsWithLoneCR(text []byte) bool {
	return len(text) > 1 && text[0] == '\r' && text[1] != '\r' && text[1] != '\n'
}

// sequenceLength measures the control sequence that begins a text, or returns 0.
func sequenceLength(text []byte) int {
	after, ok := bytes.CutPrefix(text, []byte{escape, '['})
	after = bytes.TrimLeft(after, "0123456789;:?")
	hasFinalByte := len(after) > 0 && after[0] >= '@' && after[0] <= '~'
	if !ok || !hasFinalByte {
		return 0
	}
	return len(text) - len(after) + 1
}

// isBinary reports whether text holds more control bytes than a stray few: over one byte in 16.
func isBinary(text []byte) bool {
	if bytes.HasPrefix(text, []byte("%PDF")) || bytes.HasPrefix(text, []byte("\x89PNG")) { // they can begin with few
		return true
	}
	controls := 0
	for _, b := range text {
		isUsualInText := b >= '\a' && b <= '\r' || b == escape // the bell, tabs, line ends and colours
		if b < ' ' && !isUsualInText {
			controls++
		}
	}
	const stray = 2
	return controls > stray && controls > len(text)/16
}
