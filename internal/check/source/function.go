package source

import (
	"slices"
	"strings"
)

// file is a source file. Only its functions are parsed, and only when they are needed.
type file struct {
	failure
	language
	vocabulary
	isVetted    bool
	lines       []string // as they are listed
	typed       []string // the same, before tabs are widened
	tokens      []token
	functions   []*function
	oldPython   bool // print is a statement
	isGenerated bool // some of its helpers are as listing.Whole wrote them
}

type function struct {
	name       string
	start, end int // of its tokens in the file, from its name on
	head       int // the bracket before its parameters
	opening    int // the token that begins its body
	callees    []*function
	reached    []*function // by a call of it, through any others
	isHelper   bool        // of listing.Whole

	// What parse adds.
	params   []parameter
	isMethod bool // of Python, whose first parameter is left out
	body     []statement
	locals   map[string]bool // with the parameters
	err      *Error
}

type parameter struct {
	name, kind   string // the kind is its type, as it is written
	defaultValue *expr
}

func (f *file) at(i int) token {
	if i < 0 || i >= len(f.tokens) {
		return token{}
	}
	return f.tokens[i]
}

func (f *file) lineOf(fn *function) int { return f.tokens[fn.start].line }

func (f *file) findFunctions() {
	for i, t := range f.tokens {
		if t.is("(") {
			if fn := f.functionAt(i); fn != nil {
				f.functions = append(f.functions, fn)
			}
		}
	}
	if len(f.functions) > MostFunctions {
		f.fail(TooComplex, f.lineOf(f.functions[MostFunctions]))
		return
	}
	for _, fn := range f.functions {
		for i := fn.opening; i < fn.end; i++ {
			if called := f.calledAt(i); called != nil && !slices.Contains(fn.callees, called) {
				fn.callees = append(fn.callees, called)
			}
		}
	}
	for _, fn := range f.functions {
		fn.findReach()
	}
}

// functionAt returns the function whose parameters follow a bracket, or nil.
func (f *file) functionAt(head int) *function {
	fn := &function{start: head - 1, head: head, opening: head + f.tokens[head].span + 1}
	switch before := f.at(head - 1); {
	case f.language == python && f.at(head-2).is("def"):
		fn.end = head - 2 + blockLength(f.tokens[head-2:])
		for fn.opening < fn.end && !f.at(fn.opening).is(":", ";") {
			fn.opening++
		}
		fn.name = before.text
		return fn
	case f.language == python:
		return nil
	case before.is("function", "func"):
		fn.start = head - 3
		if !f.at(head-2).is("=", ":=", ":") {
			return nil
		}
	case before.is("=") && f.at(fn.opening).is("=>"):
		fn.start = head - 2
		fn.opening++
		if !f.at(fn.opening).is("{") && f.at(fn.start).kind == word {
			p := f.parser(f.tokens[fn.opening:])
			p.expression()
			fn.name = f.at(fn.start).text
			fn.end = len(f.tokens) - len(p.rest)
			return fn
		}
	case before.is("if", "for", "while", "switch", "catch", "else") || f.at(head-2).is("new", "."):
		return nil
	case f.language == golang && !f.at(head-2).is("func", ")"):
		return nil
	}
	for f.isInResults(f.at(fn.opening)) {
		fn.opening += f.at(fn.opening).span + 1
	}
	if f.at(fn.start).kind != word || !f.at(fn.opening).is("{") {
		return nil
	}
	fn.name = f.at(fn.start).text
	fn.end = fn.opening + f.at(fn.opening).span + 1
	return fn
}

// isInResults reports whether a token may stand between a function's parameters and its body: in its results, or in what it throws.
func (f *file) isInResults(t token) bool {
	if f.language == javaScript {
		return false
	}
	return t.kind == word || t.is(",", ".", "*", "[", "]") || t.is("(") && f.language == golang
}

// calledAt returns the function of the file that a token begins a call of, or nil.
func (f *file) calledAt(i int) *function {
	declared := f.language.typesFirst() && f.at(i-1).kind == word && !f.at(i-1).is("return", "else", "do")
	beginsHere := func(fn *function) bool { return fn.start == i }
	if f.tokens[i].kind != word || !f.at(i+1).is("(") || declared || slices.ContainsFunc(f.functions, beginsHere) {
		return nil
	}
	return f.find(f.tokens[i].text, len(f.commaParts(i+1)))
}

// find tells functions of one name apart by their number of parameters.
func (f *file) find(name string, args int) (found *function) {
	for _, fn := range f.functions {
		if fn.name == name && (found == nil || len(f.commaParts(fn.head)) == args) {
			found = fn
		}
	}
	return found
}

// commaParts returns what a bracket holds, cut at its own commas.
func (f *file) commaParts(open int) (parts [][]token) {
	start := open + 1
	end := open + f.tokens[open].span
	angles := 0
	for i := start; i <= end; i += f.tokens[i].span + 1 {
		switch t := f.tokens[i]; {
		case t.is("<"):
			angles++
		case t.is(">"):
			angles--
		case i > start && (i == end || t.is(",") && angles == 0):
			parts = append(parts, f.tokens[start:i])
			start = i + 1
		}
	}
	return parts
}

