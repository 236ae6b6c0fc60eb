package puzzle

import "fmt"

// Move carries the top disk of one peg to another.
type Move struct {
	Disk     int // 0 stands for whichever disk is on top
	From, To Peg
}

// Reason is a way in which a move can be illegal.
type Reason uint8

// The reasons, in the order in which Apply checks them.
const (
	NoSuchPeg Reason = iota
	SamePeg
	EmptyPeg
	WrongDisk
	ForbiddenWay // Rules.Allows says no
	LargerOnSmaller
)

// Refusal is the error of an illegal move. SayRefusal words it for people.
type Refusal struct {
	Reason Reason
	Rules  Rules
	Move   Move
	Top    int // the top disk of Move.From, or 0
	Under  int // the top disk of Move.To, or 0
}

func (r *Refusal) Error() string {
	reasons := [...]string{"no such peg", "same peg", "empty peg", "wrong disk", "forbidden way", "larger on smaller"}
	return fmt.Sprintf("illegal move from %v to %v: %s", r.Move.From, r.Move.To, reasons[r.Reason])
}

// After returns the position after a move that names its disk, and has already been judged legal.
func After(p Position, m Move) Position {
	disk := uint64(1) << (m.Disk - 1)
	return p.toggle(m.From, disk).toggle(m.To, disk)
}

// Apply returns the position after a move. If the move is illegal it returns p
// and a *Refusal. Every move, whoever makes it, is judged here.
func (r Rules) Apply(p Position, m Move) (Position, error) {
	top := p.Top(m.From)
	under := p.Top(m.To)
	var reason Reason
	switch {
	case !r.Has(max(m.From, m.To)):
		reason = NoSuchPeg
	case m.From == m.To:
		reason = SamePeg
	case top == 0:
		reason = EmptyPeg
	case m.Disk != 0 && m.Disk != top:
		reason = WrongDisk
	case r != Classic && !r.Allows(m.From, m.To):
		reason = ForbiddenWay
	case under != 0 && under < top:
		reason = LargerOnSmaller
	default:
		return p.toggle(m.From, 1<<(top-1)).toggle(m.To, 1<<(top-1)), nil
	}
	return p, &Refusal{Reason: reason, Rules: r, Move: m, Top: top, Under: under}
}
