package source

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"hanoi/internal/check/wording"
	"hanoi/internal/procedure"
)

// medium is a way in which a program shows its moves.
type medium uint8

const (
	printed medium = 1 << iota
	recorded
	popped
	handedBack // as the value of the call
)

// misreading is a way in which words that we do not know could mean something else.
type misreading uint8

const (
	asUsual   misreading = iota
	goalFirst            // the pegs come the other way round
	noTrace              // what sounds like a trace is the move
	noDisk               // the number is not that of the disk
)

// moveFinder finds the moves among what a function prints, records, pops and returns.
type moveFinder struct {
	*subject
	texts  textReader
	values valueReader
	lower  func(*expr) []procedure.Statement // whatever else an expression does

	wanted, found medium     // moves in any other medium are left out
	misreading    misreading // the one to suppose
	unclearOrder  *Error     // about a line whose pegs may come the other way round
	moveLines     []int
	lastWords     string            // of the last move
	views         map[medium]string // how its pegs are shown
	halfLine      []piece           // half a move, which the next line may finish
	halfLineAt    int
	lastPopped    string
	half          halfMove
	records       []variable // the parameters in which moves are recorded
}

// halfMove is a pop and a push that several statements make between them.
type halfMove struct {
	line     int
	disk     string // the variable that holds it
	from, to *expr
	isTaken  bool
}

func (m *moveFinder) dropHalfLine() {
	if m.halfLine != nil {
		m.putAside(m.halfLineAt)
	}
	m.halfLine = nil
}

func (m *moveFinder) dropHalfMove() {
	m.dropHalfLine()
	if m.half.isTaken || m.half.to != nil {
		m.fail(HalfMove, m.half.line)
	}
	m.half = halfMove{}
}

func (m *moveFinder) noteMove(in medium, words string, line int, args []procedure.Expr) []procedure.Statement {
	m.found |= in
	if m.wanted&in == 0 {
		return nil
	}
	if m.moveLines != nil && words != m.lastWords {
		m.unclearLine = cmp.Or(m.unclearLine, line) // one of them may be a trace
	}
	m.lastWords = words
	m.moveLines = append(m.moveLines, line)
	return []procedure.Statement{{Verb: procedure.Moves, Line: line, Args: args}}
}

// move lowers an expression that prints, records or pops, and returns false for any other.
func (m *moveFinder) move(e *expr) ([]procedure.Statement, bool) {
	if m.callee(e) != nil {
		return nil, false
	}
	if made, ok := m.listMove(e); ok {
		return made, true
	}
	if pieces, ok := m.texts.output(e); ok {
		return m.movesInText(printed, pieces, e.line), true
	}
	if list, added := m.extension(e); list != nil {
		return m.lowerReturned(&expr{binary, token{text: "+", line: e.line}, []*expr{list, added}}), true
	}
	into, pieces := m.record(e)
	if into == nil {
		return nil, false
	}
	if !m.isShared(into) || e.form == assignment && e.args[0].form == name && m.in.locals[into.text] {
		return m.movesInText(handedBack, pieces, e.line), true // the caller sees it only if it is returned
	}
	made := m.movesInText(recorded, pieces, e.line)
	if len(made) > 0 {
		m.records = append(m.records, m.setOf(variable{m.in, into.text}))
	}
	return made, true
}

// noteAlias recognises a move that is put together in a variable, to be shown later.
func (m *moveFinder) noteAlias(e *expr) bool {
	if !e.is("=", ":=") || e.args[0].form != name || !m.in.locals[e.args[0].text] || !m.pegsOutsideCalls(e.args[1]) ||
		e.args[1].form != list && m.typeOfValue(e.args[1]) != words {
		return false
	}
	changes := 0 // of it, or of anything that it could hold
	each(m.in.body, func(s statement) {
		if s.value == nil || s.value.form != assignment && !s.value.steps() {
			return
		}
		changed := s.value.args[0]
		if changed.root().is(e.args[0].text) || m.of(m.in, changed) != irrelevant && s.line >= e.line {
			changes++
		}
	})
	if changes == 1 {
		// Each alias may hold the last one twice. A text with this many pieces is no move, so the rest can go.
		const mostPieces = 200
		pieces := m.texts.pieces(e.args[1])
		m.aliases[variable{m.in, e.args[0].text}] = pieces[:min(len(pieces), mostPieces)]
		m.doubt(e.line) // its fault would be marked where it is shown
	}
	return changes == 1
}

var unfilled = regexp.MustCompile(`\{\s*([\pL_][\pL\d_]*)\s*\}`)

// shownText is a text that a program shows, cut at its pegs.
type shownText struct {
	pegs, disks []*expr
	words       []string // before, between and after the pegs
	namesDisk   bool     // a word says that one of the disks is a disk
}

