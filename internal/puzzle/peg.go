// Package puzzle holds the rules of the Tower of Hanoi: pegs, positions, moves
// and the distance to the goal. It never chooses a move.
package puzzle

import (
	"errors"
	"strings"
)

// Peg is one of A, B and C, from the left.
type Peg uint8

// The three pegs.
const (
	A Peg = iota
	B
	C
)

// Pegs returns the pegs from the left.
func Pegs() [3]Peg { return [3]Peg{A, B, C} }

// Third returns the peg that is neither of two different pegs.
func Third(p, q Peg) Peg { return A + B + C - p - q }

// String returns the peg's letter.
func (p Peg) String() string { return "ABC"[p : p+1] }

// ParsePeg reads A, B or C in either case, or 1, 2 or 3.
func ParsePeg(name string) (Peg, error) {
	if i := strings.Index("ABCabc123", name); i >= 0 && len(name) == 1 {
		return Peg(i % 3), nil
	}
	return A, errors.New("a peg is A, B or C (or 1, 2 or 3)")
}
