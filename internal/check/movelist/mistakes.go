package movelist

import (
	"slices"

	"hanoi/internal/puzzle"
)

// Mistake is a common bug in the classic recursion, known by the list that it prints.
type Mistake uint8

// The mistakes.
const (
	NoMistakeKnown Mistake = iota
	FirstCallUnswapped
	SecondCallUnswapped
	NeitherCallSwapped
	CallsExchanged
	FirstCallWrong
	SecondCallWrong
	MoveBeforeCalls
	MoveAfterCalls
	NoFirstCall
	NoSecondCall
	OnlyBaseCasePrints
	BaseCaseSilent
	BaseCaseToSpare
	MoveToSpare
	MovesBackwards
)

// recursion is a procedure in brief. In its body "AB" moves disk n from the start to
// the spare, and "ABC" calls for n−1 disks from the start to the spare, via the goal.
// The machine stops at an illegal move, where a program prints on; a test holds these to it.
type recursion struct {
	mistake    Mistake
	base, body []string
}

func mistakes() []recursion {
	const first, move, second = "ABC", "AC", "BCA"
	base := []string{move}
	all := []recursion{
		{FirstCallUnswapped, base, []string{"ACB", move, second}},
		{SecondCallUnswapped, base, []string{first, move, "ACB"}},
		{NeitherCallSwapped, base, []string{"ACB", move, "ACB"}},
		{CallsExchanged, base, []string{second, move, first}},
		{MoveBeforeCalls, base, []string{move, first, second}},
		{MoveAfterCalls, base, []string{first, second, move}},
		{NoFirstCall, base, []string{move, second}},
		{NoSecondCall, base, []string{first, move}},
		{OnlyBaseCasePrints, base, []string{first, second}},
		{BaseCaseSilent, nil, []string{first, move, second}},
		{BaseCaseToSpare, []string{"AB"}, []string{first, move, second}},
		{MoveToSpare, base, []string{first, "AB", second}},
		{MovesBackwards, []string{"CA"}, []string{first, "CA", second}},
	}
	for _, pegs := range []string{"ABC", "BAC", "BCA", "CAB", "CBA"} {
		if pegs != first {
			all = append(all, recursion{FirstCallWrong, base, []string{pegs, move, second}})
		}
		if pegs != second {
			all = append(all, recursion{SecondCallWrong, base, []string{first, move, pegs}})
		}
	}
	return all
}

// strip takes what a call prints off the front of a list, and reports whether it was there.
func (r recursion) strip(list []puzzle.Move, n int, pegs [3]puzzle.Peg) (rest []puzzle.Move, ok bool) {
	steps := r.body
	if n == 1 {
		steps = r.base
	}
	for _, s := range steps {
		from, to := pegs[s[0]-'A'], pegs[s[1]-'A']
		if len(s) == 3 {
			list, ok = r.strip(list, n-1, [3]puzzle.Peg{from, pegs[s[2]-'A'], to})
			if !ok {
				return nil, false
			}
			continue
		}
		if !beginsWith(list, puzzle.Move{Disk: n, From: from, To: to}) {
			return nil, false
		}
		list = list[1:]
	}
	return list, true
}

// beginsWith reports whether a list's first move is a given one. The list need not name the disk.
func beginsWith(list []puzzle.Move, move puzzle.Move) bool {
	if len(list) == 0 {
		return false
	}
	if list[0].Disk == 0 {
		move.Disk = 0
	}
	return list[0] == move
}

// diagnosis is a mistake, and the puzzle for which it prints a list.
type diagnosis struct {
	mistake Mistake
	from    puzzle.Peg
	task
}

// diagnose returns every mistake that prints exactly a list, for a puzzle that fits.
func diagnose(list []puzzle.Move, fits func(diagnosis) bool) (found []diagnosis) {
	const mostDisks = 12 // their moves fill the lookahead
	for _, pegs := range [][3]puzzle.Peg{{0, 1, 2}, {0, 2, 1}, {2, 1, 0}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}} {
		for _, r := range mistakes() {
			for disks := 2; disks <= mostDisks; disks++ {
				d := diagnosis{r.mistake, pegs[0], task{disks, pegs[2]}}
				if rest, ok := r.strip(list, disks, pegs); ok && len(rest) == 0 && fits(d) {
					found = append(found, d)
				}
			}
		}
	}
	// The usual puzzle is from A. If a mistake explains the list for that, the others are chance.
	if len(found) > 0 && found[0].from == puzzle.A {
		found = slices.DeleteFunc(found, func(d diagnosis) bool { return d.from != puzzle.A })
	}
	return found
}
