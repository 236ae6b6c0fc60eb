package source

import (
	"iter"
	"strconv"
	"strings"
)

// form is the shape of an expression. It says what the expression's token and its args are.
type form uint8

const (
	literal    form = iota // 3 or "A": the token
	name                   // n: the token
	call                   // f(a, b): the args are f, a and b. The token is empty, or the bracket of a cast such as (char).
	member                 // a.b: the token is b, and the arg is a
	index                  // a[i]: the args are a and i
	list                   // (a, b), [a, b] or {a, b}: the token is the bracket
	prefix                 // -a: the token is the operator
	postfix                // n--
	binary                 // a + b
	assignment             // a = b, a += b, and a keyword argument
	choice                 // a ? b : c, or b if a else c: the args are a, b and c
)

// expr is an expression in any of the languages.
type expr struct {
	form form
	token
	args []*expr
}

func newExpr(f form, t token, args ...*expr) *expr { return &expr{form: f, token: t, args: args} }

// newBinary makes up an operation that the pupil did not write out, such as the n - 1 of n--.
func newBinary(operator string, line int, left, right *expr) *expr {
	return newExpr(binary, token{text: operator, line: line}, left, right)
}

// left returns the a of a + b or of a = b.
func (e *expr) left() *expr { return e.args[0] }

// right returns the b of a + b or of a = b.
func (e *expr) right() *expr { return e.args[1] }

// operand returns the a of -a, a--, a.b or a[i].
func (e *expr) operand() *expr { return e.args[0] }

// target returns the a of a = b, a += b or a++.
func (e *expr) target() *expr { return e.args[0] }

// function returns the f of f(a, b).
func (e *expr) function() *expr { return e.args[0] }

// arguments returns the a and b of f(a, b).
func (e *expr) arguments() []*expr { return e.args[1:] }

// argument returns a call's first argument.
func (e *expr) argument() *expr { return e.args[1] }

// hasArguments reports whether an expression is a call with just so many.
func (e *expr) hasArguments(count int) bool { return e.form == call && len(e.args) == 1+count }

// calls reports whether an expression calls a function or a method in a list of names between spaces.
func (e *expr) calls(names string) bool { return e.form == call && among(e.function().text, names) }

// callsMethod is calls for methods alone.
func (e *expr) callsMethod(names string) bool { return e.calls(names) && e.receiver() != nil }

// receiver returns the moves of moves.append(x), or nil if the expression calls no method.
func (e *expr) receiver() *expr {
	if e.form != call || e.function().form != member {
		return nil
	}
	return e.function().operand()
}

func (e *expr) isBinary(operators ...string) bool { return e.form == binary && e.is(operators...) }

func (e *expr) isPrefix(operators ...string) bool { return e.form == prefix && e.is(operators...) }

// isStep reports whether an expression is n++, n--, ++n or --n.
func (e *expr) isStep() bool { return (e.form == prefix || e.form == postfix) && e.is("++", "--") }

// isChange reports whether an expression gives its target a new value.
func (e *expr) isChange() bool { return e.form == assignment || e.isStep() }

// all yields an expression and everything in it, level by level.
func (e *expr) all() iter.Seq[*expr] {
	return func(yield func(*expr) bool) {
		waiting := []*expr{e}
		for len(waiting) > 0 {
			next := waiting[0]
			if !yield(next) {
				return
			}
			waiting = append(waiting[1:], next.args...)
		}
	}
}

// path returns a dotted name such as System.out.println. Where more than names lead to it, as in piles[a].append, it is ".append".
func (e *expr) path() string {
	switch e.form {
	case name:
		return e.text
	case member:
		return e.operand().path() + "." + e.text
	}
	return ""
}

// root returns the x of x.a[i], x.f() or *x.
func (e *expr) root() *expr {
	for e.form == member || e.form == index || e.form == call || e.form == prefix {
		e = e.args[0]
	}
	return e
}

// spelling returns a text that is the same for equal expressions.
func (e *expr) spelling() string {
	var parts []string
	for part := range e.all() {
		parts = append(parts, part.text)
	}
	return strings.Join(parts, " ")
}

// arithmeticNames returns the names in a piece of plain arithmetic, such as the n of n - 1, and nil for anything else.
func (e *expr) arithmeticNames() (names []string) {
	for part := range e.all() {
		switch {
		case part.form == name:
			names = append(names, part.text)
		case part.kind != numeral && !part.is("+", "-", "*", "/", "//", "++", "--"):
			return nil
		}
	}
	return names
}

// mostDigits keeps a constant within 32 bits.
const mostDigits = 9

// constant returns the value of a whole number in decimal, or the code of a character.
func (e *expr) constant() (value int, ok bool) {
	if e.isPrefix("-") {
		value, ok = e.operand().constant()
		return -value, ok
	}
	if e.kind == character && len(e.text) == 1 {
		return int(e.text[0]), true
	}
	value, err := strconv.Atoi(e.text)
	isDecimal := err == nil && strconv.Itoa(value) == e.text // 010 is octal in C
	isNumeral := e.form == literal && e.kind == numeral
	return value, isNumeral && isDecimal && len(e.text) <= mostDigits
}

// spareSum is the usual way to work out the third of three numbered pegs from the other two: 6 - a - b.
type spareSum struct {
	total int     // the 6
	pegs  []*expr // the a and the b
}

// asSpareSum recognises a constant less two names, however it is bracketed.
func (e *expr) asSpareSum() (sum spareSum, ok bool) {
	ok = sum.add(e, +1) && len(sum.pegs) == 2
	return sum, ok
}

func (e *expr) isSpareSum() bool {
	_, ok := e.asSpareSum()
	return ok
}

// add takes in a term with a sign of +1 or -1, and reports whether a spareSum can have it.
func (s *spareSum) add(term *expr, sign int) bool {
	value, isConstant := term.constant()
	switch {
	case isConstant:
		s.total += sign * value
		return true
	case term.form == name && sign < 0:
		s.pegs = append(s.pegs, term)
		return true
	case term.isBinary("+"):
		return s.add(term.left(), sign) && s.add(term.right(), sign)
	case term.isBinary("-"):
		return s.add(term.left(), sign) && s.add(term.right(), -sign)
	}
	return false
}
