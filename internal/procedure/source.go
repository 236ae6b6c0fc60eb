package procedure

import "hanoi/internal/puzzle"

// Role is what a run gives to a parameter of the first procedure.
type Role uint8

// The roles, in their usual order.
const (
	Disks Role = iota
	Start
	Goal
	Spare
	SecondSpare
)

// Roles returns the role of each parameter of the first procedure. Unless a Source
// says otherwise they come in their usual order, but just two are Disks and Goal.
func (p *Program) Roles() []Role {
	if p.Source != nil {
		return p.Source.Roles
	}
	roles := make([]Role, len(p.Procedures[0].Params))
	for i := range roles {
		roles[i] = Role(i)
	}
	if len(roles) == 2 {
		roles[1] = Goal
	}
	return roles
}

// Source is how a file in a programming language was read.
type Source struct {
	Language string // as people write it, such as C++
	Roles    []Role
	IsCalled bool // by the rest of the file
	// Unsure is set for a faulty program whose pegs could have other roles, with
	// which another line would be at fault.
	Unsure bool
	// From and Goal are the pegs of the file's own outer call. They are equal if it
	// has none, or if its pegs are not called A to D or numbered.
	From, Goal puzzle.Peg
	// Labels are that call's own names for the start, the goal and the spares, or nil if they are not constants.
	Labels []string
	// Disks is that call's number of disks, or 0 if that is no constant.
	Disks int
	// The lines that were taken for moves, and those that were taken for a trace.
	Moves, SetAside []int
}

// OwnPegs returns the start and the goal that a source file itself asks for, if it does and the rules have them.
func (p *Program) OwnPegs(rules puzzle.Rules) (from, goal puzzle.Peg, ok bool) {
	if p == nil || p.Source == nil {
		return from, goal, false
	}
	from, goal = p.Source.From, p.Source.Goal
	return from, goal, from != goal && rules.Has(from) && rules.Has(goal)
}
