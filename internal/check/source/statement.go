package source

import (
	"slices"
	"strings"
)

// action is what a statement does. It says what the statement's value is.
type action uint8

const (
	evaluates action = iota // any expression
	declares                // a local variable: the value is its name, or an assignment to it
	shares                  // the same, for one that all calls share, as after global or static
	tests                   // the value is the condition
	returns                 // the value, if there is one
	loops                   // a for, which is skipped and not parsed
	throws
)

// statement is a statement in any of the languages.
type statement struct {
	action
	line         int
	value        *expr // nil if there is none
	then, orElse []statement
	typeTokens   []token // what comes before the name in a declaration, such as "final int" or "let"
	lacksBraces  bool    // a branch of the test has none
}

// walk calls visit with the statements of a block, at any depth.
func walk(block []statement, visit func(statement)) {
	for _, s := range block {
		visit(s)
		walk(s.then, visit)
		walk(s.orElse, visit)
	}
}

// alwaysEnds reports whether every way through a block returns or throws.
func alwaysEnds(block []statement) bool {
	return slices.ContainsFunc(block, func(s statement) bool {
		return s.action == returns || s.action == throws || alwaysEnds(s.then) && alwaysEnds(s.orElse)
	})
}

// alwaysGivesValue reports whether every way through a block returns a value, or throws.
func alwaysGivesValue(block []statement) bool {
	returnsNothing := false
	walk(block, func(s statement) {
		if s.action == returns && (s.value == nil || s.value.is("None", "null")) {
			returnsNothing = true
		}
	})
	return !returnsNothing && alwaysEnds(block)
}

// body reads what a function, an if or an else holds. The indent is that of the line which heads it.
func (p *parser) body(indent int) (block []statement) {
	defer p.restoreNesting(p.nesting)
	p.deeper()
	if p.language == python {
		return p.pythonBody(indent)
	}
	if !p.accept("{") {
		return p.statement()
	}
	for !p.accept("}") && !p.done() {
		block = append(block, p.statement()...)
	}
	return block
}

func (p *parser) pythonBody(outerIndent int) (block []statement) {
	p.expect(":")
	if !p.accept(";") { // the line goes on, as in "if n == 0: return"
		return p.restOfLine()
	}
	indent := p.peek().indent
	if indent <= outerIndent {
		p.fail(BadIndent, p.taken.line)
	}
	for p.peek().indent > outerIndent {
		next := p.peek()
		if next.line != p.taken.line && next.indent != indent {
			p.fail(BadIndent, next.line)
		}
		block = append(block, p.statement()...)
	}
	return block
}

func (p *parser) restOfLine() []statement {
	block := p.statement()
	for !p.done() && p.peek().line == p.taken.line {
		block = append(block, p.statement()...)
	}
	return block
}

// statement reads one statement of the text. That may come to none, as pass does, or to several, as "int a, b" does.
func (p *parser) statement() []statement {
	first := p.peek()
	switch {
	case p.accept(";"):
		return nil
	case p.accept("if"):
		return p.conditional(first)
	case first.is("for"):
		p.rest = p.rest[p.loopLength():]
		return []statement{{action: loops, line: first.line}}
	}
	block := p.simpleStatement()
	if !p.atEndOfStatement() {
		p.failExpecting(";")
	}
	p.accept(";")
	return block
}

// simpleStatement reads a statement that holds no other, up to its semicolon.
func (p *parser) simpleStatement() []statement {
	first := p.peek()
	line := first.line
	inPython := p.language == python
	switch {
	case first.is("while", "do", "switch", "try", "with", "else", "elif",
		"def", "function", "yield", "await", "goto", "break", "continue", "{", "#"):
		p.failOn(NotFollowed, line, first.text)
		return nil
	case p.accept("return"):
		return []statement{{action: returns, line: line, value: p.returnedValue()}}
	case p.accept("raise", "throw"):
		p.expression()
		return []statement{{action: throws, line: line}}
	case inPython && p.accept("assert"):
		condition := p.values()[0] // a message may follow
		return []statement{{action: tests, line: line, value: condition, orElse: []statement{{action: throws, line: line}}}}
	case inPython && p.accept("pass"):
		return nil
	case inPython && p.accept("global", "nonlocal"):
		return p.globals(line)
	case inPython && p.atPython2Print():
		return []statement{{action: evaluates, line: line, value: p.python2Print()}}
	}
	if typeTokens := p.takeType(); typeTokens != nil {
		return p.declarations(typeTokens)
	}
	e := p.expression()
	if e.is(":=") {
		return []statement{{action: declares, line: line, value: e}}
	}
	return []statement{{action: evaluates, line: line, value: e}}
}

func (p *parser) atEndOfStatement() bool {
	next := p.peek()
	switch {
	case next.is(";"):
		return true
	case p.language.typesFirst(): // these languages never go without the semicolon
		return false
	case p.language == javaScript && next.line > p.taken.line:
		return true
	}
	return p.done() || next.is("}")
}

// values reads one or more expressions between commas.
func (p *parser) values() []*expr {
	values := []*expr{p.expression()}
	for p.accept(",") && !p.atEndOfStatement() {
		values = append(values, p.expression())
	}
	return values
}

