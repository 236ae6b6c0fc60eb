package source

import (
	"cmp"
	"slices"

	"hanoi/internal/procedure"
)

// medium is a way in which a program shows its moves, or a set of such ways.
type medium uint8

const (
	printed  medium = 1 << iota // print(a, "to", b); see textmove.go
	recorded                    // moves.append((a, b)), where moves outlives the call
	popped                      // b.append(a.pop()); see pilemove.go
	returned                    // return first + [(a, b)] + second; see returned.go

	anyMedium = printed | recorded | popped | returned
)

// supposition is what words that we do not know are supposed to mean. Before a program fails, others than the usual are tried.
type supposition uint8

const (
	asUsual   supposition = iota
	goalFirst             // the pegs come the other way round
	noTrace               // what sounds like a trace is the move
	noDisk                // the number is not that of the disk
)

// moveFinder finds the moves among what a function prints, records, pops and returns.
type moveFinder struct {
	*subject
	texts     textReader
	values    valueReader
	effectsOf func(*expr) []procedure.Statement // translates whatever else an expression does

	wanted   medium // moves in any other medium are left out
	supposed supposition

	// What has been found so far.
	found        medium
	moveLines    []int
	lastWords    string            // the letters in the last move's text
	pegShapes    map[medium]string // how each medium shows a peg; see shownPeg
	unclearOrder *Error            // about a line whose pegs may come the other way round
	recordedIn   []variable        // the sets of the variables that moves are added to
	lastPopped   string            // the spelling of the pile that the last move took a disk from

	// A move that is begun, and that the next statement may finish.
	halfLine halfLine
	halfMove halfMove
}

// translateMove translates an expression that prints, records or pops, and returns false for any other.
// Such an expression may still make no move, as print("done") does not.
func (m *moveFinder) translateMove(e *expr) ([]procedure.Statement, bool) {
	if m.callee(e) != nil {
		return nil, false
	}
	if m.notePileOperation(e) {
		return m.finishPileMove(e.line), true
	}
	if pieces, ok := m.texts.output(e); ok {
		return m.movesInText(printed, pieces, e.line), true
	}
	if list, added := m.asExtension(e); list != nil {
		return m.translateReturned(newBinary("+", e.line, list, added)), true
	}
	into, pieces := m.asRecord(e)
	if into == nil {
		return nil, false
	}
	// text += "…" makes a new string, even of a parameter.
	replacesLocal := e.form == assignment && e.target().form == name && m.isLocal(into.text)
	if !m.isShared(into) || replacesLocal { // the caller sees the move only if it is returned
		return m.movesInText(returned, pieces, e.line), true
	}
	made := m.movesInText(recorded, pieces, e.line)
	if len(made) > 0 {
		m.recordedIn = append(m.recordedIn, m.setOf(m.current.variable(into.text)))
	}
	return made, true
}

// isWanted notes that the program shows moves in a medium, and reports whether those are to be translated.
func (m *moveFinder) isWanted(in medium) bool {
	m.found |= in
	return m.wanted&in != 0
}

// newMove returns the statement of a move. Its args are the source, the target and perhaps the disk.
func (m *moveFinder) newMove(words string, line int, args []procedure.Expr) []procedure.Statement {
	if m.moveLines != nil && words != m.lastWords { // of two that are worded apart, one may be a trace
		m.noteUnclear(line)
	}
	m.lastWords = words
	m.moveLines = append(m.moveLines, line)
	return []procedure.Statement{{Verb: procedure.Moves, Line: line, Args: args}}
}

// dropUnfinished gives up on any move that is begun. Half a line is set aside, and half a move of a pile is refused.
func (m *moveFinder) dropUnfinished() {
	m.dropHalfLine()
	m.dropHalfMove()
}

// mustMakeNoMove refuses an expression that does more than give a value.
func (m *moveFinder) mustMakeNoMove(e *expr) {
	if len(m.effectsOf(e)) > 0 {
		m.fail(LosesMoves, e.line)
	}
}

