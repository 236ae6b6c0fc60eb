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
	own, sign := rankOf(n.Op), spelled(n.Op)
	switch n.Op {
	case procedure.Constant:
		if _, isPeg := n.Value.Peg(); isPeg {
			return fmt.Sprintf(w.peg, n.Value), whole
		}
		return n.Value.String(), whole
	case procedure.Variable:
		return n.Name, whole
	case procedure.Equal:
		sign = w.equal
	case procedure.NotEqual:
		sign = w.notEqual
	case procedure.Sqrt:
		sign = "isqrt"
	case procedure.Fourth:
		sign = "fourth"
	case procedure.Divide:
		if divisor := n.operands[1]; divisor.Op != procedure.Constant || divisor.Value == procedure.NumberValue(0) {
			own, sign = whole, "divide" // languages differ on 0, and some refuse to compile it
		}
	}
	if own == whole {
		return call(w.helper(sign), w.arguments(n.operands, depth)...), whole
	}
	text := w.operation(n, sign, depth)
	switch {
	case n.Op == procedure.Divide && w.divide != "":
		return fmt.Sprintf(w.divide, text), whole
	case n.Op == procedure.Divide || own == comparison || !w.needs["overflow"] && size(n) <= procedure.MostNumber:
		return text, own
	case n.Op == procedure.Multiply:
		text = w.wide + text
	}
	return call(w.helper("checked"), text), whole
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
		if bracketed(its, own, side) {
			sides[side] = "(" + text + ")"
		}
	}
	if w.language == Go && depth > 1 && !strings.HasPrefix(sides[1], sign) {
		return sides[0] + sign + sides[1]
	}
	return sides[0] + " " + sign + " " + sides[1]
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
		if !isNumber {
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
