package dialect

import (
	"cmp"
	"math/bits"
	"slices"

	"hanoi/internal/check/wording"
)

// proposal supposes that the tokens at the two ends of one link, such as "to peg", are the pegs of the moves.
type proposal struct {
	pegs  pegs
	moves []route // the routes with one of the pegs at each end
	score *score  // nil if the ends cannot be pegs

	// points has 2 for each move between different pegs and 1 for any other, less 1 for each stranger before the last move.
	points int
	// lateStrangers counts the routes with other names after the last move. They may be another run.
	lateStrangers    int
	sources, targets pegSet // of the moves between different pegs
}

// pegSet has a bit for each of a proposal's pegs.
type pegSet uint8

func (s pegSet) size() int { return bits.OnesCount8(uint8(s)) }

// model returns a move that stands for them all. It is the last, since the first may follow a prompt.
func (p proposal) model() route { return lastOf(p.moves) }

// score is the evidence for a proposal, from the strongest. No amount of weak evidence outweighs strong.
type score struct {
	solves       bool // read this way, the moves are a shortest solution
	firstLine    int  // of two that solve, the earlier is read first
	likeMoves    bool // see looksLikeMoves
	marks        wording.Marks
	clarity      wording.Clarity
	familiar     bool // the names are usual ones for pegs
	severalNames bool
	takesDisk    bool // it takes a disk's number for a peg
	varied       bool // the moves are not all the same
	numeric      bool
	letters      bool
	hasFixedEnd  bool
	moves        int
	points       int
	span         int
}

// compare is positive if s is the better.
func (s *score) compare(other *score) int {
	if other == nil {
		return 1
	}
	return cmp.Or(
		preferTrue(s.solves, other.solves),
		preferLess(s.firstLine, other.firstLine),
		preferTrue(s.likeMoves, other.likeMoves),
		preferLess(s.marks, other.marks),
		preferMore(s.clarity, other.clarity),
		preferTrue(s.familiar, other.familiar),
		preferTrue(s.severalNames, other.severalNames),
		preferFalse(s.takesDisk, other.takesDisk),
		preferTrue(s.varied, other.varied),
		preferFalse(s.numeric, other.numeric),
		preferTrue(s.letters, other.letters),
		preferFalse(s.hasFixedEnd, other.hasFixedEnd),
		preferMore(s.moves, other.moves),
		preferMore(s.points, other.points),
		preferLess(s.span, other.span),
	)
}

// propose finds the pegs' names, at the ends of the link that behaves most like a
// move's. Being the commonest is not enough: boards and calls often outnumber the moves.
func (s *sample) propose() (best proposal, err error) {
	hasRival := false // other columns of a table score just as well, and give other moves
	for _, routes := range s.candidateRoutes() {
		p := s.proposalOf(routes)
		if p.score == nil {
			continue
		}
		switch order := p.score.compare(best.score); {
		case order > 0:
			best = p
			hasRival = false
		case order == 0 && p.moves[0].inColumns() && !slices.EqualFunc(p.moves, best.moves, route.sameMove):
			hasRival = true
		}
	}
	const headerAndTotal = 2
	isWholeTable := len(best.moves) >= max(len(s.rows)-headerAndTotal, movesOfTwoDisks)
	switch {
	case best.score == nil, hasRival && !isWholeTable:
		return best, s.noMoves()
	case hasRival:
		return best, &Refusal{Cause: Ambiguous, Line: best.moves[0].quoted()}
	}
	return best, nil
}

// proposalOf makes a proposal of some routes. It has no score if their ends cannot be pegs.
func (s *sample) proposalOf(routes []route) proposal {
	p := proposal{pegs: namesAt(routes, len(s.rules.Pegs()))}
	for _, rt := range routes {
		p.add(rt)
	}
	if p.points <= 0 {
		return p
	}
	_, solves := s.play(p.pegs, p.moves)
	if p.isCredible(routes, solves) {
		p.score = p.scored(solves)
	}
	return p
}

func (p *proposal) add(rt route) {
	first := p.pegs.index(rt.first())
	second := p.pegs.index(rt.second())
	if first < 0 || second < 0 {
		p.lateStrangers++
		return
	}
	p.moves = append(p.moves, rt)
	p.points += 1 - p.lateStrangers
	p.lateStrangers = 0
	if first != second {
		p.sources |= 1 << first
		p.targets |= 1 << second
		p.points++
	}
}

