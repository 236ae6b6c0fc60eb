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

// Two values of a move's Disk.
const (
	anyDisk    = 0  // the move names none
	noSuchDisk = -1 // it names one that the list's numbering does not have
)

// diskPlace is where a move names its disk. The zero value is nowhere.
type diskPlace struct {
	marked bool // after a word such as "disk", if it has one
	// Otherwise it is the nth token of a kind after the first peg, or before it if nth is negative.
	// Counting from the peg keeps a prompt from shifting it.
	kind wording.Kind
	nth  int
}

// find returns the place of a move's disk, or nowhere.
func (p diskPlace) find(rt route) int {
	if p.marked && rt.hasMarkedDisk() {
		return rt.markedDisk()
	}
	if p.nth == 0 {
		return nowhere
	}
	const farthest = 6 // tokens after the second peg
	tokens := rt.through(farthest)
	direction := cmp.Compare(p.nth, 0)
	passed := 0
	for i := rt.peg1 + direction; i >= 0 && i < len(tokens); i += direction {
		if i == rt.peg2 || tokens[i].Kind != p.kind {
			continue
		}
		passed += direction
		if passed == p.nth {
			return i
		}
	}
	return nowhere
}

// numbering turns a list's names for the disks into 1 for the smallest, and so on.
type numbering struct {
	diskPlace
	smallest, step int      // for 10, 20, 30 both are 10. The step is negative if the smallest disk has the highest number.
	names          []string // from the smallest, if they are not numbers
}

func (n numbering) disk(t token) int {
	if n.names != nil {
		i := slices.IndexFunc(n.names, func(name string) bool { return strings.EqualFold(name, t.Key) })
		if i < 0 { // the sample may lack the largest
			return anyDisk
		}
		return i + 1
	}
	offset := t.Value() - n.smallest
	if !t.IsNumber() || offset%n.step != 0 || offset/n.step < 0 {
		return noSuchDisk
	}
	return offset/n.step + 1
}

// diskIn returns the disk that a move names.
func (n numbering) diskIn(rt route) int {
	if i := n.find(rt); i != nowhere {
		return n.disk(rt.tokens[i])
	}
	return anyDisk
}

// DiskNames returns the list's names for the smallest disks, unless they are 1, 2, 3.
func (r *Reader) DiskNames() []string {
	n := r.disks
	isUsual := n.smallest == 1 && n.step == 1
	if n.names != nil || isUsual {
		return n.names
	}
	return []string{strconv.Itoa(n.smallest), strconv.Itoa(n.smallest + n.step)}
}

// towerIn returns the height of a tower such as [3, 2, 1] in some rows, or 0.
// They must show an empty peg too, or else the largest number may be a floor that every peg has.
func towerIn(rows []*row) int {
	var joined strings.Builder
	for _, r := range rows {
		joined.WriteString(strings.ReplaceAll(r.text, " ", ""))
	}
	text := joined.String()
	if !strings.Contains(text, "[]") {
		return 0
	}
	pile := "1"
	for disks := 2; disks <= puzzle.MaxDisks; disks++ {
		pile = strconv.Itoa(disks) + "," + pile
		if strings.Contains(text, "["+pile+"]") {
			return disks
		}
	}
	return 0
}

// column returns a token of each route, or the zero token where its place is nowhere.
func column(routes []route, place func(route) int) []token {
	tokens := make([]token, len(routes))
	for i, rt := range routes {
		if at := place(rt); at != nowhere {
			tokens[i] = rt.tokens[at]
		}
	}
	return tokens
}

func isMissing(t token) bool { return t.Key == "" }

// findDisks finds where the moves name their disks, and how those are numbered.
func (l *learner) findDisks(moves []route) numbering {
	played, _ := l.play(l.pegs, moves)
	place := l.findDiskPlace(moves, played)
	names := column(moves, place.find)
	n := l.numberingOf(names)
	// If the smallest disk goes unnamed, nothing shows where the numbers begin. Unless the second move bears them out, they are ignored.
	isLegal := len(played) == len(moves)
	if isLegal && leavesSmallestUnnamed(names) && n.disk(names[1]) != played[1] {
		return n
	}
	n.diskPlace = place
	return n
}