func (u shownText) text() string { return strings.Join(u.words, valueMark) }

func (m *moveFinder) cutAtPegs(pieces []piece) shownText {
	u := shownText{words: []string{""}}
	for _, p := range pieces {
		last := &u.words[len(u.words)-1]
		switch {
		case p.value == nil:
			*last += p.text
		case m.mentions(p.value, peg) > 0:
			u.pegs = append(u.pegs, p.value)
			u.words = append(u.words, "")
		default:
			m.mustMakeNoMove(p.value)
			isNamed := m.namesDisk(*last)
			isGlobal := p.value.form == name && !m.in.locals[p.value.text]
			if m.mentions(p.value, number) > 0 || isNamed && isGlobal {
				u.disks = append(u.disks, p.value)
				u.namesDisk = u.namesDisk || isNamed
			}
			*last += valueMark
		}
	}
	return u
}

// movesInText lowers a text that is a move if it names just two pegs.
func (m *moveFinder) movesInText(in medium, pieces []piece, line int) []procedure.Statement {
	if m.halfLine != nil && m.pegsIn(pieces) == 1 {
		pieces = slices.Concat(m.halfLine, pieces)
		m.halfLine = nil
		m.doubt(line) // which of the two lines would be at fault is not known
	}
	u := m.cutAtPegs(pieces)
	for _, hole := range unfilled.FindAllStringSubmatch(u.text(), -1) {
		if m.in.locals[hole[1]] {
			m.failOn(Unfilled, line, hole[1])
		}
	}
	isTrace := m.isTrace(u.text()) || strings.Contains(u.text(), m.in.name+"(")
	if m.misreading == noTrace && (len(u.pegs) == 2 || len(u.pegs) == 3 && m.orderOf(u).Marked) {
		if len(u.pegs) == 2 || !u.namesDisk { // "disk 2 from A to C via B" is a move beyond doubt
			m.doubt(line)
		}
		u.pegs = u.pegs[:2]
		isTrace = false
	}
	switch {
	case len(u.pegs) == 1 && m.mentions(u.pegs[0], peg) > 1 && u.pegs[0].is("+"):
		m.fail(AddsPegs, line)
	case len(u.pegs) == 1 && m.mentions(u.pegs[0], peg) > 1:
		m.fail(ShownOtherwise, line)
	case len(u.pegs) == 1 && !isTrace:
		m.halfLine, m.halfLineAt = pieces, line
	case len(u.pegs) == 2 && !isTrace:
		return m.moveOfText(in, u, line)
	case len(u.pegs) > 0 || hasLetters(u.text()):
		m.putAside(line)
	}
	for _, p := range u.pegs {
		m.mustMakeNoMove(p)
	}
	return nil
}

func (m *moveFinder) orderOf(u shownText) wording.Order {
	return m.order(u.words[0], u.words[1], u.words[2])
}

func (m *moveFinder) moveOfText(in medium, u shownText, line int) []procedure.Statement {
	if m.wanted&in == 0 {
		m.found |= in
		return nil
	}
	args := []procedure.Expr{m.shownPeg(in, u.pegs[0]), m.shownPeg(in, u.pegs[1])}
	order := m.orderOf(u)
	switch {
	case order.Marked:
	case order.Unknown != "":
		m.unclearOrder = &Error{Problem: UnknownWord, Line: line, Name: order.Unknown}
	case in != printed: // the rest of the file may take a pair in either order
		m.unclearOrder = &Error{Problem: UnknownOrder, Line: line}
	}
	if order.Reversed != (m.misreading == goalFirst && !order.Marked) {
		slices.Reverse(args)
	}

	fixed, hasFixed := m.fixedDisk(u.text())
	switch {
	case len(u.disks) > 1 || len(u.disks) == 1 && u.disks[0].form != name:
		m.fail(ShownOtherwise, line) // the disks may be numbered in another way
	case m.misreading == noDisk:
	case len(u.disks) == 1:
		args = append(args, m.values.value(u.disks[0], number))
	case hasFixed:
		args = append(args, procedure.Expr{{Value: procedure.NumberValue(fixed)}})
	}
	letters := strings.FieldsFunc(strings.ToLower(u.text()), func(r rune) bool { return !unicode.IsLetter(r) })
	return m.noteMove(in, strings.Join(letters, ""), line, args)
}