// isCredible reports whether the ends of some routes can be pegs at all.
func (p proposal) isCredible(routes []route, solves bool) bool {
	model := p.model()
	familiar := p.pegs.familiar()
	switch {
	case model.fitsPattern:
		return true
	case solves && (familiar || p.pegs.areUniform() || len(p.moves) > movesOfTwoDisks):
		return true
	case !familiar && !p.provesStrangeNames(), all(routes, route.namesOnlyTarget):
		return false
	case model.isExplicit():
		return true
	case len(p.pegs) == 1:
		return false
	case model.takesDiskForPeg(): // only one line over and over may, since that is illegal in any reading
		return !varies(p.moves) && len(p.moves) >= movesOfTwoDisks
	}
	return true
}

// areUniform reports whether names are all written alike, as Ann, Bob and Cy are.
func (p pegs) areUniform() bool {
	return all(p, func(t token) bool {
		return t.Kind == p[0].Kind && t.HasCapital() == p[0].HasCapital() && !isMarker(t)
	})
}

// provesStrangeNames reports whether names that are not familiar behave as pegs: by being seen at both ends, or by clear wording.
func (p proposal) provesStrangeNames() bool {
	hasRealMoves := len(p.moves) >= movesOfTwoDisks && varies(p.moves) && p.sources != 0
	areMostMovesSound := 2*p.points > 3*len(p.moves) // over 1½ points a move
	switch {
	case !hasRealMoves, !p.pegs.areUniform():
		return false
	case len(p.pegs) >= usualPegs && !areMostMovesSound:
		return false
	}
	isSeenAtBothEnds := p.sources&p.targets != 0
	hasPegWord := wording.HasRole(p.pegs, wording.PegWord) && !p.hasFixedEnd()
	return isSeenAtBothEnds || p.model().isExplicit() || hasPegWord
}

// hasFixedEnd reports whether one end is always the same strange word. That is more likely wording, such as "Move".
func (p proposal) hasFixedEnd() bool {
	isFixed := func(end token, seen pegSet) bool {
		return seen.size() == 1 && end.IsWord() && !end.Is(wording.PegWord)
	}
	return isFixed(p.model().first(), p.sources) || isFixed(p.model().second(), p.targets)
}

func (p proposal) scored(solves bool) *score {
	model := p.model()
	mayBeMereWords := len(p.pegs) < usualPegs && p.pegs[0].IsWord() // as "first" and "last" are in many a sentence
	s := &score{
		solves:       solves,
		likeMoves:    looksLikeMoves(p.moves),
		marks:        model.marks(),
		clarity:      model.clarity,
		familiar:     p.pegs.familiar() && !mayBeMereWords,
		severalNames: len(p.pegs) > 1,
		takesDisk:    model.takesDiskForPeg(),
		varied:       varies(p.moves),
		numeric:      p.pegs.numeric(),
		letters:      p.pegs[0].Kind == wording.Letter,
		hasFixedEnd:  p.hasFixedEnd(),
		moves:        len(p.moves) - p.lateStrangers,
		points:       p.points,
		span:         model.span(),
	}
	if solves {
		s.firstLine = p.moves[0].line
	}
	return s
}

// namesOnlyTarget reports whether the first end may be Spanish for "to", as in "disco 1 a c".
func (rt route) namesOnlyTarget() bool {
	followsNumber := rt.peg1 > 0 && rt.tokens[rt.peg1-1].IsNumber()
	return rt.isBare() && followsNumber && rt.first().Text == "a" && rt.second().Gap == " "
}

// looksLikeMoves reports whether routes come as a program's moves do, and not as a heading or a label.
func looksLikeMoves(routes []route) bool {
	return varies(routes) || len(routes) >= movesOfTwoDisks && !routes[0].isBare()
}

// namesAt returns the first names that recur at the ends of routes, and then the first
// that do not but are paired with them. A later name belongs to a second run, or is a stranger.
func namesAt(routes []route, most int) (names pegs) {
	var ends []token
	for _, rt := range routes {
		ends = append(ends, rt.first(), rt.second())
	}
	add := func(name token) {
		if len(names) < most && !names.has(name) {
			names = append(names, name)
		}
	}
	uses := usesOf(ends)
	for _, name := range ends {
		if uses[name.Key] > 1 {
			add(name)
		}
	}
	addIfPaired := func(name, partner token) {
		if !isMissing(name) && (len(names) < 2 || names.has(partner)) {
			add(name)
		}
	}
	for _, rt := range routes {
		addIfPaired(rt.first(), rt.second())
		addIfPaired(rt.second(), rt.first())
	}
	return names
}