func (fn *function) findReach() {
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

// reach returns a copy of the functions that a call of one may lead to.
func (fn *function) reach() []*function { return slices.Clone(fn.reached) }

func (fn *function) leadsTo(other *function) bool { return slices.Contains(fn.reached, other) }

// parse keeps its error in the function, which may turn out not to matter.
func (f *file) parse(fn *function) {
	if fn.locals != nil {
		return
	}
	fn.locals = map[string]bool{}
	p := f.parser(f.tokens[min(fn.opening, fn.end):fn.end])
	p.taken = f.tokens[fn.start]
	for _, tokens := range f.commaParts(fn.head) {
		if len(tokens) == 1 && tokens[0].is("void") {
			continue
		}
		param, ok := f.parameter(tokens)
		if !ok {
			p.failOn(Unexpected, tokens[0].line, tokens[0].text)
		}
		if fn.locals[param.name] {
			p.failOn(DeclaredTwice, tokens[0].line, param.name)
		}
		fn.params = append(fn.params, param)
		fn.locals[param.name] = true
	}
	for i := len(fn.params) - 2; i >= 0 && f.language == golang; i-- {
		if fn.params[i].kind == "" {
			fn.params[i].kind = fn.params[i+1].kind
		}
	}
	if f.language == python {
		p.checkTabs()
		fn.isMethod = len(fn.params) > 0 && among(fn.params[0].name, "self cls")
		if fn.isMethod {
			delete(fn.locals, fn.params[0].name)
			fn.params = fn.params[1:]
		}
		above := f.at(fn.start - 3)
		if above.line > 0 && strings.HasPrefix(strings.TrimSpace(f.lines[above.line-1]), "@") && !above.is("staticmethod", "classmethod") {
			p.failOn(NotFollowed, above.line, strings.TrimSpace(f.lines[above.line-1])) // a decorator, which may be a cache
		}
	}
	fn.body = p.body(f.tokens[fn.start].indent)
	if !p.done() {
		p.fail(BadIndent, p.peek().line)
	}
	fn.err = p.err
	if fn.err != nil {
		fn.body = nil
	}
	f.findLocals(fn)
}

func (f *file) findLocals(fn *function) {
	declared := map[string]bool{}
	each(fn.body, func(s statement) {
		e := s.value
		assigns := e != nil && e.form == assignment
		if assigns {
			e = e.args[0]
		}
		switch {
		case e == nil || e.form != name:
		case s.action == declares || s.action == shares:
			declared[e.text] = true
			fn.locals[e.text] = s.action == declares
		case assigns && f.language == python && !declared[e.text]:
			reads := !s.value.is("=") || slices.Contains(strings.Fields(s.value.args[1].spelling()), e.text) && operands(s.value.args[1]) != nil
			if !fn.locals[e.text] && reads && fn.err == nil {
				fn.err = &Error{Problem: UnknownName, Line: s.line, Name: e.text}
			}
			fn.locals[e.text] = true
		}
	})
}

func (f *file) parameter(tokens []token) (param parameter, ok bool) {
	if i := slices.IndexFunc(tokens, func(t token) bool { return t.is("=") }); i > 0 {
		p := f.parser(tokens[i+1:])
		p.taken = tokens[i]
		param.defaultValue = p.expression()
		tokens = tokens[:i]
		if p.err != nil {
			return param, false
		}
	}
	named := 0
	for i, t := range tokens {
		if t.kind == word && f.language.typesFirst() {
			named = i
		}
	}
	var kind []string
	for _, t := range slices.Concat(tokens[:named], tokens[named+1:]) {
		kind = append(kind, t.text)
	}
	param.name = tokens[named].text
	if f.language != python { // whose hints bind nothing
		param.kind = strings.Join(kind, " ")
	}
	return param, tokens[named].kind == word && (f.language != javaScript || kind == nil)
}

// bind returns a call's argument for each parameter, or false if they do not fit.
func (f *file) bind(fn *function, e *expr) ([]*expr, bool) {
	bound := make([]*expr, len(fn.params))
	for i, arg := range e.args[1:] {
		if f.language == python && arg.is("=") {
			i = slices.IndexFunc(fn.params, func(p parameter) bool { return p.name == arg.args[0].path() })
			arg = arg.args[1]
		}
		if i < 0 || i >= len(bound) || bound[i] != nil {
			return nil, false
		}
		bound[i] = arg
	}
	for i, param := range fn.params {
		if bound[i] == nil && param.defaultValue == nil {
			return nil, false
		} else if bound[i] == nil {
			bound[i] = param.defaultValue
		}
	}
	return bound, true
}

// callee returns the function of the file that an expression inside a function calls, or nil.
func (f *file) callee(e *expr) *function {
	if e.form != call {
		return nil
	}
	fn := f.find(e.args[0].text, len(e.args)-1)
	owner := e.receiver()
	if fn == nil || owner != nil && !f.isOwner(owner.path()) {
		return nil
	}
	f.parse(fn)
	if fn.isMethod && owner == nil {
		return nil
	}
	return fn
}

// isOwner reports whether a name stands for the object or class that the file's own methods belong to.
func (f *file) isOwner(name string) bool {
	for i, t := range f.tokens {
		if t.is(name) && (f.at(i-1).is("class") || f.at(i-1).is("(") && f.at(i-2).is("func")) {
			return true
		}
	}
	return among(name, "self this cls")
}
