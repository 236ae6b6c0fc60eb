package notation

import (
	"slices"
	"strings"
	"unicode/utf8"
)

func (p *parser) peek() token { return p.tokens[0] }

// peekSecond returns the token after the next, which must not be the end of the line.
func (p *parser) peekSecond() token { return p.tokens[1] }

// take never passes the end of the line.
func (p *parser) take() token {
	t := p.peek()
	if t.kind != end {
		p.tokens = p.tokens[1:]
	}
	return t
}

func (p *parser) takeSign(text string) bool {
	found := p.peek().text == text
	if found {
		p.take()
	}
	return found
}

func (p *parser) atWord(words ...string) bool {
	return slices.ContainsFunc(words, func(w string) bool { return strings.EqualFold(p.peek().text, w) })
}

func (p *parser) takeWord(w string) bool {
	found := p.atWord(w)
	if found {
		p.take()
	}
	return found
}

func (p *parser) expect(text string) token {
	if p.peek().text != text {
		p.failAt(p.peek(), Error{Problem: WantSign, Sign: text})
	}
	return p.take()
}

func (p *parser) name() string {
	if p.peek().kind != word || p.atWord("if", "else", "return") {
		p.fail(WantName)
	}
	if utf8.RuneCountInString(p.peek().text) > MostNameLength {
		p.fail(NameTooLong)
	}
	return p.take().text
}

// list reads items between brackets and commas.
func (p *parser) list(item func()) {
	p.expect("(")
	if p.takeSign(")") {
		return
	}
	item()
	for p.takeSign(",") {
		item()
	}
	if !p.takeSign(")") {
		p.fail(WantCommaOrBracket)
	}
}

func (p *parser) endLine() {
	if p.peek().kind != end {
		p.fail(WantEndOfLine)
	}
}

func (p *parser) nextLine() {
	p.endLine()
	if len(p.lines) > 0 {
		p.tokens = p.lines[0].tokens
		p.lines = p.lines[1:]
	}
}

// nest counts a level of nesting, and returns what ends it.
func (p *parser) nest() func() {
	p.nesting++
	if p.nesting > MostNesting {
		p.fail(NestedTooDeep)
	}
	return func() { p.nesting-- }
}

func (p *parser) fail(problem Problem) { p.failAt(p.peek(), Error{Problem: problem}) }

// failAt keeps the first error, and drops the rest of the text.
func (p *parser) failAt(t token, e Error) {
	if p.err == nil {
		found := []rune(Listed(t.typed, 1))
		e.Line = t.line
		e.Column = t.column
		e.Source = p.program.Lines[t.line-1]
		e.Found = string(found[:min(len(found), MostNameLength)])
		p.err = &e
	}
	p.lines = nil
	p.tokens = []token{{kind: end, line: t.line}}
}
