package dialect

import (
	"bufio"
	"bytes"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

const escape = 0x1b

// plainText undoes the ways in which a file is saved: UTF-16 and UTF-32, a byte
// order mark, colour codes. Latin-1 is left to decode, since only a whole line shows it.
func plainText(r io.Reader) io.Reader {
	raw := bufio.NewReaderSize(r, 64<<10)
	head, _ := raw.Peek(4) // an error comes again with the first Read
	var wide encoding.Encoding
	switch start := string(head); {
	case strings.HasPrefix(start, "\ufeff"):
		raw.Discard(len("\ufeff"))
	case len(start) < 4:
	case start == "\xff\xfe\x00\x00" || start == "\x00\x00\xfe\xff":
		wide = utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case start[:2] == "\xff\xfe" || start[1] == 0 && start[3] == 0:
		wide = utf.UTF16(utf.LittleEndian, utf.UseBOM)
	case start[:2] == "\xfe\xff" || start[0] == 0 && start[2] == 0:
		wide = utf.UTF16(utf.BigEndian, utf.UseBOM)
	}
	if wide != nil {
		return transform.NewReader(raw, transform.Chain(wide.NewDecoder(), colourless{}))
	}
	return transform.NewReader(raw, colourless{})
}

// colourless removes a terminal's control sequences, such as ESC [ 3 2 m.
type colourless struct{ transform.NopResetter }

func (colourless) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	const longestSequence = 64
	for read < len(src) {
		rest := src[read:]
		plain := bytes.IndexByte(rest, escape)
		switch {
		case plain < 0:
			plain = len(rest)
		case plain > 0:
		case len(rest) < longestSequence && !atEOF:
			return written, read, transform.ErrShortSrc
		default:
			if after, ok := bytes.CutPrefix(rest, []byte{escape, '['}); ok {
				if after = bytes.TrimLeft(after, "0123456789;:?"); len(after) > 0 && after[0] >= '@' && after[0] <= '~' {
					read = len(src) - len(after) + 1
					continue
				}
			}
			plain = 1
		}
		n := copy(dst[written:], rest[:plain])
		if written, read = written+n, read+n; n < plain {
			return written, read, transform.ErrShortDst
		}
	}
	return written, read, nil
}

// isBinary reports whether text holds more control bytes than a stray few.
func isBinary(text []byte) bool {
	controls := 0
	for _, b := range text {
		if b < '\a' || b > '\r' && b < ' ' && b != escape {
			controls++
		}
	}
	return controls > 2 && controls*16 > len(text)
}

// decode reads a line as UTF-8 if it is that, and otherwise as Latin-1.
func decode(text []byte) string {
	if !utf8.Valid(text) {
		text, _ = charmap.Windows1252.NewDecoder().Bytes(text) // every byte has a meaning, so it cannot fail
	}
	return string(text)
}

// Printable escapes whatever a terminal might obey instead of showing.
func Printable(text string) string {
	var safe strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			safe.WriteRune(r)
		} else {
			safe.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return safe.String()
}

// Excerpt returns a list's text as one printable line of a sane length.
func Excerpt(text []byte) string {
	const longest = 120
	line := Printable(strings.Join(strings.Fields(decode(text)), " "))
	if runes := []rune(line); len(runes) > longest {
		return string(runes[:longest-1]) + "…"
	}
	return line
}
