package boards

import (
	"math/bits"
	"slices"
)

// Layout is all that is learnt about an output's boards.
type Layout struct {
	Labels []string // the pegs' names in the order of a Board's piles, or nil if they have none

	shape    shape
	pegs     int
	sizes    []int // as the disks are printed, from the smallest
	padding  int   // a size below this stands for no disk, as a 0 or a bare pole may
	topFirst bool  // a pile is printed from its top
	borders  []int // in an upright drawing, the column at which each peg but the first begins
	numbered bool  // in an upright drawing, each board has a line "1 2 3" that names its pegs
}

// Disks returns the number of disks on each board.
func (l *Layout) Disks() int { return len(l.sizes) }

// Without returns some lines with those of the boards made blank.
func (l *Layout) Without(lines []string) []string {
	rest := slices.Clone(lines)
	g := &gatherer{Layout: l}
	for i, line := range lines {
		for _, board := range g.add(i, l.shape.cut(line, l.pegs)) {
			clear(rest[board.FirstLine : board.LastLine+1])
		}
	}
	return rest
}

// disksOf turns printed sizes into disks. It fails if one is no disk's.
func (l *Layout) disksOf(sizes []int) (disks []int, ok bool) {
	for _, size := range sizes {
		if size < l.padding {
			continue
		}
		i := slices.Index(l.sizes, size)
		if i < 0 {
			return nil, false
		}
		disks = append(disks, i+1)
	}
	return disks, true
}

// board makes a board of a pile for each peg. It fails unless they hold every disk once.
func (l *Layout) board(piles []placed) (board Board, ok bool) {
	board = Board{Piles: make([][]int, l.pegs), FirstLine: piles[0].line, LastLine: piles[len(piles)-1].line}
	var seenDisks, seenPegs uint64 // a bit for each
	count := 0
	for peg, p := range piles {
		if l.Labels != nil {
			peg = slices.Index(l.Labels, p.label)
		}
		disks, ok := l.disksOf(p.sizes)
		if !ok || peg < 0 || seenPegs&(1<<peg) != 0 {
			return Board{}, false
		}
		if l.topFirst {
			slices.Reverse(disks)
		}
		board.Piles[peg] = disks
		seenPegs |= 1 << peg
		for _, disk := range disks {
			seenDisks |= 1 << (disk - 1)
		}
		count += len(disks)
	}
	hasNoneTwice := bits.OnesCount64(seenDisks) == count
	return board, count == len(l.sizes) && hasNoneTwice
}

// placed is a pile and its line.
type placed struct {
	pile
	line int
}

// gatherer puts the piles of successive lines together.
type gatherer struct {
	*Layout
	recent     []placed // the piles since the last board; in an upright drawing, each peg's so far
	seenLabels bool     // the line "1 2 3" has come since the last board
}

// add takes a line's piles, and returns the boards that they complete.
func (g *gatherer) add(line int, piles []pile) (boards []Board) {
	if g.shape.upright {
		return g.addLevel(line, piles)
	}
	if len(piles) > g.pegs && len(piles) < 2*g.pegs {
		piles = piles[len(piles)-g.pegs:] // the others count the steps
	}
	isWholeLine := len(piles) >= g.pegs // its boards share no pile with another line
	if isWholeLine {
		g.recent = nil
	}
	for _, p := range piles {
		g.recent = append(g.recent, placed{pile: p, line: line})
		if len(g.recent) < g.pegs {
			continue
		}
		board, ok := g.board(g.recent)
		if ok {
			boards = append(boards, board)
		}
		if ok || isWholeLine {
			g.recent = nil
		} else { // the board may begin a pile later
			g.recent = g.recent[1:]
		}
	}
	return boards
}

// addLevel takes one line of an upright drawing.
func (g *gatherer) addLevel(line int, piles []pile) []Board {
	var sizes []int
	for _, p := range piles {
		sizes = append(sizes, p.sizes...)
	}
	if g.numbered && !g.seenLabels && slices.Equal(sizes, []int{1, 2, 3, 4}[:g.pegs]) {
		g.seenLabels = true
		return nil
	}
	disks, ok := g.disksOf(sizes)
	if !ok {
		g.recent = nil
	}
	if len(disks) == 0 {
		return nil
	}
	if g.recent == nil || g.holdsAny(sizes) { // a disk that comes again belongs to the next board
		g.recent = slices.Repeat([]placed{{line: line}}, g.pegs)
	}
	for _, p := range piles {
		peg, _ := slices.BinarySearch(g.borders, p.column+1) // the number of borders at or before its column
		g.recent[peg].sizes = append(g.recent[peg].sizes, p.sizes...)
	}
	board, ok := g.board(g.recent)
	if !ok {
		return nil
	}
	board.LastLine = line
	g.recent = nil
	g.seenLabels = false
	return []Board{board}
}

// holdsAny reports whether the board so far has a disk of one of some sizes.
func (g *gatherer) holdsAny(sizes []int) bool {
	for _, p := range g.recent {
		for _, size := range sizes {
			if size >= g.padding && slices.Contains(p.sizes, size) {
				return true
			}
		}
	}
	return false
}
