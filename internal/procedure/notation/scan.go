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
	text, _, _ := transform.String(encoding.BOMOverride(encoding.UTF8.NewDecoder()), string(file)) // bad bytes become U+FFFD
	text = strings.ReplaceAll(strings.ReplaceAll(norm.NFC.String(text), "\r\n", "\n"), "\r", "\n")
	return strings.Split(strings.TrimRightFunc(text, func(r rune) bool { return isBlank(r) || r == '\x1a' }), "\n")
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

func scan(text string, lineNumber int) (tokens []token) {
	typed := []rune(text)
	runes := []rune(strings.Map(plain, text))
	afterLast := 0
	for i := 0; i < len(runes) && runes[i] != '#'; {
		t := token{kind: sign, line: lineNumber, column: i + 1}
		next := i + 1
		switch r := runes[i]; {
		case isBlank(r):
			i++
			continue
		case isLetter(r):
			for t.kind = word; next < len(runes) && (isLetter(runes[next]) || isDigit(runes[next]) || unicode.IsMark(runes[next])); {
				next++
			}
		case isDigit(r):
			for t.kind = number; next < len(runes) && isDigit(runes[next]); {
				next++
			}
		default:
			for longer := i + 2; longer <= min(i+len("-->"), len(runes)); longer++ {
				if _, ok := plainSign(string(runes[i:longer])); ok {
					next = longer
				}
			}
		}
		t.text, _ = plainSign(string(runes[i:next]))
		t.typed = string(typed[i:next])
		tokens = append(tokens, t)
		i = next
		afterLast = next
	}
	return append(tokens, token{kind: end, line: lineNumber, column: afterLast + 1})
}
