package judge

import (
	"iter"
	"slices"

	"hanoi/internal/procedure"
)

// shapeChanges yields changes that add or reorder lines, or alter several alike.
func shapeChanges(program *procedure.Program) iter.Seq[change] {
	return changesOf(program, func(c *changer) {
		c.shiftEveryTest()
		for _, offerChanges := range []func(block){c.addReturn, c.reorder, c.addBaseCase, c.addMove, c.addCall} {
			for _, b := range c.blocks {
				if len(b.statements) > 0 && !c.stopped {
					offerChanges(b)
				}
			}
		}
	})
}

func (c *changer) insert(mistake Mistake, b block, at int, s procedure.Statement) bool {
	return c.offer(mistake, 0, func() *procedure.Program { return b.inserted(at, s) })
}

// shiftEveryTest mends the two guards of the classic shape together.
func (c *changer) shiftEveryTest() {
	for _, b := range c.blocks {
		for _, by := range []int{-1, 1} {
			statements := slices.Clone(b.statements)
			tests := 0
			for i, s := range statements {
				if s.Verb == procedure.Tests && isComparison(conditionOf(s)) {
					statements[i] = withCondition(s, shifted(conditionOf(s), by))
					tests++
				}
			}
			if tests > 1 {
				c.offer(OffByOne, 0, func() *procedure.Program { return b.with(statements) })
			}
		}
	}
}

func (c *changer) addReturn(b block) {
	if b.inner {
		c.insert(MissingReturn, b, len(b.statements), procedure.Statement{Verb: procedure.Returns})
	}
}

// addBaseCase tries "if n<1: return" at the top of a procedure.
func (c *changer) addBaseCase(b block) {
	if b.inner {
		return
	}
	for _, n := range c.names.numbers(b.owner) {
		c.insert(NoBaseCase, b, 0, guarded(combine(n, procedure.Less, 1), procedure.Statement{Verb: procedure.Returns}))
	}
}

// reorder exchanges a move with its neighbour, or two calls.
func (c *changer) reorder(b block) {
	for j := 0; j < len(b.statements) && !c.stopped; j++ {
		for i := range j {
			mistake := mistakeOfOrder(verbOf(b.statements[i]), verbOf(b.statements[j]), j == i+1)
			if mistake == Unknown {
				continue
			}
			c.offer(mistake, 0, func() *procedure.Program {
				statements := slices.Clone(b.statements)
				statements[i], statements[j] = statements[j], statements[i]
				return b.with(statements)
			})
		}
	}
}

// mistakeOfOrder names the mistake that exchanging two statements would mend, or returns Unknown if that is not worth a try.
func mistakeOfOrder(earlier, later procedure.Verb, areNeighbours bool) Mistake {
	switch {
	case earlier == procedure.Calls && later == procedure.Calls:
		return CallOrder
	case earlier == procedure.Moves && later == procedure.Calls && areNeighbours:
		return MoveTooEarly
	case earlier == procedure.Calls && later == procedure.Moves && areNeighbours:
		return MoveTooLate
	}
	return Unknown
}

// verbOf returns a statement's verb. That of "if n>1: hanoi(…)" is the call's.
func verbOf(s procedure.Statement) procedure.Verb {
	if s.Verb == procedure.Tests && len(s.Then) == 1 && len(s.Else) == 0 {
		return s.Then[0].Verb
	}
	return s.Verb
}

// addMove tries a move between each two pegs, at each place.
func (c *changer) addMove(b block) {
	slots := []int{sourceSlot, targetSlot}
	blank := procedure.Statement{Verb: procedure.Moves, Args: make([]procedure.Expr, len(slots))}
	for at := range len(b.statements) + 1 {
		eachPegChoice(blank, slots, c.names.pegs(b.owner), func(move procedure.Statement) bool {
			return c.insert(MissingMove, b, at, move)
		})
	}
}

// addCall tries a guarded call, with one disk fewer, of each procedure that takes just one number.
func (c *changer) addCall(b block) {
	numbers := c.names.numbers(b.owner)
	for _, called := range c.program.Procedures {
		var slots []int
		for i, name := range called.Params {
			if c.names[called][name] {
				slots = append(slots, i)
			}
		}
		if len(numbers) == 0 || len(slots) != len(called.Params)-1 {
			continue
		}
		call := procedure.Statement{Verb: procedure.Calls, Name: called.Name, Args: make([]procedure.Expr, len(called.Params))}
		numberSlot := slices.IndexFunc(called.Params, func(name string) bool { return !c.names[called][name] })
		call.Args[numberSlot] = combine(numbers[0], procedure.Subtract, 1)
		for at := range len(b.statements) + 1 {
			eachPegChoice(call, slots, c.names.pegs(b.owner), func(call procedure.Statement) bool {
				return c.insert(MissingCall, b, at, guarded(combine(numbers[0], procedure.Greater, 1), call))
			})
		}
	}
}