// asRecord returns the variable that an expression adds something to, or nil, and what it adds.
func (m *moveFinder) asRecord(e *expr) (into *expr, added []piece) {
	const adders = "append add push push_back emplace_back write WriteString print println"
	if e.callsMethod(adders) {
		for e.callsMethod(adders) { // from the right, in text.append(a).append(b)
			added = slices.Concat(m.texts.joined(e.arguments(), " "), added)
			e = e.receiver()
		}
		if m.mentionsPeg(e) { // it adds to a pile what came from no other
			m.fail(HalfMove, e.line)
		}
		m.mustMakeNoMove(e)
		return e.root(), added
	}
	switch {
	case e.form != assignment || m.mentionsPeg(e.target()):
		return nil, nil
	case e.is("+=") && m.showsPeg(e.right()):
		return e.target().root(), m.texts.pieces(e.right())
	case isGoAppend(e):
		item := e.right().arguments()[1]
		return e.target().root(), m.texts.pieces(item)
	}
	return nil, nil
}

// isGoAppend reports whether an assignment is like moves = append(moves, item).
func isGoAppend(e *expr) bool {
	value := e.right()
	return e.is("=") && value.calls("append") && value.hasArguments(2) && value.argument().spelling() == e.target().spelling()
}

// noteAlias recognises a move that is put together in a variable, to be shown later: line = a + " to " + b.
func (m *moveFinder) noteAlias(e *expr) bool {
	setsLocal := e.is("=", ":=") && e.target().form == name && m.isLocal(e.target().text)
	if !setsLocal {
		return false
	}
	value := e.right()
	holdsMove := m.showsPeg(value) && (value.form == list || m.typeOf(value) == stringType)
	if !holdsMove || !m.staysAsSet(e) {
		return false
	}
	// Each alias may hold the last one twice. A text with this many pieces is no move, so the rest can go.
	const mostPieces = 200
	pieces := m.texts.pieces(value)
	m.aliases[m.current.variable(e.target().text)] = pieces[:min(len(pieces), mostPieces)]
	m.noteGuess(e.line) // its fault would be marked where it is shown
	return true
}

// staysAsSet reports whether an assignment is the only change of its variable, and no peg or number changes after it.
func (m *moveFinder) staysAsSet(set *expr) bool {
	changes := 0
	walk(m.current.body, func(s statement) {
		if s.value == nil || !s.value.isChange() {
			return
		}
		changed := s.value.target()
		changesValueLater := m.kindOf(changed) != irrelevant && s.line >= set.line
		if changed.root().is(set.target().text) || changesValueLater {
			changes++
		}
	})
	return changes == 1
}

// shownPeg translates a peg as it is shown, such as a, a + 1, names[a] or a.name.
// All must have one shape, since then it does not matter what that makes of them.
func (m *moveFinder) shownPeg(in medium, e *expr) procedure.Expr {
	if e.isSpareSum() {
		return m.values.value(e, peg)
	}
	variable := e
	shape := "" // the expression's spelling, with _ for the peg
	for part := range e.all() {
		switch {
		case m.kindOf(part) == peg:
			variable = part
			shape += "_"
		case m.onlyRenamesPeg(part):
			shape += part.text
		default:
			m.fail(ShownOtherwise, e.line)
		}
	}
	addsToNonNumber := e.form == binary && m.outer.pegType != integerType
	if m.countMentions(e, peg) != 1 || addsToNonNumber {
		m.fail(AddsPegs, e.line)
	}
	m.pegShapes[in] = cmp.Or(m.pegShapes[in], shape)
	if m.pegShapes[in] != shape {
		m.fail(ShownOtherwise, e.line)
	}
	return m.values.value(variable, peg)
}

// onlyRenamesPeg reports whether a part of a shown peg does the same in every call, and keeps different pegs apart.
func (m *moveFinder) onlyRenamesPeg(part *expr) bool {
	switch {
	case m.kindOf(part) != irrelevant, part.form == choice, part.isChange():
		return false
	case part.form == binary:
		return part.is("+", "-")
	case part.form == call:
		return part.calls("char chr getName get charAt upper")
	}
	return true
}
