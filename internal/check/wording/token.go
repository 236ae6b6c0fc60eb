package wording

import (
	"cmp"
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

// placeholderKey is the key of every field of a format, such as %d.
const placeholderKey = "{}"

// Is reports whether a token has one of some roles.
func (t Token) Is(r Role) bool { return t.Role&r != 0 }

// IsWord reports whether a token is neither a number nor a single letter.
func (t Token) IsWord() bool { return t.Kind == Word }

// IsNumber reports whether a token is made of digits.
func (t Token) IsNumber() bool { return t.Kind == Number }

// IsPlaceholder reports whether a token is a field of a format that was printed as it stands.
func (t Token) IsPlaceholder() bool { return t.Key == placeholderKey }

// Masked hides what is likely to vary from one move to the next: every number is "#", and every letter "@".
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
	case c >= 'a' && c <= 'z', c >= 'A' && c <= 'Z':
		return alphabet
	case c < utf8.RuneSelf:
		return punctuation
	case unicode.In(c, unicode.Han, unicode.Hangul), isEmoji(c):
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

func isEmoji(c rune) bool { return c >= '\U0001F300' && c <= '\U0001FAFF' }

// MostTokens is more than a move and its board have. It keeps a huge line quick to match.
const MostTokens = 256

// Split appends the tokens of a text. An arrow is a token, and other punctuation is only the gap before one.
func Split(tokens []Token, text string) []Token {
	for last := new(Token); len(tokens) < MostTokens; last = &tokens[len(tokens)-1] {
		gap := text[:runOf(punctuation, text)]
		if last.Kind == Letter && last.Is(Marker) && strings.ContainsAny(gap, ",;:-") && !labelsTarget(tokens, gap) {
			// In "a, b" the letter is a peg, and not Spanish for "to".
			last.Role &^= Marker
		}
		followsLabel := last.IsWord() && last.Is(Marker) // in "from => A", the arrow belongs to the word
		if arrow, ok := arrowToken(gap); ok && !followsLabel {
			tokens = append(tokens, arrow)
			text = text[len(arrow.Gap):]
			continue
		}
		text = text[len(gap):]
		if text == "" {
			return tokens
		}
		t := NewToken(gap, text[:tokenLength(text)])
		text = text[len(t.Text):]
		switch {
		case isOrdinalEnding(*last, t):
			last.Role = ordinal
			continue
		case last.Is(DiskWord) && gap == "(" && t.Text == "s": // disk(s)
			last.Role = PluralWord
			continue
		case t.IsNumber() && endsInMinus(gap, len(tokens) == 0):
			t = t.negated()
		case isField(t, text):
			t.Key = placeholderKey
			t.Role = VoidWord
		case isArticleOf(*last, t, tokens):
			last.Key = article
			last.Kind = Word
			last.Role = 0
		}
		tokens = append(tokens, t)
	}
	return tokens
}

// arrowToken makes a token of punctuation that points one way. All that point the same way have one key.
func arrowToken(gap string) (Token, bool) {
	direction := arrowIn(gap)
	if direction == 0 {
		return Token{}, false
	}
	key := ">"
	if direction == FromWord {
		key = "<"
	}
	gap = strings.TrimRight(gap, "%{") // which may begin a placeholder
	return Token{Key: key, Gap: gap, Kind: Word, Role: direction | Arrow}, true
}

// isOrdinalEnding reports whether a token is the "nd" of "2nd".
func isOrdinalEnding(number, t Token) bool {
	return number.IsNumber() && t.Gap == "" && slices.Contains([]string{"st", "nd", "rd", "th"}, t.Key)
}

// endsInMinus tells the sign in "disk -1" from the dash in "1-3".
func endsInMinus(gap string, beginsLine bool) bool {
	return strings.HasSuffix(gap, " -") || beginsLine && gap == "-"
}

// negated moves a minus from the end of a number's gap into the number.
func (t Token) negated() Token {
	t.Text = "-" + t.Text
	t.Key = "-" + t.Key
	t.Gap = strings.TrimSuffix(t.Gap, "-")
	return t
}

// isArticleOf reports whether two tokens are "a disk". A capital is a peg once a marker has come, as in "from A disk 1".
func isArticleOf(letter, noun Token, before []Token) bool {
	isLatinDiskWord := noun.Is(DiskWord) && noun.Text[0] < utf8.RuneSelf
	return letter.Key == "A" && isLatinDiskWord && (letter.Text == "a" || !HasRole(before, Marker))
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
	first, size := utf8.DecodeRuneInString(text)
	class := scriptOf(first)
	if class == ideograph || beginsWithLoneCapital(text) && strings.HasPrefix(text[1:], "to") {
		return size
	}
	end := runOf(class, text)
	for i := 1; i < end; i++ {
		followsSmallLetter := text[i-1] >= 'a'
		if followsSmallLetter && beginsWithLoneCapital(text[i:]) && text[:i+1] != "NaN" {
			return i
		}
	}
	return end
}

// beginsWithLoneCapital reports whether a text begins with a capital that begins no word: "C" or "AtoC", but not "Peg".
func beginsWithLoneCapital(text string) bool {
	isCapital := text[0] >= 'A' && text[0] <= 'Z'
	after := strings.TrimPrefix(text[1:], "to")
	wordGoesOn := after != "" && after[0] >= 'a'
	return isCapital && !wordGoesOn
}

// NewToken makes one token of a text, whatever it holds.
func NewToken(gap, text string) Token {
	first, size := utf8.DecodeRuneInString(text)
	isNumber := scriptOf(first) == digits && scriptOf(rune(text[len(text)-1])) == digits
	mayBeLetter := size == len(text) && (unicode.IsUpper(first) || unicode.IsLower(first) || unicode.IsSymbol(first))
	switch {
	case isNumber:
		return Token{Text: text, Key: cmp.Or(strings.TrimLeft(text, "0"), "0"), Gap: gap, Kind: Number}
	case mayBeLetter: // an ideograph is a word, and an emoji a letter
		return Token{Text: text, Key: strings.ToUpper(text), Gap: gap, Kind: Letter, Role: lexicon[text]}
	}
	key, role := lookUp(strings.ToLower(text))
	return Token{Text: text, Key: key, Gap: gap, Kind: Word, Role: role}
}

// Normal spells full-width letters, joined accents, other scripts' digits and the like in one way.
func Normal(text string) string { return norm.NFKC.String(strings.Map(westernDigit, text)) }

// westernDigit turns an Arabic, Persian, Devanagari or Bengali digit into one of 0 to 9, and leaves any other character.
func westernDigit(c rune) rune {
	if c < utf8.RuneSelf {
		return c
	}
	for _, zero := range "٠۰०০" {
		if c >= zero && c <= zero+9 {
			return '0' + c - zero
		}
	}
	return c
}

// LastGap returns the punctuation that follows a text's last token.
func LastGap(text string) string {
	before := strings.TrimRightFunc(text, func(c rune) bool { return scriptOf(c) == punctuation })
	return text[len(before):]
}
