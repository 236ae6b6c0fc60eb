package puzzle

import (
	"fmt"
	"math/bits"
	"strings"
)

// MaxDisks is the largest tower: its 2^64−1 moves just fit a uint64.
const MaxDisks = 64

// Position says which peg each disk is on. Disk 1 is the smallest. The order of
// a pile is not stored, so an illegal pile cannot be represented. Positions are
// values, and can be compared with ==.
type Position struct {
	// In each pile, bit d−1 stands for disk d. An array would not be kept in
	// registers, which makes Apply several times slower.
	a, b, c, d uint64
}

func (p Position) all() uint64 { return p.a | p.b | p.c | p.d }

func (p Position) pile(peg Peg) uint64 {
	disks := p.a
	if peg == B {
		disks = p.b
	}
	if peg == C {
		disks = p.c
	}
	if peg == D {
		disks = p.d
	}
	return disks
}

// toggle adds disks to a pile, or takes them away if they are there.
func (p Position) toggle(peg Peg, disks uint64) Position {
	switch peg {
	case A:
		p.a ^= disks
	case B:
		p.b ^= disks
	case C:
		p.c ^= disks
	default:
		p.d ^= disks
	}
	return p
}

// TowerMoves returns 2^disks−1, the moves that it takes to carry a tower.
func TowerMoves(disks int) uint64 { return 1<<disks - 1 }

// Tower returns the position with all of 1 to MaxDisks disks on one peg.
func Tower(disks int, on Peg) Position { return Position{}.toggle(on, 1<<disks-1) }

// Restack returns p with disks 1 to n lifted onto one peg, as if by many moves.
func Restack(p Position, n int, on Peg) Position {
	small := uint64(1)<<n - 1
	return Position{p.a &^ small, p.b &^ small, p.c &^ small, p.d &^ small}.toggle(on, small)
}

// Smallest returns the position of disks 1 to n alone.
func Smallest(p Position, n int) Position {
	small := uint64(1)<<n - 1
	return Position{p.a & small, p.b & small, p.c & small, p.d & small}
}

// Overlay returns p with its smallest disks placed as in a position of fewer disks.
func Overlay(p, small Position) Position {
	all := small.all()
	return Position{p.a&^all | small.a, p.b&^all | small.b, p.c&^all | small.c, p.d&^all | small.d}
}

// ParsePosition reads one peg letter for each disk, largest disk first.
func (r Rules) ParsePosition(letters string) (Position, error) {
	var p Position
	names := strings.Split(letters, "")
	if len(names) < 1 || len(names) > r.MostDisks() {
		return p, fmt.Errorf("a position has 1 to %d peg letters, largest disk first, such as CAB", r.MostDisks())
	}
	for i, name := range names {
		peg, err := r.ParsePeg(name)
		if err != nil {
			return Position{}, fmt.Errorf("letter %d is %q, but %w", i+1, name, err)
		}
		p = p.toggle(peg, 1<<(len(names)-1-i))
	}
	return p, nil
}

// String returns one peg letter for each disk, largest disk first.
func (p Position) String() string {
	var letters strings.Builder
	for disk := p.Disks(); disk > 0; disk-- {
		letters.WriteString(p.PegOf(disk).String())
	}
	return letters.String()
}

// Disks returns the number of disks.
func (p Position) Disks() int { return bits.Len64(p.all()) }

// PegOf returns the peg that a disk, from 1 to Disks, is on.
func (p Position) PegOf(disk int) Peg {
	return Peg(p.b>>(disk-1)&1)*B + Peg(p.c>>(disk-1)&1)*C + Peg(p.d>>(disk-1)&1)*D
}

// Top returns the top disk of a peg, or 0 if the peg is empty.
func (p Position) Top(peg Peg) int {
	disks := p.pile(peg)
	return bits.Len64(disks & -disks)
}

// Misplaced returns the largest disk that is not on the goal, or 0.
func Misplaced(p Position, goal Peg) int { return bits.Len64(p.all() &^ p.pile(goal)) }

// IsTower reports whether all disks are on one peg.
func IsTower(p Position) bool { return p == Tower(p.Disks(), p.PegOf(1)) }

// Level returns how many disks lie under a disk.
func Level(p Position, disk int) int { return bits.OnesCount64(p.pile(p.PegOf(disk)) >> disk) }

// Pile returns the disks on a peg, from the bottom up.
func Pile(p Position, peg Peg) []int {
	var pile []int
	for disk := p.Disks(); disk > 0; disk-- {
		if p.PegOf(disk) == peg {
			pile = append(pile, disk)
		}
	}
	return pile
}
