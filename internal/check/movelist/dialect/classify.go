package dialect

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"hanoi/internal/check/wording"
)

// classify gives each wording its class. Legality may show that a wording is a
// move's, or leave it unknown, but only its words and its place can make it noise.
func (l *learner) classify() {
	l.main.class = IsMove
	others := l.groups[1:]
	inferred := !l.main.model().fitsPattern
	// A recursion has one other print statement, and any more are a trace.
	partners := where(others, func(p *group) bool { return l.isBaseOf(p, l.main) || l.isBaseOf(l.main, p) })
	if inferred && len(partners) > 0 {
		slices.MinFunc(partners, func(a, b *group) int { return cmp.Compare(a.marks, b.marks) }).class = IsMove
	}
	sure := l.routesOf(IsMove)
	for _, p := range others {
		if p.class == Unknown {
			p.class = l.noiseClass(p, sure)
		}
	}
	if inferred {
		l.admitAsMoves(where(others, func(p *group) bool { return p.class == Unknown }), sure)
	}
	// A heading that stands just where a move is missing may be that move.
	moves := &group{routes: l.routesOf(IsMove, Unknown)}
	headed := l.routesOf(IsMove, Unknown, Heading)
	for _, p := range others {
		if p.class != Heading || len(p.routes) > 1 || p.model().asks() {
			continue
		}
		if with := merged(p, moves); l.isLegal(with) || l.isFull(len(with)) || l.isFull(len(headed)) {
			p.class = Unknown
		}
	}
}

// isBaseOf reports whether two wordings are those of a recursion's base case and of
// its other move. Then each of the latter stands between two of the former, or,
// if the move is misplaced, their numbers still fit.
func (l *learner) isBaseOf(base, other *group) bool {
	both := merged(base, other)
	flanks := len(base.routes) <= 2*len(other.routes) && varies(base.routes) && (varies(other.routes) || len(other.routes) < 3)
	for k, rt := range both {
		flanks = flanks && (base.has(rt) || k > 0 && base.has(both[k-1]) && (k < len(both)-1 || l.partial))
	}
	counted := len(base.routes) == len(other.routes)+1 && len(both) > 3 && l.isFull(len(both))
	alike := (base.marks^other.marks)&(wording.AskMark|wording.ThirdMark) == 0 && base.marks&^other.marks&wording.TowerMark == 0
	return (flanks || counted) && alike && !l.echoes(base, other.routes)
}

// noiseClass returns the reason for which a wording is not a move's, or Unknown.
func (l *learner) noiseClass(p *group, moves []route) Class {
	m := p.model()
	main := l.main.model()
	marks := p.marks &^ l.main.marks
	first := moves[0]
	last := moves[len(moves)-1]
	recurs := len(p.routes) > 1
	outside := all(p.routes, func(rt route) bool { return rt.index < first.index || rt.index > last.index })
	likeMove := p.text == l.main.text && marks&wording.AskMark == 0 || m.markedDisk() >= 0 && marks < wording.TowerMark
	asks := marks&wording.AskMark != 0 || strings.HasSuffix(strings.TrimSpace(m.text), ":")
	switch {
	case l.echoes(p, moves):
		return Echo
	case !likeMove && l.separatesRuns(p, moves):
		return Heading
	case l.followsPrompt(p, l.main), likeMove && !recurs && m.index > first.index: // a prompt or a total may share a move's line
		return Unknown
	case classByMarks(marks, m) == Board, marks >= wording.CallMark:
		return classByMarks(marks, m)
	case marks >= wording.ThirdMark && (outside || recurs):
		return Call
	case marks >= wording.ThirdMark, m.markedDisk() >= 0, marks < wording.AskMark && recurs && len(moves) < 3:
		return Unknown
	case asks && !varies(p.routes) && (outside || recurs), m.isCount() && outside && main.clarity > wording.Bare:
		return Heading
	case main.isWorded() && l.resembles(m.row, main) && m.tokens[0].Key == main.tokens[0].Key,
		wording.HasRole(m.tokens[:m.peg1], wording.PromptWord) && strings.Contains(m.tokens[m.peg1].Gap, ":"):
		return Unknown
	case marks != 0 && recurs && !outside:
		return Call
	case outside && (marks != 0 || wording.MarksOf(m.tokens)&^wording.MarksOf(main.tokens) != 0):
		// A heading or a total states the puzzle, though a list with a bug may end elsewhere.
		endsThere := m.ends()[1].Key == last.ends()[1].Key || l.partial || l.isFull(len(moves)) && !l.solves(moves)
		if m.sameSource(first) && endsThere || m.clarity == wording.Bare && main.clarity > wording.Bare {
			return Heading
		}
	case m.clarity > wording.Bare || main.clarity == wording.Bare || len(m.tokens) == 2 || l.resembles(m.row, main):
	case recurs && m.tokens[0].IsWord() && strings.HasPrefix(m.tokens[1].Gap, "("):
		return Call
	case !varies(p.routes) && (outside || len(p.routes) >= len(moves)):
		return Board
	}
	return Unknown
}

