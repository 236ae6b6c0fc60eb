package dialect

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"hanoi/internal/check/wording"
)

// proposal supposes that the tokens at the two ends of one link, such as "to peg", are the pegs of the moves.
type proposal struct {
	pegs  pegs
	moves []route
	score *score // nil if the ends cannot be pegs
}

// score is the evidence for a proposal, from the strongest. No amount of weak evidence outweighs strong.
type score struct {
	solves       bool          // read this way, the moves are a shortest solution
	firstLine    int           // of two that solve, the earlier is read first
	likeMoves    bool          // see looksLikeMoves
	marks        wording.Marks // the fewer the better
	clarity      wording.Clarity
	familiar     bool // the names are usual ones for pegs
	severalNames bool
	takesDisk    bool // it takes a disk's number for a peg
	varied       bool // the moves are not all the same
	numeric      bool
	letters      bool
	hasFixedEnd  bool // one end never changes, and may be a mere word
	moves        int
	points       int // more for moves between different pegs, and fewer for strangers among them
	span         int // in tokens, from one peg to the other
}

// compare is positive if m is the better.
func (m *score) compare(other *score) int {
	if other == nil {
		return 1
	}
	return cmp.Or(
		compareBools(m.solves, other.solves),
		-cmp.Compare(m.firstLine, other.firstLine),
		compareBools(m.likeMoves, other.likeMoves),
		-cmp.Compare(m.marks, other.marks),
		cmp.Compare(m.clarity, other.clarity),
		compareBools(m.familiar, other.familiar),
		compareBools(m.severalNames, other.severalNames),
		-compareBools(m.takesDisk, other.takesDisk),
		compareBools(m.varied, other.varied),
		-compareBools(m.numeric, other.numeric),
		compareBools(m.letters, other.letters),
		-compareBools(m.hasFixedEnd, other.hasFixedEnd),
		cmp.Compare(m.moves, other.moves),
		cmp.Compare(m.points, other.points),
		-cmp.Compare(m.span, other.span),
	)
}

// propose finds the pegs' names, at the ends of the link that behaves most like a
// move's. Being the commonest is not enough: boards and calls often outnumber the moves.
func (s *sample) propose() (best proposal, err error) {
	hasRival := false
	for _, routes := range s.candidateRoutes() {
		p := s.proposalOf(routes)
		if p.score == nil {
			continue
		}
		switch order := p.score.compare(best.score); {
		case order > 0:
			best, hasRival = p, false
		case order == 0 && p.moves[0].inColumns() && !slices.EqualFunc(p.moves, best.moves, route.sameMove):
			hasRival = true
		}
	}
	switch {
	case best.score == nil, hasRival && len(best.moves) < max(len(s.rows)-2, 3):
		return best, s.noMoves()
	case hasRival:
		return best, &Refusal{Cause: Ambiguous, Line: best.moves[0].quoted()}
	}
	return best, nil
}

// candidateRoutes gathers every pair of tokens that could be two pegs, by its link and its row's marks.
func (s *sample) candidateRoutes() (sets [][]route) {
	type key struct {
		link
		wording.Marks
	}
	places := map[key]int{}
	add := func(k key, rt route) {
		if _, ok := places[k]; !ok {
			places[k] = len(sets)
			sets = append(sets, nil)
		}
		set := sets[places[k]]
		if last := len(set) - 1; last >= 0 && set[last].row == rt.row { // the later counts, since a prompt may come first
			if set[last].peg2 > rt.peg1 && rt.clarity == wording.Explicit {
				return
			}
			set = set[:last]
		}
		sets[places[k]] = append(set, rt)
	}
	for _, r := range s.rows {
		if last := len(r.tokens) - 1; r.fitsPattern {
			add(key{}, r.route(last-2, last))
		} else if s.lexer.pattern == nil {
			for _, rt := range r.likelyPairs() {
				add(key{rt.link(), rt.marks()}, rt)
				if sort := rt.whyAName(rt.peg1); sort != "" && sort == rt.whyAName(rt.peg2) {
					add(key{link{text: sort}, rt.marks()}, rt)
				}
			}
		}
	}
	return sets
}

// likelyPairs leaves out the pairs that are less clear than one which is explicit, or
// joins two words that look like names. Those are steps, disks and wording.
func (r *row) likelyPairs() []route {
	pairs := r.pairs()
	least := wording.Bare
	for _, rt := range pairs {
		if ends := rt.ends(); rt.isExplicit() || rt.clarity > least && !ends.numeric() && (ends.familiar() || all(ends, token.HasCapital)) {
			least = rt.clarity
		}
	}
	return where(pairs, func(rt route) bool { return rt.clarity >= least })
}

// whyAName says why a token looks like a peg's name. Where names have several words, the link varies and this does not.
func (rt route) whyAName(k int) string {
	switch t := rt.tokens[k]; {
	case t.Kind == wording.Letter && t.HasCapital():
		return "a capital"
	case t.Is(wording.PegWord) && !t.Is(wording.Marker):
		return "a peg's word"
	case t.IsWord() && k > 0 && rt.tokens[k-1].Is(wording.Marker):
		return "after a marker"
	case rt.clarity == wording.Bare && k > 0 && t.HasCapital():
		return "a proper name"
	}
	return ""
}

