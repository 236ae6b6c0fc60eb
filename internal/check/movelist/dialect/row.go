package dialect

import (
	"regexp"
	"slices"
	"strings"

	"hanoi/internal/check/wording"
	"hanoi/internal/i18n"
)

type token = wording.Token

// row is a record, split into tokens.
type row struct {
	line        int
	index       int // among the rows of a sample
	text        string
	tokens      []token
	fitsPattern bool // it has been reworded
}

func (r *row) quoted() Line { return Line{r.line, i18n.Excerpt(r.text)} }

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

// row splits a record. The tokens go into spare, which may be nil.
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
	if last := len(r.tokens) - 1; l.splitsPairs && last >= 0 && twoPegsIn(r.tokens[last]) != nil {
		r.tokens = append(r.tokens[:last], twoPegsIn(r.tokens[last])...)
	}
	return r
}

func (l lexer) ignores(text string) bool {
	return slices.ContainsFunc(l.ignore, func(phrase *regexp.Regexp) bool { return phrase.MatchString(text) })
}

// withoutPrompts drops the questions from a line. They end in no newline, so a move may follow.
func withoutPrompts(tokens []token) []token {
	prompts := false
	for k := 1; k < len(tokens); k++ {
		gap := tokens[k].Gap
		prompts = prompts || tokens[k-1].Is(wording.PromptWord)
		asks := strings.Contains(gap, "?")
		if !asks && prompts && k < len(tokens)-1 {
			asks = k == 1 && strings.Contains(gap, "=") || strings.Contains(gap, ":") && wording.MarksOf(tokens[:k]) == wording.HeadingMark
		}
		isMove := func(rt route) bool { return rt.isExplicit() || rt.ends().familiar() }
		if asks && !slices.ContainsFunc((&row{tokens: tokens[:k]}).pairs(), isMove) {
			tokens[k].Gap = gap[strings.LastIndexAny(gap, "?:=")+1:]
			return withoutPrompts(tokens[k:])
		}
	}
	return tokens
}

// twoPegsIn returns the two pegs that a token such as "AC" may join, or nil.
func twoPegsIn(t token) pegs {
	if len(t.Text) != 2 {
		return nil
	}
	usesHalve := pegs{wording.NewToken(t.Gap, t.Text[:1]), wording.NewToken("", t.Text[1:])}
	if !usesHalve.inAnySeries() {
		return nil
	}
	return usesHalve
}