// shownPeg lowers a peg as it is shown, such as a, a+1, names[a] or a.name. All must be shown alike.
func (m *moveFinder) shownPeg(in medium, e *expr) procedure.Expr {
	if _, pegs := spare(e); pegs != nil {
		return m.values.value(e, peg)
	}
	found, view := e, ""
	for part := range e.all() {
		switch {
		case m.of(m.in, part) == peg:
			found = part
			view = view + "_"
		case m.of(m.in, part) != irrelevant, part.form == choice, part.form == assignment, part.steps(),
			part.form == binary && !part.is("+", "-"),
			part.form == call && !part.calls("char chr getName get charAt upper"):
			m.fail(ShownOtherwise, e.line)
		default:
			view += part.text
		}
	}
	if m.mentions(e, peg) != 1 || e.form == binary && m.outer.pegType != whole {
		m.fail(AddsPegs, e.line)
	}
	m.views[in] = cmp.Or(m.views[in], view)
	if m.views[in] != view {
		m.fail(ShownOtherwise, e.line)
	}
	return m.values.value(found, peg)
}

// listMove lowers b.push(a.pop()), and the same in several statements.
func (m *moveFinder) listMove(e *expr) ([]procedure.Statement, bool) {
	onPeg := func(e *expr, methods string, args int) bool {
		return e.calls(methods) && len(e.args) == 1+args && e.receiver() != nil && m.mentions(e.receiver(), peg) == 1
	}
	look := func(e *expr) bool {
		takes := onPeg(e, "pop pop_back removeLast", 0) || onPeg(e, "pop", 1) && e.args[1].spelling() == "- 1"
		if !takes && !onPeg(e, "top back peek", 0) {
			return false
		}
		if m.half.from != nil && (m.half.isTaken || m.half.from.spelling() != e.receiver().spelling()) {
			m.fail(HalfMove, e.line)
		}
		m.half.from = e.receiver()
		m.half.isTaken = takes
		m.half.line = cmp.Or(m.half.line, e.line)
		return true
	}
	switch {
	case e.is("=") && e.args[0].form == name && look(e.args[1]):
		m.half.disk = e.args[0].text
	case onPeg(e, "append push push_back add", 1) && m.half.to == nil && (e.args[1].is(m.half.disk) || look(e.args[1])):
		m.half.to = e.receiver()
	case !onPeg(e, "pop pop_back", 0) || !look(e):
		return nil, false
	}
	half := m.half
	if half.to == nil || !half.isTaken {
		return nil, true
	}
	m.half = (halfMove{})
	m.lastPopped = half.from.spelling()
	if m.wanted&popped == 0 {
		m.found |= popped
		return nil, true
	}
	if m.language.isC() && half.from.form == name && !m.isShared(half.from) {
		m.fail(HalfMove, e.line) // it pops a copy
	}
	if half.line != e.line {
		m.doubt(half.line)
	}
	return m.noteMove(popped, "", e.line, []procedure.Expr{m.shownPeg(popped, half.from), m.shownPeg(popped, half.to)}), true
}

// asksForDisk recognises a test that guards only a move, and asks whether the list that it pops is not empty.
func (m *moveFinder) asksForDisk(test *expr, then []procedure.Statement) bool {
	if test.form == binary && test.is(">", "!=") && test.args[1].text == "0" {
		test = test.args[0]
	}
	if test.form == prefix && test.is("!") && test.args[0].calls("empty isEmpty") && test.args[0].receiver() != nil {
		test = test.args[0].receiver()
	} else if test.calls("len") && len(test.args) == 2 {
		test = test.args[1]
	}
	return test.spelling() == m.lastPopped && !slices.ContainsFunc(then, func(s procedure.Statement) bool { return s.Verb != procedure.Moves })
}

// mustMakeNoMove refuses an expression that does more than give a value.
func (m *moveFinder) mustMakeNoMove(e *expr) {
	if len(m.lower(e)) > 0 {
		m.fail(LosesMoves, e.line)
	}
}

// record returns the variable that an expression adds something to, or nil, and what it adds.
func (m *moveFinder) record(e *expr) (into *expr, added []piece) {
	const adders = "append add push push_back emplace_back write WriteString print println"
	switch {
	case e.calls(adders) && e.receiver() != nil:
		for ; e.calls(adders) && e.receiver() != nil; e = e.receiver() {
			added = slices.Concat(m.texts.joinAll(e.args[1:], " "), added)
		}
		if m.mentions(e, peg) > 0 {
			m.fail(HalfMove, e.line)
		}
		m.mustMakeNoMove(e)
		return e.root(), added
	case e.form != assignment || m.mentions(e.args[0], peg) > 0:
	case e.is("+=") && m.pegsOutsideCalls(e.args[1]):
		return e.args[0].root(), m.texts.pieces(e.args[1])
	case e.is("=") && e.args[1].calls("append") && len(e.args[1].args) == 3 && e.args[1].args[1].spelling() == e.args[0].spelling():
		return e.args[0].root(), m.texts.pieces(e.args[1].args[2])
	}
	return nil, nil
}
