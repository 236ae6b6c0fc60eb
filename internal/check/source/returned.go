package source

// This file reads functions that return their moves, as a list or as a text:
//
//	return hanoi(n - 1, a, c, b) + [(a, b)] + hanoi(n - 1, c, b, a)
//
// The calls and the moves are translated in the order in which they stand. That is right only if
// each reaches the caller, and in that order, which checkReturned makes sure of.

import (
	"slices"

	"hanoi/internal/procedure"
)

// termsOf returns the parts that an expression joins end to end, as a + b or [...a, b] does.
func termsOf(e *expr) (terms []*expr) {
	isSpread := func(e *expr) bool { return e.is("...") }
	joins := e.isBinary("+") || isSpread(e) || e.form == list && slices.ContainsFunc(e.args, isSpread)
	if !joins {
		return []*expr{e}
	}
	for _, part := range e.args {
		terms = append(terms, termsOf(part)...)
	}
	return terms
}

// translateReturned translates a value that may join moves to those that other calls have returned.
func (m *moveFinder) translateReturned(e *expr) (made []procedure.Statement) {
	if !m.showsPeg(e) || e.form == name {
		return m.effectsOf(e)
	}
	var text []piece // of the move that is being put together
	finishText := func() {
		made = append(made, m.movesInText(returned, text, e.line)...)
		text = nil
	}
	terms := termsOf(e)
	for i, term := range terms {
		// JavaScript's [...first, [a, b]] keeps the pair whole.
		if !m.isOldSave && m.isLoosePair(term) && (m.language == python || term == e) {
			m.fail(LosesMoves, term.line)
		}
		pieces := m.texts.pieces(term)
		isPlainCall := term.form == call && len(pieces) == 1 && pieces[0].value == term // and not one such as str(a)
		if isPlainCall {
			finishText()
			made = append(made, m.effectsOf(term)...)
			continue
		}
		if i == 1 && text != nil && m.addsAsNumbers(terms[0], term) { // after the first +, there is a text to join to
			m.fail(AddsPegs, term.line)
		}
		beginsNextMove := m.countPegsIn(text) >= 2 && m.countPegsIn(pieces) > 0
		if beginsNextMove {
			finishText()
		}
		text = append(text, pieces...)
	}
	finishText()
	return made
}

// addsAsNumbers reports whether a + between two values gives their sum and not a text, as it does for Java's chars.
func (m *moveFinder) addsAsNumbers(left, right *expr) bool {
	leftIsNumber := m.typeOf(left) == integerType || m.typeOf(left) == charType
	return leftIsNumber && m.typeOf(right) != stringType && right.form != list
}

// isLoosePair reports whether a list has pegs as its own items. Joined to a list of moves, (a, b) adds two pegs and not one move.
func (m *moveFinder) isLoosePair(e *expr) bool {
	return e.form == list && slices.ContainsFunc(e.args, func(item *expr) bool { return m.kindOf(item) == peg })
}

// asExtension returns the two lists of moves += more, moves.extend(more) or moves.push(...more).
// It returns nil unless moves is the call's own.
func (m *moveFinder) asExtension(e *expr) (list, added *expr) {
	switch {
	case e.is("+=") && m.typeOf(e.right()) != stringType:
		list, added = e.left(), e.right()
	case !e.hasArguments(1):
		return nil, nil
	case e.callsMethod("extend addAll"), e.callsMethod("push") && e.argument().is("..."):
		list, added = e.receiver(), e.argument()
	default:
		return nil, nil
	}
	if list.form != name || m.isShared(list) {
		return nil, nil
	}
	return list, added
}

// returnChecker follows the moves through one function, which may gather them in one list of its own.
type returnChecker struct {
	*translator
	gatherer string // the name of that list, once a statement has put moves in it
}

// checkReturned refuses a function unless it returns all the moves of its call, in the order in which they are made.
func (t *translator) checkReturned(fn *function) {
	t.current = fn
	if !alwaysGivesValue(fn.body) {
		t.fail(LosesMoves, t.firstLineOf(fn))
	}
	c := returnChecker{translator: t}
	walk(fn.body, func(s statement) {
		if s.value != nil {
			c.check(s)
		}
	})
}

func (c *returnChecker) check(s statement) {
	e := s.value
	into, added := c.asExtension(e)
	recordedIn, _ := c.asRecord(e)
	if into == nil && recordedIn != nil && c.showsPeg(e) {
		into = recordedIn
	}
	switch {
	case s.action == returns:
		c.checkReturn(s)
	case into != nil && (c.gatherer == "" || into.is(c.gatherer)):
		c.gatherer = into.text
		if added != nil {
			c.checkTerms(termsOf(added), s.line)
		}
	case e.is("=", ":=") && c.callee(e.right()) != nil && c.gatherer == "": // moves = hanoi(n - 1, a, c, b)
		c.gatherer = e.target().text
	case into != nil: // a second list
		c.fail(LosesMoves, s.line)
	case c.holdsMoves(e): // they go nowhere
		c.fail(LosesMoves, s.line)
	}
}

// checkReturn makes sure that the moves which were gathered earlier come first.
func (c *returnChecker) checkReturn(s statement) {
	terms := termsOf(s.value)
	if c.gatherer != "" {
		if !terms[0].is(c.gatherer) {
			c.fail(LosesMoves, s.line)
		}
		terms = terms[1:]
	}
	c.checkTerms(terms, s.line)
}

// checkTerms looks at what is joined to the moves so far. A term may be a call that gives more, but not something
// made from one, such as reversed(hanoi(…)), nor the gathered moves again.
func (c *returnChecker) checkTerms(terms []*expr, line int) {
	for _, term := range terms {
		if term.is(c.gatherer) || slices.ContainsFunc(term.args, c.holdsMoves) {
			c.fail(LosesMoves, line)
		}
	}
}

// holdsMoves reports whether any part of an expression is the gathered moves, or a call that gives some.
func (c *returnChecker) holdsMoves(e *expr) bool {
	for part := range e.all() {
		if part.is(c.gatherer) || slices.Contains(c.needed, c.callee(part)) {
			return true
		}
	}
	return false
}
