package game

import (
	"iter"
	"math/big"

	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// Way yields positions in the order in which they are passed. It leaves out those
// inside a call for which passOver says yes, so that a way of any length can be drawn.
type Way func(passOver func(Stretch) bool) iter.Seq[puzzle.Position]

// Stretch is the moves of one call.
type Stretch struct {
	Start, End puzzle.Position
	Moves      *big.Int
	Disks      int // only so many of the smallest move
}

// Ways is the ways of a game as it stands. They are good until the game changes.
type Ways struct {
	Before Way // from the start to where the machine last took over, or would
	Since  Way // from there to the present position
	Onward Way // the shortest from there to the goal
	// Mark is the same for as long as Before is, and PresentMark for as long as the other two are.
	Mark, PresentMark Mark
}

// Mark tells one state of a game's history from another.
type Mark struct {
	game    *Game
	moves   string
	reached puzzle.Position
}

// Ways returns the game's ways. They cost nothing until they are followed.
func (g *Game) Ways() Ways {
	return Ways{
		Before: g.wayBefore,
		Since: func(passOver func(Stretch) bool) iter.Seq[puzzle.Position] {
			return runWay(g.plan.Machine, g.plan.From, g.plan.BigMoves(), passOver)
		},
		Onward: func(passOver func(Stretch) bool) iter.Seq[puzzle.Position] {
			run := g.shortestRun()
			return runWay(run, g.position, run.BigTotal(), passOver)
		},
		Mark:        Mark{g, g.plan.Offset.Text(32), g.plan.From},
		PresentMark: Mark{g, g.plan.Offset.Text(32) + "+" + g.cursor.Text(32), g.plan.From},
	}
}

func (g *Game) wayBefore(passOver func(Stretch) bool) iter.Seq[puzzle.Position] {
	return func(yield func(puzzle.Position) bool) {
		for _, leg := range g.history {
			if leg.before.Cmp(g.plan.Offset) >= 0 {
				break
			}
			moves := leg.offset(g.plan.Offset)
			if leg.end().Cmp(g.plan.Offset) < 0 {
				moves = leg.offset(leg.end())
			}
			for p := range leg.way(g.puzzle, moves, passOver) {
				if !yield(p) {
					return
				}
			}
		}
		yield(g.plan.From)
	}
}

// way yields the positions of a leg's first so many moves.
func (l placedLeg) way(of Puzzle, moves *big.Int, passOver func(Stretch) bool) iter.Seq[puzzle.Position] {
	if l.Count != nil {
		return runWay(l.run(of), l.from, moves, passOver)
	}
	return func(yield func(puzzle.Position) bool) {
		p := l.from
		for _, move := range l.Moves[:moves.Int64()] {
			if !yield(p) {
				return
			}
			move.Disk = p.Top(move.From)
			p = puzzle.After(p, move)
		}
	}
}

// runWay is given the whole position at the run's start, since a machine that carries a block has only the block's disks.
func runWay(run *stackmachine.Machine, start puzzle.Position, moves *big.Int, passOver func(Stretch) bool) iter.Seq[puzzle.Position] {
	passOverCall := func(call procedure.Call) bool {
		isUnderWay := sum(call.Before, call.Moves).Cmp(moves) > 0
		stretch := Stretch{puzzle.Overlay(start, call.Start), puzzle.Overlay(start, call.End), call.Moves, call.Disks}
		return !isUnderWay && passOver(stretch)
	}
	return func(yield func(puzzle.Position) bool) {
		for p := range run.Waypoints(moves, passOverCall) {
			if !yield(puzzle.Overlay(start, p)) {
				return
			}
		}
	}
}
