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
		for _, kind := range []func(block){c.addReturn, c.reorder, c.addBaseCase, c.addMove, c.addCall} {
			for _, b := range c.blocks {
				if len(b.statements) > 0 && !c.stopped {
					kind(b)
				}
			}
		}
	})
}

func (c *changer) insert(mistake Mistake, b block, at int, s procedure.Statement) bool {
	return c.offer(mistake, 0, func() *procedure.Program { return b.spliced(at, at, s) })
}

// shiftEveryTest mends the two guards of the classic shape together.
func (c *changer) shiftEveryTest() {
	for _, b := range c.blocks {
		for _, by := range []int{-1, 1} {
			statements := slices.Clone(b.statements)
			tests := 0
			for i, s := range statements {
				if s.Verb != procedure.Tests {
					continue
				}
				if shifted, ok := shift(s.Args[0], by); ok {
					statements[i] = withArg(s, 0, shifted)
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

func (c *changer) addBaseCase(b block) {
	for _, n := range c.names.numbers(b.owner) {
		if !b.inner {
			c.insert(NoBaseCase, b, 0, test(combine(n, procedure.Less, 1), []procedure.Statement{{Verb: procedure.Returns}}, nil))
		}
	}
}

// reorder exchanges a move with its neighbour, or two calls.
func (c *changer) reorder(b block) {
	for j := 0; j < len(b.statements) && !c.stopped; j++ {
		for i := range j {
			var mistake Mistake
			switch verbs := [2]procedure.Verb{verbOf(b.statements[i]), verbOf(b.statements[j])}; {
			case verbs == [2]procedure.Verb{procedure.Calls, procedure.Calls}:
				mistake = CallOrder
			case verbs == [2]procedure.Verb{procedure.Moves, procedure.Calls} && j == i+1:
				mistake = MoveTooEarly
			case verbs == [2]procedure.Verb{procedure.Calls, procedure.Moves} && j == i+1:
				mistake = MoveTooLate
			default:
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

// verbOf looks through a guard.
func verbOf(s procedure.Statement) procedure.Verb {
	if s.Verb == procedure.Tests && len(s.Then) == 1 && len(s.Else) == 0 {
		return s.Then[0].Verb
	}
	return s.Verb
}

func (c *changer) addMove(b block) {
	for at := range len(b.statements) + 1 {
		eachPegChoice(procedure.Statement{Verb: procedure.Moves, Args: make([]procedure.Expr, 2)}, []int{0, 1}, c.names.pegs(b.owner),
			func(move procedure.Statement) bool { return c.insert(MissingMove, b, at, move) })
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
				return c.insert(MissingCall, b, at, test(combine(numbers[0], procedure.Greater, 1), []procedure.Statement{call}, nil))
			})
		}
	}
}
