package judge

import (
	"slices"

	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

// Explain is Diagnose for people. It knows some common bugs by their shape, also where no one line mends them,
// and names those in place of the repair. It never marks a line that Diagnose does not.
func Explain(program *procedure.Program, result Result) Diagnosis {
	d := Diagnose(program, result)
	if !result.Verdict.Fails() || !puzzle.IsTower(result.Start) {
		return d
	}
	e := explainer{program: program, result: result, found: d, blocks: blocksOf(program)}
	for _, bug := range []struct {
		mistake Mistake
		isThere func() bool
	}{
		{StepsInCall, e.stepsInCall},
		{NoCallSmaller, e.noCallSmaller},
		{NoThirdPeg, e.noThirdPeg},
		{Backwards, e.movesBackwards},
		{MovesAtZero, e.movesAtZero},
		{BaseCaseAtTwo, e.baseCaseAtTwo},
		{BaseCaseMissed, e.baseCaseMissed},
	} {
		if bug.isThere() {
			return Diagnosis{Mistake: bug.mistake, Line: d.Line, Count: e.countName()}
		}
	}
	return d
}

// explainer looks at a program that fails.
type explainer struct {
	program *procedure.Program
	result  Result
	found   Diagnosis
	blocks  []block
}

func (e explainer) first() *procedure.Procedure { return e.program.Procedures[0] }

// countName returns the name of the first procedure's number of disks, or "".
func (e explainer) countName() string {
	if i := slices.Index(e.program.Roles(), procedure.Disks); i >= 0 {
		return e.first().Params[i]
	}
	return ""
}

// statements returns those with a verb, at any depth of the first procedure.
func (e explainer) statements(verb procedure.Verb) (found []procedure.Statement) {
	for _, b := range e.blocks {
		for _, s := range b.statements {
			if b.owner == e.first() && s.Verb == verb {
				found = append(found, s)
			}
		}
	}
	return found
}

func (e explainer) recursiveCalls() []procedure.Statement {
	return slices.DeleteFunc(e.statements(procedure.Calls), func(s procedure.Statement) bool {
		return s.Name != e.first().Name || len(s.Args) != len(e.first().Params)
	})
}

// isOnlySuspect reports whether the search for a repair blames no line but one of some statements.
func (e explainer) isOnlySuspect(statements ...procedure.Statement) bool {
	return e.found.Line == 0 || slices.ContainsFunc(statements, func(s procedure.Statement) bool { return s.Line == e.found.Line })
}

// mendedBy reports whether every tower is optimal once each statement is replaced as a function says.
func (e explainer) mendedBy(replace func(procedure.Statement) []procedure.Statement) bool {
	mended := &procedure.Program{Source: e.program.Source}
	for _, p := range e.program.Procedures {
		changed := *p
		changed.Body = rewritten(p.Body, replace)
		mended.Procedures = append(mended.Procedures, &changed)
	}
	t := trials{result: e.result}
	return t.isRight(mended)
}

// rewritten returns a copy of a block with each statement, at any depth, replaced as a function says.
func rewritten(body []procedure.Statement, replace func(procedure.Statement) []procedure.Statement) (result []procedure.Statement) {
	for _, s := range body {
		s.Then = rewritten(s.Then, replace)
		s.Else = rewritten(s.Else, replace)
		result = append(result, replace(s)...)
	}
	return result
}

// stepsInCall finds n-- or --n where n-1 was meant. A source's is read as a call and a change of n on one line.
func (e explainer) stepsInCall() bool {
	var lines []int
	for _, set := range e.statements(procedure.Sets) {
		onItsLine := func(call procedure.Statement) bool { return call.Line == set.Line }
		if set.Name == e.countName() && slices.ContainsFunc(e.recursiveCalls(), onItsLine) {
			lines = append(lines, set.Line)
		}
	}
	return lines != nil && e.mendedBy(func(s procedure.Statement) []procedure.Statement {
		counted := slices.IndexFunc(s.Args, func(arg procedure.Expr) bool { return slices.Equal(arg, variable(e.countName())) })
		switch {
		case !slices.Contains(lines, s.Line):
		case s.Verb == procedure.Sets:
			return nil
		case s.Verb == procedure.Calls && counted >= 0:
			s = withArg(s, counted, combine(s.Args[counted], procedure.Subtract, 1))
		}
		return []procedure.Statement{s}
	})
}

// noCallSmaller finds that there are several recursive calls, and each hands on n as it is.
func (e explainer) noCallSmaller() bool {
	slot := slices.Index(e.program.Roles(), procedure.Disks)
	calls := e.recursiveCalls()
	changesCount := slices.ContainsFunc(e.statements(procedure.Sets), func(s procedure.Statement) bool { return s.Name == e.countName() })
	if slot < 0 || len(calls) < 2 || changesCount {
		return false
	}
	passesOther := func(call procedure.Statement) bool { return !slices.Equal(call.Args[slot], variable(e.countName())) }
	return !slices.ContainsFunc(calls, passesOther)
}

// noThirdPeg finds calls and moves that never go from or to any peg but the start and the goal.
func (e explainer) noThirdPeg() bool {
	roles := e.program.Roles()
	start := slices.Index(roles, procedure.Start)
	goal := slices.Index(roles, procedure.Goal)
	calls := e.recursiveCalls()
	hasUsualShape := start >= 0 && goal >= 0 && len(calls) >= 2
	setsVariables := len(e.statements(procedure.Sets)) > 0 // one may be given the third peg
	if !hasUsualShape || setsVariables || e.found.Line > 0 {
		return false
	}
	var ends []procedure.Expr
	for _, call := range calls {
		ends = append(ends, call.Args[start], call.Args[goal])
	}
	for _, move := range e.statements(procedure.Moves) {
		ends = append(ends, move.Args[sourceSlot], move.Args[targetSlot])
	}
	own := []procedure.Expr{variable(e.first().Params[start]), variable(e.first().Params[goal])}
	return !slices.ContainsFunc(ends, func(end procedure.Expr) bool { return !contains(own, end) })
}

// movesBackwards finds that reversing every move mends the program, or else reversing the one that is blamed.
func (e explainer) movesBackwards() bool {
	return e.mendedBy(func(s procedure.Statement) []procedure.Statement {
		if s.Verb == procedure.Moves && (e.found.Line == 0 || s.Line == e.found.Line) {
			source, target := s.Args[sourceSlot], s.Args[targetSlot]
			s = withArg(s, sourceSlot, target)
			s = withArg(s, targetSlot, source)
		}
		return []procedure.Statement{s}
	})
}

// baseCase is a test of the number of disks, with the branch in which the recursion ends.
type baseCase struct {
	procedure.Statement
	tallest int // the most disks for which that branch is taken
	branch  []procedure.Statement
}

// baseCases returns the tests that compare the number of disks with a constant.
func (e explainer) baseCases() (found []baseCase) {
	for _, s := range e.statements(procedure.Tests) {
		sides, op := splitOperator(conditionOf(s))
		if len(sides) != 2 {
			continue
		}
		left, right := sides[0], sides[1]
		if left.Name != e.countName() || right.Op != procedure.Constant {
			continue
		}
		limit, _ := right.Value.Number()
		switch op {
		case procedure.Equal, procedure.AtMost:
			found = append(found, baseCase{Statement: s, tallest: limit, branch: s.Then})
		case procedure.Less:
			found = append(found, baseCase{Statement: s, tallest: limit - 1, branch: s.Then})
		case procedure.NotEqual, procedure.Greater:
			found = append(found, baseCase{Statement: s, tallest: limit, branch: s.Else})
		case procedure.AtLeast:
			found = append(found, baseCase{Statement: s, tallest: limit - 1, branch: s.Else})
		}
	}
	return found
}

// movesAtZero finds a single base case for no disks that makes a move, itself or through a helper.
func (e explainer) movesAtZero() bool {
	cases := e.baseCases()
	if len(cases) != 1 || cases[0].tallest != 0 {
		return false
	}
	only := cases[0]
	moves := slices.ContainsFunc(only.branch, func(s procedure.Statement) bool {
		return s.Verb == procedure.Moves || s.Verb == procedure.Calls && s.Name != e.first().Name
	})
	return moves && e.isOnlySuspect(append(slices.Clone(only.branch), only.Statement)...)
}

// baseCaseAtTwo finds a single base case for two disks, if it is the line to change or one disk fails.
func (e explainer) baseCaseAtTwo() bool {
	cases := e.baseCases()
	if len(cases) != 1 || len(e.statements(procedure.Tests)) != 1 {
		return false
	}
	only := cases[0]
	if only.tallest != 2 || len(only.branch) == 0 {
		return false
	}
	if e.found.Line > 0 {
		return e.found.Line == only.Line
	}
	return e.result.Start.Disks() == 1
}

// baseCaseMissed keeps Diagnose's repair, a new base case, from being called the lack of one where there is one.
func (e explainer) baseCaseMissed() bool {
	hasBranch := slices.ContainsFunc(e.baseCases(), func(c baseCase) bool { return len(c.branch) > 0 })
	return e.found.Mistake == NoBaseCase && (hasBranch || e.found.Line == 0 && hasATest(e.program))
}
