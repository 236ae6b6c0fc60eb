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
	// Goal has as many disks as Start. It is a tower, unless the rules are the classic ones and Program is nil.
	Goal puzzle.Position
	// Program is the user's own procedure, which runs from the start, or nil.
	// Ours runs from anywhere else.
	Program *procedure.Program
}

// ToTower returns the puzzle of bringing the disks from a start to one peg.
func ToTower(rules puzzle.Rules, start puzzle.Position, on puzzle.Peg) Puzzle {
	return Puzzle{Rules: rules, Start: start, Goal: puzzle.Tower(start.Disks(), on)}
}

// HasScatteredGoal reports whether the disks are to end up on more than one peg.
func (p Puzzle) HasScatteredGoal() bool { return !puzzle.IsTower(p.Goal) }

// GoalPeg returns the peg to which a tower is to go. Where the goal is scattered that is C, for when a tower takes its place.
func (p Puzzle) GoalPeg() puzzle.Peg {
	if p.HasScatteredGoal() {
		return puzzle.C
	}
	return p.Goal.PegOf(1)
}

// WithStart returns the puzzle with another start. If that has another number of disks, the goal becomes a tower of them.
func (p Puzzle) WithStart(start puzzle.Position) Puzzle {
	if start.Disks() != p.Goal.Disks() {
		p.Goal = puzzle.Tower(start.Disks(), p.GoalPeg())
	}
	p.Start = start
	return p
}

// WithTower returns the puzzle of carrying a whole tower of so many disks, under the same rules and by the same procedure.
func (p Puzzle) WithTower(disks int) Puzzle {
	p.Start = puzzle.Tower(disks, p.Home())
	p.Goal = puzzle.Tower(disks, p.GoalPeg())
	return p
}

// WithProgram returns the puzzle with another procedure, or with ours for nil. The goal becomes a tower, which is all that one can carry.
func (p Puzzle) WithProgram(program *procedure.Program) Puzzle {
	p.Goal = puzzle.Tower(p.Start.Disks(), p.GoalPeg())
	p.Program = program
	return p
}

// GoalLetters returns a goal as files and sentences have it: one letter for a tower, and else one for each disk.
func GoalLetters(goal puzzle.Position) string {
	if puzzle.IsTower(goal) {
		return goal.PegOf(1).String()
	}
	return goal.String()
}

// Shuffled returns a random start that is a long way from the goal.
func (p Puzzle) Shuffled(random *rand.Rand) puzzle.Position {
	disks := p.Start.Disks()
	for {
		start := p.Rules.Shuffled(disks, p.Goal.PegOf(disks), random)
		if !p.HasScatteredGoal() || puzzle.Between(start, p.Goal) > puzzle.TowerMoves(disks)/2 {
			return start
		}
	}
}

// Ours returns our procedure for the shortest way on from a position.
func (p Puzzle) Ours(from puzzle.Position) *procedure.Program {
	if p.HasScatteredGoal() {
		return notation.OursBetween(from, p.Goal)
	}
	return notation.Ours(p.Rules, from, p.GoalPeg())
}

// Aim returns the peg that a run from a position is given as its goal.
func (p Puzzle) Aim(from puzzle.Position) puzzle.Peg { return puzzle.FirstAim(from, p.Goal) }

// Machine returns one that runs a program from a position.
func (p Puzzle) Machine(program *procedure.Program, from puzzle.Position) *stackmachine.Machine {
	return stackmachine.Start(program, p.Rules, from, p.Aim(from))
}

// TowerProgram returns the user's procedure, or else ours for carrying a whole tower to the goal.
func (p Puzzle) TowerProgram() *procedure.Program {
	if p.Program != nil {
		return p.Program
	}
	return notation.Ours(p.Rules, puzzle.Tower(1, p.Home()), p.GoalPeg())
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
	if from := p.Start.PegOf(1); puzzle.IsTower(p.Start) && from != p.GoalPeg() {
		return from
	}
	if p.GoalPeg() == puzzle.A {
		return p.Rules.DefaultGoal(puzzle.A)
	}
	return puzzle.A
}
