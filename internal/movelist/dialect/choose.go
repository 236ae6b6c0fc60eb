package dialect

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"hanoi/internal/puzzle"
)

// candidate is a row that names two pegs as a move does. It may still be a
// heading, or a call in a trace.
type candidate struct {
	sighting
	shape   string
	wording string // the shape, less any prompt that is glued to it
	prompt  int    // the number of tokens in that prompt
	third   bool   // it names the third peg too
	crowded bool   // it goes on to another move
}

func sightingsOf(candidates []candidate) []sighting {
	sightings := make([]sighting, len(candidates))
	for i, c := range candidates {
		sightings[i] = c.sighting
	}
	return sightings
}

// candidates returns the rows that name two pegs, each in the likeliest place.
func (s *sample) candidates(g guess) (found []candidate) {
	for i := range s.rows {
		if c, ok := s.rows[i].candidate(g); ok {
			found = append(found, c)
		}
	}
	// A prompt has no newline, so the first move may be the tail of any earlier row.
	counts := countWordings(found)
	usual := slices.IndexFunc(found, func(c candidate) bool { return counts[c.wording] > 1 })
	if usual < 0 || found[usual].index == 0 {
		return found
	}
	model, r := found[usual], &s.rows[found[usual].index-1]
	for prompt := 1; prompt < len(r.tokens); prompt++ {
		tail := row{tokens: r.tokens[prompt:]}
		c, ok := tail.candidate(g)
		if ok && counts[c.shape] > 1 && (c.i > 0 || tail.tokens[0].gap != "" || r.tokens[prompt-1].kind == number) {
			c.sighting, c.prompt = sighting{r, c.i + prompt, c.j + prompt}, prompt
			c.shape = shapeOf(r.tokens, c.j, g.pegs)
			earlier := slices.DeleteFunc(slices.Clone(found[:usual]), func(e candidate) bool { return e.index == model.index-1 })
			return slices.Concat(earlier, []candidate{c}, found[usual:])
		}
	}
	return found
}

func (r *row) candidate(g guess) (c candidate, ok bool) {
	mentions := g.pegs.mentions(r.tokens)
	if len(mentions) < 2 {
		return c, false
	}
	best, repeats := 0, []sighting{}
	for l, seen := range r.links {
		if !slices.Contains(mentions, seen.i) || !slices.Contains(mentions, seen.j) {
			continue
		}
		rank, _ := direction(r.tokens, seen.i, seen.j)
		if g.pegs.numeric() && (rank < 2 || l.bare()) || rank == 1 && len(mentions) > 2 {
			rank = 0
		}
		if !g.pegs.numeric() && len(mentions) == 2 && (!l.bare() || g.firmness == 0) {
			rank++
		}
		if l.call = g.link.call; l == g.link {
			rank += 4
		}
		if l.text == g.link.text && l.bare() == g.link.bare() {
			repeats = append(repeats, seen)
		}
		if rank > best || rank == best && rank > 0 && seen.j-seen.i < c.j-c.i {
			best, c.sighting = rank, seen
		}
	}
	if best == 0 {
		return c, false
	}
	c.shape = shapeOf(r.tokens, c.j, g.pegs)
	c.wording = c.shape
	c.crowded = slices.ContainsFunc(repeats, func(o sighting) bool {
		return (o.i > c.j || o.j < c.i) && (!g.link.bare() || len(mentions) == len(r.tokens) && len(mentions) > 4)
	})
	c.third = !g.pegs.numeric() && slices.ContainsFunc(mentions, func(k int) bool {
		return (k > c.j || r.tokens[k].role&toWord == 0) && r.tokens[k].key != c.ends()[0].key && r.tokens[k].key != c.ends()[1].key
	})
	return c, true
}

func countWordings(candidates []candidate) map[string]int {
	counts := map[string]int{}
	for _, c := range candidates {
		counts[c.wording]++
	}
	return counts
}

// chooseMoves sets headings, totals and traces aside. It keeps as many rows as it
// can, since leaving out the wrong ones could make a bug vanish.
func (s *sample) chooseMoves(g guess, all []candidate) ([]candidate, error) {
	if len(all) == 0 {
		return nil, s.noMoves()
	}
	if s.solves(g.pegs, sightingsOf(all)) {
		return all, nil
	}
	plain := slices.DeleteFunc(slices.Clone(all), func(c candidate) bool { return c.third || tellsOfCall(c.tokens[c.prompt:]) })
	if len(plain) == 0 || len(plain) == 1 && len(all) > 3 {
		plain = all
	}
	counts := countWordings(plain)
	recurs := func(c candidate) bool { return counts[c.wording] > 1 }
	first, end := max(slices.IndexFunc(plain, recurs), 0), len(plain)
	for recurs(plain[first]) && !recurs(plain[end-1]) {
		end--
	}
	body := plain[first:end]
	choices := [][]candidate{plain, plain[first:], plain[:end], body}
	// "Task: A -> C" is a heading, while "How many? A -> C" begins with a prompt.
	if c := body[0]; c.prompt > 0 && len(body) > 1 && !strings.Contains(c.tokens[c.prompt].gap, "?") &&
		(c.i == c.prompt || s.solves(g.pegs, sightingsOf(body[1:]))) {
		choices = append(choices, body[1:])
	}
	for _, moves := range choices {
		if legal, _ := s.play(g.pegs, sightingsOf(moves)); len(legal) == len(moves) || s.isWholeSolution(len(moves)) {
			return moves, nil
		}
	}
	return s.chooseWording(g, body)
}