// leavesSmallestUnnamed reports whether, of the first four moves, just the first and the third name no disk.
func leavesSmallestUnnamed(names []token) bool {
	if len(names) < 4 {
		return false
	}
	return isMissing(names[0]) && !isMissing(names[1]) && isMissing(names[2]) && !isMissing(names[3])
}

// findDiskPlace tries the places near the pegs. Played has the disks that really move, up to the first illegal move.
func (l *learner) findDiskPlace(moves []route, played []int) diskPlace {
	marked := markedNumbersAreDisks(moves)
	best := diskPlace{marked: marked}
	bestScore := 0
	for _, kind := range []wording.Kind{wording.Number, wording.Letter, wording.Word} {
		for _, nth := range []int{-1, -2, -3, 1, 2} {
			place := diskPlace{marked: marked, kind: kind, nth: nth}
			if score := l.scoreAsDisks(place, moves, played); score > bestScore {
				best = place
				bestScore = score
			}
		}
	}
	return best
}

// markedNumbersAreDisks reports whether the number after a word such as "disk" names one, and does not count the steps.
// A disk's number rises with every move only if no disk moves twice, so all leave one peg.
func markedNumbersAreDisks(moves []route) bool {
	if moves[0].fitsPattern || all(moves, moves[0].sameSource) {
		return true
	}
	return !rises(column(moves, route.markedDisk), max(len(moves), movesOfTwoDisks))
}

// scoreAsDisks says how surely a place names the disks in the moves where no word marks one, or returns 0.
func (l *learner) scoreAsDisks(place diskPlace, moves []route, played []int) int {
	names := column(moves, func(rt route) int {
		if place.marked && rt.hasMarkedDisk() {
			return nowhere
		}
		return place.find(rt)
	})
	uses := usesOf(names)
	model := l.main.model()
	isEarly := place.find(model) < model.peg2
	isInBoard := !isEarly && l.main.marks.Has(wording.ThirdMark)
	if isInBoard || !place.mayHoldDisks(names, len(uses)) {
		return 0
	}
	isUsualPlace := place.kind == wording.Number && isEarly
	isIllegal := len(played) < len(names)
	if isIllegal && (isUsualPlace || len(uses) > 2) && usesHalve(uses) { // they do no harm: the list is illegal with or without them
		return math.MaxInt
	}
	// The place may hold a time, or a pile's height. Four fifths must agree with the moves, or half in the usual place.
	agreeing, compared := l.agreement(names, played)
	wanted := compared - compared/5
	if isUsualPlace && compared == len(played) {
		wanted = (compared + 1) / 2
	}
	if agreeing < wanted {
		return 0
	}
	return agreeing
}

// mayHoldDisks reports whether the names at a place, of which so many differ, could be those of disks.
func (p diskPlace) mayHoldDisks(names []token, distinct int) bool {
	if distinct < 2 {
		return false
	}
	switch p.kind {
	case wording.Number:
		return !rises(names, 2)
	case wording.Letter:
		return distinct > 2 || len(names) <= movesOfTwoDisks
	}
	mayBePartOfPeg := p.nth > 0 || wording.HasRole(names, wording.PegWord|wording.Marker) // as in "far left"
	return distinct > 2 && !mayBePartOfPeg
}

// agreement counts the legal moves that have a name, and those of them whose name is that of the disk which moves.
func (l *learner) agreement(names []token, played []int) (agreeing, compared int) {
	n := l.numberingOf(names)
	for i, disk := range played {
		if isMissing(names[i]) {
			continue
		}
		compared++
		if n.disk(names[i]) == disk {
			agreeing++
		}
	}
	return agreeing, compared
}

