package editor

import (
	"fmt"
	"slices"

	"hanoi/internal/procedure"
)

// Edit is a change to the blocks. It names rows by their index in Rows.
type Edit interface {
	// apply changes a copy of the program, and returns the row to select, or false if it cannot.
	apply(p *procedure.Program, rows []Row) (selected int, ok bool)
}

// Kind is a block that can be added.
type Kind struct {
	Verb     procedure.Verb
	Callee   string // of a call
	WithElse bool   // of a test
}

// Palette returns the blocks that can be added to a program.
func Palette(program *procedure.Program) []Kind {
	kinds := []Kind{{Verb: procedure.Moves}}
	for _, p := range program.Procedures {
		kinds = append(kinds, Kind{Verb: procedure.Calls, Callee: p.Name})
	}
	return append(kinds, Kind{Verb: procedure.Tests}, Kind{Verb: procedure.Tests, WithElse: true}, Kind{Verb: procedure.Returns})
}

// Add puts a new block below a row. Its slots are filled, so that the program still runs, but a test's is empty.
type Add struct {
	Kind  Kind
	Below int
}

func (e Add) apply(p *procedure.Program, rows []Row) (int, bool) {
	s, ok := fresh(p, rows[e.Below].Procedure, e.Kind)
	rows[e.Below].below.insert(s)
	return e.Below + 1, ok
}

func (at place) insert(s procedure.Statement) { *at.block = slices.Insert(*at.block, at.index, s) }

func fresh(program *procedure.Program, in *procedure.Procedure, kind Kind) (s procedure.Statement, ok bool) {
	numbers, pegs := names(program, in)
	if len(numbers) == 0 || len(pegs) == 0 {
		return s, false
	}
	peg := func(i int) procedure.Expr { return variable(pegs[i%len(pegs)]) }
	s.Verb = kind.Verb
	switch kind.Verb {
	case procedure.Moves:
		s.Args = []procedure.Expr{peg(0), peg(1), variable(numbers[0])}
	case procedure.Tests:
		s.Args = []procedure.Expr{noCondition()}
		if kind.WithElse {
			s.Else = []procedure.Statement{}
		}
	case procedure.Calls:
		callee := program.Find(kind.Callee)
		used := 0
		_, itsPegs := names(program, callee)
		s.Name = callee.Name
		for _, param := range callee.Params {
			if slices.Contains(itsPegs, param) {
				s.Args = append(s.Args, peg(used))
				used = used + 1
			} else {
				s.Args = append(s.Args, with(numbers[0], procedure.Subtract, 1))
			}
		}
	}
	return s, true
}

// Move takes a block, with all that is in it, to below another row.
type Move struct{ Row, Below int }

func (e Move) apply(p *procedure.Program, rows []Row) (int, bool) {
	moved := rows[e.Row]
	if moved.Part != Block || e.Below >= e.Row-1 && e.Below < e.Row+moved.Rows {
		return e.Row, false
	}
	s := *moved.Statement
	moved.Statement.Line = gone
	rows[e.Below].below.insert(s)
	sweep(p, func(s procedure.Statement) bool { return s.Line == gone })
	if e.Below > e.Row {
		return e.Below + 1 - moved.Rows, true
	}
	return e.Below + 1, true
}

// Duplicate puts a copy of a block, with all that is in it, below it.
type Duplicate struct{ Row int }

func (e Duplicate) apply(_ *procedure.Program, rows []Row) (int, bool) {
	top := Top(rows, e.Row)
	original := rows[top]
	if original.Part != Block {
		return e.Row, false
	}
	// The two share their parts only until the draft has been listed and read back.
	original.in.insert(*original.Statement)
	return top + original.Rows, true
}

// gone marks a statement whose place an insertion may shift before it is removed.
const gone = -1

func sweep(p *procedure.Program, unwanted func(procedure.Statement) bool) {
	for _, r := range slices.Backward(Rows(p)) {
		if r.Part == Block && unwanted(*r.Statement) {
			*r.in.block = slices.Delete(*r.in.block, r.in.index, r.in.index+1)
		}
	}
}

// Remove takes away a block with all that is in it, an else, or a procedure with its calls. The first procedure stays.
type Remove struct{ Row int }

func (e Remove) apply(p *procedure.Program, rows []Row) (int, bool) {
	r := rows[e.Row]
	top := Top(rows, e.Row)
	switch r.Part {
	case Header:
		p.Procedures = slices.DeleteFunc(p.Procedures, func(other *procedure.Procedure) bool { return other == r.Procedure })
		sweep(p, func(s procedure.Statement) bool { return s.Verb == procedure.Calls && s.Name == r.Procedure.Name })
		return 0, e.Row > 0
	case Else:
		r.Statement.Else = nil
		return top, true
	default:
		*r.in.block = slices.Delete(*r.in.block, r.in.index, r.in.index+1)
		return top - 1, true
	}
}

// AddElse gives a test its second arm.
type AddElse struct{ Row int }

func (e AddElse) apply(_ *procedure.Program, rows []Row) (int, bool) {
	s := rows[e.Row].Statement
	if s == nil || s.Verb != procedure.Tests || s.Else != nil {
		return e.Row, false
	}
	s.Else = []procedure.Statement{}
	return Top(rows, e.Row), true
}

// Fill gives a slot one of its Choices.
type Fill struct{ Row, Slot, Choice int }

func (e Fill) apply(p *procedure.Program, rows []Row) (int, bool) {
	r := rows[e.Row]
	if e.Slot != Callee {
		r.Statement.Args[e.Slot] = expressions(p, r, e.Slot)[e.Choice]
		return e.Row, true
	}
	call, ok := fresh(p, r.Procedure, Kind{Verb: procedure.Calls, Callee: p.Procedures[e.Choice].Name})
	if len(call.Args) == len(r.Statement.Args) {
		call.Args = r.Statement.Args
	}
	*r.Statement = call
	return e.Row, ok
}

// Swap exchanges two pegs of a block.
type Swap struct{ Row, Slot, With int }

func (e Swap) apply(_ *procedure.Program, rows []Row) (int, bool) {
	args := rows[e.Row].Statement.Args
	args[e.Slot], args[e.With] = args[e.With], args[e.Slot]
	return e.Row, true
}

// AddProcedure adds an empty one, with the parameters of the first.
type AddProcedure struct{}

func (AddProcedure) apply(p *procedure.Program, rows []Row) (int, bool) {
	name := "helper"
	for n := 2; p.Find(name) != nil; n++ {
		name = fmt.Sprint("helper", n)
	}
	p.Procedures = append(p.Procedures, &procedure.Procedure{Name: name, Params: p.Procedures[0].Params})
	return len(rows), len(p.Procedures) <= MostProcedures
}

// Empty leaves one procedure with nothing in it, which takes so many pegs.
type Empty struct{ Pegs int }

func (e Empty) apply(p *procedure.Program, _ []Row) (int, bool) {
	p.Procedures = []*procedure.Procedure{{Name: "hanoi", Params: []string{"n", "from", "to", "via", "park"}[:1+e.Pegs]}}
	return 0, true
}