// pairs returns the tokens of a row that could be two pegs.
func (r *row) pairs() (pairs []route) {
	const farthestPeg = 48
	for i, first := range r.tokens[:min(len(r.tokens), farthestPeg)] {
		for j := i + 1; j < min(len(r.tokens), i+wording.LongestLink); j++ {
			if first.IsNumber() != r.tokens[j].IsNumber() || (first.Role|r.tokens[j].Role)&(wording.Arrow|wording.DiskWord) != 0 {
				continue
			}
			// With no markers, pegs stand close together, and the first is not a label such as "Step 1:".
			rt := r.route(i, j)
			worded := r.tokens[j-1].IsWord() && j > i+1
			standsApart := worded || r.tokens[i+1].Gap != r.gapAfter(i+1) && i+2 < len(r.tokens)
			label := first.IsNumber() && strings.ContainsAny(r.tokens[i+1].Gap, ":.]") && standsApart
			near := j-i <= 2 && first.Kind == r.tokens[j].Kind
			if worded {
				near = j-i <= 4 || first.Kind == wording.Letter
			}
			named := !slices.ContainsFunc(rt.ends(), func(t token) bool { return t.IsWord() && t.Is(wording.Marker) })
			if (rt.isExplicit() || named && (rt.clarity == wording.Joined || near && !label)) && !rt.repeatsWord() && !rt.lacksPeg() {
				pairs = append(pairs, rt)
			}
		}
	}
	return pairs
}

// repeatsWord reports whether an end comes again nearby, as "rod" does in "rod Ann to rod Bob".
func (rt route) repeatsWord() bool {
	for k, t := range rt.tokens[:min(rt.peg2+4, len(rt.tokens))] {
		if t.IsWord() && !t.Is(wording.PegWord) && k != rt.peg1 && k != rt.peg2 && rt.ends().has(t) {
			return true
		}
	}
	return false
}

// proposalOf makes a proposal of some routes. It has no merit if their ends cannot be pegs.
func (s *sample) proposalOf(routes []route) proposal {
	names := namesAt(routes, len(s.rules.Pegs()))
	p := proposal{pegs: names}
	points := 0
	strangers := 0
	var sources, targets uint8 // the names seen at each end, a bit each
	for _, rt := range routes {
		a := names.index(rt.tokens[rt.peg1])
		b := names.index(rt.tokens[rt.peg2])
		if a < 0 || b < 0 {
			strangers++ // those after the last move may be another run
			continue
		}
		p.moves = append(p.moves, rt)
		points += 1 - strangers
		strangers = 0
		if a != b {
			sources |= 1 << a
			targets |= 1 << b
			points++
		}
	}
	if points <= 0 {
		return p
	}
	model := p.moves[len(p.moves)-1]
	familiar := names.familiar()
	varied := varies(p.moves)
	uniform := all(names, func(t token) bool {
		return t.Kind == names[0].Kind && t.HasCapital() == names[0].HasCapital() && !t.Is(wording.Marker)
	})
	_, solves := s.play(names, p.moves)
	// A strange word that never leaves its end is more likely wording, such as "Move".
	fixed := func(end int, seen uint8) bool {
		return bits.OnesCount8(seen) == 1 && model.tokens[end].IsWord() && !model.tokens[end].Is(wording.PegWord)
	}
	hasFixedEnd := fixed(model.peg1, sources) || fixed(model.peg2, targets)
	// Strange names must prove themselves: by being seen at both ends, or by clear wording.
	proven := len(p.moves) > 2 && uniform && varied && sources != 0 && (len(names) < 3 || points*2 > len(p.moves)*3) &&
		(sources&targets != 0 || model.isExplicit() || wording.HasRole(names, wording.PegWord) && !hasFixedEnd)
	switch {
	case model.fitsPattern, solves && (familiar || uniform || len(p.moves) > 3):
	case !familiar && !proven, all(routes, route.namesOnlyTarget):
		return p
	case !model.isExplicit() && len(names) == 1:
		return p
	case !model.isExplicit() && model.takesDiskForPeg() && (varied || len(p.moves) < 3): // one line over again is illegal in any reading
		return p
	}
	p.score = &score{
		solves: solves, likeMoves: looksLikeMoves(p.moves), marks: model.marks(), clarity: model.clarity,
		familiar: familiar && (len(names) > 2 || !names[0].IsWord()), severalNames: len(names) > 1,
		takesDisk: model.takesDiskForPeg(), varied: varied, numeric: names.numeric(), letters: names[0].Kind == wording.Letter,
		hasFixedEnd: hasFixedEnd, moves: len(p.moves) - strangers, points: points, span: model.peg2 - model.peg1,
	}
	if solves {
		p.score.firstLine = p.moves[0].line
	}
	return p
}

// namesOnlyTarget reports whether the first end may be Spanish for "to", as in "disco 1 a c".
func (rt route) namesOnlyTarget() bool {
	followsNumber := rt.peg1 > 0 && rt.tokens[rt.peg1-1].IsNumber()
	return rt.clarity == wording.Bare && rt.tokens[rt.peg1].Text == "a" && followsNumber && rt.tokens[rt.peg2].Gap == " "
}

// looksLikeMoves reports whether routes come as a program's moves do, and not as a heading or a label.
func looksLikeMoves(routes []route) bool {
	return varies(routes) || len(routes) > 2 && routes[0].clarity > wording.Bare
}

// namesAt returns the first names that recur at the ends of routes, and then the first
// that do not but are paired with them. A later name belongs to a second run, or is a stranger.
func namesAt(routes []route, most int) (names pegs) {
	var ends []token
	for _, rt := range routes {
		ends = append(ends, rt.tokens[rt.peg1], rt.tokens[rt.peg2])
	}
	uses := usesOf(ends)
	for _, least := range []int{2, 1} {
		for k, t := range ends {
			paired := least > 1 || len(names) < 2 || names.has(ends[k^1])
			if len(names) < most && uses[t.Key] >= least && paired && !names.has(t) {
				names = append(names, t)
			}
		}
	}
	return names
}