// rises reports whether there are enough numbers, and over three quarters are higher than the last, as a step's are.
func rises(names []token, atLeast int) bool {
	numbers := where(names, token.IsNumber)
	higher := 0
	for i := 1; i < len(numbers); i++ {
		if numbers[i].Value() > numbers[i-1].Value() {
			higher++
		}
	}
	return len(numbers) >= atLeast && 4*higher > 3*(len(numbers)-1)
}

// usesOf counts how often each key comes.
func usesOf(names []token) map[string]int {
	uses := map[string]int{}
	for _, t := range names {
		if !isMissing(t) {
			uses[t.Key]++
		}
	}
	return uses
}

// usesHalve reports whether the names are used 1, 2, 4, 8 times and so on, as disks are.
func usesHalve(uses map[string]int) bool {
	for i, n := range slices.Sorted(maps.Values(uses)) {
		if n != 1<<i {
			return false
		}
	}
	return true
}

// diskTally is the names that the moves give their disks.
type diskTally struct {
	uses      map[string]int
	commonest []token // each name once, from the commonest
	values    []int   // of those that are numbers, from the lowest
	first     token   // the first move's
}

func tallyOf(names []token) diskTally {
	t := diskTally{uses: usesOf(names), first: names[0]}
	for _, name := range names {
		if isMissing(name) || indexOfKey(t.commonest, name) >= 0 {
			continue
		}
		t.commonest = append(t.commonest, name)
		if name.IsNumber() {
			t.values = append(t.values, name.Value())
		}
	}
	slices.SortStableFunc(t.commonest, func(a, b token) int { return cmp.Compare(t.uses[b.Key], t.uses[a.Key]) })
	slices.Sort(t.values)
	return t
}

// step returns the difference between neighbouring disks. It is 1 unless the numbers look like sizes, such as 10, 20, 30.
func (t diskTally) step() int {
	if len(t.values) < 2 {
		return 1
	}
	lowest := t.values[0]
	gap := t.values[1] - lowest
	areSizes := lowest > 0 && lastOf(t.values)-lowest == gap*(len(t.values)-1)
	if len(t.values) == 2 { // any two are evenly spaced, and a bug may well give the disks 2 and 4
		const highestPlainNumber = 4
		areSizes = lowest > highestPlainNumber
	}
	if !areSizes {
		return 1
	}
	return max(gap, 1)
}

// countsFromLargest reports whether the smallest disk, which moves most often, has the highest number.
func (t diskTally) countsFromLargest() bool {
	if len(t.commonest) < 2 {
		return false
	}
	top, next := t.commonest[0], t.commonest[1]
	highestMovesMost := top.Value() == lastOf(t.values) && t.uses[top.Key] > t.uses[next.Key]
	falls := slices.IsSortedFunc(t.commonest, func(a, b token) int { return cmp.Compare(b.Value(), a.Value()) })
	allBearItOut := len(t.commonest) > 2 && usesHalve(t.uses) && falls
	lowest := t.values[0]
	endsNearZero := lowest >= 0 && lowest <= t.step()*len(t.commonest)
	return highestMovesMost && endsNearZero && (t.first.Key == top.Key || allBearItOut)
}

// numberingOf relies on the smallest disk being the one that moves most often.
func (l *learner) numberingOf(names []token) numbering {
	usual := numbering{smallest: 1, step: 1}
	t := tallyOf(names)
	if len(t.commonest) == 0 {
		return usual
	}
	if len(t.values) == 0 {
		return numbering{names: excerptsOf(t.commonest)}
	}
	lowest := t.values[0]
	isScattered := l.start.Disks() > 0 && !puzzle.IsTower(l.start) // then any disk may move first, or most
	lowestIsSmallest := t.commonest[0].Value() == lowest || l.rules != puzzle.Classic
	switch {
	case isScattered && lowest != 0:
		return usual
	case t.countsFromLargest():
		return numbering{smallest: lastOf(t.values), step: -t.step()}
	case lowestIsSmallest && (lowest == 0 || t.step() > 1):
		return numbering{smallest: lowest, step: t.step()}
	}
	return usual
}
