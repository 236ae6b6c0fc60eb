package dialect

import (
	"regexp"
	"slices"
	"strings"

	"hanoi/internal/check/wording"
	"hanoi/internal/i18n"
)

type token = wording.Token

// isMarker reports whether a token is an arrow, or a word such as "from" or "to".
func isMarker(t token) bool { return t.Is(wording.Marker) }

// indexOfKey returns the place of the first token that names the same thing as another, or −1.
func indexOfKey(tokens []token, t token) int {
	for i := range tokens {
		if tokens[i].Key == t.Key {
			return i
		}
	}
	return -1
}

// excerptsOf returns the texts of tokens, safe to show.
func excerptsOf(tokens []token) (texts []string) {
	for _, t := range tokens {
		texts = append(texts, i18n.Excerpt(t.Text))
	}
	return texts
}

// row is a record, split into tokens.
type row struct {
	line        int
	index       int // among the rows of a sample
	text        string
	tokens      []token
	fitsPattern bool // it fits the user's pattern, and its tokens are those of Pattern.reword
}

func (r *row) quoted() Line { return Line{Number: r.line, Text: i18n.Excerpt(r.text)} }

func (r *row) hasRole(role wording.Role) bool { return wording.HasRole(r.tokens, role) }

// gapAfter returns the punctuation that follows a token.
func (r *row) gapAfter(i int) string {
	if i+1 < len(r.tokens) {
		return r.tokens[i+1].Gap
	}
	return wording.LastGap(r.text)
}

// lexer turns records into rows.
type lexer struct {
	pattern     *Pattern
	ignore      []*regexp.Regexp
	splitsPairs bool // "AC" is two names
}

// row splits a record. The tokens reuse the memory of spare, which may be nil.
func (l lexer) row(rec record, spare []token) row {
	r := row{line: rec.line, text: wording.Normal(string(rec.text))}
	if l.ignores(r.text) || strings.HasPrefix(r.text, `  File "`) { // the path in a Python traceback may hold any letters
		return r
	}
	r.tokens = l.pattern.reword(r.text)
	if r.tokens != nil {
		r.fitsPattern = true
		return r
	}
	r.tokens = wording.Split(spare[:0], r.text)
	if len(r.tokens) < wording.MostTokens {
		r.tokens = withoutPrompts(r.tokens)
	}
	if l.splitsPairs && r.endsInJoinedPegs() {
		last := len(r.tokens) - 1
		r.tokens = append(r.tokens[:last], twoPegsIn(r.tokens[last])...)
	}
	return r
}

func (l lexer) ignores(text string) bool {
	return slices.ContainsFunc(l.ignore, func(phrase *regexp.Regexp) bool { return phrase.MatchString(text) })
}

// withoutPrompts drops the questions from a line. They end in no newline, so a move may follow: "How many disks? A to C".
func withoutPrompts(tokens []token) []token {
	hasPromptWord := false
	for i := 1; i < len(tokens); i++ {
		gap := tokens[i].Gap
		hasPromptWord = hasPromptWord || tokens[i-1].Is(wording.PromptWord)
		asks := strings.Contains(gap, "?") || hasPromptWord && endsPrompt(tokens, i)
		if asks && !holdsMove(tokens[:i]) {
			tokens[i].Gap = gap[strings.LastIndexAny(gap, "?:=")+1:]
			return withoutPrompts(tokens[i:])
		}
	}
	return tokens
}

// endsPrompt reports whether the tokens before a place are like "n =" or "Enter the disks:", given that one is a prompt's word.
// They count only if more follows than one token, which would be the answer.
func endsPrompt(tokens []token, i int) bool {
	before, gap := tokens[:i], tokens[i].Gap
	switch {
	case i == len(tokens)-1:
		return false
	case len(before) == 1 && strings.Contains(gap, "="):
		return true
	}
	return strings.Contains(gap, ":") && wording.MarksOf(before) == wording.HeadingMark
}

func holdsMove(tokens []token) bool {
	r := row{tokens: tokens}
	return slices.ContainsFunc(r.pairs(), func(rt route) bool { return rt.isExplicit() || rt.ends().familiar() })
}

func (r *row) endsInJoinedPegs() bool { return len(r.tokens) > 0 && twoPegsIn(lastOf(r.tokens)) != nil }

// twoPegsIn returns the two pegs that a token such as "AC" may join, or nil.
func twoPegsIn(t token) pegs {
	if len(t.Text) != 2 {
		return nil
	}
	halves := pegs{wording.NewToken(t.Gap, t.Text[:1]), wording.NewToken("", t.Text[1:])}
	if !halves.inAnySeries() {
		return nil
	}
	return halves
}