// isWholeSolution reports whether a list has the length of a solution, 2^n−1, as
// most lists with a bug still do.
func (s *sample) isWholeSolution(moves int) bool {
	return !s.partial && moves > 1 && bits.OnesCount(uint(moves+1)) == 1
}

// chooseWording decides whether rows in several wordings, which are not legal
// together, are moves with a bug or moves among other things.
func (s *sample) chooseWording(g guess, body []candidate) ([]candidate, error) {
	counts := countWordings(body)
	if len(counts) == 1 {
		return body, nil
	}
	usual := body[max(slices.IndexFunc(body, func(c candidate) bool { return c.row == g.moves[len(g.moves)/2].row }), 0)]
	doubtful, echoed := len(counts) == len(body), true
	for i, c := range body {
		n, rest := counts[c.wording], len(body)-counts[c.wording]
		if slices.IndexFunc(body, func(o candidate) bool { return o.wording == c.wording }) < i {
			continue
		}
		echoed = echoed && n == counts[usual.wording]
		alone := slices.DeleteFunc(slices.Clone(body), func(o candidate) bool { return o.wording != c.wording })
		if legal, towered := s.play(g.pegs, sightingsOf(alone)); towered < 7 && (towered < 3 || len(legal) < n) {
			continue
		}
		// A trace has a call for each move, or for each but the smallest disk's, or
		// for the empty towers too, and may tell of returns as well.
		if slices.Contains([]int{n, 2 * n, n / 2, n - 1, 2*n + 1, 4*n + 2}, rest) || rest*4 < n ||
			s.partial && rest > n+1 && rest < n+puzzle.MaxDisks {
			return alone, nil
		}
		doubtful = true
	}
	if doubtful || echoed {
		other := body[slices.IndexFunc(body, func(c candidate) bool { return c.wording != usual.wording })]
		return nil, fmt.Errorf("line %d, “%s”, and line %d, “%s”, are worded apart, and it is not clear that both are moves",
			usual.line, Excerpt(usual.text), other.line, Excerpt(other.text))
	}
	return body, nil
}

func (s sighting) fromTo() (from, to token) {
	l := s.layout()
	return s.tokens[l.from], s.tokens[l.to]
}

func (s sighting) layout() layout {
	if _, reversed := direction(s.tokens, min(s.i, s.j), max(s.i, s.j)); reversed || s.backwards {
		return layout{from: s.j, to: s.i, disk: -1}
	}
	return layout{from: s.i, to: s.j, disk: -1}
}

func swapped(moves []sighting) []sighting {
	for i, m := range moves {
		moves[i].i, moves[i].j = m.j, m.i
	}
	return moves
}

// play returns the disk of each move up to the first illegal one, and the number
// of moves after which the disks last stood in one tower.
func (s *sample) play(p pegs, moves []sighting) (disks []int, towered int) {
	at, largest := s.start, s.start.Disks()
	for i, m := range moves {
		from, to := m.fromTo()
		move := puzzle.Move{From: puzzle.Peg(p.index(from)), To: puzzle.Peg(p.index(to))}
		if at.Disks() == 0 {
			at = puzzle.Tower(puzzle.MaxDisks, move.From)
		}
		disk := at.Top(move.From)
		var err error
		if at, err = puzzle.Apply(at, move); err != nil {
			break
		}
		disks, largest = append(disks, disk), max(largest, disk)
		if at == puzzle.Restack(at, largest, move.To) {
			towered = i + 1
		}
	}
	return disks, towered
}

// solves reports whether moves are legal and build a tower, as far as the sample shows.
func (s *sample) solves(p pegs, moves []sighting) bool {
	legal, towered := s.play(p, moves)
	if len(legal) < len(moves) {
		return false
	}
	const tooLongForChance = 7
	shortest := uint64(len(moves)) == puzzle.TowerMoves(slices.Max(legal)) || s.start.Disks() > 0
	return s.partial || towered == len(moves) && (shortest || len(moves) >= tooLongForChance)
}
