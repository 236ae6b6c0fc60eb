package source

import (
	"slices"
	"strings"
)

type action uint8

const (
	evaluates action = iota
	declares         // the name in value, which may be assigned to
	shares           // it with every call, as global and static do
	tests
	returns
	loops // over tokens, which are not parsed
	throws
)

// statement is a statement in any of the languages.
type statement struct {
	action
	line         int
	value        *expr // nil if there is none
	then, orElse []statement
	tokens       []token // of a loop, or those before the name in a declaration
	isBare       bool    // a test's block has no braces
}

// each calls visit with the statements of a block, at any depth.
func each(block []statement, visit func(statement)) {
	for _, s := range block {
		visit(s)
		each(s.then, visit)
		each(s.orElse, visit)
	}
}

// body reads what a function, an if or an else holds. In Python it follows a line with an indent.
func (p *parser) body(indent int) (block []statement) {
	defer p.restore(p.nesting)
	p.deeper()
	switch {
	case p.language == python:
		return p.indented(indent)
	case !p.takes("{"):
		return p.statement()
	}
	for !p.takes("}") && !p.done() {
		block = append(block, p.statement()...)
	}
	return block
}

func (p *parser) indented(outer int) (block []statement) {
	p.expect(":")
	if !p.takes(";") {
		for block = p.statement(); !p.done() && p.peek().line == p.taken.line; {
			block = append(block, p.statement()...)
		}
		return block
	}
	inner := p.peek().indent
	if inner <= outer {
		p.fail(BadIndent, p.taken.line)
	}
	for p.peek().indent > outer {
		if p.peek().indent != inner && p.peek().line != p.taken.line {
			p.fail(BadIndent, p.peek().line)
		}
		block = append(block, p.statement()...)
	}
	return block
}

func (p *parser) statement() (block []statement) {
	first := p.peek()
	start := p.rest
	s := statement{line: first.line}
	switch inPython := p.language == python; {
	case p.takes(";"):
		return nil
	case p.takes("if"):
		return p.conditional(first)
	case first.is("for"):
		s.action = loops
		s.tokens = p.rest[:p.loopLength()]
		p.rest = p.rest[len(s.tokens):]
		return []statement{s}
	case first.is("while", "do", "switch", "try", "with", "else", "elif",
		"def", "function", "yield", "await", "goto", "break", "continue", "{", "#"):
		p.failOn(NotFollowed, first.line, first.text)
	case p.takes("return"):
		s.action = returns
		if !p.atEnd() {
			s.value = p.values()
			if len(s.value.args) == 1 {
				s.value = s.value.args[0]
			}
		}
		block = []statement{s}
	case p.takes("raise", "throw"):
		p.expression()
		block = []statement{{action: throws, line: s.line}}
	case inPython && p.takes("assert"):
		block = []statement{{action: tests, line: s.line, value: p.values().args[0], orElse: []statement{{action: throws, line: s.line}}}}
	case inPython && p.takes("pass"):
	case inPython && p.takes("global", "nonlocal"):
		s.action = shares
		for _, e := range p.values().args {
			s.value = e
			block = append(block, s)
		}
	case inPython && first.is("print") && len(p.rest) > 1 && !p.rest[1].is("("):
		if p.isVetted { // only Python 2 goes without
			p.failOn(Missing, first.line, "(")
		}
		p.oldPython = true
		s.value = &expr{form: name, token: p.take()}
		s.value = (&expr{call, first, []*expr{s.value}})
		if !p.atEnd() {
			s.value.args = append(s.value.args, p.values().args...)
		}
		block = []statement{s}
	case p.takesType():
		block = p.declarations(start[:len(start)-len(p.rest)])
	default:
		s.value = p.expression()
		if s.value.is(":=") {
			s.action = declares
		}
		block = []statement{s}
	}
	if !p.atEnd() {
		p.failBeforeNext(";")
	}
	p.takes(";")
	return block
}

func (p *parser) atEnd() bool {
	return p.peek().is(";") || !p.language.typesFirst() && (p.done() || p.peek().is("}")) ||
		p.language == javaScript && p.peek().line > p.taken.line
}

// values reads expressions between commas, as a list.
func (p *parser) values() *expr {
	e := &expr{list, token{line: p.peek().line}, []*expr{p.expression()}}
	for p.takes(",") && !p.atEnd() {
		e.args = append(e.args, p.expression())
	}
	return e
}

func (p *parser) conditional(first token) []statement {
	if p.language != python && p.language != golang {
		p.expect("(")
	}
	s := statement{action: tests, line: first.line, value: p.expression()}
	if p.language != python && p.language != golang {
		p.expect(")")
	}
	s.isBare = !p.peek().is("{")
	s.then = p.body(first.indent)
	switch next := p.peek(); {
	case p.language == python && next.indent != first.indent:
	case p.language == python && p.takes("elif"):
		defer p.restore(p.nesting)
		p.deeper()
		s.orElse = p.conditional(next)
	case p.takes("else"):
		s.isBare = s.isBare || !p.peek().is("{", "if")
		s.orElse = p.body(first.indent)
	}
	return []statement{s}
}

// loopLength returns the number of tokens in the for statement that comes next.
func (p *parser) loopLength() int {
	if p.language == python {
		return blockLength(p.rest)
	}
	for i := 0; i < len(p.rest); i += p.rest[i].span + 1 {
		if p.rest[i].is("{") || p.rest[i].is(";") && p.language != golang {
			return i + p.rest[i].span + 1
		}
	}
	return len(p.rest)
}

// blockLength returns the number of tokens in a line of Python and those indented under it.
func blockLength(tokens []token) int {
	for i := 1; i < len(tokens); i++ {
		if tokens[i-1].is(";") && tokens[i].line > tokens[i-1].line && tokens[i].indent <= tokens[0].indent {
			return i
		}
	}
	return len(tokens)
}

// takesType skips what comes before the name in a declaration, if one comes next.
func (p *parser) takesType() bool {
	if !p.language.typesFirst() {
		return p.language != python && p.takes("let", "const", "var")
	}
	end := slices.IndexFunc(p.rest, func(t token) bool { return t.kind != word && !t.is("::", "*", "&", "<", ">") })
	if end < 2 || p.rest[0].kind != word || p.rest[end-1].kind != word || p.rest[end-2].is("::") || !p.rest[end].is("=", ";", ",") {
		return false
	}
	p.rest = p.rest[end-1:]
	return true
}

func (p *parser) declarations(before []token) (block []statement) {
	does := declares
	if before[0].is("static") {
		does = shares
	}
	if p.language == golang && len(p.rest) > 1 && p.rest[1].kind == word {
		p.rest = slices.Concat(p.rest[:1], p.rest[2:]) // without the type
	}
	for _, e := range p.values().args {
		block = append(block, statement{action: does, line: e.line, value: e, tokens: before})
	}
	return block
}

// checkTabs refuses lines of Python whose blocks depend on the width of a tab.
func (p *parser) checkTabs() {
	before := ""
	for i, t := range p.rest {
		if i > 0 && p.rest[i-1].is(";") {
			line := p.typed[t.line-1]
			margin := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
			if !strings.HasPrefix(margin, before) && !strings.HasPrefix(before, margin) {
				p.fail(UnclearTabs, t.line)
			}
			before = margin
		}
	}
}
