package listing

import "hanoi/internal/procedure"

// slot is a variable of a procedure. Those of no procedure stand for the two kinds of value.
type slot struct {
	in   *procedure.Procedure
	name string
}

func numbers() slot { return slot{name: "numbers"} }
func pegs() slot    { return slot{name: "pegs"} }

// kinds sorts slots into sets that must have one type. Each leads to another of
// its set, but for one.
type kinds map[slot]slot

func inferKinds(p *procedure.Program) kinds {
	k := kinds{}
	for i, each := range p.Procedures {
		for j, param := range each.Params {
			if i == 0 && j == 0 {
				k.join(slot{each, param}, numbers())
			} else if i == 0 {
				k.join(slot{each, param}, pegs())
			}
		}
		for _, s := range statements(each.Body) {
			for j, arg := range s.Args {
				switch value, called := k.of(each, tree(arg)), p.Find(s.Name); {
				case s.Verb == procedure.Sets:
					k.join(value, slot{each, s.Name})
				case s.Verb == procedure.Calls && called != nil && j < len(called.Params):
					k.join(value, slot{called, called.Params[j]})
				case s.Verb == procedure.Moves:
					k.join(value, []slot{pegs(), pegs(), numbers()}[j])
				}
			}
		}
	}
	return k
}

// of returns a slot with an expression's type, and holds its operands to theirs.
func (k kinds) of(in *procedure.Procedure, n node) slot {
	result := numbers()
	wanted := []slot{numbers(), numbers()}
	switch n.Op {
	case procedure.Constant:
		if _, isPeg := n.Value.Peg(); isPeg {
			return pegs()
		}
	case procedure.Variable:
		return slot{in, n.Name}
	case procedure.Equal, procedure.NotEqual:
		k.join(k.of(in, n.operands[0]), k.of(in, n.operands[1]))
		return result
	case procedure.Third, procedure.Fourth, procedure.Allowed:
		result = pegs()
		wanted = []slot{pegs(), pegs(), pegs()}
	case procedure.PegOf, procedure.Parking:
		result, wanted[1] = pegs(), pegs()
	case procedure.Aside:
		wanted[1] = pegs()
	}
	for i, operand := range n.operands {
		k.join(k.of(in, operand), wanted[i])
	}
	return result
}

func (k kinds) last(s slot) slot {
	for next, ok := k[s]; ok; next, ok = k[s] {
		s = next
	}
	return s
}

func (k kinds) join(a, b slot) {
	if !k.same(a, b) {
		k[k.last(a)] = k.last(b)
	}
}

func (k kinds) same(a, b slot) bool { return k.last(a) == k.last(b) }

// mixed reports whether some value has to be now a peg and now a number.
func (k kinds) mixed() bool { return k.same(numbers(), pegs()) }
