package source

import (
	"iter"
	"slices"
	"strings"
	"unicode"
)

type form uint8

const (
	literal form = iota // token has its kind
	name
	call   // of args[0], with the rest
	member // text, of args[0]
	index
	list
	prefix
	postfix
	binary
	assignment // also a keyword argument
	choice     // args[0] ? args[1] : args[2]
)

// expr is an expression in any of the languages.
type expr struct {
	form form
	token
	args []*expr
}

// all yields an expression and everything in it.
func (e *expr) all() iter.Seq[*expr] {
	return func(yield func(*expr) bool) {
		for waiting := []*expr{e}; len(waiting) > 0 && yield(waiting[0]); {
			waiting = append(waiting[1:], waiting[0].args...)
		}
	}
}

// path returns a name such as System.out.println, or just .append where more than names lead to it.
func (e *expr) path() string {
	switch e.form {
	case name:
		return e.text
	case member:
		return e.args[0].path() + "." + e.text
	}
	return ""
}

// calls reports whether e is a call of a function or method with one of some names.
func (e *expr) calls(names string) bool { return e.form == call && among(e.args[0].text, names) }

// receiver returns what a call's method belongs to, or nil.
func (e *expr) receiver() *expr {
	if e.form != call || e.args[0].form != member {
		return nil
	}
	return e.args[0].args[0]
}

// root returns the x of x.a[i], or of *x.
func (e *expr) root() *expr {
	for e.form == member || e.form == index || e.form == call || e.form == prefix {
		e = e.args[0]
	}
	return e
}

func (e *expr) steps() bool { return (e.form == prefix || e.form == postfix) && e.is("++", "--") }

func among(text, words string) bool {
	return text != "" && strings.Contains(" "+words+" ", " "+text+" ")
}

// parser reads some tokens by recursive descent. After an error it sees only their end.
type parser struct {
	failure
	*file
	rest       []token
	taken      token
	nesting    int
	skipsLists bool // whose items do not matter, and may be in any form
}

func (f *file) parser(tokens []token) *parser { return &parser{file: f, rest: tokens} }

func (p *parser) peek() token {
	if len(p.rest) == 0 || p.err != nil {
		return token{line: p.taken.line, indent: -1}
	}
	return p.rest[0]
}

func (p *parser) done() bool { return len(p.rest) == 0 || p.err != nil }

func (p *parser) take() token {
	p.taken = p.peek()
	if !p.done() {
		p.rest = p.rest[1:]
	}
	return p.taken
}

func (p *parser) takes(texts ...string) bool { return p.peek().is(texts...) && p.take().text != "" }

func (p *parser) expect(text string) {
	if !p.takes(text) {
		p.failBeforeNext(text)
	}
}

// failBeforeNext refuses the next token, where a sign was expected. At the end of a line, the sign is simply missing.
func (p *parser) failBeforeNext(expected string) {
	next := p.peek()
	if expected != "," && (p.done() || next.is(";") || next.line > p.taken.line) {
		p.failOn(Missing, p.taken.line, expected)
	}
	p.failOn(Unexpected, next.line, next.text)
}

func (p *parser) name() token {
	if p.peek().kind != word {
		p.failOn(Unexpected, p.taken.line, p.taken.text)
	}
	return p.take()
}

// deeper counts a level of nesting. The caller restores the count.
func (p *parser) deeper() {
	p.nesting++
	if p.nesting > MostNesting {
		p.fail(TooComplex, p.peek().line)
	}
}

func (p *parser) restore(nesting int) { p.nesting = nesting }

// How tightly the operators bind.
const (
	assigning = iota + 1
	choosing
	either
	both
	negating
	comparing
	shifting
	adding
	multiplying
	raising
)

func (p *parser) strength(t token) int {
	switch {
	case t.is("=", "+=", "-=", "*=", "/=", ":="):
		return assigning
	case t.is("?") || t.is("if") && p.language == python:
		return choosing
	case t.is("||", "or"):
		return either
	case t.is("&&", "and"):
		return both
	case t.is("==", "===", "!=", "!==", "<", "<=", ">", ">=", "is"):
		return comparing
	case t.is("<<"):
		return shifting
	case t.is("+", "-"):
		return adding
	case t.is("*", "/", "//", "%"):
		return multiplying
	case t.is("**"):
		return raising
	}
	return 0
}

