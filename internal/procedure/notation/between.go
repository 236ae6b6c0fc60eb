package notation

import (
	"fmt"

	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

// OursBetween returns the program that takes the fewest classic moves from one position to another.
//
// Its first procedure spells the goal out: it brings each disk to its peg, the largest first. Once a disk is
// there it is never in the way again. Only the largest disk that has to move may do better by the third peg,
// and then it gets two lines. From the goal itself there is nothing to do, and the program has no procedure.
func OursBetween(start, goal puzzle.Position) *procedure.Program {
	largest := puzzle.LargestDifferent(start, goal)
	if largest == 0 {
		return &procedure.Program{}
	}
	reach := []byte("reach():\n")
	for disk := goal.Disks(); disk >= 1; disk-- {
		if disk == largest && puzzle.MovesTwice(start, goal) {
			reach = fmt.Appendf(reach, "  bring(%d, %v)\n", disk, puzzle.Third(start.PegOf(disk), goal.PegOf(disk)))
		}
		reach = fmt.Appendf(reach, "  bring(%d, %v)\n", disk, goal.PegOf(disk))
	}
	return join(reach, textOf("bring"), textOf("gather"), textOf("hanoi"))
}

// IsBetween reports whether a program has the shape of those that OursBetween returns.
func IsBetween(p *procedure.Program) bool {
	return p.Procedures[0].Name == "reach" && len(p.Procedures[0].Params) == 0 && p.Find("bring") != nil
}
