package source

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"hanoi/internal/check/wording"
	"hanoi/internal/procedure"
)

// shownText is a text that a program prints, records or returns, cut at its pegs.
type shownText struct {
	pegs      []*expr
	words     []string // before, between and after the pegs, with a valueMark for each other value
	disks     []*expr  // the values that may be the disk
	namesDisk bool     // a word says that one of them is
}

func (t shownText) text() string { return strings.Join(t.words, valueMark) }

// letters returns the text's letters alone, in lower case. Two moves with the same are worded alike.
func (t shownText) letters() string {
	words := strings.FieldsFunc(strings.ToLower(t.text()), func(r rune) bool { return !unicode.IsLetter(r) })
	return strings.Join(words, "")
}

// halfLine is a text with one peg, such as print("from", a, end=" "). The next statement may print the other.
type halfLine struct {
	pieces []piece // nil if there is none
	line   int
}

func (m *moveFinder) dropHalfLine() {
	if m.halfLine.pieces != nil {
		m.putAside(m.halfLine.line)
	}
	m.halfLine = halfLine{}
}

// movesInText translates a text. It is a move if it names just two pegs, and does not sound like the trace of a call.
func (m *moveFinder) movesInText(in medium, pieces []piece, line int) []procedure.Statement {
	if m.halfLine.pieces != nil && m.countPegsIn(pieces) == 1 {
		pieces = slices.Concat(m.halfLine.pieces, pieces)
		m.halfLine = halfLine{}
		m.noteGuess(line) // which of the two lines would be at fault is not known
	}
	shown := m.cutAtPegs(pieces)
	m.refuseUnfilled(shown.text(), line)
	if m.supposed == noTrace && m.mayBeMove(shown) {
		isBeyondDoubt := len(shown.pegs) == 3 && shown.namesDisk // "disk 2 from A to C via B"
		if !isBeyondDoubt {
			m.noteGuess(line)
		}
		return m.moveOfText(in, shown, line)
	}
	isTrace := m.isTrace(shown.text()) || strings.Contains(shown.text(), m.current.name+"(")
	mergesPegs := len(shown.pegs) == 1 && m.countMentions(shown.pegs[0], peg) > 1 // as print(a + b) does
	switch {
	case mergesPegs && shown.pegs[0].is("+"):
		m.fail(AddsPegs, line)
	case mergesPegs:
		m.fail(ShownOtherwise, line)
	case len(shown.pegs) == 1 && !isTrace:
		m.halfLine = halfLine{pieces: pieces, line: line}
	case len(shown.pegs) == 2 && !isTrace:
		return m.moveOfText(in, shown, line)
	case len(shown.pegs) > 0 || hasLetters(shown.text()):
		m.putAside(line)
	}
	for _, p := range shown.pegs {
		m.mustMakeNoMove(p)
	}
	return nil
}

func (m *moveFinder) cutAtPegs(pieces []piece) shownText {
	var shown shownText
	words := "" // since the last peg
	for _, p := range pieces {
		switch {
		case p.value == nil:
			words += p.text
		case m.mentionsPeg(p.value):
			shown.pegs = append(shown.pegs, p.value)
			shown.words = append(shown.words, words)
			words = ""
		default:
			m.mustMakeNoMove(p.value)
			followsDiskWord := m.namesDisk(words)
			isGlobal := p.value.form == name && !m.isLocal(p.value.text)
			if m.mentionsNumber(p.value) || followsDiskWord && isGlobal {
				shown.disks = append(shown.disks, p.value)
				shown.namesDisk = shown.namesDisk || followsDiskWord
			}
			words += valueMark
		}
	}
	shown.words = append(shown.words, words)
	return shown
}

var nameInBraces = regexp.MustCompile(`\{\s*([\pL_][\pL\d_]*)\s*\}`)

// refuseUnfilled refuses "{source} to {target}" where the f before it was forgotten.
func (m *moveFinder) refuseUnfilled(text string, line int) {
	for _, match := range nameInBraces.FindAllStringSubmatch(text, -1) {
		if name := match[1]; m.isLocal(name) {
			m.failOn(Unfilled, line, name)
		}
	}
}

// mayBeMove reports whether a text has two pegs, or three of which the first two are joined as a move's are.
func (m *moveFinder) mayBeMove(shown shownText) bool {
	return len(shown.pegs) == 2 || len(shown.pegs) == 3 && m.orderOf(shown).Marked
}

// orderOf says which of a text's first two pegs is the source.
func (m *moveFinder) orderOf(shown shownText) wording.Order {
	return m.order(shown.words[0], shown.words[1], shown.words[2])
}

// moveOfText translates a text into a move between its first two pegs.
func (m *moveFinder) moveOfText(in medium, shown shownText, line int) []procedure.Statement {
	if !m.isWanted(in) {
		return nil
	}
	args := []procedure.Expr{m.shownPeg(in, shown.pegs[0]), m.shownPeg(in, shown.pegs[1])}
	order := m.orderOf(shown)
	if !order.Marked {
		m.noteUnclearOrder(in, order.Unknown, line)
		if m.supposed == goalFirst {
			order.Reversed = !order.Reversed
		}
	}
	if order.Reversed {
		slices.Reverse(args)
	}
	if disk, ok := m.shownDisk(shown, line); ok {
		args = append(args, disk)
	}
	return m.newMove(shown.letters(), line, args)
}

// noteUnclearOrder keeps the refusal for a move that no known word or arrow gives a direction, in case that matters.
// A bare "A C" that is printed needs none: whoever reads it takes the source to come first.
func (m *moveFinder) noteUnclearOrder(in medium, unknownWord string, line int) {
	switch {
	case unknownWord != "":
		m.unclearOrder = &Error{Problem: UnknownWord, Line: line, Name: unknownWord}
	case in != printed: // the rest of the file may take a pair in either order
		m.unclearOrder = &Error{Problem: UnknownOrder, Line: line}
	}
}

// shownDisk translates the disk that a move names, if it names one: by a variable, or as in "Move disk 1".
func (m *moveFinder) shownDisk(shown shownText, line int) (procedure.Expr, bool) {
	isWorkedOut := len(shown.disks) == 1 && shown.disks[0].form != name
	switch {
	case len(shown.disks) > 1 || isWorkedOut: // the disks may be numbered in another way
		m.fail(ShownOtherwise, line)
		return nil, false
	case m.supposed == noDisk:
		return nil, false
	case len(shown.disks) == 1:
		return m.values.value(shown.disks[0], number), true
	}
	disk, ok := m.fixedDisk(shown.text())
	return numberConstant(disk), ok
}
