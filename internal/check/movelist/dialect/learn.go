package dialect

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"hanoi/internal/check/wording"
)

// group is the rows of a sample that name two pegs in one wording.
type group struct {
	template
	routes []route // in the list's order
	class  Class
}

// model returns a route that stands for them all. It is the last, since the first may follow a prompt.
func (grp *group) model() route { return lastOf(grp.routes) }

func (grp *group) has(rt route) bool {
	_, found := slices.BinarySearchFunc(grp.routes, rt, inListOrder)
	return found
}

func inListOrder(a, b route) int { return cmp.Compare(a.index, b.index) }

// merged returns two lists of routes as one, in the list's order.
func merged(a, b []route) []route {
	routes := slices.Concat(a, b)
	slices.SortFunc(routes, inListOrder)
	return routes
}

// learner decides what each wording of a sample is, and so fills in a grammar.
type learner struct {
	*sample
	*grammar
	groups []*group // from the one that is most surely the moves'
	main   *group   // that one
}

// learn works out the grammar of a sample.
func (s *sample) learn() inference {
	p, err := s.propose()
	if err != nil {
		return inference{refusal: err}
	}
	l := &learner{sample: s, grammar: s.grammarFor(p)}
	l.groupRoutes(p.moves)
	l.sortGroups(p.moves)
	// A row with a second move joins no group, so the proposed moves may all be gone.
	if len(l.groups) == 0 || l.groups[0].model().fitsPattern != p.model().fitsPattern {
		return inference{fit: fit{unknown: 1}, refusal: &Refusal{Cause: Crowded, Line: p.moves[0].quoted()}}
	}
	l.main = l.groups[0]
	l.classify()
	for _, grp := range l.groups {
		l.templates[grp.template] = grp.class
		if grp.class == IsMove {
			l.models = append(l.models, grp.model())
		}
	}
	if p.model().fitsPattern { // damage is looked for in the list's own words
		l.models = []route{p.model().inOwnWords().fromEndToEnd()}
	}

	moves := l.routesOf(IsMove)
	l.counts = l.findCounts(moves)
	l.backwards = l.headerPutsTargetFirst(moves[0])
	if l.backwards {
		moves = reversed(moves)
	}
	l.disks = l.findDisks(moves)
	l.towerShown = towerIn(l.rows[:moves[0].index])
	seen := l.survey()
	return inference{grammar: l.grammar, fit: seen.fit, refusal: l.vet(moves, seen)}
}

// grammarFor begins a grammar with what a proposal settles: the pegs, and the link between them.
func (s *sample) grammarFor(p proposal) *grammar {
	g := &grammar{lexer: s.lexer, cut: s.cut, link: p.model().link(), templates: map[template]Class{}}
	g.pegs, g.ordered = p.pegs.arranged(len(s.rules.Pegs()), p.moves[0].source())
	piles := count(s.rows, func(r *row) bool { return len(r.tokens) != 2 && g.hasOnlyNames(r) })
	g.hasBarePiles = !p.model().isBare() && piles > max(len(p.moves)/2, 1)
	return g
}

// fromEndToEnd returns a route from a row's first token to its last.
func (r *row) fromEndToEnd() route {
	last := len(r.tokens) - 1
	if last < 1 {
		return route{row: r, peg2: last}
	}
	return r.route(0, last)
}

// groupRoutes sorts the rows that name two pegs by wording. It leaves out those that are crowded or damaged.
func (l *learner) groupRoutes(proposed []route) {
	const mostWordings = 100 // any more stay unknown
	longest := slices.MaxFunc(proposed, func(a, b route) int { return cmp.Compare(a.peg2, b.peg2) })
	for _, r := range l.rows {
		mentions := l.pegs.mentions(r.tokens)
		rt, ok := l.routeOf(r, mentions)
		if !ok || l.hasSecondMove(rt, mentions) {
			continue
		}
		if rt.isCutShort(longest) || rt.isCutShort(lastOf(proposed)) {
			continue
		}
		t := rt.template(mentions)
		i := slices.IndexFunc(l.groups, func(grp *group) bool { return grp.template == t })
		switch {
		case i >= 0:
			l.groups[i].routes = append(l.groups[i].routes, rt)
		case len(l.groups) < mostWordings:
			l.groups = append(l.groups, &group{template: t, routes: []route{rt}})
		}
	}
}

