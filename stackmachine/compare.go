package stackmachine

import "hanoi/internal/procedure"

// comparison is one of = ≠ < ≤ > ≥. It says whether it holds when x is less than y, equal to it, or greater.
type comparison struct{ less, equal, greater bool }

func comparisonOf(op procedure.Op) comparison {
	switch op {
	case procedure.Equal:
		return comparison{equal: true}
	case procedure.Less:
		return comparison{less: true}
	case procedure.AtMost:
		return comparison{less: true, equal: true}
	case procedure.Greater:
		return comparison{greater: true}
	case procedure.AtLeast:
		return comparison{greater: true, equal: true}
	}
	return comparison{less: true, greater: true}
}

// takesPegs is true of = and ≠. Pegs have no order.
func (c comparison) takesPegs() bool { return c.less == c.greater }

// accepts reports whether two values can be compared: two numbers, or for = and ≠ two pegs.
func (c comparison) accepts(x, y Value) bool {
	_, xIsPeg := x.Peg()
	_, yIsPeg := y.Peg()
	return xIsPeg == yIsPeg && (!xIsPeg || c.takesPegs())
}

// refuse returns the fault of two values that it does not accept.
func (c comparison) refuse(x, y Value) *Fault {
	if _, isPeg := x.Peg(); isPeg && c.takesPegs() {
		return mustBePegs(y)
	}
	return mustBeNumbers(x, y)
}

// holds compares two values that it accepts.
func (c comparison) holds(x, y Value) bool {
	if x == y {
		return c.equal
	}
	a, _ := x.Number()
	b, _ := y.Number()
	if a < b {
		return c.less
	}
	return c.greater
}

// value is for a comparison within an expression, where it gives 1 or 0.
func (c comparison) value(x, y Value) (Value, *Fault) {
	if !c.accepts(x, y) {
		return Value{}, c.refuse(x, y)
	}
	return truth(c.holds(x, y)), nil
}
