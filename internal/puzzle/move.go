package puzzle

import "fmt"

// Move carries the top disk of one peg to another.
type Move struct {
	Disk     int // 0 stands for whichever disk is on top
	From, To Peg
}

// Rule is a way in which a move can be illegal.
type Rule uint8

// The rules, in the order in which Apply checks them.
const (
	SamePeg Rule = iota
	EmptyPeg
	WrongDisk
	LargerOnSmaller
)

// Refusal is the error of an illegal move.
type Refusal struct {
	Rule  Rule
	Move  Move
	Top   int // the top disk of Move.From, or 0
	Under int // the top disk of Move.To, or 0
}

// Error returns a whole sentence, fit to show to a player.
func (r *Refusal) Error() string { return r.Sentence(Peg.String) }

// Sentence is Error with other names for the pegs.
func (r *Refusal) Sentence(name func(Peg) string) string {
	from := name(r.Move.From)
	switch r.Rule {
	case SamePeg:
		return fmt.Sprintf("A disk can’t move from %v to %v: it is the same peg.", from, name(r.Move.To))
	case EmptyPeg:
		return fmt.Sprintf("Peg %v has no disk to move.", from)
	case WrongDisk:
		return fmt.Sprintf("The top disk of %v is disk %d, not disk %d.", from, r.Top, r.Move.Disk)
	default:
		return fmt.Sprintf("Disk %d can’t go on disk %d: it is larger.", r.Top, r.Under)
	}
}

// Apply returns the position after a move. If the move is illegal it returns p
// and a *Refusal. Every move, whoever makes it, is judged here.
func Apply(p Position, m Move) (Position, error) {
	top, under := p.Top(m.From), p.Top(m.To)
	var broken Rule
	switch {
	case m.From == m.To:
		broken = SamePeg
	case top == 0:
		broken = EmptyPeg
	case m.Disk != 0 && m.Disk != top:
		broken = WrongDisk
	case under != 0 && under < top:
		broken = LargerOnSmaller
	default:
		return p.toggle(m.From, 1<<(top-1)).toggle(m.To, 1<<(top-1)), nil
	}
	return p, &Refusal{Rule: broken, Move: m, Top: top, Under: under}
}
