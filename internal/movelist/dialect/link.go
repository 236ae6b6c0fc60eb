package dialect

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
	"strings"
)

// link is the wording between a move's two pegs, such as "to peg" or "->". It is
// what moves share even when their beginnings and ends differ.
type link struct {
	text  string
	nth   int    // which occurrence, from the record's end, since a prompt may come first
	frame string // for a bare link, which says too little: the kinds of all the record's tokens
	call  bool   // see tellsOfCall
}

// sighting is a pair of tokens in a row that may be the pegs of a move.
type sighting struct {
	*row
	i, j int
}

func (s sighting) ends() [2]token { return [2]token{s.tokens[s.i], s.tokens[s.j]} }

// longestLink is counted in tokens, and a Chinese character is one.
const longestLink = 12

// links yields every pair of a row's tokens that could be two pegs.
func (r *row) links(yield func(link, sighting) bool) {
	const farthestPeg = 40
	tokens := r.tokens[:min(len(r.tokens), farthestPeg)]
	var frame strings.Builder
	for _, t := range tokens {
		frame.WriteByte(byte(t.kind))
	}
	seen, call := map[string]int{}, tellsOfCall(r.tokens)
	for i, first := range slices.Backward(tokens) {
		text, bare := "", true
		for j := i + 1; j < min(len(tokens), i+longestLink); j++ {
			t := tokens[j]
			text, bare = text+t.gap, bare && arrowIn(t.gap) == 0
			if (t.kind == number) == (first.kind == number) {
				l := link{text: text, nth: seen[text], call: call}
				seen[text]++
				if bare {
					l.nth, l.frame = i, frame.String()
				}
				if !yield(l, sighting{r, i, j}) {
					return
				}
			}
			text, bare = text+" "+t.masked()+" ", bare && t.kind != word && t.role == 0
		}
	}
}

// guess is one link's claim to be the moves.
type guess struct {
	link     link
	pegs     pegs
	moves    []sighting // those between two of the pegs
	firmness int
	varies   bool // it is not the same move every time
	score    float64
}

// bestGuess finds the link whose ends behave most like pegs. Being the commonest
// is not enough, since boards and calls often outnumber the moves.
func (s *sample) bestGuess() (best guess) {
	var links []link
	sightings := map[link][]sighting{}
	for i := range s.rows {
		for l, seen := range s.rows[i].links {
			if sightings[l] == nil {
				links = append(links, l)
			}
			sightings[l] = append(sightings[l], seen)
		}
	}
	for _, l := range links {
		if g := s.weigh(l, sightings[l]); g.score > best.score {
			best = g
		}
	}
	return best
}

func (s *sample) weigh(l link, sightings []sighting) guess {
	const mostOtherNames = 4 // enough to recognise a puzzle with more pegs
	names, others := commonNames(sightings)
	if others > mostOtherNames {
		return guess{}
	}
	g := guess{link: l}
	var sides [2]uint8 // the names seen at each end, a bit each
	apart, crosses := 0, false
	for _, seen := range sightings {
		ends := seen.ends()
		if from, to := names.index(ends[0]), names.index(ends[1]); from >= 0 && to >= 0 {
			g.moves = append(g.moves, seen)
			sides[0], sides[1] = sides[0]|1<<from, sides[1]|1<<to
			firmness, _ := direction(seen.tokens, seen.i, seen.j)
			if g.firmness += firmness; from != to {
				apart++
				crosses = crosses || sides[0]&(1<<to) != 0 || sides[1]&(1<<from) != 0
			}
		}
	}
	if len(g.moves) == 0 {
		return guess{}
	}
	first, count := g.moves[0], float64(len(g.moves))
	fixedEnds := 0
	for _, side := range sides {
		if bits.OnesCount8(side) == 1 {
			fixedEnds++
		}
	}
	g.firmness, g.varies = int(math.Round(float64(g.firmness)/count)), fixedEnds < 2
	// Unless a name is seen at both ends, the pegs must be known by their names or their wording.
	familiar := names.lookLikePegs() || s.lexer.pattern != nil
	if !crosses && !familiar && (len(g.moves) < 3 || g.firmness < 2 && (g.firmness == 0 || len(names) < 3)) {
		return guess{}
	}
	g.pegs = names.arranged(first)
	fit, distinct := count/float64(len(sightings)), (float64(apart)+count/2)/(count*1.5)
	g.score = count * fit * fit * distinct * distinct * float64(int(1)<<g.firmness) / (1 + float64(first.j-first.i)/100)
	for _, sign := range []struct {
		shown  bool
		factor float64
	}{
		{l.call, 0.125},
		{!g.varies && (g.firmness == 0 || len(g.moves) == 1), 0.3}, // a board's labels, or a heading
		{!familiar && fixedEnds > 0, 0.4},                          // wording next to a peg
		{namesDisk(first.tokens, first.i) || namesDisk(first.tokens, first.j), 0.5},
		{names.numeric() && strings.Contains(l.text, " # "), 0.7},
		{crosses && s.solves(g.pegs, g.moves), 1.25}, // no more than a tie-break
	} {
		if sign.shown {
			g.score *= sign.factor
		}
	}
	return g
}

// commonNames returns the three commonest names at the ends of a link, and how
// many more there are. Names that never meet the first move's are left out: they
// belong to a heading, or to a second run.
func commonNames(sightings []sighting) (names pegs, others int) {
	counts := map[string]int{}
	for _, seen := range sightings {
		for _, t := range seen.ends() {
			counts[t.key]++
		}
	}
	first := slices.IndexFunc(sightings, func(s sighting) bool { return counts[s.ends()[0].key] > 1 && counts[s.ends()[1].key] > 1 })
	names = pegs{sightings[max(first, 0)].ends()[0]}
	for range 2 {
		for _, seen := range sightings {
			for k, t := range seen.ends() {
				if len(names) < 10 && names.index(t) < 0 && names.index(seen.ends()[1-k]) >= 0 {
					names = append(names, t)
				}
			}
		}
	}
	slices.SortStableFunc(names, func(a, b token) int { return cmp.Compare(counts[b.key], counts[a.key]) })
	return names[:min(len(names), 3)], max(len(names)-3, 0)
}
