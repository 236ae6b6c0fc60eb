package notation

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

// takeOperator reads the sign of one of the operations from first to last.
func (p *parser) takeOperator(first, last procedure.Op) (procedure.Expr, bool) {
	signs := []string{"+", "-", "*", "/", "=", "!=", "<", "<=", ">", ">="} // from Add on
	for op := first; op <= last; op++ {
		if p.takeSign(signs[op-procedure.Add]) {
			return procedure.Expr{{Op: op}}, true
		}
	}
	return nil, false
}

func (p *parser) condition() procedure.Expr {
	if p.peek().text == "(" && p.bracketsWholeCondition() {
		defer p.nest()()
		p.take()
		e := p.condition()
		p.expect(")")
		return e
	}
	if p.atWord("allowed") && p.tokens[1].text == "(" {
		return p.function(procedure.Allowed)
	}
	left := p.sum()
	op, ok := p.takeOperator(procedure.Equal, procedure.AtLeast)
	if !ok {
		p.fail(WantComparison)
	}
	return slices.Concat(left, p.sum(), op)
}

// bracketsWholeCondition tells if (n>1): from if (n-1)>0:.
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

func (p *parser) chain(part func() procedure.Expr, first, last procedure.Op) procedure.Expr {
	e := part()
	for op, ok := p.takeOperator(first, last); ok; op, ok = p.takeOperator(first, last) {
		e = append(append(e, part()...), op...)
	}
	return e
}

func (p *parser) operand() procedure.Expr {
	switch t := p.peek(); {
	case t.kind == number:
		return p.number(1)
	case t.text == "-" && p.tokens[1].kind == number:
		p.take()
		return p.number(-1)
	case t.kind == word && p.tokens[1].text == "(":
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
	if peg, err := puzzle.FourPegs.ParsePeg(t.text); err == nil && peg.String() == t.text && !slices.Contains(p.variables, t.text) {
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

func (p *parser) function(op procedure.Op) (e procedure.Expr) {
	defer p.nest()()
	name, args := p.take(), 0
	p.list(func() { e, args = append(e, p.sum()...), args+1 })
	if op == procedure.Third && args == 3 {
		op = procedure.Fourth
	}
	if args != op.Operands() {
		p.failAt(name, Error{Problem: WrongArguments, Count: op.Operands()})
	}
	return append(e, procedure.Term{Op: op})
}
