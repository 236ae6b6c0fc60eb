package boards

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"hanoi/internal/puzzle"
)

// Options say what is known of the puzzle.
type Options struct {
	Pegs        int
	FewestDisks int
	Start       puzzle.Position // the zero value stands for a tower
}

// Learn finds the layout of the boards in an output's first lines, and returns their steps too.
// The layout is nil unless most boards follow from the last by one move.
func Learn(sample []string, o Options) (best *Layout, bestSteps []Step) {
	bestScore := 0
	for _, shape := range shapesFor(sample) {
		lines := make([][]pile, len(sample))
		for i, line := range sample {
			lines[i] = shape.cut(line, o.Pegs)
		}
		uses := usesIn(lines)
		for _, layout := range layoutsFor(shape, lines, uses, o) {
			reader := layout.NewReader(o.Start)
			var steps []Step
			for i, piles := range lines {
				steps = append(steps, reader.take(i+1, piles)...)
			}
			if score := layout.score(steps); score > bestScore && layout.explains(uses, reader.boards) {
				best = &layout
				bestSteps = steps
				bestScore = score
			}
		}
	}
	return best, bestSteps
}

// score counts the moves that are seen to happen less the jumps, and gives more for more disks.
func (l Layout) score(steps []Step) int {
	moves, jumps := 0, 0
	for _, step := range steps {
		switch {
		case step.Jumps:
			jumps++
		case step.follows:
			moves++
		}
	}
	if l.Disks() == 2 && (moves < 2 || jumps > 0 || !isTower(steps[len(steps)-1].Piles)) { // pairs of numbers could make any less
		return 0
	}
	return (moves - jumps) * l.Disks()
}

// explains reports whether the boards that were found take up most of what looks like disks. If not, they came by chance.
func (l Layout) explains(uses map[int]int, boards int) bool {
	if l.numbered && l.Disks() <= l.pegs { // each disk's number is also a peg's
		boards *= 2
	}
	return slices.ContainsFunc(l.sizes, func(size int) bool { return boards*4 >= uses[size]*3 })
}

func usesIn(lines [][]pile) map[int]int {
	uses := map[int]int{}
	for _, piles := range lines {
		for _, p := range piles {
			for _, size := range p.sizes {
				uses[size]++
			}
		}
	}
	return uses
}

// layoutsFor returns the layouts that the lines may have, the more usual first.
func layoutsFor(shape shape, lines [][]pile, uses map[int]int, o Options) (layouts []Layout) {
	for _, l := range withDisks(Layout{shape: shape, pegs: o.Pegs}, uses) {
		if l.Disks() < o.FewestDisks {
			continue
		}
		variant := l
		if shape.upright {
			l.borders = l.findBorders(lines)
			variant.borders = l.borders
			variant.numbered = true
		} else {
			l.Labels = l.findLabels(lines)
		}
		for _, l := range []Layout{l, variant} {
			if l.findOrder(lines) {
				layouts = append(layouts, l, l.mirrored())
			}
		}
	}
	return layouts
}

// withDisks returns a layout for each set of sizes that could be the disks. They rise evenly,
// and each is shown about as often as the others. Only what comes much more often is padding.
func withDisks(l Layout, uses map[int]int) (layouts []Layout) {
	sizes := slices.Sorted(maps.Keys(uses))
	const mostTried = 8 // as the smallest disk
	for first, smallest := range sizes[:min(len(sizes), mostTried)] {
		l.padding = 0
		if first > 0 && uses[sizes[0]]*2 >= uses[smallest]*3 {
			l.padding = sizes[0] + 1
		}
		common := slices.DeleteFunc(slices.Clone(sizes[first:]), func(size int) bool { return uses[size]*4 < uses[smallest] })
		for n := 1; n <= min(len(common), puzzle.MaxDisks) && uses[common[n-1]] > 1; n++ {
			if n > 2 && common[n-1]-common[n-2] != common[1]-common[0] {
				break
			}
			l.sizes = common[:n]
			layouts = append(layouts, l)
		}
	}
	return layouts
}

// findLabels returns the labels that most often stand by the piles of a whole board, or nil.
func (l Layout) findLabels(lines [][]pile) (best []string) {
	var piles []placed
	for _, line := range lines {
		for _, p := range line {
			piles = append(piles, placed{pile: p})
		}
	}
	uses := map[string]int{}
	firstOrder := map[string][]string{}
	most := 0
	for end := l.pegs; end <= len(piles); end++ {
		var labels []string
		for _, p := range piles[end-l.pegs : end] {
			if p.label != "" && !slices.Contains(labels, p.label) {
				labels = append(labels, p.label)
			}
		}
		if len(labels) < l.pegs {
			continue
		}
		if _, ok := l.board(piles[end-l.pegs : end]); !ok {
			continue
		}
		set := strings.Join(slices.Sorted(slices.Values(labels)), " ")
		if uses[set] == 0 {
			firstOrder[set] = labels
		}
		uses[set]++
		if uses[set] > most {
			best, most = firstOrder[set], uses[set]
		}
	}
	return best
}

// findBorders parts the columns in which disks stand at the widest gaps between them.
func (l Layout) findBorders(lines [][]pile) (borders []int) {
	used := map[int]bool{}
	for _, piles := range lines {
		for _, p := range piles {
			if _, ok := l.disksOf(p.sizes); ok {
				used[p.column] = true
			}
		}
	}
	columns := slices.Sorted(maps.Keys(used))
	var gaps []span
	for i := 1; i < len(columns); i++ {
		gaps = append(gaps, span{columns[i-1], columns[i]})
	}
	slices.SortStableFunc(gaps, func(a, b span) int { return cmp.Compare(b.end-b.start, a.end-a.start) })
	for _, gap := range gaps[:min(len(gaps), l.pegs-1)] {
		borders = append(borders, gap.middle()+1)
	}
	slices.Sort(borders)
	return borders
}

// findOrder learns from the first pile of several disks which end is its top. It fails if there is no board.
func (l *Layout) findOrder(lines [][]pile) (found bool) {
	g := &gatherer{Layout: l}
	for i, piles := range lines {
		for _, board := range g.add(i, piles) {
			found = true
			for _, pile := range board.Piles {
				if len(pile) > 1 {
					l.topFirst = pile[0] < pile[1]
					return true
				}
			}
		}
	}
	return found
}

// mirrored returns the layout of a program that gives its largest disk the lowest number.
func (l Layout) mirrored() Layout {
	l.sizes = slices.Clone(l.sizes)
	slices.Reverse(l.sizes)
	l.topFirst = !l.topFirst
	return l
}
