package judge

import (
	"maps"
	"slices"

	"hanoi/internal/procedure"
)

// block is a list of statements somewhere in a program.
type block struct {
	statements []procedure.Statement
	owner      *procedure.Procedure
	inner      bool // it is the Then or Else of a test
	// with returns a copy of the program that has other statements here.
	with func([]procedure.Statement) *procedure.Program
}

// replaced returns a copy of the program with others in place of one statement.
func (b block) replaced(i int, others ...procedure.Statement) *procedure.Program {
	return b.with(slices.Concat(b.statements[:i], others, b.statements[i+1:]))
}

// inserted returns a copy of the program with one more statement, at a place.
func (b block) inserted(at int, s procedure.Statement) *procedure.Program {
	return b.with(slices.Insert(slices.Clone(b.statements), at, s))
}

// blocksOf returns every block of a program, the outer ones first.
func blocksOf(program *procedure.Program) (blocks []block) {
	for i := range program.Procedures {
		blocks = append(blocks, bodyOf(program, i))
	}
	for next := 0; next < len(blocks); next++ { // the list grows
		b := blocks[next]
		for i, s := range b.statements {
			if s.Verb == procedure.Tests {
				blocks = append(blocks, b.branchesOf(i)...)
			}
		}
	}
	return blocks
}

// bodyOf returns the outermost block of a program's ith procedure.
func bodyOf(program *procedure.Program, i int) block {
	owner := program.Procedures[i]
	with := func(body []procedure.Statement) *procedure.Program {
		changed := *owner
		changed.Body = body
		procedures := slices.Clone(program.Procedures)
		procedures[i] = &changed
		return &procedure.Program{Procedures: procedures, Source: program.Source}
	}
	return block{statements: owner.Body, owner: owner, with: with}
}

// branchesOf returns the Then and the Else of a block's ith statement, which is a test.
func (b block) branchesOf(i int) []block {
	s := b.statements[i]
	withThen := func(then []procedure.Statement) *procedure.Program {
		return b.replaced(i, test(conditionOf(s), then, s.Else))
	}
	withElse := func(rest []procedure.Statement) *procedure.Program {
		return b.replaced(i, test(conditionOf(s), s.Then, rest))
	}
	return []block{
		{statements: s.Then, owner: b.owner, inner: true, with: withThen},
		{statements: s.Else, owner: b.owner, inner: true, with: withElse},
	}
}

// The places of a move's pegs among its Args.
const (
	sourceSlot = 0
	targetSlot = 1
)

func conditionOf(test procedure.Statement) procedure.Expr { return test.Args[0] }

func withCondition(test procedure.Statement, condition procedure.Expr) procedure.Statement {
	return withArg(test, 0, condition)
}

// guarded returns "if condition: s".
func guarded(condition procedure.Expr, s procedure.Statement) procedure.Statement {
	return test(condition, []procedure.Statement{s}, nil)
}

func test(condition procedure.Expr, then, otherwise []procedure.Statement) procedure.Statement {
	return procedure.Statement{Verb: procedure.Tests, Args: []procedure.Expr{condition}, Then: then, Else: otherwise}
}

// pegNames holds the variables that are given a peg anywhere, by procedure.
type pegNames map[*procedure.Procedure]map[string]bool

func findPegNames(program *procedure.Program, blocks []block) pegNames {
	names := pegNames{}
	for _, p := range program.Procedures {
		names[p] = map[string]bool{}
	}
	first := program.Procedures[0]
	for i, role := range program.Roles() {
		if role != procedure.Disks {
			names[first][first.Params[i]] = true
		}
	}
	for { // each round follows the pegs one step further
		before := names.count()
		for _, b := range blocks {
			for _, s := range b.statements {
				names.learnFrom(s, b.owner, program)
			}
		}
		if names.count() == before {
			return names
		}
	}
}

func (names pegNames) count() (n int) {
	for _, own := range names {
		n += len(own)
	}
	return n
}

// learnFrom adds the variable that a statement sets to a peg, or the parameters that it passes pegs to.
func (names pegNames) learnFrom(s procedure.Statement, owner *procedure.Procedure, program *procedure.Program) {
	called := program.Find(s.Name)
	for _, i := range names.slots(owner, s) {
		switch {
		case s.Verb == procedure.Sets:
			names[owner][s.Name] = true
		case called != nil && i < len(called.Params):
			names[called][called.Params[i]] = true
		}
	}
}

// slots returns the indexes of a statement's arguments that are pegs.
func (names pegNames) slots(owner *procedure.Procedure, s procedure.Statement) (slots []int) {
	for i, e := range s.Args {
		last := e[len(e)-1] // which gives the expression its value
		_, isPeg := last.Value.Peg()
		givesPeg := slices.Contains([]procedure.Op{procedure.PegOf, procedure.Third, procedure.Fourth, procedure.Parking}, last.Op)
		if isPeg || givesPeg || names[owner][last.Name] {
			slots = append(slots, i)
		}
	}
	return slots
}

// pegs returns a procedure's variables that hold pegs.
func (names pegNames) pegs(p *procedure.Procedure) (pegs []procedure.Expr) {
	for _, name := range slices.Sorted(maps.Keys(names[p])) {
		pegs = append(pegs, variable(name))
	}
	return pegs
}

// numbers returns a procedure's parameters that hold numbers.
func (names pegNames) numbers(p *procedure.Procedure) (numbers []procedure.Expr) {
	for _, name := range p.Params {
		if !names[p][name] {
			numbers = append(numbers, variable(name))
		}
	}
	return numbers
}

func variable(name string) procedure.Expr {
	return procedure.Expr{{Op: procedure.Variable, Name: name}}
}

// combine returns an expression such as n-1 or n>0.
func combine(e procedure.Expr, op procedure.Op, n int) procedure.Expr {
	return slices.Concat(e, procedure.Expr{{Value: procedure.NumberValue(n)}, {Op: op}})
}

// eachPegChoice calls visit with each way to put different pegs in some slots of a
// statement, for as long as it returns true.
func eachPegChoice(s procedure.Statement, slots []int, pegs []procedure.Expr, visit func(procedure.Statement) bool) bool {
	if len(slots) == 0 {
		return visit(s)
	}
	for i, peg := range pegs {
		otherPegs := slices.Concat(pegs[:i], pegs[i+1:])
		if !eachPegChoice(withArg(s, slots[0], peg), slots[1:], otherPegs, visit) {
			return false
		}
	}
	return true
}

// withArg returns a copy of a statement with another ith argument.
func withArg(s procedure.Statement, i int, e procedure.Expr) procedure.Statement {
	s.Args = slices.Clone(s.Args)
	s.Args[i] = e
	return s
}
