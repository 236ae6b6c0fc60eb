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

// spliced returns a copy of the program with others in place of statements i to j-1.
func (b block) spliced(i, j int, others ...procedure.Statement) *procedure.Program {
	return b.with(slices.Concat(b.statements[:i], others, b.statements[j:]))
}

func blocksOf(program *procedure.Program) (blocks []block) {
	for i, p := range program.Procedures {
		blocks = append(blocks, block{p.Body, p, false, func(body []procedure.Statement) *procedure.Program {
			changed := *p
			procedures := slices.Clone(program.Procedures)
			changed.Body = body
			procedures[i] = &changed
			return &procedure.Program{Procedures: procedures, Source: program.Source}
		}})
	}
	for next := 0; next < len(blocks); next++ {
		b := blocks[next]
		for i, s := range b.statements {
			if s.Verb == procedure.Tests {
				blocks = append(blocks,
					block{s.Then, b.owner, true, func(then []procedure.Statement) *procedure.Program {
						return b.spliced(i, i+1, test(s.Args[0], then, s.Else))
					}},
					block{s.Else, b.owner, true, func(rest []procedure.Statement) *procedure.Program {
						return b.spliced(i, i+1, test(s.Args[0], s.Then, rest))
					}})
			}
		}
	}
	return blocks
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
	for grown := true; grown; {
		grown = false
		learn := func(p *procedure.Procedure, name string) {
			grown = grown || !names[p][name]
			names[p][name] = true
		}
		for _, b := range blocks {
			for _, s := range b.statements {
				for _, i := range names.slots(b.owner, s) {
					if s.Verb == procedure.Sets {
						learn(b.owner, s.Name)
					} else if called := program.Find(s.Name); called != nil && i < len(called.Params) {
						learn(called, called.Params[i])
					}
				}
			}
		}
	}
	return names
}

// slots returns the indexes of a statement's arguments that are pegs.
func (names pegNames) slots(owner *procedure.Procedure, s procedure.Statement) (slots []int) {
	for i, e := range s.Args {
		last := e[len(e)-1]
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
		if !eachPegChoice(withArg(s, slots[0], peg), slots[1:], slices.Concat(pegs[:i], pegs[i+1:]), visit) {
			return false
		}
	}
	return true
}

func withArg(s procedure.Statement, i int, e procedure.Expr) procedure.Statement {
	s.Args = slices.Clone(s.Args)
	s.Args[i] = e
	return s
}
