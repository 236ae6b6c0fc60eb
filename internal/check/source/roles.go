package source

import (
	"slices"

	"hanoi/internal/check/judge"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

// roles has a role for each of the first procedure's parameters. For hanoi(n, a, b, c), is b the goal or the spare?
type roles []procedure.Role

// findRoles takes the roles with which the program solves the towers. A faulty one
// gets those on which its first move and its names agree, or else those with which a
// small change would mend it. If there are several, and the names do not settle it,
// no line will be marked.
func (r reading) findRoles() {
	if r.takeRolesThatSolve() {
		return
	}
	possible := r.possibleRoles()
	hasFourPegs := r.rules() == puzzle.FourPegs
	if len(possible) == 0 || hasFourPegs && !r.isGenerated {
		r.fail(Parameters, r.firstLineOf(r.first))
		return
	}
	if hasFourPegs {
		r.applyRoles(possible[0])
		return
	}
	possible = r.startingOnFirstPeg(possible)
	slices.SortStableFunc(possible, func(a, b roles) int { return r.evidenceFor(b) - r.evidenceFor(a) })
	if r.evidenceFor(possible[0]) == allEvidence {
		r.applyRoles(possible[0])
		return
	}
	r.takeRolesThatMend(possible)
}

func (r reading) takeRolesThatSolve() bool {
	for _, dealt := range r.possibleRoles() {
		r.applyRoles(dealt)
		if r.solves() {
			return true
		}
	}
	return false
}

// takeRolesThatMend takes roles with which a small change would mend the program, or else the likeliest, which come first.
func (r reading) takeRolesThatMend(possible []roles) {
	var mendable []roles
	for _, dealt := range possible {
		r.applyRoles(dealt)
		switch judge.Diagnose(r.Program, r.firstFailure()).Mistake {
		case judge.Unknown, judge.WrongGoal:
			continue
		case judge.NeverSmaller, judge.OffByOne, judge.WrongNumber, judge.WrongTest, judge.NoBaseCase, judge.MissingReturn:
			return // with these roles, for which every peg is right
		}
		if r.namesAgreeWith(dealt) {
			return // with these roles
		}
		mendable = append(mendable, dealt)
	}
	likeliest := possible[0]
	r.applyRoles(likeliest)
	if len(mendable) == 0 {
		return
	}
	// Against the names, a repair would be of another program. But where the spare has no name, "to" may be the spare.
	switch named := r.countNamedFor(likeliest); {
	case named < enoughNames:
		r.applyRoles(mendable[0])
		r.Source.Unsure = len(mendable) > 1
	case named == enoughNames && mendable[0].start() == likeliest.start():
		r.applyRoles(mendable[0])
		r.Source.Unsure = true
	}
}

// start returns the place of the parameter that is the start.
func (dealt roles) start() int { return slices.Index(dealt, procedure.Start) }

// possibleRoles returns each way to deal the roles, the usual order first. There is none unless there is one number and some pegs.
func (r reading) possibleRoles() (all []roles) {
	var params []kind
	for i := range r.first.params {
		if is := r.kindOfParam(r.first, i); is != irrelevant {
			params = append(params, is)
		}
	}
	if r.isGenerated && len(params) <= 1 && !slices.Contains(params, peg) { // our notation lets a procedure take no peg
		return []roles{slices.Repeat(roles{procedure.Disks}, len(params))}
	}
	if r.countParamsOfKind(r.first, number) != 1 {
		return nil
	}
	var pegRoles roles
	switch pegs := len(params) - 1; {
	case pegs == 1 && r.isGenerated:
		pegRoles = roles{procedure.Goal}
	case pegs >= 2 && pegs <= mostPegs:
		pegRoles = usualPegRoles()[:pegs]
	default:
		return nil
	}
	numberAt := slices.Index(params, number)
	for _, order := range permutations(pegRoles) {
		all = append(all, slices.Insert(order, numberAt, procedure.Disks))
	}
	return all
}

func usualPegRoles() roles {
	return roles{procedure.Start, procedure.Goal, procedure.Spare, procedure.SecondSpare}
}

func permutations(items roles) (all []roles) {
	if len(items) == 0 {
		return []roles{nil}
	}
	for i, first := range items {
		others := slices.Concat(items[:i], items[i+1:])
		for _, rest := range permutations(others) {
			all = append(all, slices.Concat(roles{first}, rest))
		}
	}
	return all
}

// applyRoles gives the program some roles, and with them the outer call's start and goal.
func (r reading) applyRoles(dealt roles) {
	s := r.Source
	s.Roles = dealt
	s.From = 0
	s.Goal = 0
	s.Labels = nil
	if r.outer.labels == nil || !slices.Contains(dealt, procedure.Start) {
		return
	}
	pegRoles := slices.DeleteFunc(slices.Clone(dealt), func(role procedure.Role) bool { return role == procedure.Disks })
	labelOf := func(role procedure.Role) *expr { return r.outer.labels[slices.Index(pegRoles, role)] }
	s.From, _ = r.outer.pegLabelled(labelOf(procedure.Start))
	s.Goal, _ = r.outer.pegLabelled(labelOf(procedure.Goal))
	for _, role := range usualPegRoles()[:len(pegRoles)] {
		s.Labels = append(s.Labels, labelOf(role).text)
	}
}

// startingOnFirstPeg leaves only the roles whose start is the first peg parameter, if the outer call gives that
// one the first peg, such as A or 1, and no names say otherwise. Reversed moves could else pass for reversed calls.
func (r reading) startingOnFirstPeg(possible []roles) []roles {
	if r.isOldSave || len(r.outer.labels) < 2 {
		return possible
	}
	if first, ok := r.outer.pegLabelled(r.outer.labels[0]); !ok || first != puzzle.A {
		return possible
	}
	firstPeg := possible[0].start() // they are in the usual order
	return slices.DeleteFunc(possible, func(dealt roles) bool { return dealt.start() != firstPeg && !r.namesAgreeWith(dealt) })
}

// The points that roles can have. The names outweigh both pegs of the first move.
const (
	pointsForNames = 4
	pointsForPeg   = 1
	allEvidence    = pointsForNames + 2*pointsForPeg
)

// evidenceFor gives points to roles if the names agree with them, and if the first move in the text goes from their start, or to their goal.
func (r reading) evidenceFor(dealt roles) (points int) {
	if r.namesAgreeWith(dealt) {
		points += pointsForNames
	}
	first := r.Procedures[0]
	var moved roles
	for _, arg := range firstMoveIn(first.Body, first.Name) {
		if i := slices.Index(first.Params, arg[0].Name); i >= 0 && dealt[i] != procedure.Disks {
			moved = append(moved, dealt[i])
		}
	}
	if len(moved) > 0 && moved[0] == procedure.Start {
		points += pointsForPeg
	}
	if len(moved) > 1 && moved[1] == procedure.Goal {
		points += pointsForPeg
	}
	return points
}

// firstMoveIn returns the arguments of a block's first move, or of its first call of another procedure than self.
func firstMoveIn(block []procedure.Statement, self string) []procedure.Expr {
	for _, s := range block {
		if s.Verb == procedure.Moves || s.Verb == procedure.Calls && s.Name != self {
			return s.Args
		}
		if args := firstMoveIn(slices.Concat(s.Then, s.Else), self); args != nil {
			return args
		}
	}
	return nil
}

// enoughNames is how many pegs must be named for their roles, since two settle the third.
const enoughNames = 2

func (r reading) namesAgreeWith(dealt roles) bool { return r.countNamedFor(dealt) >= enoughNames }

// countNamedFor counts the pegs that are named for their roles, as "source" may be, or returns 0 if one is named for another.
func (r reading) countNamedFor(dealt roles) (count int) {
	for i, name := range r.Procedures[0].Params {
		if dealt[i] == procedure.Disks {
			continue
		}
		for _, role := range usualPegRoles()[:usualPegs] {
			if !r.isNamedFor(name, role) {
				continue
			}
			if role != dealt[i] {
				return 0
			}
			count++
		}
	}
	return count
}
