package source

// precedence is how tightly an operator binds.
type precedence int

const (
	noOperator precedence = iota
	assignLevel
	choiceLevel
	orLevel
	andLevel
	notLevel // Python's not
	compareLevel
	shiftLevel
	sumLevel
	productLevel
	powerLevel
)

// precedenceOf is for a token that follows an operand.
func (p *parser) precedenceOf(t token) precedence {
	switch {
	case t.is("=", "+=", "-=", "*=", "/=", ":="):
		return assignLevel
	case t.is("?"), t.is("if") && p.language == python:
		return choiceLevel
	case t.is("||", "or"):
		return orLevel
	case t.is("&&", "and"):
		return andLevel
	case t.is("==", "===", "!=", "!==", "<", "<=", ">", ">=", "is"):
		return compareLevel
	case t.is("<<"):
		return shiftLevel
	case t.is("+", "-"):
		return sumLevel
	case t.is("*", "/", "//", "%"):
		return productLevel
	case t.is("**"):
		return powerLevel
	}
	return noOperator
}

func (p *parser) expression() *expr { return p.operation(assignLevel) }

// operation reads an expression, up to the first operator that binds less tightly than weakest.
func (p *parser) operation(weakest precedence) *expr {
	defer p.restoreNesting(p.nesting)
	p.deeper()
	e := p.unary()
	for {
		level := p.precedenceOf(p.peek())
		if level < weakest {
			return e
		}
		p.deeper()
		operator := p.take()
		switch {
		case level == assignLevel:
			e = newExpr(assignment, operator, e, p.expression())
		case operator.is("?"):
			then := p.expression()
			p.expect(":")
			e = newExpr(choice, operator, e, then, p.operation(choiceLevel))
		case operator.is("if"):
			test := p.operation(orLevel)
			p.expect("else")
			e = newExpr(choice, operator, test, e, p.operation(choiceLevel))
		default:
			e = newExpr(binary, operator, e, p.operation(level+1))
		}
	}
}

func (p *parser) unary() *expr {
	t := p.peek()
	switch {
	case t.is("not") && p.language == python:
		p.take()
		return newExpr(prefix, t, p.operation(notLevel))
	case t.is("!", "-", "++", "--", "..."), t.is("*", "&") && p.language != python:
		p.take()
		return newExpr(prefix, t, p.operation(powerLevel))
	case p.atCast(): // (char) x is read as the call char(x)
		p.expect("(")
		typeName := newExpr(name, p.take())
		p.expect(")")
		return newExpr(call, t, typeName, p.operation(powerLevel))
	}
	return p.withSuffixes(p.operand())
}

func (p *parser) atCast() bool {
	bracket := p.peek()
	holdsOneToken := bracket.is("(") && bracket.span == 2
	return p.language.typesFirst() && holdsOneToken && p.rest[1].is("char", "int", "long", "void")
}

// withSuffixes reads the calls, indexes, members and steps that follow an operand, as in piles[a].pop().
func (p *parser) withSuffixes(e *expr) *expr {
	for {
		t := p.peek()
		switch {
		case p.accept("("):
			e = newExpr(call, token{line: e.line}, e)
			e.args = append(e.args, p.items(")")...)
		case p.accept("["):
			e = newExpr(index, t, e)
			e.args = append(e.args, p.items("]")...)
		case p.accept(".", "->"):
			e = newExpr(member, p.takeName(), e)
		case p.accept("::"): // of std::cout, only cout matters
			e = newExpr(name, p.takeName())
		case t.line == p.taken.line && p.accept("++", "--"):
			e = newExpr(postfix, t, e)
		default:
			return e
		}
		p.deeper()
	}
}

// items reads expressions between commas, and their closing bracket.
func (p *parser) items(closing string) (items []*expr) {
	for !p.accept(closing) && p.err == nil {
		item := p.expression()
		switch {
		case closing == "}" && p.accept(":"):
			item = p.keyedItem(item.token)
		case p.language == golang && p.peek().is("{"): // what was read is the type of Move{a, b}
			item = p.operand()
		}
		items = append(items, item)
		if !p.peek().is(closing) {
			p.expect(",")
		}
	}
	return items
}

// keyedItem reads the value in {from: a}, and returns the list ("from", a), since a key is wording like any other.
// The list's token is the value's last.
func (p *parser) keyedItem(key token) *expr {
	key.kind = quoted
	value := p.expression()
	return newExpr(list, p.taken, newExpr(literal, key), value)
}

func (p *parser) operand() *expr {
	before := p.taken
	t := p.take()
	switch {
	case p.beginsTypeOfValue(t):
		for !p.done() && !p.peek().is("(", "{") {
			p.take()
		}
		return p.operand()
	case t.kind == word:
		return newExpr(name, t)
	case t.isLiteral():
		return p.literal(t)
	case t.is("("):
		items := p.items(")")
		if len(items) == 1 {
			return items[0]
		}
		return newExpr(list, t, items...)
	case t.is("[") && p.skipsLists:
		p.rest = p.rest[t.span:]
		return newExpr(list, t)
	case t.is("["):
		return newExpr(list, t, p.items("]")...)
	case t.is("{"):
		return newExpr(list, t, p.items("}")...)
	case t.is(";"), t.text == "": // the line ends too soon, as in "n -"
		p.failOn(Unexpected, before.line, before.text)
	default:
		p.failOn(Unexpected, t.line, t.text)
	}
	return newExpr(literal, t)
}

// beginsTypeOfValue reports whether a token begins the type in new Move(a, b) or []int{a, b}. Only the values matter.
func (p *parser) beginsTypeOfValue(t token) bool {
	isSliceType := p.language == golang && t.is("[") && t.span == 1
	return isSliceType || p.language != python && t.is("new")
}

// literal joins to a string those that follow it, as Python and C do with "from " "peg".
func (p *parser) literal(t token) *expr {
	joinsStrings := p.language == python || p.language.isC()
	for joinsStrings && t.kind == quoted && p.peek().kind == quoted {
		t.text += p.take().text
	}
	return newExpr(literal, t)
}
