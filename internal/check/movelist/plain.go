package movelist

import (
	"bytes"
	"maps"
	"regexp"
	"slices"

	"hanoi/internal/puzzle"
)

// longestReadPlainly is the longest output that gets the second reading, which is slow.
const longestReadPlainly = 512 << 10

// These patterns are never changed.
var (
	anyWord   = regexp.MustCompile(`\p{Latin}+|\p{Cyrillic}+|\p{Greek}+|\d+|\pL`)
	anyNumber = regexp.MustCompile(`\d+`)
)

// plainList is the pairs of names that have one text between them.
type plainList struct {
	moves      []puzzle.Move
	start, end int // in the text
}

// readPlainly is the second reading. It knows nothing of lines, words, disks or runs, and so shares none of
// the first reading's faults. For each text that stands between two of the names, it collects those pairs.
func readPlainly(text []byte, words [][]int, names []string) map[string]plainList {
	const longestLink = 80
	lists := map[string]plainList{}
	var last []int // the last name's place
	var from puzzle.Peg
	for _, word := range words {
		peg := slices.Index(names, string(text[word[0]:word[1]]))
		if peg < 0 {
			continue
		}
		if last != nil && word[0]-last[1] <= longestLink {
			link := string(anyNumber.ReplaceAll(text[last[1]:word[0]], []byte("#")))
			list, known := lists[link]
			if !known {
				list.start = last[0]
			}
			if list.end != last[1] { // a name belongs to one pair
				list.moves = append(list.moves, puzzle.Move{From: from, To: puzzle.Peg(peg)})
				list.end = word[1]
			}
			lists[link] = list
		}
		last = word
		from = puzzle.Peg(peg)
	}
	return lists
}

// otherSolution reads plainly the text of a run that has failed. If that finds other moves, and
// they solve the puzzle, it returns the line of the first, and otherwise 0. It never passes a list.
func (c *checker) otherSolution(text []byte, failed *judgedRun) (line int) {
	pegs := len(c.options.Rules.Pegs())
	words := anyWord.FindAllIndex(text, -1)
	usual := [][]string{{"A", "B", "C", "D"}, {"a", "b", "c", "d"}, {"1", "2", "3", "4"}, {"0", "1", "2", "3"}}
	for _, names := range append(usual, failed.Names[:]) {
		lists := readPlainly(text, words, names[:pegs])
		for _, link := range slices.Sorted(maps.Keys(lists)) {
			list := lists[link]
			p := newProgress(c.options)
			for _, move := range list.moves {
				p.add(move)
			}
			isTheSize := p.largest == c.options.Disks || c.options.Disks == 0 && p.largest >= fewestToPass
			// Several solutions count too, unless the first is a lone move, as a heading may be.
			solves := p.isShortest() && isTheSize || !failed.isFinished() && c.secondSolution(list.moves) > 2
			if solves && !samePairs(list.moves, failed) {
				return bytes.Count(text[:list.start], []byte{'\n'}) + 1
			}
		}
	}
	return 0
}

// samePairs reports whether moves join the same pegs as a run's. Then it has failed for
// its disks, its direction or its goal, of which the plain reading knows nothing.
func samePairs(moves []puzzle.Move, run *judgedRun) bool {
	return len(moves) == run.moves && slices.EqualFunc(moves[:len(run.firstMoves)], run.firstMoves, func(a, b puzzle.Move) bool {
		return a.From == b.From && a.To == b.To || a.From == b.To && a.To == b.From
	})
}
