package listing

import (
	"fmt"
	"math"
	"strings"

	"hanoi/internal/procedure"
)

// expression returns an expression in the writer's language, and its rank. Depth
// begins at 1 and counts as gofmt does, which leaves out the spaces further in.
func (w *writer) expression(n node, depth int) (string, rank) {
	_, isPeg := n.Value.Peg()
	switch {
	case n.Op == procedure.Constant && isPeg:
		return fmt.Sprintf(w.peg, n.Value), whole
	case n.Op == procedure.Constant:
		return n.Value.String(), whole
	case n.Op == procedure.Variable:
		return n.Name, whole
	}
	if helper := helperFor(n); helper != "" {
		return call(w.helper(helper), w.arguments(n.operands, depth)...), whole
	}
	text := w.operation(n, w.signFor(n.Op), depth)
	switch {
	case n.Op == procedure.Divide && w.divide != "":
		return fmt.Sprintf(w.divide, text), whole
	case !w.mayOverflow(n):
		return text, rankOf(n.Op)
	case n.Op == procedure.Multiply:
		text = w.wide + text
	}
	return call(w.helper("checked"), text), whole
}

// helperFor returns the template's function for an operation, or "" if it is written with a sign.
func helperFor(n node) string {
	switch {
	case n.Op == procedure.Sqrt:
		return "isqrt"
	case n.Op == procedure.Fourth:
		return "fourth"
	case n.Op == procedure.Divide && mayBeZero(n.operands[1]): // languages differ on 0, and some refuse to compile it
		return "divide"
	case rankOf(n.Op) == whole:
		return spelled(n.Op)
	}
	return ""
}

func mayBeZero(n node) bool { return n.Op != procedure.Constant || n.Value == procedure.NumberValue(0) }

func (w *writer) signFor(op procedure.Op) string {
	switch op {
	case procedure.Equal:
		return w.equal
	case procedure.NotEqual:
		return w.notEqual
	}
	return spelled(op)
}

// mayOverflow reports whether an operation's result must be checked: because the run overflows, or a compiler could see that it would.
func (w *writer) mayOverflow(n node) bool {
	if n.Op == procedure.Divide || n.Op.Compares() {
		return false
	}
	return w.needs["overflow"] || size(n) > procedure.MostNumber
}

func (w *writer) operation(n node, sign string, depth int) string {
	var sides [2]string
	own := rankOf(n.Op)
	for side, operand := range n.operands {
		inner := depth
		if rankOf(operand.Op) > own {
			inner++
		}
		text, its := w.expression(operand, inner)
		sides[side] = text
		if bracketed(its, own, side > 0) {
			sides[side] = "(" + text + ")"
		}
	}
	left, right := sides[0], sides[1]
	wouldDoubleSign := strings.HasPrefix(right, sign) // as n--1 would
	if w.language == Go && depth > 1 && !wouldDoubleSign {
		return left + sign + right
	}
	return left + " " + sign + " " + right
}

func (w *writer) arguments(args []node, depth int) (texts []string) {
	if len(args) > 1 {
		depth++
	}
	for _, arg := range args {
		text, _ := w.expression(arg, depth)
		texts = append(texts, text)
	}
	return texts
}

// size bounds the constant that a compiler could work out from an expression. It
// would refuse one that overflows, even in a line that never runs.
func size(n node) float64 {
	switch n.Op {
	case procedure.Constant:
		number, isNumber := n.Value.Number()
		if !isNumber { // a peg is written as its letter
			number += 'A'
		}
		return max(1, math.Abs(float64(number)))
	case procedure.Add, procedure.Subtract:
		return size(n.operands[0]) + size(n.operands[1])
	case procedure.Multiply:
		return size(n.operands[0]) * size(n.operands[1])
	case procedure.Divide:
		return size(n.operands[0])
	}
	return 1
}
