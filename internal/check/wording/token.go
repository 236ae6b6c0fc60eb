package wording

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Kind is what a token is made of.
type Kind byte

// The kinds.
const (
	Number Kind = '#'
	Letter Kind = '@'
	Word   Kind = 'w' // or an arrow
)

// Token is a number or a word, with the punctuation that came before it.
type Token struct {
	Text string
	Key  string // equal for tokens that name the same thing
	Gap  string
	Kind Kind
	Role Role
}

// article is the key of the "a" in "a disk", which is neither a peg nor Spanish for "to".
const article = "an"

// Is reports whether a token has one of some roles.
func (t Token) Is(r Role) bool { return t.Role&r != 0 }

// IsWord reports whether a token is neither a number nor a single letter.
func (t Token) IsWord() bool { return t.Kind == Word }

// IsNumber reports whether a token is made of digits.
func (t Token) IsNumber() bool { return t.Kind == Number }

// IsPlaceholder reports whether a token is a field of a format that was printed as it stands.
func (t Token) IsPlaceholder() bool { return t.Key == "{}" }

// Masked hides what is likely to vary from one move to the next.
func (t Token) Masked() string {
	if t.IsWord() {
		return t.Key
	}
	return string(t.Kind)
}

// HasCapital reports whether any letter of a token is a capital.
func (t Token) HasCapital() bool { return t.Text != strings.ToLower(t.Text) }

// Value returns a number's value. Any other token's is the least there is.
func (t Token) Value() int {
	if value, err := strconv.Atoi(t.Key); err == nil {
		return value
	}
	return math.MinInt32
}

// script is a class of characters. A token is a run of one class, so that Latin
// letters and digits stand apart from scripts that put no space between words.
type script uint8

const (
	punctuation script = iota
	digits
	alphabet
	ideograph // each is a token
	hiragana
	katakana
	thai
)

func scriptOf(c rune) script {
	switch {
	case c >= '0' && c <= '9':
		return digits
	case c|0x20 >= 'a' && c|0x20 <= 'z':
		return alphabet
	case c < utf8.RuneSelf:
		return punctuation
	case unicode.In(c, unicode.Han, unicode.Hangul) || c >= '\U0001F300' && c <= '\U0001FAFF':
		return ideograph
	case unicode.Is(unicode.Hiragana, c):
		return hiragana
	case unicode.Is(unicode.Katakana, c) || c == 'ー':
		return katakana
	case unicode.Is(unicode.Thai, c):
		return thai
	case unicode.IsLetter(c) || unicode.IsMark(c) && !unicode.Is(unicode.Variation_Selector, c):
		return alphabet
	}
	return punctuation
}

// MostTokens is more than a move and its board have. It keeps a huge line quick to match.
const MostTokens = 256

// Split appends the tokens of a text.
func Split(tokens []Token, text string) []Token {
	for last := new(Token); len(tokens) < MostTokens; last = &tokens[len(tokens)-1] {
		gap := text[:runOf(punctuation, text)]
		if last.Kind == Letter && last.Is(Marker) && strings.ContainsAny(gap, ",;:-") && !labelsTarget(tokens, gap) {
			// In "a, b" the letter is a peg, and not Spanish for "to".
			last.Role &^= Marker
		}
		if sign := arrowIn(gap); sign != 0 && !(last.IsWord() && last.Is(Marker)) { // in "from => A", it belongs to its label
			gap = strings.TrimRight(gap, "%{") // which may begin a placeholder
			key := ">"
			if sign == FromWord {
				key = "<"
			}
			tokens = append(tokens, Token{Key: key, Gap: gap, Kind: Word, Role: sign | Arrow})
			text = text[len(gap):]
			continue
		}
		text = text[len(gap):]
		if text == "" {
			return tokens
		}
		t := NewToken(gap, text[:tokenLength(text)])
		text = text[len(t.Text):]
		switch {
		case gap == "" && last.Kind == Number && slices.Contains([]string{"st", "nd", "rd", "th"}, t.Key):
			last.Role = ordinal
			continue
		case gap == "(" && t.Text == "s" && last.Is(DiskWord): // disk(s)
			last.Role = PluralWord
			continue
		case t.Kind == Number && (strings.HasSuffix(gap, " -") || gap == "-" && len(tokens) == 0):
			t.Text = "-" + t.Text
			t.Key = "-" + t.Key
			t.Gap = gap[:len(gap)-1]
		case isField(t, text):
			t.Key = "{}"
			t.Role = VoidWord
		case last.Key == "A" && t.Is(DiskWord) && t.Text[0] < utf8.RuneSelf && (last.Text == "a" || !HasRole(tokens, Marker)):
			last.Key = article
			last.Kind = Word
			last.Role = 0
		}
		tokens = append(tokens, t)
	}
	return tokens
}

