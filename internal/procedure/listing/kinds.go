package listing

import "hanoi/internal/procedure"

// slot is a variable of a procedure. Those of no procedure stand for the two kinds of value.
type slot struct {
	in   *procedure.Procedure
	name string
}

func numbers() slot { return slot{name: "numbers"} }
func pegs() slot    { return slot{name: "pegs"} }

// kinds sorts slots into sets that must have one type. It is a union-find forest: it maps each slot to its parent.
type kinds map[slot]slot

func inferKinds(p *procedure.Program) kinds {
	k := kinds{}
	for i, each := range p.Procedures {
		if i == 0 {
			k.learnFromFirst(each)
		}
		for _, s := range statements(each.Body) {
			k.learnFrom(s, each, p.Find(s.Name))
		}
	}
	return k
}

// learnFromFirst notes that a run gives the first procedure the number of disks, and then pegs.
func (k kinds) learnFromFirst(first *procedure.Procedure) {
	for i, param := range first.Params {
		given := pegs()
		if i == 0 {
			given = numbers()
		}
		k.join(slot{in: first, name: param}, given)
	}
}

// learnFrom joins each argument of a statement to where it goes. Called is nil unless the statement names a procedure.
func (k kinds) learnFrom(s *procedure.Statement, in, called *procedure.Procedure) {
	for i, arg := range s.Args {
		value := k.of(in, tree(arg))
		switch {
		case s.Verb == procedure.Sets:
			k.join(value, slot{in: in, name: s.Name})
		case s.Verb == procedure.Calls && called != nil && i < len(called.Params):
			k.join(value, slot{in: called, name: called.Params[i]})
		case s.Verb == procedure.Moves:
			sourceTargetDisk := []slot{pegs(), pegs(), numbers()}
			k.join(value, sourceTargetDisk[i])
		}
	}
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
		return slot{in: in, name: n.Name}
	case procedure.Equal, procedure.NotEqual:
		k.join(k.of(in, n.operands[0]), k.of(in, n.operands[1]))
		return result
	case procedure.Third, procedure.Fourth, procedure.Allowed:
		result = pegs()
		wanted = []slot{pegs(), pegs(), pegs()}
	case procedure.PegOf, procedure.Parking:
		result = pegs()
		wanted = []slot{numbers(), pegs()}
	case procedure.Aside:
		wanted = []slot{numbers(), pegs()}
	}
	for i, operand := range n.operands {
		k.join(k.of(in, operand), wanted[i])
	}
	return result
}

// root returns the slot that stands for the whole set that one is in.
func (k kinds) root(s slot) slot {
	for {
		parent, ok := k[s]
		if !ok {
			return s
		}
		s = parent
	}
}

func (k kinds) join(a, b slot) {
	if !k.same(a, b) {
		k[k.root(a)] = k.root(b)
	}
}

func (k kinds) same(a, b slot) bool { return k.root(a) == k.root(b) }

// mixed reports whether some value has to be now a peg and now a number.
func (k kinds) mixed() bool { return k.same(numbers(), pegs()) }
