package notation

import (
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// line is a line that has more than a comment.
type line struct {
	indent int
	tokens []token // the last is the end of the line
}

type token struct {
	kind         kind
	text         string // with each sign in its plain form
	typed        string
	line, column int
}

type kind uint8

const (
	end kind = iota
	word
	number
	sign
)

// Split decodes a file, and cuts it at any kind of line ending.
func Split(file []byte) []string {
	const endOfDOSFile = '\x1a'
	text, _, _ := transform.String(encoding.BOMOverride(encoding.UTF8.NewDecoder()), string(file)) // bad bytes become U+FFFD
	text = norm.NFC.String(text)
	text = strings.ReplaceAll(text, "\r\n", "\n")
	text = strings.ReplaceAll(text, "\r", "\n")
	text = strings.TrimRightFunc(text, func(r rune) bool { return isBlank(r) || r == endOfDOSFile })
	return strings.Split(text, "\n")
}

// isBlank includes the marks that have no width, which come along with pasted text.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r > '~' && unicode.Is(unicode.Cf, r) }

// Listed returns a line as it is shown: with spaces for tabs, and nothing that a
// terminal would obey.
func Listed(text string, tab int) string {
	var shown []rune
	for _, r := range strings.TrimRightFunc(text, isBlank) {
		switch {
		case r == '\t':
			shown = append(shown, []rune(strings.Repeat(" ", tab-len(shown)%tab))...)
		case unicode.IsSpace(r):
			shown = append(shown, ' ')
		case r == wordArrow:
			shown = append(shown, '→')
		case unicode.IsGraphic(r):
			shown = append(shown, r)
		case !isBlank(r):
			shown = append(shown, unicode.ReplacementChar)
		}
	}
	return string(shown)
}

// wordArrow is what Word makes of -->: an arrow in the Wingdings font.
const wordArrow = '\uf0e0'

// plain returns the character that a word processor or a wide keyboard meant.
func plain(r rune) rune {
	switch {
	case r <= '~':
		return r
	case r == '−' || unicode.Is(unicode.Pd, r):
		return '-'
	case strings.ContainsRune("⟶➔➜➝➞⇒⇨➡⭢", r) || r == wordArrow:
		return '→'
	}
	if folded := width.LookupRune(r).Folded(); folded != 0 {
		return folded
	}
	return r
}

// plainSign returns the one spelling of a sign that has several.
func plainSign(text string) (string, bool) {
	switch text {
	case "->", "-->", "=>":
		return "→", true
	case "==":
		return "=", true
	case "!=", "<>", "≠":
		return "!=", true
	case "<=", "≤":
		return "<=", true
	case ">=", "≥":
		return ">=", true
	case "×", "·":
		return "*", true
	case "÷", "//":
		return "/", true
	}
	return text, false
}

func isLetter(r rune) bool { return unicode.IsLetter(r) || r == '_' }
func isDigit(r rune) bool  { return '0' <= r && r <= '9' }

// scan cuts a line into tokens, up to any comment, and adds one for its end.
func scan(text string, lineNumber int) (tokens []token) {
	typed := []rune(text)
	runes := []rune(strings.Map(plain, text))
	afterLast := 0
	for i := 0; i < len(runes) && runes[i] != '#'; {
		if isBlank(runes[i]) {
			i++
			continue
		}
		kind, length := measureToken(runes[i:])
		afterLast = i + length
		spelt, _ := plainSign(string(runes[i:afterLast]))
		tokens = append(tokens, token{kind: kind, text: spelt, typed: string(typed[i:afterLast]), line: lineNumber, column: i + 1})
		i = afterLast
	}
	return append(tokens, token{kind: end, line: lineNumber, column: afterLast + 1})
}

// measureToken returns the kind and the length of the token that begins a text.
func measureToken(text []rune) (kind, int) {
	switch {
	case isLetter(text[0]):
		return word, lengthOfRun(text, func(r rune) bool { return isLetter(r) || isDigit(r) || unicode.IsMark(r) })
	case isDigit(text[0]):
		return number, lengthOfRun(text, isDigit)
	}
	const longestSign = len("-->")
	for length := min(longestSign, len(text)); length > 1; length-- {
		if _, ok := plainSign(string(text[:length])); ok {
			return sign, length
		}
	}
	return sign, 1
}

func lengthOfRun(text []rune, belongs func(rune) bool) int {
	for i, r := range text {
		if !belongs(r) {
			return i
		}
	}
	return len(text)
}
