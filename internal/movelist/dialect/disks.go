package dialect

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/puzzle"
)

// noSuchDisk is the Disk of a move that names a disk smaller than the smallest.
const noSuchDisk = -1

// numbering turns a list's names for the disks into 1 for the smallest, and so on.
type numbering struct {
	smallest, step int
	names          []string // from the smallest, if they are not numbers
}

func (n numbering) disk(t token) int {
	if n.names != nil {
		return slices.Index(n.names, t.key) + 1 // a name that the sample lacks stands for any disk
	}
	value, err := strconv.Atoi(t.key)
	if steps := (value - n.smallest) / n.step; err == nil && steps >= 0 && n.smallest+steps*n.step == value {
		return steps + 1
	}
	return noSuchDisk
}

// String describes a numbering other than 1, 2, 3 from the smallest.
func (n numbering) String() string {
	switch {
	case n.names != nil:
		return "The list’s disks " + Excerpt([]byte(strings.Join(n.names, ", "))) + " are called 1, 2, … here."
	case n.step != 0 && (n.smallest != 1 || n.step != 1):
		return fmt.Sprintf("The list’s disks %d, %d, … are called 1, 2, … here.", n.smallest, n.smallest+n.step)
	}
	return ""
}

// findDisks finds the token that names the disk, notes it in the layouts, and
// returns how the disks are numbered.
func (s *sample) findDisks(p pegs, moves []candidate, layouts map[string]*layout) numbering {
	truth, _ := s.play(p, sightingsOf(moves))
	frames := map[string][]int{} // moves whose tokens line up, by their place in moves
	for k, m := range moves {
		frame := ""
		for _, t := range m.tokens[m.prompt:m.i] {
			frame += fmt.Sprint(t.kind == number)
		}
		frames[frame] = append(frames[frame], k)
	}
	names := make([]token, len(moves))
	for _, frame := range frames {
		column := s.diskColumn(moves, frame, truth)
		for _, k := range frame {
			if m := moves[k]; column >= 0 {
				layouts[m.shape].disk, names[k] = m.prompt+column, m.tokens[m.prompt+column]
			}
		}
	}
	return s.numberingOf(names)
}

// diskColumn returns the place of the disk in moves whose tokens line up, or −1.
func (s *sample) diskColumn(moves []candidate, frame, truth []int) int {
	model := moves[frame[len(frame)-1]]
	width := len(model.tokens) - model.prompt
	for _, k := range frame {
		m := moves[k]
		if width = min(width, len(m.tokens)-m.prompt); m.j-m.i != model.j-model.i {
			width = min(width, m.i-m.prompt)
		}
	}
	best, bestAgreement := -1, 0
	for column := range width {
		at := model.prompt + column
		if at == model.i || at == model.j {
			continue
		}
		names, distinct := make([]token, len(moves)), map[string]bool{}
		for _, k := range frame {
			names[k] = moves[k].tokens[moves[k].prompt+column]
			distinct[names[k].key] = true
		}
		numeric := model.tokens[at].kind == number
		switch {
		case namesDisk(model.tokens, at) && (s.lexer.pattern != nil || numeric && !counts(names, 3)):
			return column
		case len(distinct) < 2, numeric && counts(names, 2), at > model.j+6, !numeric && len(distinct) < 3 && len(moves) > 3:
			continue
		}
		// No word vouches for this column, and it may hold a time or a pile's height.
		numbering, agreement, judged := s.numberingOf(names), 0, 0
		for _, k := range frame {
			if k < len(truth) {
				if judged++; numbering.disk(names[k]) == truth[k] {
					agreement++
				}
			}
		}
		wanted := (judged + 1) / 2
		if !numeric || at > model.j || len(frame) < len(moves) {
			wanted = judged - judged/5
		}
		if len(truth) < len(moves) && (numeric && at < model.j || len(distinct) > 2) && halves(names) {
			return column // the list is illegal with or without it
		}
		if agreement >= wanted && agreement > bestAgreement {
			best, bestAgreement = column, agreement
		}
	}
	return best
}

// counts reports whether enough numbers keep rising, as a step's do and a disk's cannot.
func counts(names []token, atLeast int) bool {
	rises, pairs, last := 0, -1, 0
	for _, t := range names {
		if value, err := strconv.Atoi(t.key); err == nil {
			if pairs++; pairs > 0 && value > last {
				rises++
			}
			last = value
		}
	}
	return pairs+1 >= atLeast && rises*4 > pairs*3
}

// halves reports whether each name is used half as often as another, as disks are.
func halves(names []token) bool {
	uses := map[string]int{}
	for _, t := range names {
		uses[t.key]++
	}
	delete(uses, "")
	for i, n := range slices.Sorted(maps.Values(uses)) {
		if n != 1<<i {
			return false
		}
	}
	return true
}

// numberingOf relies on the smallest disk being the one that moves most often.
func (s *sample) numberingOf(names []token) numbering {
	uses, order := map[string]int{}, []string{}
	values := map[int]bool{}
	for _, t := range names {
		if t.key == "" {
			continue
		}
		if uses[t.key]++; uses[t.key] == 1 {
			order = append(order, t.key)
		}
		if value, err := strconv.Atoi(t.key); err == nil {
			values[value] = true
		}
	}
	if len(order) == 0 {
		return numbering{}
	}
	first := order[0]
	slices.SortStableFunc(order, func(a, b string) int { return cmp.Compare(uses[b], uses[a]) })
	if len(values) == 0 {
		return numbering{names: order}
	}
	sorted := slices.Sorted(maps.Keys(values))
	low, high, commonest := sorted[0], sorted[len(sorted)-1], order[0]
	step := 1
	if len(sorted) > 2 && low > 0 && high-low == (sorted[1]-low)*(len(sorted)-1) || len(sorted) == 2 && low > 4 {
		step = sorted[1] - low // sizes, such as 10, 20, 30
	}
	switch {
	case s.start.Disks() > 0 && !puzzle.IsTower(s.start) && low != 0: // any disk may move first, or most
	case len(order) > 1 && commonest == strconv.Itoa(high) && uses[commonest] > uses[order[1]] &&
		(first == commonest || len(order) > 2 && halves(names)) && low >= 0 && low <= step*len(order):
		return numbering{smallest: high, step: -step}
	case commonest == strconv.Itoa(low) && (low == 0 || step > 1):
		return numbering{smallest: low, step: step}
	}
	return numbering{smallest: 1, step: 1}
}
