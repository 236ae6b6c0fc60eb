package dialect

import (
	"slices"
	"strings"

	"hanoi/internal/check/wording"
)

// route is two tokens of a row that may be the pegs of a move.
type route struct {
	*row
	peg1, peg2 int // their places among the tokens, in the order of the text
	clarity    wording.Clarity
	reversed   bool // the target comes first
}

func (r *row) route(i, j int) route {
	clarity, reversed := wording.Relate(r.tokens, i, j)
	return route{row: r, peg1: i, peg2: j, clarity: clarity, reversed: reversed}
}

func (rt route) isExplicit() bool { return rt.clarity == wording.Explicit }

// ends returns the source and the target.
func (rt route) ends() pegs {
	if rt.reversed {
		return pegs{rt.tokens[rt.peg2], rt.tokens[rt.peg1]}
	}
	return pegs{rt.tokens[rt.peg1], rt.tokens[rt.peg2]}
}

func (rt route) sameMove(other route) bool {
	return slices.EqualFunc(rt.ends(), other.ends(), func(a, b token) bool { return a.Key == b.Key })
}

func (rt route) sameSource(other route) bool { return rt.ends()[0].Key == other.ends()[0].Key }

// varies reports whether routes are not all the same, as a label's or a heading's are.
func varies(routes []route) bool { return !all(routes, routes[0].sameMove) }

// asks reports whether a colon or a question mark follows the second peg.
func (rt route) asks() bool { return strings.ContainsAny(rt.gapAfter(rt.peg2), ":?") }

// brackets returns the punctuation of a pair that stands alone in brackets, such as "[,]", or "".
func (rt route) brackets() string {
	before := strings.TrimSpace(rt.tokens[rt.peg1].Gap)
	after := strings.TrimSpace(rt.gapAfter(rt.peg2))
	if rt.peg2 != rt.peg1+1 || strings.TrimRight(before, "([{") == before || strings.TrimLeft(after, ")]}") == after {
		return ""
	}
	return before[len(before)-1:] + strings.TrimSpace(rt.tokens[rt.peg2].Gap) + after[:1]
}

// markedDisk returns the place of the number that a known word marks as the disk, or −1.
func (rt route) markedDisk() int {
	for k, t := range rt.tokens {
		if (t.IsNumber() || rt.fitsPattern) && k != rt.peg1 && k != rt.peg2 && wording.IsDiskName(rt.tokens, k) {
			return k
		}
	}
	return -1
}

// lacksPeg reports whether a missing value stands before or just after the second peg, which may then be a step or a disk.
func (rt route) lacksPeg() bool {
	return wording.HasRole(rt.tokens[:min(rt.peg2+6, len(rt.tokens))], wording.VoidWord)
}

// marks returns those of the other words. A heading's come first, so "End Tower" may name a peg.
func (rt route) marks() (m wording.Marks) {
	if rt.asks() {
		m = wording.AskMark
	}
	near := rt.tokens[:min(len(rt.tokens), rt.peg2+2*wording.LongestLink)]
	for k := range near {
		if mark := wording.MarkAt(near, k); k != rt.peg1 && k != rt.peg2 && (k < rt.peg1 || mark != wording.HeadingMark) {
			m |= mark
		}
	}
	return m
}

// takesDiskForPeg reports whether either end is a number that a known word marks as a disk.
func (rt route) takesDiskForPeg() bool {
	return rt.tokens[rt.peg1].IsNumber() && (wording.IsDiskName(rt.tokens, rt.peg1) || wording.IsDiskName(rt.tokens, rt.peg2))
}

// link is the wording between a move's two pegs, such as "to peg" or "->". It is
// what moves share even when their beginnings and ends differ.
type link struct {
	text string
	span int  // from one peg to the other, in tokens
	disk bool // a known word marks one end as a disk, as in "disk 1 to 3"
	bare bool // so the Spanish "A a C" is not a board's "A B C"
	// Between numbers, mere punctuation says too little. Such a link is a pair of
	// columns, and these count the columns before and after them.
	before, after int
}

func (rt route) link() link {
	l := link{span: rt.peg2 - rt.peg1, disk: rt.takesDiskForPeg(), bare: rt.clarity == wording.Bare}
	for k := rt.peg1 + 1; k <= rt.peg2; k++ {
		if l.bare {
			l.text += strings.TrimSpace(rt.tokens[k].Gap)
		}
		if k < rt.peg2 {
			l.text += rt.tokens[k].Masked() + " "
		}
	}
	if rt.inColumns() {
		for k := rt.peg1; k > 0 && rt.tokens[k-1].IsNumber() && !strings.ContainsAny(rt.tokens[k].Gap, ":="); k-- {
			l.before++
		}
		l.after = len(rt.tokens) - 1 - rt.peg2
	}
	return l
}

func (rt route) inColumns() bool {
	return all(rt.tokens[rt.peg1:rt.peg2+1], func(t token) bool { return t.IsNumber() })
}

func all[T any](list []T, test func(T) bool) bool {
	return count(list, test) == len(list)
}

func count[T any](list []T, test func(T) bool) (n int) {
	for _, item := range list {
		n += oneIf(test(item))
	}
	return n
}

func where[T any](list []T, test func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return !test(item) })
}

// compareBools puts false before true.
func compareBools(a, b bool) int { return oneIf(a) - oneIf(b) }

func oneIf(is bool) int {
	if is {
		return 1
	}
	return 0
}
