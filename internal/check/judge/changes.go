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
	c.stopped = c.stopped || !c.yield(change{mistake, line, program})
	return !c.stopped
}

// replacer offers other statements in place of one.
type replacer func(Mistake, ...procedure.Statement) bool

// lineChanges yields changes to one statement.
func lineChanges(program *procedure.Program) iter.Seq[change] {
	return changesOf(program, func(c *changer) {
		type kindOfChange func(*procedure.Procedure, procedure.Statement, replacer)
		for _, kind := range []kindOfChange{c.changePegs, c.changeNumbers, c.changeTest, c.guardOrRemove} {
			for _, b := range c.blocks {
				for i, s := range b.statements {
					if c.stopped {
						return
					}
					kind(b.owner, s, func(mistake Mistake, others ...procedure.Statement) bool {
						return c.offer(mistake, s.Line, func() *procedure.Program { return b.spliced(i, i+1, others...) })
					})
				}
			}
		}
	})
}

func (c *changer) changePegs(owner *procedure.Procedure, s procedure.Statement, replace replacer) {
	slots := c.names.slots(owner, s)
	if s.Verb == procedure.Moves {
		slots = []int{0, 1}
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
		switch {
		case slices.EqualFunc(other.Args, s.Args, slices.Equal):
			return true
		case s.Verb == procedure.Calls && !slices.ContainsFunc(slots, func(i int) bool { return !contains(own, other.Args[i]) }):
			return replace(PegOrder, other)
		}
		return replace(WrongPegs, other)
	})
}

func contains(list []procedure.Expr, e procedure.Expr) bool {
	return slices.ContainsFunc(list, func(other procedure.Expr) bool { return slices.Equal(other, e) })
}

func (c *changer) changeNumbers(owner *procedure.Procedure, s procedure.Statement, replace replacer) {
	pegSlots := c.names.slots(owner, s)
	numbers := c.names.numbers(owner)
	for i, e := range s.Args {
		if s.Verb == procedure.Tests || slices.Contains(pegSlots, i) {
			continue
		}
		for _, n := range numbers {
			if s.Verb == procedure.Calls && (slices.Equal(e, n) || slices.Equal(e, combine(n, procedure.Add, 1))) {
				replace(NeverSmaller, withArg(s, i, combine(n, procedure.Subtract, 1)))
			}
		}
		if len(e) > 1 || e[0].Op == procedure.Variable { // a constant that is 1 out for the smallest tower is just wrong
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

func (c *changer) changeTest(owner *procedure.Procedure, s procedure.Statement, replace replacer) {
	if s.Verb != procedure.Tests {
		return
	}
	for _, by := range []int{-1, 1} {
		if shifted, ok := shift(s.Args[0], by); ok {
			replace(OffByOne, withArg(s, 0, shifted))
		}
	}
	for op, last := procedure.Equal, len(s.Args[0])-1; op.Compares() && s.Args[0][last].Op.Compares(); op++ {
		if op != s.Args[0][last].Op {
			replace(WrongTest, withArg(s, 0, slices.Concat(s.Args[0][:last], procedure.Expr{{Op: op}})))
		}
	}
	for _, n := range c.names.numbers(owner) {
		for _, op := range []procedure.Op{procedure.Greater, procedure.AtMost} {
			for limit := range 2 {
				if other := combine(n, op, limit); !slices.Equal(other, s.Args[0]) {
					replace(WrongTest, withArg(s, 0, other))
				}
			}
		}
	}
	replace(WrongTest, s.Then...)
	replace(WrongTest, test(s.Args[0], s.Else, s.Then))
}

// shift returns a comparison with a number added to its right side.
func shift(condition procedure.Expr, by int) (procedure.Expr, bool) {
	last := len(condition) - 1
	return append(combine(condition[:last], procedure.Add, by), condition[last]), condition[last].Op.Compares()
}

func (c *changer) guardOrRemove(owner *procedure.Procedure, s procedure.Statement, replace replacer) {
	if s.Verb == procedure.Tests {
		return
	}
	if s.Verb == procedure.Returns {
		replace(EarlyReturn)
		return
	}
	replace(ExtraLine)
	for _, n := range c.names.numbers(owner) {
		if s.Verb == procedure.Calls {
			replace(NoBaseCase, test(combine(n, procedure.Greater, 1), []procedure.Statement{s}, nil))
		}
	}
}
