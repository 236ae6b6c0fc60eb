package dialect

import (
	"slices"
	"strings"

	"hanoi/internal/check/wording"
)

// route is two tokens of a row that may be the pegs of a move: the A and the C of "Move disk 1 from A to C".
type route struct {
	*row
	peg1, peg2 int // their places among the tokens, in the order of the text
	clarity    wording.Clarity
	reversed   bool // the target comes first
}

func (r *row) route(peg1, peg2 int) route {
	clarity, reversed := wording.Relate(r.tokens, peg1, peg2)
	return route{row: r, peg1: peg1, peg2: peg2, clarity: clarity, reversed: reversed}
}

// isBare reports whether no known word or arrow joins the pegs, as in "A C".
func (rt route) isBare() bool { return rt.clarity == wording.Bare }

// isJoined reports whether one known word joins them, as in "A to C".
func (rt route) isJoined() bool { return rt.clarity == wording.Joined }

// isExplicit reports whether two words or an arrow do, as in "from A to C".
func (rt route) isExplicit() bool { return rt.clarity == wording.Explicit }

// first returns the peg that comes first in the text.
func (rt route) first() token { return rt.tokens[rt.peg1] }

func (rt route) second() token { return rt.tokens[rt.peg2] }

// span returns the distance between the pegs, in tokens: 1 in "A C", and 2 in "A to C".
func (rt route) span() int { return rt.peg2 - rt.peg1 }

// isEnd reports whether a place among the tokens is that of either peg.
func (rt route) isEnd(place int) bool { return place == rt.peg1 || place == rt.peg2 }

func (rt route) tokensBefore() []token { return rt.tokens[:rt.peg1] }

func (rt route) tokensBetween() []token { return rt.tokens[rt.peg1+1 : rt.peg2] }

// through returns the tokens up to the second peg, and so many more if there are. Any beyond may be a board.
func (rt route) through(more int) []token { return upTo(rt.tokens, rt.peg2+1+more) }

func (rt route) source() token {
	if rt.reversed {
		return rt.second()
	}
	return rt.first()
}

func (rt route) target() token {
	if rt.reversed {
		return rt.first()
	}
	return rt.second()
}

func (rt route) ends() pegs { return pegs{rt.source(), rt.target()} }

func (rt route) sameSource(other route) bool { return rt.source().Key == other.source().Key }

func (rt route) sameTarget(other route) bool { return rt.target().Key == other.target().Key }

func (rt route) sameMove(other route) bool { return rt.sameSource(other) && rt.sameTarget(other) }

// varies reports whether routes are not all the same, as a label's or a heading's are.
func varies(routes []route) bool { return !all(routes, routes[0].sameMove) }

// reversed returns a copy of some moves, each read the other way round.
func reversed(moves []route) []route {
	moves = slices.Clone(moves)
	for i := range moves {
		moves[i].reversed = !moves[i].reversed
	}
	return moves
}

// asks reports whether a colon or a question mark follows the second peg, as in "Pick from 1 to 3:".
func (rt route) asks() bool { return strings.ContainsAny(rt.gapAfter(rt.peg2), ":?") }

// isWorded reports whether a route begins with a word of its own, such as "Move".
func (rt route) isWorded() bool {
	return slices.ContainsFunc(rt.tokensBefore(), func(t token) bool { return t.IsWord() && !isMarker(t) })
}

// isWordless reports whether a row has only two pegs and their markers, as "from A to C" has.
func (rt route) isWordless() bool {
	endsRow := rt.peg2 == len(rt.tokens)-1
	return endsRow && all(rt.tokensBefore(), isMarker) && all(rt.tokensBetween(), isMarker)
}

// inColumns reports whether the pegs and all between them are numbers, as in a table.
func (rt route) inColumns() bool { return all(rt.tokens[rt.peg1:rt.peg2+1], token.IsNumber) }

// brackets returns the punctuation of a pair that stands alone in brackets, which is "[,]" for [A, C], or "".
func (rt route) brackets() string {
	before := strings.TrimSpace(rt.first().Gap)
	after := strings.TrimSpace(rt.gapAfter(rt.peg2))
	if rt.span() != 1 || before == "" || after == "" {
		return ""
	}
	opening, closing := before[len(before)-1:], after[:1]
	if !strings.Contains("([{", opening) || !strings.Contains(")]}", closing) {
		return ""
	}
	return opening + strings.TrimSpace(rt.second().Gap) + closing
}

// nowhere is the place of a token that a row lacks.
const nowhere = -1

// markedDisk returns the place of the number that a known word marks as the disk, as in "disk 1", or nowhere.
func (rt route) markedDisk() int {
	for i, t := range rt.tokens {
		mayBeDisk := t.IsNumber() || rt.fitsPattern // the user's {disk} may be any word
		if mayBeDisk && !rt.isEnd(i) && wording.IsDiskName(rt.tokens, i) {
			return i
		}
	}
	return nowhere
}

func (rt route) hasMarkedDisk() bool { return rt.markedDisk() != nowhere }

// takesDiskForPeg reports whether either end is a number that a known word marks as a disk, as in "disk 1 to 3".
func (rt route) takesDiskForPeg() bool {
	return rt.first().IsNumber() && (wording.IsDiskName(rt.tokens, rt.peg1) || wording.IsDiskName(rt.tokens, rt.peg2))
}

// lacksPeg reports whether a missing value stands before or soon after the second peg, as in
// "Move 2 from 1 to None". One of the two ends is then a step or a disk.
func (rt route) lacksPeg() bool {
	const soonAfter = 5
	return wording.HasRole(rt.through(soonAfter), wording.VoidWord)
}

// marks returns those of the row's other words. A heading's words count only before the pegs, so "End Tower" may name one.
func (rt route) marks() (marks wording.Marks) {
	if rt.asks() {
		marks = wording.AskMark
	}
	near := upTo(rt.tokens, rt.peg2+2*wording.LongestLink)
	for i := range near {
		mark := wording.MarkAt(near, i)
		isLateHeading := mark == wording.HeadingMark && i > rt.peg1
		if !rt.isEnd(i) && !isLateHeading {
			marks |= mark
		}
	}
	return marks
}

// link is the wording between a move's two pegs, such as "to peg" or "->". It is
// what moves share even when their beginnings and ends differ.
type link struct {
	text      string
	span      int
	takesDisk bool
	isBare    bool // so the Spanish "A a C" is not a board's "A B C"
	// Between numbers, mere punctuation says too little. Such a link is a pair of columns, which these place in the table.
	columnsBefore, columnsAfter int
}

func (rt route) link() link {
	l := link{span: rt.span(), takesDisk: rt.takesDiskForPeg(), isBare: rt.isBare()}
	for i := rt.peg1 + 1; i <= rt.peg2; i++ {
		if l.isBare { // punctuation is then all that there is to go by
			l.text += strings.TrimSpace(rt.tokens[i].Gap)
		}
		if i < rt.peg2 {
			l.text += rt.tokens[i].Masked() + " "
		}
	}
	if rt.inColumns() {
		l.columnsBefore = rt.columnsBefore()
		l.columnsAfter = len(rt.tokens) - 1 - rt.peg2
	}
	return l
}

// columnsBefore counts the numbers just before the first peg, back to a label such as "Step 1:".
func (rt route) columnsBefore() (columns int) {
	for i := rt.peg1; i > 0; i-- {
		if !rt.tokens[i-1].IsNumber() || strings.ContainsAny(rt.tokens[i].Gap, ":=") {
			break
		}
		columns++
	}
	return columns
}
