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

// bare reports whether the link is only spaces and punctuation, with no word or arrow.
func (l link) bare() bool { return l.frame != "" }

// sighting is a pair of tokens in a row that may be the pegs of a move.
type sighting struct {
	*row
	i, j int
}

func (s sighting) ends() [2]token { return [2]token{s.tokens[s.i], s.tokens[s.j]} }

func (s sighting) between() []token { return s.tokens[s.i+1 : s.j] }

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
			text, bare = text+t.gap, bare && t.arrow == 0
			const widestTable = 16
			if (t.kind == number) == (first.kind == number) && (!bare || j-i <= 2 && len(tokens) <= widestTable) {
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
	link      link
	pegs      pegs
	moves     []sighting // those between two of the pegs
	firmness  int        // see direction
	familiar  bool       // the names are usual ones for pegs
	crosses   bool       // some name is seen at both ends
	fixedEnds int        // how many of the two ends never change
	score     float64
}

func (g guess) varies() bool { return g.fixedEnds < 2 }

// countsSteps reports whether the first end only rises, as a step number does.
func (g guess) countsSteps() bool {
	var firsts []token
	for _, m := range g.moves {
		firsts = append(firsts, m.tokens[m.i])
	}
	return counts(firsts, 3)
}

// bestGuess finds the link whose ends behave most like pegs. Being the commonest
// is not enough, since boards and calls often outnumber the moves.
func (s *sample) bestGuess() (best guess) {
	var links []link
	sightings := map[link][]sighting{}
	for i := range s.rows {
		for l, seen := range s.rows[i].links {
			if seen.isRange() {
				continue
			}
			if sightings[l] == nil {
				links = append(links, l)
			}
			sightings[l] = append(sightings[l], seen)
		}
	}
	for _, l := range links {
		if float64(len(sightings[l]))*bestScore <= best.score {
			continue
		}
		if g, ok := s.survey(l, sightings[l]); ok {
			if g.score = s.score(g, len(sightings[l])); g.score > best.score {
				best = g
			}
		}
	}
	return best
}

// survey gathers what the sightings of a link show. It reports false if their ends cannot be pegs.
func (s *sample) survey(l link, sightings []sighting) (g guess, ok bool) {
	const mostOtherNames = 4 // enough to recognise a puzzle with more pegs
	names, others := commonNames(sightings)
	if others > mostOtherNames || hasRole(names, diskWord) && !hasRole(names, pegWord) {
		return g, false
	}
	g = guess{link: l, familiar: names.lookLikePegs() || s.lexer.pattern != nil}
	var sides [2]uint8 // the names seen at each end, a bit each
	for _, seen := range sightings {
		ends := seen.ends()
		if from, to := names.index(ends[0]), names.index(ends[1]); from >= 0 && to >= 0 {
			g.moves = append(g.moves, seen)
			sides[0], sides[1] = sides[0]|1<<from, sides[1]|1<<to
			firmness, _ := direction(seen.tokens, seen.i, seen.j)
			g.firmness += firmness
			g.crosses = g.crosses || from != to && (sides[0]&(1<<to) != 0 || sides[1]&(1<<from) != 0)
		}
	}
	if len(g.moves) == 0 {
		return g, false
	}
	for _, side := range sides {
		if bits.OnesCount8(side) == 1 {
			g.fixedEnds++
		}
	}
	first := g.moves[0]
	g.firmness, g.pegs = (g.firmness+len(g.moves)/2)/len(g.moves), names.arranged(first)
	marker := hasRole(names, fromWord|toWord)
	if g.familiar {
		return g, len(names) > 1 || !marker
	}
	// Strange names must prove themselves: by being seen at both ends, or by clear wording.
	likePeg := func(t token) bool { return t.role&(fromWord|toWord) == 0 && (t.kind != word || t.role&pegWord != 0) }
	skipsPeg := slices.ContainsFunc(g.moves, func(m sighting) bool { return slices.ContainsFunc(m.between(), likePeg) })
	repeated := len(names.mentions(first.tokens)) > 2 // as "rod" is in "from rod Ann to rod Bob"
	clearly := len(g.moves) > 2 && (g.firmness == 2 || g.firmness == 1 && len(names) == 3)
	return g, (g.crosses || clearly) && !marker && (g.fixedEnds == 0 && g.crosses || g.firmness > 0 && !skipsPeg && !repeated)
}

// bestScore is the most that score gives for each sighting.
const bestScore = 5

// score weighs a guess: the more moves and the firmer their wording, the better.
func (s *sample) score(g guess, sightings int) float64 {
	first, count := g.moves[0], float64(len(g.moves))
	fit, distinct := count/float64(sightings), 1-float64(repeats(g.moves))/count/1.5
	if g.firmness == 2 {
		distinct = math.Pow(distinct, 0.125) // so clearly a move that one peg at both ends is just a bug
	}
	score := count * fit * fit * distinct * distinct * float64(int(1)<<g.firmness) / (1 + float64(first.j-first.i)/100)
	skipsValue := slices.ContainsFunc(first.between(), func(t token) bool { return t.kind == first.tokens[first.i].kind && t.kind != word && t.role == 0 })
	namedLikeMarker := slices.ContainsFunc(g.pegs, func(t token) bool { return t.kind == word && t.role&(fromWord|toWord) != 0 })
	for _, sign := range []struct {
		shown  bool
		factor float64
	}{
		{g.link.call, 0.125},
		{!g.varies() && (g.firmness == 0 || len(g.moves) == 1), 0.3},             // a board's labels, or a heading
		{g.fixedEnds > 0 && (!g.familiar || skipsValue || namedLikeMarker), 0.4}, // wording next to a peg
		{!g.familiar && g.pegs.mixed(), 0.5},                                     // "A to rod", beside a heading's "A to C"
		{g.firmness < 2 && g.countsSteps(), 0.3},
		{namesDisk(first.tokens, first.i) || namesDisk(first.tokens, first.j), 0.5},
		{skipsValue, 0.7},
		{g.crosses && s.solves(g.pegs, g.moves), 1.25}, // no more than a tie-break
	} {
		if sign.shown {
			score *= sign.factor
		}
	}
	return score
}

// repeats counts the moves from a peg to itself.
func repeats(moves []sighting) (n int) {
	for _, m := range moves {
		if ends := m.ends(); ends[0].key == ends[1].key {
			n++
		}
	}
	return n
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
				if len(names) < 10 && names.index(t) < 0 && (len(counts) <= 3 || names.index(seen.ends()[1-k]) >= 0) {
					names = append(names, t)
				}
			}
		}
	}
	slices.Reverse(names) // of two rare names, the earlier is more likely a prompt's
	slices.SortStableFunc(names, func(a, b token) int { return cmp.Compare(counts[b.key], counts[a.key]) })
	return names[:min(len(names), 3)], max(len(names)-3, 0)
}
