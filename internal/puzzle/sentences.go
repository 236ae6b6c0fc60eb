package puzzle

import (
	"strconv"

	"hanoi/internal/i18n"
)

// SayMoves writes an exact count of moves.
func SayMoves[N i18n.Count](l i18n.Language, n N) string {
	return i18n.Plural(l, n, "{n} move", "{n} moves") // Stands alone, and fills {moves} elsewhere.
}

// SayDisks writes a count of disks.
func SayDisks(l i18n.Language, n int) string {
	return i18n.Plural(l, n, "{n} disk", "{n} disks") // Stands alone, and fills {disks} elsewhere.
}

// SayRefusal says why a move is illegal. A peg with no name is called by its letter.
func SayRefusal(l i18n.Language, r *Refusal, names [4]string) string {
	name := func(peg Peg) string {
		if int(peg) < len(names) && names[peg] != "" {
			return names[peg]
		}
		return peg.String()
	}
	from := name(r.Move.From)
	to := name(r.Move.To)
	switch r.Reason {
	case NoSuchPeg:
		return l.Say("This puzzle has no peg {peg}.", i18n.Values{"peg": name(max(r.Move.From, r.Move.To))})
	case SamePeg:
		return l.Say("A disk can’t move from {from} to {to}: it is the same peg.", i18n.Values{"from": from, "to": to})
	case EmptyPeg:
		return l.Say("Peg {peg} has no disk to move.", i18n.Values{"peg": from})
	case WrongDisk:
		return l.Say("The top disk of {from} is disk {top}, not disk {disk}.",
			i18n.Values{"from": from, "top": strconv.Itoa(r.Top), "disk": strconv.Itoa(r.Move.Disk)})
	case LargerOnSmaller:
		return l.Say("Disk {disk} can’t go on disk {smaller}: it is larger.",
			i18n.Values{"disk": strconv.Itoa(r.Top), "smaller": strconv.Itoa(r.Under)})
	}
	if r.Rules == Adjacent {
		return l.Say("Disk {disk} can’t jump from {from} to {to}: the adjacent rule allows only the next peg.",
			i18n.Values{"disk": strconv.Itoa(r.Top), "from": from, "to": to})
	}
	return l.Say("Disk {disk} can’t go from {from} to {to}: the cyclic rule allows only {a} → {b} → {c} → {a}.",
		i18n.Values{"disk": strconv.Itoa(r.Top), "from": from, "to": to, "a": name(A), "b": name(B), "c": name(C)})
}
