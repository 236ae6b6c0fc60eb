package judge

import (
	"iter"
	"slices"

	"hanoi/internal/procedure"
)

// change is a repair to try. Changes come in the order in which their names are preferred.
type change struct {
	mistake Mistake
	line    int // 0 if it is not a change to one line
	program func() *procedure.Program
}

// changer offers changes until its reader has had enough.
type changer struct {
	program *procedure.Program
	blocks  []block
	names   pegNames
	yield   func(change) bool
	stopped bool
}

func changesOf(program *procedure.Program, offerAll func(*changer)) iter.Seq[change] {
	return func(yield func(change) bool) {
		blocks := blocksOf(program)
		offerAll(&changer{program: program, blocks: blocks, names: findPegNames(program, blocks), yield: yield})
	}
}

// offer reports whether more are wanted.
func (c *changer) offer(mistake Mistake, line int, program func() *procedure.Program) bool {
	if !c.stopped {
		c.stopped = !c.yield(change{mistake: mistake, line: line, program: program})
	}
	return !c.stopped
}

// replacer offers other statements in place of one.
type replacer func(Mistake, ...procedure.Statement) bool

// lineChanges yields changes to one statement.
func lineChanges(program *procedure.Program) iter.Seq[change] {
	return changesOf(program, func(c *changer) {
		c.offerForEachStatement(c.changePegs)
		c.offerForEachStatement(c.changeNumbers)
		c.offerForEachStatement(c.changeTest)
		c.offerForEachStatement(c.guardOrRemove)
	})
}

func (c *changer) offerForEachStatement(offerChanges func(*procedure.Procedure, procedure.Statement, replacer)) {
	for _, b := range c.blocks {
		for i, s := range b.statements {
			if c.stopped {
				return
			}
			offerChanges(b.owner, s, func(mistake Mistake, others ...procedure.Statement) bool {
				return c.offer(mistake, s.Line, func() *procedure.Program { return b.replaced(i, others...) })
			})
		}
	}
}

// changePegs tries every other way to fill a statement's pegs, from those that it has and the procedure's variables.
func (c *changer) changePegs(owner *procedure.Procedure, s procedure.Statement, replace replacer) {
	slots := c.names.slots(owner, s)
	if s.Verb == procedure.Moves {
		slots = []int{sourceSlot, targetSlot}
	}
	var own []procedure.Expr
	pegs := c.names.pegs(owner)
	for _, i := range slots {
		own = append(own, s.Args[i])
		if !contains(pegs, s.Args[i]) {
			pegs = append(pegs, s.Args[i])
		}
	}
	eachPegChoice(s, slots, pegs, func(other procedure.Statement) bool {
		hasNewPeg := slices.ContainsFunc(slots, func(i int) bool { return !contains(own, other.Args[i]) })
		switch {
		case slices.EqualFunc(other.Args, s.Args, slices.Equal): // that is no change
			return true
		case s.Verb == procedure.Calls && !hasNewPeg:
			return replace(PegOrder, other)
		}
		return replace(WrongPegs, other)
	})
}

func contains(list []procedure.Expr, e procedure.Expr) bool {
	return slices.ContainsFunc(list, func(other procedure.Expr) bool { return slices.Equal(other, e) })
}

// changeNumbers tries, for each number in a statement, 1 less, 1 more, and the usual 1, n and n-1.
func (c *changer) changeNumbers(owner *procedure.Procedure, s procedure.Statement, replace replacer) {
	pegSlots := c.names.slots(owner, s)
	numbers := c.names.numbers(owner)
	for i, e := range s.Args {
		if s.Verb == procedure.Tests || slices.Contains(pegSlots, i) {
			continue
		}
		for _, n := range numbers {
			isNoSmaller := slices.Equal(e, n) || slices.Equal(e, combine(n, procedure.Add, 1))
			if s.Verb == procedure.Calls && isNoSmaller {
				replace(NeverSmaller, withArg(s, i, combine(n, procedure.Subtract, 1)))
			}
		}
		isConstant := len(e) == 1 && e[0].Op == procedure.Constant
		if !isConstant { // a constant that is 1 out for the smallest tower is just wrong
			replace(OffByOne, withArg(s, i, combine(e, procedure.Subtract, 1)))
			replace(OffByOne, withArg(s, i, combine(e, procedure.Add, 1)))
		}
		others := []procedure.Expr{{{Value: procedure.NumberValue(1)}}}
		for _, n := range numbers {
			others = append(others, n, combine(n, procedure.Subtract, 1))
		}
		for _, other := range others {
			if !slices.Equal(e, other) {
				replace(WrongNumber, withArg(s, i, other))
			}
		}
	}
}

// changeTest tries a comparison that is 1 out, each other comparison, the usual base cases, no test, and the branches exchanged.
func (c *changer) changeTest(owner *procedure.Procedure, s procedure.Statement, replace replacer) {
	if s.Verb != procedure.Tests {
		return
	}
	condition := conditionOf(s)
	if isComparison(condition) {
		replace(OffByOne, withCondition(s, shifted(condition, -1)))
		replace(OffByOne, withCondition(s, shifted(condition, +1)))
		for _, other := range otherComparisons(condition) {
			replace(WrongTest, withCondition(s, other))
		}
	}
	for _, n := range c.names.numbers(owner) {
		for _, usual := range usualTestsOf(n) {
			if !slices.Equal(usual, condition) {
				replace(WrongTest, withCondition(s, usual))
			}
		}
	}
	replace(WrongTest, s.Then...)
	replace(WrongTest, test(condition, s.Else, s.Then))
}

func usualTestsOf(n procedure.Expr) []procedure.Expr {
	return []procedure.Expr{
		combine(n, procedure.Greater, 0), combine(n, procedure.Greater, 1),
		combine(n, procedure.AtMost, 0), combine(n, procedure.AtMost, 1),
	}
}

// splitOperator returns an expression's last operation, and the terms of its operands.
func splitOperator(e procedure.Expr) (operands procedure.Expr, op procedure.Op) {
	last := len(e) - 1
	return e[:last], e[last].Op
}

func isComparison(e procedure.Expr) bool {
	_, op := splitOperator(e)
	return op.Compares()
}

// otherComparisons returns a comparison with each other operator in place of its own.
func otherComparisons(comparison procedure.Expr) (others []procedure.Expr) {
	sides, own := splitOperator(comparison)
	for op := procedure.Equal; op.Compares(); op++ {
		if op != own {
			others = append(others, slices.Concat(sides, procedure.Expr{{Op: op}}))
		}
	}
	return others
}

// shifted returns a comparison with a number added to its right side.
func shifted(comparison procedure.Expr, by int) procedure.Expr {
	sides, op := splitOperator(comparison)
	return append(combine(sides, procedure.Add, by), procedure.Term{Op: op})
}

// guardOrRemove tries doing without a statement, and making a call only if there is more than one disk.
func (c *changer) guardOrRemove(owner *procedure.Procedure, s procedure.Statement, replace replacer) {
	switch s.Verb {
	case procedure.Returns:
		replace(EarlyReturn)
	case procedure.Moves, procedure.Sets:
		replace(ExtraLine)
	case procedure.Calls:
		replace(ExtraLine)
		for _, n := range c.names.numbers(owner) {
			replace(NoBaseCase, guarded(combine(n, procedure.Greater, 1), s))
		}
	}
}
