package dialect

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/check/wording"
	"hanoi/internal/puzzle"
)

// noSuchDisk is the Disk of a move that names a disk smaller than the smallest.
const noSuchDisk = -1

// diskPlace is where a move names its disk.
type diskPlace struct {
	marked bool         // after a word such as "disk", if it has one
	kind   wording.Kind // otherwise in the nth token of this kind after its first peg, or before it if negative
	nth    int
}

// numbering turns a list's names for the disks into 1 for the smallest, and so on.
type numbering struct {
	diskPlace
	smallest, step int
	names          []string // from the smallest, if they are not numbers
}

func (n numbering) disk(t token) int {
	if n.names != nil {
		// A name that the sample lacks comes out as 0, which stands for any disk.
		return slices.IndexFunc(n.names, func(name string) bool { return strings.EqualFold(name, t.Key) }) + 1
	}
	if steps := (t.Value() - n.smallest) / n.step; t.IsNumber() && steps >= 0 && n.smallest+steps*n.step == t.Value() {
		return steps + 1
	}
	return noSuchDisk
}

// DiskNames returns the list's names for the smallest disks, unless they are 1, 2, 3.
func (r *Reader) DiskNames() []string {
	if n := r.disks; n.names == nil && (n.smallest != 1 || n.step != 1) {
		return []string{strconv.Itoa(n.smallest), strconv.Itoa(n.smallest + n.step)}
	}
	return r.disks.names
}

// towerIn looks for piles such as [3, 2, 1] and []. With no empty one, the largest number may be a floor.
func towerIn(rows []*row) int {
	var text strings.Builder
	for _, r := range rows {
		text.WriteString(strings.ReplaceAll(r.text, " ", ""))
	}
	for disks, pile := 2, "1]"; disks <= puzzle.MaxDisks && strings.Contains(text.String(), "[]"); disks++ {
		pile = strconv.Itoa(disks) + "," + pile
		if strings.Contains(text.String(), "["+pile) {
			return disks
		}
	}
	return 0
}

// find returns the place of a move's disk, or −1. It counts from the first peg, so a prompt does not shift it.
func (n diskPlace) find(rt route) int {
	if k := rt.markedDisk(); k >= 0 && n.marked {
		return k
	}
	left := n.nth
	step := cmp.Compare(n.nth, 0)
	for k := rt.peg1 + step; left != 0 && k >= 0 && k < min(len(rt.tokens), rt.peg2+7); k += step {
		if k != rt.peg2 && rt.tokens[k].Kind == n.kind {
			left -= step
			if left == 0 {
				return k
			}
		}
	}
	return -1
}

// diskIn returns the disk that a move names, or 0.
func (n numbering) diskIn(rt route) int {
	if k := n.find(rt); k >= 0 {
		return n.disk(rt.tokens[k])
	}
	return 0
}

// column returns a token of each route, or the zero token where place is negative.
func column(routes []route, place func(route) int) []token {
	tokens := make([]token, len(routes))
	for i, rt := range routes {
		if k := place(rt); k >= 0 {
			tokens[i] = rt.tokens[k]
		}
	}
	return tokens
}

// findDisks finds where the moves name their disks, and how those are numbered.
func (l *learner) findDisks(moves []route) {
	played, _ := l.play(l.pegs, moves)
	// A disk's number rises with every move only if no disk moves twice, so all leave one peg.
	marked := moves[0].fitsPattern || all(moves, moves[0].sameSource) || !rises(column(moves, route.markedDisk), max(len(moves), 3))
	best := 0
	found := diskPlace{marked: marked}
	for _, kind := range []wording.Kind{wording.Number, wording.Letter, wording.Word} {
		for _, nth := range []int{-1, -2, -3, 1, 2} {
			s := diskPlace{marked, kind, nth}
			names := column(moves, func(rt route) int {
				if marked && rt.markedDisk() >= 0 {
					return -1
				}
				return s.find(rt)
			})
			if score := l.scoreAsDisks(s, s.find(l.main.model()) < l.main.model().peg2, names, played); score > best {
				best, found = score, s
			}
		}
	}
	names := column(moves, found.find)
	l.disks = l.numberingOf(names)
	// If the smallest disk goes unnamed, nothing shows where the numbers begin.
	isUnnamed := len(moves) > 3 && names[0].Key == "" && names[2].Key == "" && names[1].Key != "" && names[3].Key != ""
	if !isUnnamed || len(played) < len(moves) || l.disks.disk(names[1]) == played[1] {
		l.disks.diskPlace = found
	}
}

