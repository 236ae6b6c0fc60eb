package source

import (
	"cmp"
	"slices"
	"strings"

	"hanoi/internal/procedure"
)

// valueReader lowers numbers, pegs and tests.
type valueReader struct {
	*subject
	worksOutSpare bool // as 6-a-b
}

// value lowers an expression that must be of a kind.
func (v *valueReader) value(e *expr, wanted kind) procedure.Expr {
	lowered, got := v.anyValue(e, wanted)
	if got != wanted {
		v.refuseValue(e)
		return procedure.Expr{{}}
	}
	return lowered
}

// refuseValue says why an expression gives no number or peg.
func (v *valueReader) refuseValue(e *expr) {
	_, pegs := spare(e)
	switch {
	case pegs != nil:
		v.fail(BadSpare, e.line)
	case v.callee(e) != nil:
		v.failAt(UnknownValue, e)
	case e.form == name || e.form == member || e.form == index:
		v.failOn(UnknownValue, e.line, cmp.Or(strings.TrimPrefix(e.path(), "."), e.root().text))
	default:
		v.failAt(NotFollowed, e)
	}
}

// anyValue takes a constant for the kind that is expected. It returns irrelevant for what it cannot lower.
func (v *valueReader) anyValue(e *expr, expected kind) (procedure.Expr, kind) {
	n, isConstant := constant(e)
	total, pegs := spare(e)
	switch h := v.builtIn(e); {
	case e.form == name:
		return procedure.Expr{{Op: procedure.Variable, Name: e.text}}, v.of(v.in, e)
	case e.form == literal && expected == peg:
		if named, ok := v.outer.pegCalled(e); ok {
			return procedure.Expr{{Value: procedure.PegValue(named)}}, peg
		}
	case isConstant && e.kind != character:
		return procedure.Expr{{Value: procedure.NumberValue(n)}}, number
	case pegs != nil && v.of(v.in, pegs[0]) == peg:
		v.worksOutSpare = true
		if v.outer.addUpTo(total) && pegs[0].text != pegs[1].text {
			return operation(procedure.Third, v.value(pegs[0], peg), v.value(pegs[1], peg)), peg
		}
	case h.kinds != nil && e.calls("checked"):
		return v.anyValue(e.args[1], number)
	case h.op != procedure.Constant:
		return operation(h.op, v.helperArgs(e)...), h.kinds[0]
	case len(e.args) == 2 && among(e.args[0].path(), "int Math.trunc") && e.form == call && e.args[1].is("/"):
		return v.arithmetic(procedure.Divide, e.args[1]), number
	case e.form == prefix && e.is("-") && e.args[0].form == prefix && e.args[0].is("-"): // Python's --n
		return v.anyValue(e.args[0].args[0], number)
	case e.form != binary:
	case e.is("*") && among(e.args[0].text, "1L 1LL") && e.args[0].kind == numeral:
		return v.anyValue(e.args[1], number)
	case e.is("//") || e.is("/") && (v.language == python || v.language == javaScript):
		v.fail(Divides, e.line)
	case e.is("+", "-", "*", "/"):
		return v.arithmetic(procedure.Add+procedure.Op(slices.Index([]string{"+", "-", "*", "/"}, e.text)), e), number
	}
	return nil, irrelevant
}

func (v *valueReader) helperArgs(e *expr) (args []procedure.Expr) {
	for i, as := range v.builtIn(e).kinds[1:] {
		args = append(args, v.value(e.args[i+1], as))
	}
	return args
}

func (v *valueReader) arithmetic(op procedure.Op, e *expr) procedure.Expr {
	return operation(op, v.value(e.args[0], number), v.value(e.args[1], number))
}

func operation(op procedure.Op, operands ...procedure.Expr) procedure.Expr {
	return append(slices.Concat(operands...), procedure.Term{Op: op})
}

// test lowers a condition with its two branches. The machine has no and, or or not, so those become tests within tests.
func (v *valueReader) test(e *expr, line int, then, orElse []procedure.Statement) []procedure.Statement {
	op, compares := map[string]procedure.Op{
		"==": procedure.Equal, "===": procedure.Equal, "is": procedure.Equal, "!=": procedure.NotEqual, "!==": procedure.NotEqual,
		"<": procedure.Less, "<=": procedure.AtMost, ">": procedure.Greater, ">=": procedure.AtLeast,
	}[e.text]
	var condition procedure.Expr
	switch {
	case e.form == prefix && e.is("!", "not"):
		return v.test(e.args[0], line, orElse, then)
	case e.form == binary && e.is("&&", "and"):
		return v.test(e.args[0], line, v.test(e.args[1], line, then, orElse), orElse)
	case e.form == binary && e.is("||", "or"):
		return v.test(e.args[0], line, then, v.test(e.args[1], line, then, orElse))
	case e.is("true", "True"):
		return then
	case v.builtIn(e).op == procedure.Allowed:
		condition = operation(procedure.Allowed, v.helperArgs(e)...)
	case e.form == binary && compares:
		sides := number
		for _, side := range e.args {
			if _, is := v.anyValue(side, number); is == peg && op <= procedure.NotEqual {
				sides = peg
			}
		}
		condition = operation(op, v.value(e.args[0], sides), v.value(e.args[1], sides))
	case e.is("="):
		v.fail(AssignsInTest, line)
	case v.language == java || v.language == golang:
		v.failOn(Missing, line, "==")
	default:
		condition = operation(procedure.NotEqual, v.value(e, number), procedure.Expr{{Value: procedure.NumberValue(0)}})
	}
	s := []procedure.Statement{{Verb: procedure.Tests, Line: line, Args: []procedure.Expr{condition}, Then: then, Else: orElse}}
	if size(s) > mostStatements {
		v.fail(TooComplex, line)
		return nil
	}
	return s
}

// mostStatements bounds a test with its branches, which each and and or repeats.
const mostStatements = 500

func size(block []procedure.Statement) (n int) {
	for _, s := range block {
		n += 1 + size(s.Then) + size(s.Else)
	}
	return n
}
