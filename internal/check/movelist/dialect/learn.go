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
	routes []route
	class  Class
}

func (p *group) model() route { return p.routes[len(p.routes)-1] }

func (p *group) has(rt route) bool {
	_, found := slices.BinarySearchFunc(p.routes, rt, inOrder)
	return found
}

func inOrder(a, b route) int { return cmp.Compare(a.index, b.index) }

// learner decides what each wording of a sample is.
type learner struct {
	*sample
	*grammar
	groups []*group
	main   *group // the one that is most surely the moves'
}

// learn proposes the grammar of a sample. With a refusal it may still say how it would fit.
func (s *sample) learn() (*grammar, fit, error) {
	p, err := s.propose()
	if err != nil {
		return nil, fit{}, err
	}
	model := p.moves[len(p.moves)-1]
	g := &grammar{lexer: s.lexer, cut: s.cut, link: model.link(), templates: map[template]Class{}}
	g.pegs, g.ordered = p.pegs.arranged(len(s.rules.Pegs()), p.moves[0].ends()[0])
	piles := count(s.rows, func(r *row) bool { return len(r.tokens) != 2 && g.onlyNames(r) })
	g.piles = model.clarity > wording.Bare && piles > max(len(p.moves)/2, 1)
	l := &learner{sample: s, grammar: g}
	l.groupRoutes(p.moves)
	if len(l.groups) == 0 || l.groups[0].model().fitsPattern != model.fitsPattern {
		return nil, fit{unknown: 1}, &Refusal{Cause: Crowded, Line: p.moves[0].quoted()}
	}
	l.main = l.groups[0]
	l.classify()
	for _, p := range l.groups {
		g.templates[p.template] = p.class
		if p.class == IsMove {
			g.models = append(g.models, p.model())
		}
	}
	if model.fitsPattern { // damage is looked for in the list's own words
		own := model.inOwnWords()
		g.models = []route{{row: own, peg2: len(own.tokens) - 1}}
		if len(own.tokens) > 1 {
			g.models[0] = own.route(0, len(own.tokens)-1)
		}
	}
	moves := l.routesOf(IsMove)
	l.findCounts(moves)
	g.backwards = l.headerPutsTargetFirst(moves[0])
	if g.backwards {
		moves = reversed(moves)
	}
	l.findDisks(moves)
	g.shown = towerIn(l.rows[:moves[0].index])
	f, err := l.vet(moves)
	return g, f, err
}

// groupRoutes sorts the rows that name two pegs by wording, the surest moves first.
func (l *learner) groupRoutes(proposed []route) {
	const mostWordings = 100 // any more stay unknown
	longest := slices.MaxFunc(proposed, func(a, b route) int { return cmp.Compare(a.peg2, b.peg2) })
	for _, r := range l.rows {
		mentions := l.pegs.mentions(r.tokens)
		rt, ok := l.routeOf(r, mentions)
		if !ok || l.hasSecondMove(rt, mentions) || rt.isCutShort(longest) || rt.isCutShort(proposed[len(proposed)-1]) {
			continue
		}
		w := rt.template(mentions)
		if i := slices.IndexFunc(l.groups, func(p *group) bool { return p.template == w }); i >= 0 {
			l.groups[i].routes = append(l.groups[i].routes, rt)
		} else if len(l.groups) < mostWordings {
			l.groups = append(l.groups, &group{template: w, routes: []route{rt}})
		}
	}
	agrees := func(p *group) bool { return slices.ContainsFunc(proposed, p.has) }
	slices.SortStableFunc(l.groups, func(a, b *group) int {
		first := a.model()
		second := b.model()
		return -cmp.Or(
			compareBools(first.fitsPattern, second.fitsPattern),
			compareBools(looksLikeMoves(a.routes), looksLikeMoves(b.routes)),
			-cmp.Compare(a.marks, b.marks),
			compareBools(agrees(a), agrees(b)),
			cmp.Compare(first.clarity, second.clarity),
			cmp.Compare(len(a.routes), len(b.routes)),
			compareBools(first.markedDisk() >= 0, second.markedDisk() >= 0),
			-cmp.Compare(first.peg1, second.peg1),
		)
	})
}

// isCutShort reports whether a row is a move that has lost a peg, and only seems
// to have two because of its disk, its step or a word such as "a".
func (rt route) isCutShort(model route) bool {
	return rt.peg2 < model.peg2 && rt.linesUp(model) && rt.tokens[rt.peg2].Gap == model.tokens[rt.peg2].Gap
}

// routesOf returns the routes of some classes, in the list's order.
func (l *learner) routesOf(classes ...Class) []route {
	return merged(where(l.groups, func(p *group) bool { return slices.Contains(classes, p.class) })...)
}

func merged(groups ...*group) (routes []route) {
	for _, p := range groups {
		routes = append(routes, p.routes...)
	}
	slices.SortFunc(routes, inOrder)
	return routes
}

// isFull reports whether a list has the length of a solution, 2^n−1, as most lists with a bug still do.
func (l *learner) isFull(moves int) bool {
	return !l.partial && moves > 1 && bits.OnesCount(uint(moves+1)) == 1
}

func (l *learner) isLegal(moves []route) bool {
	disks, _ := l.play(l.pegs, moves)
	return len(disks) == len(moves)
}

func (l *learner) solves(moves []route) bool {
	_, solves := l.play(l.pegs, moves)
	return solves
}

// findCounts finds the lone numbers that count the run of moves next to them, or its disks.
func (l *learner) findCounts(moves []route) {
	for start, end := 0, 1; end <= len(moves); end++ {
		if end < len(moves) && moves[end].index == moves[end-1].index+1 {
			continue
		}
		for _, r := range l.rows[max(moves[start].index-2, 0):min(moves[end-1].index+2, len(l.rows))] {
			n := r.tokens[0].Value()
			length := end - start
			counts := n == length || n == bits.Len(uint(length)) && r.index < moves[start].index
			if counts && len(r.tokens) == 1 && !r.hasSpaceForPeg(moves[start]) && bits.OnesCount(uint(length+1)) == 1 {
				l.counts = append(l.counts, r.text)
			}
		}
		start = end
	}
	// Between two runs, a count is one only if another begins or ends the list.
	outside := slices.Concat(l.rows[:moves[0].index], l.rows[moves[len(moves)-1].index+1:])
	if !slices.ContainsFunc(outside, func(r *row) bool { return len(r.tokens) == 1 && r.tokens[0].IsNumber() }) {
		l.counts = nil
	}
}

// headerPutsTargetFirst reports whether the header of a table of bare moves says so.
func (l *learner) headerPutsTargetFirst(first route) bool {
	return first.clarity == wording.Bare && slices.ContainsFunc(l.rows[:first.index], func(r *row) bool {
		prompt := len(r.tokens) - len(first.tokens)
		return prompt >= 0 && (prompt == 0 || strings.Contains(r.tokens[prompt].Gap, ":") && len(l.pegs.mentions(r.tokens)) == 0) &&
			r.tokens[prompt+first.peg1].Is(wording.ToWord|wording.RightPeg) && r.tokens[prompt+first.peg2].Is(wording.FromWord|wording.LeftPeg)
	})
}

func reversed(moves []route) []route {
	moves = slices.Clone(moves)
	for k := range moves {
		moves[k].reversed = !moves[k].reversed
	}
	return moves
}