// separatesRuns reports whether a wording heads each of several runs, or sums each up. Then every run has
// the length of a solution without it, and leaves the peg that it names first.
func (l *learner) separatesRuns(p *group, moves []route) bool {
	var runs [][]route
	begins := true
	for _, rt := range merged(p, &group{routes: moves}) {
		switch {
		case p.has(rt):
			begins = true
		case begins:
			runs = append(runs, []route{rt})
			begins = false
		default:
			runs[len(runs)-1] = append(runs[len(runs)-1], rt)
		}
	}
	isWhole := func(run []route) bool {
		isCut := l.partial && run[0] == runs[len(runs)-1][0]
		return (isCut || bits.OnesCount(uint(len(run)+1)) == 1) && run[0].sameSource(p.routes[0])
	}
	longest := slices.MaxFunc(runs, func(a, b []route) int { return len(a) - len(b) })
	return len(runs) > 1 && len(runs) == len(p.routes) && len(longest) > 3 && !varies(p.routes) && all(runs, isWhole)
}

// echoes reports whether a wording says each move over again.
func (l *learner) echoes(p *group, moves []route) bool {
	n := min(len(p.routes), len(moves))
	if n < 3 || len(p.routes) != len(moves) && (!l.partial || len(p.routes)+len(moves) > 2*n+1) {
		return false
	}
	for k, rt := range p.routes[:n] {
		if !rt.sameMove(moves[k]) || k > 0 && (rt.index < moves[k-1].index || moves[k].index < p.routes[k-1].index) {
			return false
		}
	}
	return true
}

// admitAsMoves takes wordings that are not noise for moves, if their words vouch for them or
// the list is legal with them. Where another reading fits as well, they stay unknown.
func (l *learner) admitAsMoves(open []*group, sure []route) {
	whole := l.routesOf(IsMove, Unknown)
	legal := len(whole) > 2 && l.isLegal(whole)
	full := l.isFull(len(whole))
	hasRival := !full && l.solves(sure) || len(whole) == 2 && !varies(whole) ||
		slices.ContainsFunc(open, func(p *group) bool { return l.solves(p.routes) })
	for _, p := range open {
		m := p.model()
		plain := p.marks&^l.main.marks == 0 && (m.isExplicit() || m.clarity == wording.Joined && !l.pegs.numeric())
		maySumUp := m == whole[len(whole)-1] && m.sameSource(whole[0])
		if l.isWordedAsMove(p, full || !l.isFull(len(sure))) && (legal || !hasRival) || legal && plain && !maySumUp {
			p.class = IsMove
		}
	}
}

// isWordedAsMove reports whether a wording is a move's by its own words, which a heading or a total
// would not share. Merely resembling the moves counts only if the list has room for more.
func (l *learner) isWordedAsMove(p *group, hasRoom bool) bool {
	m := p.model()
	main := l.main.model()
	switch {
	case p.text == l.main.text, slices.ContainsFunc(l.groups, func(home *group) bool { return l.followsPrompt(p, home) }):
		return true
	case m.clarity < main.clarity:
		return m.isWordless() && main.isWordless()
	case m.markedDisk() >= 0, wording.HasRole(m.tokens, wording.BaseWord):
		return true
	}
	return p.marks&^l.main.marks == 0 && (m.isWordless() || hasRoom && l.resembles(m.row, main))
}

// followsPrompt reports whether a wording is another's, after a prompt that the lexer did not know.
func (l *learner) followsPrompt(p, home *group) bool {
	m := p.model()
	length := p.model().peg1 - home.model().peg1
	if len(p.routes) > 1 || m.index >= home.routes[0].index || length <= 0 || !strings.HasSuffix(p.text, home.text) {
		return false
	}
	// A prompt with a call's words, such as "Hanoi size:", is one only where a move is missing.
	isMissing := l.isFull(len(home.routes)+1) || l.isLegal(merged(p, home)) && !l.isLegal(home.routes)
	if p.marks&^home.marks > wording.HeadingMark && !isMissing {
		return false
	}
	prompt := m.tokens[:length]
	telling := home.model().isWorded() || wording.HasRole(prompt, wording.PromptWord|wording.PluralWord)
	if wording.MarksOf(prompt) == 0 {
		return telling || !l.isFull(len(home.routes))
	}
	return telling && strings.TrimSpace(m.tokens[length].Gap) != ""
}

// isWorded reports whether a route begins with a word of its own, such as "Move".
func (rt route) isWorded() bool {
	return slices.ContainsFunc(rt.tokens[:rt.peg1], func(t token) bool { return t.IsWord() && !t.Is(wording.Marker) })
}

// isWordless reports whether a row has only two pegs and their markers.
func (rt route) isWordless() bool {
	others := slices.Concat(rt.tokens[:rt.peg1], rt.tokens[rt.peg1+1:rt.peg2])
	return rt.peg2 == len(rt.tokens)-1 && all(others, func(t token) bool { return t.Is(wording.Marker) })
}
