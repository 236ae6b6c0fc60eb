package source

import (
	"cmp"
	"slices"

	"hanoi/internal/procedure"
)

// halfMove is as much as has been seen of a move between two lists. One statement may make it, as
// b.append(a.pop()) does, or several, as in C++:
//
//	int disk = a.top();
//	a.pop();
//	b.push(disk);
type halfMove struct {
	line     int    // where the disk was first looked at
	disk     string // the variable that holds it
	from, to *expr  // the piles, or nil so far
	isPopped bool
}

// dropHalfMove refuses a pop without its push, or a push without its pop. A mere look at a pile does no harm.
func (m *moveFinder) dropHalfMove() {
	if m.halfMove.isPopped || m.halfMove.to != nil {
		m.fail(HalfMove, m.halfMove.line)
	}
	m.halfMove = halfMove{}
}

// notePileOperation adds an expression to the halfMove, and reports whether it is part of one.
func (m *moveFinder) notePileOperation(e *expr) bool {
	switch {
	case e.is("=") && e.target().form == name && m.givesTopDisk(e.right()): // disk = a.pop()
		m.noteSource(e.right())
		m.halfMove.disk = e.target().text
		return true
	case m.callsOnPile(e, "append push push_back add", 1) && m.halfMove.to == nil:
		return m.notePush(e)
	case m.callsOnPile(e, "pop pop_back", 0):
		m.noteSource(e)
		return true
	}
	return false
}

// notePush is notePileOperation for b.push(disk) and b.push(a.pop()).
func (m *moveFinder) notePush(e *expr) bool {
	pushed := e.argument()
	if !pushed.is(m.halfMove.disk) {
		if !m.givesTopDisk(pushed) {
			return false
		}
		m.noteSource(pushed)
	}
	m.halfMove.to = e.receiver()
	return true
}

// noteSource notes an expression that givesTopDisk. It may follow a look at the same pile, and nothing else.
func (m *moveFinder) noteSource(e *expr) {
	half := &m.halfMove
	pile := e.receiver()
	if half.from != nil && (half.isPopped || half.from.spelling() != pile.spelling()) {
		m.fail(HalfMove, e.line)
	}
	half.from = pile
	half.isPopped = m.pops(e)
	half.line = cmp.Or(half.line, e.line)
}

// callsOnPile reports whether an expression calls one of some methods on a peg's list, such as a or piles[a].
func (m *moveFinder) callsOnPile(e *expr, methods string, arguments int) bool {
	return e.callsMethod(methods) && e.hasArguments(arguments) && m.countMentions(e.receiver(), peg) == 1
}

func (m *moveFinder) pops(e *expr) bool {
	popsLastIndex := m.callsOnPile(e, "pop", 1) && e.argument().spelling() == "- 1" // a.pop(-1)
	return popsLastIndex || m.callsOnPile(e, "pop pop_back removeLast", 0)
}

func (m *moveFinder) givesTopDisk(e *expr) bool {
	return m.pops(e) || m.callsOnPile(e, "top back peek", 0)
}

// finishPileMove translates the halfMove once it has both its pop and its push.
func (m *moveFinder) finishPileMove(line int) []procedure.Statement {
	move := m.halfMove
	if move.to == nil || !move.isPopped {
		return nil
	}
	m.halfMove = halfMove{}
	m.lastPopped = move.from.spelling()
	if !m.isWanted(popped) {
		return nil
	}
	popsCopy := m.language.isC() && move.from.form == name && !m.isShared(move.from)
	if popsCopy {
		m.fail(HalfMove, line)
	}
	if move.line != line { // which of the lines would be at fault is not known
		m.noteGuess(move.line)
	}
	return m.newMove("", line, []procedure.Expr{m.shownPeg(popped, move.from), m.shownPeg(popped, move.to)})
}

// guardsPop recognises a test that guards only a move, and asks whether the pile that it pops has a disk.
func (m *moveFinder) guardsPop(test *expr, then []procedure.Statement) bool {
	doesMore := slices.ContainsFunc(then, func(s procedure.Statement) bool { return s.Verb != procedure.Moves })
	return !doesMore && pileTestedBy(test).spelling() == m.lastPopped
}

// pileTestedBy returns the a of len(a) > 0 or of !a.empty(). Any other test may be a pile itself, as in "if a:".
func pileTestedBy(test *expr) *expr {
	if test.isBinary(">", "!=") && test.right().text == "0" {
		test = test.left()
	}
	switch {
	case test.isPrefix("!") && test.operand().callsMethod("empty isEmpty"):
		return test.operand().receiver()
	case test.calls("len") && test.hasArguments(1):
		return test.argument()
	}
	return test
}
