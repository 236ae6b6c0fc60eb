// Package notation reads programs in the notation that the window lists, and holds
// our own. docs/manual/procedures.md describes it.
//
// Each line is cut into tokens (scan.go), whatever a word processor has made of its signs. The parser first
// reads every procedure's header, and then their bodies (parse.go, expression.go). Our own procedures are
// texts in the folder ours, which go through the same parser (ours.go).
package notation

import (
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"hanoi/internal/procedure"
)

// IsProgram reports whether a file's name says that it holds a program.
func IsProgram(name string) bool { return strings.EqualFold(filepath.Ext(name), ".hanoi") }

// Parse reads the text of a .hanoi file. Its error is an *Error.
func Parse(text []byte) (*procedure.Program, error) {
	if len(text) > MostBytes {
		return nil, &Error{Problem: FileTooLarge}
	}
	program, err := parseWithAnyTabWidth(Split(text))
	if err != nil {
		return nil, err
	}
	return program, nil
}

// parseWithAnyTabWidth allows for editors that differ on the width of a tab, which matters where it is mixed with spaces.
// The widths that make sense of the text must all make the same sense. If none does, the error is of the one that got furthest.
func parseWithAnyTabWidth(lines []string) (*procedure.Program, *Error) {
	const usualWidth = 4
	program, err := parseLines(lines, usualWidth)
	tabbed := slices.IndexFunc(lines, func(l string) bool { return strings.Contains(l, "\t") })
	if tabbed < 0 {
		return program, err
	}
	for _, width := range []int{2, 8} {
		other, otherErr := parseLines(lines, width)
		switch {
		case err != nil && (otherErr == nil || otherErr.Line > err.Line):
			program, err = other, otherErr
		case otherErr == nil && !reflect.DeepEqual(program.Procedures, other.Procedures):
			return nil, &Error{Line: tabbed + 1, Column: 1, Problem: UnclearTabs, Source: program.Lines[tabbed]}
		}
	}
	return program, err
}

// parser reads a program by recursive descent. After its first error it sees only
// the end of the text, so every loop ends and no caller has to check.
type parser struct {
	program   *procedure.Program
	lines     []line  // after the current one
	tokens    []token // what is left of the current one
	nesting   int
	variables []string // of the procedure being read
	err       *Error
}

func parseLines(lines []string, tab int) (*procedure.Program, *Error) {
	p := &parser{program: &procedure.Program{}}
	for i, text := range lines {
		shown := Listed(text, tab)
		p.program.Lines = append(p.program.Lines, shown)
		if tokens := scan(text, i+1); tokens[0].kind != end {
			indent := len(shown) - len(strings.TrimLeft(shown, " "))
			p.lines = append(p.lines, line{indent: indent, tokens: tokens})
		}
	}
	if len(p.lines) == 0 {
		p.failAt(token{line: 1, column: 1}, Error{Problem: WantHeader})
		return nil, p.err
	}
	margin := p.lines[0].indent
	p.readHeaders(margin)
	for _, declared := range p.program.Procedures {
		p.nextLine()
		if p.peek().line != declared.First {
			p.fail(BadIndent) // more lines under a procedure of one line
		}
		p.variables = slices.Clone(declared.Params)
		colon := p.header(new(procedure.Procedure)) // only to get past it
		declared.Body = p.body(margin, colon)
		declared.Last = p.peek().line
	}
	p.endLine()
	if len(p.lines) > 0 {
		p.failAt(p.lines[0].tokens[0], Error{Problem: BadIndent})
	}
	return p.program, p.err
}

// readHeaders declares every procedure, so that a call can come before its callee.
func (p *parser) readHeaders(margin int) {
	for _, l := range p.lines {
		if l.indent > margin || p.err != nil {
			continue
		}
		p.tokens = l.tokens
		first := p.peek()
		if l.indent < margin {
			p.fail(BadIndent)
		}
		if len(p.program.Procedures) == MostProcedures {
			p.fail(TooManyProcedures)
		}
		declared := &procedure.Procedure{First: first.line}
		p.header(declared)
		if p.program.Find(declared.Name) != nil {
			p.failAt(first, Error{Problem: Duplicate})
		}
		p.program.Procedures = append(p.program.Procedures, declared)
	}
	p.tokens = []token{{kind: end}} // as if a line had just ended
}

// header reads up to the colon, and returns that.
func (p *parser) header(into *procedure.Procedure) token {
	if p.peek().kind != word || p.peekSecond().text != "(" || p.atWord("if", "else", "return") {
		p.fail(WantHeader)
	}
	into.Name = p.name()
	p.list(func() {
		at := p.peek()
		name := p.name()
		if slices.Contains(into.Params, name) {
			p.failAt(at, Error{Problem: Duplicate})
		}
		into.Params = append(into.Params, name)
		if len(into.Params) > procedure.MostParams {
			p.failAt(at, Error{Problem: TooManyParams})
		}
	})
	return p.expect(":")
}

