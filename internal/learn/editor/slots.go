package editor

import (
	"slices"

	"hanoi/internal/procedure"
	"hanoi/internal/procedure/listing"
)

// Callee is the number of the slot that names a call's procedure. The others are numbered as their arguments.
const Callee = -1

// Slots returns the numbers of a row's slots, from the left.
func Slots(program *procedure.Program, r Row) (slots []int) {
	if r.Part != Block {
		return nil
	}
	switch s := r.Statement; s.Verb {
	case procedure.Moves:
		return []int{2, 0, 1}[3-len(s.Args):]
	case procedure.Tests:
		return []int{0}
	case procedure.Calls:
		if len(program.Procedures) > 1 {
			slots = append(slots, Callee)
		}
		for i := range s.Args {
			slots = append(slots, i)
		}
	}
	return slots
}

// Value returns what a slot holds, as it is written.
func Value(s *procedure.Statement, slot int) string {
	if slot == Callee {
		return s.Name
	}
	if slices.Equal(s.Args[slot], noCondition()) {
		return "?"
	}
	return listing.Expr(s.Args[slot])
}

// noCondition is what an empty test holds. It is never true, so the program can still be run, saved and linked.
func noCondition() procedure.Expr {
	return procedure.Expr{number(0), number(1), {Op: procedure.Equal}}
}

// HoldsPeg reports whether a slot is one for a peg.
func HoldsPeg(program *procedure.Program, r Row, slot int) bool {
	_, pegs := names(program, r.Procedure)
	return slot != Callee && isPeg(r.Statement.Args[slot], pegs)
}

// Choices returns what a slot can be given, as it is written.
func Choices(program *procedure.Program, r Row, slot int) (choices []string) {
	if slot == Callee {
		for _, p := range program.Procedures {
			choices = append(choices, p.Name)
		}
		return choices
	}
	for _, e := range expressions(program, r, slot) {
		choices = append(choices, listing.Expr(e))
	}
	return choices
}

func expressions(program *procedure.Program, r Row, slot int) (all []procedure.Expr) {
	s, present := r.Statement, r.Statement.Args[slot]
	numbers, pegs := names(program, r.Procedure)
	switch {
	case s.Verb == procedure.Tests && len(numbers) > 0:
		n := numbers[0]
		all = append(all, with(n, procedure.Equal, 0), with(n, procedure.Equal, 1))
		all = append(all, with(n, procedure.Greater, 0), with(n, procedure.Greater, 1), with(n, procedure.Greater, 2))
	case s.Verb == procedure.Tests:
		return []procedure.Expr{present}
	case isPeg(present, pegs):
		for _, name := range pegs {
			all = append(all, variable(name))
		}
	default:
		for i, name := range numbers {
			all = append(all, variable(name))
			if i == 0 {
				all = append(all, with(name, procedure.Subtract, 1), with(name, procedure.Subtract, 2), with(name, procedure.Add, 1))
			}
		}
		all = append(all, procedure.Expr{number(1)})
	}
	isOffered := slices.ContainsFunc(all, func(e procedure.Expr) bool { return slices.Equal(e, present) })
	if !isOffered && !slices.Equal(present, noCondition()) {
		all = append(all, present)
	}
	return all
}

func variable(name string) procedure.Expr {
	return procedure.Expr{{Op: procedure.Variable, Name: name}}
}

func number(n int) procedure.Term {
	return procedure.Term{Op: procedure.Constant, Value: procedure.NumberValue(n)}
}

func with(name string, op procedure.Op, n int) procedure.Expr {
	return append(variable(name), number(n), procedure.Term{Op: op})
}

func isPeg(e procedure.Expr, pegs []string) bool {
	switch last := e[len(e)-1]; last.Op {
	case procedure.Variable:
		return slices.Contains(pegs, last.Name)
	case procedure.Constant:
		_, is := last.Value.Peg()
		return is
	case procedure.PegOf, procedure.Third, procedure.Fourth, procedure.Parking:
		return true
	}
	return false
}

// names sorts a procedure's parameters and variables into numbers and pegs. A
// parameter holds a number if it is the first, or if a call gives it one.
func names(program *procedure.Program, of *procedure.Procedure) (numbers, pegs []string) {
	rows := Rows(program)
	all := map[*procedure.Procedure][]string{}
	for _, p := range program.Procedures {
		all[p] = slices.Clone(p.Params[min(1, len(p.Params)):])
	}
	variables := slices.Clone(of.Params)
	for range program.Procedures { // as far as a number can be handed on
		for _, r := range rows {
			switch s := r.Statement; {
			case r.Part != Block:
			case s.Verb == procedure.Sets:
				if isPeg(s.Args[0], all[r.Procedure]) {
					all[r.Procedure] = append(all[r.Procedure], s.Name)
				}
				if r.Procedure == of && !slices.Contains(variables, s.Name) {
					variables = append(variables, s.Name)
				}
			case s.Verb == procedure.Calls:
				callee := program.Find(s.Name)
				all[callee] = slices.DeleteFunc(slices.Clone(all[callee]), func(name string) bool {
					i := slices.Index(callee.Params, name)
					return i >= 0 && !isPeg(s.Args[i], all[r.Procedure])
				})
			}
		}
	}
	for _, name := range variables {
		if slices.Contains(all[of], name) {
			pegs = append(pegs, name)
		} else {
			numbers = append(numbers, name)
		}
	}
	return numbers, pegs
}
