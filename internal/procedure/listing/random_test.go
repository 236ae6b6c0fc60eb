package listing_test

import (
	"math/rand/v2"
	"slices"
	"strings"

	"hanoi/internal/procedure"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
)

// awkwardNames are keywords, library names, the helpers' names and the usual substitutes.
const awkwardNames = `hanoi move main from to source source2 print top peg pegs other int len init log free remove wait
	class def func let new NULL EOF _ __x höhe диск ﬁn Math System fmt sys console process enter depth pass allowed k`

// inventor makes programs as an editor does, with no text. Most are ours with some
// changes, so that they make a few moves before they go wrong.
type inventor struct {
	*rand.Rand
	program       *procedure.Program
	names         []string // few enough for one procedure
	numbers, pegs []string // the variables so far
}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func randomExample(seed uint64) example {
	r := rand.New(rand.NewPCG(seed, 0))
	e := example{rules: pick(r, puzzle.AllRules()...), start: puzzle.Tower(2+r.IntN(3), puzzle.A)}
	e.goal = pick(r, e.rules.Pegs()[1:]...)
	if r.IntN(4) == 0 {
		e.start = e.rules.Shuffled(4, e.goal, r)
	}
	e.program = notation.Ours(e.rules, e.start, e.goal)
	e.program.Lines = nil
	in := inventor{Rand: r, program: e.program, names: strings.Fields(awkwardNames)}
	r.Shuffle(len(in.names), func(i, j int) { in.names[i], in.names[j] = in.names[j], in.names[i] })
	in.names = in.names[:6]
	added := &procedure.Procedure{Name: pick(r, strings.Fields(awkwardNames)[1:]...)}
	for range r.IntN(4) {
		if name := pick(r, strings.Fields(awkwardNames)...); !slices.Contains(added.Params, name) {
			added.Params = append(added.Params, name)
		}
	}
	e.program.Procedures = append(e.program.Procedures, added)
	for _, p := range e.program.Procedures {
		in.numbers, in.pegs = nil, nil
		for i, param := range p.Params {
			in.declare(param, takesNumber(p, i))
		}
		p.Body = slices.Insert(p.Body, pick(r, 0, len(p.Body), len(p.Body)), in.block(2)...)
	}
	return e
}

func takesNumber(p *procedure.Procedure, i int) bool { return i == 0 || p.Params[i] == "k" }

func (in *inventor) declare(name string, number bool) {
	if number {
		in.numbers = append(in.numbers, name)
	} else {
		in.pegs = append(in.pegs, name)
	}
}

func (in *inventor) block(depth int) (block []procedure.Statement) {
	for range in.IntN(4) {
		block = append(block, in.statement(depth))
	}
	return block
}

func (in *inventor) statement(depth int) (s procedure.Statement) {
	switch choice := in.IntN(12); {
	case choice < 4 && depth > 0:
		s.Verb, s.Args = procedure.Tests, []procedure.Expr{in.condition()}
		s.Then = in.block(depth - 1)
		if choice < 2 {
			s.Else = append([]procedure.Statement{}, in.block(depth-1)...)
		}
	case choice < 8:
		number := choice%2 == 0
		s.Verb, s.Name, s.Args = procedure.Sets, pick(in.Rand, in.names...), []procedure.Expr{in.value(number, 2)}
		in.declare(s.Name, number)
	case choice < 10:
		called := pick(in.Rand, append(slices.Clone(in.program.Procedures), in.program.Procedures[len(in.program.Procedures)-1])...)
		s.Name = called.Name
		for i := range called.Params {
			s.Args = append(s.Args, in.value(takesNumber(called, i), 1))
		}
	case choice < 11:
		s.Verb, s.Args = procedure.Moves, []procedure.Expr{in.value(false, 1), in.value(false, 1), in.value(true, 0)}[:2+in.IntN(2)]
	default:
		s.Verb = procedure.Returns
	}
	return s
}

func (in *inventor) condition() procedure.Expr {
	if in.IntN(4) == 0 {
		return in.operation(pick(in.Rand, procedure.Equal, procedure.NotEqual, procedure.Allowed), 1, false, false)
	}
	return in.operation(procedure.Equal+procedure.Op(in.IntN(6)), 2, true, true)
}

func (in *inventor) operation(op procedure.Op, depth int, numbers ...bool) (e procedure.Expr) {
	for _, number := range numbers {
		e = append(e, in.value(number, in.IntN(depth+1))...)
	}
	return append(e, procedure.Term{Op: op})
}

func (in *inventor) value(number bool, depth int) procedure.Expr {
	names, constant := in.pegs, procedure.PegValue(puzzle.Peg(in.IntN(4)))
	if number {
		names, constant = in.numbers, procedure.NumberValue(pick(in.Rand, 0, 1, 1, 2, 2, 3, -1, -2, 40_000))
	}
	switch choice := in.IntN(10); {
	case depth == 0 && (len(names) == 0 || choice < 3):
		return procedure.Expr{{Value: constant}}
	case depth == 0 || choice < 3 && len(names) > 0:
		return procedure.Expr{{Op: procedure.Variable, Name: pick(in.Rand, names...)}}
	case number && choice < 9:
		return in.operation(procedure.Add+procedure.Op(in.IntN(4)), depth-1, true, true)
	case number:
		return in.operation(procedure.Sqrt, depth-1, true)
	case choice < 6:
		return in.operation(procedure.Third, depth-1, false, false)
	case choice < 8:
		return in.operation(procedure.Fourth, depth-1, false, false, false)
	}
	return in.operation(procedure.PegOf, depth-1, true)
}
