package source

import (
	"slices"
	"strings"
)

// function is a function or a method of the file.
type function struct {
	name string

	// These are places among the file's tokens.
	start     int // its name
	bracket   int // the bracket before its parameters
	bodyStart int // the brace or the colon that begins its body
	end       int // just past its body

	callees  []*function // those that it calls itself
	reached  []*function // those that a call of it may lead to, through any others
	isHelper bool        // listing.Whole wrote it; see generated.go

	// These are set by parse.
	params  []parameter
	hasSelf bool // Python's self or cls came first, and is left out of params
	body    []statement
	locals  map[string]bool // true for its parameters and own variables, and false for those that it declares global or static
	err     *Error
}

type parameter struct {
	name         string
	writtenType  string // such as "const char *", or ""
	defaultValue *expr
}

func (fn *function) findReached() {
	seen := map[*function]bool{}
	for waiting := []*function{fn}; len(waiting) > 0; waiting = waiting[1:] {
		for _, callee := range waiting[0].callees {
			if !seen[callee] {
				seen[callee] = true
				fn.reached = append(fn.reached, callee)
				waiting = append(waiting, callee)
			}
		}
	}
}

// withReached returns the functions that a call of one may lead to, and then that one.
func (fn *function) withReached() []*function { return append(slices.Clone(fn.reached), fn) }

func (fn *function) leadsTo(other *function) bool { return slices.Contains(fn.reached, other) }

func (fn *function) isRecursive() bool { return fn.leadsTo(fn) }

func (fn *function) holdsToken(place int) bool { return fn.start <= place && place < fn.end }

// paramIndex returns the place of a parameter, or -1.
func (fn *function) paramIndex(name string) int {
	return slices.IndexFunc(fn.params, func(p parameter) bool { return p.name == name })
}

// parse parses a function, unless that is done. It keeps any error in the function, which may turn out not to matter.
func (f *file) parse(fn *function) {
	if fn.locals != nil {
		return
	}
	fn.locals = map[string]bool{}
	p := f.newParser(f.tokens[min(fn.bodyStart, fn.end):fn.end])
	p.taken = f.tokens[fn.start]
	p.parameters(fn)
	switch f.language {
	case golang:
		fn.fillInSharedTypes()
	case python:
		p.checkTabs()
		fn.dropSelf()
		p.checkDecorator(fn)
	}
	body := p.body(f.tokens[fn.start].indent)
	if !p.done() {
		p.fail(BadIndent, p.peek().line)
	}
	if p.err != nil {
		fn.err = p.err
		return
	}
	fn.body = body
	f.findLocals(fn)
}

func (p *parser) parameters(fn *function) {
	for _, tokens := range p.commaParts(fn.bracket) {
		first := tokens[0]
		if len(tokens) == 1 && first.is("void") {
			continue
		}
		param, ok := p.parameter(tokens)
		if !ok {
			p.failOn(Unexpected, first.line, first.text)
		}
		if fn.locals[param.name] {
			p.failOn(DeclaredTwice, first.line, param.name)
		}
		fn.params = append(fn.params, param)
		fn.locals[param.name] = true
	}
}

// parameter reads one such as "char from", "n int" or "spare = 'B'".
func (f *file) parameter(tokens []token) (param parameter, ok bool) {
	if equals := slices.IndexFunc(tokens, func(t token) bool { return t.is("=") }); equals > 0 {
		p := f.newParser(tokens[equals+1:])
		p.taken = tokens[equals]
		param.defaultValue = p.expression()
		if p.err != nil {
			return param, false
		}
		tokens = tokens[:equals]
	}
	nameAt := 0
	for i, t := range tokens {
		if f.language.typesFirst() && t.kind == word { // the last word, as in "char from[]"
			nameAt = i
		}
	}
	param.name = tokens[nameAt].text
	typeTokens := slices.Concat(tokens[:nameAt], tokens[nameAt+1:])
	if f.language != python { // Python does not hold a value to its hint
		param.writtenType = textOf(typeTokens)
	}
	hasStrayType := f.language == javaScript && len(typeTokens) > 0
	return param, tokens[nameAt].kind == word && !hasStrayType
}

// fillInSharedTypes gives a type to each parameter in Go's "from, to, via string".
func (fn *function) fillInSharedTypes() {
	for i := len(fn.params) - 2; i >= 0; i-- {
		if fn.params[i].writtenType == "" {
			fn.params[i].writtenType = fn.params[i+1].writtenType
		}
	}
}

func (fn *function) dropSelf() {
	fn.hasSelf = len(fn.params) > 0 && among(fn.params[0].name, "self cls")
	if fn.hasSelf {
		delete(fn.locals, fn.params[0].name)
		fn.params = fn.params[1:]
	}
}

// tokenAbove returns the last token of the statement before a function of Python, such as the staticmethod of its decorator.
func (f *file) tokenAbove(fn *function) token {
	return f.at(fn.start - 3) // a semicolon and def stand between
}

// checkDecorator refuses a decorator that may change what a call does, as @lru_cache would.
func (p *parser) checkDecorator(fn *function) {
	above := p.tokenAbove(fn)
	if above.line == 0 || above.is("staticmethod", "classmethod") {
		return
	}
	if line := strings.TrimSpace(p.lines[above.line-1]); strings.HasPrefix(line, "@") {
		p.failOn(NotFollowed, above.line, line)
	}
}

// findLocals adds a function's own variables to its locals. In Python, to assign to a name makes it one.
func (f *file) findLocals(fn *function) {
	declared := map[string]bool{}
	walk(fn.body, func(s statement) {
		if s.value == nil {
			return
		}
		target := s.value
		assigns := s.value.form == assignment
		if assigns {
			target = s.value.target()
		}
		if target.form != name {
			return
		}
		switch {
		case s.action == declares, s.action == shares:
			declared[target.text] = true
			fn.locals[target.text] = s.action == declares
		case assigns && f.language == python && !declared[target.text]:
			isUnbound := !fn.locals[target.text] && readsItsTarget(s.value) // as count += 1 is, without "global count"
			if isUnbound && fn.err == nil {
				fn.err = &Error{Problem: UnknownName, Line: s.line, Name: target.text}
			}
			fn.locals[target.text] = true
		}
	})
}

// readsItsTarget reports whether an assignment is like n += 1 or n = n + 1.
func readsItsTarget(e *expr) bool {
	return !e.is("=") || slices.Contains(e.right().arithmeticNames(), e.target().text)
}

// bind returns a call's argument for each parameter, or false if they do not fit.
func (f *file) bind(fn *function, e *expr) ([]*expr, bool) {
	bound := make([]*expr, len(fn.params))
	for position, arg := range e.arguments() {
		i := position
		if f.isKeywordArgument(arg) {
			i = fn.paramIndex(arg.left().path())
			arg = arg.right()
		}
		if i < 0 || i >= len(bound) || bound[i] != nil {
			return nil, false
		}
		bound[i] = arg
	}
	for i, param := range fn.params {
		if bound[i] == nil {
			bound[i] = param.defaultValue
		}
	}
	if slices.Contains(bound, nil) {
		return nil, false
	}
	return bound, true
}

func (f *file) isKeywordArgument(arg *expr) bool { return f.language == python && arg.is("=") }
