package source

// parser reads some tokens by recursive descent. After an error it acts as if they had ended, so every loop stops.
// Its expressions are in expression.go, and its statements in statement.go.
type parser struct {
	failure
	*file
	rest       []token // those still to be read
	taken      token   // the latest that was read
	nesting    int
	skipsLists bool // the items of a [list] do not matter, and may be in any form
}

func (f *file) newParser(tokens []token) *parser { return &parser{file: f, rest: tokens} }

func (p *parser) done() bool { return len(p.rest) == 0 || p.err != nil }

// peek returns the next token. At the end it is empty, and is indented less than any line, so it ends every block of Python.
func (p *parser) peek() token {
	if p.done() {
		return token{line: p.taken.line, indent: -1}
	}
	return p.rest[0]
}

func (p *parser) take() token {
	p.taken = p.peek()
	if !p.done() {
		p.rest = p.rest[1:]
	}
	return p.taken
}

// accept takes the next token if it is one of some signs or words, and reports whether it was.
func (p *parser) accept(texts ...string) bool {
	if !p.peek().is(texts...) {
		return false
	}
	p.take()
	return true
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		p.failExpecting(text)
	}
}

// failExpecting refuses the next token, where a sign was expected. At the end of a line, the sign is simply missing.
func (p *parser) failExpecting(expected string) {
	next := p.peek()
	lineHasEnded := p.done() || next.is(";") || next.line > p.taken.line
	if lineHasEnded && expected != "," {
		p.failOn(Missing, p.taken.line, expected)
		return
	}
	p.failOn(Unexpected, next.line, next.text)
}

func (p *parser) takeName() token {
	if p.peek().kind != word {
		p.failOn(Unexpected, p.taken.line, p.taken.text)
	}
	return p.take()
}

// deeper counts a level of nesting, which bounds the recursion of every later stage. A caller defers restoreNesting first.
func (p *parser) deeper() {
	p.nesting++
	if p.nesting > MostNesting {
		p.fail(TooComplex, p.peek().line)
	}
}

func (p *parser) restoreNesting(nesting int) { p.nesting = nesting }
