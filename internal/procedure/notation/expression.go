package notation

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

// takeOperator reads the sign of one of some operations.
func (p *parser) takeOperator(ops ...procedure.Op) (procedure.Term, bool) {
	signs := [...]string{
		procedure.Add: "+", procedure.Subtract: "-", procedure.Multiply: "*", procedure.Divide: "/",
		procedure.Equal: "=", procedure.NotEqual: "!=", procedure.Less: "<", procedure.AtMost: "<=",
		procedure.Greater: ">", procedure.AtLeast: ">=",
	}
	for _, op := range ops {
		if p.takeSign(signs[op]) {
			return procedure.Term{Op: op}, true
		}
	}
	return procedure.Term{}, false
}

func (p *parser) condition() procedure.Expr {
	if p.peek().text == "(" && p.bracketsWholeCondition() {
		defer p.nest()()
		p.take()
		e := p.condition()
		p.expect(")")
		return e
	}
	if p.atWord("allowed") && p.peekSecond().text == "(" {
		return p.function(procedure.Allowed)
	}
	left := p.sum()
	operator, ok := p.takeOperator(procedure.Equal, procedure.NotEqual, procedure.Less, procedure.AtMost, procedure.Greater, procedure.AtLeast)
	if !ok {
		p.fail(WantComparison)
	}
	right := p.sum()
	return slices.Concat(left, right, procedure.Expr{operator})
}

// bracketsWholeCondition tells "if (n>1):" from "if (n-1)>0:".
func (p *parser) bracketsWholeCondition() bool {
	open := 0
	for i, t := range p.tokens {
		open += strings.Count(t.text, "(") - strings.Count(t.text, ")")
		if open == 0 {
			next := p.tokens[i+1]
			return next.kind != sign || next.text == ":" || next.text == ")"
		}
	}
	return true
}

func (p *parser) sum() procedure.Expr { return p.chain(p.product, procedure.Add, procedure.Subtract) }

func (p *parser) product() procedure.Expr {
	return p.chain(p.operand, procedure.Multiply, procedure.Divide)
}

// chain reads parts with one of some operators between each two, and works them out from the left.
func (p *parser) chain(part func() procedure.Expr, ops ...procedure.Op) procedure.Expr {
	e := part()
	for {
		operator, ok := p.takeOperator(ops...)
		if !ok {
			return e
		}
		e = append(e, part()...)
		e = append(e, operator)
	}
}

func (p *parser) operand() procedure.Expr {
	switch t := p.peek(); {
	case t.kind == number:
		return p.number(1)
	case t.text == "-" && p.peekSecond().kind == number:
		p.take()
		return p.number(-1)
	case t.kind == word && p.peekSecond().text == "(":
		return p.builtIn()
	case t.kind == word:
		return p.variable()
	case p.takeSign("("):
		defer p.nest()()
		e := p.sum()
		p.expect(")")
		return e
	}
	p.fail(WantValue)
	return nil
}

func (p *parser) number(sign int) procedure.Expr {
	n, err := strconv.Atoi(p.peek().text)
	if err != nil || n > procedure.MostNumber {
		p.fail(NumberTooLarge)
	}
	p.take()
	return procedure.Expr{{Value: procedure.NumberValue(sign * n)}}
}

// variable reads A to D as pegs, unless the procedure has a variable of that name.
func (p *parser) variable() procedure.Expr {
	t := p.take()
	peg, err := puzzle.FourPegs.ParsePeg(t.text)
	isPegLetter := err == nil && peg.String() == t.text
	if isPegLetter && !slices.Contains(p.variables, t.text) {
		return procedure.Expr{{Value: procedure.PegValue(peg)}}
	}
	name := spelling(p.variables, t.text)
	if name == "" {
		p.failAt(t, Error{Problem: UnknownName})
	}
	return procedure.Expr{{Op: procedure.Variable, Name: name}}
}

func (p *parser) builtIn() procedure.Expr {
	op, ok := map[string]procedure.Op{
		"sqrt": procedure.Sqrt, "peg": procedure.PegOf, "other": procedure.Third, "aside": procedure.Aside, "parking": procedure.Parking,
	}[strings.ToLower(p.peek().text)]
	if !ok {
		p.fail(WantValue)
	}
	return p.function(op)
}

// function reads a call of a built-in function, such as peg(n).
func (p *parser) function(op procedure.Op) (e procedure.Expr) {
	defer p.nest()()
	name := p.take()
	args := 0
	p.list(func() {
		e = append(e, p.sum()...)
		args++
	})
	if op == procedure.Third && args == procedure.Fourth.Operands() { // both are called "other"
		op = procedure.Fourth
	}
	if args != op.Operands() {
		p.failAt(name, Error{Problem: WrongArguments, Count: op.Operands()})
	}
	return append(e, procedure.Term{Op: op})
}
