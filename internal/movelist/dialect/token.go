package dialect

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// kind is what a token is made of. Its value stands for the token in a shape.
type kind byte

const (
	number kind = '#'
	letter kind = '@'
	word   kind = 'w'
)

// token is a number or a word, with the punctuation that came before it.
type token struct {
	text  string
	key   string // equal for tokens that name the same thing
	gap   string // without spaces
	arrow int    // see arrowIn
	kind  kind
	role  role
}

// masked hides what is likely to vary from one move to the next.
func (t token) masked() string {
	if t.kind == word {
		return t.key
	}
	return string(t.kind)
}

// answers reports whether a token may come straight after a prompt.
func (t token) answers() bool { return strings.ContainsAny(t.gap, ":?") }

// article is the key of the "a" in "a disk", which is neither a peg nor Spanish for "to".
const article = "an"

// mostTokens is more than any move takes. The rest of a longer record is not looked at.
const mostTokens = 200

// tokenPattern matches one token. Scripts that put no space between words are
// kept apart from the Latin letters and digits that are set into them.
const tokenPattern = `(?:^|[\s(:=#])-\d+\b|\d{1,3}(?:,\d{3})+\b|\d+|` +
	`[\p{Han}\p{Hangul}\x{1F300}-\x{1FAFF}]|\p{Hiragana}+|[\p{Katakana}ー]+|\p{Thai}+|` +
	`(?:[^\PL\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}\p{Thai}]\pM*)+`

// lexer turns records into tokens.
type lexer struct {
	tokens  *regexp.Regexp
	words   lexicon
	pattern *Pattern
	// The rest are remedies for names that are not one token, the same each time.
	phrases map[[2]string]bool // neighbours that make one name: "far left"
	unjoins bool               // "AC" is two names
	unglues bool               // "fromAtoC" is four tokens
	stems   bool               // a name's ending varies with its grammatical case
}

func (l lexer) remedial() bool { return l.phrases != nil || l.unjoins || l.unglues || l.stems }

func (l lexer) split(record []byte) []token {
	text := normal(record)
	if l.pattern != nil {
		return l.pattern.split(l, text)
	}
	if l.unglues {
		text = l.unglued(text)
	}
	var tokens []token
	end, previous := 0, ""
	for _, span := range l.tokens.FindAllStringIndex(text, mostTokens) {
		t := l.token(strings.TrimLeft(text[span[0]:span[1]], " \t\r\n\f(:=#"))
		before := text[end : span[1]-len(t.text)]
		t.gap = strings.Join(strings.Fields(before), "")
		t.arrow, end = arrowIn(t.gap), span[1]
		joins := l.phrases[[2]string{previous, t.key}]
		if previous = t.key; joins {
			name := &tokens[len(tokens)-1]
			name.text += before + t.text + strings.Repeat(")", strings.Count(before, "("))
			name.key, name.kind = name.key+" "+t.key, word
			name.role |= t.role
			continue
		}
		if last := len(tokens) - 1; last >= 0 && tokens[last].key == "a" && t.role&diskWord != 0 {
			tokens[last].key, tokens[last].kind, tokens[last].role = article, word, 0
		}
		tokens = append(tokens, t)
	}
	if last := len(tokens) - 1; l.unjoins && last >= 0 {
		if halves := strings.Split(tokens[last].text, ""); len(halves) == 2 {
			from := l.token(halves[0])
			from.gap = tokens[last].gap
			tokens = append(tokens[:last], from, l.token(halves[1]))
		}
	}
	return tokens
}

// unglued sets each capital apart, unless it begins a known word.
func (l lexer) unglued(text string) string {
	var spaced strings.Builder
	for i, r := range text {
		if r < 'A' || r > 'Z' {
			spaced.WriteRune(r)
			continue
		}
		rest := text[i+1:]
		lower := rest[:len(rest)-len(strings.TrimLeftFunc(rest, unicode.IsLower))]
		spaced.WriteString(" " + string(r))
		if l.words[lower]&toWord != 0 || l.words[string(unicode.ToLower(r))+lower] == 0 {
			spaced.WriteByte(' ')
		}
	}
	return spaced.String()
}

func (l lexer) token(text string) token {
	t := token{text: text, key: strings.ToLower(text), kind: word}
	first, size := utf8.DecodeRuneInString(text)
	switch n, err := strconv.Atoi(text); {
	case err == nil:
		t.kind, t.key = number, strconv.Itoa(n)
	case strings.Trim(text, "-,0123456789") == "":
		t.kind = number
	case size == len(text) && (unicode.IsUpper(first) || unicode.IsLower(first)):
		t.kind, t.key = letter, text // "a" is a word where "A" is a peg
	}
	t.role = l.words[t.key]
	const stem = 3
	if runes := []rune(t.key); l.stems && t.kind == word && len(runes) > stem {
		t.key = string(runes[:stem])
	}
	return t
}

// normal spells full-width letters, joined accents and the like in one way.
func normal(text []byte) string { return norm.NFKC.String(strings.Map(asciiDigit, decode(text))) }

// asciiDigit maps the Arabic, Persian, Devanagari and Bengali digits to 0–9.
func asciiDigit(r rune) rune {
	for _, zero := range "٠۰०০" {
		if r >= zero && r <= zero+9 {
			return '0' + r - zero
		}
	}
	return r
}

// findPhrases returns the neighbours of which the first, or if eitherWay the second, seldom comes without the other.
func findPhrases(rows []row, eitherWay bool) map[[2]string]bool {
	singles, pairs := map[string]int{}, map[[2]string]int{}
	joinable := func(t token) bool { return t.kind != number && t.role&(fromWord|toWord) == 0 }
	for _, r := range rows {
		for i, t := range r.tokens {
			if singles[t.key]++; i > 0 && t.arrow == 0 && joinable(t) && joinable(r.tokens[i-1]) {
				pairs[[2]string{r.tokens[i-1].key, t.key}]++
			}
		}
	}
	phrases := map[[2]string]bool{}
	for pair, n := range pairs {
		if n*5 >= singles[pair[0]]*4 || eitherWay && n*5 >= singles[pair[1]]*4 {
			phrases[pair] = true
		}
	}
	return phrases
}
