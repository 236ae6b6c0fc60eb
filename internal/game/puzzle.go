package game

import (
	"hanoi/internal/procedure"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
)

// Puzzle is what a game is about.
type Puzzle struct {
	Rules puzzle.Rules
	Start puzzle.Position
	Goal  puzzle.Peg
	// Program is the user's own procedure, which runs from the start, or nil.
	// Ours runs from anywhere else.
	Program *procedure.Program
}

// GoalPosition returns the position at which the puzzle is solved.
func (p Puzzle) GoalPosition() puzzle.Position { return puzzle.Tower(p.Start.Disks(), p.Goal) }

// TowerProgram returns the user's procedure, or else ours for carrying a whole tower to the goal.
func (p Puzzle) TowerProgram() *procedure.Program {
	if p.Program != nil {
		return p.Program
	}
	return notation.Ours(p.Rules, puzzle.Tower(1, p.Home()), p.Goal)
}

// Runs returns the program that runs from the start.
func (p Puzzle) Runs() *procedure.Program {
	if p.Program != nil {
		return p.Program
	}
	return notation.Ours(p.Rules, p.Start, p.Goal)
}

// Home returns the peg on which the tower starts, or on which one would.
func (p Puzzle) Home() puzzle.Peg {
	if from := p.Start.PegOf(1); puzzle.IsTower(p.Start) && from != p.Goal {
		return from
	}
	if p.Goal == puzzle.A {
		return p.Rules.DefaultGoal(puzzle.A)
	}
	return puzzle.A
}
