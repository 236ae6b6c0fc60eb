package source

import (
	"slices"

	"hanoi/internal/procedure"
)

// terms returns the parts that an expression joins end to end, as a + b or [...a, b] does.
func terms(e *expr) (parts []*expr) {
	isSpread := func(e *expr) bool { return e.is("...") }
	if !(e.form == binary && e.is("+") || isSpread(e) || e.form == list && slices.ContainsFunc(e.args, isSpread)) {
		return []*expr{e}
	}
	for _, part := range e.args {
		parts = append(parts, terms(part)...)
	}
	return parts
}

// lowerReturned lowers a value that may join moves to those that other calls have returned.
func (m *moveFinder) lowerReturned(e *expr) (made []procedure.Statement) {
	if !m.pegsOutsideCalls(e) || e.form == name {
		return m.lower(e)
	}
	var text []piece
	finish := func() {
		made = append(made, m.movesInText(handedBack, text, e.line)...)
		text = nil
	}
	for i, term := range terms(e) {
		if m.isVetted && m.isLoosePair(term) && (m.language == python || term == e) {
			m.fail(LosesMoves, term.line)
		}
		pieces := m.texts.pieces(term)
		if term.form == call && len(pieces) == 1 && pieces[0].value == term {
			finish()
			made = append(made, m.lower(term)...)
			continue
		}
		if i == 1 && text != nil && m.addsAsNumbers(terms(e)[0], term) {
			m.fail(AddsPegs, term.line)
		}
		if m.pegsIn(text) >= 2 && m.pegsIn(pieces) > 0 {
			finish()
		}
		text = append(text, pieces...)
	}
	finish()
	return made
}

// addsAsNumbers reports whether a + between two values gives their sum and not a text, as it does for Java's chars.
func (m *moveFinder) addsAsNumbers(a, b *expr) bool {
	return m.typeOfValue(a) != unknown && max(m.typeOfValue(a), m.typeOfValue(b)) < words && b.form != list
}

// isLoosePair reports whether a list has pegs as its own items. Joined to a list of moves, (a, b) adds two pegs and not one move.
func (m *moveFinder) isLoosePair(e *expr) bool {
	return e.form == list && slices.ContainsFunc(e.args, func(item *expr) bool { return m.of(m.in, item) == peg })
}

// extension returns the local list that an expression adds another list to, or nil, and that other.
func (m *moveFinder) extension(e *expr) (list, added *expr) {
	switch {
	case e.is("+=") && m.typeOfValue(e.args[1]) != words:
		list, added = e.args[0], e.args[1]
	case len(e.args) == 2 && e.receiver() != nil && (e.calls("extend addAll") || e.calls("push") && e.args[1].is("...")):
		list = e.receiver()
		added = e.args[1]
	}
	if list == nil || list.form != name || m.isShared(list) {
		return nil, nil
	}
	return list, added
}

// checkHandedBack refuses a function unless it returns all the moves of its call, in
// the order in which they are made. It may gather them in one list of its own.
func (l *lowering) checkHandedBack(fn *function) {
	l.in = fn
	if !alwaysGives(fn.body) {
		l.fail(LosesMoves, l.lineOf(fn))
	}
	gatherer := ""
	each(fn.body, func(s statement) {
		if s.value == nil {
			return
		}
		e := s.value
		parts := []*expr(nil)
		into, added := l.extension(e)
		if recordedIn, _ := l.record(e); into == nil && recordedIn != nil && l.pegsOutsideCalls(e) {
			into = recordedIn
		}
		switch {
		case s.action == returns:
			parts = terms(e)
			if gatherer != "" && !parts[0].is(gatherer) {
				l.fail(LosesMoves, s.line)
			} else if gatherer != "" {
				parts = parts[1:]
			}
		case into != nil && (gatherer == "" || into.is(gatherer)):
			gatherer = into.text
			if added != nil {
				parts = terms(added)
			}
		case e.is("=", ":=") && l.callee(e.args[1]) != nil && gatherer == "":
			gatherer = e.args[0].text
		case into != nil:
			l.fail(LosesMoves, s.line)
		default:
			parts = []*expr{{form: list, args: []*expr{e}}}
		}
		for _, part := range parts {
			for inner := range part.all() {
				if inner.is(gatherer) || inner != part && slices.Contains(l.needed, l.callee(inner)) {
					l.fail(LosesMoves, s.line)
				}
			}
		}
	})
}

// alwaysGives reports whether every way through a block returns a value.
func alwaysGives(block []statement) bool {
	bare := false
	each(block, func(s statement) {
		bare = bare || s.action == returns && (s.value == nil || s.value.is("None", "null"))
	})
	return !bare && slices.ContainsFunc(block, func(s statement) bool {
		return s.action == returns || s.action == throws || alwaysGives(s.then) && alwaysGives(s.orElse)
	})
}
