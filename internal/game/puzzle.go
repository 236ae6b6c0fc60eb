package game

import (
	"math/rand/v2"

	"hanoi/internal/procedure"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// Puzzle is what a game is about.
type Puzzle struct {
	Rules puzzle.Rules
	Start puzzle.Position
	Goal  puzzle.Peg
	// Target takes the place of Goal where the disks are to end up scattered, and is otherwise zero.
	// It goes only with the classic rules and with our own procedure; see WithGoal.
	Target puzzle.Position
	// Program is the user's own procedure, which runs from the start, or nil.
	// Ours runs from anywhere else.
	Program *procedure.Program
}

// GoalPosition returns the position at which the puzzle is solved.
func (p Puzzle) GoalPosition() puzzle.Position {
	if p.HasTarget() {
		return p.Target
	}
	return puzzle.Tower(p.Start.Disks(), p.Goal)
}

// HasTarget reports whether the goal is scattered.
func (p Puzzle) HasTarget() bool { return p.Target.Disks() > 0 }

// WithGoal returns the puzzle with another goal, of as many disks. It reports false if that is scattered and the rules are not the classic ones.
func (p Puzzle) WithGoal(goal puzzle.Position) (Puzzle, bool) {
	if puzzle.IsTower(goal) {
		p.Goal = goal.PegOf(1)
		p.Target = puzzle.Position{}
		return p, true
	}
	p.Goal = puzzle.C // for when a tower is asked for again
	p.Target = goal
	p.Program = nil
	return p, p.Rules == puzzle.Classic
}

// GoalLetters returns the goal as flags, links and files have it: one letter for a tower, and else one for each disk.
func (p Puzzle) GoalLetters() string {
	if p.HasTarget() {
		return p.Target.String()
	}
	return p.Goal.String()
}

// Shuffled returns a random start that is a long way from the goal.
func (p Puzzle) Shuffled(random *rand.Rand) puzzle.Position {
	disks := p.Start.Disks()
	for {
		start := p.Rules.Shuffled(disks, p.GoalPosition().PegOf(disks), random)
		if !p.HasTarget() || puzzle.Between(start, p.Target) > puzzle.TowerMoves(disks)/2 {
			return start
		}
	}
}

// Ours returns our procedure for the shortest way on from a position.
func (p Puzzle) Ours(from puzzle.Position) *procedure.Program {
	if p.HasTarget() {
		return notation.OursBetween(from, p.Target)
	}
	return notation.Ours(p.Rules, from, p.Goal)
}

// Aim returns the peg that a run from a position is given as its goal.
func (p Puzzle) Aim(from puzzle.Position) puzzle.Peg { return puzzle.FirstAim(from, p.GoalPosition()) }

// Machine returns one that runs a program from a position.
func (p Puzzle) Machine(program *procedure.Program, from puzzle.Position) *stackmachine.Machine {
	return stackmachine.Start(program, p.Rules, from, p.Aim(from))
}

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
	return p.Ours(p.Start)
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