// returnedValue reads what follows a return: nothing, one value, or several, which make a list.
func (p *parser) returnedValue() *expr {
	if p.atEndOfStatement() {
		return nil
	}
	line := p.peek().line
	values := p.values()
	if len(values) == 1 {
		return values[0]
	}
	return newExpr(list, token{line: line}, values...)
}

func (p *parser) globals(line int) (block []statement) {
	for _, e := range p.values() {
		block = append(block, statement{action: shares, line: line, value: e})
	}
	return block
}

func (p *parser) atPython2Print() bool {
	return p.peek().is("print") && len(p.rest) > 1 && !p.rest[1].is("(")
}

// python2Print reads "print a, b" as a call. Only a saved game of format 2 may have it.
func (p *parser) python2Print() *expr {
	first := p.peek()
	if !p.isOldSave {
		p.failOn(Missing, first.line, "(")
	}
	p.isPython2 = true
	e := newExpr(call, first, newExpr(name, p.take()))
	if !p.atEndOfStatement() {
		e.args = append(e.args, p.values()...)
	}
	return e
}

// conditional reads what follows a keyword, which is if or elif.
func (p *parser) conditional(keyword token) []statement {
	s := statement{action: tests, line: keyword.line, value: p.condition()}
	s.lacksBraces = !p.peek().is("{")
	s.then = p.body(keyword.indent)
	next := p.peek()
	switch {
	case p.language == python && next.indent != keyword.indent: // an else there belongs to another if
	case p.language == python && p.accept("elif"):
		defer p.restoreNesting(p.nesting)
		p.deeper()
		s.orElse = p.conditional(next)
	case p.accept("else"):
		s.lacksBraces = s.lacksBraces || !p.peek().is("{", "if")
		s.orElse = p.body(keyword.indent)
	}
	return []statement{s}
}

func (p *parser) condition() *expr {
	if p.language == python || p.language == golang {
		return p.expression()
	}
	p.expect("(")
	e := p.expression()
	p.expect(")")
	return e
}

// loopLength returns the number of tokens in the for statement that comes next.
func (p *parser) loopLength() int {
	if p.language == python {
		return pythonBlockLength(p.rest)
	}
	for i := 0; i < len(p.rest); {
		t := p.rest[i]
		i += t.span + 1                                     // past the token, or past all that a bracket holds
		if t.is("{") || t.is(";") && p.language != golang { // Go's has semicolons outside any bracket
			return i
		}
	}
	return len(p.rest)
}

// pythonBlockLength returns the number of tokens in a line and those indented under it.
func pythonBlockLength(tokens []token) int {
	for i := 1; i < len(tokens); i++ {
		beginsLine := tokens[i-1].is(";") && tokens[i].line > tokens[i-1].line
		if beginsLine && tokens[i].indent <= tokens[0].indent {
			return i
		}
	}
	return len(tokens)
}

// takeType takes what comes before the name in a declaration, such as "let" or "const char *".
// It returns nil if no declaration comes next.
func (p *parser) takeType() []token {
	switch {
	case p.language.typesFirst():
		return p.takeLeadingType()
	case p.language != python && p.accept("let", "const", "var"):
		return []token{p.taken}
	}
	return nil
}

// takeLeadingType knows a declaration by a run of words, as in "std::vector<int> pile =". The last is the name.
func (p *parser) takeLeadingType() []token {
	end := slices.IndexFunc(p.rest, func(t token) bool { return t.kind != word && !t.is("::", "*", "&", "<", ">") })
	if end < 2 || !p.rest[end].is("=", ";", ",") {
		return nil
	}
	typeTokens := p.rest[:end-1]
	declared := p.rest[end-1]
	isQualifiedName := typeTokens[len(typeTokens)-1].is("::") // as in "Hanoi::count = 0"
	if typeTokens[0].kind != word || declared.kind != word || isQualifiedName {
		return nil
	}
	p.rest = p.rest[len(typeTokens):]
	return typeTokens
}

// declarations reads what follows a type, as in "int a = 1, b".
func (p *parser) declarations(typeTokens []token) (block []statement) {
	does := declares
	if typeTokens[0].is("static") {
		does = shares
	}
	if p.language == golang && len(p.rest) > 1 && p.rest[1].kind == word {
		p.rest = slices.Concat(p.rest[:1], p.rest[2:]) // drops the int of "var spare int = 1"
	}
	for _, e := range p.values() {
		block = append(block, statement{action: does, line: e.line, value: e, typeTokens: typeTokens})
	}
	return block
}

// checkTabs refuses lines of Python whose blocks depend on the width of a tab.
// Of two lines in a row, one's margin must begin with the other's.
func (p *parser) checkTabs() {
	previous := ""
	for i, t := range p.rest {
		if i == 0 || !p.rest[i-1].is(";") {
			continue
		}
		line := p.typedLines[t.line-1]
		margin := strings.TrimSuffix(line, strings.TrimLeft(line, " \t"))
		if !strings.HasPrefix(margin, previous) && !strings.HasPrefix(previous, margin) {
			p.fail(UnclearTabs, t.line)
		}
		previous = margin
	}
}
