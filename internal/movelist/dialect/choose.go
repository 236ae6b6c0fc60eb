package dialect

import (
	"fmt"
	"math/bits"
	"slices"

	"hanoi/internal/puzzle"
)

// candidate is a row that names two pegs as a move does. It may still be a
// heading, or a call in a trace.
type candidate struct {
	sighting
	shape   string
	wording string // the shape, less any prompt that is glued to it
	stem    string // the wording, less whatever follows the second peg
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
		if seen.isRange() {
			rank = min(rank, 1)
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
	c.wording, c.stem = c.shape, shapeOf(r.tokens[:c.j+1], c.j, g.pegs)
	c.crowded = slices.ContainsFunc(repeats, func(o sighting) bool {
		return (o.i > c.j || o.j < c.i && (!o.asks() || c.asks())) && (!g.link.bare() || len(mentions) == len(r.tokens) && len(mentions) > 4)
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
	all = withoutPrompts(all)
	if s.solves(g.pegs, sightingsOf(all)) && !endsInSummary(all) {
		return all, nil
	}
	plain := slices.DeleteFunc(slices.Clone(all), func(c candidate) bool { return c.third || tellsOfCall(c.tokens[c.prompt:]) })
	if len(plain) == 0 || len(plain) == 1 && (len(all) > 3 || !plain[0].vouched() && slices.ContainsFunc(all, candidate.vouched)) {
		plain = all
	}
	if moves := s.solutionAmong(g, plain); moves != nil {
		return moves, nil
	}
	// With no solution to vouch for them, the rows at either end need their wording to.
	recurs := recurrence(plain)
	first, end := span(plain, func(c candidate) bool { return recurs(c) || c.vouched() })
	if first == end && len(plain) > 1 {
		return nil, wordedApart(plain[0], plain[1])
	} else if first == end {
		return plain, nil
	}
	body := plain[first:end]
	switch {
	case len(countWordings(body)) > 1 && plain[0].linesUp(body[0]) && plain[len(plain)-1].linesUp(body[0]) && s.likely(g, plain):
		return plain, nil
	case first > 0 && (s.likely(g, plain) || s.likely(g, plain[:end])):
		return nil, wordedApart(plain[0], body[0])
	case end < len(plain) && s.likely(g, plain[first:]):
		return nil, wordedApart(body[0], plain[end])
	case body[0].mayBeHeading() && len(body) > 3 && s.likely(g, body[1:]):
		if s.likely(g, body) {
			return nil, wordedApart(body[0], body[1])
		}
		return body[1:], nil
	case s.likely(g, body):
		return body, nil
	}
	return s.chooseWording(g, body)
}

// solutionAmong returns the rows that make a solution once a heading or a total is left out, or nil.
func (s *sample) solutionAmong(g guess, rows []candidate) []candidate {
	first, end := span(rows, recurrence(rows))
	choices := [][]candidate{rows, rows[first:], rows[:end], rows[first:end]}
	if first < end && rows[first].prompt > 0 {
		choices = append(choices, rows[first+1:end])
	}
	for _, moves := range choices {
		if len(moves) > 2 && s.solves(g.pegs, sightingsOf(moves)) && !endsInSummary(moves) {
			return moves
		}
	}
	return nil
}

// likely reports whether rows could well be all of a program's moves.
func (s *sample) likely(g guess, rows []candidate) bool {
	legal, _ := s.play(g.pegs, sightingsOf(rows))
	return len(legal) == len(rows) || s.isWholeSolution(len(rows))
}

func wordedApart(usual, other candidate) error {
	return fmt.Errorf("line %d, “%s”, and line %d, “%s”, are worded apart, and it is not clear that both are moves",
		usual.line, Excerpt(usual.text), other.line, Excerpt(other.text))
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
	if len(counts) == 1 || len(counts) == 2 && takeTurns(body) {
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
		if legal, towered := s.play(g.pegs, sightingsOf(alone)); towered < 7 && (towered < 3 || len(legal) < n) || slices.Max(legal) == 1 {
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
		return nil, wordedApart(usual, body[slices.IndexFunc(body, func(c candidate) bool { return c.wording != usual.wording })])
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