// scoreAsDisks says how surely the names at a spot that no word marks are the disks', or returns 0.
// An early spot comes before the second peg.
func (l *learner) scoreAsDisks(s diskPlace, early bool, names []token, played []int) int {
	uses := usesOf(names)
	numeric := s.kind == wording.Number
	switch {
	case len(uses) < 2, numeric && rises(names, 2), s.kind == wording.Letter && len(uses) < 3 && len(names) > 3:
		return 0
	case !early && l.main.marks&wording.ThirdMark != 0: // it is in a board
		return 0
	case s.kind == wording.Word && (len(uses) < 3 || s.nth > 0 || wording.HasRole(names, wording.PegWord|wording.Marker)):
		return 0 // it may be part of a peg's name
	case len(played) < len(names) && (numeric && early || len(uses) > 2) && usesHalve(uses):
		return math.MaxInt // the list is illegal with or without them
	}
	// The spot may hold a time, or a pile's height.
	numbering := l.numberingOf(names)
	agreement := 0
	judged := 0
	for k, disk := range played {
		if names[k].Key != "" {
			judged++
			agreement += oneIf(numbering.disk(names[k]) == disk)
		}
	}
	wanted := judged - judged/5
	if numeric && early && judged == len(played) {
		wanted = (judged + 1) / 2
	}
	if agreement < wanted {
		return 0
	}
	return agreement
}

// rises reports whether enough numbers keep rising, as a step's do.
func rises(names []token, atLeast int) bool {
	names = slices.DeleteFunc(slices.Clone(names), func(t token) bool { return !t.IsNumber() })
	risen := 0
	for k := 1; k < len(names); k++ {
		risen += oneIf(names[k].Value() > names[k-1].Value())
	}
	return len(names) >= atLeast && risen*4 > (len(names)-1)*3
}

func usesOf(names []token) map[string]int {
	uses := map[string]int{}
	for _, t := range names {
		uses[t.Key]++
	}
	delete(uses, "")
	return uses
}

// usesHalve reports whether each name is used half as often as another, as disks are.
func usesHalve(uses map[string]int) bool {
	for i, n := range slices.Sorted(maps.Values(uses)) {
		if n != 1<<i {
			return false
		}
	}
	return true
}

// numberingOf relies on the smallest disk being the one that moves most often.
func (l *learner) numberingOf(names []token) numbering {
	usual := numbering{smallest: 1, step: 1}
	uses := usesOf(names)
	var order []token // from the commonest
	var values []int
	for _, t := range names {
		if t.Key != "" && pegs(order).index(t) < 0 {
			order = append(order, t)
			if t.IsNumber() {
				values = append(values, t.Value())
			}
		}
	}
	if len(order) == 0 {
		return usual
	}
	slices.SortStableFunc(order, func(a, b token) int { return cmp.Compare(uses[b.Key], uses[a.Key]) })
	slices.Sort(values)
	if len(values) == 0 {
		return numbering{names: pegs(order).names()}
	}
	low := values[0]
	high := values[len(values)-1]
	commonest := order[0].Value()
	step := 1
	if len(values) > 2 && low > 0 && high-low == (values[1]-low)*(len(values)-1) || len(values) == 2 && low > 4 {
		step = max(values[1]-low, 1) // sizes, such as 10, 20, 30
	}
	falls := slices.IsSortedFunc(order, func(a, b token) int { return cmp.Compare(b.Value(), a.Value()) })
	switch {
	case l.start.Disks() > 0 && !puzzle.IsTower(l.start) && low != 0: // any disk may move first, or most
	case len(order) > 1 && commonest == high && uses[order[0].Key] > uses[order[1].Key] &&
		(names[0].Key == order[0].Key || len(order) > 2 && usesHalve(uses) && falls) && low >= 0 && low <= step*len(order):
		return numbering{smallest: high, step: -step}
	case (commonest == low || l.rules != puzzle.Classic) && (low == 0 || step > 1):
		return numbering{smallest: low, step: step}
	}
	return usual
}
