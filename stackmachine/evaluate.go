package stackmachine

import (
	"math"
	"slices"

	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

// evaluate does one operation on a frame's values, and puts the result among them.
func (m *Machine) evaluate(o *operation, values []Value) (fault *Fault) {
	switch {
	case o.op == procedure.Variable:
		if values[o.result] == procedure.NoValue() {
			fault = &Fault{Cause: procedure.Undefined, Name: o.name}
		}
	case o.op.Compares():
		values[o.result], fault = comparisonOf(o.op).value(values[o.operands[0]], values[o.operands[1]])
	case o.op < procedure.Sqrt:
		values[o.result], fault = calculate(o.op, values[o.operands[0]], values[o.operands[1]])
	default:
		values[o.result], fault = m.builtIn(o, values)
	}
	return fault
}

// calculate does arithmetic on two numbers.
func calculate(op procedure.Op, x, y Value) (Value, *Fault) {
	a, aIsNumber := x.Number()
	b, bIsNumber := y.Number()
	if !aIsNumber || !bIsNumber {
		return Value{}, mustBeNumbers(x, y)
	}
	var result int64 // a product may not fit an int
	switch op {
	case procedure.Add:
		result = int64(a + b)
	case procedure.Subtract:
		result = int64(a - b)
	case procedure.Multiply:
		result = int64(a) * int64(b)
	case procedure.Divide:
		if b == 0 {
			return Value{}, &Fault{Cause: procedure.DivisionByZero}
		}
		result = int64(a / b)
	}
	if result < -procedure.MostNumber || result > procedure.MostNumber {
		return Value{}, &Fault{Cause: procedure.TooLarge}
	}
	return procedure.NumberValue(int(result)), nil
}

// builtIn works out one of the notation's functions, such as sqrt(n) or peg(n).
func (m *Machine) builtIn(o *operation, values []Value) (Value, *Fault) {
	all := [...]Value{values[o.operands[0]], values[o.operands[1]], values[o.operands[2]]}
	args := all[:o.op.Operands()]
	switch o.op {
	case procedure.Sqrt:
		return squareRoot(args[0])
	case procedure.Third, procedure.Fourth:
		return procedure.PegValue(otherPeg(args...)), mustBePegs(args...)
	case procedure.Allowed:
		return truth(m.rules.Allows(asPeg(args[0]), asPeg(args[1]))), mustBePegs(args...)
	}
	return m.readBoard(o.op, args)
}

// otherPeg returns the first peg that is none of these.
func otherPeg(pegs ...Value) Peg {
	peg := A
	for slices.Contains(pegs, procedure.PegValue(peg)) {
		peg++
	}
	return peg
}

func squareRoot(x Value) (Value, *Fault) {
	n, isNumber := x.Number()
	if !isNumber {
		return Value{}, mustBeNumbers(x)
	}
	if n < 0 {
		return Value{}, &Fault{Cause: procedure.NoRoot, Value: x}
	}
	return procedure.NumberValue(int(math.Sqrt(float64(n)))), nil
}

// readBoard answers peg(disk), aside(disk, to) and parking(disk, to).
func (m *Machine) readBoard(op procedure.Op, args []Value) (Value, *Fault) {
	disk, isNumber := args[0].Number()
	if !isNumber {
		return Value{}, mustBeNumbers(args[0])
	}
	if fault := mustBePegs(args[1:]...); fault != nil {
		return Value{}, fault
	}
	if disk < 1 || disk > m.position.Disks() {
		return Value{}, &Fault{Cause: procedure.NoSuchDisk, Value: args[0]}
	}
	m.cost.asked = max(m.cost.asked, disk)
	if op == procedure.PegOf {
		return procedure.PegValue(m.position.PegOf(disk)), nil
	}
	m.cost.work += planWork * disk
	plan := puzzle.PlanFourPegs(m.position, disk, asPeg(args[1]))
	if op == procedure.Aside {
		return procedure.NumberValue(plan.Aside), nil
	}
	return procedure.PegValue(plan.Park), nil
}

// moveOf returns the move that a line asks for: of the disk that it names, or else of the top one.
func (m *Machine) moveOf(l *line, values []Value) (Move, *Fault) {
	from, fromIsPeg := values[l.args[0]].Peg()
	to, toIsPeg := values[l.args[1]].Peg()
	if !fromIsPeg || !toIsPeg {
		return Move{}, mustBePegs(values[l.args[0]], values[l.args[1]])
	}
	if len(l.args) == 2 {
		return Move{Disk: m.position.Top(from), From: from, To: to}, nil
	}
	disk, isNumber := values[l.args[2]].Number()
	if !isNumber {
		return Move{}, mustBeNumbers(values[l.args[2]])
	}
	if disk == 0 { // the rules would take 0 for whichever disk is on top
		_, err := m.rules.Apply(m.position, Move{Disk: -1, From: from, To: to})
		return Move{}, illegal(Move{From: from, To: to}, err.(*puzzle.Refusal))
	}
	return Move{Disk: disk, From: from, To: to}, nil
}

// illegal returns the fault of a move that the rules refuse.
func illegal(move Move, refusal *puzzle.Refusal) *Fault {
	refusal.Move = move
	return &Fault{Cause: procedure.IllegalMove, Refusal: refusal}
}

// overflow returns the fault of a call for which the stack has no room.
func overflow(l *line, values []Value) *Fault {
	call := Call{Procedure: l.callee.Procedure}
	for _, arg := range l.args {
		call.Args = append(call.Args, values[arg])
	}
	return &Fault{Cause: procedure.TooDeep, Call: call}
}

func mustBePegs(values ...Value) *Fault {
	for _, value := range values {
		if _, isPeg := value.Peg(); !isPeg {
			return &Fault{Cause: procedure.NotAPeg, Value: value}
		}
	}
	return nil
}

func mustBeNumbers(values ...Value) *Fault {
	for _, value := range values {
		if _, isNumber := value.Number(); !isNumber {
			return &Fault{Cause: procedure.NotANumber, Value: value}
		}
	}
	return nil
}

func asPeg(v Value) Peg {
	peg, _ := v.Peg()
	return peg
}

func truth(holds bool) Value {
	if holds {
		return procedure.NumberValue(1)
	}
	return procedure.NumberValue(0)
}
