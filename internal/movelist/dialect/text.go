package dialect

import (
	"bufio"
	"bytes"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"

	"hanoi/internal/wording"
)

const escape = 0x1b

// plainText undoes the ways in which a file is saved: its encoding, and colour codes.
func plainText(r io.Reader) (io.Reader, error) {
	raw := bufio.NewReaderSize(r, usualSample)
	head, err := raw.Peek(usualSample)
	if err != nil && err != io.EOF {
		return nil, err
	}
	text, start := io.Reader(raw), string(head[:min(len(head), 4)])
	var zeros [2]int // at even and odd places: in UTF-16, the high bytes of spaces and newlines
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case start == "%PDF" || start == "\x89PNG": // they can begin with few control bytes
		return nil, &Refusal{Cause: Binary}
	case strings.HasPrefix(start, "\ufeff"):
		raw.Discard(len("\ufeff"))
	case start == "\xff\xfe\x00\x00" || start == "\x00\x00\xfe\xff":
		text = utf32.UTF32(utf32.LittleEndian, utf32.UseBOM).NewDecoder().Reader(raw)
	case strings.HasPrefix(start, "\xff\xfe") || zeros[1] > 4*zeros[0]+len(head)/32+1:
		text = utf.UTF16(utf.LittleEndian, utf.UseBOM).NewDecoder().Reader(raw)
	case strings.HasPrefix(start, "\xfe\xff") || zeros[0] > 4*zeros[1]+len(head)/32+1:
		text = utf.UTF16(utf.BigEndian, utf.UseBOM).NewDecoder().Reader(raw)
	case len(head)-len(bytes.ToValidUTF8(head, nil)) > len(head)/usualSample*utf8.UTFMax: // a full head may end within a character
		text = decoded(raw, likeliestCodePage(head))
	}
	return transform.NewReader(text, colourless{}), nil
}

// likeliestCodePage returns the encoding in which a text shows the most known words
// and arrows. No general detector would do: a list repeats a dozen characters.
func likeliestCodePage(head []byte) (best string) {
	most := math.MinInt
	for _, label := range []string{"windows-1252", "utf-8", "windows-1251", "gbk", "big5", "shift_jis", "euc-kr"} {
		text, _ := io.ReadAll(decoded(bytes.NewReader(head), label)) // neither can fail
		known := -bytes.Count(text, []byte("\ufffd"))
		for _, t := range wording.Split(nil, wording.Normal(string(text))) {
			if t.Role != 0 {
				known++
			}
		}
		if known > most {
			best, most = label, known
		}
	}
	return best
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

// Printable escapes whatever a terminal might obey instead of showing.
func Printable(text string) string {
	if utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) }) {
		return text
	}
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
func Excerpt(text string) string {
	const longest = 120
	line := Printable(strings.Join(strings.Fields(text), " "))
	if utf8.RuneCountInString(line) > longest {
		return string([]rune(line)[:longest-1]) + "…"
	}
	return line
}