// isCutShort reports whether a row is a move that has lost a peg, and only seems to have two because
// of its disk, its step or a word such as "a". "Move 2 from 1" is so, beside "Move 2 from 1 to 3".
func (rt route) isCutShort(model route) bool {
	return rt.peg2 < model.peg2 && rt.linesUp(model) && rt.second().Gap == model.tokens[rt.peg2].Gap
}

// sortGroups puts first the wording that is most surely the moves'.
func (l *learner) sortGroups(proposed []route) {
	wasProposed := func(grp *group) bool { return slices.ContainsFunc(proposed, grp.has) }
	isSurer := func(a, b *group) int {
		return cmp.Or(
			preferTrue(a.model().fitsPattern, b.model().fitsPattern),
			preferTrue(looksLikeMoves(a.routes), looksLikeMoves(b.routes)),
			preferLess(a.marks, b.marks),
			preferTrue(wasProposed(a), wasProposed(b)),
			preferMore(a.model().clarity, b.model().clarity),
			preferMore(len(a.routes), len(b.routes)),
			preferTrue(a.model().hasMarkedDisk(), b.model().hasMarkedDisk()),
			preferLess(a.model().peg1, b.model().peg1),
		)
	}
	slices.SortStableFunc(l.groups, func(a, b *group) int { return isSurer(b, a) })
}

// routesOf returns the routes of some classes, in the list's order.
func (l *learner) routesOf(classes ...Class) (routes []route) {
	for _, grp := range l.groups {
		if slices.Contains(classes, grp.class) {
			routes = append(routes, grp.routes...)
		}
	}
	slices.SortFunc(routes, inListOrder)
	return routes
}

func (l *learner) isLegal(moves []route) bool {
	disks, _ := l.play(l.pegs, moves)
	return len(disks) == len(moves)
}

func (l *learner) solves(moves []route) bool {
	_, solves := l.play(l.pegs, moves)
	return solves
}

// findCounts returns the lines that are a lone number and count the run of moves next to them, or its disks.
// With the pegs 1, 2 and 3, the line "3" before three moves would else look like half of a fourth.
func (l *learner) findCounts(moves []route) (counts []string) {
	// Between two runs, a number is a count only if another begins or ends the list.
	outside := slices.Concat(l.rows[:moves[0].index], l.rows[lastOf(moves).index+1:])
	if !slices.ContainsFunc(outside, (*row).isLoneNumber) {
		return nil
	}
	const nearby = 2 // rows before a run, since both its disks and its moves may be counted
	for _, run := range unbrokenRuns(moves) {
		if !isTowerLength(len(run)) {
			continue
		}
		first, last := run[0], lastOf(run)
		disks := bits.Len(uint(len(run)))
		for _, r := range upTo(l.rows, last.index+2)[max(first.index-nearby, 0):] {
			value := r.tokens[0].Value()
			isCount := value == len(run) || value == disks && r.index < first.index
			if isCount && r.isLoneNumber() && !r.hasSpaceForPeg(first) {
				counts = append(counts, r.text)
			}
		}
	}
	return counts
}

func (r *row) isLoneNumber() bool { return len(r.tokens) == 1 && r.tokens[0].IsNumber() }

// unbrokenRuns cuts moves wherever another row stands between two.
func unbrokenRuns(moves []route) (runs [][]route) {
	start := 0
	for i := 1; i < len(moves); i++ {
		if moves[i].index != moves[i-1].index+1 {
			runs = append(runs, moves[start:i])
			start = i
		}
	}
	return append(runs, moves[start:])
}

// headerPutsTargetFirst reports whether a table of bare moves has a header such as "to,from".
func (l *learner) headerPutsTargetFirst(first route) bool {
	if !first.isBare() {
		return false
	}
	return slices.ContainsFunc(l.rows[:first.index], func(r *row) bool {
		header, ok := l.asHeader(r, len(first.tokens))
		return ok && header[first.peg1].Is(wording.ToWord|wording.RightPeg) && header[first.peg2].Is(wording.FromWord|wording.LeftPeg)
	})
}

// asHeader returns a row's tokens if they could head so many columns. A prompt may come before them: "Disks: to,from".
func (l *learner) asHeader(r *row, columns int) ([]token, bool) {
	promptLength := len(r.tokens) - columns
	if promptLength <= 0 {
		return r.tokens, promptLength == 0
	}
	header := r.tokens[promptLength:]
	return header, strings.Contains(header[0].Gap, ":") && len(l.pegs.mentions(r.tokens)) == 0
}
