package source

import (
	"slices"

	"hanoi/internal/check/judge"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

func (r reading) rules() puzzle.Rules {
	if len(r.Procedures[0].Params) > 4 {
		return puzzle.FourPegs
	}
	return puzzle.Classic
}

// pegs returns the start and the goal that the outer call gives, or else the usual ones.
func (r reading) pegs() (from, goal puzzle.Peg) {
	if from, goal, ok := r.OwnPegs(r.rules()); ok {
		return from, goal
	}
	return puzzle.A, r.rules().DefaultGoal(puzzle.A)
}

func (r reading) firstFailure() judge.Result {
	from, goal := r.pegs()
	return judge.SmallTowers(r.Program, r.rules(), from, goal)
}

func (r reading) solves() bool { return !r.firstFailure().Verdict.Fails() }

func (r reading) runsLike(other reading) bool {
	a := r.firstFailure()
	b := other.firstFailure()
	return a.Verdict == b.Verdict && a.End == b.End && a.Moves.Cmp(b.Moves) == 0
}

// possibleRoles returns each way to deal the roles to the first procedure's parameters, the usual order first.
func (r reading) possibleRoles() (all [][]procedure.Role) {
	var is []kind
	for i := range r.first.params {
		if k := r.ofParam(r.first, i); k != irrelevant {
			is = append(is, k)
		}
	}
	pegs := []procedure.Role{procedure.Start, procedure.Goal, procedure.Spare, procedure.SecondSpare}
	notNumbers := slices.DeleteFunc(slices.Clone(is), func(k kind) bool { return k == number })
	switch n := len(is) - 1; {
	case r.isGenerated && n < 1 && !slices.Contains(is, peg):
		return [][]procedure.Role{make([]procedure.Role, len(is))}
	case n > len(pegs) || n < 1 || n == 1 && !r.isGenerated || len(notNumbers) != n:
		return nil
	case n == 1:
		pegs = []procedure.Role{procedure.Goal}
	default:
		pegs = pegs[:n]
	}
	for _, order := range orders(pegs) {
		all = append(all, slices.Insert(order, slices.Index(is, number), procedure.Disks))
	}
	return all
}

func orders(roles []procedure.Role) (all [][]procedure.Role) {
	if len(roles) == 0 {
		return [][]procedure.Role{nil}
	}
	for i, role := range roles {
		for _, rest := range orders(slices.Concat(roles[:i], roles[i+1:])) {
			all = append(all, slices.Concat([]procedure.Role{role}, rest))
		}
	}
	return all
}

// applyRoles gives the program some roles, and with them the outer call's start and goal.
func (r reading) applyRoles(roles []procedure.Role) {
	s := r.Source
	s.Roles = roles
	s.From = 0
	s.Goal = 0
	s.Labels = nil
	pegRoles := slices.DeleteFunc(slices.Clone(roles), func(role procedure.Role) bool { return role == procedure.Disks })
	if start := slices.Index(pegRoles, procedure.Start); start >= 0 && r.outer.labels != nil {
		s.From, _ = r.outer.pegCalled(r.outer.labels[start])
		s.Goal, _ = r.outer.pegCalled(r.outer.labels[slices.Index(pegRoles, procedure.Goal)])
		for role := procedure.Start; int(role) <= len(pegRoles); role++ {
			s.Labels = append(s.Labels, r.outer.labels[slices.Index(pegRoles, role)].text)
		}
	}
}

func (r reading) takeRolesThatSolve() bool {
	return slices.ContainsFunc(r.possibleRoles(), func(roles []procedure.Role) bool {
		r.applyRoles(roles)
		return r.solves()
	})
}

// findRoles takes the roles with which the program solves the towers. A faulty one
// gets those on which its first move and its names agree, or else those with which a
// small change would mend it. If there are several, and the names do not settle it,
// no line will be marked.
func (r reading) findRoles() {
	possible := r.possibleRoles()
	if r.takeRolesThatSolve() {
		return
	}
	if len(possible) == 0 || r.rules() == puzzle.FourPegs && !r.isGenerated {
		r.fail(Parameters, r.lineOf(r.first))
		return
	}
	r.applyRoles(possible[0])
	if r.rules() == puzzle.FourPegs {
		return
	}
	possible = r.startingOnFirstPeg(possible)
	slices.SortStableFunc(possible, func(a, b []procedure.Role) int { return r.evidence(b) - r.evidence(a) })
	r.applyRoles(possible[0])
	if r.evidence(possible[0]) == allEvidence {
		return
	}
	var mendable [][]procedure.Role
	for _, roles := range possible {
		r.applyRoles(roles)
		switch judge.Diagnose(r.Program, r.firstFailure()).Mistake {
		case judge.Unknown, judge.WrongGoal:
			continue
		case judge.NeverSmaller, judge.OffByOne, judge.WrongNumber, judge.WrongTest, judge.NoBaseCase, judge.MissingReturn:
			return // every peg is right for these roles
		}
		if r.areNamed(roles) {
			return
		}
		mendable = append(mendable, roles)
	}
	r.applyRoles(possible[0])
	if len(mendable) == 0 {
		return
	}
	// Against the names, a repair would be of another program. But where the spare has no name, "to" may be the spare.
	named := r.named(possible[0])
	start := slices.Index(possible[0], procedure.Start)
	if named < 2 || named == 2 && mendable[0][start] == procedure.Start {
		r.applyRoles(mendable[0])
		r.Source.Unsure = len(mendable) > 1 || named == 2
	}
}

// startingOnFirstPeg leaves only the roles whose start is the first peg parameter, if the outer call gives that
// one the first peg, such as A or 1, and no names say otherwise. Reversed moves could else pass for reversed calls.
func (r reading) startingOnFirstPeg(possible [][]procedure.Role) [][]procedure.Role {
	if !r.isVetted || len(r.outer.labels) < 2 {
		return possible
	}
	if first, ok := r.outer.pegCalled(r.outer.labels[0]); !ok || first != puzzle.A {
		return possible
	}
	start := slices.Index(possible[0], procedure.Start)
	return slices.DeleteFunc(possible, func(roles []procedure.Role) bool { return roles[start] != procedure.Start && !r.areNamed(roles) })
}

// The points that roles can have: 4 if the names agree, and 1 for each peg of the first move.
const (
	namesAgree  = 4
	allEvidence = namesAgree + 2
)

// evidence counts for roles that the names agree with, and then the first move in the text.
func (r reading) evidence(roles []procedure.Role) (n int) {
	if r.areNamed(roles) {
		n += namesAgree
	}
	first := r.Procedures[0]
	pegs := slices.DeleteFunc(firstMove(r.Program, first.Body), func(e procedure.Expr) bool {
		i := slices.Index(first.Params, e[0].Name)
		return i < 0 || roles[i] == procedure.Disks
	})
	for i, role := range []procedure.Role{procedure.Start, procedure.Goal} {
		if i < len(pegs) && roles[slices.Index(first.Params, pegs[i][0].Name)] == role {
			n++
		}
	}
	return n
}

// firstMove returns a copy of the arguments of a block's first move, or call of a helper.
func firstMove(p *procedure.Program, block []procedure.Statement) []procedure.Expr {
	for _, s := range block {
		if s.Verb == procedure.Moves || s.Verb == procedure.Calls && s.Name != p.Procedures[0].Name {
			return slices.Clone(s.Args)
		}
		if args := firstMove(p, slices.Concat(s.Then, s.Else)); args != nil {
			return args
		}
	}
	return nil
}

func (r reading) areNamed(roles []procedure.Role) bool { return r.named(roles) >= 2 }

// named counts the parameters that are named for their roles, or returns 0 if one is named for another.
func (r reading) named(roles []procedure.Role) (agree int) {
	for i, name := range r.Procedures[0].Params {
		for role := procedure.Start; role <= procedure.Spare && roles[i] != procedure.Disks; role++ {
			if matches := r.isNamedFor(name, role); matches && role != roles[i] {
				return 0
			} else if matches {
				agree++
			}
		}
	}
	return agree
}

// settleDoubts refuses a program whose failing may be due to how it was read.
func (r reading) settleDoubts() {
	if r.guessedLine+r.unclearLine == 0 {
		return
	}
	from, goal := r.pegs()
	result := judge.Telling(judge.TowersUntilOneFails(r.Program, r.rules(), from, goal))
	mayBeMisread := []judge.Mistake{judge.Unknown, judge.SeveralLines, judge.MissingMove, judge.ExtraLine, judge.EarlyReturn}
	switch {
	case result.Verdict == judge.Optimal:
	case r.guessedLine > 0:
		r.fail(Doubtful, r.guessedLine)
	case slices.Contains(mayBeMisread, judge.Diagnose(r.Program, result).Mistake):
		r.fail(Doubtful, r.unclearLine)
	}
}
