package stackmachine

import (
	"slices"

	"hanoi/internal/procedure"
)

// routine is a procedure made ready to run. Each of its lines points to the next,
// and every name, constant and partial result has a slot among a frame's values.
type routine struct {
	*procedure.Procedure
	program *Program // that it is part of
	body    *line    // its first line
	values  []Value  // those of a new frame: the constants, and no value in the other slots

	hasVariables bool // so each new frame must forget their values
}

// slot is an index into a frame's values. The parameters come first.
type slot int

// line is one statement. "if n>1: hanoi(…)" is two, which have the same number.
type line struct {
	verb       procedure.Verb
	number     int
	operations []operation // work out the values of args
	args       []slot
	next       *line // for a test, the first line of its block

	test      comparison // of a test's two arguments
	otherwise *line      // where a test that fails goes on
	callee    *routine   // of a call; nil if there is no such procedure
	variable  slot       // that an assignment sets
	work      int        // what running it takes from the budget
}

// operation is one piece of an expression, such as the subtraction in n-1.
type operation struct {
	op       procedure.Op
	operands [3]slot // as many as op takes
	result   slot
	name     string // of a Variable
}

// compile returns the first procedure of a program, from which the others can be reached.
func compile(program *Program) *routine {
	routines := make([]routine, len(program.Procedures))
	for i, p := range program.Procedures {
		routines[i] = routine{Procedure: p, program: program}
	}
	for i := range routines {
		c := compiler{routines: routines, routine: &routines[i]}
		c.compileBody()
	}
	return &routines[0]
}

// compiler compiles one routine.
type compiler struct {
	routines []routine // all that it may call
	routine  *routine
	names    []string // the name of each slot, or ""
}

// block is statements that have yet to be compiled.
type block struct {
	statements []procedure.Statement
	entry      **line // is to point to its first line
	after      *line  // follows its last
}

func (c *compiler) compileBody() {
	for _, name := range c.routine.Params {
		c.newSlot(name, procedure.NoValue())
	}
	waiting := []block{{statements: c.routine.Body, entry: &c.routine.body}}
	for len(waiting) > 0 {
		b := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		next := b.after
		for _, s := range slices.Backward(b.statements) {
			l := c.compileLine(s)
			l.next = next
			if s.Verb == procedure.Tests {
				waiting = append(waiting, block{s.Then, &l.next, next}, block{s.Else, &l.otherwise, next})
			}
			next = l
		}
		*b.entry = next
	}
}

func (c *compiler) compileLine(s procedure.Statement) *line {
	l := &line{verb: s.Verb, number: s.Line, args: make([]slot, len(s.Args)), work: 1}
	for i, arg := range s.Args {
		l.args[i] = c.compileExpression(arg, l)
		l.work += len(arg)
	}
	switch s.Verb {
	case procedure.Sets:
		l.variable = c.slotOf(s.Name)
		c.routine.hasVariables = true
	case procedure.Tests:
		c.compileTest(l, s.Args[0])
	case procedure.Calls:
		l.callee = c.find(s.Name, len(s.Args))
		if l.callee == nil { // the line stops at a name that has no value
			l.operations = append(l.operations, operation{op: procedure.Variable, result: c.newSlot("", procedure.NoValue()), name: s.Name})
		}
	}
	return l
}

// compileTest makes a line compare two arguments: those of n>1, say, or else the condition's value and 0.
func (c *compiler) compileTest(l *line, condition procedure.Expr) {
	if !condition[len(condition)-1].Op.Compares() {
		l.test = comparisonOf(procedure.NotEqual)
		l.args = append(l.args, c.newSlot("", truth(false)))
		return
	}
	last := l.operations[len(l.operations)-1]
	l.operations = l.operations[:len(l.operations)-1]
	l.test = comparisonOf(last.op)
	l.args = last.operands[:2]
}

// compileExpression adds an expression's operations to a line, and returns the slot of its value.
func (c *compiler) compileExpression(e procedure.Expr, l *line) slot {
	pending := make([]slot, 0, 4) // the values that no operation has taken yet
	for _, term := range e {
		var result slot
		switch term.Op {
		case procedure.Constant:
			result = c.newSlot("", term.Value)
		case procedure.Variable:
			result = c.slotOf(term.Name)
			if !slices.Contains(c.routine.Params, term.Name) { // it may not have been set
				l.operations = append(l.operations, operation{op: term.Op, result: result, name: term.Name})
			}
		default:
			result = c.newSlot("", procedure.NoValue())
			o := operation{op: term.Op, result: result}
			first := len(pending) - term.Op.Operands()
			copy(o.operands[:], pending[first:])
			pending = pending[:first]
			l.operations = append(l.operations, o)
		}
		pending = append(pending, result)
	}
	return pending[0]
}

// find returns the routine that has a name and takes so many arguments, or nil.
func (c *compiler) find(name string, args int) *routine {
	i := slices.IndexFunc(c.routines, func(r routine) bool { return r.Name == name })
	if i < 0 || len(c.routines[i].Params) != args || args > procedure.MostParams {
		return nil
	}
	return &c.routines[i]
}

func (c *compiler) slotOf(name string) slot {
	if i := slices.Index(c.names, name); i >= 0 {
		return slot(i)
	}
	return c.newSlot(name, procedure.NoValue())
}

func (c *compiler) newSlot(name string, value Value) slot {
	c.names = append(c.names, name)
	c.routine.values = append(c.routine.values, value)
	return slot(len(c.names) - 1)
}
