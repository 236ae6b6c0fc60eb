package source

import (
	"slices"
	"strings"
	"unicode"
)

type tokenKind uint8

const (
	sign tokenKind = iota // an operator, a bracket or other punctuation
	word                  // a name or a keyword
	numeral
	quoted    // a string, without its quotes
	character // such as 'A', in a language whose single quotes make no string
)

type token struct {
	kind   tokenKind
	text   string
	line   int
	indent int // the spaces that begin its line
	span   int // for an opening bracket, how many tokens later it is closed

	// These are kept only for the vetting.
	oddity string // a string's prefix, quote or escape whose meaning is not worked out, such as \x41
	layout string // the :>3 of f"{n:>3}", kept on the comma that follows the value
}

// is reports whether a token is a sign or a word with one of some texts. The string "if" is not the word if.
func (t token) is(texts ...string) bool {
	return !t.isLiteral() && t.text != "" && slices.Contains(texts, t.text)
}

func (t token) isLiteral() bool { return t.kind != sign && t.kind != word }

// among reports whether a text is in a list of words between spaces, such as "exit quit abort".
func among(text, list string) bool {
	return text != "" && strings.Contains(" "+list+" ", " "+text+" ")
}

// hasWord reports whether any token is in a list of words between spaces.
func hasWord(tokens []token, list string) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.kind == word && among(t.text, list) })
}

// textOf joins tokens with spaces, as in "const char *".
func textOf(tokens []token) string {
	var texts []string
	for _, t := range tokens {
		texts = append(texts, t.text)
	}
	return strings.Join(texts, " ")
}

func hasLetters(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }
