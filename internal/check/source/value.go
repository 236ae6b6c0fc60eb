package source

import (
	"cmp"
	"slices"
	"strings"

	"hanoi/internal/procedure"
)

// valueReader translates numbers, pegs and tests.
type valueReader struct {
	*subject
	usesSpareSum bool // some peg is worked out as 6 - a - b
}

func numberConstant(n int) procedure.Expr { return procedure.Expr{{Value: procedure.NumberValue(n)}} }

// operation puts an operator after its operands, which is the order of a procedure.Expr.
func operation(op procedure.Op, operands ...procedure.Expr) procedure.Expr {
	return append(slices.Concat(operands...), procedure.Term{Op: op})
}

// value translates an expression that must be of a kind.
func (v *valueReader) value(e *expr, wanted kind) procedure.Expr {
	translated, got := v.anyValue(e, wanted)
	if got != wanted {
		v.refuseValue(e)
		return procedure.Expr{{}} // any will do, since the program is refused
	}
	return translated
}

// refuseValue says why an expression gives no number or peg.
func (v *valueReader) refuseValue(e *expr) {
	switch {
	case e.isSpareSum():
		v.fail(BadSpare, e.line)
	case v.callee(e) != nil:
		v.failAt(UnknownValue, e)
	case e.form == name, e.form == member, e.form == index:
		v.failOn(UnknownValue, e.line, cmp.Or(strings.TrimPrefix(e.path(), "."), e.root().text))
	default:
		v.failAt(NotFollowed, e)
	}
}

// anyValue translates an expression and returns its kind, which is irrelevant if it cannot.
// A constant such as 1 is taken for the kind that is expected.
func (v *valueReader) anyValue(e *expr, expected kind) (procedure.Expr, kind) {
	n, isConstant := e.constant()
	sum, isSpareSum := e.asSpareSum()
	h, callsHelper := v.helperFor(e)
	switch {
	case e.form == name:
		return procedure.Expr{{Op: procedure.Variable, Name: e.text}}, v.kindOf(e)
	case e.form == literal && expected == peg:
		return v.labelledPeg(e)
	case isConstant && e.kind != character:
		return numberConstant(n), number
	case isSpareSum && v.kindOf(sum.pegs[0]) == peg:
		return v.sparePeg(sum)
	case callsHelper && e.calls("checked"):
		return v.anyValue(e.argument(), number)
	case callsHelper && h.op != procedure.Constant:
		return operation(h.op, v.helperArguments(e, h)...), h.result
	case isTruncatedDivision(e):
		return v.arithmetic(procedure.Divide, e.argument()), number
	case e.isPrefix("-") && e.operand().isPrefix("-"): // Python's --n is only n
		return v.anyValue(e.operand().operand(), number)
	case e.form == binary:
		return v.binaryValue(e)
	}
	return nil, irrelevant
}

func (v *valueReader) labelledPeg(label *expr) (procedure.Expr, kind) {
	labelled, ok := v.outer.pegLabelled(label)
	if !ok {
		return nil, irrelevant
	}
	return procedure.Expr{{Value: procedure.PegValue(labelled)}}, peg
}

func (v *valueReader) sparePeg(sum spareSum) (procedure.Expr, kind) {
	v.usesSpareSum = true
	a, b := sum.pegs[0], sum.pegs[1]
	if !v.outer.pegsAddUpTo(sum.total) || a.text == b.text {
		return nil, irrelevant
	}
	return operation(procedure.Third, v.value(a, peg), v.value(b, peg)), peg
}

// isTruncatedDivision reports whether an expression is like int(n / 2), which rounds towards 0 as the machine does.
func isTruncatedDivision(e *expr) bool {
	return e.hasArguments(1) && among(e.function().path(), "int Math.trunc") && e.argument().is("/")
}

func (v *valueReader) binaryValue(e *expr) (procedure.Expr, kind) {
	onlyWidens := e.is("*") && e.left().kind == numeral && among(e.left().text, "1L 1LL")
	switch {
	case onlyWidens:
		return v.anyValue(e.right(), number)
	case e.is("//"), e.is("/") && !v.language.isTyped(): // one rounds down, and the other gives a fraction
		v.fail(Divides, e.line)
	case e.is("+"):
		return v.arithmetic(procedure.Add, e), number
	case e.is("-"):
		return v.arithmetic(procedure.Subtract, e), number
	case e.is("*"):
		return v.arithmetic(procedure.Multiply, e), number
	case e.is("/"):
		return v.arithmetic(procedure.Divide, e), number
	}
	return nil, irrelevant
}

func (v *valueReader) arithmetic(op procedure.Op, e *expr) procedure.Expr {
	return operation(op, v.value(e.left(), number), v.value(e.right(), number))
}

func (v *valueReader) helperArguments(e *expr, h helper) (args []procedure.Expr) {
	for i, arg := range e.arguments() {
		args = append(args, v.value(arg, h.params[i]))
	}
	return args
}

// mostStatements bounds a test with its branches, since each "and" and "or" makes a copy of one.
const mostStatements = 500

// test translates a condition with its two branches. The machine has no "and", "or" or "not", so those become tests within tests.
func (v *valueReader) test(e *expr, line int, then, orElse []procedure.Statement) []procedure.Statement {
	switch {
	case e.isPrefix("!", "not"):
		return v.test(e.operand(), line, orElse, then)
	case e.isBinary("&&", "and"):
		second := v.test(e.right(), line, then, orElse)
		return v.test(e.left(), line, second, orElse)
	case e.isBinary("||", "or"):
		second := v.test(e.right(), line, then, orElse)
		return v.test(e.left(), line, then, second)
	case e.is("true", "True"):
		return then
	}
	condition := v.condition(e, line)
	made := []procedure.Statement{{Verb: procedure.Tests, Line: line, Args: []procedure.Expr{condition}, Then: then, Else: orElse}}
	if countStatements(made) > mostStatements {
		v.fail(TooComplex, line)
		return nil
	}
	return made
}

// condition translates one that has no "and", "or" or "not".
func (v *valueReader) condition(e *expr, line int) procedure.Expr {
	h, _ := v.helperFor(e)
	op, compares := comparisonFor(e.text)
	switch {
	case h.op == procedure.Allowed:
		return operation(procedure.Allowed, v.helperArguments(e, h)...)
	case e.form == binary && compares:
		return v.comparison(op, e)
	case e.is("="):
		v.fail(AssignsInTest, line)
		return nil
	case v.language == java, v.language == golang: // there, a number is no condition
		v.failOn(Missing, line, "==")
		return nil
	}
	return operation(procedure.NotEqual, v.value(e, number), numberConstant(0)) // if n:
}

func comparisonFor(operator string) (procedure.Op, bool) {
	op, ok := map[string]procedure.Op{
		"==": procedure.Equal, "===": procedure.Equal, "is": procedure.Equal, "!=": procedure.NotEqual, "!==": procedure.NotEqual,
		"<": procedure.Less, "<=": procedure.AtMost, ">": procedure.Greater, ">=": procedure.AtLeast,
	}[operator]
	return op, ok
}

// comparison compares pegs if either side is one, so that the 1 of a == 1 is a peg too. Pegs have no order.
func (v *valueReader) comparison(op procedure.Op, e *expr) procedure.Expr {
	isEquality := op == procedure.Equal || op == procedure.NotEqual
	compared := number
	for _, side := range e.args {
		if _, is := v.anyValue(side, number); is == peg && isEquality {
			compared = peg
		}
	}
	return operation(op, v.value(e.left(), compared), v.value(e.right(), compared))
}

func countStatements(block []procedure.Statement) (count int) {
	for _, s := range block {
		count += 1 + countStatements(s.Then) + countStatements(s.Else)
	}
	return count
}