// labelsTarget reports whether the last token, with the gap after it, stands where "to:" would: in "de: B, a: C".
func labelsTarget(tokens []Token, gap string) bool {
	earlier := tokens[:len(tokens)-1]
	if strings.TrimSpace(gap) != ":" || !HasRole(earlier, FromWord) || HasRole(earlier, ToWord) {
		return false
	}
	source := earlier[len(earlier)-1]
	return source.HasCapital() && !source.Is(Marker)
}

// isField reports whether a token, with the text after it, is a format's field: %d, $n or {source}. {A} is a name.
func isField(t Token, after string) bool {
	inBraces := strings.HasSuffix(t.Gap, "{") && strings.HasPrefix(after, "}")
	hasSmallLetter := t.Text != strings.ToUpper(t.Text)
	isVerb := t.Kind == Letter && strings.HasSuffix(t.Gap, "%") || strings.Contains(t.Gap, "%!") // Go prints %!d for a wrong one
	return isVerb || hasSmallLetter && (inBraces || strings.HasSuffix(t.Gap, "$"))
}

// runOf measures the characters of one script that begin a text.
func runOf(class script, text string) int {
	for i, c := range text {
		if scriptOf(c) != class {
			return i
		}
	}
	return len(text)
}

// tokenLength measures the token that begins a text. A capital stands alone
// where the spaces were forgotten, as in "fromAtoC".
func tokenLength(text string) int {
	lone := func(rest string) bool {
		after := strings.TrimPrefix(rest[1:], "to")
		return rest[0] >= 'A' && rest[0] <= 'Z' && (after == "" || after[0] < 'a')
	}
	first, size := utf8.DecodeRuneInString(text)
	class := scriptOf(first)
	if class == ideograph || lone(text) && strings.HasPrefix(text[1:], "to") {
		return size
	}
	end := runOf(class, text)
	for i := 1; i < end; i++ {
		if text[i-1] >= 'a' && lone(text[i:]) && text[:i+1] != "NaN" {
			return i
		}
	}
	return end
}

// NewToken makes one token of a text, whatever it holds.
func NewToken(gap, text string) Token {
	first, size := utf8.DecodeRuneInString(text)
	switch {
	case scriptOf(first) == digits && scriptOf(rune(text[len(text)-1])) == digits:
		zeros := len(text) - max(len(strings.TrimLeft(text, "0")), 1)
		return Token{text, text[zeros:], gap, Number, 0}
	case size == len(text) && (unicode.IsUpper(first) || unicode.IsLower(first) || unicode.IsSymbol(first)):
		return Token{text, strings.ToUpper(text), gap, Letter, lexicon[text]}
	}
	key, role := lookUp(strings.ToLower(text))
	return Token{text, key, gap, Word, role}
}

// Normal spells full-width letters, joined accents, other scripts' digits and the like in one way.
func Normal(text string) string {
	return norm.NFKC.String(strings.Map(func(c rune) rune {
		for _, zero := range "٠۰०০" {
			if c >= zero && c <= zero+9 {
				return '0' + c - zero
			}
		}
		return c
	}, text))
}

// LastGap returns the punctuation that follows a text's last token.
func LastGap(text string) string {
	return text[len(strings.TrimRightFunc(text, func(c rune) bool { return scriptOf(c) == punctuation })):]
}
