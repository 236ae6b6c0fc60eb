package worksheet

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"hanoi/internal/game"
	"hanoi/internal/puzzle"
)

// MostMoves is the longest solution that a pupil is asked to write.
const MostMoves = 18

const fewestMoves = 3

// Position is a puzzle to solve in no more moves than the machine takes. Asking
// for the fewest would be unfair on four pegs, where they are not always known.
type Position struct {
	Start puzzle.Position
	Goal  puzzle.Position
	Moves []puzzle.Move
}

// grades holds the easy, the middling and the hard starts for one goal.
type grades struct {
	goal   puzzle.Position
	starts [3][]puzzle.Position
}

// positionChoices grades the starts for each goal. A plain tower is left out,
// since the sheet lists the procedure that solves it.
func positionChoices(o Order) []grades {
	choices := make([]grades, len(o.Rules.Pegs()))
	all := allPositions(o.Rules, o.Disks)
	for _, peg := range o.Rules.Pegs() {
		choice := &choices[peg]
		choice.goal = cmp.Or(o.Goal, puzzle.Tower(o.Disks, peg))
		var byMoves [MostMoves + 1][]puzzle.Position
		longest := 0
		for _, p := range all {
			if moves, _ := o.Rules.DistanceTo(p, choice.goal); moves <= MostMoves && !puzzle.IsTower(p) {
				byMoves[moves] = append(byMoves[moves], p)
				longest = max(longest, int(moves))
			}
		}
		for moves := fewestMoves; moves <= longest; moves++ {
			grade := &choice.starts[(moves-fewestMoves)*len(choice.starts)/(longest-fewestMoves+1)]
			*grade = append(*grade, byMoves[moves]...)
		}
	}
	return choices
}

func allPositions(rules puzzle.Rules, disks int) []puzzle.Position {
	all := []puzzle.Position{puzzle.Tower(disks, puzzle.A)}
	for disk := disks; disk > 0; disk-- {
		for _, p := range all {
			for _, peg := range rules.Pegs() {
				if peg != p.PegOf(disk) {
					all = append(all, puzzle.Restack(p, disk, peg))
				}
			}
		}
	}
	return all
}

// dealPositions gives each its own goal, unless one was ordered, so that no solution is the end of another.
func dealPositions(rules puzzle.Rules, choices []grades, random *rand.Rand) (dealt [3]Position) {
	goals := random.Perm(len(choices))
	for grade := range dealt {
		p := &dealt[grade]
		choice := choices[goals[grade]]
		p.Goal = choice.goal
		p.Start = pick(random, choice.starts[grade])
		task := game.Puzzle{Rules: rules, Start: p.Start, Goal: p.Goal}
		run := task.Machine(task.Runs(), p.Start)
		for move, ok := run.Next(); ok; move, ok = run.Next() {
			p.Moves = append(p.Moves, move)
		}
	}
	slices.SortStableFunc(dealt[:], func(a, b Position) int { return len(a.Moves) - len(b.Moves) })
	return dealt
}
