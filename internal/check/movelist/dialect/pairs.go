package dialect

// This file finds the pairs of tokens that could be a move's pegs, before the pegs' names are known.

import (
	"slices"
	"strings"

	"hanoi/internal/check/wording"
)

// pairs returns the tokens of a row that could be two pegs.
func (r *row) pairs() (pairs []route) {
	const farthestPeg = 48 // in tokens from the row's start
	for i, first := range upTo(r.tokens, farthestPeg) {
		for j := i + 1; j < min(len(r.tokens), i+wording.LongestLink); j++ {
			if !mayBothBePegs(first, r.tokens[j]) {
				continue
			}
			if rt := r.route(i, j); rt.isPlausible() && !rt.repeatsWord() && !rt.lacksPeg() {
				pairs = append(pairs, rt)
			}
		}
	}
	return pairs
}

func mayBothBePegs(a, b token) bool {
	const neverPegs = wording.Arrow | wording.DiskWord
	return a.IsNumber() == b.IsNumber() && !a.Is(neverPegs) && !b.Is(neverPegs)
}

// isPlausible reports whether two tokens stand as pegs would. The less that known words say, the more their places must.
func (rt route) isPlausible() bool {
	isMarkerWord := func(t token) bool { return t.IsWord() && isMarker(t) }
	switch {
	case rt.isExplicit(): // then even "from" and "to" may be names
		return true
	case isMarkerWord(rt.first()), isMarkerWord(rt.second()):
		return false
	case rt.isJoined():
		return true
	}
	return rt.endsAreNear() && !rt.beginsWithLabel()
}

// hasWordBeforeSecond reports whether a word comes between the pegs, just before the second, as in "A kwa C".
func (rt route) hasWordBeforeSecond() bool { return rt.span() > 1 && rt.tokens[rt.peg2-1].IsWord() }

func (rt route) endsAreNear() bool {
	const (
		longestWithWords    = 4 // three words between
		longestWithoutWords = 2 // a disk between
	)
	if rt.hasWordBeforeSecond() {
		return rt.span() <= longestWithWords || rt.first().Kind == wording.Letter
	}
	return rt.span() <= longestWithoutWords && rt.first().Kind == rt.second().Kind
}

// beginsWithLabel reports whether the first end numbers the line, as in "1: 2 3". In "1:2:3", the colon only parts columns.
func (rt route) beginsWithLabel() bool {
	next := rt.peg1 + 1
	gap := rt.tokens[next].Gap
	if !rt.first().IsNumber() || !strings.ContainsAny(gap, ":.]") {
		return false
	}
	differsFromNextGap := next+1 < len(rt.tokens) && gap != rt.gapAfter(next)
	return differsFromNextGap || rt.hasWordBeforeSecond()
}

// repeatsWord reports whether an end comes again nearby, as "rod" does in "rod Ann to rod Bob".
func (rt route) repeatsWord() bool {
	const nearby = 3 // tokens after the second peg
	for i, t := range rt.through(nearby) {
		isOtherWord := !rt.isEnd(i) && t.IsWord() && !t.Is(wording.PegWord)
		if isOtherWord && rt.ends().has(t) {
			return true
		}
	}
	return false
}

// likelyPairs leaves out the pairs that are less clear than one which is explicit, or
// joins two words that look like names. Those are steps, disks and wording.
func (r *row) likelyPairs() []route {
	pairs := r.pairs()
	least := wording.Bare
	for _, rt := range pairs {
		if rt.clarity > least && (rt.isExplicit() || rt.ends().lookLikeNames()) {
			least = rt.clarity
		}
	}
	return slices.DeleteFunc(pairs, func(rt route) bool { return rt.clarity < least })
}

func (p pegs) lookLikeNames() bool { return !p.numeric() && (p.familiar() || all(p, token.HasCapital)) }

// nameSign is a reason to take a token for a peg's name.
type nameSign uint8

const (
	noSign nameSign = iota
	capitalLetter
	pegWord // such as "left"
	afterMarker
	properName
)

// sharedNameSign returns the reason for which both ends look like names, if they have the same.
func (rt route) sharedNameSign() nameSign {
	if sign := rt.nameSignAt(rt.peg1); sign == rt.nameSignAt(rt.peg2) {
		return sign
	}
	return noSign
}

func (rt route) nameSignAt(i int) nameSign {
	t := rt.tokens[i]
	switch {
	case t.Kind == wording.Letter && t.HasCapital():
		return capitalLetter
	case t.Is(wording.PegWord) && !isMarker(t):
		return pegWord
	case i > 0 && t.IsWord() && isMarker(rt.tokens[i-1]):
		return afterMarker
	case i > 0 && t.HasCapital() && rt.isBare(): // a line's first word has a capital anyway
		return properName
	}
	return noSign
}

// candidateKey is what the routes of one proposal share.
type candidateKey struct {
	link  link
	sign  nameSign // in place of the link, which varies where names have several words: "the far left to the middle"
	marks wording.Marks
}

// candidateSets gathers routes by their keys, with one at most from each row.
type candidateSets struct {
	sets   [][]route
	places map[candidateKey]int
}

// candidateRoutes gathers every pair of tokens that could be two pegs into sets that could each be the moves.
func (s *sample) candidateRoutes() [][]route {
	c := candidateSets{places: map[candidateKey]int{}}
	for _, r := range s.rows {
		switch {
		case r.fitsPattern:
			c.add(candidateKey{}, r.patternRoute())
		case s.lexer.pattern == nil:
			for _, rt := range r.likelyPairs() {
				c.add(candidateKey{link: rt.link(), marks: rt.marks()}, rt)
				if sign := rt.sharedNameSign(); sign != noSign {
					c.add(candidateKey{sign: sign, marks: rt.marks()}, rt)
				}
			}
		}
	}
	return c.sets
}

// add puts a route in its set. Of two from one row the later counts, since a prompt may come first,
// unless it is explicit and begins inside the earlier.
func (c *candidateSets) add(key candidateKey, rt route) {
	place, exists := c.places[key]
	if !exists {
		c.places[key] = len(c.sets)
		c.sets = append(c.sets, []route{rt})
		return
	}
	set := c.sets[place]
	earlier := &set[len(set)-1]
	beginsInside := rt.peg1 < earlier.peg2
	switch {
	case earlier.row != rt.row:
		c.sets[place] = append(set, rt)
	case !beginsInside || !rt.isExplicit():
		*earlier = rt
	}
}
