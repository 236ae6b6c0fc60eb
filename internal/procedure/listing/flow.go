package listing

import (
	"slices"

	"hanoi/internal/procedure"
)

// local is a variable that is not a parameter. Ours belongs to its whole
// procedure, while in most languages it ends with the block that declares it.
type local struct {
	name    string
	definer *procedure.Statement // the one that can declare it, or nil if it must be declared first
	sets    int
	read    bool
}

func localsOf(p *procedure.Procedure) (locals []*local) {
	find := func(name string) *local {
		if slices.Contains(p.Params, name) {
			return &local{} // whatever is noted of it is dropped
		}
		if localNamed(locals, name) == nil {
			locals = append(locals, &local{name: name})
		}
		return localNamed(locals, name)
	}
	for _, s := range statements(p.Body) {
		for _, name := range variablesIn(s.Args...) {
			l := find(name)
			l.read = l.read || !sets(s, name) // to a compiler, n = n + 1 is no use of n
		}
		if s.Verb == procedure.Sets {
			find(s.Name).sets++
		}
	}
	for _, l := range locals {
		l.definer = definer(p.Body, l.name)
	}
	return locals
}

func localNamed(locals []*local, name string) *local {
	if i := slices.IndexFunc(locals, func(l *local) bool { return l.name == name }); i >= 0 {
		return locals[i]
	}
	return nil
}

func sets(s *procedure.Statement, name string) bool {
	return s.Verb == procedure.Sets && s.Name == name
}

func reads(s *procedure.Statement, name string) bool {
	return slices.Contains(variablesIn(s.Args...), name)
}

func mentions(block []procedure.Statement, name string) bool {
	return slices.ContainsFunc(statements(block), func(s *procedure.Statement) bool { return sets(s, name) || reads(s, name) })
}

// definer returns the statement that first sets a variable, if all else that
// mentions it comes later in that statement's block.
func definer(block []procedure.Statement, name string) *procedure.Statement {
	i := slices.IndexFunc(block, func(s procedure.Statement) bool { return mentions([]procedure.Statement{s}, name) })
	if i < 0 {
		return nil
	}
	first := &block[i]
	switch {
	case reads(first, name):
		return nil
	case sets(first, name):
		return first
	case mentions(block[i+1:], name): // it is set in a branch, and must outlive that
		return nil
	case !mentions(first.Else, name):
		return definer(first.Then, name)
	case !mentions(first.Then, name):
		return definer(first.Else, name)
	}
	return nil
}

// returns reports whether every way through a block meets a return.
func returns(block []procedure.Statement) bool {
	return slices.ContainsFunc(block, func(s procedure.Statement) bool {
		return s.Verb == procedure.Returns || returns(s.Then) && returns(s.Else)
	})
}

// drawsWarnings reports whether a C compiler may see that a procedure always calls
// itself, or that a test always comes out the same.
func drawsWarnings(p *procedure.Program) bool {
	return slices.ContainsFunc(p.Procedures, func(each *procedure.Procedure) bool {
		return alwaysCalls(each.Body, each.Name, false) || slices.ContainsFunc(statements(each.Body), mayBeConstant)
	})
}

// alwaysCalls reports whether every way through a block calls a procedure before it returns.
// After is the same for what follows the block.
func alwaysCalls(block []procedure.Statement, name string, after bool) bool {
	for _, s := range slices.Backward(block) {
		switch s.Verb {
		case procedure.Calls:
			after = after || s.Name == name
		case procedure.Returns:
			after = false
		case procedure.Tests:
			after = alwaysCalls(s.Then, name, after) && alwaysCalls(s.Else, name, after)
		}
	}
	return after
}

// mayBeConstant is true of tests such as 1>0, n=n and 2*n=1.
func mayBeConstant(s *procedure.Statement) bool {
	if s.Verb != procedure.Tests {
		return false
	}
	condition := s.Args[0]
	names := variablesIn(condition)
	repeatsName := len(slices.Compact(names)) < len(names)
	multiplies := slices.ContainsFunc(condition, func(t procedure.Term) bool { return rankOf(t.Op) == product })
	return len(names) == 0 || repeatsName || multiplies
}