// body reads what follows a colon on a line with an indent: one statement, or a
// block of lines that are indented further.
func (p *parser) body(indent int, colon token) (statements []procedure.Statement) {
	defer p.nest()()
	if p.peek().kind != end {
		return p.appendStatement(nil, indent, false)
	}
	if len(p.lines) == 0 || p.lines[0].indent <= indent {
		p.failAt(colon, Error{Problem: WantBlock})
		return nil
	}
	inner := p.lines[0].indent
	for len(p.lines) > 0 && p.lines[0].indent > indent {
		aligned := p.lines[0].indent == inner
		p.nextLine()
		if !aligned {
			p.fail(BadIndent)
		}
		statements = p.appendStatement(statements, inner, true)
	}
	return statements
}

// appendStatement adds nothing for pass, which is how an empty block is written.
func (p *parser) appendStatement(to []procedure.Statement, indent int, beginsLine bool) []procedure.Statement {
	if p.atWord("pass") && p.peekSecond().kind != sign {
		p.take()
		return to
	}
	return append(to, p.statement(indent, beginsLine))
}

func (p *parser) statement(indent int, beginsLine bool) procedure.Statement {
	first := p.peek()
	s := procedure.Statement{Line: first.line}
	switch {
	case first.kind != word || p.atWord("else"):
		p.fail(WantStatement)
	case p.takeWord("if"):
		p.conditional(&s, indent, beginsLine)
	case p.takeWord("return"):
		s.Verb = procedure.Returns
	case p.peekSecond().text == "(":
		p.call(&s)
	case p.peekSecond().text == "=":
		p.assignment(&s)
	case p.takeWord("move"):
		p.move(&s)
	default:
		p.fail(WantStatement)
	}
	return s
}

// conditional gives an else on a later line to the if that begins a line.
func (p *parser) conditional(s *procedure.Statement, indent int, beginsLine bool) {
	s.Verb = procedure.Tests
	s.Args = []procedure.Expr{p.condition()}
	s.Then = p.body(indent, p.expect(":"))
	if beginsLine && p.nextLineIsElse(indent) {
		p.nextLine()
	}
	if !p.takeWord("else") {
		return
	}
	if p.atWord("if") {
		defer p.nest()()
		s.Else = []procedure.Statement{p.statement(indent, beginsLine)}
		return
	}
	s.Else = p.body(indent, p.expect(":"))
	if s.Else == nil { // "else: pass" is listed as it was written, and a nil Else is not listed
		s.Else = []procedure.Statement{}
	}
}

func (p *parser) nextLineIsElse(indent int) bool {
	if len(p.lines) == 0 {
		return false
	}
	next := p.lines[0]
	return next.indent == indent && strings.EqualFold(next.tokens[0].text, "else")
}

func (p *parser) call(s *procedure.Statement) {
	name := p.take()
	var names []string
	for _, declared := range p.program.Procedures {
		names = append(names, declared.Name)
	}
	s.Verb = procedure.Calls
	s.Name = spelling(names, name.text)
	p.list(func() { s.Args = append(s.Args, p.sum()) })
	if called := p.program.Find(s.Name); called == nil {
		p.failAt(name, Error{Problem: UnknownProcedure})
	} else if len(called.Params) != len(s.Args) {
		p.failAt(name, Error{Problem: WrongArguments, Count: len(called.Params)})
	}
}

func (p *parser) assignment(s *procedure.Statement) {
	at := p.peek()
	name := p.name()
	p.expect("=")
	s.Verb = procedure.Sets
	s.Name = spelling(p.variables, name)
	s.Args = []procedure.Expr{p.sum()}
	if s.Name == "" {
		s.Name = name
		p.variables = append(p.variables, name)
	}
	if len(p.variables) > MostVariables {
		p.failAt(at, Error{Problem: TooManyVariables})
	}
}

// move reads the rest of "move disk n: from → to" or "move: from → to".
func (p *parser) move(s *procedure.Statement) {
	var disk []procedure.Expr
	if p.takeWord("disk") {
		disk = append(disk, p.sum())
	} else if p.peek().text != ":" {
		p.fail(WantDiskOrColon)
	}
	p.expect(":")
	from := p.sum()
	p.expect("→")
	to := p.sum()
	s.Verb = procedure.Moves
	s.Args = append([]procedure.Expr{from, to}, disk...)
}

// spelling returns the declared name that a name stands for, or "". Case counts
// only where it tells two apart, since word processors add capitals.
func spelling(declared []string, name string) string {
	if slices.Contains(declared, name) {
		return name
	}
	if i := slices.IndexFunc(declared, func(d string) bool { return strings.EqualFold(d, name) }); i >= 0 {
		return declared[i]
	}
	return ""
}