func (p *parser) expression() *expr { return p.operation(assigning) }

func (p *parser) operation(weakest int) *expr {
	defer p.restore(p.nesting)
	p.deeper()
	e := p.unary()
	for strength := p.strength(p.peek()); strength >= weakest; strength = p.strength(p.peek()) {
		p.deeper()
		switch t := p.take(); {
		case strength == assigning:
			e = &expr{assignment, t, []*expr{e, p.expression()}}
		case t.is("?"):
			then := p.expression()
			p.expect(":")
			e = &expr{choice, t, []*expr{e, then, p.operation(choosing)}}
		case t.is("if"):
			test := p.operation(either)
			p.expect("else")
			e = &expr{choice, t, []*expr{test, e, p.operation(choosing)}}
		default:
			e = &expr{binary, t, []*expr{e, p.operation(strength + 1)}}
		}
	}
	return e
}

func (p *parser) unary() *expr {
	switch t := p.peek(); {
	case t.is("not") && p.language == python:
		return &expr{prefix, p.take(), []*expr{p.operation(negating)}}
	case t.is("!", "-", "++", "--", "...") || t.is("*", "&") && p.language != python:
		return &expr{prefix, p.take(), []*expr{p.operation(raising)}}
	case t.is("(") && t.span == 2 && p.language.typesFirst() && p.rest[1].is("char", "int", "long", "void"):
		p.take()
		cast := &expr{form: name, token: p.take()}
		p.take()
		return &expr{call, t, []*expr{cast, p.operation(raising)}}
	}
	for e := p.operand(); ; p.deeper() {
		switch t := p.peek(); {
		case p.takes("("):
			e = &expr{call, token{line: e.line}, append([]*expr{e}, p.items(")")...)}
		case p.takes("["):
			e = &expr{index, t, append([]*expr{e}, p.items("]")...)}
		case p.takes(".", "->"):
			e = &expr{member, p.name(), []*expr{e}}
		case p.takes("::"): // only the last part of such a name matters
			e = &expr{form: name, token: p.name()}
		case t.line == p.taken.line && p.takes("++", "--"):
			e = &expr{postfix, t, []*expr{e}}
		default:
			return e
		}
	}
}

func (p *parser) items(closing string) (items []*expr) {
	for !p.takes(closing) && p.err == nil {
		item := p.expression()
		if key := item.token; closing == "}" && p.takes(":") {
			key.kind = quoted
			item = &expr{list, p.taken, []*expr{{token: key}, p.expression()}}
		} else if p.language == golang && p.peek().is("{") { // after a type
			item = p.operand()
		}
		items = append(items, item)
		if !p.peek().is(closing) {
			p.expect(",")
		}
	}
	return items
}

func (p *parser) operand() *expr {
	before := p.taken
	t := p.take()
	switch {
	case t.is("new") && p.language != python || t.is("[") && t.span == 1 && p.language == golang:
		for !p.done() && !p.peek().is("(", "{") { // what is made matters less than what from
			p.take()
		}
		return p.operand()
	case t.kind == word:
		return &expr{form: name, token: t}
	case t.kind != sign:
		for t.kind == quoted && p.peek().kind == quoted && (p.language == python || p.language.isC()) {
			t.text += p.take().text
		}
		return &expr{form: literal, token: t}
	case t.is("("):
		items := p.items(")")
		if len(items) == 1 {
			return items[0]
		}
		return &expr{list, t, items}
	case t.is("[") && p.skipsLists:
		p.rest = p.rest[t.span:]
		return &expr{form: list, token: t}
	case t.is("["):
		return &expr{list, t, p.items("]")}
	case t.is("{"):
		return &expr{list, t, p.items("}")}
	}
	if t.is(";") || t.text == "" { // the line ends too soon
		p.failOn(Unexpected, before.line, before.text)
	}
	p.failOn(Unexpected, t.line, t.text)
	return &expr{form: literal, token: t}
}

// spelling returns a text that is the same for equal expressions.
func (e *expr) spelling() string {
	var parts []string
	for part := range e.all() {
		parts = append(parts, part.text)
	}
	return strings.Join(parts, " ")
}

func hasLetters(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

func hasWord(tokens []token, words string) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.kind == word && among(t.text, words) })
}
