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
			steps, boards := layout.readAll(lines, o.Start)
			if score := layout.score(steps); score > bestScore && layout.explains(uses, boards) {
				best = &layout
				bestSteps = steps
				bestScore = score
			}
		}
	}
	return best, bestSteps
}

// readAll returns the steps in some lines, and the number of their boards.
func (l *Layout) readAll(lines [][]pile, start puzzle.Position) (steps []Step, boards int) {
	reader := l.NewReader(start)
	for i, piles := range lines {
		steps = append(steps, reader.take(i+1, piles)...)
	}
	return steps, reader.boards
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
	// With two disks, a list of moves such as "1 2" could pass for boards. Only a flawless run that ends in a tower counts.
	isFlawless := moves >= 2 && jumps == 0 && isTower(steps[len(steps)-1].Piles)
	if l.Disks() == 2 && !isFlawless {
		return 0
	}
	return (moves - jumps) * l.Disks()
}

// explains reports whether the boards that were found take up three quarters of the uses of some disk's size.
// If not, they came by chance.
func (l Layout) explains(uses map[int]int, boards int) bool {
	if l.numbered && l.Disks() <= l.pegs { // each disk's number is also a peg's
		boards *= 2
	}
	return slices.ContainsFunc(l.sizes, func(size int) bool { return boards*4 >= uses[size]*3 })
}

// usesIn counts how often each size is printed.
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
		for _, variant := range l.withPegs(lines) {
			if variant.findOrder(lines) {
				layouts = append(layouts, variant, variant.mirrored())
			}
		}
	}
	return layouts
}

// withPegs returns a layout for each way to tell which pile is which peg's, the more usual first.
func (l Layout) withPegs(lines [][]pile) []Layout {
	if l.shape.upright {
		l.borders = l.findBorders(lines)
		numbered := l
		numbered.numbered = true
		return []Layout{l, numbered}
	}
	labelled := l
	labelled.Labels = l.findLabels(lines)
	return []Layout{labelled, l}
}

// withDisks returns a layout for each set of sizes that could be the disks. They rise evenly,
// and each is shown about as often as the others. Only what comes much more often is padding.
func withDisks(l Layout, uses map[int]int) (layouts []Layout) {
	const mostTried = 8 // as the smallest disk
	sizes := slices.Sorted(maps.Keys(uses))
	for i, smallest := range sizes[:min(len(sizes), mostTried)] {
		lowest := sizes[0]
		l.padding = 0
		if i > 0 && 2*uses[lowest] >= 3*uses[smallest] { // half as often again
			l.padding = lowest + 1
		}
		isRare := func(size int) bool { return 4*uses[size] < uses[smallest] } // as a step's number is
		common := slices.DeleteFunc(slices.Clone(sizes[i:]), isRare)
		for last := range mostDisksIn(common, uses) {
			l.sizes = common[:last+1]
			layouts = append(layouts, l)
		}
	}
	return layouts
}

// mostDisksIn returns how many of some sizes, from the first, rise evenly and are each shown more than once.
func mostDisksIn(sizes []int, uses map[int]int) int {
	for i, size := range sizes {
		isUneven := i > 1 && size-sizes[i-1] != sizes[1]-sizes[0]
		if i == puzzle.MaxDisks || uses[size] < 2 || isUneven {
			return i
		}
	}
	return len(sizes)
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
		window := piles[end-l.pegs : end]
		labels := distinctLabels(window)
		if len(labels) < l.pegs {
			continue
		}
		if _, ok := l.board(window); !ok {
			continue
		}
		set := strings.Join(slices.Sorted(slices.Values(labels)), " ")
		if uses[set] == 0 {
			firstOrder[set] = labels
		}
		uses[set]++
		if uses[set] > most {
			best = firstOrder[set]
			most = uses[set]
		}
	}
	return best
}

func distinctLabels(piles []placed) (labels []string) {
	for _, p := range piles {
		if p.label != "" && !slices.Contains(labels, p.label) {
			labels = append(labels, p.label)
		}
	}
	return labels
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
		gaps = append(gaps, span{start: columns[i-1], end: columns[i]})
	}
	slices.SortStableFunc(gaps, func(a, b span) int { return cmp.Compare(b.width(), a.width()) })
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
